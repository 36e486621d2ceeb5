-- The same house rules over a rule set with other dice. The other files use the Basic Game.

local h = require("tests.helpers")

local FATE = { ["homebrew-counters.fate_points"] = 2 }

test("the four have professions, a stranger is a Scout, and a dwarf resists magic", function(t)
  local scene, names = h.squad(t, "#BFOTN#", { N = "dungeon-squad:recruit" }), {}
  for index, id in ipairs({ "B", "F", "O", "T", "N" }) do
    names[index] = scene[id].stats.profession.name
  end
  t:equal(names, { "Fighter", "Thief", "Wizard", "Warrior-mage", "Scout" })
  t:equal({ scene.B.stats.magic_resistance, scene.T.stats.magic_resistance }, { 1, 0 })
end)

test("a lockpick rolls a d12, though the hero's Explorer die is a d4", function(t)
  for face, opens in pairs({ [9] = false, [10] = true }) do
    local scene = h.squad(t, "#TH#", {
      T = { is = "dungeon-squad:tobble", inventory = { "dungeon-squad:lock-picks" } },
      H = { is = "core:door", lock = { pick = 4 }, lock_difficulty = 9 },
    })
    scene:dice(face)
    scene.T:act("use-lockpick", scene.H)
    t:equal(scene.H.stats.unlocked == true, opens, "a roll of " .. face)
  end
end)

test("traps are found and deactivated on 8", function(t)
  local scene = h.squad(t, "#BX#", { X = "dungeon-squad:dart-trap" })
  scene:dice(7, 8, 8)
  scene.B:act("discover-trap")
  t:equal(scene.X.state, "hidden")
  scene.B:act("discover-trap")
  scene.B:act("deactivate-trap", scene.X)
  t:equal(scene.X.state, "disarmed")
end)

test("Dispel comes before the Wizard roll, and a once-an-adventure spell is kept", function(t)
  local scene = h.squad(t, "#O..G#")
  local fireball = h.item(scene.O, "fireball-spell")
  h.deal(scene, "dispel")
  scene:answer("yes")
  scene:dice(6, 1)
  scene.O:act("cast", scene.G, fireball)
  t:equal(scene.G.hp, 6)
  scene.O:act("cast", scene.G, fireball)
  t:equal(scene.G.hp, 6 - 3)
end)

test("a fate point turns a failed Wizard roll", function(t)
  local scene = h.squad(t, "#O..G#", nil, { set = FATE })
  scene:dice(1, 1)
  scene:answer("yes")
  scene.O:act("cast", scene.G, h.item(scene.O, "fireball-spell"))
  t:equal(scene.G.hp, 6 - 3)
end)

test("fate is not asked about a wound that armor or a Magic Shield has stopped", function(t)
  local function is_asked(armor, shield)
    local scene = h.squad(t, "#BG#", nil, { set = FATE })
    if shield then
      scene.B:apply("dungeon-squad:shielded", { data = shield })
    end
    scene:dice(8, 4, armor)
    return h.is_asked(scene, function()
      scene.G:act("attack", scene.B)
    end)
  end
  t:equal({ is_asked(4), is_asked(3), is_asked(1, 3), is_asked(1, 2) }, { false, true, false, true })
end)

test("a dwarf shrugs off a hexer's spell on 12", function(t)
  for face, resisted in pairs({ [11] = false, [12] = true }) do
    local scene = h.squad(t, "#B.W#", { W = "dungeon-squad:goblin-hexer" })
    scene:dice(12, face)
    scene.W:act("cast", scene.B, scene.game.def("dungeon-squad:lightning"))
    t:equal(h.told(scene, "The magic slides off Bruna"), resisted, "a roll of " .. face)
  end
end)

test("a wizard may not use its sword, and may use its axe", function(t)
  local stuff = { { is = "dungeon-squad:sword", die = "d10" }, { is = "dungeon-squad:axe", die = "d6" } }
  local scene = h.squad(t, "#OG#", { O = { is = "dungeon-squad:odile", inventory = stuff } })
  t:ok(h.refusal(scene.O, "attack", scene.G, h.item(scene.O, "sword")))
  t:equal(h.refusal(scene.O, "attack", scene.G, h.item(scene.O, "axe")), nil)
end)

