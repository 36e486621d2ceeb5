-- Each weapon's line on a character sheet: the die that aims it, the die that it deals, and how far it goes.

local core = require("core")
local dice = require("dungeon-squad.rules.dice")
local rolls = require("dungeon-squad.rules.rolls")

local weapon_lines = {}

local TO_HIT = "A weak foe is hit on 2, an average one on 4 and a tough one on 6."

---Such as `d12 to hit, d10 damage, next to you`.
---@param actor Thing
---@param weapon Weapon
---@param ranged boolean
---@param is_studied boolean? It is for an onlooker, and not for the creature's own sheet.
---@return Phrase
function weapon_lines.figures(actor, weapon, ranged, is_studied)
  local stats, arms = actor.stats, weapon.stats
  local tags = table.clone(weapon.tags)
  tags.attack, tags.warrior, tags[ranged and "ranged" or "melee"] = true, true, true
  local aim = dice.step(rolls.die(actor, "warrior"), rolls.ranks(actor, tags))
  local damage = dice.step(arms.die or arms.damage or ranged and stats.ranged_damage or stats.damage, arms.plus or 0)
  local squares = ranged and arms.range or not ranged and (arms.melee_reach or stats.melee_reach)
  if squares and squares > 1 then
    return game.text("%s to hit, %s damage, %s {square|squares}", aim, damage, squares)
  elseif ranged then
    return game.text("%s to hit, %s damage, in sight", aim, damage)
  elseif is_studied then
    return game.text("%s to hit, %s damage, up close", aim, damage)
  end
  return game.text("%s to hit, %s damage, next to you", aim, damage)
end

rules.on("status", { id = "sheet-weapons", stage = "sheet", actor = "creature", priority = -55 }, function(sheet)
  for _, sort in ipairs({ "melee-weapon", "ranged-weapon" }) do
    local ranged = sort == "ranged-weapon"
    local help = ranged and game.list({ TO_HIT, "Only an even roll hits." }, "%s %s") or TO_HIT
    for _, weapon in ipairs(core.weapons(sheet.actor, sort)) do
      game.describe("Weapons", weapon.name, weapon_lines.figures(sheet.actor, weapon, ranged), help)
    end
  end
end)

rules.on("status", { replaces = "core:study-attacks", stage = "study", actor = "creature" }, function(study)
  core.describe_attacks(study.actor, function(creature, weapon, ranged)
    return weapon_lines.figures(creature, weapon, ranged, true)
  end)
end)

return weapon_lines
