-- What each piece of magic gear does for its bearer.

local h = require("tests.helpers")

---A scene in which `P` is this hero, carrying these items.
local function bearing(t, map, hero, ...)
  return h.scene(t, map, { P = { is = hero, inventory = { ... } } })
end

test("Boots: Regdar moves 6 squares, and not 7", function(t)
  local scene = bearing(t, "#P.......#", "regdar", "magic-boots")
  h.refused(t, scene.P, "move", { 8, 0 })
  t:ok(scene.P:can("move", { 7, 0 }, nil, true))
end)

test("Boots count in both moves of a turn", function(t)
  local scene = bearing(t, "#P.............#", "regdar", "magic-boots")
  t:ok(scene.P:can("move", { 13, 0 }))
  t:equal((scene.P:can("move", { 14, 0 })), false)
end)

test("Boots fit any hero, and the speed goes with them", function(t)
  local scene = bearing(t, "#PL#", "regdar", "magic-boots")
  scene.P:act("give", scene.L, h.item(scene.P, "magic-boots"))
  t:equal({ scene.P.stats.speed, scene.L.stats.speed }, { 4, 6 + 2 })
end)

test("the Weapon adds 1 to the attack, and nothing to the damage", function(t)
  local scene = bearing(t, "#PO#", "regdar", "magic-weapon")
  t:equal(h.wound(scene, scene.P, "attack", scene.O, 8), 0)
  t:equal(h.wound(scene, scene.P, "attack", scene.O, 9, 3), 3 + 2) -- 9 + 3 + 1 meets AC 13
end)

for _, choice in ipairs({ { "short-sword", 1, 0 }, { "shortbow", 0, 1 } }) do
  local weapon, sword, bow = unpack(choice)
  test("the Weapon is one weapon: Cam names his " .. weapon .. ", and only that is magical", function(t)
    local scene = h.scene(t, "#RCM.M#", { R = { is = "regdar", inventory = { "magic-weapon" } }, M = "gargoyle" })
    scene:answer(game.def("basic-game:" .. weapon))
    scene.R:act("give", scene.C, h.item(scene.R, "magic-weapon"))
    h.next_turn(scene) -- past the round of sneak attacks
    t:equal(h.attack_bonus(scene, scene.C, scene.M), 0 + sword)
    t:equal(h.attack_bonus(scene, scene.C, scene.M2, "shoot"), 3 + bow)
    t:equal(h.wound(scene, scene.C, "attack", scene.M, 20, 4), 4 * sword)
    t:equal(h.wound(scene, scene.C, "shoot", scene.M2, 20, 4), 4 * bow)
  end)
end

-- The hero, the gear, and the Armor Class that a goblin's +3 then has to meet.
for _, row in ipairs({
  { "regdar", { "magic-armor" }, 17 + 1 },
  { "cam", { "magic-armor" }, 16 + 1 },
  { "dothal", { "magic-armor" }, 15 + 1 },
  { "lanin", { "magic-armor" }, 15 },
  { "lanin", { "magic-ring" }, 15 + 2 },
  { "regdar", { "magic-armor", "magic-ring" }, 17 + 1 + 2 },
}) do
  local hero, gear, ac = unpack(row)
  test(hero .. " with " .. table.concat(gear, " and ") .. " has Armor Class " .. ac, function(t)
    local scene = bearing(t, "#PG#", hero, unpack(gear))
    t:equal(h.wound(scene, scene.G, "attack", scene.P, ac - 4), 0)
    t:equal(h.wound(scene, scene.G, "attack", scene.P, ac - 3, 2), 2)
  end)
end

test("Armor that Lanin finds does nothing for her either", function(t)
  local scene = bearing(t, "#PL#", "regdar", "magic-armor")
  scene.P:act("give", scene.L, h.item(scene.P, "magic-armor"))
  t:equal({ scene.P.stats.ac, scene.L.stats.ac }, { 17, 15 })
end)

test("Tools add 1 to Open Lock and Disable Device, and not to Search", function(t)
  local scene = bearing(t, "#P#", "cam", "fine-tools")
  for skill, bonus in pairs({ ["open-lock"] = 7 + 1, ["disable-device"] = 4 + 1, search = 4 }) do
    t:equal(h.bonus(scene, scene.P, skill), bonus, skill)
  end
end)

test("the Cloak adds 1 to each save, and not to a skill", function(t)
  local scene = bearing(t, "#P#", "regdar", "magic-cloak")
  for save, bonus in pairs({ fortitude = 4, reflex = 1, will = -1 }) do
    t:equal(h.bonus(scene, scene.P, save, "save"), bonus + 1, save)
  end
  t:equal(h.bonus(scene, scene.P, "search"), 2)
end)

test("two of a kind do no more than one", function(t)
  local gear = { "magic-boots", "magic-weapon", "magic-armor", "magic-ring", "magic-cloak", "fine-tools" }
  local scene = bearing(t, "#PO#", "cam", unpack(table.move(gear, 1, 6, 7)))
  t:equal(#scene.P.inventory, 12)
  t:equal({ scene.P.stats.speed, scene.P.stats.ac }, { 6 + 2, 16 + 1 + 2 })
  t:equal(h.attack_bonus(scene, scene.P, scene.O), 0 + 1)
  t:equal(h.bonus(scene, scene.P, "will", "save"), 1 + 1)
  t:equal(h.bonus(scene, scene.P, "open-lock"), 7 + 1)
end)

test("of two of a kind the better counts, and the other once that is given away", function(t)
  local scene = bearing(t, "#PD#", "regdar", "magic-armor", "magic-armor-2")
  t:equal(scene.P.stats.ac, 17 + 2)
  scene.P:act("give", scene.D, h.item(scene.P, "magic-armor-2"))
  t:equal({ scene.P.stats.ac, scene.D.stats.ac }, { 17 + 1, 15 + 2 })
end)

test("magic armor can be changed, but not in a fight", function(t)
  for map, may in pairs({ ["#R#"] = true, ["#R.O#"] = false }) do
    local scene = h.scene(t, map, { R = { is = "regdar", inventory = { "magic-armor", "magic-armor-2" } } })
    t:equal((scene.R:can("equip", nil, scene.R.inventory[1], true)), may)
  end
end)
