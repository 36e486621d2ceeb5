-- Swords, wands and boots of +1, stuff of every size, and spells in bottles.

local h = require("tests.helpers")

test("a +1 sword's d6 is a d8, and it is no easier to hit with", function(t)
  local scene = h.scene(t, "HM", { H = h.hero({ "magic-sword" }, { warrior = "d8" }) })
  t:equal(h.damage_die(scene, scene.H, scene.M), "d8")
  local dice = h.dice_of(scene, "check", function()
    t:equal(h.wound(scene, scene.H, "attack", scene.M, 3), 0)
  end)
  t:equal(dice, { "d8" })
end)

test("a wand raises the Wizard die, and not the spell's", function(t)
  local scene = h.scene(t, "H..M", { H = h.hero({ "fireball-spell", "magic-wand" }, { wizard = "d4" }) })
  local checks = h.dice_of(scene, "check", function()
    h.cast(scene, scene.H, scene.M, 5)
  end)
  local hits = h.dice_of(scene, "damage", function()
    h.cast(scene, scene.H, scene.M, 6, 1)
  end)
  t:equal({ checks, hits }, { { "d6" }, { "d6" } })
end)

test("boots raise the die for sneaking", function(t)
  local scene = h.scene(t, "H", { H = h.hero({ "elven-boots" }, { explorer = "d4" }) })
  t:equal(h.skill_die(scene, scene.H, "sneak"), "d6")
end)

test("weapons and armor come in d4, d8 and d12 too", function(t)
  for die, mean in pairs({ d4 = 2.5, d8 = 4.5, d12 = 6.5 }) do
    local scene = h.scene(t, "HM", { H = h.hero({ h.stuff("sword", die), h.stuff("armor", die) }) })
    t:equal(h.damage_die(scene, scene.H, scene.M), die)
    t:near((game.preview_damage({ target = scene.H, amount = 20 })), 20 - mean)
  end
end)

test("a potion needs no roll, and works once", function(t)
  local scene = h.scene(t, "H..M", { H = h.hero({ "fireball-potion" }, { wizard = "d4" }) })
  h.cast(scene, scene.H, scene.M, 2)
  t:equal({ scene.M.hp, #scene.H.inventory }, { 50 - 6, 0 })
end)
