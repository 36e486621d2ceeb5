-- Cover against attacks and Dexterity saves. One with total cover is out of sight, and so cannot be aimed at.

local HALF, THREE_QUARTERS = "half", "three-quarters"
local BONUSES = { [HALF] = 2, [THREE_QUARTERS] = 5 }
local LABELS = { [HALF] = "Half cover", [THREE_QUARTERS] = "Three-quarters cover" }

local GIVES_COVER = { options = { HALF, THREE_QUARTERS }, help = "The cover that it gives to whoever is behind it." }
rules.fields("counters", { gives_cover = GIVES_COVER })
rules.fields("terrain", { gives_cover = GIVES_COVER })

---@param thing Where
---@return Square
local function middle_of(thing)
  if type(thing) ~= "table" then
    return thing --[[@as Square]]
  end
  local half = math.floor((thing.size - 1) / 2)
  return thing.at + game.square(half, half)
end

---The best cover from the furniture and the ground on the line between two.
---@param from Where
---@param target Thing
---@return string?
local function from_obstacles(from, target)
  local start, mark, best = middle_of(from), middle_of(target), nil
  for _, square in ipairs(game.line(start, mark, game.distance(start, mark) - 1)) do
    local cover = game.terrain(square).stats.gives_cover
    for _, counter in ipairs(game.things_at(square, "counter")) do
      cover = cover ~= THREE_QUARTERS and counter.standing and counter.stats.gives_cover or cover
    end
    if cover and best ~= THREE_QUARTERS and game.distance(square, from) > 0 and game.distance(square, target) > 0 then
      best = cover
    end
  end
  return best
end

---@param from Where
---@param target Thing
---@return string?
local function cover_of(from, target)
  local is_removed = not target.at or type(from) == "table" and not from.at
  if is_removed or game.distance(from, target) <= 1 then
    return nil
  end
  return from_obstacles(from, target) or not game.clear_shot(from, target) and HALF or nil
end

rules.on("check", { id = "cover", tag = { "d20", "attack" }, actor = "creature" }, function(check)
  local cover = not check.tags["ignores-cover"] and cover_of(check.actor, check.target)
  if cover then
    check:add(-BONUSES[cover], LABELS[cover])
  end
end)

rules.on("check", { id = "cover-from-a-blast", tag = { "d20", "save", "dex" }, actor = "creature" }, function(save)
  local origin = not save.tags["ignores-cover"] and save.origin
  local cover = origin and cover_of(origin, save.actor)
  if cover then
    save:add(BONUSES[cover], LABELS[cover])
  end
end)
