-- The named tactics. `M` is a monster with speed 6 that has them.

local h = require("tests.helpers")

local BREATH = "basic-game:lightning-breath"

local function led_by(t, map, tactics, fields)
  local monster = table.clone(fields or {})
  monster.is, monster.tactics = monster.is or "basic-game:goblin-warrior", tactics
  return h.scene(t, map, { cast = { M = monster } })
end

---Lets the bot play a creature's next turn, while the others stand idle.
local function play_turn(scene, creature)
  while game.current() ~= creature do
    scene:end_turn()
  end
  local round = game.round()
  h.play(scene, function()
    return game.current() ~= creature or game.round() > round
  end)
end

---Plays the monster's next turn, in which it hits for 1 if it strikes at all. Gives the ids of the hurt heroes.
local function victims(scene)
  scene:dice(20, 1)
  play_turn(scene, scene.M)
  local ids = {}
  for _, hero in ipairs(game.things("hero")) do
    if hero.hp < hero.max_hp then
      ids[#ids + 1] = hero.id
    end
  end
  return table.concat(ids, " ")
end

test("strike: hits a foe in reach, and goes after none", function(t)
  t:equal(victims(led_by(t, "#RM#", { "strike" })), "R")
  local scene = led_by(t, "#R.M#", { "strike" })
  t:equal({ victims(scene), scene.M.at }, { "", { 3, 0 } })
end)

test("challenge: goes for the foe with most hit points, if one move gets it there", function(t)
  t:equal(victims(led_by(t, "#LM......R#", { "challenge", "close-in" })), "R")
  t:equal(victims(led_by(t, "#LM.......R#", { "challenge", "close-in" })), "L")
end)

test("hunt-casters: shoots a caster before a nearer foe", function(t)
  local archer = { is = "basic-game:goblin-archer" }
  t:equal(victims(led_by(t, "#C.M....D#", { "hunt-casters" }, archer)), "D")
  t:equal(victims(led_by(t, "#D....M.C#", { "hunt-casters" }, archer)), "D")
end)

test("a creature with an empty list of tactics does nothing, and one with `fight` goes for its foes", function(t)
  t:equal(victims(led_by(t, "#RM#", {})), "")
  t:equal(victims(led_by(t, "#R..M#", { "fight" })), "R")
end)

local POST = { ground = { from = { 5, 0 }, to = { 7, 0 } } }

local function at_its_post(monster)
  return game.within(monster.stats.ground, monster)
end

test("hold-ground: crosses its ground to strike, and never steps off it", function(t)
  local scene = led_by(t, "#...R..M#", { "hold-ground", "close-in" }, POST)
  t:equal({ victims(scene), scene.M.at }, { "R", { 5, 0 } })
  scene = led_by(t, "#..R...M#", { "hold-ground", "close-in" }, POST)
  t:equal({ victims(scene), at_its_post(scene.M) }, { "", true })
end)

test("hold-ground: goes back when it is off it", function(t)
  local scene = led_by(t, "#R.M....#", { "hold-ground" }, POST)
  t:equal({ victims(scene), at_its_post(scene.M) }, { "", true })
end)

test("retaliate: charges on its first turn, and afterwards only when hurt", function(t)
  local scene = led_by(t, "#R.....M#", { "retaliate", "hold-ground" }, POST)
  for _, turn in ipairs({ { 8, true }, { 8, false }, { 7, true }, { 7, false } }) do
    scene.R:set_hp(12)
    scene.M:put({ 7, 0 })
    scene.M:set_hp(turn[1])
    play_turn(scene, scene.M)
    t:equal(scene.M:touches(scene.R), turn[2], "round " .. game.round())
  end
end)

test("retaliate: stays on its ground for a foe that it can reach from there", function(t)
  local scene = led_by(t, "#...R..M.L#", { "retaliate", "hold-ground" }, POST)
  t:equal({ victims(scene), at_its_post(scene.M) }, { "R", true })
end)

test("patrol: walks its route corner by corner, and round again", function(t)
  local map = [[
    M......#R
    .#####.##
    .......##
  ]]
  local route = { { 6, 0 }, { 6, 2 }, { 0, 2 }, { 0, 0 } }
  local scene = led_by(t, map, { "patrol" }, { route = route })
  for _, square in ipairs({ { 6, 0 }, { 2, 2 }, { 2, 0 } }) do
    play_turn(scene, scene.M)
    t:equal(scene.M.at, square)
  end
end)

test("patrol: strikes whoever it passes, and with `mobile` walks on", function(t)
  for mobile, column in pairs({ [true] = 6, [false] = 2 }) do
    local scene = led_by(t, "M.........\n###R######", { "patrol" }, { route = { { 9, 0 }, { 0, 0 } }, mobile = mobile })
    t:equal({ victims(scene), scene.M.at }, { "R", { column, 0 } })
  end
end)

local function breathed(t, map)
  local scene = led_by(t, map, { "use-powers" }, { powers = { BREATH } })
  play_turn(scene, scene.M)
  return { scene.R.hp < 12, scene.D.hp < 11 }
end

test("use-powers: moves to catch two foes in one line", function(t)
  t:equal(breathed(t, "R.D....\n.......\n....M.."), { true, true })
end)

test("use-powers: saves a shaped power with `uses` while it could catch only one of two", function(t)
  local scene = led_by(t, "#R.M.D#", { "use-powers", "close-in" }, { powers = { BREATH } })
  t:equal({ victims(scene), scene.R.hp }, { "R", 12 - 1 })
end)

test("use-powers: spends one without `uses` on a single foe", function(t)
  local scene = led_by(t, "#R.M.D#", { "use-powers" }, { powers = { "basic-game:altar-bolt" }, facing = "west" })
  t:equal(victims(scene), "R")
end)

test("sabotage: a hero who can disarms a foe, and one who cannot fights it", function(t)
  for hero, hp in pairs({ C = 0, R = 12 - (1 + 2) }) do
    local scene = led_by(t, "#" .. hero .. "..M#", {}, { is = "basic-game:orc-mauler", disarm = 20 })
    scene:dice(16, 1)
    play_turn(scene, scene[hero])
    t:equal(scene.M.hp, hp, hero)
  end
end)

test("against a resistant foe a hero picks the weapon that gets through", function(t)
  for _, foe in ipairs({ "basic-game:skeleton", "basic-game:orc-zombie" }) do
    local weapons = { "basic-game:longsword", "basic-game:warhammer" }
    local cast = { R = { is = "basic-game:regdar", weapons = weapons }, M = { is = foe, hp = 20 } }
    local scene = h.scene(t, "#RM#", { cast = cast })
    scene:dice(20, 4)
    scene:bot()
    t:equal(scene.M.hp, 20 - (4 + 2), foe)
  end
end)

test("with only the wrong weapon, it turns to a foe that it can hurt", function(t)
  local scene = led_by(t, "#MRO#", {}, { is = "basic-game:skeleton" })
  scene:dice(20, 4)
  scene:bot()
  t:equal({ scene.M.hp, scene.O.hp }, { 6, 12 - (4 + 2) })
end)

test("explore: the others wait for the scout to search, so a chest's trap is disarmed", function(t)
  for scout, state in pairs({ [true] = "disarmed", [false] = "sprung" }) do
    local trap = { is = "trap", id = "needle", at = { 1, 0 }, disarm = 1, run = { { damage = 1 } } }
    local scene = h.scene(t, "#XR..............C#", { cast = { X = { is = "chest", search = 1 } }, things = { trap } })
    if not scout then
      scene.C:untag("scout")
    end
    t:ok(h.play(scene, function()
      return scene.X.stats.open
    end))
    t:equal(scene.needle.state, state)
  end
end)

test("explore: a hero has a word with a stranger", function(t)
  local scene = led_by(t, "#R..M#", {}, { side = "neutral", talk = { { say = "Hello." } } })
  play_turn(scene, scene.R)
  t:equal(h.said(scene), "Hello.")
end)
