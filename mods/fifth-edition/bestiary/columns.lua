-- no text
-- The headings of a monster spreadsheet, each with the other ways in which people spell it.

local abilities = require("fifth-edition.rules.abilities")

local columns = {}

local SPELLINGS = {
  challenge = { "cr", "challenge_rating" },
  ac = { "armor_class", "armour_class" },
  hp = { "hit_points" },
  worth = { "xp" },
  type = { "creature_type" },
  saves = { "saving_throws" },
  resistances = { "damage_resistances" },
  immunities = { "damage_immunities" },
  vulnerabilities = { "damage_vulnerabilities" },
  to_hit = { "hit_bonus" },
  attacks = { "number_of_attacks" },
  traits = { "special_abilities" },
}

local USUAL = {}
for usual, others in pairs(SPELLINGS) do
  for _, other in ipairs(others) do
    USUAL[other] = usual
  end
end
for ability, name in pairs(abilities.NAMES) do
  USUAL[name:lower()] = ability
end

---@class Row
---@field cells table<string, string> Those that have yet to be read, by their usual headings.
---@field headings table<string, string> Each one's heading in the file.

---@param record table<string, string>
---@return Row?
---@return string? cause
function columns.row(record)
  local row = { cells = {}, headings = {} }
  for heading, cell in pairs(record) do
    local usual = USUAL[heading] or heading
    -- Beside a Damage, this is the whole bonus, and not the field that spells add to.
    usual = heading == "attack_bonus" and record.damage and "to_hit" or usual
    if row.cells[usual] then
      return nil, string.format("`%s` and `%s` are the same column; keep one", row.headings[usual], heading)
    end
    -- Some programs write every number with a point.
    row.cells[usual], row.headings[usual] = tostring(cell):match("^([+-]?%d+)[.,]00?$") or tostring(cell), heading
  end
  return row
end

---Takes a cell out of its row. One that is written as YAML stays, for the engine to read.
---@param row Row
---@param column string
---@return string?
function columns.take(row, column)
  local cell = row.cells[column]
  if cell and not cell:find("^[%[{]") then
    row.cells[column] = nil
    return cell
  end
end

---@param row Row
---@param column string
---@param cell string
---@param wanted string
---@return string cause
function columns.fault(row, column, cell, wanted)
  return string.format("`%s` is `%s`; write %s", row.headings[column], cell, wanted)
end

return columns
