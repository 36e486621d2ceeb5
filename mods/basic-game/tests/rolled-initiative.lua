-- Who goes first. The modifiers are Cam +3, Lanin +4, Regdar +1 and Dothal -1.

local a = require("tests.advanced")
local h = require("tests.helpers")

local QUICK = { G = "goblin-warrior-e6", S = "wandering-skeleton" } -- +1 and +5

---The first hero opens the door on a fight. The dice are the heroes' from left to right, then the monsters'.
local function opened(t, map, cast, ...)
  local scene = a.scene(t, map, cast, { fog = true })
  scene:events(true)
  scene:dice(...)
  scene.game.current():act("open", scene.H)
  return scene
end

local function order(scene)
  local ids = {}
  for index, creature in ipairs(scene.game.turn_order()) do
    ids[index] = creature.id
  end
  return table.concat(ids, " ")
end

test("each hero adds its own modifier, and the monsters roll once with their best", function(t)
  local totals = {}
  for index, roll in ipairs(h.rolls(opened(t, "#DRLCH.GSO#", QUICK, 10, 10, 10, 10, 10), "check")) do
    totals[index] = roll.total
  end
  t:equal(totals, { 10 - 1, 10 + 1, 10 + 4, 10 + 3, 10 + 5 })
end)

test("play runs from the highest result down, monsters together, the same every round", function(t)
  local scene = opened(t, "#DRLCH.GO#", nil, 20, 2, 14, 5, 12) -- 19, 3, 18, 8 and 12
  t:equal(h.turns(scene, 12), "D L G O C R D L G O C R")
end)

test("a stat block with no modifier has +0", function(t)
  t:equal(h.rolls(opened(t, "#RH.O#", nil, 1, 10), "check")[2].total, 10)
end)

test("a tie goes to the higher modifier", function(t)
  t:equal(order(opened(t, "#LCH.S#", QUICK, 11, 12, 10)), "S L C")
  t:equal(order(opened(t, "#LCH.S#", QUICK, 11, 13, 10)), "C S L")
end)

test("with equal modifiers it goes to the hero", function(t)
  t:equal(order(opened(t, "#G.HR#", QUICK, 10, 10)), "R G")
  t:equal(order(opened(t, "#G.HR#", QUICK, 10, 11)), "G R")
end)

test("a monster that comes late shares the monsters' roll", function(t)
  local scene = opened(t, "#RCH.O.#", nil, 2, 20, 10)
  scene.game.spawn({ is = "basic-game:wandering-skeleton", id = "late" }, { 6, 0 })
  t:equal(order(scene), "C O late R")
end)

test("the next fight has its own roll", function(t)
  local scene = opened(t, "#G.HRH.O#", nil, 20, 1)
  t:equal(order(scene), "R G")
  scene.G:set_hp(0)
  scene:dice(1, 20)
  scene.R:act("open", scene.H2)
  t:equal(order(scene), "O R")
end)

test("the starting rules roll nothing", function(t)
  local scene = h.scene(t, "#DRLCH.S#", QUICK, { fog = true })
  scene:choose("open", scene.H)
  t:equal({ #h.rolls(scene, "check"), order(scene) }, { 0, "C L R D S" })
end)

test("a hidden monster's modifier is not the monsters' best", function(t)
  local cast = { G = QUICK.G, S = { is = QUICK.S, hidden = true, alert = true } }
  local rolls = h.rolls(opened(t, "#RH.GS#", cast, 10, 10), "check")
  t:equal(rolls[2].total, 10 + 1)
end)
