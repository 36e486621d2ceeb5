-- The `cast` action, from memory or from a scroll, and the rest that brings spells back.

local items = require("core.items")

local spells = {}

---@alias Source Thing|Definition A scroll, or a spell cast from memory.

---@param source Source
---@return Definition
function spells.spell_of(source)
  return source.stats.spell or source
end

---@param actor Thing
---@param spell Definition
---@return boolean
local function can_read(actor, spell)
  for _, tag in ipairs(actor.stats.reads or {}) do
    if spell.tags[tag] then
      return true
    end
  end
  return false
end

---What a creature can cast now: the spells that it has uses of, then the scrolls that it can read.
---A spell's uses so far are the caster's stat under that spell's id.
---@param actor Thing
---@return Source[]
function spells.sources(actor)
  local stats, sources = actor.stats, {}
  for _, known in ipairs(stats.spells or sources) do
    if (stats[known.spell.id] or 0) < known.uses then
      sources[#sources + 1] = known.spell
    end
  end
  if stats.reads then
    local function is_readable(item)
      return item.stats.spell and can_read(actor, item.stats.spell)
    end
    for _, scroll in ipairs(items.sorts(actor, is_readable)) do
      sources[#sources + 1] = scroll
    end
  end
  return sources
end

---@param spell Definition
---@param target Thing
---@return boolean
local function is_spared(spell, target)
  for _, tag in ipairs(spell.stats.spares or {}) do
    if target.tags[tag] then
      return true
    end
  end
  return false
end

---@param actor Thing
---@param spell Definition
---@param target Thing?
---@return Thing[]
local function targets_of(actor, spell, target)
  local aim = spell.stats.aim
  if aim == "allies" then
    return game.creatures(actor.side)
  end
  return aim == "foes" and actor:foes() or { target or actor }
end

rules.action("cast", {
  label = "Cast",
  help = "Cast a spell, or read one from a scroll.",
  icon = "auto-fix",
  order = 20,
  tags = { "main" },
  target = "thing",
  optional = true,
  reach = "sight",
  unavailable = "No spell has a target",
  with = spells.sources,

  refuse = function(deed)
    local actor, target, spell = deed.actor, deed.target, spells.spell_of(deed.with)
    local aim = spell.stats.aim
    if aim ~= "ally" and aim ~= "foe" then
      return target ~= nil or aim == "foes" and #actor:foes() == 0
    elseif not (target and target.standing and target.hp) or (target.side == actor.side) ~= (aim == "ally") then
      return true
    elseif spell.stats.touch and not actor:touches(target) then
      return true
    elseif is_spared(spell, target) then
      return spell.name .. " has no hold on " .. target.name
    elseif spell.stats.purpose == "heal" and target.hp == target.max_hp then
      return target.name .. " is not hurt"
    end
  end,

  run = function(deed)
    local actor, source = deed.actor, deed.with
    local spell = spells.spell_of(source)
    local scroll = source ~= spell and source --[[@as Thing]] or nil
    game.report("cast", scroll and "%s reads a scroll of %3" or "%s casts %3", actor, deed.target, spell)
    local cast = game.event("cast", { actor = actor, target = deed.target, with = spell, scroll = scroll })
    if not cast:run("before") then
      return
    end
    if scroll then
      scroll:remove()
    else
      actor:set(spell.id, (actor.stats[spell.id] or 0) + 1)
    end
    for _, target in ipairs(targets_of(actor, spell, cast.target)) do
      if not is_spared(spell, target) then
        game.run(spell.stats.run, { actor = actor, target = target, self = spell })
      end
    end
    cast:run("after")
  end,
})

rules.on("rest", { id = "recover" }, function(rest)
  local actor = rest.actor
  actor:set_hp(actor.max_hp or 0)
  for _, known in ipairs(actor.stats.spells or {}) do
    actor:set(known.spell.id, nil)
  end
end)

return spells
