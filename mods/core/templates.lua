-- The shapes that are measured as with a ruler on the table: a square is in one if its middle is.

local templates = {}

---@alias Template fun(actor: Thing, aim: { x: number, y: number }, length: integer, among: Square[]?): Square[]

---A square whose middle is on the very edge is inside, however the fractions fall.
local HAIR = 1e-6

---The squares that are inside an outline, and in sight of its centre.
---@param centre Square
---@param radius integer
---@param among Square[]? The only squares that are of interest.
---@param is_inside fun(x: integer, y: integer): boolean Given how far east and south of the centre a square is.
---@return Square[]
local function those(centre, radius, among, is_inside)
  local inside = {}
  for _, square in ipairs(among or game.burst(centre, radius)) do
    if is_inside(square.x - centre.x, square.y - centre.y) and (not among or game.sees(centre, square)) then
      inside[#inside + 1] = square
    end
  end
  return inside
end

---The square of a creature that is nearest to where it aims, and the way from there to that point.
---@param actor Thing
---@param aim { x: number, y: number }
---@return Square origin
---@return number east
---@return number south
local function set_out(actor, aim)
  local at, span = actor.at, actor.size - 1
  local x = math.max(at.x, math.min(math.floor(aim.x + 0.5), at.x + span))
  local y = math.max(at.y, math.min(math.floor(aim.y + 0.5), at.y + span))
  return game.square(x, y), aim.x - x, aim.y - y
end

---A cone that is as wide as it is far from its user.
---@type Template
function templates.wedge(actor, aim, length, among)
  local origin, east, south = set_out(actor, aim)
  local far = math.max(math.sqrt(east * east + south * south), HAIR)
  return those(origin, length, among, function(x, y)
    local along, aside = (x * east + y * south) / far, math.abs(x * south - y * east) / far
    return along > 0 and along <= length + HAIR and 2 * aside <= along + HAIR
  end)
end

---@type Template
function templates.sphere(_, aim, radius, among)
  local centre = game.square(aim.x, aim.y)
  return those(centre, radius, among, function(x, y)
    return x * x + y * y <= radius * radius
  end)
end

---With an even side, the point aimed at is the top left of the middle four squares.
---@type Template
function templates.cube(_, aim, side, among)
  local centre, least = game.square(aim.x, aim.y), -math.floor((side - 1) / 2)
  return those(centre, math.floor(side / 2), among, function(x, y)
    return math.min(x, y) >= least and math.max(x, y) < least + side
  end)
end

---Where a cube that touches its user begins along one axis, given the way that it is aimed along that and the other.
---@param along number
---@param across number
---@param side integer
---@return integer
local function first_row(along, across, side)
  if math.abs(along) < 0.4 * math.abs(across) then
    return -math.floor((side - 1) / 2)
  end
  return along > 0 and 1 or -side
end

---A cube that has a side or a corner against its user.
---@type Template
function templates.wave(actor, aim, side, among)
  local origin, east, south = set_out(actor, aim)
  local left, top = first_row(east, south, side), first_row(south, east, side)
  return those(origin, side, among, function(x, y)
    return x >= left and x < left + side and y >= top and y < top + side
  end)
end

---All that is so near to its user, on every side.
---@type Template
function templates.around(actor, _, length, among)
  local before, after = math.floor((actor.size - 1) / 2), math.floor(actor.size / 2)
  return those(actor.at + game.square(before, before), length + after, among, function(x, y)
    local gap = math.max(-math.min(x, y) - before, math.max(x, y) - after)
    return gap > 0 and gap <= length
  end)
end

return templates
