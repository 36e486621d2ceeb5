-- A creature's stat block, as its character sheet shows it.

local abilities = require("fifth-edition.rules.abilities")
local armour = require("fifth-edition.rules.armour")
local core = require("core")
local d20 = require("fifth-edition.rules.d20")
local innate = require("fifth-edition.rules.innate")
local legendary = require("fifth-edition.rules.legendary")
local multiattack = require("fifth-edition.rules.multiattack")
local rests = require("fifth-edition.rules.rests")
local space = require("fifth-edition.rules.space")
local summaries = require("fifth-edition.rules.summaries")
local words = require("fifth-edition.rules.words")

local NONE = {}

local LISTS = {
  { "vulnerabilities", "Vulnerable to" },
  { "resistances", "Resists" },
  { "immunities", "Immune to" },
  { "condition_immunities", "Condition immunities" },
}

---@param feet table<string, integer>?
---@return Phrase?
local function in_feet(feet)
  local parts = {}
  for name, distance in pairs(feet or NONE) do
    parts[#parts + 1] = name ~= "walk" and game.text("%s %s ft.", words.plain(name), distance) or nil
  end
  return parts[1] and game.list(parts)
end

---@param actor Thing
local function describe_figures(actor)
  local stats = actor.stats
  local dice_left, dice = rests.hit_dice(actor)
  game.describe("Figures", "Size", words.title(space.SIZES[space.size(actor)]))
  if stats.level then
    game.describe("Figures", "Level", stats.level)
  end
  if stats.challenge then
    game.describe("Figures", "Challenge", game.text("%s (%s XP)", stats.challenge, stats.worth or 0))
  end
  game.describe("Figures", "Armour class", armour.class(actor), "What an attack roll must meet to hit.")
  -- A monster whose hit points have been changed no longer goes by its dice.
  if stats.hit_dice and (actor.tags.hero or math.abs(game.mean(stats.hit_dice) - actor.max_hp) < 1) then
    local some_spent = dice_left < dice and game.text("%s, %s left", stats.hit_dice, dice_left)
    game.describe("Figures", "Hit dice", some_spent or tostring(stats.hit_dice))
  end
  game.describe("Figures", "Speed", space.feet(math.max(stats.speed, 0)), in_feet(stats.speeds))
  game.describe("Figures", "Proficiency", words.signed(abilities.proficiency(actor)))
  game.describe("Figures", "Passive Perception", d20.passive(actor, "perception"))
  if stats.senses then
    game.describe("Figures", "Senses", in_feet(stats.senses) or "")
  end
  if stats.casting or stats.casts_with or stats.spell_dc then
    game.describe("Figures", "Spell attack", words.signed(abilities.spell_attack(actor)))
    game.describe("Figures", "Spell save DC", abilities.spell_dc(actor))
  end
  if actor.tags.hero then
    game.describe("Figures", "Gold", stats.gold)
    game.describe("Figures", "Experience", stats.xp)
  end
end

---@param actor Thing
local function describe_abilities(actor)
  local stats = actor.stats
  for _, ability in ipairs(abilities.ALL) do
    local score, modifier = abilities.score(actor, ability), abilities.modifier(actor, ability)
    game.describe("Abilities", abilities.NAMES[ability], string.format("%d (%+d)", score, modifier))
  end
  for _, ability in ipairs(abilities.ALL) do
    if (stats.saves or NONE)[ability] then
      game.describe("Saving throws", abilities.NAMES[ability], words.signed(abilities.save(actor, ability)))
    end
  end
  for skill in pairs(stats.skills or NONE) do
    game.describe("Skills", words.title(skill), words.signed(abilities.skill(actor, skill)))
  end
  for _, list in ipairs(LISTS) do
    if stats[list[1]] then
      game.describe("Defences", list[2], words.list(stats[list[1]]))
    end
  end
end

---@param actor Thing
local function describe_actions(actor)
  for _, routine in ipairs(actor.stats.multiattack or NONE) do
    game.describe("Actions", "Multiattack", multiattack.describe(routine))
  end
  local shown = {}
  for _, sort in ipairs({ "melee-weapon", "ranged-weapon" }) do
    for _, weapon in ipairs(core.weapons(actor, sort)) do
      if not shown[weapon.name] then
        shown[weapon.name] = true
        game.describe("Actions", weapon.name, summaries.attack(actor, weapon))
      end
    end
  end
  for _, item in ipairs(actor.inventory) do
    if item.tags.special then
      game.describe("Actions", item.name, summaries.special(item))
    end
  end
end

---@param actor Thing
local function describe_legend(actor)
  local legend = actor.stats.legendary
  if legend.resistance then
    game.describe("Legendary", "Resistance", game.text("%s of %s", legendary.resistance_left(actor), legend.resistance))
  end
  if legend.options then
    game.describe("Legendary", "Actions left", legendary.actions_left(actor))
  end
  for key, cost in pairs(legend.options or NONE) do
    local item = innate.item(actor, key)
    game.describe("Legendary", item and item.name or key, game.text("costs %s", cost))
  end
end

rules.on(
  "status",
  { replaces = "core:sheet-basics", stage = "sheet", actor = "creature", priority = -50 },
  function(sheet)
    describe_figures(sheet.actor)
    describe_abilities(sheet.actor)
  end
)

-- The traits come between the two.
rules.on("status", { id = "sheet-actions", stage = "sheet", actor = "creature", priority = -30 }, function(sheet)
  local actor = sheet.actor
  describe_actions(actor)
  if actor.stats.legendary then
    describe_legend(actor)
  end
end)
