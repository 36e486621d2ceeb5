local duel = { map = "BK", cast = { B = "brenna", K = "rat-king" } }

local function roll(scene, who, skill, difficulty, ...)
  scene:dice(...)
  return scene:require("core").test(who, skill, difficulty)
end

test("an attack needs as many hits as its target's guard", function(t)
  local scene = t:scene(duel)
  scene:dice(5, 4, 4, 4, 4) -- one hit, against a guard of 2
  scene.B:act("attack", scene.K)
  t:equal(scene.K.hp, 16)
  scene:dice(5, 6, 1, 1, 1, 3) -- two hits; the hammer deals 3 + 1
  scene.B:act("attack", scene.K)
  t:equal(scene.K.hp, 16 - 4)
end)

test("anyone can roll any skill, and a talent adds two dice", function(t)
  local scene = t:scene(duel)
  t:equal(#roll(scene, scene.K, "juggling", "easy").faces, 4)
  t:equal(#roll(scene, scene.B, "juggling", "easy").faces, 3)
  t:equal(#roll(scene, scene.B, "force", "easy").faces, 5)
end)

test("a difficulty is one, two or three hits, or a number of them", function(t)
  local scene = t:scene(duel)
  t:equal(roll(scene, scene.B, "juggling", "easy", 5, 4, 4).success, true)
  t:equal(roll(scene, scene.B, "juggling", "normal", 5, 4, 4).success, false)
  t:equal(roll(scene, scene.B, "juggling", "hard", 5, 5, 4).success, false)
  t:equal(roll(scene, scene.B, "juggling", 3, 5, 5, 6).success, true)
end)

test("a bonus goes on every die", function(t)
  local scene = t:scene(duel)
  game.run({ { give = "lucky-tooth" } }, { actor = scene.B })
  t:equal(roll(scene, scene.B, "juggling", "easy", 4, 4, 3).total, 2)
end)

test("a check that brings its own dice is summed", function(t)
  local scene = t:scene(duel)
  scene:dice(11)
  t:equal(game.check({ actor = scene.B, skill = "juggling", dice = "d12", against = 10 }).total, 11)
end)

test("a roll for another to beat is its number of hits", function(t)
  local scene = t:scene(duel)
  scene:dice(6, 5, 2)
  t:equal(scene:require("core").opposing_roll(scene.B, "juggling", "skill"), 2)
end)

test("two sixes are the best roll, and two ones with no hit the worst", function(t)
  local scene = t:scene(duel)
  t:equal(roll(scene, scene.B, "juggling", "easy", 6, 6, 1).best, true)
  t:equal(roll(scene, scene.B, "juggling", "easy", 6, 5, 5).best, false)
  t:equal(roll(scene, scene.B, "juggling", "easy", 1, 1, 4).worst, true)
  t:equal(roll(scene, scene.B, "juggling", "easy", 1, 1, 5).worst, false)
end)

test("a preview has the exact odds", function(t)
  local scene = t:scene(duel)
  local attack = { actor = scene.B, target = scene.K, tags = { "attack" } }
  local function two_hits(dice)
    return 1 - (2 / 3) ^ dice - dice * (1 / 3) * (2 / 3) ^ (dice - 1)
  end
  t:near(game.preview_check(attack), two_hits(5))
  scene.B:set("pool", 20)
  t:near(game.preview_check(attack), two_hits(10), "no pool is larger than ten")
end)
