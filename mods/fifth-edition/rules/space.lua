-- Feet and squares, and the sizes of creatures.

local space = {}

local FEET_IN_A_SQUARE = 5

space.SIZES = { "tiny", "small", "medium", "large", "huge", "gargantuan" }

---@param feet integer
---@return integer
function space.squares(feet)
  return math.floor(feet / FEET_IN_A_SQUARE)
end

---@param squares integer
---@return integer
function space.in_feet(squares)
  return squares * FEET_IN_A_SQUARE
end

---@param squares integer
---@return Phrase
function space.feet(squares)
  return game.text("%s ft.", space.in_feet(squares))
end

---A creature's place in `SIZES`. Above Medium it goes by the squares that the creature covers where it has room.
---@param creature Thing
---@return integer
function space.size(creature)
  local tags = creature.tags
  local across = creature.size + (tags.squeezed and 1 or 0)
  if across > 1 then
    return math.min(across + 2, #space.SIZES)
  end
  return tags.tiny and 1 or tags.small and 2 or 3
end

---How many squares would part a creature from another, were it on this square.
---@param mover Thing
---@param square Square
---@param other Thing
---@return integer
function space.gap(mover, square, other)
  if mover.size == 1 then
    return game.distance(square, other)
  end
  local at, own, theirs = other.at, mover.size - 1, other.size - 1
  return math.max(at.x - square.x - own, square.x - at.x - theirs, at.y - square.y - own, square.y - at.y - theirs, 0)
end

---Whether that gap is plainly more than some distance. It asks the engine nothing, and so is quick.
---@param mover Thing
---@param square Square
---@param other Thing
---@param distance integer
---@return boolean
function space.is_well_clear(mover, square, other, distance)
  local at, before, after = other.at, distance + other.size - 1, distance + mover.size - 1
  local east, south = at.x - square.x, at.y - square.y
  return east > after or south > after or east < -before or south < -before
end

return space
