-- Traps on the floor.

local h = require("tests.helpers")

local function pit(t, trap)
  trap.is, trap.id, trap.at, trap.run = "trap", "pit", { 2, 0 }, { { damage = 3 } }
  return h.scene(t, "#C..#", { things = { trap } })
end

test("a trap springs on the hero who treads on it, once", function(t)
  local scene = pit(t, {})
  scene.C:act("move", { 3, 0 })
  scene.C:act("move", { 1, 0 })
  t:equal({ scene.C.hp, scene.pit.state }, { scene.C.max_hp - 3, "sprung" })
end)

test("one that rearms springs every time", function(t)
  local scene = pit(t, { rearms = true })
  scene.C:act("move", { 3, 0 })
  scene.C:act("move", { 1, 0 })
  t:equal(scene.C.hp, scene.C.max_hp - 6)
end)

test("a failed search tells the heroes just what an empty floor does", function(t)
  local function told(scene)
    scene:events()
    scene:dice(1)
    scene.C:act("search")
    return scene:events()
  end
  t:equal(told(pit(t, { find = 15 })), told(h.scene(t, "#C..#")))
end)

test("a found trap can be disarmed, and a slip springs it", function(t)
  for face, state in pairs({ [1] = "sprung", [20] = "disarmed" }) do
    local scene = pit(t, { find = 15, disarm = 15 })
    scene:dice(20, face)
    scene.C:act("search")
    t:equal(scene.pit.state, "found")
    scene.C:act("disarm", scene.pit)
    t:equal(scene.pit.state, state)
  end
end)
