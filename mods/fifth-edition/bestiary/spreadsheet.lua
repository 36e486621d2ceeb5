-- no text
-- Reads a row of a monster spreadsheet. Columns that are not known here go to the engine as they are.

local FIGURES = require("fifth-edition.bestiary.row-figures")
local actions = require("fifth-edition.bestiary.actions")
local columns = require("fifth-edition.bestiary.columns")
local draft = require("fifth-edition.bestiary.draft")
local figures = require("fifth-edition.bestiary.figures")
local row_attack = require("fifth-edition.bestiary.row-attack")
local text = require("fifth-edition.bestiary.text")
local traits = require("fifth-edition.bestiary.traits")

local spreadsheet = {}

---@param monster MonsterDraft
---@param row Row
---@return string? cause
local function read_figures(monster, row)
  for _, figure in ipairs(FIGURES) do
    local cell = columns.take(row, figure.column)
    local plain = cell and text.lower(cell)
    if cell and plain ~= "none" and not figure.read(monster, plain) then
      return columns.fault(row, figure.column, cell, figure.wanted)
    end
  end
  monster.hit_dice = columns.take(row, "hit_dice") or monster.hit_dice
  monster.art = columns.take(row, "art")
  figures.sort(monster, text.id(row.cells.id or row.cells.name or ""), columns.take(row, "type") or "")
  for _, tag in ipairs(text.items(columns.take(row, "tags") or "")) do
    draft.add(monster, "tags", text.id(tag))
  end
  if not (monster.hp or row.cells.extends) then
    return "it has no `hp` or `hit_points`"
  end
end

---A cell of traits is either their names, or a stat block's paragraphs.
---@param cell string
---@param unnamed string
---@return Entry[]
local function traits_in(cell, unnamed)
  if cell:find("%.%s+%S") then
    return text.entries(cell, unnamed)
  end
  local entries = {}
  for _, name in ipairs(text.items(cell)) do
    table.insert(entries, { name = (name:gsub("%.$", ""):gsub(":? ([%dd+]*%d)$", " (%1)"):gsub(": true$", "")) })
  end
  return entries
end

---@param monster MonsterDraft
---@param row Row
local function read_prose(monster, row)
  actions.read(monster, text.entries(columns.take(row, "actions") or "", "Actions"))
  local legendary = text.entries(columns.take(row, "legendary_actions") or "", "Legendary actions")
  local count = legendary[1] and tonumber((legendary[1].desc or ""):match("can take (%d+) legendary actions"))
  if count then
    table.remove(legendary, 1)
    draft.put(monster, "legendary", "actions", count)
  end
  actions.read_legendary(monster, legendary)
  for _, column in ipairs({ "Traits", "Reactions", "Bonus actions" }) do
    for _, entry in ipairs(traits_in(columns.take(row, (column:lower():gsub(" ", "_"))) or "", column)) do
      traits.read(monster, entry)
    end
  end
  for item in (columns.take(row, "unplayed") or ""):gmatch("[^;\n]+") do
    draft.add(monster, "unplayed", text.trim(item))
  end
  local cells = row.cells
  if not (monster.attacks or monster.specials or cells.attacks or cells.specials or cells.extends) then
    draft.leave_out(monster, "Attacks", "its row gives none that can be played")
  end
end

---@param monster MonsterDraft
---@param row Row
---@return string? cause
local function pass_on(monster, row)
  for column, cell in pairs(row.cells) do
    if monster[column] ~= nil then
      return string.format("`%s` is given by other columns too; keep one or the other", row.headings[column])
    end
    monster[column] = cell
  end
end

---@param record table<string, string>
---@return MonsterDraft?
---@return string? cause
function spreadsheet.read(record)
  local monster = {}
  local row, cause = columns.row(record)
  if row then
    cause = read_figures(monster, row) or row_attack.read(monster, row)
    if not cause then
      read_prose(monster, row)
      cause = pass_on(monster, row)
    end
  end
  if cause then
    return nil, record.name and record.name .. ": " .. cause or cause
  end
  return monster
end

return spreadsheet
