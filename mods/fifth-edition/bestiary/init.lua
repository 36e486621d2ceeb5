-- no text
-- What `delvekit import` makes of a record of 5e-database, or of a spreadsheet's row.

local database = require("fifth-edition.bestiary.database")
local spreadsheet = require("fifth-edition.bestiary.spreadsheet")

local bestiary = {}

---@param record table
---@param format string `json` or `csv`.
---@return table? definition
---@return string? cause
function bestiary.read(record, format)
  if format == "csv" then
    return spreadsheet.read(record)
  end
  return database.read(record)
end

rules.bestiary(bestiary.read)

return bestiary
