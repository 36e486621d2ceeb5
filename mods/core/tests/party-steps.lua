-- Steps that pick, set one creature against another, or change what the party knows.

local h = require("tests.helpers")

test("each: runs once for each, with it as the target", function(t)
  local scene = h.scene(t, "#RDG#")
  scene:dice(1, 4)
  h.run(scene.G, { { each = { who = "party", run = { { damage = "d4" } } } } })
  t:equal({ scene.R.hp, scene.D.hp, scene.G.hp }, { 12 - 1, 11 - 4, 8 })
end)

test("each: with `one`, for a single one, who may be any of them", function(t)
  local outcomes = {}
  for seed = 1, 12 do
    local scene = h.scene(t, "#RD#", { seed = seed })
    h.run(scene.R, { { each = { who = "party", one = true, run = { { damage = 1 } } } } })
    outcomes[scene.R.hp .. " " .. scene.D.hp] = true
  end
  t:equal(outcomes, { ["11 11"] = true, ["12 10"] = true })
end)

test("do: runs a routine", function(t)
  local scene = h.scene(t, "#R#")
  scene.R:set_hp(1)
  h.run(scene.R, { { ["do"] = "basic-game:town" } })
  t:equal(scene.R.hp, 12)
end)

---Whether Regdar passes a `check` step with these dice. He searches at +2, Dothal at +3, and the goblin listens at +2.
local function passes(t, check, ...)
  local scene = h.scene(t, "#DRG#", { cast = { G = "basic-game:goblin-warrior-e6" } })
  local step = table.clone(check)
  step.success = { { say = "Yes." } }
  scene:dice(...)
  h.run(scene.R, { { check = step } })
  return h.said(scene) == "Yes."
end

test("check: `instead` is for one without the skill, and no other", function(t)
  local lacking, known = { skill = "jump", instead = "charisma" }, { skill = "search", instead = "charisma" }
  t:equal({ passes(t, lacking, 13), passes(t, lacking, 14) }, { false, true })
  t:equal({ passes(t, known, 12), passes(t, known, 13) }, { false, true })
end)

test("check: `helped` lets a friend roll first", function(t)
  local check = { skill = "search", helped = true }
  t:equal({ passes(t, check, 6, 11), passes(t, check, 7, 11) }, { false, true })
end)

test("check: `beat` needs more than the other's roll", function(t)
  local check = { skill = "search", beat = { who = "G", skill = "listen" } }
  t:equal({ passes(t, check, 5, 5), passes(t, check, 5, 6) }, { false, true })
end)

test("apply: `turns` may be dice", function(t)
  local scene = h.scene(t, "#RG#")
  scene:dice(3)
  h.run(scene.G, { { apply = { effect = "core:stunned", turns = "d4" } } })
  t:equal(scene.G:effect("core:stunned").turns, 3)
end)

test("act: with `approach` it walks up first, if one move will do", function(t)
  for map, hp in pairs({ ["#R......G#"] = 12 - 2, ["#R.......G#"] = 12 }) do
    local scene = h.scene(t, map)
    scene:dice(20, 2)
    h.run(scene.G, { { act = { action = "attack", on = "R", approach = true } } })
    t:equal(scene.R.hp, hp, map)
  end
end)

test("fight: the side named by `surprise` has a turn before the order begins", function(t)
  local lever = { is = "lever", examine = { { fight = { surprise = "monsters" } } } }
  local scene, ids = h.scene(t, "#VRD.G#", { cast = { V = lever } }), {}
  scene:choose("examine", scene.V)
  for index = 1, 4 do
    ids[index] = game.current().id
    scene:end_turn()
  end
  t:equal(ids, { "G", "R", "D", "G" })
end)

test("transform: the new thing has the old one's square and belongings", function(t)
  local scene = h.scene(t, "#R.G#", { cast = { G = { is = "basic-game:goblin-warrior", inventory = { "key" } } } })
  h.run(scene.G, { { transform = { into = "basic-game:orc-mauler" } } })
  local new = game.creature_at({ 3, 0 })
  t:equal({ new.is, h.carries(new, "core:key"), scene.G.standing }, { "basic-game:orc-mauler", true, false })
end)

test("show: maps that ground, and wakes nothing on it", function(t)
  local scene = h.scene(t, "#R#.G.#", { fog = true })
  h.run(scene.R, { { show = { from = { 3, 0 }, to = { 4, 0 } } } })
  h.next_round(scene)
  t:equal({ game.is_seen({ 4, 0 }), game.is_seen({ 5, 0 }) }, { true, false })
  t:equal({ scene.R:knows(scene.G), scene:require("core").fighting() }, { false, false })
end)

test("hint: only one with `order` makes a hidden puzzle known", function(t)
  local scene = h.scene(t, "#R..#", { puzzles = { { id = "runes", hidden = true, steps = { { 3, 0 }, { 2, 0 } } } } })
  h.run(scene.R, { { hint = "runes" } })
  t:ok(not game.puzzles()[1].known)
  h.run(scene.R, { { hint = { puzzle = "runes", order = true } } })
  t:ok(game.puzzles()[1].known)
end)
