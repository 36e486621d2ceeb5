-- The default generator: a place built for one purpose, and held by a faction that has found it another.

local chance = require("core.generating.chance")
local defences = require("core.generating.defences")
local furnishing = require("core.generating.furnishing")
local layout = require("core.generating.layout")
local prizes = require("core.generating.prizes")
local text = require("core.generating.text")
require("core.generating.themes")

---An ordinary room's threat, and the share of games that bots must win for a draft to be kept.
local DIFFICULTIES = {
  easy = { threat = 4, wins = 0.95 },
  normal = { threat = 7, wins = 0.8 },
  hard = { threat = 11, wins = 0.2 },
}

---Each draft's monsters are this much of the last one's. Every third draft is a new map, in case the map was at fault.
local EASING, DRAFTS_OF_A_MAP = 0.85, 3
local START_SQUARES = 6

rules.hook("generate", {
  stages = { "after" },
  help = "A dungeon has been generated. Its `file` may be changed; `rooms` and `faction` say what is where.",
})

---The party starts by the way out, as far from the doors as it can be.
---@param draft Draft
---@param room Room
local function arrive(draft, room)
  local exit = furnishing.ranked(room, function(square)
    local nearest = math.huge
    for _, passage in ipairs(draft.works.passages) do
      nearest = math.min(nearest, furnishing.gap(square, passage.squares[1]))
    end
    return furnishing.gap(square, room.centre) / 2 - nearest
  end)
  local stairs = assert(furnishing.claim(draft, room, exit))
  table.insert(draft.file.things, { id = "way-out", is = "core:exit", at = stairs })
  local near = furnishing.ranked(room, function(square)
    return furnishing.gap(square, stairs) + furnishing.gap(square, room.centre) / 2
  end)
  for _ = 1, START_SQUARES do
    draft.file.party[#draft.file.party + 1] = furnishing.claim(draft, room, near)
  end
end

---@param draft Draft
---@param leader string
local function fill(draft, leader)
  local rooms = draft.works.rooms
  furnishing.keep_doorways(draft)
  arrive(draft, rooms[1])
  defences.fortify(draft)
  text.narrate(draft, leader)
  for _, room in ipairs(rooms) do
    if room.role == "shrine" then
      prizes.summon(draft, room)
    end
    prizes.store(draft, room)
    furnishing.dress(draft, room)
  end
  text.draw(draft)
  -- The monsters come last, so that an easier draft differs in nothing else.
  for _, room in ipairs(rooms) do
    defences.man(draft, room, leader)
    for _, square in ipairs(room.squares) do
      if not draft.taken[square] then
        room.spare[#room.spare + 1] = square
      end
    end
  end
end

---@param options table
---@param number integer
---@return table, number
local function generate(options, number)
  local theme = options.theme or chance.one_of(game.defs("themes"))
  local faction = options.faction or chance.one_of(game.defs("factions"))
  assert(faction and faction.stats.troops, "no active pack has `factions` with `troops`, so nobody could live there")
  local leader = chance.one_of(faction.stats.names) or "the Chief"
  for _ = 1, math.floor((number - 1) / DRAFTS_OF_A_MAP) do
    game.random(2)
  end
  local difficulty = DIFFICULTIES[options.difficulty]
  local draft = {
    works = layout.plan(theme.stats, options.size),
    theme = theme.stats,
    faction = faction,
    file = { faction = faction.id, regions = {}, party = {}, things = {}, triggers = {} },
    taken = {},
    ground = {},
    threat = difficulty.threat * EASING ^ (number - 1),
  }
  fill(draft, leader)
  local event = game.event("generate")
  event.file, event.rooms, event.faction = draft.file, draft.works.rooms, faction
  event:run()
  return draft.file, difficulty.wins
end

rules.generator("default", {
  help = "Rooms with a purpose, a loop, a locked gate, a secret way, and a leader at the far end.",
  value = {
    type = "record",
    fields = {
      size = { options = { "small", "medium", "large" }, default = "medium" },
      difficulty = { options = { "easy", "normal", "hard" }, default = "normal" },
      theme = { type = "id", kind = "themes", help = "Left out, any." },
      faction = { type = "id", kind = "factions", help = "Left out, any." },
    },
  },
  run = generate,
})

return { generate = generate }
