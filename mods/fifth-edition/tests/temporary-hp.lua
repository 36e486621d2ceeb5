-- Temporary hit points.

local h = require("tests.helpers")

local function give(creature, amount)
  game.run({ { ["temporary-hp"] = amount } }, { target = creature })
end

test("they are lost first, and the rest carries over", function(t)
  local hero = h.scene(t, "H").H
  give(hero, 5)
  t:equal({ h.hurt(hero, 7), h.hurt(hero, 7) }, { 2, 7 })
end)

test("they do not add up, and healing does not restore them", function(t)
  local hero = h.scene(t, "H").H
  give(hero, 10)
  give(hero, 12)
  give(hero, 3)
  t:equal(h.hurt(hero, 4), 0)
  hero:heal(10)
  t:equal(h.hurt(hero, 10), 2)
end)

test("they wake nobody, but shield one who is down", function(t)
  local hero = h.scene(t, "HF.D").H
  hero:set_hp(0)
  give(hero, 5)
  h.hurt(hero, 5)
  t:equal({ hero.hp, hero.stats.death_failures }, { 0 })
end)

test("a long rest ends them", function(t)
  local hero = h.scene(t, "H").H
  give(hero, 5)
  game.run({ "rest" })
  t:equal(h.hurt(hero, 1), 1)
end)

test("the log says how many are gained, and nothing of a lesser gift", function(t)
  local scene = h.scene(t, "H")
  give(scene.H, 12)
  t:equal(h.count(scene, "Sellsword gains 12 temporary hit points"), 1)
  give(scene.H, 10)
  t:equal(h.count(scene, "temporary"), 0)
  h.hurt(scene.H, 12)
  t:equal(h.count(scene, "Fortified ends"), 1)
end)
