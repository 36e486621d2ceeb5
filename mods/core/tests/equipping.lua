-- A player may pick which item of a slot counts. Fine tools add 1 or 2 to Open Lock, and only the one pair counts.

local h = require("tests.helpers")

local function with_two(t, map)
  local plain, fine = { is = "basic-game:fine-tools", id = "plain" }, { is = "basic-game:fine-tools-2", id = "fine" }
  return h.scene(t, map, { cast = { C = { is = "basic-game:cam", inventory = { plain, fine } } } })
end

test("the choice is free outside a fight, and outlasts the next find", function(t)
  local scene = with_two(t, "#CR#")
  t:equal(scene.C.stats.tool_bonus, 2)
  scene:choose("equip", nil, scene.plain)
  t:equal({ scene.C.stats.tool_bonus, scene.C.stats.parts }, { 1, 2 })
  h.run(scene.C, { { give = "basic-game:fine-tools-2" } })
  t:equal(scene.C.stats.tool_bonus, 1)
end)

test("it is forgotten once the item changes hands", function(t)
  local scene = with_two(t, "#CR#")
  scene.C:act("equip", nil, scene.plain)
  scene.C:act("give", scene.R, scene.plain)
  scene.R:act("give", scene.C, scene.plain)
  t:equal(scene.C.stats.tool_bonus, 2)
end)

test("in a fight it is the main action", function(t)
  local scene = with_two(t, "#CG#")
  scene:choose("equip", nil, scene.plain)
  t:equal({ scene.C:can("attack", scene.G) }, { false, "Already acted this turn" })
  t:equal({ scene.C:can("equip", nil, scene.fine) }, { false, "Already acted this turn" })
end)

test("with nothing else to pick it is not offered", function(t)
  local scene = h.scene(t, "#CR#")
  h.run(scene.C, { { give = "basic-game:fine-tools" }, { give = "basic-game:fine-tools" } })
  for _, option in ipairs(scene:options()) do
    t:ok(not option.id:find("^equip"), option.id)
  end
end)
