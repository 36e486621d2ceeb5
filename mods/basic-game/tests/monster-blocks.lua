-- Every stat block of the six encounters. One that prints no saves has those of our ruling.

local h = require("tests.helpers")

local GOBLIN, ORC, HARPY, BONES, STONE = { 3, 1, -1 }, { 3, 0, -2 }, { 2, 7, 6 }, { 0, 1, 2 }, { 5, 6, 4 }

-- `body` is speed, Armor Class and hit points. A blow is its bonus, its die and what is added to the die.
-- `xp` is for the whole party, where the book prices the monster alone; `senses` is Listen and Spot.
local BLOCKS = {
  ["goblin-warrior"] = { body = { 6, 14, 8 }, attack = { 3, 6, 0 }, saves = GOBLIN },
  ["goblin-archer"] = { body = { 6, 15, 5 }, shoot = { 3, 6, 0 }, saves = GOBLIN },
  ["orc-mauler"] = { body = { 6, 13, 12 }, attack = { 4, 8, 2 }, saves = ORC },
  ["young-harpy"] = { body = { 8, 13, 16 }, attack = { 4, 6, 0 }, saves = HARPY, xp = 4 * 150, flies = true },
  skeleton = { body = { 6, 15, 6 }, attack = { 1, 6, 1 }, saves = BONES, xp = 100 },
  ["orc-zombie"] = { body = { 6, 12, 16 }, attack = { 4, 6, 1 }, saves = { 0, -1, 3 }, xp = 300 },
  ["altar-demon"] = { body = { 0, 13, 32 }, saves = { 3, -1, 3 }, xp = 300 },
  ["young-minotaur"] = { body = { 6, 14, 28 }, attack = { 6, 8, 2 }, saves = { 4, 3, 3 } },
  ["lesser-gargoyle"] = { body = { 8, 15, 37 }, attack = { 6, 4, 2 }, saves = STONE, xp = 4 * 225 },
  ["fire-skeleton"] = { body = { 6, 16, 16 }, attack = { 3, 6, 3 }, saves = BONES, xp = 4 * 150 },

  ["goblin-warrior-e6"] = {
    body = { 6, 14, 10 },
    attack = { 3, 6, 0 },
    shoot = { 4, 4, 0 },
    saves = GOBLIN,
    initiative = 1,
    senses = { 2, 2 },
    xp = 200,
  },
  ["goblin-archer-e6"] = {
    body = { 6, 15, 5 },
    shoot = { 3, 6, 0 },
    saves = GOBLIN,
    initiative = 1,
    senses = { 2, 2 },
    xp = 100,
  },
  ["orc-mauler-e6"] = { body = { 6, 13, 8 }, attack = { 4, 6, 1 }, saves = ORC, senses = { 1, 1 }, xp = 150 },
  gargoyle = {
    body = { 6, 16, 25 },
    attack = { 6, 4, 2 },
    saves = STONE,
    initiative = 2,
    senses = { 4, 4 },
    xp = 900,
    flies = true,
  },
  ["screaming-harpy"] = {
    body = { 4, 13, 31 },
    attack = { 7, 6, 0 },
    saves = HARPY,
    initiative = 2,
    senses = { 7, 3 },
    xp = 900,
    flies = true,
  },
  ["wandering-skeleton"] = { body = { 6, 15, 12 }, attack = { 2, 6, 1 }, saves = BONES, initiative = 5, xp = 200 },
  ["blue-dragon"] = { body = { 4, 18, 76 }, attack = { 8, 12, 2 }, saves = { 6, 5, 5 }, senses = { 10, 4 }, xp = 1350 },
}

---Regdar, with hit points to spare, next to the monster or a square away from it.
local function duel(t, id, apart)
  return h.scene(t, apart and "R.M.\n...." or "RM.\n...", { M = id, R = { is = "regdar", hp = 50 } })
end

