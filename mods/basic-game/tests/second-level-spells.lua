-- Slots, preparing, and the seven spells that come with second level.

local a = require("tests.advanced")
local h = require("tests.helpers")

---A caster that has gone up a level, with these answers after its skill points: two spells, then numbers of slots.
local function taught(t, name, first, second, ...)
  return a.levelled(t, name, 1, { "search", "knowledge", "basic-game:" .. first, "basic-game:" .. second, ... })
end

local function prepared(caster)
  local uses = {}
  for _, known in ipairs(caster.stats.spells) do
    uses[known.spell.id:match(":(.*)")] = known.uses
  end
  return uses
end

---A turn of `P`, a second-level caster with one use of this spell.
local function ready(t, name, spell, map, cast)
  local all = table.clone(cast or {})
  all.P = { is = name .. "-2", spells = { spell } }
  return a.turn_of(t, "P", map, all)
end

test("Lanin fills four slots of level 0 and three of level 1, from old spells and new", function(t)
  local _, lanin = taught(t, "lanin", "acid-splash", "cause-fear", 1, 0, 1, 1, 0)
  t:equal(
    prepared(lanin),
    { daze = 1, ["acid-splash"] = 3, ["mage-armor"] = 1, ["magic-missile"] = 1, ["cause-fear"] = 1 }
  )
  _, lanin = taught(t, "lanin", "resistance", "burning-hands", 0, 0, 0, 0, 0)
  t:equal(prepared(lanin), { resistance = 4, ["burning-hands"] = 3 })
end)

test("Dothal fills four of each", function(t)
  local _, dothal = taught(t, "dothal", "light", "divine-favor", 3, 0, 1, 2)
  t:equal(prepared(dothal), { guidance = 3, light = 1, bless = 1, ["cure-light-wounds"] = 2, ["divine-favor"] = 1 })
  _, dothal = taught(t, "dothal", "resistance", "shield-of-faith", 0, 0, 0, 0)
  t:equal(prepared(dothal), { resistance = 4, ["shield-of-faith"] = 4 })
end)

test("nobody learns two of one level or another class's spell, or overfills the slots", function(t)
  for words, answers in pairs({
    resistance = { "lanin", "acid-splash", "resistance" },
    light = { "lanin", "light", "cause-fear" },
    ["burning-hands"] = { "dothal", "light", "burning-hands" },
    ["5"] = { "dothal", "light", "divine-favor", 5 },
  }) do
    t:fails(function()
      taught(t, table.unpack(answers))
    end, words .. "` is not an answer")
  end
end)

test("a spell is cast as often as it was prepared, and a night in town can change the choice", function(t)
  local scene, dothal = taught(t, "dothal", "resistance", "shield-of-faith", 4, 0, 2, 0)
  h.refused(t, dothal, "cast", dothal, "resistance")
  dothal:act("cast", nil, "bless")
  dothal:act("cast", nil, "bless")
  h.refused(t, dothal, "cast", nil, "bless")
  scene:answer(3, 0, 0, 1, 0, "done")
  scene.game.run({ { ["do"] = "basic-game:town" } }, {})
  t:equal(prepared(dothal), { resistance = 4, bless = 1, ["shield-of-faith"] = 3 })
  t:ok(dothal:can("cast", nil, "bless", true))
end)

test("the ready-made casters fill the same slots", function(t)
  local scene = a.scene(t, "#LD#", a.VETERANS)
  for id, slots in pairs({ L = { 4, 3 }, D = { 4, 4 } }) do
    local filled = { 0, 0 }
    for _, known in ipairs(scene[id].stats.spells) do
      local level = known.spell.stats.level + 1
      filled[level] = filled[level] + known.uses
    end
    t:equal(filled, slots, id)
  end
end)

test("Acid Splash: +5 against 10 plus the initiative modifier, for d3", function(t)
  local function splash(...)
    local scene = ready(t, "lanin", "acid-splash", "#P..G#", { G = "gargoyle" }) -- AC 16, initiative +2
    scene:dice(...)
    scene:choose("cast", scene.G, "acid-splash")
    return 25 - scene.G.hp
  end
  t:equal({ splash(6, 3), splash(7, 3) }, { 0, 3 })
  t:fails(function()
    splash(7, 4)
  end, "a d3 is being rolled")
end)

