-- Flee takes a character monster off the board, unless something depends on it.

local h = require("tests.helpers")

local function krug(fields)
  fields.is, fields.tags = "basic-game:orc-mauler", { "character-monster" }
  return { K = fields }
end

---Krug, badly hurt, begins his turn while the referee's bot holds Flee. Gives whether he went.
local function flees(scene)
  h.deal(scene, "flee")
  scene.K:set_hp(3)
  scene:end_turn()
  return scene.K.at == nil
end

test("he leaves on his turn, healed, and earns the heroes nothing", function(t)
  local scene = h.scene(t, "#RK#", nil, { set = h.inert_box() })
  scene.K:apply("basic-game:dazzled")
  t:ok(flees(scene))
  t:equal({ scene.K.hp, #scene.K:effects(), scene.R.stats.xp }, { 12, 0, 0 })
  t:equal(scene:require("core").fighting(), false)
  t:ok(h.told(scene, "plays a counter: Flee"))
end)

test("a common monster cannot", function(t)
  t:equal(flees(h.scene(t, "#RK#", { K = "basic-game:orc-mauler" })), false)
end)

test("nor one who carries a key, though a potion is no matter", function(t)
  t:equal(flees(h.scene(t, "#RK#", krug({ inventory = { "basic-game:gold-key" } }))), false)
  t:ok(flees(h.scene(t, "#RK#", krug({ inventory = { "basic-game:healing-potion" } }))))
end)

test("nor one who carries whatever a lock takes for a key", function(t)
  local cast = krug({ inventory = { "hag-stone" } })
  cast.H = { is = "core:door", lock = { key = "hag-stone" } }
  t:equal(flees(h.scene(t, "#RKH#", cast)), false)
end)

test("nor one that a trigger waits for", function(t)
  local triggers = { { when = { defeated = "K" }, run = { { say = "At last." } } } }
  t:equal(flees(h.scene(t, "#RK#", nil, { triggers = triggers })), false)
end)

test("nor one who must be overcome before the party may leave", function(t)
  t:equal(flees(h.scene(t, "#RK#", nil, { leave = { ["if"] = { { overcome = "K" } } } })), false)
end)

test("nor the last foe, where beating them all wins", function(t)
  t:equal(flees(h.scene(t, "#RK#", nil, { victory = "all-defeated" })), false)
  t:ok(flees(h.scene(t, "#RKO#", nil, { victory = "all-defeated" })))
end)

test("the bot keeps it while he has more than half his health, but a person need not", function(t)
  local scene = h.scene(t, "#RK#")
  h.deal(scene, "flee")
  scene.K:set_hp(7)
  scene:end_turn()
  t:ok(scene.K.standing)
  scene:choose("play-counter", nil, scene.game.def("homebrew-counters:flee"))
  t:equal(scene.K.at, nil)
end)
