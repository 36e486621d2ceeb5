-- Every hero has the six general skills.

local h = require("tests.helpers")

local function sheet(hero)
  local stats = hero.stats
  return {
    stats.surprise,
    stats.lockpicking,
    stats.discover_trap,
    stats.deactivate_trap,
    stats.magic_resistance,
    stats.weapon_proficiency,
  }
end

test("the Basic Game's four start with their professions' figures", function(t)
  local scene = h.scene(t, "#CLRD#")
  t:equal(sheet(scene.C), { 1, 2, 2, 2, 0, 3 })
  t:equal(sheet(scene.L), { 0, 0, 1, 0, 0, 0 })
  t:equal(sheet(scene.R), { 0, 0, 0, 0, 0, 4 })
  t:equal(sheet(scene.D), { 0, 0, 0, 1, 1, 2 })
end)

test("a second-level sheet keeps the profession", function(t)
  t:equal(h.scene(t, "#D#", { D = "basic-game:dothal-2" }).D.stats.profession.name, "Warrior-mage")
end)

test("a sheet's own figure takes the place of its profession's", function(t)
  local scene = h.scene(t, "#C#", { C = { is = "basic-game:cam", surprise = 2, lockpicking = 0 } })
  t:equal(sheet(scene.C), { 2, 0, 2, 2, 0, 3 })
end)

test("what a hero has learned goes on to the next dungeon", function(t)
  local scene = t:scene({ campaign = "basic-game:griffonford", requires = { ["basic-game"] = "^1" } })
  scene:dice(12)
  scene.cam:act("discover-trap")
  scene.game.finish("victory")
  scene:go_on()
  t:equal(scene.cam.stats.discover_trap, 3)
end)
