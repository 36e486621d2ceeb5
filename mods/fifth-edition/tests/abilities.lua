-- Scores, proficiency, skills, saves, passive scores and difficulties.

local h = require("tests.helpers")

test("a modifier is half of the score less 10, rounded down", function(t)
  local scene = h.scene(t, "H", { H = { scores = { str = 1, dex = 9, con = 10, int = 11, wis = 15, cha = 30 } } })
  local five = scene:require("fifth-edition")
  for ability, modifier in pairs({ str = -5, dex = -1, con = 0, int = 0, wis = 2, cha = 10 }) do
    t:equal(five.modifier(scene.H, ability), modifier, ability)
  end
end)

test("proficiency goes by level, or by challenge", function(t)
  local scene = h.scene(t, "HGR..\n.....\n.....")
  local five = scene:require("fifth-edition")
  for level, bonus in pairs({ [1] = 2, [4] = 2, [5] = 3, [9] = 4, [13] = 5, [20] = 6 }) do
    scene.H:set("level", level)
    t:equal(five.proficiency(scene.H), bonus)
  end
  t:equal({ five.proficiency(scene.G), five.proficiency(scene.R) }, { 2, 6 })
end)

test("easy, normal and hard are 10, 15 and 20", function(t)
  local scene = h.scene(t, "H")
  t:near(h.chance(scene.H, "arcana", "easy"), 11 / 20)
  t:near(h.chance(scene.H, "arcana", "normal"), 6 / 20)
  t:near(h.chance(scene.H, "arcana", "hard"), 1 / 20)
  t:near(h.chance(scene.H, "arcana", 21), 0, "a 20 is nothing special")
end)

test("a skill or a save adds proficiency, expertise twice that, or the figure listed", function(t)
  local scene = h.scene(t, "HG", { H = { skills = { insight = "expert" } } })
  t:near(h.chance(scene.H, "athletics", 15), 11 / 20)
  t:near(h.chance(scene.H, "insight", 15), 11 / 20)
  t:near(h.chance(scene.G, "stealth", 15), 12 / 20)
  t:near(h.chance(scene.H, "con", 15, "save"), 10 / 20)
  t:near(h.chance(scene.H, "charisma", 15, "save"), 5 / 20)
end)

test("core's skills have their meanings here, and a stranger's is a bare d20", function(t)
  local scene = h.scene(t, "H", { H = { skills = { ["thieves-tools"] = "expert", investigation = 6 } } })
  for skill, bonus in pairs({ listen = 3, search = 6, force = 5, ["pick-lock"] = 5, disarm = 5, morale = 0 }) do
    t:near(h.chance(scene.H, skill, 15), (6 + bonus) / 20, skill)
  end
end)

test("a passive score is 10 and the bonus, and 5 more with advantage", function(t)
  local scene = h.scene(t, "HW", { H = { level = 1, scores = { wis = 15 } } })
  local five = scene:require("fifth-edition")
  t:equal({ five.passive(scene.H, "perception"), five.passive(scene.W, "perception") }, { 14, 18 })
end)

test("locks and traps work by these rolls", function(t)
  local things = { { is = "hidden-pit", at = { 0, 0 } } }
  local scene = h.scene(t, ".HX", { X = { lock = { force = "normal" } } }, { things = things })
  scene:dice(10)
  scene.H:act("force", scene.X)
  t:equal(scene:require("core").lock_of(scene.X), nil)
  scene:dice(8, 4)
  scene:choose("move", { 0, 0 })
  t:equal({ scene.H.hp, scene.H.tags.prone }, { 24, true })
end)

test("Homebrew Counters keeps its own dice, and may give a side surprise", function(t)
  local scene = h.scene(t, "HX.O", nil, { requires = { "homebrew-counters" }, fog = true })
  t:near(game.preview_check({ actor = scene.H, tags = "skill", dice = "d12", against = 7 }), 1 / 2)
  scene:dice(1, 20, 12, 1)
  scene:choose("open", scene.X)
  t:equal({ game.current(), h.count(scene, "Orc loses the turn") }, { scene.H, 1 })
end)

test("a plain ability check has the ability's whole name in the log", function(t)
  local scene = h.scene(t, "H")
  h.inflict(scene.H, { condition = "restrained", escape = 12 })
  scene:dice(9)
  scene.H:act("escape")
  t:equal({ h.count(scene, "Strength check succeeds"), scene.H.tags.restrained }, { 1 })
end)
