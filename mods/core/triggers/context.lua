-- Whom a step or condition means.

local fight = require("core.fight")

local context = {}

---The standing things that pass every test given.
local FILTER = {
  type = "record",
  help = "All in an area, or of a tag or side.",
  wording = "any {tag|one}[ of the {side}][ in {in}][ within {near} squares]",
  fields = {
    tag = { type = "word", help = "It has this tag." },
    side = { type = "word", role = "side", help = "It is on this side." },
    ["in"] = { type = "area", help = "It is here." },
    near = { type = "whole", min = 0, help = "It is this near to `self`, or else to the actor, and is not that thing." },
  },
}

---The type of a field that names things: an id, `actor`, `target`, `self`, `party`, `foes`, or a filter.
context.WHO = {
  type = "either",
  of = { { options = { "party", "foes" }, wording = "the {value}" }, "thing", FILTER },
  help = "Left out, it is the target, or else whoever set this off.",
}

---The type of a field that says which thing an event must be about: an id or a filter.
context.WHICH = { type = "either", of = { "thing", FILTER }, help = "Left out, anything will do." }

---The type of a word that some rule or step has to know, so that `check` can warn of a misspelling.
context.KNOWN = { type = "word", role = "reads", required = true }

---The type of a word that a step gives its meaning.
context.NAMED = { type = "word", role = "names", required = true }

---Whether a thing is the one with this id, or passes this filter. With neither, any thing will do.
---@param which string|table|nil
---@param thing Thing?
---@param centre Thing?
---@return boolean
function context.is(which, thing, centre)
  if thing == nil or type(which) ~= "table" then
    return thing ~= nil and (which == nil or thing.id == which)
  elseif which.tag and not thing.tags[which.tag] or which.side and thing.side ~= which.side then
    return false
  elseif which["in"] and not (thing.at and game.within(which["in"], thing)) then
    return false
  end
  return not which.near or centre ~= nil and thing ~= centre and game.distance(centre, thing) <= which.near
end

---@param filter table
---@param about Context
---@return Thing[]
local function passing(filter, about)
  local things, centre = {}, about.self and about.self.at and about.self or about.actor
  for _, thing in ipairs(game.things(filter.tag)) do
    if thing.standing and context.is(filter, thing, centre) then
      things[#things + 1] = thing
    end
  end
  return things
end

---Left out, it means the targets, or else the actor. A thing that has yet to appear is nobody.
---@param who string|table|nil
---@param about Context
---@return Thing[]
function context.who(who, about)
  if type(who) == "table" then
    return passing(who, about)
  elseif who == "party" then
    return fight.party()
  elseif who == "foes" then
    local hero = fight.party()[1]
    return hero and hero:foes() or {}
  elseif who == nil then
    return about.targets or { about.target or about.actor }
  elseif who == "actor" or who == "target" or who == "self" then
    return { about[who] }
  end
  return { game.thing(who) }
end

---The square that a spell or a card was aimed at, if these are its steps.
---@param about Context
---@return Square?
function context.point(about)
  local source = about.self
  return source and (source.tags.spell or source.tags.card) and about.at or nil
end

---The context of steps within a step, which are for one of its targets.
---@param about Context
---@param target Thing
---@return Context
function context.narrowed(about, target)
  return { actor = about.actor, target = target, self = about.self, at = context.point(about) }
end

---`WHO` or `WHICH`, for which the editor first offers things with one of these tags, roles or fields.
---@param field Field
---@param suits string[]
---@return Field
function context.suiting(field, suits)
  return { type = field.type, of = field.of, help = field.help, suits = suits }
end

---Declares a step that does one thing to each thing that it names.
---@param name string
---@param step Word With no `run`, and with no `value` unless it suits only some things.
---@param act fun(thing: Thing, about: Context)
function context.step_for_things(name, step, act)
  rules.step(name, {
    help = step.help,
    wording = step.wording,
    keywords = step.keywords,
    order = step.order,
    value = step.value or context.WHO,
    role = step.role,
    run = function(who, about)
      for _, thing in ipairs(context.who(who, about)) do
        act(thing, about)
      end
    end,
  })
end

---A record type in which one field may be written alone.
---@param short string?
---@param fields table<string, Field|string>
---@return Field
function context.record(short, fields)
  return { type = "record", short = short, fields = fields }
end

return context
