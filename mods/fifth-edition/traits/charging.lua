-- Traits that follow up a run or a kill: Charge, Pounce, Trampling Charge and Rampage.

local bonus_attack = require("fifth-edition.actions.bonus-attack")
local catalogue = require("fifth-edition.traits.catalogue")
local damage = require("fifth-edition.rules.damage")
local harm = require("fifth-edition.rules.harm")
local harm_fields = require("fifth-edition.rules.harm-fields")
local innate = require("fifth-edition.rules.innate")
local space = require("fifth-edition.rules.space")
local this_turn = require("fifth-edition.rules.this-turn")
local types = require("fifth-edition.rules.damage-types")

local USUAL_RUN = 20

catalogue.add(
  "charge",
  "A hit at the end of a run does more.",
  harm_fields.record({
    attack = { type = "word", help = "The attack that it takes. Left out, any in melee." },
    feet = { type = "whole", min = 5, help = "How much nearer it must have come this turn. Left out, 20." },
    follow_up = { type = "word", help = "An attack that it may then make on a prone victim, as a bonus action." },
  })
)

rules.on("turn", { id = "start-of-a-run", stage = "before", actor = "charge" }, function(turn)
  this_turn.note(turn.actor, "ran from", turn.actor.at) -- no text
end)

---The figures of the charge that this blow ends, if it ends one.
---@param blow Event
---@return Harm?
local function charge_of(blow)
  local actor, target = blow.actor, blow.target
  local charge, from = catalogue.figures(actor, "charge"), this_turn.noted(actor, "ran from") -- no text
  if
    not (charge and from and target.at) or charge.attack and charge.attack ~= (blow.with and blow.with.stats.entry)
  then
    return nil
  end
  local run = space.gap(actor, from, target) - game.distance(actor, target)
  return run >= space.squares(charge.feet or USUAL_RUN) and charge or nil
end

rules.on("damage", { id = "charge-damage", tag = { "attack", "melee" }, actor = "charge" }, function(hit)
  local charge = charge_of(hit)
  for _, part in ipairs(types.parts(charge and charge.damage)) do
    damage.add(hit, part.dice, "Charge", part.type)
  end
end)

rules.on("attack", { id = "charge-bowls-over", tag = "melee", actor = "charge" }, function(attack)
  local actor, target = attack.actor, attack.target
  local charge = attack.roll.success and charge_of(attack)
  if not charge then
    return
  end
  this_turn.note(actor, "ran from", nil) -- no text
  local shock = table.clone(charge)
  shock.damage = nil
  if target.standing then
    harm.inflict(shock, { target }, { actor = actor, name = "Charge" })
  end
  local follow_up = charge.follow_up and innate.item(actor, charge.follow_up)
  if follow_up and target.standing and target.tags.prone then
    bonus_attack.offer(actor, follow_up, target)
  end
end)

catalogue.add(
  "rampage",
  "When it fells a foe in melee on its turn, it may make this attack as a bonus action.",
  { type = "word" }
)

rules.on("attack", { id = "rampage", tag = "melee", actor = "rampage" }, function(attack)
  local actor, hit = attack.actor, attack.hit
  local bite = innate.item(actor, catalogue.figures(actor, "rampage") or "bite")
  if bite and hit and hit.hp_before ~= 0 and attack.target.hp == 0 and actor == game.current() then
    if not this_turn.noted(actor, "bonus weapon") then -- no text
      actor:set("steps", (actor.stats.steps or 0) + math.floor(math.max(actor.stats.speed, 0) / 2))
    end
    bonus_attack.offer(actor, bite)
  end
end)
