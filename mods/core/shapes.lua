-- Whom a line, a cone or another shape catches. It is aimed at a thing, and turned to catch as many other foes as it can.

local fallen = require("core.fallen")
local templates = require("core.templates")

local shapes = {}

local FACINGS = { north = { 0, -1 }, east = { 1, 0 }, south = { 0, 1 }, west = { -1, 0 } }

---@alias Shape { form: string, length: integer, width: integer?, foes_only: boolean? }
---@alias Form fun(actor: Thing, target: Thing, shape: Shape, among: Square[]?): Square[][]

---@return boolean
local function is_on_hexes()
  local grid = game.dungeon("grid")
  return grid == "hex-rows" or grid == "hex-columns"
end

---The squares that a thing covers.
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

---The squares of one of the `templates`. Hexes have cones and bursts that are near enough.
---@param actor Thing
---@param aim { x: number, y: number }
---@param shape Shape
---@param among Square[]?
---@return Square[]
local function template(actor, aim, shape, among)
  local form, length = shape.form, shape.length
  if not is_on_hexes() then
    return templates[form](actor, aim, length, among)
  end
  local point = game.square(math.floor(aim.x + 0.5), math.floor(aim.y + 0.5))
  if form == "wedge" or form == "wave" then
    return game.cone(actor, point, length)
  elseif form == "around" then
    local squares = game.burst(actor.at, length)
    table.remove(squares, table.find(squares, actor.at))
    return squares
  end
  return game.burst(point, form == "cube" and math.floor(length / 2) or length)
end

---@type Form
local function laid_on(actor, target, shape, among)
  local ways = {}
  for _, square in ipairs(shape.form == "around" and { actor.at } or shapes.body(target)) do
    ways[#ways + 1] = template(actor, square, shape, among)
  end
  return ways
end

---Straight at the target, and swung to either side until the target is at its edge.
---@type Form
local function swung(actor, target, shape, among)
  local ways, mark = laid_on(actor, target, shape, among), target.at
  local east, south = mark.x - actor.at.x, mark.y - actor.at.y
  for _, swing in ipairs({ -0.45, 0.45 }) do
    ways[#ways + 1] = template(actor, { x = mark.x - swing * south, y = mark.y + swing * east }, shape, among)
  end
  return ways
end

local FORMS = {
  line = lines,
  cone = cones,
  ray = rays,
  burst = bursts,
  wedge = swung,
  wave = swung,
  sphere = laid_on,
  cube = laid_on,
  around = laid_on,
}

---The squares that somebody is on. A large template has hundreds of others, which bots would go through in vain.
---@param target Thing
---@return Square[]
local function occupied(target)
  local squares = shapes.body(target)
  for _, other in ipairs(game.things("creature")) do
    for _, square in ipairs(other ~= target and shapes.body(other) or {}) do
      squares[#squares + 1] = square
    end
  end
  return squares
end

---Adds those who lie in an area and can still be struck.
---@param caught Thing[]
---@param squares Square[]
---@param actor Thing
---@param shape Shape?
local function add_the_fallen(caught, squares, actor, shape)
  for _, other in ipairs(game.creatures(nil, true)) do
    local is_exposed = not other.standing and fallen.is_target(other) and not table.find(caught, other)
    if is_exposed and table.find(squares, other.at) and (not (shape and shape.foes_only) or actor:is_foe(other)) then
      caught[#caught + 1] = other
    end
  end
end

---Everyone that a spell or power would catch, how many more of them are foes than friends, and its squares.
---Nothing if it cannot be turned to catch the target. One that is aimed at its user spares its user.
---@param actor Thing
---@param target Thing
---@param shape Shape?
---@param to_show boolean? All its squares are wanted, even the empty ones.
---@return Thing[]?, integer, Square[]?
function shapes.catch(actor, target, shape, to_show)
  if not shape then
    return { target }, 1
  end
  local best, most, area = nil, 0, nil
  local targets_squares = {}
  for _, square in ipairs(shapes.body(target)) do
    targets_squares[square] = true
  end
  local among = templates[shape.form] and not to_show and occupied(target) or nil
  for _, squares in ipairs(FORMS[shape.form](actor, target, shape, among)) do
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
  if best and area then
    add_the_fallen(best, area, actor, shape)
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
  elseif shape and templates[shape.form] then
    squares = template(actor, point, shape)
  elseif shape then
    squares = (shape.form == "cone" and game.cone or game.line)(actor, point, shape.length)
  end
  for _, square in ipairs(squares) do
    local other = game.creature_at(square)
    if other and not table.find(caught, other) and (not (shape and shape.foes_only) or actor:is_foe(other)) then
      caught[#caught + 1] = other
    end
  end
  add_the_fallen(caught, squares, actor, shape)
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
---@return Phrase?
local function foretell(actor, caught, area, target)
  local keys, names, counts = {}, {}, {}
  if area then
    game.foretell("area", nil, area)
  end
  for _, other in ipairs(caught or {}) do
    if other ~= target and actor:knows(other) then
      local is_friend = other ~= actor and other.side == actor.side and not target
      local key = is_friend and other.name .. "/friend" or other.name
      counts[key] = (counts[key] or 0) + 1
      if counts[key] == 1 then
        table.insert(keys, key)
        table.insert(names, is_friend and game.text("%s (a friend)", other) or other)
      end
    end
  end
  if #names == 0 then
    return nil
  end
  for index, key in ipairs(keys) do
    names[index] = counts[key] > 1 and game.text("%s ×%s", names[index], counts[key]) or names[index]
  end
  return target and game.text("It also catches %s", game.list(names)) or game.text("It catches %s", game.list(names))
end

---The preview of a shape that is aimed at a thing.
---@param actor Thing
---@param target Thing?
---@param shape Shape?
---@return Phrase?
function shapes.bystanders(actor, target, shape)
  if not target then
    return nil
  end
  local caught, _, area = shapes.catch(actor, target, shape, true)
  return foretell(actor, caught, area, target)
end

---The preview of one that is aimed at a square.
---@param actor Thing
---@param point Square
---@param shape Shape?
---@return Phrase?
function shapes.bystanders_at(actor, point, shape)
  return foretell(actor, shapes.catch_at(actor, point, shape))
end

return shapes
