-- Buying ranks at second level, and the two skills that are actions.

local a = require("tests.advanced")
local h = require("tests.helpers")

-- A hero, the ranks that use up its points, and the bonuses that follow. A new skill starts from its ability.
local PURCHASES = {
  { "regdar", { "listen" }, { listen = 2, search = 2, spot = 1 } },
  { "regdar", { "search" }, { listen = 1, search = 3, spot = 1 } },
  { "regdar", { "spot" }, { listen = 1, search = 2, spot = 2 } },
  { "regdar", { "intimidate", "jump" }, { listen = 1, search = 2, spot = 1, intimidate = 2, jump = 3 } },
  { "regdar", { "intimidate", "intimidate" }, { listen = 1, search = 2, spot = 1, intimidate = 3 } },
  {
    "cam",
    { "balance", "diplomacy", "disable-device", "open-lock", "search", "spot", "jump", "jump" },
    { balance = 8, diplomacy = 7, ["disable-device"] = 5, ["open-lock"] = 8, search = 5, spot = 6, jump = 2 },
  },
  {
    "cam",
    { "listen", "move-silently", "balance", "diplomacy", "disable-device", "open-lock", "search", "spot" },
    {
      balance = 8,
      diplomacy = 7,
      ["disable-device"] = 5,
      ["open-lock"] = 8,
      search = 5,
      spot = 6,
      listen = 2,
      ["move-silently"] = 4,
    },
  },
  { "lanin", { "search", "knowledge" }, { knowledge = 6, search = 4, spot = 3 } },
  { "lanin", { "spot", "decipher-script" }, { knowledge = 5, search = 3, spot = 4, ["decipher-script"] = 2 } },
  { "lanin", { "knowledge", "listen" }, { knowledge = 6, search = 3, spot = 3, listen = 2 } },
  { "dothal", { "search", "diplomacy" }, { diplomacy = 4, knowledge = 5, search = 4 } },
  { "dothal", { "listen", "knowledge" }, { diplomacy = 3, knowledge = 6, search = 3, listen = 3 } },
  { "dothal", { "diplomacy", "spot" }, { diplomacy = 4, knowledge = 5, search = 3, spot = 3 } },
}

-- A point left over would be spent by the bot, and show in the bonuses.
for _, case in ipairs(PURCHASES) do
  test(case[1] .. " has just enough for " .. table.concat(case[2], ", "), function(t)
    local scene, hero = a.levelled(t, case[1], 1, case[2])
    t:equal(hero.stats.skills, case[3])
    t:equal(h.bonus(scene, hero, case[2][1]), case[3][case[2][1]])
  end)
end

test("a last point buys no cross-class rank, and nobody buys off another's list", function(t)
  for _, case in ipairs({
    { "regdar", { "jump", "listen" } },
    { "lanin", { "search", "spot" } },
    { "dothal", { "listen", "spot" } },
    { "regdar", { "open-lock" } },
    { "cam", { "intimidate" } },
    { "lanin", { "jump" } },
    { "dothal", { "decipher-script" } },
  }) do
    t:fails(function()
      a.levelled(t, case[1], 1, case[2])
    end, case[2][#case[2]] .. "` is not an answer")
  end
end)

for cleared = 1, 3 do
  test(string.format("a jump over %d needs %d, and a failure lands one short", cleared, 5 * cleared), function(t)
    for face, column in pairs({ [5 * cleared - 3] = cleared + 2, [5 * cleared - 4] = cleared + 1 }) do
      local scene = a.scene(t, "#R" .. string.rep("~", cleared) .. ".#", a.VETERANS) -- Jump +3
      scene:dice(face, 20)
      scene:choose("jump", { cleared + 2, 0 })
      t:equal(scene.R.at, { column, 0 })
    end
  end)
end

test("nobody clears four squares", function(t)
  h.refused(t, a.scene(t, "#R~~~~.#", a.VETERANS).R, "jump", { 6, 0 })
end)

test("a jump is a move action", function(t)
  local scene = a.scene(t, "#R~.~.~.#", a.VETERANS)
  scene:dice(20, 20)
  scene:choose("jump", { 3, 0 })
  t:ok(scene.R:can("search"))
  scene:choose("jump", { 5, 0 })
  t:equal({ (scene.R:can("search")), (scene.R:can("jump", { 7, 0 })), scene.R.hp }, { false, false, scene.R.max_hp })
end)

---Regdar, at +2, has threatened a goblin whose 10 and level 1 make 11.
local function threatened(t, face)
  local scene = a.turn_of(t, "R", "#R.G..............#", a.VETERANS)
  scene:dice(10, face)
  scene:choose("intimidate", scene.G)
  return scene
end

test("Intimidate: a foe that loses the opposed roll runs for one turn", function(t)
  local scene = threatened(t, 9)
  h.next_turn(scene)
  t:equal(scene.G.at, { 3 + 12, 0 })
  t:equal(h.turns(scene, 2), "R G")
end)

test("Intimidate: one that wins it stays, and cannot be threatened again", function(t)
  local scene = threatened(t, 8)
  h.next_turn(scene)
  t:equal(scene.G.at, { 3, 0 })
  h.refused(t, scene.R, "intimidate", scene.G)
end)

test("Intimidate is opposed by d20 plus level plus Wisdom, and not by Will", function(t)
  local sage = { is = "goblin-warrior", level = 3, abilities = { wisdom = 2 }, saves = { will = 9 } }
  for face, cowed in pairs({ [12] = false, [13] = true }) do
    local scene = a.scene(t, "#R.G#", { R = "regdar-2", G = sage })
    scene:dice(10, face) -- 10 + 3 + 2, against +2
    scene.R:act("intimidate", scene.G)
    t:equal(scene.G:effect("core:fleeing") ~= nil, cowed)
  end
end)

test("Intimidate is lost on the dead and on a dragon", function(t)
  local scene = a.scene(t, "S.R.B.\n..G...", { B = "blue-dragon" })
  t:ok(scene.R:can("intimidate", scene.G, nil, true))
  h.refused(t, scene.R, "intimidate", scene.S)
  h.refused(t, scene.R, "intimidate", scene.B)
end)

test("the starting rules offer neither action", function(t)
  for _, action in ipairs({ "jump", "intimidate" }) do
    t:ok(a.offers(a.turn_of(t, "R", "#R~..G#"), action), action)
    t:equal(a.offers(h.scene(t, "#R~..G#"), action), false, action)
  end
end)
