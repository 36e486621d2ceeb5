-- The shapes of rooms. Each is drawn about its centre, out to `wide` and `deep` squares from it.

local chance = require("core.generating.chance")

local shapes = {}

---@alias Mould fun(x: integer, y: integer): boolean

---@param wide integer
---@param deep integer
---@return Mould
local function cave(wide, deep)
  -- Each row and column is eaten into by its own amount at each end.
  local bites = {}
  for line = -math.max(wide, deep), math.max(wide, deep) do
    bites[line] = { chance.between(0, 5), chance.between(0, 5), chance.between(0, 5), chance.between(0, 5) }
  end
  return function(x, y)
    local across = x / (wide + 0.9 - bites[y][x < 0 and 1 or 2] * 0.35)
    local down = y / (deep + 0.9 - bites[x][y < 0 and 3 or 4] * 0.3)
    return across * across + down * down <= 1
  end
end

---For each shape: the least and most that `wide` and `deep` may be, and what makes its mould.
---@type table<string, { wide: integer[], deep: integer[], square: boolean?, mould: (fun(wide: integer, deep: integer): Mould)? }>
local SHAPES = {
  cell = { wide = { 2, 2 }, deep = { 1, 2 } },
  hall = { wide = { 2, 4 }, deep = { 2, 3 } },
  gallery = { wide = { 4, 5 }, deep = { 1, 2 } },
  cave = { wide = { 4, 5 }, deep = { 3, 4 }, mould = cave },
  round = {
    wide = { 3, 4 },
    deep = { 3, 4 },
    square = true,
    mould = function(wide)
      return function(x, y)
        return x * x + y * y <= wide * (wide + 0.8)
      end
    end,
  },
  octagon = {
    wide = { 3, 4 },
    deep = { 2, 3 },
    mould = function(wide, deep)
      return function(x, y)
        return math.abs(x) + math.abs(y) < wide + deep
      end
    end,
  },
  cross = {
    wide = { 3, 4 },
    deep = { 3, 4 },
    mould = function(wide, deep)
      return function(x, y)
        return math.abs(x) < wide - 1 or math.abs(y) < deep - 1
      end
    end,
  },
  elbow = {
    wide = { 3, 4 },
    deep = { 3, 3 },
    mould = function()
      return function(x, y)
        return x <= 0 or y <= 0
      end
    end,
  },
  apse = {
    wide = { 4, 5 },
    deep = { 3, 3 },
    mould = function(wide, deep)
      return function(x, y)
        return x <= wide - deep or (x - wide + deep) ^ 2 + y * y <= deep * (deep + 0.8)
      end
    end,
  },
  pillared = {
    wide = { 4, 5 },
    deep = { 3, 3 },
    mould = function(wide, deep)
      return function(x, y)
        return not (math.abs(y) == deep - 1 and (wide - math.abs(x)) % 2 == 1)
      end
    end,
  },
  niches = {
    wide = { 3, 4 },
    deep = { 2, 3 },
    mould = function(wide, deep)
      return function(x, y)
        return math.abs(y) < deep or (wide - math.abs(x)) % 2 == 1
      end
    end,
  },
}

---@type string[]
shapes.NAMES = {}
for name in pairs(SHAPES) do
  table.insert(shapes.NAMES, name)
end

shapes.DIRECTIONS = { game.square(0, -1), game.square(1, 0), game.square(0, 1), game.square(-1, 0) }

---The squares that can be walked to from one, without a diagonal step.
---@param start Square
---@param is_open fun(square: Square): any
---@return Square[]
function shapes.flood(start, is_open)
  local reached, seen = { start }, { [start] = true }
  for _, square in ipairs(reached) do
    for _, direction in ipairs(shapes.DIRECTIONS) do
      local beside = square + direction
      if not seen[beside] and is_open(beside) then
        seen[beside], reached[#reached + 1] = true, beside
      end
    end
  end
  return reached
end

---A shape of any size that it may have, turned any way.
---@param name string
---@return Square[] squares Each counted from the centre.
---@return Square reach How far they go from it, across and down.
function shapes.draw(name)
  local shape = SHAPES[name]
  local wide = chance.between(shape.wide[1], shape.wide[2])
  local deep = shape.square and wide or chance.between(shape.deep[1], shape.deep[2])
  local mould, turned = shape.mould and shape.mould(wide, deep), chance.percent(40)
  local across, down = chance.one_of({ 1, -1 }), chance.one_of({ 1, -1 })
  local squares = shapes.flood(game.square(0, 0), function(square)
    local x, y = square.x, square.y
    if turned then
      x, y = y, x
    end
    return math.abs(x) <= wide and math.abs(y) <= deep and (not mould or mould(x * across, y * down))
  end)
  return squares, turned and game.square(deep, wide) or game.square(wide, deep)
end

return shapes
