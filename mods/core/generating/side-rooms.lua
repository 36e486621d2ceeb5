-- Digging a new room off an old one, at the end of a short straight passage.

local chance = require("core.generating.chance")
local shapes = require("core.generating.shapes")
local site = require("core.generating.site")

local side_rooms = {}

local TRIES = 40
local LENGTHS = { 1, 1, 2, 3, 3, 4, 5 }

---How far a doorway is from the middle of its wall.
---@param offset Square From the room's centre.
---@param heading Square
---@return number
local function off_centre(offset, heading)
  return math.abs(offset.x * heading.y) + math.abs(offset.y * heading.x)
end

---A lower figure is a better map: compact, wider than tall like a screen, and with doors in the middle of walls.
---@param works Site
---@param centre Square
---@param reach Square
---@param skew number
---@return number
local function ugliness(works, centre, reach, skew)
  local from, to = site.bounds_with(works, centre - reach, centre + reach)
  local size = to - from
  return math.max(size.x, size.y * 1.4) + (size.x + size.y) / 3 + skew * 1.5
end

---@param works Site
---@param parent Room
---@param doorway Face
---@param length integer
---@return Square[]?
local function straight_passage(works, parent, doorway, length)
  local squares = {}
  for index = 1, length do
    local square = doorway.at + doorway.heading * (index - 1)
    if not site.is_clear(works, square, index == 1 and parent or nil) then
      return nil
    end
    squares[index] = square
  end
  return squares
end

---@param room Room
---@param centre Square
---@param offsets Square[]
local function place(room, centre, offsets)
  room.centre, room.squares = centre, {}
  for index, offset in ipairs(offsets) do
    room.squares[index] = centre + offset
  end
end

---@param works Site
---@param role string
---@param purpose table
---@param parent Room? With none it is the first room.
---@param sort string? Of its passage.
---@return Room? room Nothing if there was no space.
function side_rooms.dig(works, role, purpose, parent, sort)
  local offsets, reach = shapes.draw(chance.one_of(purpose.shapes))
  ---@type Room
  local room = {
    id = role,
    role = role,
    purpose = purpose,
    parent = parent,
    depth = parent and parent.depth + 1 or 0,
    centre = game.square(0, 0),
    reach = reach,
    squares = {},
    spare = {},
  }
  if not parent then
    place(room, game.square(0, 0), offsets)
    site.dig(works, room)
    return room
  end
  local floor, entrances = {}, {}
  for _, offset in ipairs(offsets) do
    floor[offset] = true
  end
  for _, doorway in ipairs(site.doorways(floor, offsets)) do
    local out = doorway.at + doorway.heading
    if math.abs(out.x) > reach.x or math.abs(out.y) > reach.y then
      entrances[-doorway.heading] = entrances[-doorway.heading] or {}
      table.insert(entrances[-doorway.heading], doorway.at)
    end
  end
  local exits, best, least = site.doorways(works.owner, parent.squares), nil, math.huge
  for _ = 1, TRIES do
    local exit = chance.one_of(exits)
    local entrance = chance.one_of(entrances[exit.heading])
    local squares = entrance and straight_passage(works, parent, exit, chance.one_of(LENGTHS))
    local centre = squares and squares[#squares] - entrance
    if centre and site.has_space(works, centre, reach) then
      local skew = off_centre(exit.at - parent.centre, exit.heading) + off_centre(entrance, exit.heading)
      local score = ugliness(works, centre, reach, skew)
      if score < least then
        best, least =
          { from = parent, to = room, squares = squares, heading = exit.heading, sort = sort or "plain" }, score
        place(room, centre, offsets)
      end
    end
  end
  if best then
    room.way_in = best
    site.dig(works, room)
    site.dig(works, best)
    return room
  end
end

return side_rooms
