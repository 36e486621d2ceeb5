-- What an archer can do after a shot.

local h = require("tests.helpers")

---The archer's turn, just after it has shot and missed.
local function after_a_shot(t)
  local scene = h.scene(t, "#R..A.......#")
  h.wait_for(scene, scene.A)
  scene:dice(1)
  scene:choose("shoot", scene.R)
  return scene
end

test("an empty crossbow cannot shoot", function(t)
  local scene = after_a_shot(t)
  h.next_turn(scene)
  t:fails(function()
    scene:choose("shoot", scene.R)
  end, "Reload first")
end)

test("reload and attack, with no move", function(t)
  local scene = after_a_shot(t)
  h.next_turn(scene)
  scene:choose("reload")
  scene:dice(14, 3) -- 14 + 3 meets AC 17
  scene:choose("shoot", scene.R)
  t:equal(scene.R.hp, 12 - 3)
  t:equal((scene.A:can("move", { 5, 0 })), false)
end)

test("move and reload, with no attack until the next turn", function(t)
  local scene = after_a_shot(t)
  h.next_turn(scene)
  scene:choose("move", { 10, 0 })
  scene:choose("reload")
  t:equal((scene.A:can("shoot", scene.R)), false)
  h.next_turn(scene)
  t:ok(scene.A:can("shoot", scene.R))
end)

test("two moves leave no time to reload", function(t)
  local scene = after_a_shot(t)
  h.next_turn(scene)
  scene:choose("move", { 11, 0 })
  t:equal((scene.A:can("reload")), false)
end)

test("reloading waits for the turn after the shot", function(t)
  t:equal((after_a_shot(t).A:can("reload")), false)
end)

test("the archer's bot reloads and shoots again", function(t)
  local scene = after_a_shot(t)
  h.next_turn(scene)
  scene:dice(14, 3)
  scene:bot()
  scene:bot()
  t:equal(scene.R.hp, 12 - 3)
end)

test("Cam's bow needs no reloading", function(t)
  local scene = h.scene(t, "#C..O#")
  scene:dice(1)
  scene:choose("shoot", scene.O)
  h.next_turn(scene)
  t:ok(scene.C:can("shoot", scene.O))
end)
