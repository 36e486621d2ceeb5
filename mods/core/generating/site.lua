-- The rock that a dungeon is dug in: its rooms and passages so far, and where there is room for more.

local shapes = require("core.generating.shapes")

local site = {}

---@class Room
---@field role "entrance"|"plain"|"key"|"shrine"|"guard"|"lair"|"vault"
---@field purpose table Its row of the theme.
---@field centre Square
---@field reach Square
---@field squares Square[]
---@field depth integer How many rooms lie between it and the way in.
---@field parent Room? The room that it was dug from.
---@field way_in Passage?
---@field id string Its region's name.
---@field spare Square[] Where nothing stands.
---@field clue string? One more sentence of its description.

---@class Passage
---@field from Room
---@field to Room
---@field squares Square[]
---@field heading Square The way that it leaves `from`.
---@field sort "plain"|"gate"|"secret"

---@class Face A square that is being dug.
---@field at Square
---@field heading Square
---@field behind Face? The one before it.

---@class Site
---@field rooms Room[]
---@field passages Passage[]
---@field owner table<Square, Room|Passage> Whose each square of floor is.
---@field from Square The top left of the floor.
---@field to Square

site.AROUND = {}
for y = -1, 1 do
  for x = -1, 1 do
    table.insert(site.AROUND, game.square(x, y))
  end
end

---@return Site
function site.new()
  return { rooms = {}, passages = {}, owner = {}, from = game.square(0, 0), to = game.square(0, 0) }
end

---The corners of the site, were it to take in this box too.
---@param works Site
---@param from Square
---@param to Square
---@return Square, Square
function site.bounds_with(works, from, to)
  return game.square(math.min(works.from.x, from.x), math.min(works.from.y, from.y)),
    game.square(math.max(works.to.x, to.x), math.max(works.to.y, to.y))
end

---@param works Site
---@param part Room|Passage
function site.dig(works, part)
  table.insert(part.role and works.rooms or works.passages, part)
  for _, square in ipairs(part.squares) do
    works.owner[square] = part
    works.from, works.to = site.bounds_with(works, square, square)
  end
end

---Whether a square is rock, and touches no floor but that of the rooms named.
---@param works Site
---@param square Square
---@param room Room?
---@param other Room?
---@return boolean
function site.is_clear(works, square, room, other)
  for _, offset in ipairs(site.AROUND) do
    local owner = works.owner[square + offset]
    if owner and owner ~= room and owner ~= other then
      return false
    end
  end
  return not works.owner[square]
end

---Whether a room would have a wall all round it, and be clear of every other room's box.
---@param works Site
---@param centre Square
---@param reach Square
---@return boolean
function site.has_space(works, centre, reach)
  for _, room in ipairs(works.rooms) do
    local apart, needed = room.centre - centre, room.reach + reach
    if math.abs(apart.x) <= needed.x + 1 and math.abs(apart.y) <= needed.y + 1 then
      return false
    end
  end
  for _, passage in ipairs(works.passages) do
    for _, square in ipairs(passage.squares) do
      if math.abs(square.x - centre.x) <= reach.x + 1 and math.abs(square.y - centre.y) <= reach.y + 1 then
        return false
      end
    end
  end
  return true
end

---Whether a door here, facing this way, would have rock on both sides.
---@param floor table<Square, any>
---@param square Square
---@param heading Square
---@return boolean
function site.has_jambs(floor, square, heading)
  local aside = game.square(heading.y, heading.x)
  return not (floor[square] or floor[square + aside] or floor[square - aside])
end

---The squares of a room's wall that a door could be cut in, each with the way that it would lead.
---@param floor table<Square, any>
---@param squares Square[]
---@return Face[]
function site.doorways(floor, squares)
  local doorways = {}
  for _, square in ipairs(squares) do
    for _, heading in ipairs(shapes.DIRECTIONS) do
      if site.has_jambs(floor, square + heading, heading) then
        doorways[#doorways + 1] = { at = square + heading, heading = heading }
      end
    end
  end
  return doorways
end

return site
