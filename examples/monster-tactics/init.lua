-- A tactic gives one choice at a time: an action, its target and what with. It is asked again after each, and giving
-- nothing leaves the choice to the monster's next tactic. It cannot change the game.

local core = require("core")

---@param foes Thing[]
---@return Thing?
local function weakest(foes)
  local prey
  for _, foe in ipairs(foes) do
    if foe.hp and (not prey or foe.hp < prey.hp) then
      prey = foe
    end
  end
  return prey
end

rules.define("tactics", "stalk-the-weak", {
  description = "Goes for the foe with fewest hit points, if it can get there and still strike.",

  ---@param actor Thing
  ---@param foes Thing[] Those that its side knows of.
  choose = function(actor, foes)
    local prey = weakest(foes)
    if not prey then
      return
    elseif actor:touches(prey) then
      return core.best_blow(actor, { prey }, "attack")
    end
    local stride = core.stride(actor) -- nil once it has acted
    local square, cost = actor:approach(prey)
    if stride and square and cost <= stride and actor:can("move", square) then
      return "move", square
    end
  end,
})
