-- Everything on the price list does something. The book gives these wares no rules, so the figures are the README's.

local h = require("tests.helpers")

local function carrying(t, item, map, cast)
  local members = table.clone(cast or {})
  members.H = h.hero({ item }, { warrior = "d4", explorer = "d4" })
  return h.scene(t, map or "H", members)
end

---The fields by which an item takes part in play.
local DOES_SOMETHING = { "use", "bought", "die", "damage", "ranks", "glow", "wards", "earns", "modifiers" }

test("every item with a price has a rule", function(t)
  h.scene(t, "H")
  local idle = {}
  for _, item in ipairs(game.defs("items")) do
    local works = item.tags.tinder or item.tags.oil or item.tags.ammunition
    for _, field in ipairs(DOES_SOMETHING) do
      works = works or item.stats[field]
    end
    if item.stats.price and not works then
      table.insert(idle, item.id)
    end
  end
  t:equal(idle, {})
end)

for item, skill in pairs({
  shovel = "search",
  ["pet-weasel"] = "search",
  ["pet-owl"] = "listen",
  ["pet-hawk"] = "dodge",
  ["hammer-and-spikes"] = "force",
  mirror = "disarm",
}) do
  test(item .. " adds a die size to " .. skill .. ", and none to sneak", function(t)
    local scene = carrying(t, item)
    t:equal({ h.skill_die(scene, scene.H, skill), h.skill_die(scene, scene.H, "sneak") }, { "d6", "d4" })
  end)
end

local function attack_die(scene, action)
  return h.dice_of(scene, "check", function()
    h.wound(scene, scene.H, action, scene.M, 1)
  end)[1]
end

test("a spyglass adds a die size to a shot, and none to a blow", function(t)
  local scene = carrying(t, "spyglass", "HM")
  h.give(scene.H, "bow")
  t:equal({ attack_die(scene, "shoot"), attack_die(scene, "attack") }, { "d6", "d4" })
end)

test("an instrument adds a die size to attacks for this round and the next", function(t)
  local scene = carrying(t, "instrument", "HM")
  scene.H:act("use")
  h.turns(scene, 2)
  t:equal(attack_die(scene, "attack"), "d6")
  h.turns(scene, 2)
  t:equal({ attack_die(scene, "attack"), h.may(scene.H, "use") }, { "d4", false })
end)

test("a holy symbol takes 2 off the undead's wounds, and a cat 1 off an animal's", function(t)
  for _, case in ipairs({
    { "holy-symbol", "zombie", 2 },
    { "holy-symbol", "giant-rat", 0 },
    { "pet-cat", "giant-rat", 1 },
    { "pet-cat", "zombie", 0 },
  }) do
    local scene = carrying(t, case[1], "HM", { M = case[2] })
    t:equal(h.wound(scene, scene.M, "attack", scene.H, 8, 5), 5 - case[3], case[1] .. ", " .. case[2])
  end
end)

test("a waterskin takes 1 off fire, and a second no more", function(t)
  local scene = carrying(t, "waterskin")
  h.give(scene.H, "waterskin")
  game.damage({ target = scene.H, amount = 5, tags = "fire" })
  t:equal(scene.H.hp, 15 - 4)
end)

test("a whistle costs a wild animal within two squares a turn", function(t)
  local scene = carrying(t, "whistle", "MH.AA", { A = "giant-rat" })
  scene.H:act("use")
  t:equal(h.turns(scene, 4), "H M A2 H")
  t:equal(h.may(carrying(t, "whistle", "HM").H, "use"), false)
end)

test("a bedroll heals 1, food d6 and a tent d4 each, but none of them in a battle", function(t)
  for item, healed in pairs({ bedroll = { 1, 0 }, food = { 4, 0 }, tent = { 4, 3 } }) do
    local scene = carrying(t, item, "HFM")
    scene.H:set_hp(5)
    scene.F:set_hp(5)
    t:equal(h.may(scene.H, "use"), false, item)
    scene.M:set_hp(0)
    scene:dice(4, 3)
    scene.H:act("use")
    t:equal({ scene.H.hp - 5, scene.F.hp - 5 }, healed, item)
    t:equal(h.may(scene.H, "use"), false, item)
  end
end)

test("what is once an adventure works again in the next", function(t)
  local scene = t:scene({ campaign = "first-delve" })
  h.give(scene.odile, "bedroll")
  scene.odile:set_hp(5)
  scene.odile:act("use", nil, h.item(scene.odile, "bedroll"))
  h.next_adventure(scene)
  scene.odile:act("use", nil, h.item(scene.odile, "bedroll"))
  t:equal(scene.odile.hp, 5 + 1 + 1)
end)

test("the shop does not sell a second of what is never used up", function(t)
  t:fails(function()
    h.buy(h.in_town(t, 50, { "tent" }), "tent")
  end, "is not an answer")
end)

for item, gold in pairs({ ["loot-sack"] = 2, backpack = 5, ["writing-set"] = 8, ["fancy-clothes"] = 12, mule = 15 }) do
  test(item .. " earns " .. gold .. " gold for a victory, however many one has", function(t)
    for outcome, earned in pairs({ victory = gold, defeat = 0 }) do
      local scene = h.scene(t, "H", { H = h.hero({ item, item }, { gold = 0 }) })
      game.finish(outcome)
      t:equal(scene.H.stats.gold, earned, outcome)
    end
  end)
end

test("a riding horse adds a square to a move", function(t)
  local scene = carrying(t, "riding-horse")
  t:equal(scene:require("core").movement_left(scene.H), 6 + 1)
end)
