-- Traits that turn a blow or a spell aside.

local advantage = require("fifth-edition.rules.advantage")
local catalogue = require("fifth-edition.traits.catalogue")
local conditions = require("fifth-edition.rules.conditions")
local core = require("core")
local criticals = require("fifth-edition.rules.criticals")
local senses = require("fifth-edition.rules.senses")
local types = require("fifth-edition.rules.damage-types")

catalogue.add("magic-resistance", "It has advantage on saves against magic.")

rules.on(
  "check",
  { id = "magic-resistance", tag = { "d20", "save", "magic" }, actor = "magic-resistance" },
  function(save)
    advantage.give(save, "Magic Resistance")
  end
)

local THREATS = table.move(types.ALL, 1, #types.ALL, #conditions.ALL + 1, table.clone(conditions.ALL))

catalogue.add("hardened", "It has advantage on saves against these.", { type = "list", of = { options = THREATS } })

rules.on("check", { id = "hardened", tag = { "d20", "save" }, actor = "hardened" }, function(save)
  for _, threat in ipairs(catalogue.figures(save.actor, "hardened") or {}) do
    if save.tags["against-" .. threat] then
      advantage.give(save, "Hardened")
      return
    end
  end
end)

catalogue.add("evasion", "Where a Dexterity save halves damage, it takes half on a failure and none on a success.")

catalogue.add(
  "parry",
  "As a reaction, it adds this to its armour class against a melee attack.",
  { type = "whole", min = 1 }
)

-- It is offered only when it would turn the blow.
rules.on(
  "check",
  { id = "parry", stage = "judge", tag = { "d20", "attack", "melee" }, target = "parry" },
  function(check)
    local target, bonus = check.target, catalogue.figures(check.target, "parry") or 0
    local would_help = check.success and check.margin < bonus and not criticals.is_critical(check)
    if would_help and check.actor and not conditions.is_helpless(target) and senses.sees(target, check.actor) then
      if core.react(target, "Parry", "Parry the blow?", true) then
        game.report("effect", "With %3 more armour class, %1 turns that hit into a miss", target, nil, bonus)
        check:add(-bonus, "Parry")
      end
    end
  end
)

catalogue.add("absorption", "Damage of this type heals it instead.", { options = types.ALL })

rules.on("damage", { id = "absorption", stage = "reduce", target = "absorption" }, function(hit)
  if hit.damage_type == catalogue.figures(hit.target, "absorption") then
    hit:immune("Absorption")
  end
end)

rules.on("damage", { id = "absorption-heals", stage = "after", target = "absorption" }, function(hit)
  if hit.damage_type == catalogue.figures(hit.target, "absorption") and hit.target.standing then
    hit.target:heal(math.floor(hit.natural * (hit.share or 1)))
  end
end)
