-- Every figure here follows from the rules in docs/six-winds.md.

local CAST = { O = "orsa", T = "tavi", I = "ilune", M = "hush-monk", K = "razor-kite", R = "stone-ram" }
local DECKS = { O = "six-winds:north", T = "six-winds:east", I = "six-winds:south" }

---@param t Tester
---@param map string
---@return Scene
local function board(t, map)
  local cast = {}
  for letter in map:gmatch("%u") do
    cast[letter] = CAST[letter]
  end
  return t:scene({ grid = "hex-rows", map = map, cast = cast, legend = { ["~"] = "coals", ["^"] = "spikes" } })
end

---Puts a card in a hero's hand, fixes the dice, and plays it.
---@param scene Scene
---@param hero string
---@param name string
---@param target Where?
---@param ... integer
local function play(scene, hero, name, target, ...)
  local card = game.def("six-winds:" .. name)
  scene:require("core").cards.fetch(DECKS[hero], scene[hero], card)
  scene:dice(...)
  local at_a_hex = card.stats.aim == "point" or card.stats.aim == "walk"
  scene[hero]:act(at_a_hex and "play-card-at" or "play-card", target, card)
end

test("each hero has nine cards, and holds three", function(t)
  local scene = board(t, "OTI")
  local cards = scene:require("core").cards
  for hero, deck in pairs(DECKS) do
    t:equal({ #cards.pile(deck, "hand", scene[hero]), #cards.pile(deck, "deck", scene[hero]) }, { 3, 6 })
  end
end)

test("a strike must meet Guard, and a 6 is a gust", function(t)
  for face, damage in pairs({ [2] = 0, [3] = 4, [6] = 4 + 2 }) do -- Force 1 against Guard 4
    local scene = board(t, "OR")
    play(scene, "O", "hail-fist", scene.R, face)
    t:equal(scene.R.hp, 12 - damage)
  end
end)

test("the plain strike deals 1", function(t)
  local scene = board(t, "OM")
  scene:dice(2)
  scene.O:act("attack", scene.M)
  t:equal(scene.M.hp, 6 - 1)
end)

test("Sleet Dart reaches five hexes and no farther", function(t)
  local scene = board(t, "T....MR")
  t:fails(function()
    play(scene, "T", "sleet-dart", scene.R)
  end)
  play(scene, "T", "sleet-dart", scene.M, 1)
  t:equal(scene.M.hp, 6 - 2)
end)

test("Crosswind rolls for each strike", function(t)
  local scene = board(t, "TR")
  play(scene, "T", "crosswind", scene.R, 1, 2) -- 3 misses Guard 4, and 4 meets it
  t:equal(scene.R.hp, 12 - 2)
end)

test("Headwind pushes a foe over the coals", function(t)
  local scene = board(t, "OM~..")
  play(scene, "O", "headwind", scene.M)
  t:equal({ scene.M.hp, scene.M.at }, { 6 - 1 - 2, { 3, 0 } })
end)

test("a flier is pushed over coals and spikes unhurt", function(t)
  local scene = board(t, "OK~^.")
  play(scene, "O", "headwind", scene.K)
  t:equal({ scene.K.hp, scene.K.at }, { 4 - 1, { 3, 0 } })
end)

test("a wall slams", function(t)
  local scene = board(t, "OM.#")
  play(scene, "O", "headwind", scene.M)
  t:equal({ scene.M.hp, scene.M.at }, { 6 - 1 - 2, { 2, 0 } })
end)

test("the rooted go one hex less, and that is no slam", function(t)
  local scene = board(t, "OR...")
  play(scene, "O", "headwind", scene.R)
  t:equal({ scene.R.hp, scene.R.at }, { 12 - 1, { 2, 0 } })
end)

test("Indraught pulls a foe onto spikes, which stop it", function(t)
  local scene = board(t, "I..^M")
  play(scene, "I", "indraught", scene.M)
  t:equal({ scene.M.hp, scene.M.at }, { 6 - 1 - 4, { 3, 0 } })
end)

test("Thunderhead throws friend and foe outward", function(t)
  local scene = board(t, "I..O.M.")
  play(scene, "I", "thunderhead", { 4, 0 })
  t:equal({ scene.O.hp, scene.O.at }, { 20 - 2, { 2, 0 } })
  t:equal({ scene.M.hp, scene.M.at }, { 6 - 2, { 6, 0 } })
end)

test("Whiteout spares friends", function(t)
  local scene = board(t, "OMTRK")
  play(scene, "O", "whiteout", scene.M)
  t:equal({ scene.M.hp, scene.T.hp, scene.R.hp, scene.K.hp }, { 6 - 2, 16, 12 - 2, 4 })
end)

test("Slipstream strikes every foe beside the hex that it ends on", function(t)
  local scene = board(t, "T...M\n...R.")
  play(scene, "T", "slipstream", { 3, 0 }, 3, 3)
  t:equal({ scene.T.at, scene.M.hp, scene.R.hp }, { { 3, 0 }, 6 - 3, 12 - 3 })
end)

test("a stance stays in play", function(t)
  local scene = board(t, "OT.M")
  play(scene, "O", "mountain-stance")
  play(scene, "T", "hawk-stance")
  t:equal({ scene.O.stats.guard, scene.T.stats.force }, { 4 + 1, 2 + 1 })
  t:ok(scene.O.tags.rooted and scene.T.tags.flying)
  t:equal(#scene:require("core").cards.pile(DECKS.O, "play", scene.O), 1)
end)

test("Read the Sky takes its own place in the hand", function(t)
  local scene = board(t, "T.M")
  local cards = scene:require("core").cards
  cards.fetch(DECKS.T, scene.T, game.def("six-winds:read-the-sky"))
  local held = #cards.pile(DECKS.T, "hand", scene.T)
  play(scene, "T", "read-the-sky")
  t:equal(#cards.pile(DECKS.T, "hand", scene.T), held)
end)

test("Thaw heals 4", function(t)
  local scene = board(t, "I...OM")
  scene.O:set_hp(5)
  play(scene, "I", "thaw", scene.O)
  t:equal(scene.O.hp, 5 + 4)
end)
