-- The altar's bolt, and the two ways to beat it. The squares in front of it are [5, 3] and [6, 3].

local h = require("tests.helpers")

test("the bolt runs forward or diagonally from either front square, and nowhere else", function(t)
  local scene = h.crypt_awake(t)
  h.place(scene, { cam = { 2, 8 }, regdar = { 9, 8 }, lanin = { 5, 9 }, dothal = { 6, 9 } })
  for _, thing in ipairs({ scene.zombie, scene.skeleton, unpack(game.things("coffin")) }) do
    thing:remove()
  end
  -- A picture of columns 1 to 10 and rows 2 to 7.
  for index, row in ipairs({
    "....##....",
    "....**....",
    "...****...",
    "..******..",
    ".**.**.**.",
    "**..**..**",
  }) do
    for column = 1, 10 do
      local mark, square = row:sub(column, column), { column, index + 1 }
      if mark ~= "#" then
        scene.regdar:put(square)
        t:equal(scene.regdar.at, square)
        t:equal((scene.altar:can("power", scene.regdar, "altar-bolt")), mark == "*", column .. ", " .. index + 1)
      end
    end
  end
end)

---The altar fires down the column in which Cam and Lanin start. Cam has Reflex +5, and Lanin +4.
local function bolt(t, ...)
  local scene = h.crypt_awake(t)
  scene:dice(...)
  scene:choose("power", scene.cam, "altar-bolt")
  return scene
end

test("it deals d4+4 to each hero in the line, or half on Reflex 15", function(t)
  t:equal(h.wounds(bolt(t, 9, 1, 11, 1)), { 5, 2, 0, 0 })
  t:equal(h.wounds(bolt(t, 10, 1, 10, 1)), { 2, 5, 0, 0 })
  h.rolls_die(t, 4, function(face)
    bolt(t, 1, face)
  end)
end)

test("it passes the zombie by, and there is one each turn", function(t)
  local scene = bolt(t, 20, 1, 20, 1)
  t:equal({ scene.zombie.at.x, scene.zombie.hp }, { scene.cam.at.x, 16 })
  t:ok(game.current() ~= scene.altar or not scene.altar:can("power", scene.regdar, "altar-bolt"))
  h.wait_for(scene, scene.cam)
  h.wait_for(scene, scene.altar)
  t:ok(scene.altar:can("power", scene.regdar, "altar-bolt"))
end)

test("the demon fires on its first turn, and neither moves nor strikes", function(t)
  local scene = h.place(h.crypt_awake(t), { regdar = { 4, 2 } })
  h.refused(t, scene.altar, "attack", scene.regdar)
  h.refused(t, scene.altar, "move", { 6, 1 })
  scene:dice(1, 1, 1, 1)
  scene:bot()
  t:equal(h.wounds(scene), { 5, 5, 0, 0 })
end)

test("it has Armor Class 13, and falls to 32 damage", function(t)
  local scene = h.place(h.crypt_awake(t), { regdar = { 6, 3 } })
  t:equal(h.wound(scene, scene.regdar, "attack", scene.altar, 9), 0)
  for _, face in ipairs({ 8, 8, 6, 1 }) do
    h.wound(scene, scene.regdar, "attack", scene.altar, 10, face)
  end
  t:equal(scene.altar.hp, 32 - 31)
  h.wound(scene, scene.regdar, "attack", scene.altar, 10, 1)
  t:equal(scene.altar.standing, false)
end)

test("Disable Device 20 takes the gem; a 19 costs nothing, and may be tried again", function(t)
  local scene = h.place(h.crypt_awake(t), { cam = { 5, 3 } })
  t:equal(h.wound(scene, scene.cam, "disarm", scene.altar, 15), 0)
  t:equal(h.wounds(scene), { 0, 0, 0, 0 })
  t:equal(h.wound(scene, scene.cam, "disarm", scene.altar, 16), 32)
end)

test("only Cam can try for the gem, and only from beside it", function(t)
  local scene = h.place(h.crypt_awake(t), { regdar = { 5, 3 }, cam = { 6, 4 } })
  h.refused(t, scene.regdar, "disarm", scene.altar)
  h.refused(t, scene.cam, "disarm", scene.altar)
end)

test("the party moves on once the altar and its servants are beaten", function(t)
  local scene = h.crypt_awake(t)
  h.wait_for(scene, scene.cam)
  for _, id in ipairs({ "altar", "zombie", "skeleton" }) do
    h.refused(t, scene.cam, "leave")
    scene[id]:set_hp(0)
  end
  scene.cam:act("leave")
  t:equal(game.outcome(), "victory")
end)
