-- A scroll is cast once at d12, or learned for good at d6.

local h = require("tests.helpers")

local function reader(t, map, inventory)
  return h.scene(t, map, { H = h.hero(inventory or { "lightning-scroll" }) })
end

test("it is cast at d12, and is then gone", function(t)
  local scene = reader(t, "H..M")
  h.cast(scene, scene.H, scene.M, 6, 12)
  t:equal({ scene.M.hp, #scene.H.inventory }, { 38, 0 })
end)

test("it needs the Wizard roll, and outlasts a failure", function(t)
  local scene = reader(t, "H..M")
  h.cast(scene, scene.H, scene.M, 5)
  t:equal({ scene.M.hp, #scene.H.inventory }, { 50, 1 })
end)

test("once learned, it is a d6 that can be cast again and again", function(t)
  local scene = reader(t, "H...")
  scene.H:act("memorize")
  t:equal({ #scene.H.inventory, scene.H.inventory[1].stats.die }, { 1, "d6" })
  local foe = h.next_battle(scene, { 3, 0 })
  h.cast(scene, scene.H, foe, 6, 6)
  h.cast(scene, scene.H, foe, 6, 2)
  t:equal(foe.hp, 42)
end)

test("nobody learns in a battle, or learns a spell twice", function(t)
  t:equal(h.may(reader(t, "H..M").H, "memorize"), false)
  t:equal(h.may(reader(t, "H", { "lightning-scroll", "lightning-spell" }).H, "memorize"), false)
end)

test("a scroll works when the same spell is spent, and does not spend it", function(t)
  local scene = reader(t, "H..M", { "fireball-scroll", "fireball-spell", "fireball-scroll" })
  h.cast(scene, scene.H, scene.M, 6, 1)
  h.cast(scene, scene.H, scene.M, 6, 1)
  scene:dice(6, 1)
  scene.H:act("cast", scene.M, h.item(scene.H, "fireball-scroll"))
  t:equal(scene.M.hp, 50 - 9)
end)
