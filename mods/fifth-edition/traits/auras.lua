-- Traits that harm whoever is near: a stench, a burning hide, a last explosion.

local catalogue = require("fifth-edition.traits.catalogue")
local harm = require("fifth-edition.rules.harm")
local harm_fields = require("fifth-edition.rules.harm-fields")
local space = require("fifth-edition.rules.space")

local NEARBY = {
  name = { type = "text", help = "What the log calls it." },
  within = { type = "whole", min = 5, help = "How many feet it reaches. Left out, 5." },
  foes_only = "flag",
}

---@param creature Thing
---@param figures table
---@param other Thing
---@return boolean
local function reaches(creature, figures, other)
  return other ~= creature
    and game.distance(creature, other) <= space.squares(figures.within or 5)
    and game.sees(creature, other)
    and (not figures.foes_only or creature:is_foe(other))
end

---@param creature Thing
---@param figures Harm
---@param name string
---@param candidates Thing[]
local function harm_those_near(creature, figures, name, candidates)
  local cause, victims = { actor = creature, name = figures.name or name }, {}
  for _, other in ipairs(candidates) do
    victims[#victims + 1] = reaches(creature, figures, other) and harm.can_touch(figures, other, cause) and other or nil
  end
  if #victims > 0 then
    game.report("power", "%s: %3", creature, nil, cause.name)
    harm.inflict(figures, victims, cause)
  end
end

catalogue.add("aura", "It harms whoever starts a turn near it.", harm_fields.record(NEARBY))

rules.on("turn", { id = "auras", stage = "before", priority = -20 }, function(turn)
  if game.count("aura") == 0 then
    return
  end
  for _, creature in ipairs(game.creatures()) do
    local figures = catalogue.figures(creature, "aura")
    if figures and turn.actor.standing then
      harm_those_near(creature, figures, "Aura", { turn.actor })
    end
  end
end)

catalogue.add("death-burst", "It harms those near it as it dies.", harm_fields.record(NEARBY))

rules.on("defeat", { id = "death-burst", target = "death-burst" }, function(defeat)
  local figures = catalogue.figures(defeat.target, "death-burst")
  if figures and defeat.target.at then
    harm_those_near(defeat.target, figures, "Death Burst", game.creatures(nil, true))
  end
end)

catalogue.add(
  "heated-body",
  "It harms whoever hits it in melee from near by, whether by heat, barbs or acid.",
  harm_fields.record(NEARBY)
)

rules.on("attack", { id = "heated-body", tag = "melee", target = "heated-body" }, function(attack)
  local figures = catalogue.figures(attack.target, "heated-body")
  if figures and attack.roll.success and attack.target.at then
    harm_those_near(attack.target, figures, "Heated Body", { attack.actor })
  end
end)
