-- What every generated dungeon has, over many seeds.

local SEEDS = 12

local function generate(t, seed, options, draft)
  local scene = t:scene({ map = ".", seed = seed, requires = { "basic-game" } })
  local wishes = { size = "medium", difficulty = "normal" }
  for key, value in pairs(options or {}) do
    wishes[key] = (key == "theme" or key == "faction") and scene.game.def(value) or value
  end
  return (scene:require("core").generate(wishes, draft or 1))
end

local function things(file, wanted)
  local found = {}
  for _, thing in ipairs(file.things) do
    if wanted(thing) then
      found[#found + 1] = thing
    end
  end
  return found
end

local function named(file, id)
  return things(file, function(thing)
    return thing.id == id
  end)[1]
end

local function of_sort(file, pattern)
  return things(file, function(thing)
    return thing.is:find(pattern)
  end)
end

local function monsters(file)
  return things(file, function(thing)
    return game.def(thing.is).tags.monster
  end)
end

---The squares that the party can walk to, with these things shut for good.
local function reachable(file, shut)
  local rows, start = file.map:split("\n"), file.party[1]
  local queue, seen = { start }, { [start] = true }
  local walls = {}
  for _, thing in ipairs(shut) do
    walls[thing.at] = true
  end
  for _, square in ipairs(queue) do
    for _, step in ipairs({ { 1, 0 }, { -1, 0 }, { 0, 1 }, { 0, -1 } }) do
      local beside = square + game.square(step[1], step[2])
      if rows[beside.y + 1]:sub(beside.x + 1, beside.x + 1) ~= "#" and not seen[beside] and not walls[beside] then
        seen[beside], queue[#queue + 1] = true, beside
      end
    end
  end
  return seen
end

local function room_of(file, thing)
  for name, box in pairs(file.regions) do
    local at = thing.at
    if at.x >= box.from.x and at.x <= box.to.x and at.y >= box.from.y and at.y <= box.to.y then
      return name
    end
  end
end

local function count(map)
  local number = 0
  for _ in pairs(map) do
    number = number + 1
  end
  return number
end

local function every_seed(name, check)
  test(name, function(t)
    for seed = 1, SEEDS do
      check(t, generate(t, seed), "seed " .. seed)
    end
  end)
end

every_seed("the key lies before the gate, and the leader behind it", function(t, file, seed)
  local secret = of_sort(file, "secret%-door")
  local keeper = things(file, function(thing)
    return thing.inventory and thing.inventory[1].is == named(file, "gate").lock.key
  end)[1]
  t:ok(#secret > 0, seed)
  t:ok(reachable(file, secret)[named(file, "leader").at], seed)
  table.insert(secret, named(file, "gate"))
  t:ok(reachable(file, secret)[keeper.at], seed)
  t:equal(reachable(file, secret)[named(file, "leader").at], nil, seed)
end)

every_seed("some open way has another way round", function(t, file, seed)
  local shut, looped = of_sort(file, "secret%-door"), false
  table.insert(shut, named(file, "gate"))
  local whole = count(reachable(file, shut))
  local rows = file.map:split("\n")
  for square in pairs(reachable(file, shut)) do
    if not looped and not room_of(file, { at = square }) and rows[square.y + 1] then
      looped = count(reachable(file, { { at = square }, table.unpack(shut) })) == whole - 1
    end
  end
  t:ok(looped, seed)
end)

every_seed("every room is described, nobody waits at the entrance, and there is a trap", function(t, file, seed)
  local told = {}
  for _, trigger in ipairs(file.triggers) do
    told[trigger.id] = trigger.run[1].say
  end
  for name in pairs(file.regions) do
    t:ok(told[name], seed)
  end
  for _, monster in ipairs(monsters(file)) do
    t:ok(room_of(file, monster) ~= room_of(file, named(file, "way-out")), seed)
  end
  t:ok(#of_sort(file, "%-trap$") > 0, seed)
end)

test("a summoning puzzle comes sometimes, and not always", function(t)
  local puzzles = 0
  for seed = 1, SEEDS do
    puzzles = puzzles + (generate(t, seed).puzzles and 1 or 0)
  end
  t:ok(puzzles > 0 and puzzles < SEEDS)
end)

test("size adds rooms", function(t)
  local function rooms(size)
    return count(generate(t, 1, { size = size }).regions)
  end
  t:ok(rooms("small") < rooms("medium") and rooms("medium") < rooms("large"))
end)

test("difficulty adds monsters, a later draft takes some away, and neither changes the map", function(t)
  local function made(difficulty, draft)
    return generate(t, 1, { difficulty = difficulty, faction = "basic-game:raiders" }, draft)
  end
  local easy, hard, eased = made("easy"), made("hard"), made("hard", 3)
  t:ok(#monsters(easy) < #monsters(hard))
  t:ok(#monsters(eased) < #monsters(hard))
  t:equal({ easy.map, eased.map }, { hard.map, hard.map })
end)

test("the theme gives the rooms, and the faction the monsters", function(t)
  local file = generate(t, 1, { theme = "core:mine", faction = "basic-game:restless-dead" })
  t:equal(room_of(file, named(file, "leader")), "the-mother-lode")
  for _, monster in ipairs(monsters(file)) do
    t:ok(game.def(monster.is).tags.undead, monster.is)
  end
end)

test("with no faction it says so", function(t)
  local core = t:scene({ map = "." }):require("core")
  t:fails(function()
    core.generate({ size = "small", difficulty = "easy" }, 1)
  end, "no active pack has `factions`")
end)

test("the goal names the leader, whom the opening has named already", function(t)
  local file = generate(t, 1)
  local leader = file.goal:match("^Find and defeat (.+)%.$")
  t:ok(file.triggers[1].run[1].say:find(leader, 1, true))
end)
