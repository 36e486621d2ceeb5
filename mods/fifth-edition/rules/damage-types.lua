-- The types of damage, and how a creature takes each. It goes by tags such as `resists-fire`, so an effect can give one.

local types = {}

types.ALL = {
  "bludgeoning",
  "piercing",
  "slashing",
  "acid",
  "cold",
  "fire",
  "force",
  "lightning",
  "necrotic",
  "poison",
  "psychic",
  "radiant",
  "thunder",
}

local IS_PHYSICAL = { bludgeoning = true, piercing = true, slashing = true }

---What a stat block can list besides the types. The first three are the physical types, from such attacks.
types.SORTS = { "nonmagical", "nonmagical-unsilvered", "nonmagical-nonadamantine", "spells", "all" }

---The start of the tags that each list of a stat block gives.
types.PREFIXES = { resistances = "resists-", immunities = "immune-to-", vulnerabilities = "vulnerable-to-" }

---The first type among some tags.
---@param tags Tags
---@return string?
function types.among(tags)
  for _, name in ipairs(types.ALL) do
    if tags[name] then
      return name
    end
  end
end

---A stat block's `damage` as a list. The main part is first: the physical one, or else the largest.
---@param damage table<string, Dice>?
---@return { type: string, dice: Dice }[]
function types.parts(damage)
  local parts = {}
  for _, name in ipairs(damage and types.ALL or {}) do
    local dice, main = damage and damage[name], parts[1]
    if dice then
      local leads = main and not IS_PHYSICAL[main.type] and game.mean(dice) > game.mean(main.dice)
      table.insert(parts, leads and 1 or #parts + 1, { type = name, dice = dice })
    end
  end
  return parts
end

---Whether a hit is of one of the `SORTS`, given a type of its damage.
---@param sort string
---@param hit Hit
---@param name string?
---@return any
local function is_of_sort(sort, hit, name)
  local tags = hit.tags
  if sort == "all" or sort == "spells" then
    return sort == "all" or tags.spell
  elseif not (IS_PHYSICAL[name] and (tags.attack or hit.check)) then
    return false
  elseif
    sort == "nonmagical-unsilvered" and tags.silvered or sort == "nonmagical-nonadamantine" and tags.adamantine
  then
    return false
  end
  return not (tags.magic or hit.actor and hit.actor.tags["magic-weapons"])
end

---For each list of a stat block, the tag of each word in it.
local TAGS = {}
for field, prefix in pairs(types.PREFIXES) do
  TAGS[field] = {}
  for _, list in ipairs({ types.ALL, types.SORTS }) do
    for _, word in ipairs(list) do
      TAGS[field][word] = prefix .. word
    end
  end
end

---@param field string
---@param hit Hit
---@param name string?
---@param own Tags The target's tags.
---@return boolean
local function is_listed(field, hit, name, own)
  local tag_of = TAGS[field]
  for _, sort in ipairs(types.SORTS) do
    if own[tag_of[sort]] and is_of_sort(sort, hit, name) then
      return true
    end
  end
  return name ~= nil and own[tag_of[name]] == true
end

---How the target of a hit takes one type of its damage.
---@param hit Hit
---@param name string?
---@return boolean immune
---@return boolean resistant
---@return boolean vulnerable
function types.defences(hit, name)
  local own = hit.target.tags
  local immune = is_listed("immunities", hit, name, own)
  return immune, is_listed("resistances", hit, name, own), is_listed("vulnerabilities", hit, name, own)
end

return types
