-- Nobody carries more than four things with a die.

local h = require("tests.helpers")

local function laden(t)
  return h.scene(
    t,
    "HF",
    { H = h.hero({ "sword", "armor", "lightning-spell", "dazzle-scroll" }), F = h.hero({ "bow" }) }
  )
end

test("a fourth is no trouble", function(t)
  local scene = h.scene(t, "H", { H = h.hero({ "sword", "armor", "lightning-spell" }) })
  h.give(scene.H, "bow")
  t:equal(h.carried(scene.H), { "armor", "bow", "lightning-spell", "sword" })
end)

test("a fifth asks what to drop, and that lies on the floor", function(t)
  local scene = laden(t)
  local sword = h.item(scene.H, "sword")
  scene:answer(sword.id)
  h.give(scene.H, "fireball-scroll")
  t:equal(h.carried(scene.H), { "armor", "dazzle-scroll", "fireball-scroll", "lightning-spell" })
  t:equal(sword.at, { 0, 0 })
  t:equal({ h.may(scene.H, "take", sword), h.may(scene.F, "take", sword) }, { false, true })
end)

test("a gift counts too, and a spell that is dropped is forgotten", function(t)
  local scene = laden(t)
  scene:answer(h.item(scene.H, "lightning-spell").id)
  scene.F:act("give", scene.H, h.item(scene.F, "bow"))
  t:equal(h.carried(scene.H), { "armor", "bow", "dazzle-scroll", "sword" })
  t:equal(#game.things("item"), 0)
end)

test("a hero may drop something to make room", function(t)
  local scene = laden(t)
  scene.H:act("drop-stuff", nil, h.item(scene.H, "armor"))
  t:equal(h.carried(scene.H), { "dazzle-scroll", "lightning-spell", "sword" })
end)

test("plain gear has no limit", function(t)
  local scene = laden(t)
  local plain = { "rope", "bandage", "healing-potion", "scroll-of-mending", "torch", "silver-dagger", "magic-wand" }
  for _, item in ipairs(plain) do
    h.give(scene.H, item)
  end
  t:equal(#scene.H.inventory, 4 + 7)
end)

test("in town a sword can be handed over, and a known spell cannot", function(t)
  local scene = h.scene(t, "HF", { H = h.hero({ "lightning-spell", "sword" }), F = h.hero({}) })
  t:fails(function()
    scene:answer("F/" .. scene.H.inventory[1].id, "done")
    game.run({ "trade" })
  end, "lightning")
  scene = h.scene(t, "HF", { H = h.hero({ "lightning-spell", "sword" }), F = h.hero({}) })
  scene:answer("F/" .. scene.H.inventory[2].id, "done")
  game.run({ "trade" })
  t:equal(h.carried(scene.F), { "sword" })
end)

test("a weapon that beats a dagger, or a scroll, is stuff even with no `die`", function(t)
  for _, item in ipairs({ { is = "club", damage = "2d6" }, { is = "core:key", spell = "dungeon-squad:healing" } }) do
    local scene = laden(t)
    h.give(scene.H, item)
    t:equal(#scene.H.inventory, 4, item.is)
  end
end)

test("a sword is marked as better for one whose own has a smaller die", function(t)
  for die, text in pairs({ d6 = "Give (better)", d12 = "Give" }) do
    local scene = h.scene(t, "HF", { H = h.hero({}), F = h.hero({ h.stuff("sword", die) }) })
    h.give(scene.H, h.stuff("sword", "d10"))
    local _, rows = scene:require("core.sharing").chart()
    t:equal(rows[1].cells[2].text, text, die)
  end
end)
