-- A d4, a d8 and a d12 for the three aspects, a d6 and a d10 for stuff, and 15 hit points.

local h = require("tests.helpers")

local function is_legal(t, hero)
  local aspects, stuff = { hero.stats.warrior, hero.stats.explorer, hero.stats.wizard }, {}
  for _, item in ipairs(hero.inventory) do
    stuff[#stuff + 1] = item.stats.die
  end
  table.sort(aspects)
  table.sort(stuff)
  t:equal({ aspects, stuff, hero.hp, hero.max_hp }, { { "d12", "d4", "d8" }, { "d10", "d6" }, 15, 15 }, hero.name)
end

local function make(t, map, seed, ...)
  local scene = h.scene(t, map, nil, { seed = seed })
  scene:answer(...)
  game.run({ "make-squad" })
  return game.things("hero")
end

test("the four ready-made heroes are made by the rules", function(t)
  t:scene({ dungeon = "delve-1" })
  t:equal(#game.things("hero"), 4)
  for _, hero in ipairs(game.things("hero")) do
    is_legal(t, hero)
  end
end)

test("a wizardly thief is three choices", function(t)
  local hero = make(t, "H", 0, "build", "wizard-explorer-warrior", "dungeon-squad:dazzle-spell", "dungeon-squad:bow")[1]
  t:equal({ hero.stats.wizard, hero.stats.explorer, hero.stats.warrior }, { "d12", "d8", "d4" })
  t:equal({ h.item(hero, "dazzle-spell").stats.die, h.item(hero, "bow").stats.die }, { "d10", "d6" })
  is_legal(t, hero)
end)

test("one click makes a whole random squad, and not always the same one", function(t)
  local warriors = {}
  for seed = 1, 8 do
    local squad = make(t, "HF", seed, "random")
    t:equal(#squad, 2)
    t:ok(squad[1].id ~= "H" and squad[1].name ~= squad[2].name)
    for _, hero in ipairs(squad) do
      is_legal(t, hero)
      warriors[hero.stats.warrior] = true
    end
  end
  t:equal(warriors, { d4 = true, d8 = true, d12 = true })
end)

test("the squad may be kept as it is", function(t)
  t:equal(make(t, "H", 0, "keep")[1].id, "H")
end)

test("there are six spells to start with", function(t)
  h.scene(t, "H")
  local names = {}
  for _, item in ipairs(game.defs("items")) do
    if item.tags["starting-stuff"] and item.stats.spell then
      names[#names + 1] = item.name
    end
  end
  table.sort(names)
  t:equal(names, { "Dazzle", "Fireball", "Healing", "Lightning", "Luck", "Magic Shield" })
end)

test("a random hero's d10 is a sword, a bow or Lightning, and is never aimed with its d4", function(t)
  local aimed_with = { Sword = "warrior", Bow = "warrior", Lightning = "wizard" }
  for seed = 1, 12 do
    for _, hero in ipairs(make(t, "HF", seed, "random")) do
      for _, item in ipairs(hero.inventory) do
        t:ok(item.stats.die ~= "d10" or aimed_with[item.name] and hero.stats[aimed_with[item.name]] ~= "d4", item.name)
      end
    end
  end
end)

test("no two of a random squad look alike", function(t)
  local taken = {}
  for _, hero in ipairs(make(t, "HF", 1, "random")) do
    local face, color = hero.stats.art, tostring(hero.stats.color)
    t:ok(face:find("faces/") and not taken[face] and not taken[color], hero.name)
    taken[face], taken[color] = true, true
  end
end)
