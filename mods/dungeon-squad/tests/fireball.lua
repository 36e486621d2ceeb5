-- One roll: three times it to the target, and the roll itself to all next to it. Once an adventure.

local h = require("tests.helpers")

local function caster(t, map)
  return h.scene(t, map, { H = h.hero({ h.stuff("fireball-spell", "d10") }) })
end

test("a 7 is 21 to the target, 7 to foe and friend beside it, and nothing two squares off", function(t)
  local scene = caster(t, "H..FMMM")
  h.cast(scene, scene.H, scene.M, 6, 7)
  t:equal({ scene.M.hp, scene.M2.hp, scene.M3.hp, scene.F.hp, scene.H.hp }, { 50 - 21, 50 - 7, 50, 15 - 7, 15 })
end)

test("it still splashes if the target falls, and the caster is not spared", function(t)
  local scene = caster(t, "HMM")
  scene.M:set_hp(1)
  h.cast(scene, scene.H, scene.M, 6, 4)
  t:equal({ scene.M.hp, scene.M2.hp, scene.H.hp }, { 0, 46, 11 })
end)

test("a new battle does not bring it back", function(t)
  local scene = caster(t, "H..M.")
  h.cast(scene, scene.H, scene.M, 6, 1)
  t:equal(h.may(scene.H, "cast", h.next_battle(scene, { 4, 0 })), false)
end)

test("a new adventure does", function(t)
  local scene = t:scene({ campaign = "first-delve" })
  local function target()
    local monster = scene.game.spawn(h.monster(), { 4, 1 })
    monster:reveal()
    return monster
  end
  scene.tobble:remove()
  local first = target()
  scene:dice(6, 1)
  scene.odile:act("cast", first, h.item(scene.odile, "fireball-spell"))
  t:equal(h.may(scene.odile, "cast", first, h.item(scene.odile, "fireball-spell")), false)
  h.next_adventure(scene)
  t:equal(h.may(scene.odile, "cast", target(), h.item(scene.odile, "fireball-spell")), true)
end)

test("the splash lands before the battle ends, so one that fells the last hero is a defeat", function(t)
  local scene = h.scene(
    t,
    "HM",
    { H = h.hero({ "fireball-spell" }), M = h.monster({ hp = 1 }) },
    { victory = "all-defeated" }
  )
  scene.H:set_hp(1)
  h.cast(scene, scene.H, scene.M, 6, 2)
  t:equal(game.outcome(), "defeat")
end)

test("its remark says how often it may be cast", function(t)
  local scene = h.scene(t, "H", { H = h.hero({ "fireball-spell" }) })
  local casting = scene:require("dungeon-squad.rules.casting")
  t:equal(casting.uses_left(scene.H, scene.H.inventory[1]), "Once an adventure")
end)
