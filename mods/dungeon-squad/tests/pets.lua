-- A pet costs 20 gold and is gear. Its counter only shows where it is.

local h = require("tests.helpers")

local function counters()
  return game.things("pet-counter")
end

test("a pet that is bought appears beside its owner, with its own picture", function(t)
  local scene = h.in_town(t, 20)
  h.buy(scene, "pet-cat")
  local cat, def = counters()[1], game.def("pet-cat")
  t:equal({ scene.H.stats.gold, cat.name, game.distance(cat, scene.H) }, { 0, "Pet cat", 1 })
  t:equal({ cat.stats.icon, cat.stats.art }, { def.stats.icon, def.stats.art })
end)

test("it trails behind, takes no turn, and is in nobody's way", function(t)
  local scene = h.scene(t, "FH.....", { H = h.hero({ "pet-owl" }) })
  scene.H:act("move", { 5, 0 })
  t:equal(counters()[1].at, { 4, 0 })
  scene.F:act("move", { 4, 0 })
  t:equal({ scene.F.at, counters()[1].at, #game.turn_order() }, { { 4, 0 }, { 6, 0 }, 2 })
end)

test("it cannot be attacked", function(t)
  local scene = h.scene(t, "H.M", { H = h.hero({ "pet-owl" }) })
  t:equal(h.may(scene.M, "attack", counters()[1]), false)
end)

test("given away, it follows its new owner", function(t)
  local scene = h.scene(t, ".HF....", { H = h.hero({ "pet-hawk" }) })
  scene.H:act("give", scene.F, h.item(scene.H, "pet-hawk"))
  scene.F:act("move", { 6, 0 })
  t:equal({ #counters(), counters()[1].at }, { 1, { 5, 0 } })
end)

test("it comes along to the next adventure", function(t)
  local scene = t:scene({ campaign = "first-delve" })
  h.give(scene.bruna, "pet-weasel")
  h.next_adventure(scene)
  t:equal({ #counters(), game.distance(counters()[1], scene.bruna) }, { 1, 1 })
end)
