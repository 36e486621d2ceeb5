-- When a fight starts and ends, and when the dungeon is won or lost.

local h = require("tests.helpers")

local function fighting(scene)
  return scene:require("core").fighting()
end

local GOBLIN = { spawn = { id = "late", is = "basic-game:goblin-warrior", at = { 3, 0 } } }

test("a monster sleeps until it is seen, and then a fight starts", function(t)
  local scene = h.scene(t, "#RH.G#", { fog = true })
  t:equal({ fighting(scene), #game.turn_order() }, { false, 1 })
  scene:choose("open", scene.H)
  t:equal({ fighting(scene), #game.turn_order() }, { true, 2 })
end)

test("an alert monster takes turns, and starts no fight until it is seen", function(t)
  local scene = h.scene(t, "#RH.G#", { fog = true, cast = { G = { is = "basic-game:skeleton", alert = true } } })
  h.next_round(scene)
  t:equal({ fighting(scene), #game.turn_order() }, { false, 2 })
  scene:choose("open", scene.H)
  t:equal(fighting(scene), true)
end)

test("it ends with the last foe in play, whatever sleeps elsewhere", function(t)
  local scene = h.scene(t, "#GGRH.O#", { fog = true })
  scene.G:set_hp(0)
  t:equal(fighting(scene), true)
  scene.G2:set_hp(0)
  t:equal(fighting(scene), false)
end)

test("it ends when a step removes the last foe", function(t)
  local scene = h.scene(t, "#RG#")
  h.run(scene.R, { { remove = "G" } })
  t:equal(fighting(scene), false)
end)

test("without `victory`, beating every monster wins nothing", function(t)
  h.scene(t, "#RG#").G:set_hp(0)
  t:equal(game.outcome(), nil)
end)

test("all-defeated: won with the last monster, seen or not", function(t)
  local scene = h.scene(t, "#GRH.O#", { fog = true, victory = "all-defeated" })
  scene.G:set_hp(0)
  h.next_round(scene)
  t:equal(game.outcome(), nil)
  scene.O:set_hp(0)
  t:equal(game.outcome(), "victory")
end)

test("all-defeated: waits for a monster that is on its way", function(t)
  local scene =
    h.scene(t, "#RG.#", { victory = "all-defeated", triggers = { { when = "start", delay = 2, run = { GOBLIN } } } })
  scene.G:set_hp(0)
  h.next_round(scene)
  h.next_round(scene)
  t:equal(game.outcome(), nil)
  scene.late:set_hp(0)
  t:equal(game.outcome(), "victory")
end)

test("all-defeated: an empty room is not won while a trigger may yet fill it", function(t)
  local scene =
    h.scene(t, "#VR.#", { victory = "all-defeated", triggers = { { when = { used = "V" }, run = { GOBLIN } } } })
  h.next_round(scene)
  t:equal(game.outcome(), nil)
  scene:choose("examine", scene.V)
  scene.late:set_hp(0)
  t:equal(game.outcome(), "victory")
end)

test("the dungeon is lost when no hero stands, fight or no fight", function(t)
  local scene = h.scene(t, "#RD#")
  scene.D:set_hp(0)
  t:equal(game.outcome(), nil)
  scene.R:set_hp(0)
  t:equal(game.outcome(), "defeat")
end)

test("a hero who falls outside a fight is up again by the next round", function(t)
  local scene = h.scene(t, "#RD#")
  scene.D:set_hp(0)
  h.next_round(scene)
  t:equal(scene.D.hp, 1)
end)

test("a monster that a defeat brings in keeps the same fight going", function(t)
  local scene = h.scene(t, "#RG.#", { triggers = { { when = { defeated = "G" }, run = { GOBLIN } } } })
  scene:events()
  scene.G:set_hp(0)
  for _, event in ipairs(scene:events()) do
    t:ok(event.kind ~= "fight", event.text)
  end
  t:equal(fighting(scene), true)
end)

test("a monster behind a door can surprise whoever opens it", function(t)
  local ambush = { when = { opened = "H" }, run = { { fight = "monsters" } } }
  local scene = h.scene(t, "#RH.G#", { fog = true, triggers = { ambush } })
  scene:choose("open", scene.H)
  t:equal(game.current(), scene.G)
end)

test("a step whose fields may all be left out takes an empty table", function(t)
  local scene = h.scene(t, "#RG#")
  h.run(scene.R, { { fight = {} } })
  t:equal({ game.round(), game.current() }, { 2, scene.R })
end)
