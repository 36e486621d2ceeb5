-- The stat blocks of the goblins, the orc and the skeleton. Their saves are Encounter Six's.

local h = require("tests.helpers")

local BLOCKS = {
  { is = "goblin-warrior", ac = 14, hp = 8, attack = 3, die = 6, plus = 0, saves = { 3, 1, -1 } },
  { is = "goblin-archer", ac = 15, hp = 5, attack = 3, die = 6, plus = 0, saves = { 3, 1, -1 }, action = "shoot" },
  { is = "orc-mauler", ac = 13, hp = 12, attack = 4, die = 8, plus = 2, saves = { 3, 0, -2 } },
  { is = "skeleton", ac = 15, hp = 6, attack = 1, die = 6, plus = 1, saves = { 0, 1, 2 } },
}

for _, block in ipairs(BLOCKS) do
  local cast = { M = block.is }

  test(block.is .. ": speed, hit points and Armor Class", function(t)
    local scene = h.scene(t, "#DM#", cast)
    t:equal({ scene.M.stats.speed, scene.M.hp }, { 6, block.hp })
    t:equal(h.wound(scene, scene.D, "attack", scene.M, block.ac - 2), 0) -- Dothal adds 1
    t:equal(h.wound(scene, scene.D, "attack", scene.M, block.ac - 1, 1), 2)
  end)

  test(block.is .. ": attack and damage", function(t)
    local function attack(...)
      local scene = h.scene(t, "#RM#", cast)
      return h.wound(scene, scene.M, block.action or "attack", scene.R, ...)
    end
    local needed = 17 - block.attack
    t:equal(attack(needed - 1), 0)
    t:equal(attack(needed, block.die), block.die + block.plus)
    t:fails(function()
      attack(needed, 99)
    end, "a d" .. block.die .. " is being rolled")
  end)

  test(block.is .. ": saves", function(t)
    local scene = h.scene(t, "#RM#", cast)
    for index, save in ipairs({ "fortitude", "reflex", "will" }) do
      t:equal(h.bonus(scene, scene.M, save, "save"), block.saves[index], save)
    end
  end)
end
