-- Every face of Encounter Six's two treasure tables, rolled at a real chest.

local e = require("tests.encounters")
local h = require("tests.helpers")

local function roll(t, ...)
  local scene = e.past_grimp(t)
  return e.loot(scene, "north-chest", { 13, 1 }, ...), scene
end

test("the d12 table, whatever the party has already", function(t)
  t:equal(roll(t, 1), {})
  for sort, faces in pairs({
    ["healing-potion"] = { 2, 3 },
    ["fine-tools-2"] = { 4 },
    ["magic-weapon-2"] = { 5, 6 },
    ["magic-armor-2"] = { 7 },
    ["magic-boots"] = { 8 },
    ["magic-cloak"] = { 9 },
    ["magic-ring"] = { 10 },
  }) do
    for _, face in ipairs(faces) do
      t:equal(roll(t, face), { sort }, "a " .. face)
    end
  end
  t:equal(roll(t, 11, 1), { "guidance-scroll" })
end)

test("the d20 table of scrolls, and who can read each", function(t)
  local CLERIC, WIZARD, BOTH = { true, false }, { false, true }, { true, true }
  for spell, row in pairs({
    guidance = { CLERIC, 1 },
    light = { CLERIC, 2 },
    resistance = { BOTH, 3, 4 },
    daze = { WIZARD, 5 },
    flare = { WIZARD, 6 },
    ["acid-splash"] = { WIZARD, 7 },
    bane = { CLERIC, 8 },
    bless = { CLERIC, 9, 10 },
    ["divine-favor"] = { CLERIC, 11 },
    ["shield-of-faith"] = { CLERIC, 12 },
    ["burning-hands"] = { WIZARD, 13 },
    ["cure-light-wounds"] = { CLERIC, 14, 15 },
    ["cause-fear"] = { WIZARD, 16 },
    ["mage-armor"] = { WIZARD, 17 },
    ["magic-missile"] = { WIZARD, 18, 19 },
    ["shocking-grasp"] = { WIZARD, 20 },
  }) do
    for index = 2, #row do
      local found, scene = roll(t, 12, row[index])
      t:equal(found, { spell .. "-scroll" })
      local scroll, fits = h.item(scene.cam, found[1]), scene:require("core.gear").fits
      t:equal(scroll.stats.spell.id, "basic-game:" .. spell)
      t:equal({ fits(scene.dothal, scroll), fits(scene.lanin, scroll) }, row[1], spell)
    end
  end
end)

test("the dice have no more faces than that", function(t)
  for words, dice in pairs({ d12 = { 13 }, d20 = { 12, 21 } }) do
    t:fails(function()
      roll(t, unpack(dice))
    end, words)
  end
end)

test("the Tools give +2, in place of the +1 that Cam has", function(t)
  local _, scene = roll(t, 4)
  t:equal({ h.bonus(scene, scene.cam, "pick-lock"), h.bonus(scene, scene.cam, "disarm") }, { 8 + 2, 5 + 2 })
end)

test("so does the Weapon", function(t)
  local _, scene = roll(t, 5)
  t:equal(h.attack_bonus(scene, scene.cam, game.spawn("goblin-warrior", { 13, 4 }), "shoot"), 4 + 2)
end)

test("the Armor gives +2", function(t)
  local _, scene = roll(t, 7)
  t:equal(scene.cam.stats.ac, 16 + 2)
end)
