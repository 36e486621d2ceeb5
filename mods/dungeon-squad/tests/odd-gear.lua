-- The bear trap, holy water, the map, rope and the laboratory; and gear that a trigger asks for.

local h = require("tests.helpers")

local function trapped(t)
  local scene = h.scene(t, "H....M", { H = h.hero({ "bear-trap" }) })
  scene.H:act("use")
  return scene, game.things("snare")[1]
end

test("a bear trap stops a monster, deals d6 and costs it a turn", function(t)
  local scene = trapped(t)
  scene.H:put({ 3, 0 })
  scene.M:put({ 0, 0 })
  scene:end_turn()
  local dice = h.dice_of(scene, "damage", function()
    scene:dice(6)
    scene:choose("move", { 2, 0 })
  end)
  t:equal({ dice, scene.M.hp, scene.M.at, #scene.H.inventory }, { { "d6" }, 44, { 1, 0 }, 0 })
  t:equal(h.turns(scene, 3), "H H M")
end)

test("heroes step over their own bear trap", function(t)
  local scene, trap = trapped(t)
  scene:choose("move", { 2, 0 })
  t:equal({ scene.H.hp, scene.H.at, trap.state }, { 15, { 2, 0 }, "found" })
end)

test("holy water deals d12 to the undead, and is no use on the living", function(t)
  local scene = h.scene(t, "H...M", { H = h.hero({ "holy-water" }), M = { is = "zombie", hp = 50 } })
  local dice = h.dice_of(scene, "damage", function()
    scene:dice(12)
    scene.H:act("use")
  end)
  t:equal({ dice, scene.M.hp, #scene.H.inventory }, { { "d12" }, 38, 0 })
  t:equal(h.may(h.scene(t, "H...M", { H = h.hero({ "holy-water" }) }).H, "use"), false)
  t:equal(h.may(h.scene(t, "H....M", { H = h.hero({ "holy-water" }), M = "zombie" }).H, "use"), false)
end)

test("a local map shows rooms behind doors, but no monsters and no secret rooms", function(t)
  local cast = { H = h.hero({ "local-map" }), D = "core:door", S = "core:secret-door" }
  local scene = h.scene(t, "H.D..M.S..", cast, { fog = true })
  t:equal(game.is_seen({ 6, 0 }), false)
  scene.H:act("use")
  t:equal({ game.is_seen({ 6, 0 }), scene.H:knows(scene.M), game.is_seen({ 8, 0 }) }, { true, false, false })
end)

test("rope helps a climb, on top of gloves", function(t)
  local scene = h.scene(t, "H", { H = h.hero({ "rope" }, { explorer = "d4" }) })
  t:equal(h.skill_die(scene, scene.H, "climb"), "d6")
  h.give(scene.H, "climbing-gloves")
  t:equal(h.skill_die(scene, scene.H, "climb"), "d8")
end)

test("the laboratory makes one spell an adventure, of the effect and die chosen", function(t)
  local scene = h.scene(t, "H...", { H = h.hero({ "laboratory" }, { gold = 130 }) })
  scene:answer("dungeon-squad:hailstorm", "d8")
  scene.H:act("use")
  local spell = h.item(scene.H, "known-spell")
  t:equal({ spell.name, spell.stats.die, scene.H.stats.gold }, { "Hailstorm", "d8", 30 })
  t:equal(h.may(scene.H, "use"), false)
  local foe = h.next_battle(scene, { 3, 0 })
  scene:dice(6, 8)
  scene.H:act("cast", nil, spell)
  t:equal(foe.hp, 42)
end)

test("a trigger can ask for any item", function(t)
  local triggers =
    { { when = { entered = { 1, 0 } }, ["if"] = { { carries = "mirror" } }, run = { { finish = "victory" } } } }
  for item, outcome in pairs({ mirror = "victory", whistle = "none" }) do
    local scene = h.scene(t, "H.", { H = h.hero({ item }) }, { triggers = triggers })
    scene:choose("move", { 1, 0 })
    t:equal(game.outcome() or "none", outcome)
  end
end)
