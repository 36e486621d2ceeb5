-- Special attacks, and whom their shapes catch. In the maps `Y` is a hero who is caught, and `N` one who is not.

local h = require("tests.helpers")

local BREATH, BOLT, SCREAM = "basic-game:lightning-breath", "basic-game:altar-bolt", "basic-game:sonic-scream"

---A scene in which the goblin `P` has one power.
local function wielding(t, power, map, facing)
  local sturdy = { is = "basic-game:regdar", hp = 40 }
  local user = { is = "basic-game:goblin-warrior", powers = { power }, facing = facing }
  return h.scene(t, map, { cast = { P = user, Y = sturdy, N = sturdy } })
end

local function catches_as_drawn(t, scene)
  for _, hero in ipairs(game.things("hero")) do
    t:equal(hero.hp < hero.max_hp, hero.id:sub(1, 1) == "Y", hero.id)
  end
  return scene
end

local function used(t, power, map, facing)
  local scene = wielding(t, power, map, facing)
  scene.P:act("power", scene.Y, power)
  return catches_as_drawn(t, scene)
end

test("with no shape it strikes one foe in sight", function(t)
  local scene = used(t, SCREAM, "#PN.YN#N#")
  h.refused(t, scene.P, "power", scene.N3, SCREAM)
end)

test("it cannot be aimed at a friend", function(t)
  local scene = wielding(t, SCREAM, "#YPG#")
  h.refused(t, scene.P, "power", scene.G, SCREAM)
end)

test("a line runs on past its target to a wall, through friends too", function(t)
  local scene = used(t, BREATH, "NP.Y.OY#N\n...N.....")
  t:ok(scene.O.hp < 12)
end)

test("a ray with `foes_only` passes friends by", function(t)
  t:equal(used(t, BOLT, "#NPOY.Y#", "east").O.hp, 12)
end)

test("a ray runs along a forward diagonal from the square in front", function(t)
  local map = [[
    .NP..
    .....
    .N.Y.
    ....Y
  ]]
  used(t, BOLT, map, "south")
end)

test("a ray cannot be aimed behind or beside its user", function(t)
  local scene = wielding(t, BOLT, "Y.P.N\n..N..", "west")
  t:ok(scene.P:can("power", scene.Y, BOLT, true))
  h.refused(t, scene.P, "power", scene.N, BOLT)
  h.refused(t, scene.P, "power", scene.N2, BOLT)
end)

test("a shape turns to catch as many other foes as it can", function(t)
  used(t, BOLT, "..P..\n..Y..\n.N.Y.\n....Y", "south")
  used(t, BOLT, "..P..\n..Y..\n.Y.N.\nY....", "south")
end)

test("a cone keeps to its length and width", function(t)
  local spell = "basic-game:burning-hands"
  local cast =
    { P = { is = "basic-game:goblin-warrior", spells = { spell } }, Y = "basic-game:regdar", N = "basic-game:regdar" }
  local scene = h.scene(t, "..P..\n..Y..\nNYYYN\nNYYYN\n..N..", { cast = cast })
  scene.P:act("cast", scene.Y, spell)
  catches_as_drawn(t, scene)
end)

test("a large creature's cone is the same in every direction", function(t)
  local spell, sturdy = "basic-game:burning-hands", { is = "basic-game:regdar", hp = 40 }
  local cast = { P = { is = "basic-game:goblin-warrior", size = 2, spells = { spell } }, Y = sturdy, N = sturdy }
  for _, map in ipairs({ "P.YYYN\n......", "NYYYP.\n......", "P.\n..\nY.\nY.\nY.\nN.", "N.\nY.\nY.\nY.\nP.\n.." }) do
    local scene = h.scene(t, map, { cast = cast })
    scene.P:act("cast", scene.Y2, spell)
    catches_as_drawn(t, scene)
  end
end)

test("`uses` run out, and come back when the fight is over", function(t)
  local hiccup = "dungeon-squad:fiery-hiccup"
  local cast = { P = "dungeon-squad:young-dragon", Y = { is = "dungeon-squad:bruna", hp = 99 } }
  local scene = t:scene({ map = "P.Y\n...", cast = cast, requires = { "dungeon-squad" } })
  scene.P:act("power", scene.Y, hiccup)
  scene.P:act("power", scene.Y, hiccup)
  h.refused(t, scene.P, "power", scene.Y, hiccup)
  h.run(scene.P, { { side = "neutral" }, { side = "monsters" } })
  t:ok(scene.P:can("power", scene.Y, hiccup, true))
end)

test("`uses` that are `per` dungeon outlast the fight", function(t)
  local scene = used(t, BREATH, "#P.Y#")
  h.run(scene.P, { { side = "neutral" }, { side = "monsters" } })
  h.refused(t, scene.P, "power", scene.Y, BREATH)
end)

test("a power with no `uses` never runs out, and is the turn's main action", function(t)
  local scene = wielding(t, SCREAM, "#PY#")
  scene:end_turn()
  scene:choose("power", scene.Y, SCREAM)
  t:equal({ (scene.P:can("attack", scene.Y)), (scene.P:can("power", scene.Y, SCREAM, true)) }, { false, true })
end)
