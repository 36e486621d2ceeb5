-- A fate point turns one failed roll into a success, or cancels one wound.

local h = require("tests.helpers")

---An attack with these dice and these answers. Gives the hit points that its target loses.
local function wound(scene, actor, target, dice, ...)
  local before = target.hp
  scene:dice(unpack(dice))
  scene:answer(...)
  actor:act("attack", target)
  return before - target.hp
end

local function is_asked(scene, actor, target, ...)
  scene:dice(...)
  return h.is_asked(scene, function()
    actor:act("attack", target)
  end)
end

test("a hero has none unless it is given some", function(t)
  local scene = h.scene(t, "#RO#")
  t:equal(is_asked(scene, scene.R, scene.O, 2), false)
  t:equal(is_asked(scene, scene.O, scene.R, 20, 5), false)
  t:equal(scene.R.hp, 12 - 7)
end)

test("its own sheet may give it some", function(t)
  local scene = h.scene(t, "#RO#", { R = { is = "basic-game:regdar", fate_points = 1 } })
  t:equal(wound(scene, scene.O, scene.R, { 20, 5 }, "yes"), 0)
end)

test("a hero's miss becomes a hit, or stands", function(t)
  local scene = h.fated(t, "#RO#")
  t:equal(wound(scene, scene.R, scene.O, { 2 }, "no"), 0)
  t:equal(wound(scene, scene.R, scene.O, { 2, 4 }, "yes"), 4 + 2)
end)

test("two points serve for rolls and wounds alike", function(t)
  local scene = h.fated(t, "#RO#")
  t:equal(wound(scene, scene.O, scene.R, { 20, 5 }, "yes"), 0)
  t:equal(wound(scene, scene.R, scene.O, { 2, 1 }, "yes"), 1 + 2)
  t:equal(is_asked(scene, scene.O, scene.R, 20, 5), false)
  t:equal(scene.R.hp, 12 - 7)
end)

test("how many is a setting", function(t)
  local scene = h.scene(t, "#RO#", nil, { set = { ["homebrew-counters.fate_points"] = 1 } })
  wound(scene, scene.O, scene.R, { 20, 5 }, "yes")
  t:equal(is_asked(scene, scene.O, scene.R, 20, 5), false)
end)

test("they come back with the next adventure", function(t)
  local scene = t:scene({
    campaign = "basic-game:griffonford",
    requires = { ["basic-game"] = "^1" },
    set = { ["homebrew-counters.fate_points"] = 2 },
  })
  local function hurt()
    scene.game.damage({ target = scene.regdar, amount = 50 })
    return scene.regdar.standing
  end
  t:equal({ hurt(), hurt(), hurt() }, { true, true, false })
  scene.game.finish("victory")
  scene:go_on()
  t:equal({ hurt(), hurt(), hurt() }, { true, true, false })
end)

test("the counter does both for a monster", function(t)
  local scene = h.scene(t, "#RO#")
  h.deal(scene, "fate-point", "fate-point")
  t:equal(wound(scene, scene.O, scene.R, { 1, 3 }, "yes"), 3 + 2)
  t:equal(wound(scene, scene.R, scene.O, { 20, 8 }, "yes"), 0)
  t:equal(h.hand(scene), {})
  t:equal(is_asked(scene, scene.R, scene.O, 20, 1), false)
end)

test("a referee who has kept the counter back is asked again only for a monster's life", function(t)
  local scene = h.scene(t, "#RO#", { O = { is = "basic-game:orc-mauler", hp = 10 } })
  h.deal(scene, "fate-point")
  t:equal(wound(scene, scene.R, scene.O, { 20, 1 }, "no"), 1 + 2)
  t:equal(is_asked(scene, scene.R, scene.O, 20, 1), false)
  t:ok(is_asked(scene, scene.R, scene.O, 20, 2)) -- 4 of the 4 that are left.
end)

test("nobody is asked about a success, or a wound of nothing", function(t)
  local scene = h.fated(t, "#RS#", { S = "basic-game:skeleton" })
  h.deal(scene, "fate-point")
  t:equal(is_asked(scene, scene.R, scene.S, 20, 1), false) -- Its bones turn all 3.
end)

test("nor about a hidden roll", function(t)
  local scene = h.fated(t, "#CS#", { S = "core:secret-door" })
  scene:dice(1)
  t:equal(
    h.is_asked(scene, function()
      scene.C:act("search")
    end),
    false
  )
end)

test("a search that can be tried again is worth asking about only in a fight", function(t)
  for _, case in ipairs({ { "#XC.#", true, false }, { "#XCO#", true, true }, { "#XC.#", false, true } }) do
    local scene = h.fated(t, case[1], { X = { is = "core:chest", retry_search = case[2] } })
    scene:dice(1)
    local asked = h.is_asked(scene, function()
      scene.C:act("search", scene.X)
    end)
    t:equal(asked, case[3], case[1])
  end
end)

test("a hero who is saving them is asked only when it would fall", function(t)
  local scene = h.fated(t, "#RO#")
  wound(scene, scene.O, scene.R, { 20, 1 }, "later")
  t:equal(is_asked(scene, scene.O, scene.R, 20, 1), false)
  t:ok(is_asked(scene, scene.O, scene.R, 20, 4)) -- 6 of the 6 that are left.
end)

test("a hero's bot spends one on the blow that would fell it, and not on a lesser", function(t)
  local scene = h.fated(t, "#CO#")
  t:equal(wound(scene, scene.O, scene.C, { 20, 7 }), 0)
  t:equal(wound(scene, scene.O, scene.C, { 20, 6 }), 8)
end)

test("the referee's bot keeps the counter for a leader's life", function(t)
  local scene = h.scene(t, "#GRK#")
  h.deal(scene, "fate-point")
  t:equal(wound(scene, scene.R, scene.G, { 20, 8 }), 8)
  t:equal(wound(scene, scene.R, scene.K, { 20, 8 }), 10)
  t:equal(wound(scene, scene.R, scene.K, { 20, 8 }), 0)
end)

test("or for a leader's miss on a hero who has a quarter of its hit points, or fewer", function(t)
  for _, case in ipairs({ { "K", 3, 0 }, { "K", 4, 1 }, { "G", 3, 1 } }) do
    local scene = h.scene(t, "#GRK#")
    h.deal(scene, "fate-point")
    scene.R:set_hp(case[2])
    wound(scene, scene[case[1]], scene.R, { 2, 1 })
    t:equal(h.held(scene), case[3], case[1] .. case[2])
  end
end)

test("a lockpick's failure is asked about only if it snaps, or could never succeed", function(t)
  for _, case in ipairs({ { 2, 13, false }, { 1, 13, true }, { 2, 14, true } }) do
    local scene = h.fated(t, "#CH#", { H = { is = "core:door", lock = { pick = 20 }, lock_difficulty = case[2] } })
    scene:dice(case[1])
    local asked = h.is_asked(scene, function()
      scene.C:act("use-lockpick", scene.H)
    end)
    t:equal(asked, case[3], case[1] .. " against " .. case[2])
  end
end)
