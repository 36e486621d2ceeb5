-- Importing monsters from a spreadsheet's rows and from records in 5e-database's shape.

local h = require("tests.helpers")

local function reader(t, format, base)
  local bestiary = h.scene(t, "HD"):require("fifth-edition.bestiary")
  return function(fields)
    local record = table.clone(base)
    for key, value in pairs(fields) do
      record[key] = value
    end
    return bestiary.read(record, format)
  end
end

local function rows(t)
  return reader(t, "csv", { name = "Bog Hound", hp = "9" })
end

local function records(t)
  return reader(t, "json", { index = "mire-cat", name = "Mire Cat", type = "beast", hit_points = 9, armor_class = 12 })
end

local function bite(after)
  local roll = "Melee Weapon Attack: +4 to hit, reach 10 ft., one target."
  return { name = "Bite", desc = roll .. " Hit: 8 (1d10 + 3) acid damage" .. after }
end

test("a row's figures are read as a stat block prints them", function(t)
  local hound = rows(t)({
    cr = "1/2 (100 XP)",
    armor_class = "13 (natural armor)",
    hp = "45 (6d10 + 12)",
    speed = "30 ft., fly 60 ft. (hover)",
    size = "Large",
    type = "Fiend (demon)",
    strength = "16 (+3)",
    saves = "Dex +4",
    skills = "Sleight of Hand +2",
    senses = "darkvision 60 ft., passive Perception 13",
    resistances = "cold; bludgeoning, piercing, and slashing from nonmagical attacks",
    immunities = "poison, poisoned",
  })
  t:equal({ hound.challenge, hound.ac, hound.hp, hound.hit_dice, hound.size }, { "1/2", 13, 45, "6d10+12", 2 })
  t:equal({ hound.speeds, hound.senses }, { { walk = 30, fly = 60 }, { darkvision = 60 } })
  t:equal({ hound.scores, hound.saves, hound.skills }, { { str = 16 }, { dex = 4 }, { ["sleight-of-hand"] = 2 } })
  t:equal({ hound.resistances, hound.condition_immunities }, { { "cold", "nonmagical" }, { "poisoned" } })
  t:equal({ hound.tags, hound.art }, { { "fiend", "demon" }, "fifth-edition:art/types/fiend.svg" })
end)

test("a whole number may be written with a point", function(t)
  local hound = rows(t)({ cr = "2.0", ac = "14.0", hp = "10,00", attack = "5.0", damage = "d6" })
  t:equal({ hound.challenge, hound.ac, hound.hp, select(2, next(hound.attacks)).to_hit }, { 2, 14, 10, 5 })
end)

test("a row's columns make an attack, and its count a Multiattack", function(t)
  local hound = rows(t)({
    attack = "Spit +5",
    damage = "7 (1d8 + 3) plus 1d6 fire",
    damage_type = "Acid",
    attacks = "2",
    range = "20/60 ft.",
  })
  t:equal(hound.attacks, { spit = { to_hit = 5, range = { 20, 60 }, damage = { acid = "1d8+3", fire = "1d6" } } })
  t:equal(hound.multiattack, { { spit = 2 } })
  t:equal(hound.unplayed, nil)
end)

test("a cell of actions is parted at its headings", function(t)
  local hound = rows(t)({
    actions = "Multiattack. It makes two bite attacks. Bite. "
      .. bite(".").desc
      .. " Reek (Recharge 5–6). Gas fills a 15-foot cone. Each creature in that area must make a DC 12 Wisdom"
      .. " saving throw or be stunned for 1 round. Howl. The marsh answers.",
  })
  t:equal(hound.multiattack, { { bite = 2 } })
  t:equal(
    hound.specials.reek,
    { recharge = 5, area = { cone = 15 }, save = "wis", dc = 12, condition = { "stunned" }, turns = 1 }
  )
  t:equal(hound.unplayed, { "Howl" })
end)

test("traits are played by name, or listed", function(t)
  local hound = rows(t)({ attack = "+1", damage = "1", traits = "Pack Tactics, Parry 2, Amphibious, Bog Step, Charge" })
  t:equal(hound.traits, { ["pack-tactics"] = true, parry = 2 })
  t:equal(hound.unplayed, { "Bog Step", "Charge" })
end)

test("a row with no attack says so, and other columns go to the engine", function(t)
  local hound = rows(t)({ smell = "peat", speeds = "walk: 20" })
  t:equal({ hound.smell, hound.speeds }, { "peat", "walk: 20" })
  t:equal(hound.unplayed, { "Attacks: its row gives none that can be played" })
end)

