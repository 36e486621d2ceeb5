-- What the crypt holds, and what it is worth.

local h = require("tests.helpers")

local ON_THE_ORC = { "dragons-letter", "magic-ring" }

local function crypt(t, squares)
  return h.place(t:scene({ dungeon = "encounter-3" }), squares)
end

---Checks that Cam's Search of 14 finds nothing, and that Lanin's 15 finds these. Both must be beside the thing.
local function holds(t, scene, thing, items, ...)
  t:equal(h.haul(scene, scene.cam, "search", thing, 10), {})
  t:equal(h.haul(scene, scene.lanin, "search", thing, 12, ...), items)
end

test("the smashed coffin holds a potion", function(t)
  local scene = crypt(t, { cam = { 7, 6 }, lanin = { 7, 7 } })
  holds(t, scene, scene["smashed-coffin"], { "healing-potion" })
end)

test("the dead orc has a letter, the Ring, and 100 gold to share", function(t)
  local scene = crypt(t, { cam = { 5, 5 }, lanin = { 6, 5 } })
  holds(t, scene, scene.body, ON_THE_ORC)
  t:ok(h.told(scene, "Tusenmaug"))
  t:equal(scene.lanin.stats.ac, 15 + 2)
  h.each_has(t, scene, 0, 100 / 4)
end)

test("a look at the body shows what killed him", function(t)
  local scene = crypt(t, { cam = { 5, 5 } })
  scene.cam:act("examine", scene.body)
  t:ok(h.told(scene, "blade"))
end)

test("the zombie has the same, once it is down", function(t)
  local scene = h.place(h.crypt_awake(t), { cam = { 5, 5 }, lanin = { 6, 5 } })
  h.refused(t, scene.cam, "search", scene.zombie)
  scene.zombie:set_hp(0)
  holds(t, scene, scene.zombie, ON_THE_ORC)
  h.each_has(t, scene, 300 / 4, 100 / 4)
end)

test("but not if the body was robbed first", function(t)
  local scene = crypt(t, { cam = { 5, 5 } })
  h.haul(scene, scene.cam, "search", scene.body, 20)
  h.wait_for(scene, scene.altar)
  scene.zombie:set_hp(0)
  t:equal(h.haul(scene, scene.cam, "search", scene.zombie, 20), {})
  h.each_has(t, scene, 300 / 4, 100 / 4)
end)

test("the plain chest holds a roll on the crypt's table", function(t)
  local scene = crypt(t, { cam = { 9, 1 }, lanin = { 9, 2 } })
  holds(t, scene, scene["plain-chest"], { "magic-weapon" }, 4)
end)

---Regdar springs the gas. Lanin is two squares from the chest, and Cam three.
local function gas(t, ...)
  local scene = crypt(t, { cam = { 4, 1 }, lanin = { 3, 3 }, regdar = { 2, 1 } })
  scene:dice(13, ...)
  scene.regdar:act("search", scene["trapped-chest"])
  return h.wounds(scene)
end

test("the gas deals d4 within two squares, and none on Fortitude 15", function(t)
  t:equal(gas(t, 14, 4, 11), { 0, 4, 0, 0 }) -- Lanin has +0, and Regdar +4
  t:equal(gas(t, 15, 10, 4), { 0, 0, 4, 0 })
  h.rolls_die(t, 4, function(face)
    gas(t, 1, face)
  end)
end)

test("Disable Device 15 disarms it, for no XP, and the chest holds a roll on the crypt's table", function(t)
  for face, state in pairs({ [10] = "sprung", [11] = "disarmed" }) do
    local scene = crypt(t, { cam = { 2, 1 } })
    scene:dice(11, face)
    scene.cam:act("search", scene["trapped-chest"])
    scene.cam:act("disarm", scene.gas)
    t:equal(scene.gas.state, state)
    t:equal(h.haul(scene, scene.cam, "open", scene["trapped-chest"], 6, 1), { "divine-favor-scroll" })
    h.each_has(t, scene, 0, 0)
  end
end)

test("three skeletons, the zombie and the demon come to 225 XP each; a coffin adds nothing", function(t)
  local scene = h.crypt_awake(t)
  for count = 1, 3 do
    h.wait_for(scene, scene.altar)
    for _, creature in ipairs(game.creatures()) do
      if creature.is == "basic-game:skeleton" then
        creature:set_hp(0)
      end
    end
    h.each_has(t, scene, count * 100 / 4, 0)
    scene:end_turn()
  end
  for _, id in ipairs({ "coffin-1", "zombie", "altar" }) do
    scene[id]:set_hp(0)
  end
  h.each_has(t, scene, 225, 0)
end)

test("taking the gem earns as much as breaking the altar", function(t)
  local scene = h.place(h.crypt_awake(t), { cam = { 5, 3 } })
  scene:dice(16)
  scene.cam:act("disarm", scene.altar)
  h.each_has(t, scene, 300 / 4, 0)
end)
