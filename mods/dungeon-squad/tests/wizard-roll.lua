-- A spell needs 6 on the Wizard die in a battle, and 2 outside one.

local h = require("tests.helpers")

local function healer(t, map, more)
  local scene = h.scene(t, map, { H = h.hero({ "healing-spell" }, more) })
  scene.H:set_hp(5)
  return scene
end

test("in a battle 5 fails and 6 works, and the failure does not use the spell up", function(t)
  local scene = healer(t, "H..M")
  h.cast(scene, scene.H, scene.H, 5)
  t:equal(scene.H.hp, 5)
  h.cast(scene, scene.H, scene.H, 6, 3)
  t:equal(scene.H.hp, 8)
end)

test("in peace 1 fails and 2 works, so a d4 will do", function(t)
  local scene = healer(t, "H", { wizard = "d4" })
  local dice = h.dice_of(scene, "check", function()
    h.cast(scene, scene.H, scene.H, 1)
  end)
  t:equal({ dice, scene.H.hp }, { { "d4" }, 5 })
  h.cast(scene, scene.H, scene.H, 2, 3)
  t:equal(scene.H.hp, 8)
end)

test("a failed roll spends the action", function(t)
  local scene = healer(t, "H..M")
  scene:dice(5)
  scene:choose("cast", scene.H, scene.H.inventory[1])
  t:equal((scene.H:can("cast", scene.H, scene.H.inventory[1])), false)
end)

test("the tooltip gives the odds: a d12 meets 6 seven times in twelve", function(t)
  local scene = t:scene({
    map = "W.G",
    cast = {
      W = { is = "odile", wizard = "d12", initiative = 99, inventory = { { is = "lightning-spell" } } },
      G = "goblin",
    },
  })
  local chance
  for _, option in ipairs(scene:options()) do
    chance = chance or option.action == "cast" and scene:forecast(option.id)[1].chance
  end
  t:near(chance, 7 / 12)
end)
