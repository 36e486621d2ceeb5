-- The vault: its rock, its two guards and its chests.

local e = require("tests.encounters")
local h = require("tests.helpers")

---The heroes named are in the vault, and the guards named are gone from it.
local function vault(t, squares, without)
  local scene = e.past_grimp(t)
  for _, id in ipairs(without or {}) do
    scene[id]:remove()
  end
  e.place(scene, squares)
  return scene
end

local function with_harpy(t, squares)
  return vault(t, squares, { "skeleton" })
end

local function with_skeleton(t, squares)
  return vault(t, squares, { "harpy" })
end

local function unguarded(t, squares)
  return vault(t, squares, { "harpy", "skeleton" })
end

local CHESTS = { ["west-hoard"] = { 3, 13 }, ["east-hoard"] = { 8, 14 } }

local function at_the_lock(id, chest)
  return function(t)
    local scene = unguarded(t, {})
    e.ransack(scene, scene[id], scene[chest], CHESTS[chest])
    return scene, scene[id], scene[chest]
  end
end

test("coming in starts a fight with both guards, worth 1,100 XP between the four", function(t)
  local scene = vault(t, { cam = { 5, 10 } })
  t:equal(scene.cam:foes(), { scene.harpy, scene.skeleton })
  e.worth(t, scene, (900 + 200) / 4, "harpy", "skeleton")
end)

test("the rock drains 1 a round from a hero who ends a turn on it", function(t)
  local scene = unguarded(t, { cam = { 3, 12 }, lanin = { 2, 12 }, regdar = { 8, 15 } })
  t:equal(scene.cam.hp, 13)
  h.next_turn(scene)
  t:equal(e.wounds(scene), { 1, 0, 1, 0 })
  scene:choose("move", { 9, 12 })
  h.next_turn(scene)
  t:equal(e.wounds(scene), { 1, 0, 2, 0 })
end)

test("it does not deepen wounds, as Palehorn's platform does", function(t)
  local scene = with_harpy(t, { cam = { 5, 12 } })
  t:equal(h.wound(scene, scene.harpy, "attack", scene.cam, 20, 3), 3)
end)

