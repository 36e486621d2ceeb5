-- Casting a spell as a reaction, which core's action has no way to do.

local conditions = require("fifth-edition.rules.conditions")
local core = require("core")
local limits = require("fifth-edition.magic.limits")

local reactions = {}

local NONE = {}

-- One who knows such a spell has a tag such as `knows-counterspell`, so that nobody else pays for its handlers.
---@param creature Thing
local function mark(creature)
  for _, known in ipairs(creature.stats.spells or NONE) do
    local tag = known.spell.tags.reaction and "knows-" .. known.spell.id:match("[^:]*$")
    if tag and not creature.tags[tag] then
      creature:tag(tag)
    end
  end
end

rules.on("spawn", { id = "knows-reactions", target = "creature", priority = 100 }, function(spawn)
  mark(spawn.target)
end)

rules.on("fight", { id = "has-learned-reactions", stage = "start" }, function()
  for _, hero in ipairs(core.party()) do
    mark(hero)
  end
end)

---@param caster Thing
---@param spell Definition
---@return boolean
local function can_pay(caster, spell)
  for _, known in ipairs(caster.stats.spells or NONE) do
    if known.spell == spell and core.slots.pay_for(caster, spell) then
      return core.slots.open(caster, spell)[1] ~= nil
    elseif known.spell == spell then
      return (caster.stats[spell.id] or 0) < known.uses
    end
  end
  return false
end

---Uses up the scroll, the slot or the daily use that a `cast` event draws on.
---@param cast Event
function reactions.pay(cast)
  local caster, spell = cast.actor, cast.with
  if cast.scroll then
    cast.scroll:remove()
  elseif cast.slot_level then
    core.slots.spend(caster, cast.slot_level)
  else
    caster:set(spell.id, (caster.stats[spell.id] or 0) + 1)
  end
end

---Offers a creature a reaction spell. Gives its `cast` event, if it is cast and not countered.
---@param caster Thing
---@param spell Definition
---@param question Words
---@param advised boolean A bot's answer.
---@param target Thing?
---@return Event?
function reactions.offer(caster, spell, question, advised, target)
  if conditions.is_helpless(caster) or not can_pay(caster, spell) or limits.too_many(caster, spell) then
    return nil
  elseif not core.react(caster, spell.name, question, advised) then
    return nil
  end
  local cast = game.event("cast", { actor = caster, target = target, with = spell, source = spell })
  cast.slot_level = core.slots.pay_for(caster, spell) and core.slots.choose(caster, spell) or nil
  game.report("cast", "%s casts %3", caster, target, spell)
  if not cast:run("before") then
    return nil
  end
  reactions.pay(cast)
  game.run(spell.stats.run, { actor = caster, target = target or caster, self = spell })
  cast:run("after")
  return cast
end

return reactions
