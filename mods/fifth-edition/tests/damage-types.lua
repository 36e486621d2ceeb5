-- Resistance, vulnerability and immunity.

local h = require("tests.helpers")

test("resistance halves, rounding down; vulnerability doubles; immunity leaves nothing", function(t)
  local lists = { resistances = { "cold" }, vulnerabilities = { "fire" }, immunities = { "poison" } }
  local dummy = h.scene(t, "HD", { D = lists }).D
  local taken =
    { h.hurt(dummy, 7, "cold"), h.hurt(dummy, 7, "fire"), h.hurt(dummy, 7, "poison"), h.hurt(dummy, 7, "acid") }
  t:equal(taken, { 3, 14, 0, 7 })
end)

test("other changes come first, then resistance, then vulnerability", function(t)
  local dummy = h.scene(t, "HD", { D = { resistances = { "bludgeoning", "fire" }, vulnerabilities = { "fire" } } }).D
  t:equal(h.hurt(dummy, "25-5", "bludgeoning"), 10)
  t:equal(h.hurt(dummy, 25, "fire"), 24)
end)

test("two resistances count as one", function(t)
  t:equal(h.hurt(h.scene(t, "HD", { D = { resistances = { "fire", "all" } } }).D, 20, "fire"), 10)
end)

test("magic weapons pass `nonmagical`, and silver passes its own sort", function(t)
  local inventory = {
    "mace",
    { is = "mace", name = "Magic", tags = { "magic" }, enchantment = 1 },
    { is = "mace", name = "Silver", tags = { "silvered" } },
  }
  local changes =
    { H = { inventory = inventory }, D = { resistances = "nonmagical" }, E = { immunities = "nonmagical-unsilvered" } }
  local scene = h.scene(t, "DHE", changes)
  for weapon, expected in pairs({ Mace = { 4, 0 }, Magic = { 10, 10 }, Silver = { 4, 9 } }) do
    t:equal(
      { h.strike(scene, scene.H, scene.D, weapon, 10, 6), h.strike(scene, scene.H, scene.E, weapon, 10, 6) },
      expected,
      weapon
    )
  end
  t:equal(h.hurt(scene.E, 6, "bludgeoning"), 6, "a fall is no attack")
end)

test("each type of one hit is resisted by itself", function(t)
  -- The bite is 5 + 6 + 4 piercing, and 3 + 4 poison.
  local cases = {
    { {}, 15 + 7 },
    { { resistances = "poison" }, 15 + 3 },
    { { resistances = "piercing" }, 7 + 7 },
    { { resistances = "all" }, 7 + 3 },
    { { immunities = "piercing", vulnerabilities = "poison" }, 14 },
    { { immunities = "poison" }, 15 },
  }
  for _, case in ipairs(cases) do
    local scene = h.scene(t, "HY.\n...", { H = case[1] })
    t:equal(h.strike(scene, scene.Y, scene.H, "Bite", 15, 5, 6, 3, 4), case[2])
  end
end)

test("the tooltip has a line for a type that is resisted apart", function(t)
  local scene = h.scene(t, "HY.\n...", { H = { resistances = "poison", ac = 27 } })
  h.start(scene, scene.Y)
  -- Only a critical hit lands. Half of 4d6 averages 7, less a half for the odd totals.
  local odds = scene:forecast("attack H with Y-bite")
  t:near(odds[2].mean, 22 + 4)
  t:near(odds[3].mean, 7 - 0.25)
end)
