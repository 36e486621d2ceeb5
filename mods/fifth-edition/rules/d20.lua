-- Ability checks and saving throws. Each gets the tag `d20`, and tags for its ability and its skill.

local abilities = require("fifth-edition.rules.abilities")
local advantage = require("fifth-edition.rules.advantage")
local core = require("core")
local words = require("fifth-edition.rules.words")

local d20 = {}

---These run ahead of every other pack's handlers, which may then rely on the dice and the target being set.
d20.FIRST = -100

local DIFFICULTIES = { easy = 10, normal = 15, hard = 20 }

local SAVE_LABELS = {
  str = "Strength save",
  dex = "Dexterity save",
  con = "Constitution save",
  int = "Intelligence save",
  wis = "Wisdom save",
  cha = "Charisma save",
}

local CHECK_LABELS = {
  str = "Strength check",
  dex = "Dexterity check",
  con = "Constitution check",
  int = "Intelligence check",
  wis = "Wisdom check",
  cha = "Charisma check",
}

---What core and other packs call a roll, and what it is here.
local MEANINGS = {
  listen = "perception",
  force = "athletics",
  ["pick-lock"] = "thieves-tools",
  disarm = "thieves-tools",
  dodge = "dex",
  reflex = "dex",
  fortitude = "con",
  will = "wis",
}
for ability, name in pairs(abilities.NAMES) do
  MEANINGS[name:lower()] = ability
end

---Sets the dice and the target, and gives the skill or ability that is rolled. Another pack's own roll is left alone.
---@param check Check
---@return string?
local function begin(check)
  if check.dice then
    return nil
  end
  check.dice = "d20"
  check.against = check.against or DIFFICULTIES[check.difficulty] or check.difficulty
  check:tag("d20")
  local actor, name = check.actor, check.skill
  if actor and name == "search" then
    return abilities.better(actor, "perception", "investigation")
  end
  return actor and (MEANINGS[name] or name or "")
end

rules.on("check", { id = "ability-check", tag = "skill", priority = d20.FIRST }, function(check)
  local name, actor = begin(check), check.actor
  if not name then
    return
  elseif not (abilities.SKILLS[name] or abilities.NAMES[name]) then
    name = MEANINGS[check.instead] or check.instead or name
  end
  if abilities.SKILLS[name] then
    check:tag(name)
    check:tag(abilities.SKILLS[name])
    check:add(abilities.skill(actor, name), words.title(name))
  elseif abilities.NAMES[name] then
    check:tag(name)
    check:add(abilities.modifier(actor, name), abilities.NAMES[name])
  end
  check:add_stat(actor, "check_bonus", "Bonus")
  local helper = check.helpers and check.helpers[1]
  if helper and not core.fighting() then
    advantage.give(check, game.text("%s helps", helper))
  end
end)

rules.on("check", { id = "saving-throw", tag = "save", priority = d20.FIRST }, function(check)
  local name, actor = begin(check), check.actor
  if not name then
    return
  end
  local ability = abilities.SKILLS[name] or name
  if abilities.NAMES[ability] then
    check:tag(ability)
    check:add(abilities.save(actor, ability), abilities.NAMES[ability])
  end
  check:add_stat(actor, "save_bonus", "Bonus")
end)

---Has a check fail however the dice fall, in its odds as in play.
---@param check Check
---@param why Words
function d20.doom(check, why)
  check:tag("doomed")
  check:note(game.text("Fails: %s", why))
end

rules.on("check", { id = "doomed", stage = "outcome", tag = "doomed" }, function(check)
  check.success = false
end)

---@class Threat What a saving throw is against.
---@field with Thing|Definition|nil The spell, trap or attack. The save has its tags, such as `magic`.
---@field magic boolean? It is magical, whatever it is done with.
---@field origin Where? Where it comes from, for cover.
---@field against string[]? Conditions and types of damage. The save has a tag for each, such as `against-prone`.

---@param creature Thing
---@param ability string
---@param dc Difficulty
---@param threat Threat?
---@return Spec
function d20.save_spec(creature, ability, dc, threat)
  local tags = { "save", threat and threat.magic and "magic" or nil }
  for _, word in ipairs(threat and threat.against or {}) do
    tags[#tags + 1] = "against-" .. word
  end
  return {
    actor = creature,
    with = threat and threat.with,
    origin = threat and threat.origin,
    tags = tags,
    skill = ability,
    difficulty = dc,
    label = assert(SAVE_LABELS[ability], "a save needs an ability, such as `dex`"),
  }
end

---Rolls a saving throw, and gives whether it succeeds.
---@param creature Thing
---@param ability string
---@param dc Difficulty
---@param threat Threat?
---@return boolean
function d20.save(creature, ability, dc, threat)
  return game.check(d20.save_spec(creature, ability, dc, threat)).success == true
end

---Rolls a skill or a plain ability, and gives whether it succeeds. Core's `test` would log an ability by its short name.
---@param creature Thing
---@param skill string
---@param dc Difficulty?
---@return boolean
function d20.test(creature, skill, dc)
  local label = CHECK_LABELS[skill]
  if not label then
    return core.test(creature, skill, dc).success == true
  end
  local spec = { actor = creature, tags = { "skill", skill }, skill = skill, difficulty = dc, label = label }
  return game.check(spec).success == true
end

---What a creature's skill comes to when it does not roll.
---@param creature Thing
---@param skill string
---@return integer
function d20.passive(creature, skill)
  local bonus = abilities.skill(creature, skill) + (creature.stats.check_bonus or 0)
  return 10 + bonus + 5 * advantage.foreseen(creature, skill)
end

local skills, saves = {}, {}
for skill in pairs(abilities.SKILLS) do
  table.insert(skills, skill)
end
for index, ability in ipairs(abilities.ALL) do
  saves[index] = abilities.NAMES[ability]:lower()
end
core.offer_checks(skills, saves, { 5, 10, 15, 20, 25, 30 })

return d20
