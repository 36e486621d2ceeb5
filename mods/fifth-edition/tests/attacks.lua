-- Attack rolls, weapons and armour.

local h = require("tests.helpers")

local function armed(t, map, inventory, more)
  local hero = table.clone(more or {})
  hero.inventory = inventory
  return h.scene(t, map, { H = hero, D = { ac = 16 } })
end

test("a hit meets the armour class, and adds the same modifier to its damage", function(t)
  local scene = h.scene(t, "HO")
  t:equal(h.strike(scene, scene.H, scene.O, "Longsword", 7), 0)
  t:equal(h.strike(scene, scene.H, scene.O, "Longsword", 8, 4), 4 + 3)
  t:equal(h.strike(scene, scene.O, scene.H, "Greataxe", 13, 6), 6 + 3, "a monster's figures are as written")
end)

test("bows go by Dexterity, thrown weapons by Strength, and finesse by the better", function(t)
  local scene = armed(t, "H.D", { "longbow", "javelin", "rapier" }, { scores = { str = 12, dex = 18 } })
  t:near(h.odds(scene.H, scene.D, "Longbow", "ranged"), 11 / 20)
  t:near(h.odds(scene.H, scene.D, "Javelin", "ranged"), 8 / 20)
  t:near(h.odds(scene.H, scene.D, "Rapier"), 11 / 20)
end)

test("proficiency counts only with a weapon that one is trained in", function(t)
  local scene = armed(t, "HD", { "longsword", "mace" }, { weapon_training = { "simple" } })
  t:near(h.odds(scene.H, scene.D, "Longsword"), 8 / 20)
  t:near(h.odds(scene.H, scene.D, "Mace"), 10 / 20)
  scene:dice(11)
  scene.H:act("attack", scene.D, "core:bare-hands")
  t:equal(scene.D.hp, 100 - (1 + 3), "an unarmed strike")
end)

test("armour class comes of armour, Dexterity and a shield", function(t)
  local scene = armed(t, "HF", {}, { scores = { dex = 18 } })
  local five, core = scene:require("fifth-edition"), scene:require("core")
  t:equal({ five.armour_class(scene.H), five.armour_class(scene.F) }, { 14, 18 })
  for _, row in ipairs({ { "leather-armor", 15 }, { "scale-mail", 16 }, { "plate-armor", 18 }, { "shield", 20 } }) do
    core.gain(scene.H, game.spawn(row[1], scene.H))
    t:equal(five.armour_class(scene.H), row[2], row[1])
  end
end)

test("a shield leaves one hand", function(t)
  local scene = armed(t, "HD", { "longsword", "greatsword", "shield" })
  t:equal((scene.H:can("attack", scene.D, h.item(scene.H, "Greatsword"), true)), false)
  scene.H:act("shift-shield")
  t:ok(scene.H:can("attack", scene.D, h.item(scene.H, "Greatsword"), true))
  t:equal(h.strike(scene, scene.H, scene.D, "Longsword", 15, 10), 10 + 3, "a d10 in both hands")
end)

test("reach is 5 feet, or 10 with a glaive or a dragon's bite", function(t)
  local scene = armed(t, "H.Y.\n....", { "glaive", "longsword" })
  for _, row in ipairs({
    { "H", "Y", "Glaive", true },
    { "H", "Y", "Longsword", false },
    { "Y", "H", "Bite", true },
    { "Y", "H", "Claw", false },
  }) do
    local actor = scene[row[1]]
    t:equal((actor:can("attack", scene[row[2]], h.item(actor, row[3]), true)), row[4], row[3])
  end
end)

test("long range gives disadvantage, and past it there is no shot", function(t)
  local scene = armed(t, "H...D.........", { "handaxe" })
  h.start(scene, scene.H)
  t:near(h.odds(scene.H, scene.D, "Handaxe", "ranged"), 1 / 2)
  scene.D:put({ 12, 0 })
  t:near(h.odds(scene.H, scene.D, "Handaxe", "ranged"), 1 / 4)
  t:ok(scene.H:can("shoot", scene.D))
  scene.D:put({ 13, 0 })
  t:equal({ scene.H:can("shoot", scene.D) }, { false, "Out of range" })
end)

test("a foe next to the shooter gives disadvantage, unless it is incapacitated or has gone", function(t)
  local scene = h.scene(t, "EH..D", { D = { ac = 16 } })
  h.start(scene, scene.D)
  t:near(h.odds(scene.H, scene.D, "Javelin", "ranged"), 1 / 4)
  scene.E:apply("incapacitated")
  t:near(h.odds(scene.H, scene.D, "Javelin", "ranged"), 1 / 2)
  scene.E:remove_effect("incapacitated")
  h.start(scene, scene.H, scene.D)
  scene:answer("no")
  scene:choose("move", { 2, 0 })
  t:near(h.odds(scene.H, scene.D, "Javelin", "ranged"), 1 / 2)
end)

test("a second light weapon strikes as a bonus action, with no bonus to damage", function(t)
  local scene = armed(t, "HD", { "shortsword", "dagger" })
  h.start(scene, scene.H)
  t:equal((scene.H:can("bonus-attack", scene.D)), false)
  scene:dice(15, 6, 15, 4)
  scene:choose("attack", scene.D, h.item(scene.H, "Shortsword"))
  scene:choose("bonus-attack", scene.D)
  t:equal({ scene.D.hp, (scene.H:can("bonus-attack", scene.D)) }, { 100 - (6 + 3) - 4, false })
end)

test("both weapons must be light", function(t)
  local scene = armed(t, "HD", { "rapier", "dagger" })
  h.start(scene, scene.H)
  scene:choose("attack", scene.D, h.item(scene.H, "Dagger"))
  t:equal((scene.H:can("bonus-attack", scene.D)), false)
end)

test("a crossbow shoots once for an action", function(t)
  local scene = armed(t, "H..D", { "crossbow-light" }, { attacks_per_action = 2 })
  h.start(scene, scene.H)
  scene:choose("shoot", scene.D)
  t:equal((scene.H:can("shoot", scene.D)), false)
end)

test("a monster's own attacks are not left behind when it falls", function(t)
  local scene = h.scene(t, "HOD", { O = { inventory = { "torch" } } })
  scene.O:set_hp(0)
  t:equal(#game.things_at(scene.O.at, "item"), 1)
end)

test("a spell attack adds proficiency and the casting modifier to the roll, and nothing to the damage", function(t)
  local scene = armed(t, "H.D", { { is = "club", tags = { "spell" } } }, { casts_with = "wis" })
  scene:dice(12, 13, 4)
  game.run({ "spell-attack", "spell-attack" }, { actor = scene.H, target = scene.D, self = scene.H.inventory[1] })
  t:equal(scene.D.hp, 100 - 4)
end)

test("not even a fighter is proficient with a torch", function(t)
  local scene = h.scene(t, "AD", { A = { is = "fighter-1" }, D = { ac = 16 } })
  t:near(h.odds(scene.A, scene.D, "Torch"), 8 / 20)
end)

test("a surprised foe at one's elbow spoils a shot, and an incapacitated one does not", function(t)
  for effect, odds in pairs({ surprised = (8 / 20) ^ 2, incapacitated = 8 / 20 }) do
    local scene = armed(t, "HD", { "longbow" })
    scene.D:apply("fifth-edition:" .. effect)
    t:near(h.odds(scene.H, scene.D, "Longbow", "ranged"), odds)
  end
end)
