-- no text
-- Reads an action that calls for a save, such as a breath or a glare.

local draft = require("fifth-edition.bestiary.draft")
local harms = require("fifth-edition.bestiary.harms")
local text = require("fifth-edition.bestiary.text")

local specials = {}

local SPARED = {
  { "non%-undead", { "undead" } },
  { "living creature", { "undead", "construct" } },
  { "isn't an aberration", { "aberration" } },
  { "isn't a demon", { "demon" } },
}

---Words before the save that hedge it in a way that no field can.
local HEDGES = { "provided", "while", "until", "instead", "if it isn't", "three ", "two ", "charmed", "frightened" }

---@param setting string The sentences before the save's.
---@param subject string Who must make it.
---@return table? area
local function area_of(setting, subject)
  local within = tonumber(subject:match("within (%d+) feet") or subject:match("in a (%d+)%-foot radius"))
  if within then
    return setting:find("at a point") and { sphere = within } or { around = within }
  elseif not subject:find(" in th") or subject:find("space") then
    return nil
  end
  local feet, shape = setting:match("(%d+)%-? ?foot[ -](%a+)")
  if shape == "cone" or shape == "line" or shape == "cube" then
    return { [shape] = tonumber(feet) }
  elseif shape == "radius" and setting:find("extends out from") then
    return { around = tonumber(feet) }
  end
  feet = setting:match("line [%a ]-(%d+) feet long")
  return feet and { line = tonumber(feet) }
end

---Says whom a special catches, and gives whether that could be made out.
---@param special table
---@param setting string
---@param subject string
---@return boolean
local function aim(special, setting, subject)
  if subject:find("^each ") then
    special.area = area_of(setting, subject)
    special.range = special.area and special.area.sphere and tonumber(setting:match("within (%d+) feet"))
    special.foes_only = subject:find("choice") and true
    return special.area ~= nil
  end
  special.range = tonumber((setting .. subject):match("within (%d+) feet"))
  return special.range ~= nil and (subject:find("^one ") or subject:find("%f[%a]it$")) ~= nil
end

---Adds it to the monster's `specials`, if it is one that can be played.
---@param monster MonsterDraft
---@param key string
---@param entry Entry
---@return table?
function specials.read(monster, key, entry)
  local before, after = text.plain(entry.desc):match("^(.-) (must [%a ]- a dc %d.*)")
  if not before then
    return nil
  end
  local setting, subject = before:match("^(.*%. )(.*)")
  setting, subject = setting or "", subject or before
  local found, rest = harms.read("it " .. after:gsub(" being underwater [^.]*", ""))
  local special = found[1] --[[@as table?]]
  -- A charm's force is in the orders that follow it, and a long preamble holds rules of its own.
  local is_a_charm = special and table.find(special.condition or {}, "charmed") and rest ~= ""
  if not special or is_a_charm or setting:find("%..*%..*%.") or not aim(special, setting, subject) then
    return nil
  end
  for _, spared in ipairs(SPARED) do
    special.spares = subject:find(spared[1]) and table.clone(spared[2]) or special.spares
  end
  special.tags = (before:find("magic") or after:find("this magic")) and { "magic" } or nil
  draft.put(monster, "specials", key, special)
  for _, hedge in ipairs(HEDGES) do
    if before:find(hedge, 1, true) then
      draft.leave_out(monster, entry.name, "its terms of use")
    end
  end
  if (tonumber(setting:match("(%d+) feet wide")) or 5) > 5 then
    draft.leave_out(monster, entry.name, "its width")
  end
  draft.leave_rest(monster, entry.name, found[2] and rest .. ". a second save" or rest)
  return special
end

return specials
