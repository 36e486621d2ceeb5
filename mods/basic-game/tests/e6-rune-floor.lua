-- The burning tiles of Encounter Six: crossing them, reading them and jumping them.

local e = require("tests.encounters")
local h = require("tests.helpers")

local function study(scene, hero, face)
  hero:put({ 14, 1 })
  e.try(scene, hero, "examine", scene.lectern, face)
end

---Whether the players have been told of the three true runes, and whether they know the order.
local function learned(scene)
  local shown = false
  for _, event in ipairs(scene:events()) do
    shown = shown or event.kind == "story" and event.text:find("three") ~= nil
  end
  return { shown, game.puzzles()[1].known }
end

local function nobody_reads(t)
  local scene = e.past_grimp(t)
  scene.lanin:set("skills", { spot = 3 })
  return scene
end

test("a false rune burns for d6, halved by Reflex 15", function(t)
  for face, wound in pairs({ [13] = 5, [14] = 2 }) do -- Reflex +1
    local scene = e.past_grimp(t, { regdar = { 15, 4 } })
    e.try(scene, scene.regdar, "move", { 16, 4 }, face, 5)
    t:equal(e.wounds(scene), { 0, 0, wound, 0 })
  end
end)

test("all but three of the runes burn, and again each time", function(t)
  local scene = e.past_grimp(t)
  for _ = 1, 2 do
    local cool = {}
    for x = 16, 19 do
      for y = 1, 8 do
        scene.regdar:set_hp(20)
        scene:events(true)
        scene.regdar:put({ x, y })
        if #h.rolls(scene, "damage") == 0 then
          cool[#cool + 1] = { x, y }
        end
      end
    end
    t:equal(cool, { e.RUNES[1], e.RUNES[3], e.RUNES[2] })
  end
end)

test("Cam finds nothing in them to disarm", function(t)
  local scene = e.past_grimp(t, { cam = { 15, 4 } })
  e.try(scene, scene.cam, "search", nil, 20)
  for _, option in ipairs(scene:options()) do
    t:equal(option.id:find("^disarm"), nil)
  end
end)

test("Decipher Script 15 gives the order, with one try", function(t)
  for face, read in pairs({ [10] = false, [11] = true }) do -- +4
    local scene = e.past_grimp(t)
    study(scene, scene.lanin, face)
    t:equal(learned(scene), { read, read })
    h.refused(t, scene.lanin, "examine", scene.lectern)
  end
end)

test("where nobody has that skill, Spot 20 shows the three but not their order", function(t)
  for face, seen in pairs({ [13] = false, [14] = true }) do -- +6
    local scene = nobody_reads(t)
    study(scene, scene.cam, face)
    t:equal(learned(scene), { seen, false })
  end
end)

test("where Lanin has it, Spot is no help, and her try is still to come", function(t)
  local scene = e.past_grimp(t)
  study(scene, scene.cam, 20)
  t:equal(learned(scene), { false, false })
  scene.cam:put({ 13, 3 })
  study(scene, scene.lanin, 20)
  t:equal(learned(scene), { true, true })
end)

test("a jump needs 5 to the first rune and 10 to the third, or lands one short and burns", function(t)
  for _, leap in ipairs({
    { from = { 15, 6 }, to = e.RUNES[1], short = { 16, 6 }, needs = 5 },
    { from = e.RUNES[2], to = e.RUNES[3], short = { 18, 3 }, needs = 10 },
  }) do
    for id, bonus in pairs({ regdar = 3, dothal = 1 }) do -- Jump, and Strength for want of it
      for miss, landing in pairs({ [0] = leap.to, [1] = leap.short }) do
        local scene = e.past_grimp(t, { [id] = leap.from })
        local hero = scene[id]
        e.try(scene, hero, "jump", leap.to, leap.needs - bonus - miss, 1, 4)
        t:equal({ hero.at, hero.max_hp - hero.hp }, { landing, 4 * miss }, id)
      end
    end
  end
end)

test("a jump onto a hidden monster shows it", function(t)
  local scene = e.past_grimp(t, { regdar = { 15, 6 } })
  local lurker = game.spawn({ is = "basic-game:goblin-warrior", hidden = true }, e.RUNES[1])
  scene:dice(20)
  scene.regdar:act("jump", e.RUNES[1])
  t:ok(scene.regdar:knows(lurker))
end)

test("the two chests are plain, with one roll each", function(t)
  for chest, from in pairs({ ["north-chest"] = { 13, 1 }, ["south-chest"] = { 13, 7 } }) do
    t:equal(e.loot(e.past_grimp(t), chest, from, 9, 10), { "magic-cloak" })
  end
end)
