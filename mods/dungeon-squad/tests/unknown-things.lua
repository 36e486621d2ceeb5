-- What the party does not know of changes nothing that it is told, offered or asked.

local h = require("tests.helpers")

local function lucky()
  return h.hero({ h.stuff("luck-spell", "d10") })
end

test("sneaking past a hidden sleeper reads like any other walk", function(t)
  local function told(map)
    local scene = h.scene(t, map, { F = lucky(), M = h.monster({ asleep = "easy", hidden = true }) })
    scene:events()
    scene:dice(2)
    t:ok(not h.question(scene, function()
      scene.H:act("move", { 3, 0 })
    end))
    return scene:events()
  end
  t:equal(told("FH...M"), told("FH...."))
end)

test("Luck is not offered on a roll by a hidden monster, or against one", function(t)
  for _, hidden in ipairs({ false, true }) do
    local cast = { H = lucky(), M = h.monster({ hidden = hidden }) }
    local scene = h.scene(t, "FHM", cast)
    local by = h.question(scene, function()
      h.check(scene, scene.M, "dodge", "easy", 1, "save")
    end)
    scene = h.scene(t, "FHM", cast)
    local against = h.question(scene, function()
      scene:require("core").roll_damage({ actor = scene.F, target = scene.M, amount = "d4" })
    end)
    t:equal({ by == nil, against == nil }, { hidden, hidden })
  end
end)

test("a jump at a hidden monster is offered, and shows the monster", function(t)
  local scene = h.scene(t, "H::M", { M = h.monster({ hidden = true }) })
  scene.H:act("leap", { 3, 0 })
  t:equal({ scene.H.at, scene.H:knows(scene.M) }, { { 0, 0 }, true })
  t:equal(h.may(scene.H, "leap", { 3, 0 }), false)
end)

test("a hidden trap does not make room for a second bear trap", function(t)
  local things = { { is = "dart-trap", at = { 1, 0 } } }
  local scene = h.scene(t, "H.", { H = h.hero({ "bear-trap", "bear-trap" }) }, { things = things })
  scene.H:act("use")
  scene.H:act("use")
  t:equal(#game.things_at({ 1, 0 }, "snare"), 1)
end)

test("a local map stops at any hidden door", function(t)
  local cast = { H = h.hero({ "local-map" }), D = { is = "core:door", hidden = true } }
  local scene = h.scene(t, "H.D..", cast, { fog = true })
  scene.H:act("use")
  t:equal(game.is_seen({ 3, 0 }), false)
end)
