-- A draw is a die with a face for each card that is left, in the order that content/treasure.yaml gives them.
local PENNIES, BEADS, LEAF_BLADE, COLD_HAND, SHAMBLER = 1, 5, 10, 13, 18
local BLADE, BLANK = 1, 6

local niche = { map = "BHU\n...", cast = { B = "cold-brazier", H = "hob", U = "urn" } }

---@param scene Scene
---@param card integer
local function rob_urn(scene, card)
  scene:dice(BLADE, BLANK, BLANK, card)
  scene.H:act("search", scene.U)
end

test("an urn gives one card", function(t)
  local scene = t:scene(niche)
  rob_urn(scene, PENNIES)
  t:equal(scene.H.stats.gold, 15)
end)

test("a leaf blade joins the pool", function(t)
  local scene = t:scene(niche)
  rob_urn(scene, LEAF_BLADE)
  t:equal(scene.H.stats.bronze, 1 + 1)
end)

test("the dead wander out of the deck", function(t)
  local scene = t:scene(niche)
  rob_urn(scene, SHAMBLER)
  t:equal(game.count("dead"), 1)
end)

test("a curse lasts until a brazier is lit", function(t)
  local scene = t:scene(niche)
  rob_urn(scene, COLD_HAND)
  t:equal(scene.H.stats.slate, 2 - 1)
  scene.H:act("examine", scene.B)
  t:equal(scene.H.stats.slate, 2)
end)

test("the hazel rod shows two cards, and takes one", function(t)
  local scene = t:scene({ map = "WU", cast = { W = "wren", U = "urn" } })
  scene:dice(BLADE, BLANK, BLANK, BLANK, COLD_HAND, BEADS)
  scene:answer(2) -- the second card shown
  scene.W:act("search", scene.U)
  t:equal({ scene.W.stats.gold, scene.W.stats.slate }, { 30, 2 })
end)

test("a bot with the hazel rod takes gold before a curse", function(t)
  local scene = t:scene({ map = "WU", cast = { W = "wren", U = "urn" } })
  scene:dice(BLADE, BLANK, BLANK, BLANK, COLD_HAND, BEADS)
  scene:bot()
  t:equal({ scene.W.stats.gold, scene.W.stats.slate }, { 30, 2 })
end)

test("the rope wins only with the torc", function(t)
  local scene = t:scene({ dungeon = "ash-queens-howe" })
  local function walk_back()
    scene.wren:put({ 5, 3 })
    scene.wren:walk({ 3, 4 })
  end
  walk_back()
  t:equal(game.outcome(), nil)
  game.spawn("torc", scene.wren)
  walk_back()
  t:equal(game.outcome(), "victory")
end)
