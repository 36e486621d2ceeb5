-- Armour takes minutes to change, and a shield takes an action.

local h = require("tests.helpers")

local function with_spares(t, map)
  local spare = { is = "shield", id = "spare", name = "Tower shield", armour = 3, differs_by = { "armour" } }
  local inventory = { "chain-mail", { is = "leather-armor", id = "leather" }, "shield", spare }
  return h.scene(t, map, { H = { inventory = inventory } })
end

test("leather is 11 and Dexterity, where chain mail is 16", function(t)
  local scene = with_spares(t, "H.")
  local armour = scene:require("fifth-edition.rules.armour")
  t:equal(armour.class(scene.H), 16 + 2)
  scene.H:act("equip", nil, scene.leather)
  t:equal(armour.class(scene.H), 11 + 1 + 2)
end)

test("in a fight there is time for a shield, and none for armour", function(t)
  local scene = with_spares(t, "H.D")
  h.wait_for(scene, scene.H)
  t:equal((scene.H:can("equip", nil, scene.leather)), false)
  scene.spare:set("slung", true)
  scene:choose("equip", nil, scene.spare)
  t:equal({ scene:require("fifth-edition.rules.armour").shield(scene.H).id, scene.H.stats.acted }, { "spare", true })
end)
