-- Between adventures 100 gold raises a die one size, and a hit point costs 20, or 50 from the 31st.

local h = require("tests.helpers")

for _, aspect in ipairs({ "warrior", "explorer", "wizard" }) do
  test("100 gold a size takes " .. aspect .. " from d4 to d12, and no further", function(t)
    local scene = h.in_town(t, 500, {}, { [aspect] = "d4" })
    for bought, die in ipairs({ "d6", "d8", "d10", "d12" }) do
      h.buy(scene, "train-" .. aspect)
      t:equal({ scene.H.stats[aspect], scene.H.stats.gold }, { die, 500 - 100 * bought })
    end
    t:equal(h.on_sale(scene, "train-" .. aspect), false)
  end)
end

test("99 gold is not enough", function(t)
  local scene = h.in_town(t, 99, {}, { warrior = "d4" })
  t:fails(function()
    h.buy(scene, "train-warrior")
  end, "train-warrior")
end)

test("100 gold raises one weapon, armor, shield or spell", function(t)
  for _, sort in ipairs({ "sword", "bow", "armor", "shield", "luck-spell" }) do
    local scene = h.in_town(t, 100, { "axe", h.stuff(sort, "d10") })
    h.buy(scene, "improve-stuff", h.item(scene.H, sort).id)
    t:equal(
      { h.item(scene.H, sort).stats.die, h.item(scene.H, "axe").stats.die, scene.H.stats.gold },
      { "d12", "d6", 0 }
    )
  end
end)

test("but not one that is d12 already, nor a potion", function(t)
  t:equal(h.on_sale(h.in_town(t, 100, { h.stuff("sword", "d12"), "dazzle-potion" }), "improve-stuff"), false)
end)

test("the 30th hit point costs 20, and the 31st 50", function(t)
  local scene = h.in_town(t, 100, {}, { hp = 29 })
  t:equal(h.on_sale(scene, "dear-hit-point"), false)
  h.buy(scene, "hit-point")
  t:equal({ scene.H.hp, scene.H.max_hp, scene.H.stats.gold }, { 30, 30, 80 })
  t:equal(h.on_sale(scene, "hit-point"), false)
  h.buy(scene, "dear-hit-point")
  t:equal({ scene.H.max_hp, scene.H.stats.gold }, { 31, 30 })
end)

test("nobody trains before the adventure is over", function(t)
  local scene = h.scene(t, "H", { H = h.hero({}, { warrior = "d4" }) })
  t:equal({ h.on_sale(scene, "train-warrior"), h.on_sale(scene, "hit-point") }, { false, false })
end)

test("what is bought goes on to the next adventure", function(t)
  local scene = t:scene({ campaign = "first-delve" })
  game.run({ { ["advance-figure"] = "wizard" }, { ["advance-figure"] = "hp" } }, { actor = scene.bruna })
  h.next_adventure(scene)
  t:equal({ scene.bruna.stats.wizard, scene.bruna.max_hp }, { "d6", 16 })
end)
