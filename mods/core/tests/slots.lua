-- What a pack can do with a caster's slots through `require("core")`.

local h = require("tests.helpers")

test("slots are spent and given back one at a time, and never beyond the full number", function(t)
  local scene = h.scene(t, "D", { cast = { D = { is = "basic-game:dothal", spell_slots = { 3, 1 } } } })
  local slots, caster = scene:require("core").slots, scene.D
  slots.spend(caster, 1)
  slots.spend(caster, 1)
  slots.give_back(caster, 1)
  slots.give_back(caster, 2)
  t:equal({ slots.left(caster, 1), slots.left(caster, 2) }, { 2, 1 })
end)
