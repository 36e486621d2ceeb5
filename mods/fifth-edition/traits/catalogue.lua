-- The list of traits, which the other files of this folder fill as the pack loads.

local summaries = require("fifth-edition.rules.summaries")
local words = require("fifth-edition.rules.words")

local catalogue = { FIELDS = {}, TAGS = {} }

---Adds a trait. A creature that has it gets its id as a tag.
---@param id string
---@param help string
---@param value Field? The type of its figures. Left out, it has none.
---@param tags string[]? More tags for the creature.
function catalogue.add(id, help, value, tags)
  local field = table.clone(value or { type = "flag" })
  field.help = help
  catalogue.FIELDS[id] = field
  catalogue.TAGS[id] = { id, table.unpack(tags or {}) }
end

---A creature's figures for a trait. One that has only the tag has none.
---@param creature Thing
---@param id string
---@return any
function catalogue.figures(creature, id)
  local traits = creature.stats.traits
  return traits and traits[id]
end

---@param figures any
---@return Words|number|nil
function catalogue.summary(figures)
  if type(figures) == "string" then
    return words.plain(figures)
  elseif type(figures) ~= "table" then
    return figures ~= true and figures or nil
  end
  return figures.amount or figures[1] and words.list(figures) or summaries.harm(figures)
end

return catalogue
