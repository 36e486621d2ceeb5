-- The steed and the guard dog fight beside their owner.

local h = require("tests.helpers")

local function with(t, animal, map)
  local scene = h.scene(t, map)
  game.run({ { adopt = animal } }, { actor = scene.H })
  return scene, game.things("companion")[1]
end

for animal, sheet in pairs({ ["guard-dog"] = { "d8", "d6", 6 }, steed = { "d6", "d6", 12 } }) do
  test("the " .. animal .. " has its attack, damage and hit points", function(t)
    local scene, companion = with(t, animal, "H.M")
    local attack = h.dice_of(scene, "check", function()
      t:equal(h.wound(scene, companion, "attack", scene.M, 3), 0)
    end)
    t:equal({ attack[1], h.damage_die(scene, companion, scene.M), companion.hp }, sheet)
  end)
end

test("it goes after the heroes and before the monsters, and its bot goes for them", function(t)
  local scene, dog = with(t, "guard-dog", "H....M")
  scene:end_turn()
  t:equal(game.current(), dog)
  scene:bot()
  scene:dice(4, 5)
  scene:bot()
  t:equal(scene.M.hp, 45)
end)

test("with nobody to fight it follows its owner", function(t)
  local scene, dog = with(t, "guard-dog", "F........H.........")
  scene.H:put({ 17, 0 })
  h.wait_for(scene, dog)
  scene:bot()
  t:ok(game.distance(dog, scene.H) <= 3)
end)

test("it comes along to the next adventure, and takes no share of the gold", function(t)
  local scene = t:scene({ campaign = "first-delve" })
  game.run({ { adopt = "steed" } }, { actor = scene.bruna })
  local before = scene.bruna.stats.gold
  game.run({ { reward = { gold = 40, shared = true } } })
  h.next_adventure(scene)
  t:equal(scene.game.things("companion")[1].stats.owner, scene.bruna)
  t:equal(scene.bruna.stats.gold, before + 10)
end)

test("it picks no locks and opens no chests", function(t)
  local scene = h.scene(t, ".D\nHC", { D = "locked-door", C = { is = "core:chest" } })
  game.run({ { adopt = "steed" } }, { actor = scene.H })
  for creature, may in pairs({ [scene.H] = true, [game.things("companion")[1]] = false }) do
    t:equal({ h.may(creature, "pick-lock", scene.D), h.may(creature, "open", scene.C) }, { may, may }, creature.name)
  end
end)