test("a stiletto deals 2d4+1 for the thief, and d4 for the warrior-mage", function(t)
  for hero, wound in pairs({ fennick = 2 + 2 + 1, tobble = 2 }) do
    local scene = h.squad(t, "#FG#", { F = { is = "dungeon-squad:" .. hero, inventory = { "stiletto" } } })
    scene:dice(8, 2, 2)
    scene.F:act("attack", scene.G)
    t:equal(scene.G.hp, 6 - wound, hero)
  end
end)

test("wanderers are its own monsters, and its goblins bring the Pepper Pot", function(t)
  local scene = h.squad(t, "#B........#")
  t:equal(h.box(scene)["pepper-pot"], nil)
  scene.game.run({ "wanderers" })
  t:equal(scene.game.things("wanderer")[1].is:match("^[^:]*"), "dungeon-squad")
  t:equal(h.box(scene)["pepper-pot"], 2)
end)

test("surprise is a d12 a side", function(t)
  local scene = h.squad(t, "#BH.G#", nil, { fog = true })
  scene:dice(11, 12)
  scene:choose("open", scene.H)
  t:equal(h.turns(scene, 3), "G B G")
end)

test("monsters in the dark are not given away by the surprise roll", function(t)
  local dark = { fog = true, dark = { from = { 3, 0 }, to = { 9, 0 } } }
  local scene = h.squad(t, "#B..G....G#", nil, dark)
  scene:choose("move", { 2, 0 })
  scene:choose("move", { 3, 0 })
  t:equal({ scene.B:knows(scene.G), scene.B:knows(scene.G2) }, { true, false })
end)

test("fate is not asked about a lock or a wall that can be tried again, but is about a jump", function(t)
  local function is_asked(map, action, target)
    local legend = { ["^"] = "dungeon-squad:rock-wall", [":"] = "dungeon-squad:chasm" }
    local scene = h.squad(t, map, { H = "dungeon-squad:locked-door" }, { legend = legend, set = FATE })
    scene:dice(3)
    return h.is_asked(scene, function()
      scene.B:act(action, target or scene.H)
    end)
  end
  t:equal({ is_asked("BH.", "pick-lock"), is_asked("B^.", "move", { 2, 0 }) }, { false, false })
  t:ok(is_asked("B:.", "leap", { 2, 0 }))
end)

test("Luck is not offered for a look for traps, unless there is a fight", function(t)
  for map, asked in pairs({ ["#BT.#"] = false, ["#BTG#"] = true }) do
    local scene = h.squad(t, map)
    t:equal(
      h.is_asked(scene, function()
        scene.B:act("discover-trap")
      end),
      asked,
      map
    )
  end
end)

test("a bent wire snaps before the 50 gold set does", function(t)
  local scene = h.squad(t, "#TH#", {
    T = { is = "dungeon-squad:tobble", inventory = { "dungeon-squad:lock-picks", "lockpick" } },
    H = { is = "core:door", lock = { pick = 4 }, lock_difficulty = 9 },
  })
  scene:dice(1)
  scene.T:act("use-lockpick", scene.H)
  t:equal({ #scene.T.inventory, scene.T.inventory[1].name }, { 1, "Lock-pick set" })
end)

test("the referee's bot dispels a Fireball, and lets Lightning at a common goblin go", function(t)
  for spell, held in pairs({ ["fireball-spell"] = 0, ["lightning-spell"] = 1 }) do
    local scene = h.squad(t, "#O..G#")
    h.deal(scene, "dispel")
    scene:dice(6, 1)
    scene.O:act("cast", scene.G, h.item(scene.O, spell))
    t:equal(h.held(scene), held, spell)
  end
end)

for weapon, is_stuff in pairs({
  sword = true,
  sabre = true,
  stiletto = true,
  swordbreaker = true,
  claymore = true,
  dagger = false,
}) do
  test("the " .. weapon .. (is_stuff and " counts among the four pieces of stuff" or " is plain gear"), function(t)
    local four = { "dungeon-squad:axe", "dungeon-squad:armor", "dungeon-squad:shield", "dungeon-squad:bow" }
    local scene = h.squad(t, "B.", { B = { is = "dungeon-squad:bruna", inventory = four } })
    game.run({ { give = { item = "homebrew-counters:" .. weapon } } }, { actor = scene.B })
    t:equal(#scene.B.inventory, is_stuff and 4 or 5)
  end)
end
