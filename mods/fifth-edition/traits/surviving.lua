-- Traits that keep a creature on its feet: Regeneration, Undead Fortitude and Relentless.

local catalogue = require("fifth-edition.traits.catalogue")
local core = require("core")
local d20 = require("fifth-edition.rules.d20")
local damage = require("fifth-edition.rules.damage")
local dying = require("fifth-edition.rules.dying")
local rests = require("fifth-edition.rules.rests")
local types = require("fifth-edition.rules.damage-types")

local NONE = {}

catalogue.add("regeneration", "It heals as its turn starts, unless the wrong damage has hurt it since its last.", {
  type = "record",
  short = "amount",
  fields = {
    amount = { type = "whole", min = 1, required = true },
    stopped_by = { type = "list", of = { options = types.ALL } },
    from_zero = { type = "flag", help = "It gets up again from 0 hit points, while the fight lasts." },
  },
})

---@param creature Thing
---@return table
local function regeneration_of(creature)
  return catalogue.figures(creature, "regeneration") or NONE
end

rules.on("damage", { id = "sear", stage = "after", target = "regeneration" }, function(hit)
  if hit.total > 0 and damage.is_any_of(hit, regeneration_of(hit.target).stopped_by or NONE) then
    hit.target:apply("seared", { turns = 1 })
  end
end)

rules.on("turn", { id = "regenerate", stage = "before", actor = "regeneration", priority = -50 }, function(turn)
  local actor = turn.actor
  if actor.hp < actor.max_hp and not (actor.tags.seared or actor.tags.unhealing) then
    actor:heal((regeneration_of(actor).amount or 0) - (actor.tags.rising and 1 or 0))
  end
  if actor.tags.rising then
    actor:untag("rising")
  end
end)

rules.on("defeat", { id = "not-dead-yet", stage = "before", target = "regeneration" }, function(defeat)
  if regeneration_of(defeat.target).from_zero then
    defeat.target:set("once_fallen", { struck = true })
  end
end)

-- It stands with the first of its hit points, and gets the rest as its turn begins.
rules.on("turn", { id = "rise-again", stage = "down", actor = "regeneration" }, function(turn)
  local actor = turn.actor
  if dying.is_dead(actor) or not regeneration_of(actor).from_zero then
    return
  elseif actor.tags.seared or not core.fighting() then
    dying.die(actor)
  else
    actor:tag("rising")
    actor:set_hp(1)
  end
end)

---Whether a hit is about to fell its target.
---@param hit Hit
---@return boolean
local function is_felling(hit)
  return hit.target.standing and hit.total >= hit.target.hp
end

---@param hit Hit
---@param label string
local function leave_one_hit_point(hit, label)
  local spared = hit.total - (hit.target.hp - 1)
  hit.absorbed = (hit.absorbed or 0) + spared
  hit:add(-spared, label)
end

catalogue.add(
  "undead-fortitude",
  "A Constitution save keeps it at 1 hit point, unless the blow is radiant or critical."
)

rules.on(
  "damage",
  { id = "undead-fortitude", stage = "absorb", target = "undead-fortitude", priority = 50 },
  function(hit)
    if is_felling(hit) and not hit.critical and not damage.is_any_of(hit, { "radiant" }) then
      if d20.save(hit.target, "con", 5 + hit.total) then
        leave_one_hit_point(hit, "Undead Fortitude")
      end
    end
  end
)

catalogue.add(
  "relentless",
  "Once between rests, a blow of at most this much leaves it 1 hit point.",
  { type = "whole", min = 1 }
)

rules.state("creature", { relented = "flag" })

rules.on("damage", { id = "relentless", stage = "absorb", target = "relentless", priority = 50 }, function(hit)
  local target = hit.target
  if is_felling(hit) and hit.total <= (catalogue.figures(target, "relentless") or 0) and not target.stats.relented then
    target:set("relented", true)
    leave_one_hit_point(hit, "Relentless")
  end
end)

rests.after_any("relentless-again", function(creature)
  creature:set("relented", nil)
end)
