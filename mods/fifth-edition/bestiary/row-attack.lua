-- no text
-- Reads the one attack that a row gives in columns: Attack or To Hit, Damage, Damage Type, Attacks, Reach and Range.

local columns = require("fifth-edition.bestiary.columns")
local draft = require("fifth-edition.bestiary.draft")
local harms = require("fifth-edition.bestiary.harms")
local text = require("fifth-edition.bestiary.text")
local types = require("fifth-edition.rules.damage-types")

local row_attack = {}

local USUAL_TYPE = "bludgeoning"
local MOST_ATTACKS = 20

---Reads such as `7 (1d8 + 3) slashing plus 1d6 fire`, and gives whether all of it was understood.
---@param attack table
---@param cell string
---@param usual string The type of a part that names none.
---@return boolean
local function read_damage(attack, cell, usual)
  local parts = text.lower(cell):gsub(" damage", ""):gsub(" plus ", ","):gsub(" and ", ","):gsub("%+ ?(%d*d%d)", ",%1")
  for _, part in ipairs(text.items(parts)) do
    local amount, sort = part:gsub("%((%a+)%)$", "%1"):match("^(.-) ?(%a*)$")
    amount = (amount:match("^%d+ ?%((.*)%)$") or amount):gsub(" ", "")
    sort = sort == "" and usual or sort
    if not (table.find(types.ALL, sort) and (amount == text.dice(amount) or amount:find("^%d+$"))) then
      return false
    end
    harms.add_damage(attack, amount, sort)
  end
  return attack.damage ~= nil
end

---@param attack table
---@param row Row
---@return string? cause
local function read_distances(attack, row)
  local reach, range = columns.take(row, "reach"), columns.take(row, "range")
  local near, far = (range or ""):match("^(%d+)[ fet.]*/? ?(%d*)[ fet.]*$")
  attack.reach = reach and tonumber(reach:match("^(%d+)[ fet.']*$"))
  attack.range = near and { tonumber(near), tonumber(far) }
  if reach and not attack.reach then
    return columns.fault(row, "reach", reach, "feet, as `10`")
  elseif range and not near then
    return columns.fault(row, "range", range, "feet, as `80/320`")
  end
end

---@param monster MonsterDraft
---@param row Row
---@param key string
---@return string? cause
local function read_count(monster, row, key)
  local cell = not (row.cells.attacks or ""):find(":") and columns.take(row, "attacks") or "1"
  local count = tonumber(cell:match("^%d+$"))
  if not count or count < 1 or count > MOST_ATTACKS then
    return columns.fault(row, "attacks", cell, "how many it makes, from 1 to " .. MOST_ATTACKS)
  elseif count > 1 then
    draft.add(monster, "multiattack", { [key] = count })
  end
end

---@param monster MonsterDraft
---@param row Row
---@return string? cause
function row_attack.read(monster, row)
  local named, to_hit, damage = columns.take(row, "attack"), columns.take(row, "to_hit"), columns.take(row, "damage")
  if not (named or to_hit or damage) then
    if (row.cells.attacks or ""):find("^%d+$") and columns.take(row, "attacks") ~= "0" then
      draft.leave_out(monster, "Attacks", "a count with no Attack and Damage")
    end
    return nil
  elseif not (damage and (named or to_hit)) then
    return damage and "it has a `damage` and no `attack`, such as +4" or "it has an `attack` and no `damage`"
  end
  local name, bonus = text.lower(named or ""):gsub(" to hit$", ""):match("^(.-) ?([+-]?%d*)$")
  local attack = { to_hit = tonumber(to_hit and text.lower(to_hit):gsub(" to hit$", ""):match("^[+-]?%d+$") or bonus) }
  local sort = text.lower(columns.take(row, "damage_type") or USUAL_TYPE)
  if not attack.to_hit then
    return columns.fault(row, to_hit and "to_hit" or "attack", to_hit or named or "", "a bonus, as `+4` or `Bite +4`")
  elseif not table.find(types.ALL, sort) then
    return columns.fault(row, "damage_type", sort, "one of " .. table.concat(types.ALL, ", "))
  elseif not read_damage(attack, damage, sort) then
    return columns.fault(row, "damage", damage, "it as `1d8+2` or `1d8+2 slashing plus 1d6 fire`")
  end
  local key = name:find("%a") and text.id(name) or "strike"
  draft.put(monster, "attacks", key, attack)
  return read_distances(attack, row) or read_count(monster, row, key)
end

return row_attack
