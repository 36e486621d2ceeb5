-- A new hero for the roster: one of the four classes, ready-made, or anyone at all from a paper sheet.

local core = require("core")
local paper_sheet = require("fifth-edition.classes.paper-sheet")
local tables = require("fifth-edition.classes.tables")
local words = require("fifth-edition.rules.words")

local recruiting = {}

local TITLE = "A new hero"

---@return string
local function ask_sort()
  local options = {}
  for index, class in ipairs(tables.PLAYED) do
    local help = game.text("Ready-made, at any level up to %s.", #tables.EXPERIENCE)
    options[index] = { id = class, label = words.title(class), picture = game.def(class .. "-1"), help = help }
  end
  local help = "Any class and level. You type in its figures."
  table.insert(options, { id = "sheet", label = "From a paper sheet", picture = "script-text", help = help })
  return game.ask({ title = TITLE, text = "What sort of hero?", options = options })
end

---@param square Where
---@return Thing
local function make_hero(square)
  local sort = ask_sort()
  if sort == "sheet" then
    local name = core.ask_name({ "Adventurer" }, "script-text")
    local sheet = paper_sheet.ask()
    sheet.name = name
    return game.spawn(sheet, square)
  end
  local level = game.ask({ title = TITLE, text = "Which level?", min = 1, max = #tables.EXPERIENCE })
  local model = game.def(sort .. "-" .. level)
  return game.spawn({ is = model.id, name = core.ask_name({ model.name }, model) }, square)
end

---@param square Where
---@return Thing
function recruiting.recruit(square)
  local hero = make_hero(square)
  core.ask_look(hero)
  return hero
end

rules.on("dungeon", { stage = "recruit", replaces = "core:recruit" }, function(recruit)
  recruiting.recruit(recruit.at)
end)

return recruiting
