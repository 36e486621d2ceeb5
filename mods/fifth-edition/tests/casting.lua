-- What the tests of magic share. `H` and `M` are casters of the third level with Intelligence 16: +5 to hit, DC 13, and
-- +3 to healing. They have Constitution saves of +4, no armour, and so armour class 11.

local h = require("tests.helpers")

local casting = {}

---The fields of a caster who knows these spells.
function casting.caster(spells, more)
  local fields = { is = "sellsword", spells = spells, spell_slots = { 4, 3, 3, 2, 2, 1 }, inventory = { "dagger" } }
  fields.casting, fields.scores = { ability = "int" }, { str = 10, dex = 12, con = 14, int = 16, wis = 13, cha = 8 }
  for field, value in pairs(more or {}) do
    fields[field] = value
  end
  return fields
end

---A scene in which `H` knows these spells, and has the turn.
function casting.scene(t, map, spells, changes)
  local cast = table.clone(changes or {})
  cast.H = casting.caster(spells, cast.H)
  local scene = h.scene(t, map, cast)
  h.start(scene, scene.H)
  return scene
end

---Fixes the dice, and has `H` cast a spell at once. A list of two numbers is a square.
function casting.cast(scene, spell, target, ...)
  local def = game.def("fifth-edition:" .. spell)
  scene:dice(...)
  scene.H:act(def.stats.aim == "point" and "cast-at" or "cast", target, def)
end

---Whether `H` could cast a spell just now, at its usual cost.
function casting.can(scene, spell, target)
  local def = game.def("fifth-edition:" .. spell)
  return (scene.H:can(def.stats.aim == "point" and "cast-at" or "cast", target, def))
end

---How many slots of a level a caster has left.
function casting.slots(scene, caster, level)
  return scene:require("core").slots.left(caster, level)
end

---So many dice that all show one face.
function casting.all(count, face)
  return table.unpack(table.create(count, face))
end

---A creature's armour class.
function casting.ac(scene, creature)
  return scene:require("fifth-edition").armour_class(creature)
end

return casting
