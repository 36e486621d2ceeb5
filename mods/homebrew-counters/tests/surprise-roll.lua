-- Each side rolls a d12 and adds its best bonus. The higher takes one turn each first.

local h = require("tests.helpers")

---Regdar opens a door on two monsters. Gives the next turns. The heroes' die falls first.
local function order(t, heroes, monsters, cast, more)
  local spec = table.clone(more or {})
  spec.fog = true
  local scene = h.scene(t, "#CRH.GO#", cast, spec)
  scene:end_turn()
  scene:dice(heroes, monsters)
  scene:choose("open", scene.H)
  return h.turns(scene, 4)
end

local HEROES_FIRST, MONSTERS_FIRST, NOBODY = "C R C R", "G O C R", "R G O C"

test("the higher side acts first, and a tie gives nothing", function(t)
  t:equal(order(t, 7, 7), HEROES_FIRST) -- Cam has +1.
  t:equal(order(t, 6, 7), NOBODY)
  t:equal(order(t, 5, 7), MONSTERS_FIRST)
end)

test("only the best hero's bonus counts", function(t)
  local cast = { R = { is = "basic-game:regdar", surprise = 2 } }
  t:equal(order(t, 5, 7, cast), NOBODY)
  t:equal(order(t, 6, 7, cast), HEROES_FIRST)
end)

test("likewise the best monster's", function(t)
  local cast =
    { G = { is = "basic-game:goblin-warrior", surprise = 1 }, O = { is = "basic-game:orc-mauler", surprise = 2 } }
  t:equal(order(t, 8, 7, cast), NOBODY)
end)

test("the dice are d12s", function(t)
  t:fails(function()
    order(t, 13, 1)
  end, "a d12 is being rolled")
  t:fails(function()
    order(t, 1, 13)
  end, "a d12 is being rolled")
end)

test("a scripted ambush stands, whether it is sprung before the roll or after it", function(t)
  for _, when in ipairs({ { opened = "H" }, { seen = "O" } }) do
    local triggers = { { when = when, run = { { fight = "monsters" } } } }
    t:equal(order(t, 12, 1, nil, { triggers = triggers }), MONSTERS_FIRST, next(when))
  end
end)

test("monsters in sight from the start are not rolled for", function(t)
  local scene = h.scene(t, "#CR.GO#")
  t:equal(h.told(scene, "Surprise", true), false)
  t:equal(h.turns(scene, 4), "C R G O")
end)

test("under rolled initiative the surprise comes before the rolled order", function(t)
  local scene = h.scene(t, "#RH.O#", nil, { fog = true, set = { ["basic-game.rules"] = "advanced" } })
  scene:dice(1, 20, 9, 2)
  scene:choose("open", scene.H)
  t:equal(h.turns(scene, 4), "R O R O")
end)