test("a bad cell is refused by the name of its column", function(t)
  local read = rows(t)
  local bad = { cr = "2-Jan", armor_class = "thick", hp = "0", size = "Vast", speed = "quick", dex = "+2" }
  bad.damage, bad.damage_type, bad.attack, bad.attacks, bad.saves = "1d6 woe", "woe", "Bite", "many", "Luck +1"
  for column, cell in pairs(bad) do
    local row = { attack = "+4", damage = "1d6" }
    row[column] = cell
    local hound, cause = read(row)
    t:equal({ hound == nil, cause:match("`(.-)`") }, { true, column })
  end
end)

test("a rider is read with its save, its length and whom it spares", function(t)
  local rider =
    ". If the target is a creature other than a plant or ooze, it must succeed on a DC 9 Wisdom saving throw"
  local cat = records(t)({ actions = { bite(rider .. " or be blinded for 2 minutes.") } })
  t:equal(cat.attacks.bite, {
    to_hit = 4,
    reach = 10,
    damage = { acid = "1d10+3" },
    on_hit = { { save = "wis", dc = 9, condition = { "blinded" }, turns = 20, spares = { "plant", "ooze" } } },
  })
  t:equal(cat.unplayed, nil)
end)

test("words of an attack that are not understood are listed, and nothing after them is believed", function(t)
  local read = records(t)
  local cat = read({ actions = { bite(". At dusk, it must make a DC 9 Wisdom saving throw or be stunned.") } })
  t:equal({ cat.attacks.bite.on_hit == nil, cat.unplayed }, { true, { "Bite: part of its effect" } })
  cat = read({ actions = { bite(", and the cat swallows its prey. The prey turns blue.") } })
  t:equal(cat.unplayed, { "Bite: its swallow and more" })
end)

test("what a Multiattack, a legendary action or a reaction cannot play is listed", function(t)
  local blows = { { action_name = "Bite", count = 2 }, { action_name = "Yowl", count = 1 } }
  local cat = records(t)({
    actions = { { name = "Multiattack", actions = blows }, bite("."), { name = "Yowl", desc = "Dogs leave." } },
    legendary_actions = {
      { name = "Snap (Costs 2 Actions)", desc = "The cat makes one bite attack." },
      { name = "Prowl", desc = "It slinks about." },
    },
    reactions = { { name = "Hiss", desc = "It hisses." } },
  })
  t:equal({ cat.multiattack, cat.legendary }, { { { bite = 2 } }, { options = { bite = 2 } } })
  t:equal(cat.unplayed, { "Yowl", "Multiattack: its Yowl", "Prowl", "Hiss" })
end)

test("a caster gets the spells that the pack has, and one entry lists the rest", function(t)
  local spells = { { name = "Shield", level = 1 }, { name = "Curdle", level = 1 }, { name = "Moult", level = 2 } }
  local book = { level = 2, ability = { index = "wis" }, dc = 11, modifier = 3, slots = { ["1"] = 3 }, spells = spells }
  local cat = records(t)({ special_abilities = { { name = "Spellcasting", spellcasting = book } } })
  t:equal({ cat.spells, cat.spell_slots }, { { "fifth-edition:shield-spell" }, { 3 } })
  t:equal(cat.casting, { ability = "wis", level = 2, dc = 11, to_hit = 3 })
  t:equal(cat.unplayed, { "Spells: Curdle, Moult" })
end)

test("a record of another shape is refused by its key", function(t)
  local cat, cause = records(t)({ senses = "darkvision 60 ft." })
  t:equal({ cat == nil, cause:match("`(.-)`") }, { true, "senses" })
end)

test("every stock monster lends an import its portrait", function(t)
  local read = records(t)
  for _, ours in ipairs(game.defs("monsters")) do
    -- An adventure's own folk keep their pictures in its folder.
    if ours.id:find("^fifth%-edition:") and (ours.stats.art or ""):find("art/[^/]+$") then
      t:equal(read({ index = ours.id:match(":(.*)") }).art:match("[^/]+$"), ours.stats.art:match("[^/]+$"))
    end
  end
end)

test("one that is blind beyond its blindsight is read as blind", function(t)
  local reach = "60 ft. (blind beyond this radius)"
  local row, record = rows(t)({ senses = "Blindsight " .. reach }), records(t)({ senses = { blindsight = reach } })
  t:equal(
    { row.blind, row.senses, record.blind, record.senses },
    { true, { blindsight = 60 }, true, { blindsight = 60 } }
  )
  t:equal(rows(t)({ senses = "blindsight 10 ft." }).blind, nil)
end)
