-- What the rules know about each skill.

local skills = {}

skills.ABILITIES = { "strength", "dexterity", "constitution", "intelligence", "wisdom", "charisma" }

---Each skill's key ability.
skills.ABILITY_OF = {
  balance = "dexterity",
  ["decipher-script"] = "intelligence",
  diplomacy = "charisma",
  ["disable-device"] = "intelligence",
  intimidate = "charisma",
  jump = "strength",
  knowledge = "intelligence",
  listen = "wisdom",
  ["move-silently"] = "dexterity",
  ["open-lock"] = "dexterity",
  search = "intelligence",
  spot = "wisdom",
}

---No ability check stands in for these.
skills.TRAINED = { ["open-lock"] = true, ["disable-device"] = true, ["decipher-script"] = true }

---@type string[]
skills.NAMES = {}
for name in pairs(skills.ABILITY_OF) do
  table.insert(skills.NAMES, name)
end

---The skills, abilities and saves, written out so that `delvekit translate` gathers them.
local TITLES = {
  balance = "Balance",
  ["decipher-script"] = "Decipher Script",
  diplomacy = "Diplomacy",
  ["disable-device"] = "Disable Device",
  intimidate = "Intimidate",
  jump = "Jump",
  knowledge = "Knowledge",
  listen = "Listen",
  ["move-silently"] = "Move Silently",
  ["open-lock"] = "Open Lock",
  search = "Search",
  spot = "Spot",
  strength = "Strength",
  dexterity = "Dexterity",
  constitution = "Constitution",
  intelligence = "Intelligence",
  wisdom = "Wisdom",
  charisma = "Charisma",
  fortitude = "Fortitude",
  reflex = "Reflex",
  will = "Will",
}

---The same for core, which labels a roll with only one capital.
skills.ROLL_LABELS = { "Decipher script", "Disable device", "Move silently", "Open lock" }

---@param name string
---@return string
function skills.title(name)
  return TITLES[name] or (name:gsub("-", " "):gsub("%f[%a]%a", string.upper))
end

---@param actor Thing
---@param skill string
---@return boolean
function skills.has(actor, skill)
  return (actor.stats.skills or {})[skill] ~= nil
end

return skills
