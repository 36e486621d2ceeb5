-- Whom a filter means, and the conditions `is` and `has`.

local h = require("tests.helpers")

local function hall(t)
  return h.scene(t, "#RD.GAO#", { regions = { east = { from = { 5, 0 }, to = { 6, 0 } } } })
end

local function named(scene, who, about)
  local ids = {}
  for index, thing in ipairs(scene:require("core").who(who, about or {})) do
    ids[index] = thing.id
  end
  return table.concat(ids, " ")
end

test("a filter takes what passes every test that it gives", function(t)
  local scene = hall(t)
  t:equal(named(scene, { tag = "goblin" }), "G A")
  t:equal(named(scene, { side = "heroes" }), "R D")
  t:equal(named(scene, { ["in"] = "east" }), "A O")
  t:equal(named(scene, { tag = "goblin", ["in"] = "east" }), "A")
  t:equal(named(scene, { tag = "goblin", side = "heroes" }), "")
end)

test("`near` is measured from `self`", function(t)
  local scene = hall(t)
  t:equal(named(scene, { near = 1 }, { self = scene.G, actor = scene.R }), "A")
  t:equal(named(scene, { near = 2 }, { self = scene.G, actor = scene.R }), "D A O")
end)

test("a filter passes over the fallen", function(t)
  local scene = hall(t)
  scene.G:set_hp(0)
  t:equal(named(scene, { tag = "goblin" }), "A")
end)

test("left out, WHO is the target, or else the actor", function(t)
  local scene = hall(t)
  t:equal(named(scene, nil, { actor = scene.R, target = scene.O }), "O")
  t:equal(named(scene, nil, { actor = scene.R }), "R")
end)

test("a trigger can wait on a filter", function(t)
  local trigger = { when = { defeated = { tag = "goblin" } }, repeats = true, run = { { say = "One." } } }
  local scene = h.scene(t, "#R.GAO#", { triggers = { trigger } })
  scene.O:set_hp(0)
  t:equal(h.said(scene), "")
  scene.G:set_hp(0)
  scene.A:set_hp(0)
  t:equal(h.said(scene), "One. One.")
end)

test("is: when any of them is that thing, or passes that filter", function(t)
  local scene = hall(t)
  local function is(test)
    return game.holds({ { is = test } }, { actor = scene.R })
  end
  t:equal({ is({ like = "R" }), is({ like = "D" }) }, { true, false })
  t:equal({ is({ like = { tag = "dwarf" } }), is({ like = { tag = "dwarf" }, who = "party" }) }, { false, true })
end)

test("has: when any of them has the field, or has it that high", function(t)
  local scene = hall(t)
  local function has(field, who, at_least)
    return game.holds({ { has = { field = field, who = who, at_least = at_least } } }, {})
  end
  t:equal({ has("spells", "R"), has("spells", "party") }, { false, true })
  t:equal({ has("ac", "party", 17), has("ac", "party", 18) }, { true, false })
  scene.O:set_hp(5)
  t:equal({ has("hp", "O", 5), has("hp", "O", 6) }, { true, false })
end)
