-- A shot that meets its target hits only if it is even. Ammunition lasts one adventure.

local h = require("tests.helpers")

local function archer(t, map)
  return h.scene(t, map, { H = h.hero({ h.stuff("bow", "d10") }) })
end

test("4 and 12 hit an average foe; 2, 5 and 11 do not", function(t)
  local scene = archer(t, "H....M")
  for _, face in ipairs({ 2, 3, 5, 11 }) do
    t:equal(h.wound(scene, scene.H, "shoot", scene.M, face), 0, "a " .. face)
  end
  t:equal(h.wound(scene, scene.H, "shoot", scene.M, 4, 10), 10)
  t:equal(h.wound(scene, scene.H, "shoot", scene.M, 12, 1), 1)
end)

test("the odds that a player is shown count only the even faces", function(t)
  local scene = archer(t, "H....M")
  t:near(game.preview_check({ actor = scene.H, target = scene.M, tags = { "attack", "ranged" } }), 5 / 12)
end)

test("the rule holds next to the foe, though not for a fist", function(t)
  local scene = archer(t, "HM")
  t:equal(h.wound(scene, scene.H, "shoot", scene.M, 5), 0)
  t:equal(h.wound(scene, scene.H, "shoot", scene.M, 6, 2), 2)
  t:equal(h.wound(scene, scene.H, "attack", scene.M, 5, 2), 2)
end)

test("a new bow lasts one adventure, and each lot of ammunition one more", function(t)
  local scene = t:scene({ campaign = "first-delve" })
  local function shoots_twice()
    local target = scene.game.spawn(h.monster(), { 4, 2 })
    target:reveal()
    for _ = 1, 2 do
      if not h.may(scene.fennick, "shoot", target) then
        return false
      end
      scene.fennick:act("shoot", target)
    end
    return true
  end
  t:equal(shoots_twice(), true)
  h.next_adventure(scene)
  t:equal(shoots_twice(), false)
  h.give(scene.fennick, "ammunition")
  t:equal(shoots_twice(), true)
  h.next_adventure(scene)
  t:equal(shoots_twice(), false)
end)
