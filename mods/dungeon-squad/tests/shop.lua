-- The price list. Where one line of it offers a choice, each choice is a ware.

local h = require("tests.helpers")

local LINES = {
  [1] = { "bedroll", "candle", "waterskin", "whistle", "torch", "loot-sack" },
  [5] = { "food", "oil", "ten-foot-pole", "tinder-box", "backpack", "shovel", "bandage" },
  [10] = {
    "adventurers-kit",
    "ammunition",
    "lantern",
    "local-map",
    "rope",
    "hammer-and-spikes",
    "writing-set",
    "instrument",
    "healing-salve",
  },
  [20] = {
    "hit-point",
    "silver-dagger",
    "tavern-week",
    "tent",
    "fancy-clothes",
    "holy-water",
    "pet-cat pet-weasel pet-owl pet-hawk",
    "mule",
    "hiding-cloak",
    "climbing-gloves",
    "elven-boots",
    "healing-potion",
  },
  [50] = {
    "dear-hit-point",
    "sword bow armor shield",
    "dazzle-scroll fireball-scroll healing-scroll lightning-scroll luck-scroll magic-shield-scroll",
    "riding-horse",
    "bear-trap",
    "spyglass",
    "holy-symbol",
    "mirror",
    "lock-picks",
    "scroll-of-mending",
  },
  [100] = { "train-warrior train-wizard train-explorer", "improve-stuff", "buy-steed", "buy-guard-dog", "laboratory" },
}

test("all 49 lines can be bought at the market, each at its price", function(t)
  local count = 0
  for price, lines in pairs(LINES) do
    for _, line in ipairs(lines) do
      count = count + 1
      for ware in line:gmatch("%S+") do
        local sheet = { warrior = "d8", explorer = "d8", wizard = "d8", hp = ware == "dear-hit-point" and 30 or 15 }
        local scene = h.in_town(t, 100, { "luck-spell" }, sheet)
        if ware == "improve-stuff" then
          h.buy(scene, ware, scene.H.inventory[1].id)
        else
          h.buy(scene, ware)
        end
        t:equal(scene.H.stats.gold, 100 - price, ware)
      end
    end
  end
  t:equal(count, 49)
end)

test("weapons and armor are sold at d6", function(t)
  for _, ware in ipairs({ "sword", "bow", "armor", "shield" }) do
    local scene = h.in_town(t, 50)
    h.buy(scene, ware)
    t:equal(h.item(scene.H, ware).stats.die, "d6")
  end
end)

test("the kit unpacks into its five things, whether it is bought or found", function(t)
  local five = { "backpack", "bedroll", "loot-sack", "tinder-box", "waterskin" }
  local scene = h.in_town(t, 10)
  h.buy(scene, "adventurers-kit")
  t:equal(h.carried(scene.H), five)
  scene = h.scene(t, "H")
  h.give(scene.H, "adventurers-kit")
  t:equal(h.carried(scene.H), five)
end)

test("a hero starts with 30 gold", function(t)
  t:equal(t:scene({ dungeon = "delve-1" }).odile.stats.gold, 30)
end)

test("a hero with a d4 shield can still buy the d6", function(t)
  local scene = h.in_town(t, 50, { h.stuff("shield", "d4") })
  h.buy(scene, "shield")
  t:equal({ scene.H.inventory[2].stats.die, scene.H.stats.gold }, { "d6", 0 })
end)

test("a ware that is on sale to nobody has no row, and one that is too dear has", function(t)
  local scene = h.in_town(t, 5)
  local wares = { game.def("hit-point"), game.def("dear-hit-point") }
  local _, rows = scene:require("core.triggers.steps.shop").chart(wares)
  t:equal({ #rows, rows[1].section, tostring(rows[1].cells[1].text) }, { 1, "Training", "Needs 15 more" })
end)
