-- Where the monsters that a counter calls come in, and how they join a fight or start one.

local core = require("core")

local arrivals = {}

---How many squares' walk from the party to look for a way in, nearest first.
local WALKS = { 6, 10, 16 }
---With nowhere to hide, they come in no farther off than this.
local IN_THE_OPEN = 8

---@param square Square
---@return boolean watched
---@return number gap To the nearest hero.
local function survey(square)
  local watched, gap = false, math.huge
  for _, hero in ipairs(game.creatures("heroes")) do
    watched, gap = watched or game.sees(hero, square), math.min(gap, game.distance(hero, square))
  end
  return watched, gap
end

---Free, harmless squares on ground that the party has explored, so that no room is given away and none is cut off.
---@param walk integer
---@return Square[] hidden
---@return Square[] open
local function ground_within(walk)
  local hidden, open, hero = {}, {}, game.creatures("heroes")[1]
  for _, square in ipairs(hero and hero:reach(walk) or {}) do
    if #game.things_at(square, "counter") == 0 and not game.creature_at(square) then
      if (game.terrain(square).stats.hazard or 0) == 0 then
        table.insert(survey(square) and open or hidden, square)
      end
    end
  end
  return hidden, open
end

---@param squares Square[]
---@param cost fun(square: Square): number
local function sort_by(squares, cost)
  local costs = {}
  for index, square in ipairs(squares) do
    -- The fraction settles ties.
    costs[square] = cost(square) + index / (#squares + 1)
  end
  table.sort(squares, function(a, b)
    return costs[a] < costs[b]
  end)
end

---Squares for a group, best first: together and out of sight, or failing that well back. There may be too few.
---@param count integer
---@return Square[]
function arrivals.squares(count)
  local hidden, open = {}, {}
  for _, walk in ipairs(WALKS) do
    if #hidden < count then
      hidden, open = ground_within(walk)
    end
  end
  local function nearness(square)
    return math.abs(IN_THE_OPEN - select(2, survey(square)))
  end
  sort_by(hidden, nearness)
  sort_by(open, nearness)
  local way_in = hidden[1] or open[1]
  local function apart(square)
    return game.distance(way_in, square)
  end
  sort_by(hidden, apart)
  sort_by(open, apart)
  for _, square in ipairs(open) do
    hidden[#hidden + 1] = square
  end
  return hidden
end

---The party hears them coming. If it was exploring, a fight begins and surprise is rolled.
---@param monsters Thing[]
function arrivals.announce(monsters)
  local was_quiet = not core.fighting()
  -- All are awake before the fight starts, so that it starts with the whole group in it.
  for _, monster in ipairs(monsters) do
    monster:set("alert", true)
  end
  if was_quiet then
    game.run({ { fight = {} } })
  end
  for _, monster in ipairs(monsters) do
    monster:reveal()
    monster:set("alert", nil)
  end
  local surprise = was_quiet and game.event("surprise")
  if surprise and surprise:run() then
    core.restart_round(surprise.side)
  end
end

rules.condition("way-in", {
  help = "There is somewhere near the party for another monster to come in.",
  wording = "a monster has somewhere to come in near the party",
  run = function()
    local hidden, open = ground_within(WALKS[1])
    return #hidden + #open > 0
  end,
})

return arrivals
