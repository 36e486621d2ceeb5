-- Whom a line, a cone, a ray or a burst catches. It is aimed at a thing, and turned to catch as many other foes as it can.

local shapes = {}

local FACINGS = { north = { 0, -1 }, east = { 1, 0 }, south = { 0, 1 }, west = { -1, 0 } }

---@alias Shape { form: "line"|"cone"|"ray"|"burst", length: integer, width: integer?, foes_only: boolean? }
---@alias Form fun(actor: Thing, target: Thing, shape: Shape): Square[][]

---@return boolean
local function is_on_hexes()
  local grid = game.dungeon("grid")
  return grid == "hex-rows" or grid == "hex-columns"
end

---@param thing Thing
---@return Square[]
function shapes.body(thing)
  local squares = {}
  for y = 0, thing.size - 1 do
    for x = 0, thing.size - 1 do
      squares[#squares + 1] = thing.at + game.square(x, y)
    end
  end
  return squares
end

---@type Form
local function lines(actor, target, shape)
  local ways = {}
  for _, from in ipairs(shapes.body(actor)) do
    for _, mark in ipairs(shapes.body(target)) do
      ways[#ways + 1] = game.line(from, mark, shape.length)
    end
  end
  return ways
end

---A thing's squares that are foremost when it faces some way: one side of it, or one corner.
---@param thing Thing
---@param way integer[]
---@return Square[]
local function front(thing, way)
  local squares = {}
  for _, own in ipairs(shapes.body(thing)) do
    local is_at_the_side = way[1] == 0 or game.distance(own + game.square(way[1], 0), thing) > 0
    local is_at_the_end = way[2] == 0 or game.distance(own + game.square(0, way[2]), thing) > 0
    if is_at_the_side and is_at_the_end then
      squares[#squares + 1] = own
    end
  end
  return squares
end

---@type Form
local function cones(actor, _, shape)
  local ways = {}
  if is_on_hexes() then
    for index, beside in ipairs(game.neighbours(actor)) do
      ways[index] = game.cone(actor, beside, shape.length)
    end
    return ways
  end
  for _, way in ipairs({ { 0, -1 }, { 1, 0 }, { 0, 1 }, { -1, 0 }, { 1, -1 }, { 1, 1 }, { -1, 1 }, { -1, -1 } }) do
    for _, from in ipairs(front(actor, way)) do
      local squares = {}
      for _, square in ipairs(game.cone(from, from + game.square(way[1], way[2]), shape.length)) do
        local aside = math.abs((square.x - from.x) * way[2] - (square.y - from.y) * way[1])
        if not shape.width or 2 * aside < shape.width then
          squares[#squares + 1] = square
        end
      end
      ways[#ways + 1] = squares
    end
  end
  return ways
end

---From each square in front of the actor: straight on, and along both forward diagonals.
---@type Form
local function rays(actor, _, shape)
  assert(not is_on_hexes(), "hexes have no shape `ray` yet; use a `line`")
  local ways, facing = {}, FACINGS[actor.stats.facing or "south"]
  local ahead, aside = game.square(facing[1], facing[2]), game.square(facing[2], facing[1])
  for _, own in ipairs(shapes.body(actor)) do
    local from = own + ahead
    for _, way in ipairs(game.distance(from, actor) > 0 and { ahead, ahead + aside, ahead - aside } or {}) do
      ways[#ways + 1] = { from, table.unpack(game.line(from, from + way, shape.length - 1)) }
    end
  end
  return ways
end

---@type Form
local function bursts(_, target, shape)
  local ways = {}
  for _, centre in ipairs(shapes.body(target)) do
    ways[#ways + 1] = game.burst(centre, shape.length)
  end
  return ways
end

local FORMS = { line = lines, cone = cones, ray = rays, burst = bursts }

---Everyone that a spell or power would catch, how many more of them are foes than friends, and its squares.
---Nothing if it cannot be turned to catch the target. One that is aimed at its user spares its user.
---@param actor Thing
---@param target Thing
---@param shape Shape?
---@return Thing[]?, integer, Square[]?
function shapes.catch(actor, target, shape)
  if not shape then
    return { target }, 1
  end
  local best, most, area = nil, 0, nil
  local targets_squares = {}
  for _, square in ipairs(shapes.body(target)) do
    targets_squares[square] = true
  end
  for _, squares in ipairs(FORMS[shape.form](actor, target, shape)) do
    local caught, gain = {}, 0
    for _, square in ipairs(squares) do
      local other = targets_squares[square] and target or game.creature_at(square)
      local is_foe = other == target or other and actor:is_foe(other)
      if other and other ~= actor and not table.find(caught, other) and (is_foe or not shape.foes_only) then
        caught[#caught + 1] = other
        if actor:knows(other) then
          gain = gain + (is_foe and 1 or -1)
        end
      end
    end
    if (target == actor or table.find(caught, target)) and (not best or gain > most) then
      best, most, area = caught, gain, squares
    end
  end
  return best, most, area
end

---Everyone in a shape that is aimed at a square, and its squares. With no shape it is that square alone.
---@param actor Thing
---@param point Square
---@param shape Shape?
---@return Thing[], Square[]
function shapes.catch_at(actor, point, shape)
  local caught, squares = {}, { point }
  if shape and shape.form == "burst" then
    squares = game.burst(point, shape.length)
  elseif shape then
    squares = (shape.form == "cone" and game.cone or game.line)(actor, point, shape.length)
  end
  for _, square in ipairs(squares) do
    local other = game.creature_at(square)
    if other and not table.find(caught, other) and (not (shape and shape.foes_only) or actor:is_foe(other)) then
      caught[#caught + 1] = other
    end
  end
  return caught, squares
end

---The squares that a cloud would fill in so many steps, going round corners but through no wall or shut door.
---@param from Square
---@param steps integer
---@return Square[]
function shapes.spread(from, steps)
  local squares, steps_to = { from }, { [from] = 0 }
  for _, square in ipairs(squares) do
    for _, beside in ipairs(steps_to[square] < steps and game.burst(square, 1) or {}) do
      if not steps_to[beside] then
        steps_to[beside] = steps_to[square] + 1
        table.insert(squares, beside)
      end
    end
  end
  return squares
end

---For a preview: shows a template, and gives a warning that names those it would catch, but for its target.
---@param actor Thing
---@param caught Thing[]?
---@param area Square[]?
---@param target Thing?
---@return string?
local function foretell(actor, caught, area, target)
  local names = {}
  if area then
    game.foretell("area", nil, area)
  end
  for _, other in ipairs(caught or {}) do
    if other ~= target and actor:knows(other) then
      names[#names + 1] = other.name
    end
  end
  return #names > 0 and (target and "It also catches " or "It catches ") .. table.concat(names, ", ") or nil
end

---The preview of a shape that is aimed at a thing.
---@param actor Thing
---@param target Thing?
---@param shape Shape?
---@return string?
function shapes.bystanders(actor, target, shape)
  if not target then
    return nil
  end
  local caught, _, area = shapes.catch(actor, target, shape)
  return foretell(actor, caught, area, target)
end

---The preview of one that is aimed at a square.
---@param actor Thing
---@param point Square
---@param shape Shape?
---@return string?
function shapes.bystanders_at(actor, point, shape)
  return foretell(actor, shapes.catch_at(actor, point, shape))
end

return shapes
