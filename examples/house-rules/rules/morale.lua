-- Morale: the first time a monster is hurt to half health, it must save or give up.

local core = require("core")

local MORALE_CHECK = { { save = { skill = "morale", difficulty = "normal", failure = { "surrender" } } } }

---@param creature Thing
---@return boolean
local function can_break(creature)
  local tags = creature.tags
  return tags.creature
    and core.is_hostile(creature)
    and not (tags.undead or tags.fearless or tags["morale-tested"])
    and not game.is_scripted(creature) -- the dungeon's story may wait for its defeat
end

---@param hit Hit
rules.on("damage", { stage = "after" }, function(hit)
  local monster = hit.target
  if settings.morale and monster.standing and monster.hp * 2 <= monster.max_hp and can_break(monster) then
    monster:tag("morale-tested")
    game.run(MORALE_CHECK, { target = monster })
  end
end)
