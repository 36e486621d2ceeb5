-- Keeps a check from being offered to one who could not roll it.

local checks = require("core.checks")
local context = require("core.triggers.context")
local rewards = require("core.rewards")

local unskilled = {}

---If these steps begin with a check that none of its rollers could make, why not.
---@param steps Steps?
---@param about Context
---@return Words?
function unskilled.refusal(steps, about)
  local first = steps and steps[1]
  if not (first and first.name == "check" and type(first.value) == "table" and first.value.skill) then
    return nil
  end
  local reason
  for _, roller in ipairs(context.who(first.value.who, about)) do
    reason = checks.refusal(roller, first.value.skill, about.self, first.value.instead)
    if not reason then
      return nil
    end
  end
  return reason
end

---@param steps Steps
---@param thing Thing
---@return boolean
local function any_hero_could(steps, thing)
  for _, hero in ipairs(rewards.heroes()) do
    if not unskilled.refusal(steps, { actor = hero, target = hero, self = thing }) then
      return true
    end
  end
  return false
end

-- Where no hero has the skill, the dungeon may still depend on whatever else comes of trying.
for _, action in ipairs({ "examine", "talk" }) do
  rules.on("action", { id = "skill-to-" .. action, stage = "allow", tag = action }, function(deed)
    local actor, thing = deed.actor, deed.target
    local steps = thing and thing.stats[action]
    local reason = steps and unskilled.refusal(steps, { actor = actor, target = actor, self = thing })
    if reason then
      local does_more = #steps > 1 or steps[1].value.failure or game.is_scripted(thing)
      if not does_more or any_hero_could(steps, thing) then
        deed:cancel(reason)
      end
    end
  end)
end

return unskilled
