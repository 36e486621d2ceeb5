-- The zombie, the skeletons, and the coffins that they come from.

local h = require("tests.helpers")

local function standing(sort)
  local found = {}
  for _, creature in ipairs(game.creatures()) do
    if creature.is == "basic-game:" .. sort then
      found[#found + 1] = creature
    end
  end
  return found
end

---Destroys the skeleton, lets the monsters' next turn begin, and gives the skeletons that are then about.
local function after_a_kill(scene)
  h.wait_for(scene, scene.cam)
  standing("skeleton")[1]:set_hp(0)
  h.turns(scene, 4)
  return standing("skeleton")
end

test("nothing stirs until the monsters' first turn, when the zombie and one skeleton rise and act", function(t)
  local scene = t:scene({ dungeon = "encounter-3" })
  h.wait_for(scene, scene.dothal)
  t:equal({ #standing("orc-zombie"), #standing("skeleton") }, { 0, 0 })
  scene:end_turn()
  t:equal({ #standing("orc-zombie"), #standing("skeleton") }, { 1, 1 })
  t:equal({ scene.zombie.at, #game.things_at({ 5, 4 }, "counter") }, { { 5, 4 }, 0 }, "the body is the zombie")
  t:equal(h.turns(scene, 4), "altar zombie skeleton cam")
end)

test("no second skeleton comes while the first stands", function(t)
  local scene = h.crypt_awake(t)
  h.next_turn(scene)
  h.next_turn(scene)
  t:equal(#standing("skeleton"), 1)
end)

test("the next one waits for the monsters' turn", function(t)
  local scene = h.crypt_awake(t)
  h.wait_for(scene, scene.cam)
  scene.skeleton:set_hp(0)
  h.wait_for(scene, scene.dothal)
  t:equal(#standing("skeleton"), 0)
  scene:end_turn()
  t:equal(standing("skeleton")[1].hp, 6)
end)

test("one whole coffin keeps them coming, and they rise beside it", function(t)
  local scene = h.crypt_awake(t)
  scene["coffin-1"]:set_hp(0)
  scene["coffin-3"]:set_hp(0)
  for _ = 1, 5 do
    local risen = after_a_kill(scene)
    t:equal(#risen, 1)
    t:ok(game.distance(risen[1], scene["coffin-2"]) <= 1)
  end
end)

test("with all three coffins smashed, none rises", function(t)
  local scene = h.crypt_awake(t)
  t:equal(#game.things("coffin"), 3)
  for _, coffin in ipairs(game.things("coffin")) do
    coffin:set_hp(0)
  end
  t:equal(#after_a_kill(scene), 0)
end)

test("those already standing outlast the altar, but no more rise", function(t)
  local scene = h.crypt_awake(t)
  h.wait_for(scene, scene.cam)
  scene.altar:set_hp(0)
  t:equal(h.turns(scene, 6), "cam lanin regdar dothal zombie skeleton")
  t:equal(#after_a_kill(scene), 0)
end)

test("a coffin has Armor Class 11 and 22 hit points, and cannot be opened", function(t)
  local scene = h.place(t:scene({ dungeon = "encounter-3" }), { regdar = { 4, 6 } })
  local coffin = scene["coffin-3"]
  h.refused(t, scene.regdar, "open", coffin)
  t:equal(h.wound(scene, scene.regdar, "attack", coffin, 7), 0)
  for _, face in ipairs({ 8, 6, 1 }) do
    t:equal(h.wound(scene, scene.regdar, "attack", coffin, 8, face), face + 2)
  end
  t:equal({ coffin.hp, #game.things("coffin") }, { 22 - 21, 3 })
  scene:dice(8, 1)
  scene.regdar:act("attack", coffin)
  t:equal(#game.things("coffin"), 2)
end)

test("the zombie keeps the figures of its block, whatever is in its pockets", function(t)
  local zombie = h.crypt_awake(t).zombie
  t:equal({ zombie.stats.ac, zombie.hp }, { 12, 16 })
end)

local function zombies_turn(t, map)
  local scene = h.scene(t, map, { Z = "orc-zombie" })
  h.wait_for(scene, scene.Z)
  return scene
end

test("the zombie moves or attacks, and never both", function(t)
  local scene = zombies_turn(t, "#R.Z#")
  scene:choose("move", { 2, 0 })
  t:ok(game.current() ~= scene.Z or not scene.Z:can("attack", scene.R))
  scene = zombies_turn(t, "#RZ.#")
  scene:choose("attack", scene.R)
  t:ok(game.current() ~= scene.Z or not scene.Z:can("move", { 3, 0 }))
end)

test("it moves 6 squares, and only once", function(t)
  local scene = zombies_turn(t, "#RZ.......#")
  t:equal({ (scene.Z:can("move", { 8, 0 })), (scene.Z:can("move", { 9, 0 })) }, { true, false })
end)
