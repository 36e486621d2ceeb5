-- Whom a step or condition means.

local fight = require("core.fight")

local context = {}

---The type of a field that names things: an id, `actor`, `target`, `self`, `party` or `foes`.
context.WHO = { type = "either", of = { { options = { "party", "foes" } }, "thing" } }

---The type of a word that some rule or step has to know, so that `check` can warn of a misspelling.
context.KNOWN = { type = "word", role = "reads", required = true }

---The type of a word that a step gives its meaning.
context.NAMED = { type = "word", role = "names", required = true }

---Left out, it means the target, or else the actor. A thing that has yet to appear is nobody.
---@param name string?
---@param about Context
---@return Thing[]
function context.who(name, about)
  if name == "party" then
    return fight.party()
  elseif name == "foes" then
    local hero = fight.party()[1]
    return hero and hero:foes() or {}
  elseif name == nil then
    return { about.target or about.actor }
  elseif name == "actor" or name == "target" or name == "self" then
    return { about[name] }
  end
  return { game.thing(name) }
end

---A record type in which one field may be written alone.
---@param short string?
---@param fields table<string, Field|string>
---@return Field
function context.record(short, fields)
  return { type = "record", short = short, fields = fields }
end

return context
