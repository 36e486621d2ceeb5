-- Without character monsters, Flee and Character Monster stay out of the box.

local h = require("tests.helpers")

local function kinds_in(scene)
  local names = {}
  for name in pairs(h.box(scene)) do
    names[#names + 1] = name
  end
  table.sort(names)
  return names
end

test("the setting takes out those two kinds, and no other", function(t)
  local scene = h.scene(t, "#R.K#", nil, { set = { ["homebrew-counters.character_monsters"] = false } })
  t:equal(kinds_in(scene), { "dispel", "fate-point", "surprise", "wandering-monsters" })
  h.deal(scene, "flee", "character-monster")
  t:equal(h.hand(scene), {})
end)

test("with no faction to call on, wanderers stay out too", function(t)
  t:equal(kinds_in(t:scene({ map = "#.#" })), { "dispel", "fate-point", "surprise" })
end)