for id, block in pairs(BLOCKS) do
  test(id .. ": its figures", function(t)
    local scene = duel(t, id)
    local monster = scene.M
    t:equal({ monster.stats.speed, monster.stats.ac, monster.hp }, block.body)
    t:equal(monster.stats.initiative_bonus, block.initiative or 0, "initiative")
    t:equal(monster.tags.flying, block.flies, "flight")
    for index, save in ipairs({ "fortitude", "reflex", "will" }) do
      t:equal(h.bonus(scene, monster, save, "save"), block.saves[index], save)
    end
    if block.senses then
      t:equal({ h.bonus(scene, monster, "listen"), h.bonus(scene, monster, "spot") }, block.senses)
    end
    if block.xp then
      monster:set_hp(0)
      t:equal(scene.R.stats.xp, block.xp, "a party of one has it all")
    end
  end)

  for action, blow in pairs({ attack = block.attack, shoot = block.shoot }) do
    test(id .. ": " .. action, function(t)
      local function strike(...)
        local scene = duel(t, id, action == "shoot")
        return h.wound(scene, scene.M, action, scene.R, ...)
      end
      local needed, die, plus = 17 - blow[1], blow[2], blow[3]
      t:equal(strike(needed - 1), 0)
      t:equal(strike(needed, die), die + plus)
      h.rolls_die(t, die, function(face)
        strike(needed, face)
      end)
    end)
  end
end

-- The blows after the first: how many, the bonus, the die, and the damage at its top face and at a 1.
for id, blows in pairs({
  ["lesser-gargoyle"] = { 1, 6, 4, 4 + 2, 1 + 2 },
  gargoyle = { 1, 6, 4, 4 + 2, 1 + 2 },
  ["screaming-harpy"] = { 2, 2, 4, 4 - 1, 1 },
  ["blue-dragon"] = { 1, 8, 6, 6 + 2, 1 + 2 },
}) do
  test(id .. ": its further blows", function(t)
    local count, bonus, die, most, least = unpack(blows)
    local function flurry(...)
      local scene = duel(t, id)
      h.wait_for(scene, scene.M)
      scene:dice(1) -- the first blow misses
      for _ = 1, count do
        scene:dice(...)
      end
      scene:events(true)
      scene:choose("attack", scene.R)
      t:equal(#h.rolls(scene, "check"), 1 + count)
      return (50 - scene.R.hp) / count
    end
    t:equal({ flurry(16 - bonus), flurry(17 - bonus, die), flurry(17 - bonus, 1) }, { 0, most, least })
    h.rolls_die(t, die, function(face)
      flurry(20, face)
    end)
  end)
end

-- A special attack: the face on which Regdar saves, its dice at their best, and the damage in full and halved.
for id, power in pairs({
  ["screaming-harpy"] = { "sonic-scream", 16, { 4 }, 5, 2 },
  ["blue-dragon"] = { "lightning-breath", 14, {}, 16, 8 },
}) do
  local name, saves_on, faces, full, half = unpack(power)
  test(id .. ": " .. name, function(t)
    for face, damage in pairs({ [saves_on - 1] = full, [saves_on] = half }) do
      local scene = duel(t, id, true)
      scene:dice(face, unpack(faces))
      scene.M:act("power", scene.R, name)
      t:equal(50 - scene.R.hp, damage)
    end
  end)
end

test("fire-skeleton: it bursts for d4+2, or half on Reflex 15", function(t)
  local function burst(...)
    local scene = duel(t, "fire-skeleton")
    scene:dice(...)
    scene.M:set_hp(0)
    return 50 - scene.R.hp
  end
  t:equal({ burst(13, 4), burst(14, 4) }, { 6, 3 })
  h.rolls_die(t, 4, function(face)
    burst(13, face)
  end)
end)

test("Encounter Six uses its own blocks", function(t)
  local scene = t:scene({ dungeon = "encounter-6" })
  for id, is in pairs({
    grimp = "goblin-warrior-e6",
    harpy = "screaming-harpy",
    skeleton = "wandering-skeleton",
    dragon = "blue-dragon",
    orc = "orc-mauler-e6",
    archer = "goblin-archer-e6",
  }) do
    local monster = scene[id]
    t:equal(monster.is, "basic-game:" .. is)
    t:equal({ monster.stats.speed, monster.stats.ac, monster.hp }, BLOCKS[is].body, id)
  end
end)
