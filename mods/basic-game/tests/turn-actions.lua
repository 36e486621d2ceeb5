-- What fits in one turn. Regdar and Dothal have a speed of 4.

local h = require("tests.helpers")

test("move and attack, and then no more", function(t)
  local scene = h.scene(t, "#R....O#")
  scene:choose("move", { 5, 0 })
  scene:dice(10, 1)
  scene:choose("attack", scene.O)
  t:equal(scene.O.hp, 12 - 3)
  t:equal((scene.R:can("move", { 4, 0 })), false)
end)

test("attack and move", function(t)
  local scene = h.scene(t, "#OR.....#")
  scene:dice(1)
  scene:choose("attack", scene.O)
  t:equal((scene.R:can("move", { 7, 0 })), false)
  scene:choose("move", { 6, 0 })
  t:equal(scene.R.at, { 6, 0 })
end)

test("move twice, and no farther", function(t)
  local scene = h.scene(t, "#R.........#")
  t:equal((scene.R:can("move", { 10, 0 })), false)
  scene:choose("move", { 9, 0 })
  t:equal(scene.R.at, { 9, 0 })
end)

test("a fifth square is a second move, which leaves no attack", function(t)
  local scene = h.scene(t, "#R.....O#")
  scene:choose("move", { 6, 0 })
  t:equal((scene.R:can("attack", scene.O)), false)
end)

test("never two attacks", function(t)
  local scene = h.scene(t, "#RO#")
  scene:dice(1)
  scene:choose("attack", scene.O)
  t:equal((scene.R:can("attack", scene.O)), false)
  h.next_turn(scene)
  t:ok(scene.R:can("attack", scene.O))
end)

test("a move cannot be split around an attack", function(t)
  local scene = h.scene(t, "#R.O#")
  scene:choose("move", { 2, 0 })
  scene:dice(1)
  scene:choose("attack", scene.O)
  t:equal((scene.R:can("move", { 1, 0 })), false)
end)

test("opening a door ends a move, and leaves the other half of the turn", function(t)
  local scene = h.scene(t, "#R..H.....#")
  scene:choose("move", { 3, 0 })
  scene:choose("open", scene.H)
  t:ok(scene.R:can("move", { 7, 0 }))
  t:equal((scene.R:can("move", { 8, 0 })), false)
end)

test("a door can be opened at the end of a second move", function(t)
  local scene = h.scene(t, "#R........H.#")
  scene:choose("move", { 9, 0 })
  scene:choose("open", scene.H)
  t:equal(scene.H.stats.open, true)
end)

test("a monster's turn has the same room", function(t)
  local scene = h.scene(t, "#R......G.............#")
  h.wait_for(scene, scene.G)
  t:ok(scene.G:can("move", { 20, 0 }))
  t:equal((scene.G:can("move", { 21, 0 })), false)
  scene:choose("move", { 2, 0 })
  t:ok(scene.G:can("attack", scene.R))
end)

local INSTEAD = {
  {
    "casting",
    function(scene)
      scene:choose("cast", nil, "bless")
    end,
  },
  {
    "searching",
    function(scene)
      scene:choose("search", scene.X)
    end,
  },
  {
    "drinking",
    function(scene)
      scene:choose("use", nil, h.item(scene.D, "healing-potion"))
    end,
  },
  {
    "giving",
    function(scene)
      scene:choose("give", scene.R, h.item(scene.D, "healing-potion"))
    end,
  },
}

for _, deed in ipairs(INSTEAD) do
  test(deed[1] .. " takes the place of the attack, and leaves the move", function(t)
    local map = [[
      #XRO...#
      #.D....#
    ]]
    local scene = h.scene(t, map)
    scene.D:set_hp(5)
    h.wait_for(scene, scene.D)
    t:ok(scene.D:can("attack", scene.O))
    deed[2](scene)
    t:equal((scene.D:can("attack", scene.O)), false)
    t:ok(scene.D:can("move", { 6, 1 }))
  end)
end

test("disarming takes the place of the attack, and leaves the move", function(t)
  local scene = h.scene(t, "#.CM.#\n#....#", { M = "altar-demon" })
  t:ok(scene.C:can("attack", scene.M))
  scene:dice(1)
  scene:choose("disarm", scene.M)
  t:equal({ (scene.C:can("attack", scene.M)), (scene.C:can("move", { 1, 0 })) }, { false, true })
end)
