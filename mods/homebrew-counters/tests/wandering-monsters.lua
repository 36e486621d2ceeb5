-- Wandering Monsters adds a group to a fight, or starts one.

local h = require("tests.helpers")

local PLAY = "homebrew-counters:wandering-monsters"

local BEND = [[
  ########
  #R....O#
  ####.###
     #.###
     #...#
     #...#
     #####
]]
local EMPTY_BEND = BEND:gsub("O", ".")

local function call(scene, ...)
  h.deal(scene, "wandering-monsters")
  scene:answer(PLAY)
  h.end_round(scene, ...)
  return scene.game.things("wanderer")
end

test("in a fight the group joins in, with no new surprise roll", function(t)
  local scene = h.scene(t, BEND)
  local group = call(scene)
  t:ok(#group > 0)
  t:equal(#scene.game.turn_order(), 2 + #group)
  t:equal(h.told(scene, "Surprise", true), false)
  t:equal(h.hand(scene), {})
end)

test("while exploring it starts a fight, and the whole group shares the surprise", function(t)
  local scene = h.scene(t, EMPTY_BEND)
  t:equal(scene:require("core").fighting(), false)
  local group = call(scene, 6, 1, 1, 3, 9) -- No draw; two warriors; Regdar rolls 3 and they roll 9.
  t:ok(scene:require("core").fighting())
  t:equal(h.turns(scene, 4), table.concat({ group[1].id, group[2].id, "R", group[1].id }, " "))
end)

test("it comes in out of sight", function(t)
  for _, monster in ipairs(call(h.scene(t, BEND))) do
    t:equal(game.sees(game.thing("R"), monster), false)
  end
  t:ok(#game.things("wanderer") > 0)
end)

test("with nowhere to hide it comes in the open, and never behind a shut door", function(t)
  local scene = h.scene(t, "#R.....H....#")
  local group = call(scene, 6, 1, 1)
  t:equal({ group[1].at, group[2].at }, { { 6, 0 }, { 5, 0 } })
end)

test("it comes from the dungeon's faction, or else the rule set's", function(t)
  for faction, tag in pairs({ ["basic-game:restless-dead"] = "undead", [""] = "goblin" }) do
    local group = call(h.scene(t, BEND, nil, { faction = faction ~= "" and faction or nil }))
    t:ok(group[1].tags[tag], tag)
  end
end)

test("a person may also play it on a monster's turn", function(t)
  local scene = h.scene(t, BEND)
  h.deal(scene, "wandering-monsters")
  scene:end_turn()
  scene:choose("play-counter", nil, scene.game.def(PLAY))
  t:ok(#scene.game.things("wanderer") > 0)
  t:equal(scene.game.current(), scene.O)
end)

test("under rolled initiative the group rolls for its place", function(t)
  local scene = h.scene(t, EMPTY_BEND, nil, { set = { ["basic-game.rules"] = "advanced" } })
  local group = call(scene, 6, 1, 1, 2, 19, 5, 5) -- Initiative 2 against 19, and a tie for surprise.
  t:equal(h.turns(scene, 3), table.concat({ group[1].id, group[2].id, "R" }, " "))
end)

test("the bot holds it until the monsters are losing", function(t)
  local scene = h.scene(t, BEND)
  h.deal(scene, "wandering-monsters")
  h.end_round(scene)
  t:equal(#scene.game.things("wanderer"), 0)
  scene.O:set_hp(2)
  h.end_round(scene)
  t:ok(#scene.game.things("wanderer") > 0)
end)
