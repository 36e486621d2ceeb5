-- What a trigger's `if` can ask.

local h = require("tests.helpers")

local function holds(...)
  return game.holds({ ... }, {})
end

test("standing: until the thing falls or is removed", function(t)
  local scene = h.scene(t, "#RGV#")
  t:ok(holds({ standing = "G" }, { standing = "V" }))
  scene.G:set_hp(0)
  scene.V:remove()
  t:equal({ holds({ standing = "G" }), holds({ standing = "V" }) }, { false, false })
end)

test("standing: of `foes`, while any one does", function(t)
  local scene = h.scene(t, "#RGO#")
  scene.G:set_hp(0)
  t:equal(holds({ standing = "foes" }), true)
  scene.O:set_hp(0)
  t:equal(holds({ standing = "foes" }), false)
end)

test("open: once the door is", function(t)
  local scene = h.scene(t, "#RH#")
  t:equal(holds({ open = "H" }), false)
  scene.R:act("open", scene.H)
  t:equal(holds({ open = "H" }), true)
end)

test("fighting: while a foe stands", function(t)
  local scene = h.scene(t, "#RG#")
  t:equal(holds("fighting"), true)
  scene.G:set_hp(0)
  t:equal(holds("fighting"), false)
end)

test("flag: from when it is set until it is cleared", function(t)
  local scene = h.scene(t, "#R#")
  t:equal(holds({ flag = "lit" }), false)
  h.run(scene.R, { { flag = "lit" } })
  t:equal({ holds({ flag = "lit" }), holds({ flag = "other" }) }, { true, false })
  h.run(scene.R, { { flag = { name = "lit", to = false } } })
  t:equal(holds({ flag = "lit" }), false)
end)

test("carries: when any hero has the item, and not when a monster does", function(t)
  local scene = h.scene(t, "#RDG#")
  local key = game.spawn("core:key", scene.G)
  t:equal(holds({ carries = "core:key" }), false)
  key:give_to(scene.D)
  t:equal(holds({ carries = "core:key" }), true)
end)

test("a list needs all, `any` needs one, and `not` needs one to fail", function(t)
  h.scene(t, "#RH#")
  local yes, no = { standing = "R" }, { open = "H" }
  t:equal({ holds(yes, yes), holds(yes, no) }, { true, false })
  t:equal({ holds({ any = { no, yes } }), holds({ any = { no, no } }) }, { true, false })
  t:equal({ holds({ ["not"] = { yes, no } }), holds({ ["not"] = { yes, yes } }) }, { true, false })
end)
