-- The eight wares of Griffonford.

local a = require("tests.advanced")
local h = require("tests.helpers")

local TOWN = { { ["do"] = "basic-game:town" } }

-- `dice` are the highest faces, and `damage` is what they deal.
local WARES = {
  greatsword = { hero = "regdar", price = 50, attack = 4, dice = { 6, 6 }, damage = 12 + 2, kind = "slashing" },
  longbow = { hero = "regdar", price = 75, attack = 3, dice = { 8 }, damage = 8, kind = "piercing", shots = 20 },
  rapier = { hero = "cam", price = 20, attack = 1, dice = { 6 }, damage = 6, kind = "piercing" },
  ["hand-crossbow"] = { hero = "cam", price = 100, attack = 4, dice = { 4 }, damage = 4, kind = "piercing", shots = 10 },
  dagger = { hero = "lanin", price = 2, attack = 0, dice = { 4 }, damage = 4 - 1, kind = "piercing" },
  ["light-crossbow"] = {
    hero = "lanin",
    price = 35,
    attack = 5,
    dice = { 8 },
    damage = 8,
    kind = "piercing",
    shots = 10,
  },
  ["heavy-mace"] = { hero = "dothal", price = 12, attack = 2, dice = { 8 }, damage = 8 + 1, kind = "bludgeoning" },
  ["heavy-shield"] = { hero = "dothal", price = 20 },
}

---`P` has been to the armourer for one ware, and it is now its turn against a sturdy orc.
local function bought(t, ware, gold, hero)
  local terms = WARES[ware]
  local cast =
    { P = { is = hero or terms.hero .. "-2", gold = gold or terms.price }, O = { is = "orc-mauler", hp = 99 } }
  local scene = a.turn_of(t, "P", terms.shots and "#.P..O#" or "#.PO#", cast)
  scene:answer(1, "P/basic-game:" .. ware, "done", "done")
  scene.game.run(TOWN, {})
  return scene, h.item(scene.P, ware)
end

---Uses a weapon with these dice, and gives the damage.
local function use(scene, weapon, ...)
  local before = scene.O.hp
  scene:dice(...)
  scene.P:act(weapon.tags["ranged-weapon"] and "shoot" or "attack", scene.O, weapon)
  if weapon.is == "basic-game:light-crossbow" then
    scene.P:act("reload")
  end
  return before - scene.O.hp
end

for ware, terms in pairs(WARES) do
  test(string.format("%s: %d gold, and for %s only", ware, terms.price, terms.hero), function(t)
    local scene, item = bought(t, ware, terms.price + 1)
    t:equal({ scene.P.stats.gold, item.holder.id, bought(t, ware).P.stats.gold }, { 1, "P", 0 })
    t:fails(function()
      bought(t, ware, terms.price - 1)
    end, ware .. "` is not an answer")
    t:fails(function()
      bought(t, ware, 500, terms.hero == "cam" and "regdar-2" or "cam-2")
    end, ware .. "` is not an answer")
  end)

  if terms.attack then
    test(string.format("%s: %+d to hit, for up to %d %s", ware, terms.attack, terms.damage, terms.kind), function(t)
      local scene, weapon = bought(t, ware)
      t:equal(use(scene, weapon, 12 - terms.attack), 0) -- AC 13
      t:equal(use(scene, weapon, 13 - terms.attack, table.unpack(terms.dice)), terms.damage)
      t:ok(weapon.tags[terms.kind])
      t:fails(function()
        use(scene, weapon, 20, terms.dice[1] + 1)
      end, "a d" .. terms.dice[1] .. " is being rolled")
    end)
  end

  if terms.shots then
    test(string.format("%s: %d shots, until a rest", ware, terms.shots), function(t)
      local scene, weapon = bought(t, ware)
      for _ = 1, terms.shots do
        use(scene, weapon, 1)
      end
      h.refused(t, scene.P, "shoot", scene.O, weapon)
      scene.game.run({ "rest" }, {})
      t:ok(scene.P:can("shoot", scene.O, weapon))
    end)
  end
end

test("Cam's own quiver holds 20, and is counted under the advanced rules only", function(t)
  for endless, build in pairs({ [true] = h.scene, [false] = a.scene }) do
    local scene = build(t, "#C.O#")
    for _ = 1, 20 do
      h.wound(scene, scene.C, "shoot", scene.O, 1)
    end
    t:equal((scene.C:can("shoot", scene.O, nil, true)), endless)
  end
end)

test("a bot whose quiver is empty draws its sword before it sets off", function(t)
  local scene = a.turn_of(t, "C", "#C....O#")
  scene.C:set("in_hand", game.def("shortbow"))
  scene.C:set("shots basic-game:shortbow", 20)
  scene:bot()
  t:equal(scene.C.stats.in_hand.id, "basic-game:short-sword")
end)

test("the dagger deals at least 1", function(t)
  local scene, dagger = bought(t, "dagger")
  t:equal(use(scene, dagger, 20, 1), 1)
end)

test("the light crossbow takes a move action to reload, and the hand crossbow none", function(t)
  for ware, loaded in pairs({ ["hand-crossbow"] = true, ["light-crossbow"] = false }) do
    local scene, weapon = bought(t, ware)
    scene:dice(1)
    scene:choose("shoot", scene.O, weapon)
    h.next_turn(scene)
    t:equal((scene.P:can("shoot", scene.O, weapon)), loaded, ware)
    if not loaded then
      scene:choose("reload")
      scene:dice(1)
      scene:choose("shoot", scene.O, weapon)
      t:equal((scene.P:can("move", { 1, 0 })), false)
    end
  end
end)

test("the heavy shield adds 1 to Armor Class, on top of magic armor", function(t)
  local scene = bought(t, "heavy-shield")
  t:equal(scene.P.stats.ac, 15 + 1)
  scene.game.run({ { give = "basic-game:magic-armor" } }, { actor = scene.P })
  t:equal(scene.P.stats.ac, 15 + 1 + 1)
end)

test("the shop opens at second level", function(t)
  for xp, gold in pairs({ [999] = 50, [1000] = 0 }) do
    local scene = h.scene(t, "#R#", { R = { is = "regdar", xp = xp, gold = 50 } })
    scene.game.run(TOWN, {})
    t:equal(scene.R.stats.gold, gold, xp .. " XP")
  end
end)
