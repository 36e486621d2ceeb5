-- How often a spell can be cast, and who can read a scroll.

local h = require("tests.helpers")

local MAP = [[
  LO
  DR
]]

-- The caster, the spell, its uses, and its target.
local USES = {
  { "D", "bane", 1 },
  { "D", "bless", 1 },
  { "D", "cure-light-wounds", 1, "R" },
  { "D", "guidance", 3, "R" },
  { "D", "divine-favor", 0 },
  { "L", "daze", 2, "O" },
  { "L", "flare", 1, "O" },
  { "L", "magic-missile", 1, "O" },
  { "L", "shocking-grasp", 1, "O" },
  { "L", "mage-armor", 0 },
}

for _, row in ipairs(USES) do
  local caster, spell, uses, aim = unpack(row)
  test(spell .. ": " .. uses .. " from memory", function(t)
    local scene = h.scene(t, MAP)
    local target = aim and scene[aim]
    scene.R:set_hp(1)
    for _ = 1, uses do
      scene[caster]:act("cast", target, spell)
    end
    h.refused(t, scene[caster], "cast", target, spell)
  end)
end

test("a scroll is used up", function(t)
  local scene = h.scene(t, MAP)
  scene.L:act("cast", nil, h.item(scene.L, "mage-armor-scroll"))
  t:equal(h.item(scene.L, "mage-armor-scroll"), nil)
end)

test("a scroll and the same spell from memory are two castings", function(t)
  local scene = h.scene(t, MAP)
  scene.R:set_hp(1)
  scene:dice(2, 3)
  scene.D:act("cast", scene.R, h.item(scene.D, "cure-light-wounds-scroll"))
  scene.D:act("cast", scene.R, "cure-light-wounds")
  t:equal(scene.R.hp, 1 + 3 + 4)
end)

test("only Dothal reads a divine scroll, and only Lanin an arcane one", function(t)
  for _, id in ipairs({ "cam", "lanin", "regdar", "dothal" }) do
    local hero = h.scene(t, "#P#", { P = { is = id, inventory = { "bless-scroll", "mage-armor-scroll" } } }).P
    t:equal((hero:can("cast", nil, h.item(hero, "bless-scroll"))), id == "dothal", id)
    t:equal((hero:can("cast", nil, h.item(hero, "mage-armor-scroll"))), id == "lanin", id)
  end
end)

test("neither caster knows the other's spells", function(t)
  local scene = h.scene(t, MAP)
  h.refused(t, scene.L, "cast", nil, "bless")
  h.refused(t, scene.D, "cast", scene.O, "magic-missile")
end)

test("uses return with a rest, and not with the end of a fight", function(t)
  local scene = h.scene(t, MAP)
  scene.D:act("cast", nil, "bless")
  scene.O:set_hp(0)
  h.refused(t, scene.D, "cast", nil, "bless")
  game.run({ "rest" }, {})
  t:ok(scene.D:can("cast", nil, "bless", true))
end)

---An encounter in which Dothal blesses the party, and a fight then comes and goes.
local function after_a_blessed_fight(t, dungeon)
  local scene = t:scene({ dungeon = dungeon })
  scene.dothal:act("cast", nil, "bless")
  local goblin = game.spawn("basic-game:goblin-warrior", scene.regdar.at)
  scene:end_turn()
  t:ok(scene:require("core").fighting())
  t:ok(scene.regdar:effect("basic-game:blessed"), "during the fight")
  goblin:set_hp(0)
  t:ok(not scene:require("core").fighting())
  return scene
end

for number = 1, 6 do
  test("Encounter " .. number .. ": a spell " .. (number == 6 and "ends with" or "outlasts") .. " a fight", function(t)
    local scene = after_a_blessed_fight(t, "encounter-" .. number)
    t:equal(scene.regdar:effect("basic-game:blessed") ~= nil, number < 6)
  end)
end

test("Encounter 6: a use returns with a night in town, and not before", function(t)
  local scene = after_a_blessed_fight(t, "encounter-6")
  h.refused(t, scene.dothal, "cast", nil, "bless")
  scene.lanin:act("retreat", scene["way-in"])
  t:ok(scene.dothal:can("cast", nil, "bless", true))
end)
