-- An attack or a special in a few words: its figures for a line of the sheet, and the rest for that line's help.

local abilities = require("fifth-edition.rules.abilities")
local armour = require("fifth-edition.rules.armour")
local innate = require("fifth-edition.rules.innate")
local space = require("fifth-edition.rules.space")
local styles = require("fifth-edition.rules.style-bonuses")
local types = require("fifth-edition.rules.damage-types")
local uses = require("fifth-edition.rules.uses")
local weapons = require("fifth-edition.rules.weapons")
local words = require("fifth-edition.rules.words")

local summaries = {}

---@param parts { type: string?, dice: Dice }[]
---@return Phrase
local function damage_of(parts)
  local texts = {}
  for index, part in ipairs(parts) do
    texts[index] = part.type and game.text("%s %s", part.dice, words.plain(part.type))
      or game.text("%s damage", part.dice)
  end
  return game.list(texts, "%s + %s")
end

---@param what Harm
---@return Phrase
function summaries.harm(what)
  local texts = {}
  if what.save then
    local ability = words.title(what.save)
    table.insert(texts, what.dc and game.text("DC %s %s", what.dc, ability) or ability)
  end
  texts[#texts + 1] = what.damage and damage_of(types.parts(what.damage)) or nil
  texts[#texts + 1] = what.half and "save for half" or nil
  texts[#texts + 1] = what.condition and words.list(what.condition, "%s and %s") or nil
  texts[#texts + 1] = what.effect
  texts[#texts + 1] = what.escape and game.text("escape DC %s", what.escape) or nil
  if what.push then
    table.insert(texts, game.text(what.push < 0 and "pulled %s ft." or "pushed %s ft.", math.abs(what.push)))
  end
  return game.list(texts)
end

---@param actor Thing
---@param weapon Weapon
---@return integer to_hit
---@return Dice dice
local function figures_of(actor, weapon)
  local stats = weapon.stats
  local dice = not armour.shield(actor) and stats.two_handed_damage or stats.damage or actor.stats.damage
  local figures, magic = weapons.figures(weapon), stats.enchantment or 0
  local to_hit, bonus = figures.to_hit, magic + (actor.stats.damage_bonus or 0) + styles.dueling(actor, weapon)
  if figures.damage_if_bloodied and actor.hp * 2 <= actor.max_hp then
    dice = figures.damage_if_bloodied
  end
  if not to_hit then
    local modifier = abilities.modifier(actor, weapons.ability(actor, weapon))
    to_hit = modifier + (weapons.is_proficient(actor, weapon) and abilities.proficiency(actor) or 0)
    bonus = bonus + (weapon.tags.improvised and 0 or modifier)
  end
  to_hit = to_hit + magic + (actor.stats.attack_bonus or 0) + styles.archery(actor, weapon)
  if type(dice) == "number" then
    return to_hit, math.max(dice + bonus, 0)
  end
  return to_hit, bonus == 0 and dice or dice .. words.signed(bonus)
end

---@param actor Thing
---@param weapon Weapon
---@return Phrase figures
---@return Phrase more
function summaries.attack(actor, weapon)
  local stats, more = weapon.stats, {}
  local to_hit, dice = figures_of(actor, weapon)
  local parts = { { dice = dice, type = types.among(weapon.tags) }, table.unpack(weapons.extra_parts(weapon)) }
  local line = { game.text("%s to hit", words.signed(to_hit)) }
  line[#line + 1] = not weapon.tags.harmless and damage_of(parts) or nil
  line[#line + 1] = weapon.tags["melee-weapon"] and space.feet(weapons.reach(actor, weapon)) or nil
  if stats.normal_range and stats.range and stats.normal_range < stats.range then
    table.insert(line, game.text("%s/%s ft.", space.in_feet(stats.normal_range), space.in_feet(stats.range)))
    table.insert(more, game.text("Disadvantage beyond %s", space.feet(stats.normal_range)))
  elseif stats.range then
    table.insert(line, space.feet(stats.range))
  end
  for _, rider in ipairs(weapons.figures(weapon).on_hit or {}) do
    table.insert(more, game.text("On a hit: %s", summaries.harm(rider)))
  end
  more[#more + 1] = uses.limit(weapon)
  return game.list(line), game.list(more, "%s; %s")
end

---@param item Thing
---@return Phrase figures
---@return Phrase more
function summaries.special(item)
  local special, more = innate.entry(item), {}
  for form, feet in pairs(special.area or {}) do
    table.insert(more, game.text("%s %s ft.", words.title(form), feet))
  end
  more[#more + 1] = special.range and game.text("Range %s ft.", special.range) or nil
  more[#more + 1] = special.takes and words.title(special.takes) or nil
  more[#more + 1] = uses.limit(item)
  return summaries.harm(special), game.list(more, "%s; %s")
end

return summaries
