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

---@param name string
---@return string
function skills.title(name)
  return (name:gsub("-", " "):gsub("%f[%a]%a", string.upper))
end

---@param actor Thing
---@param skill string
---@return boolean
function skills.has(actor, skill)
  return (actor.stats.skills or {})[skill] ~= nil
end

return skills
