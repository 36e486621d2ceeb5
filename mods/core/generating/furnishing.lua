-- no text
-- Where things stand in a room, so that none is in a doorway or shuts off another.

local chance = require("core.generating.chance")
local shapes = require("core.generating.shapes")
local site = require("core.generating.site")

local furnishing = {}

---@class Draft A dungeon that is being filled.
---@field works Site
---@field theme table
---@field faction Definition
---@field file table What will be written.
---@field taken table<Square, "blocked"|"kept"|"used"> A `kept` square must stay open, but may be stood on.
---@field ground table<Square, Definition>
---@field threat number Of an ordinary room's fight.

---@param draft Draft
---@param room Room
---@param square Square
---@return integer count
---@return boolean in_a_corner
local function walls_beside(draft, room, square)
  local count, across, down = 0, false, false
  for _, direction in ipairs(shapes.DIRECTIONS) do
    if draft.works.owner[square + direction] ~= room then
      count, across, down = count + 1, across or direction.x ~= 0, down or direction.y ~= 0
    end
  end
  return count, across and down
end

---Keeps the squares inside each doorway open.
---@param draft Draft
function furnishing.keep_doorways(draft)
  for _, passage in ipairs(draft.works.passages) do
    for _, door in ipairs({ passage.squares[1], passage.squares[#passage.squares] }) do
      for _, offset in ipairs(site.AROUND) do
        draft.taken[door + offset] = "used"
      end
    end
  end
end

---Whether the room would still be all one, with this square blocked.
---@param draft Draft
---@param room Room
---@param square Square
---@return boolean
local function can_block(draft, room, square)
  local function is_open(other)
    return other ~= square and draft.works.owner[other] == room and draft.taken[other] ~= "blocked"
  end
  local open = {}
  for _, other in ipairs(room.squares) do
    if is_open(other) then
      open[#open + 1] = other
    end
  end
  return not draft.taken[square] and #shapes.flood(open[1], is_open) == #open
end

---A room's squares, the lowest scoring first.
---@param room Room
---@param score fun(square: Square): number
---@return Square[]
function furnishing.ranked(room, score)
  local squares, scores = table.clone(room.squares), {}
  for index, square in ipairs(squares) do
    scores[square] = score(square) + index / 1000
  end
  table.sort(squares, function(a, b)
    return scores[a] < scores[b]
  end)
  return squares
end

---@param a Square
---@param b Square
---@return number
function furnishing.gap(a, b)
  return math.sqrt((a.x - b.x) ^ 2 + (a.y - b.y) ^ 2)
end

---A room's squares, from the one facing its door round to the door itself.
---@param room Room
---@return Square[]
function furnishing.from_the_back(room)
  local back = room.centre + (room.way_in and room.way_in.heading or game.square(0, -1)) * 20
  return furnishing.ranked(room, function(square)
    return furnishing.gap(square, back) + furnishing.gap(square, room.centre) / 4
  end)
end

---Stands something solid on the first of these squares that it can be, with a side left to reach it from.
---@param draft Draft
---@param room Room
---@param squares Square[]
---@param placement table
---@return Square?
function furnishing.stand(draft, room, squares, placement)
  for _, square in ipairs(squares) do
    for _, direction in ipairs(can_block(draft, room, square) and shapes.DIRECTIONS or {}) do
      local side = square + direction
      if draft.works.owner[side] == room and draft.taken[side] ~= "blocked" then
        draft.taken[square], draft.taken[side], placement.at = "blocked", draft.taken[side] or "kept", square
        table.insert(draft.file.things, placement)
        return square
      end
    end
  end
end

---Takes the first of these squares that has room for a creature of this size.
---@param draft Draft
---@param room Room
---@param squares Square[]
---@param size integer?
---@return Square?
function furnishing.claim(draft, room, squares, size)
  local side = size or 1
  for _, square in ipairs(squares) do
    local body = {}
    for index = 0, side * side - 1 do
      local part = square + game.square(index % side, math.floor(index / side))
      local is_free = draft.works.owner[part] == room and (draft.taken[part] or "kept") == "kept"
      if is_free then
        body[#body + 1] = part
      end
    end
    if #body == side * side then
      for _, part in ipairs(body) do
        draft.taken[part] = "used"
      end
      return square
    end
  end
end

---@type table<string, fun(offset: Square, walls: integer, in_a_corner: boolean): boolean>
local PATTERNS = {
  centre = function(offset)
    return offset.x == 0 and offset.y == 0
  end,
  corners = function(_, _, in_a_corner)
    return in_a_corner
  end,
  walls = function(offset, walls)
    return walls > 2 or walls > 0 and (offset.x + offset.y) % 2 == 0
  end,
  rows = function(offset, walls)
    return walls == 0 and offset.x % 2 == 1 and offset.y % 2 == 1
  end,
  scattered = function()
    return chance.percent(12)
  end,
}

---@type string[]
furnishing.PATTERNS = { "back" }
for name in pairs(PATTERNS) do
  table.insert(furnishing.PATTERNS, name)
end

---@param draft Draft
---@param room Room
---@param set { is: Definition, where: string, most: integer }
local function arrange(draft, room, set)
  if set.where == "back" then
    furnishing.stand(draft, room, furnishing.from_the_back(room), { is = set.is.id })
    return
  end
  local squares = {}
  for _, square in ipairs(room.squares) do
    local fits = PATTERNS[set.where](square - room.centre, walls_beside(draft, room, square))
    if fits then
      squares[#squares + 1] = square
    end
  end
  for _ = 1, math.min(set.most, #squares) do
    furnishing.stand(draft, room, squares, { is = set.is.id })
  end
end

---Gives a room the furniture of its purpose, and a patch of its ground.
---@param draft Draft
---@param room Room
function furnishing.dress(draft, room)
  for _, set in ipairs(room.purpose.furniture or {}) do
    arrange(draft, room, set)
  end
  local ground = room.purpose.ground
  if not ground then
    return
  end
  -- Slow ground spreads from anywhere; a carpet lies in the middle.
  local source = ground.stats.cost and chance.one_of(room.squares) or room.centre
  for _, square in ipairs(room.squares) do
    local near
    if ground.stats.cost then
      near = furnishing.gap(square, source) <= chance.between(20, 32) / 10
    else
      near = walls_beside(draft, room, square) == 0 and furnishing.gap(square, source) < 2.9
    end
    draft.ground[square] = near and ground or nil
  end
end

return furnishing
