-- A fixed die is the place of its face. The attacker's dice fall first, bone before bronze, and then the guard's.
local BLADE, MOON, BLANK = 1, 4, 6
local TWO_BLADES = 5
local WARD, TWO_WARDS = 1, 3

local duel = { map = "HS", cast = { H = "hob", S = "shambler" } }

test("each blade that the wards leave is a wound", function(t)
  local scene = t:scene(duel)
  scene:dice(BLADE, BLANK, TWO_BLADES, WARD)
  scene.H:act("attack", scene.S)
  t:equal(scene.S.hp, 3 - (3 - 1))
end)

test("a tie goes to the guard", function(t)
  local scene = t:scene(duel)
  scene:dice(BLADE, BLADE, BLANK, TWO_WARDS, BLANK)
  scene.S:act("attack", scene.H)
  t:equal(scene.H.hp, 12)
end)

test("the preview of a mixed pool against a guard is exact", function(t)
  local scene = t:scene(duel)
  local odds = scene:forecast("attack S with barrow-gold:spade")
  -- Two bone dice show 0, 1 or 2 blades in 1, 2 and 1 ways of 4, and a bronze die in 1, 4 and 1 of 6.
  -- Together they show 0 to 4 blades in 1, 6, 10, 6 and 1 ways of 24.
  -- A slate die shows 0, 1 or 2 wards in 3, 2 and 1 ways of 6, which 23, 17 and 7 of those 24 beat.
  local ways = 3 * 23 + 2 * 17 + 1 * 7
  t:near(odds[1].chance, ways / (24 * 6))
  -- Over those ways the wounds add up to 48 past no ward, 25 past one, and 8 past two.
  t:near(odds[2].mean, (3 * 48 + 2 * 25 + 1 * 8) / ways)
end)

test("each moon is a nerve, up to three", function(t)
  local scene = t:scene({ map = "WQ", cast = { W = "wren", Q = "queen" } })
  for _, expected in ipairs({ 2, 3 }) do
    scene:dice(MOON, MOON, BLADE, BLANK, BLANK)
    scene.W:act("attack", scene.Q)
    t:equal(scene.W.stats.nerve, expected)
  end
end)

test("a secret roll gives no nerve", function(t)
  local scene = t:scene({ map = "W", cast = { W = "wren" } })
  scene:dice(MOON, MOON, MOON, BLANK)
  scene:require("core").test(scene.W, "search", "easy", nil, "skill", { secret = true })
  t:equal(scene.W.stats.nerve, 0)
end)

test("two nerve roll a miss again, against the same guard", function(t)
  local scene = t:scene(duel)
  scene:dice(BLANK, BLANK, BLANK, WARD, BLADE, BLADE, BLADE)
  scene:answer("yes")
  scene.H:act("attack", scene.S)
  t:equal({ scene.S.hp, scene.H.stats.nerve }, { 3 - 2, 0 })
end)

test("a heave into a pit costs a nerve and deals three wounds", function(t)
  local scene = t:scene({ map = "HO.^.", cast = { H = "hob", O = "oath-man" }, legend = { ["^"] = "stake-pit" } })
  scene.H:act("heave", scene.O)
  t:equal({ scene.O.at, scene.O.hp, scene.H.stats.nerve }, { { 3, 0 }, 4 - 3, 1 })
end)

test("a moth cannot be heaved into a pit", function(t)
  local scene = t:scene({ map = "HM.^.", cast = { H = "hob", M = "grave-moth" }, legend = { ["^"] = "stake-pit" } })
  scene.H:act("heave", scene.M)
  t:equal(scene.M.hp, 2)
end)

test("a hound's moon pushes, even on a miss", function(t)
  local scene = t:scene({ map = "PH^", cast = { H = "hob", P = "peat-hound" }, legend = { ["^"] = "stake-pit" } })
  scene:dice(MOON, BLANK, BLANK, BLANK, BLANK)
  scene.P:act("attack", scene.H)
  t:equal({ scene.H.at, scene.H.hp }, { { 2, 0 }, 12 - 3 })
end)

test("the dead roll one more bone die at a robber beyond the lantern", function(t)
  local scene = t:scene({
    map = "T..WHS\n..S...",
    dark = { from = { 0, 0 }, to = { 5, 1 } },
    cast = { T = "tansy", W = "wren", H = "hob", S = "shambler" },
  })
  scene:dice(BLADE, BLADE, BLADE, BLADE, BLANK, BLANK)
  scene.S:act("attack", scene.H)
  t:equal(scene.H.hp, 12 - 4, "four squares from the lantern")
  scene:dice(BLADE, BLADE, BLADE, BLANK, BLANK)
  scene.S2:act("attack", scene.W)
  t:equal(scene.W.hp, 8 - 3, "three squares from it")
end)

test("the tenth doom closes the barrow", function(t)
  local scene = t:scene({ map = "HO", cast = { H = "hob", O = "oath-man" } })
  for _ = 1, 10 do
    t:equal(game.outcome(), nil)
    scene:dice(MOON, BLANK, BLANK, BLANK, BLANK)
    scene.O:act("attack", scene.H)
  end
  t:equal(game.outcome(), "defeat")
end)
