-- The wizard, at levels 1 to 5. He has Intelligence 16, and 18 from level 4.

local h = require("tests.helpers")

local function begin(t, map, level, changes)
  local cast = table.clone(changes or {})
  cast.A = { is = "wizard-" .. level }
  local scene = h.scene(t, map, cast)
  h.start(scene, scene.A)
  return scene, scene.A
end

local function spend(scene, hero, ...)
  for level, count in ipairs({ ... }) do
    for _ = 1, count do
      scene:require("core").slots.spend(hero, level)
    end
  end
end

local function spent(scene, hero)
  local counts = { 0, 0, 0 }
  for level, count in ipairs(hero.stats.spell_slots) do
    counts[level] = count - scene:require("core").slots.left(hero, level)
  end
  return counts
end

test("his hit points, slots, spell attack and prepared spells go by his level", function(t)
  local slots = { { 2 }, { 3 }, { 4, 2 }, { 4, 3 }, { 4, 3, 2 } }
  for level = 1, 5 do
    local scene, hero = begin(t, "A", level)
    local int, prepared = level < 4 and 3 or 4, 0
    for _, known in ipairs(hero.stats.spells) do
      prepared = prepared + math.min(known.spell.stats.slot_level, 1)
    end
    t:equal({ hero.max_hp, hero.stats.spell_slots, prepared }, { 7 + 5 * (level - 1), slots[level], level + int })
    t:equal(scene:require("fifth-edition").spell_attack(hero), int + (level < 5 and 2 or 3))
  end
end)

test("Arcane Recovery gives back half his level in slots, rounded up, once a day", function(t)
  local scene, hero = begin(t, "A", 5)
  spend(scene, hero, 4, 3, 2)
  scene:answer(2, 1)
  game.run({ "short-rest", "short-rest" })
  t:equal(spent(scene, hero), { 3, 2, 2 })
  game.run({ "rest" })
  spend(scene, hero, 4, 3, 2)
  game.run({ "short-rest" })
  t:equal(spent(scene, hero), { 4, 3, 1 })
end)

test("it can be kept for a later rest", function(t)
  local scene, hero = begin(t, "A", 1)
  spend(scene, hero, 2)
  scene:answer("done", 1)
  game.run({ "short-rest", "short-rest" })
  t:equal(spent(scene, hero), { 1, 0, 0 })
end)

test("Sculpt Spells keeps friends safe in a fireball", function(t)
  local scene = begin(t, "A.......HDF", 5)
  scene:choose("cast-at", scene.D.at, game.def("fireball"))
  t:equal({ scene.H.hp, scene.F.hp }, { 28, 28 })
  t:ok(scene.D.hp < 100)
end)

test("a spell of the second level spares three, and those are the frailest", function(t)
  local friends = { C = { is = "fighter-5" }, K = { is = "rogue-1" } }
  local scene = begin(t, ".......C.\nA.....HDF\n.......K.", 3, friends)
  scene:choose("cast-at", scene.D.at, game.def("shatter"))
  t:equal({ scene.H.hp, scene.F.hp, scene.K.hp }, { 28, 28, 10 })
  t:ok(scene.C.hp < 44)
end)

test("at level 1 he spares nobody", function(t)
  local scene = h.scene(t, "AHD", { A = { is = "wizard-1", spells = { "burning-hands" } } })
  h.start(scene, scene.A)
  scene:choose("cast", scene.D, game.def("burning-hands"))
  t:ok(scene.H.hp < 28)
end)

test("a blast passes over one whom its first wound has taken off the board", function(t)
  local function trigger(who, other)
    return { when = { wounded = { who = who, below = 100 } }, run = { { remove = other } } }
  end
  local cast = { A = { is = "wizard-5" }, E = { hp = 100 } }
  local scene = h.scene(t, "A.......DE", cast, { triggers = { trigger("D", "E"), trigger("E", "D") } })
  h.start(scene, scene.A)
  scene:choose("cast-at", scene.D.at, game.def("fireball"))
  t:ok((scene.D.at == nil) ~= (scene.E.at == nil))
end)