test("Burning Hands: 2d4, and Reflex 12 for half", function(t)
  for face, damage in pairs({ [11] = 7, [12] = 3 }) do
    local scene = ready(t, "lanin", "burning-hands", "#P.O#")
    scene:dice(face, 3, 4)
    scene:choose("cast", scene.O, "burning-hands")
    t:equal(scene.O.hp, 12 - damage)
  end
end)

test("Burning Hands: rows 1, 3 and 3 wide, friends too", function(t)
  local map = [[
    ..NNN
    .NYYN
    PYOYN
    .NYYN
    ..NNN
  ]]
  local scene = ready(t, "lanin", "burning-hands", map, { Y = "regdar", N = "regdar" })
  scene:choose("cast", scene.O, "burning-hands")
  for _, hero in ipairs(scene.game.things("fighter")) do
    t:equal(hero.hp < 12, hero.id:sub(1, 1) == "Y", hero.id)
  end
end)

test("Burning Hands reaches three squares, and not four", function(t)
  local scene = ready(t, "lanin", "burning-hands", "#G...P..O#")
  t:ok(scene.P:can("cast", scene.O, "burning-hands"))
  h.refused(t, scene.P, "cast", scene.G, "burning-hands")
end)

test("Cause Fear: with no save, a monster runs for d4 rounds", function(t)
  local scene = ready(t, "lanin", "cause-fear", "#P.G.....#")
  scene:dice(3)
  scene:choose("cast", scene.G, "cause-fear")
  t:equal(h.turns(scene, 5), "P P P P G")
  t:equal(scene.G.at, { 8, 0 })
end)

test("Cause Fear has no hold on the dragon", function(t)
  local scene = ready(t, "lanin", "cause-fear", "G.P.B.\n......", { B = "blue-dragon" })
  t:ok(scene.P:can("cast", scene.G, "cause-fear"))
  h.refused(t, scene.P, "cast", scene.B, "cause-fear")
end)

for _, name in ipairs({ "lanin", "dothal" }) do
  test("Resistance from " .. name .. ": +1 to every save of one hero", function(t)
    local scene = ready(t, name, "resistance", "#P.RC#")
    scene:choose("cast", scene.R, "resistance")
    for save, base in pairs({ fortitude = 4, reflex = 1, will = -1 }) do
      t:equal(h.bonus(scene, scene.R, save, "save"), base + 1, save)
    end
    t:equal({ h.bonus(scene, scene.C, "will", "save"), h.bonus(scene, scene.R, "search") }, { 1, 2 })
  end)
end

test("Shield of Faith: +2 to one hero's Armor Class", function(t)
  local scene = ready(t, "dothal", "shield-of-faith", "#P.RG#")
  scene:choose("cast", scene.R, "shield-of-faith")
  t:equal(h.wound(scene, scene.G, "attack", scene.R, 15), 0) -- +3 against 19
  t:equal(h.wound(scene, scene.G, "attack", scene.R, 16, 2), 2)
  t:equal(scene.P.stats.ac, 15)
end)

test("Divine Favor from a slot: +1 to Dothal's own attack and damage", function(t)
  local scene = ready(t, "dothal", "divine-favor", "#RP.O#")
  h.refused(t, scene.P, "cast", scene.R, "divine-favor")
  scene:choose("cast", nil, "divine-favor")
  scene:choose("move", { 3, 0 })
  t:equal(h.attack_bonus(scene, scene.P, scene.O), 2 + 1)
  t:equal(h.wound(scene, scene.P, "attack", scene.O, 20, 4), 4 + 1 + 1)
end)

test("Light outlasts a fight, where the other spells end with it", function(t)
  local cast = { D = { is = "dothal-2", spells = { "light", "resistance" } } }
  local scene = a.scene(t, "#D.G#", cast, { spells_last = "fight" })
  scene.D:act("cast", nil, "light")
  scene.D:act("cast", scene.D, "resistance")
  scene.G:set_hp(0)
  t:ok(scene.D:effect("lit"))
  t:equal(h.bonus(scene, scene.D, "will", "save"), 5)
end)

test("Light shows what lies four squares into the dark", function(t)
  local more = { fog = true, dark = { from = { 0, 0 }, to = { 5, 0 } } }
  local scene = h.scene(t, "D...XX", { D = { is = "dothal", spells = { "light" } } }, more)
  t:equal(scene.D:knows(scene.X), false)
  scene:choose("cast", nil, "light")
  t:equal({ scene.D:knows(scene.X), scene.D:knows(scene.X2) }, { true, false })
end)
