-- Between adventures, 200 gold raises Weapon proficiency by 1, and nothing else is trained in that interval.

local h = require("tests.helpers")

local function pupil(t, gold, inventory)
  return h.scene(t, "#D#", { D = { is = "basic-game:dothal", gold = gold, inventory = inventory } })
end

local function train(scene)
  scene.game.run({ "weapon-training" })
end

local function is_offered(scene)
  return h.is_asked(scene, function()
    train(scene)
  end)
end

test("200 gold buys one point, and 199 nothing", function(t)
  local scene = pupil(t, 200)
  scene:answer("D")
  train(scene)
  t:equal({ scene.D.stats.weapon_proficiency, scene.D.stats.gold }, { 3, 0 })
  t:equal(is_offered(pupil(t, 199)), false)
end)

test("one point is all that an interval has time for", function(t)
  local scene = pupil(t, 400)
  scene:answer("D")
  train(scene)
  t:equal(is_offered(scene), false)
end)

test("it rules out Dungeon Squad's advancement, and is ruled out by it", function(t)
  local function advance(scene)
    scene.game.run({ { ["advance-figure"] = "hp" } }, { actor = scene.T })
    return scene.T.max_hp
  end
  local cast = { T = { is = "dungeon-squad:tobble", gold = 200 } }
  local scene = h.squad(t, "#T#", cast)
  scene:answer("T")
  train(scene)
  t:equal({ scene.T.stats.weapon_proficiency, advance(scene) }, { 3, 15 })
  scene = h.squad(t, "#T#", cast)
  t:equal({ advance(scene), advance(scene) }, { 16, 17 }, "the rule set's own courses may be as many as it likes")
  t:equal(is_offered(scene), false)
end)

test("a bot trains to master a weapon that it carries, which then counts in full", function(t)
  local scene = pupil(t, 200, { "stiletto" })
  train(scene)
  t:equal(scene:require("core").weapons(scene.D, "melee-weapon")[1].name, "Stiletto")
  scene = pupil(t, 200, {})
  train(scene)
  t:equal(scene.D.stats.gold, 200)
end)

test("a campaign that knows nothing of it offers it in every interval", function(t)
  local scene = t:scene({ campaign = "basic-game:griffonford", requires = { ["basic-game"] = "^1" } })
  scene.dothal:set("gold", 400)
  for _, skill in ipairs({ 3, 4 }) do
    scene.game.finish("victory")
    scene:answer("done", "dothal") -- Past the town, to the fencing master.
    scene:go_on()
    t:equal(scene.dothal.stats.weapon_proficiency, skill)
  end
  t:equal(scene.dothal.stats.gold, 0)
end)

test("in the Warrens it is to be had up the cellar steps", function(t)
  local scene = t:scene({ dungeon = "the-warrens" })
  for _, id in ipairs({ "cam", "lanin", "regdar", "dothal" }) do
    scene[id]:put({ 2, 17 })
  end
  scene.cam:set("gold", 200)
  scene:answer("cam")
  scene.cam:act("retreat", scene["cellar-steps"])
  t:equal(scene.cam.stats.weapon_proficiency, 4)
end)
