-- What changes a hit's damage: bonuses, sneak attacks and tough hides. And blows that no creature deals.

local core = require("core")
local flanking = require("basic-game.rules.flanking")

---What is not alive has no vital spot, and what has no blind side never shows one.
local NO_VITALS = { "undead", "lifeless", "unflankable" }

---Tags of damage, as a player reads them. Any other is shown as it is written.
local TAG_WORDS = { magic = game.text("magic") }

---@param tags string[]
---@return Phrase
local function any_of(tags)
  local words = {}
  for index, tag in ipairs(tags) do
    words[index] = TAG_WORDS[tag] or tag
  end
  return game.list(words, "%s or %s")
end

---@param hit Hit
---@return boolean
local function is_sneak_attack(hit)
  local target = hit.target
  if core.has_any(target, NO_VITALS) or not target.tags.creature then
    return false
  end
  return core.caught_unready(target) or hit.tags.melee and flanking.partner(hit.actor, target) ~= nil
end

rules.on("damage", { id = "weapon-damage", tag = "attack", actor = "creature" }, function(hit)
  local actor, weapon = hit.actor, hit.with
  local stats, arms = actor.stats, weapon and weapon.stats or {}
  if stats.damage_bonus ~= 0 then
    hit:add_stat(actor, "damage_bonus", "Bonus")
  end
  if arms.adds_strength and stats.abilities then
    hit:add(stats.abilities.strength or 0, "Strength")
  end
  if arms.least_damage then
    hit:at_least(arms.least_damage, weapon.name)
  end
  if stats.sneak_attack and is_sneak_attack(hit) then
    hit:add(stats.sneak_attack, "Sneak attack")
  end
end)

rules.on("damage", { id = "damage-reduction", stage = "reduce" }, function(hit)
  local stats = hit.target.stats
  local reduction = stats.reduction
  if stats.hurt_only_by and not core.has_any(hit, stats.hurt_only_by) then
    hit:immune(game.text("Only %s can hurt it", any_of(stats.hurt_only_by)))
  elseif reduction and (not reduction.of or core.has_any(hit, reduction.of)) then
    if not (hit.actor and core.has_any(hit.actor, reduction.unless)) then
      hit:add(-reduction.amount, reduction.label)
    end
  end
end)

---@param strike { bonus: integer?, damage: Dice, tags: string[]?, touch: boolean? }
---@param target Thing
---@param about Context
local function strike_at(strike, target, about)
  local source, actor = about.self, not strike.bonus and about.actor or nil
  local name = source and source.name or "A blow"
  local roll = game.check({
    actor = actor,
    target = target,
    with = source,
    tags = actor and { "attack", "ranged" } or { "attack" },
    against = strike.touch and 10 + (target.stats.initiative_bonus or 0) or nil,
    label = source and game.text("%s at %s", source, target) or game.text("A blow at %s", target),
    modify = strike.bonus and function(check)
      check:add(strike.bonus, name)
    end,
  })
  if roll.success then
    core.roll_damage({
      actor = actor,
      target = target,
      with = source,
      check = roll,
      label = name,
      amount = strike.damage,
      tags = strike.tags,
    })
  end
end

rules.step("strike", {
  help = "An attack roll by a trap or a spell, and damage if it hits.",
  wording = "Attack {who|the target} (bonus {bonus|as the caster's ranged attack})[{touch} against 10 plus the target's initiative modifier], for {damage}[ {tags}] damage on a hit",
  value = {
    type = "record",
    fields = {
      bonus = { type = "whole", help = "Left out, it is the caster's bonus to a ranged attack." },
      damage = { type = "dice", required = true },
      tags = "tags",
      touch = { type = "flag", help = "Armour is no help: it needs 10 plus the target's initiative modifier." },
      who = core.WHO,
    },
  },
  run = function(strike, about)
    core.at_once(function()
      for _, target in ipairs(core.who(strike.who, about)) do
        strike_at(strike, target, about)
      end
    end)
  end,
})
