-- no text
-- The picture that an imported monster gets.

local portraits = {}

-- stylua: ignore
local MONSTERS = {
  "acolyte", "animated-armor", "assassin", "bandit", "bandit-captain", "basilisk", "berserker", "boar", "brown-bear",
  "bugbear", "chimera", "commoner", "constrictor-snake", "cult-fanatic", "cultist", "dire-wolf", "earth-elemental",
  "ettin", "fire-giant", "frost-giant", "gargoyle", "gelatinous-cube", "ghast", "ghoul", "giant-rat", "giant-spider",
  "gladiator", "gnoll", "goblin", "guard", "harpy", "hell-hound", "hill-giant", "hobgoblin", "knight", "kobold",
  "lizardfolk", "mage", "manticore", "minotaur", "mummy", "ogre", "ogre-zombie", "orc", "owlbear", "priest",
  "red-dragon-wyrmling", "scout", "shadow", "skeleton", "specter", "spy", "stirge", "stone-giant", "thug", "troll",
  "unicorn", "vampire-spawn", "veteran", "wight", "wolf", "worg", "wraith", "wyvern", "young-green-dragon",
  "young-red-dragon", "zombie",
}

-- stylua: ignore
local TYPES = {
  "aberration", "beast", "celestial", "construct", "dragon", "elemental", "fey",
  "fiend", "giant", "humanoid", "monstrosity", "ooze", "plant", "undead",
}

local BORROWED = { ["adult-red-dragon"] = "young-red-dragon" }

---That of our monster with the same id, or else that of its type.
---@param id string
---@param sort string
---@return string?
function portraits.of(id, sort)
  local file = BORROWED[id] or table.find(MONSTERS, id) and id or table.find(TYPES, sort) and "types/" .. sort
  return file and "fifth-edition:art/" .. file .. ".svg"
end

return portraits
