-- The kind `themes`: what a generated dungeon was built as.

local furnishing = require("core.generating.furnishing")
local shapes = require("core.generating.shapes")

local FURNITURE = {
  type = "record",
  short = "is",
  fields = {
    is = { type = "id", kind = "counters", required = true },
    where = { options = furnishing.PATTERNS, default = "walls" },
    most = { type = "whole", min = 1, max = 100, default = 6 },
  },
}

---@param help string?
---@param required boolean?
---@return Field
local function room(help, required)
  local fields = {
    name = { type = "text", required = true },
    text = { type = "text", required = true, help = "What the party is told as it comes in." },
    shapes = { type = "list", of = { options = shapes.NAMES }, default = { "hall", "octagon", "elbow" } },
    furniture = { type = "list", of = FURNITURE },
    ground = { type = "id", kind = "terrain", help = "A patch of it lies in the room." },
    manned = { type = "whole", min = 0, max = 100, default = 50, help = "The chance in 100 of monsters." },
    chest = { type = "whole", min = 0, max = 100, default = 0, help = "The chance in 100 of a chest." },
  }
  return { type = "record", fields = fields, help = help, required = required }
end

rules.kind("themes", {
  help = "What a generated dungeon was built as. Its `description` opens the story.",
  defaults = { description = "Nobody remembers who dug this place." },
  fields = {
    titles = { type = "list", of = "text", default = { "The Lair of %s" }, help = "`%s` is the leader's name." },
    key = { type = "text", default = "Iron key", help = "What the gate's key is called." },
    clues = {
      type = "list",
      of = "text",
      default = { "There is a draught from the %s wall." },
      help = "Sentences that hint at a secret door. `%s` is the side of the room.",
    },
    entrance = room("Where the party starts.", true),
    guard = room("Behind the gate.", true),
    lair = room("The leader's room.", true),
    vault = room("Where the best chests are.", true),
    shrine = room("Where a summoning puzzle may be."),
    rite = {
      type = "list",
      of = { type = "id", kind = "counters" },
      default = { "rite-bell", "rite-book", "rite-candle" },
      help = "The things that the puzzle's steps are done to.",
    },
    rooms = { type = "list", of = room(), required = true, help = "All the others. A large dungeon uses ten." },
  },
})