test("the harpy screams from afar for d4+1, halved by Will 15 to no less than 1", function(t)
  for _, case in ipairs({ { 13, 4, 5 }, { 14, 4, 2 }, { 14, 1, 1 } }) do -- Will +1
    local scene = with_harpy(t, { cam = { 5, 10 } })
    local blows = e.bot_turn(scene, scene.harpy, case[1], case[2])
    t:equal({ #blows, e.wounds(scene) }, { 0, { case[3], 0, 0, 0 } })
  end
end)

test("she keeps over the rock, unhurt, and out of reach of the floor", function(t)
  for _, square in ipairs({ { 5, 11 }, { 2, 13 }, { 9, 14 }, { 6, 16 }, { 1, 10 } }) do
    local scene = with_harpy(t, { regdar = square })
    for _ = 1, 3 do
      e.bot_turn(scene, scene.harpy)
      for _, near in ipairs(game.burst(scene.harpy, 1)) do
        t:ok(game.terrain(near).tags.dais)
      end
    end
    t:equal(scene.harpy.hp, 31)
  end
end)

test("she is not drawn off it by a hero who ducks out of sight", function(t)
  local scene = with_harpy(t, { cam = { 5, 10 } })
  game.run({ { open = "vault-door" } })
  scene.cam:put({ 10, 8 })
  for _ = 1, 2 do
    e.bot_turn(scene, scene.harpy)
    t:ok(game.terrain(scene.harpy).tags.dais)
  end
end)

test("standing still she uses the club at +7 for d6, and two claws at +2 for d4-1, at least 1", function(t)
  local scene = with_harpy(t, { cam = { 5, 12 } })
  h.wait_for(scene, scene.harpy)
  local before = scene.cam.hp
  local blows = e.bot_turn(scene, scene.harpy, 9, 6, 14, 4, 14, 1)
  t:equal({ #blows, blows[1].total, blows[2].total, blows[3].total }, { 3, 16, 16, 16 })
  t:equal(before - scene.cam.hp, 6 + 3 + 1)
end)

test("after a move she has only the club", function(t)
  local scene = with_harpy(t, { cam = { 6, 15 } })
  h.wait_for(scene, scene.harpy)
  scene:choose("move", { 6, 14 })
  t:equal(#e.bot_turn(scene, scene.harpy, 1), 1)
end)

test("the skeleton walks clockwise round the rock, and never on it", function(t)
  local scene = with_skeleton(t, { cam = { 5, 13 } })
  local swept, last = 0, scene.skeleton.at
  local function bearing(x, y)
    return math.atan2(y - 13.5, x - 5.5)
  end
  for _ = 1, 5 do
    local _, trail = e.bot_turn(scene, scene.skeleton)
    t:ok(#trail > 0, "it moves every turn")
    for _, square in ipairs(trail) do
      local turn = (bearing(square[1], square[2]) - bearing(last.x, last.y)) % (2 * math.pi)
      t:ok(turn < math.pi and not game.terrain(square).tags.dais)
      swept, last = swept + turn, game.square(square[1], square[2])
    end
  end
  t:ok(swept >= 2 * math.pi, "a whole circuit")
end)

test("it strikes the hero that it comes to, once, and walks on", function(t)
  local scene = with_skeleton(t, { cam = { 6, 17 } })
  scene.cam:set("in_hand", game.def("shortbow")) -- No free attack as it passes.
  local blows = e.bot_turn(scene, scene.skeleton, 14, 3) -- 14 + 2 meets AC 16
  t:equal({ #blows, scene.cam.hp }, { 1, 13 - 4 })
  t:ok(scene.skeleton.at.x < 5)
end)

test("it stops at the next hero, and has no second blow", function(t)
  local scene = with_skeleton(t, { cam = { 7, 17 }, lanin = { 3, 17 } })
  local blows = e.bot_turn(scene, scene.skeleton, 1, 1)
  t:equal({ #blows, scene.skeleton.at.x }, { 1, 4 })
end)

test("it moves even when it begins its turn beside a hero", function(t)
  local scene = with_skeleton(t, { cam = { 10, 16 } })
  local _, trail = e.bot_turn(scene, scene.skeleton, 1, 1)
  t:ok(#trail > 0)
end)

test("it cannot be flanked or sneak attacked, and takes 5 less from edges and points", function(t)
  local scene = with_skeleton(t, { cam = { 8, 16 }, regdar = { 10, 16 }, dothal = { 9, 17 } })
  local skeleton = scene.skeleton
  t:equal(h.attack_bonus(scene, scene.cam, skeleton), 1)
  t:equal(h.wound(scene, scene.regdar, "attack", skeleton, 20, 3, 2), 3 + 2 + 2 - 5)
  t:equal(h.wound(scene, scene.dothal, "attack", skeleton, 20, 2), 2 + 1)
  t:equal(h.wound(scene, scene.cam, "attack", skeleton, 20, 6, 6), 6 - 5)
end)

test("each chest takes Open Lock 15 or Strength 15", function(t)
  for chest in pairs(CHESTS) do
    e.lock_needs(t, at_the_lock("cam", chest), "pick-lock", 15 - 8 - 1)
    e.lock_needs(t, at_the_lock("regdar", chest), "force", 15 - 2)
  end
end)

test("each holds two rolls and 400 gold", function(t)
  for id in pairs(CHESTS) do
    local scene, cam, chest = at_the_lock("cam", id)(t)
    e.try(scene, cam, "pick-lock", chest, 20)
    e.two_rolls_and(t, scene, 400, function(...)
      e.try(scene, cam, "open", chest, ...)
    end)
  end
end)
