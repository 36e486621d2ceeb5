-- Items that are part of their bearer.

local h = require("tests.helpers")

local CLAW = { is = "key", id = "claw", tags = { "innate" } }

local function with_a_claw(t, map, letter, is, more)
  local bearer = table.clone(more or {})
  bearer.is, bearer.inventory = "basic-game:" .. is, { CLAW, { is = "brass-key", id = "loose" } }
  return h.scene(t, map, { cast = { [letter] = bearer } })
end

test("one is not dropped", function(t)
  local scene = with_a_claw(t, "RGO", "G", "goblin-warrior")
  scene.G:set_hp(0)
  t:equal({ scene.claw.holder, scene.loose.at }, { scene.G, scene.G.at })
end)

test("nor looted", function(t)
  local scene = with_a_claw(t, "RG", "G", "goblin-warrior", { search = 0 })
  scene.G:set_hp(0)
  scene.R:act("search", scene.G)
  t:equal({ scene.claw.holder, scene.loose.holder }, { scene.G, scene.R })
end)

test("nor given", function(t)
  local scene = with_a_claw(t, "RD", "R", "regdar")
  h.refused(t, scene.R, "give", scene.D, scene.claw)
  t:ok(scene.R:can("give", scene.D, scene.loose, true))
end)

test("nor kept through a transformation", function(t)
  local scene = with_a_claw(t, "RG", "G", "goblin-warrior")
  h.run(scene.R, { { transform = { who = "G", into = { is = "basic-game:orc-mauler", id = "new" } } } })
  t:equal({ h.carries(scene.new, "core:key"), scene.loose.holder }, { false, scene.new })
end)
