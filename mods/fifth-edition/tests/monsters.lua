-- The monsters that we ship, against the averages that the System Reference Document prints.

local h = require("tests.helpers")

local PRINTED_DAMAGE = {
  { "goblin", "scimitar", "slashing", 5 },
  { "bugbear", "morningstar", "piercing", 11 },
  { "ogre", "greatclub", "bludgeoning", 13 },
  { "owlbear", "claws", "slashing", 14 },
  { "minotaur", "greataxe", "slashing", 17 },
  { "mummy", "rotting-fist", "necrotic", 10 },
  { "wraith", "life-drain", "necrotic", 21 },
  { "fire-giant", "greatsword", "slashing", 28 },
  { "stone-giant", "rock", "bludgeoning", 28 },
  { "hell-hound", "fire-breath", "fire", 21 },
  { "chimera", "fire-breath", "fire", 31 },
  { "young-red-dragon", "fire-breath", "fire", 56 },
}

local function mean_of(scene, dice)
  return scene:require("fifth-edition.bestiary.text").mean(tostring(dice))
end

test("a dozen attacks and breaths have their printed averages", function(t)
  local scene = h.scene(t, "HD")
  for _, printed in ipairs(PRINTED_DAMAGE) do
    local id, key, sort, mean = table.unpack(printed)
    local stats = game.def("fifth-edition:" .. id).stats
    local action = stats.attacks[key] or stats.specials[key]
    t:equal({ id, mean_of(scene, action.damage[sort]) }, { id, mean })
  end
end)

test("every monster's hit points are the mean of its hit dice", function(t)
  local scene = h.scene(t, "HD")
  for _, monster in ipairs(game.defs("monsters")) do
    if monster.stats.challenge then
      t:equal({ monster.id, mean_of(scene, monster.stats.hit_dice) }, { monster.id, monster.max_hp })
    end
  end
end)

test("a basilisk's gaze holds a hero who starts a turn under it", function(t)
  local scene = h.scene(t, "H..G", { G = { is = "basilisk" } })
  h.start(scene, scene.G, scene.H)
  scene.H:remove_effect("restrained")
  scene:dice(1)
  scene:end_turn()
  t:equal(scene.H.tags.restrained, true)
end)
