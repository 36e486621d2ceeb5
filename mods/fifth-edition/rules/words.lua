-- Turning ids and figures into what a stat block would print.

local titles = require("fifth-edition.rules.titles")

local words = {}

local TITLES = {}
for group, list in pairs(titles) do
  for _, title in ipairs(group ~= "rolls" and list or {}) do
    TITLES[title:lower():gsub(" ", "-")] = title
  end
end

---The ids that a stat block prints just as they are.
local PLAIN = {
  bludgeoning = game.text("bludgeoning"),
  piercing = game.text("piercing"),
  slashing = game.text("slashing"),
  acid = game.text("acid"),
  cold = game.text("cold"),
  fire = game.text("fire"),
  force = game.text("force"),
  lightning = game.text("lightning"),
  necrotic = game.text("necrotic"),
  poison = game.text("poison"),
  psychic = game.text("psychic"),
  radiant = game.text("radiant"),
  thunder = game.text("thunder"),
  nonmagical = game.text("nonmagical"),
  ["nonmagical-unsilvered"] = game.text("nonmagical-unsilvered"),
  ["nonmagical-nonadamantine"] = game.text("nonmagical-nonadamantine"),
  spells = game.text("spells"),
  all = game.text("all"),
  blinded = game.text("blinded"),
  charmed = game.text("charmed"),
  deafened = game.text("deafened"),
  frightened = game.text("frightened"),
  grappled = game.text("grappled"),
  incapacitated = game.text("incapacitated"),
  invisible = game.text("invisible"),
  paralyzed = game.text("paralyzed"),
  petrified = game.text("petrified"),
  poisoned = game.text("poisoned"),
  prone = game.text("prone"),
  restrained = game.text("restrained"),
  stunned = game.text("stunned"),
  unconscious = game.text("unconscious"),
  fly = game.text("fly"),
  swim = game.text("swim"),
  climb = game.text("climb"),
  burrow = game.text("burrow"),
  darkvision = game.text("darkvision"),
  blindsight = game.text("blindsight"),
  tremorsense = game.text("tremorsense"),
  truesight = game.text("truesight"),
  archery = game.text("archery"),
  defense = game.text("defense"),
  dueling = game.text("dueling"),
  ["great-weapon-fighting"] = game.text("great-weapon-fighting"),
  ["two-weapon-fighting"] = game.text("two-weapon-fighting"),
  bite = game.text("bite"),
}

---`poison-breath` becomes `Poison Breath`.
---@param id string
---@return string
function words.title(id)
  return TITLES[id] or (id:gsub("-", " "):gsub("%f[%a]%l", string.upper))
end

---An id as a word that can be translated.
---@param id string
---@return Words
function words.plain(id)
  return PLAIN[id] or id
end

---@param ids string[]
---@param joiner string? Left out, a comma.
---@return Phrase
function words.list(ids, joiner)
  local list = {}
  for index, id in ipairs(ids) do
    list[index] = words.plain(id)
  end
  return game.list(list, joiner)
end

---@param bonus integer
---@return string
function words.signed(bonus)
  return string.format("%+d", bonus)
end

return words
