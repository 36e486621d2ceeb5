-- What the tests share. The sellsword has Strength 16, Dexterity 12, Constitution 14, Wisdom 13, 28 hit points, armour
-- class 18, and +5 to hit with a longsword for 1d8+3. The dummy has 100 hit points, armour class 10 and no bonuses.

local helpers = {}

local DUMMY = { is = "zombie", name = "Dummy", hp = 100, ac = 10, traits = { ["undead-fortitude"] = false } }
DUMMY.scores = { str = 10, dex = 10, con = 10, int = 10, wis = 10, cha = 10 }
DUMMY.immunities, DUMMY.condition_immunities, DUMMY.speeds = {}, {}, { walk = 30 }

local SELLSWORD = {
  name = "Sellsword",
  level = 3,
  hp = 28,
  hit_dice = "3d10",
  scores = { str = 16, dex = 12, con = 14, int = 10, wis = 13, cha = 8 },
  saves = { str = "proficient", con = "proficient" },
  skills = { athletics = "proficient", perception = "proficient" },
  weapon_training = { "simple", "martial" },
  inventory = { "longsword", "javelin", "chain-mail", "shield", "potion-of-healing" },
}

---The sellsword is no hero of the pack's, so that players are not offered it. This writes it on a blank one.
local function as_sellsword(placement)
  placement.is = "adventurer"
  for field, usual in pairs(SELLSWORD) do
    local given = placement[field]
    if given == nil then
      placement[field] = usual
    elseif type(usual) == "table" and not usual[1] then
      placement[field] = table.clone(usual)
      for key, value in pairs(given) do
        placement[field][key] = value
      end
    end
  end
end

local CAST = {
  H = { is = "sellsword" },
  F = { is = "sellsword" },
  D = DUMMY,
  E = DUMMY,
  G = { is = "goblin" },
  O = { is = "orc" },
  B = { is = "ogre" },
  W = { is = "wolf" },
  Z = { is = "zombie" },
  T = { is = "troll" },
  S = { is = "giant-spider" },
  Y = { is = "young-green-dragon" },
  R = { is = "adult-red-dragon" },
  X = { is = "core:door" },
}

local LEGEND = { ["~"] = "difficult-ground", ["="] = "low-wall", ["+"] = "core:window", ["o"] = "core:barrel" }

---A scene on this map. `changes` gives fields to the letters of the cast, and `more` is the rest of the scene's table.
function helpers.scene(t, map, changes, more)
  local spec = table.clone(more or {})
  spec.map, spec.legend, spec.cast = map, LEGEND, {}
  for letter in map:gmatch("%u") do
    spec.cast[letter] = table.clone(CAST[letter] or {})
    for field, value in pairs(changes and changes[letter] or {}) do
      spec.cast[letter][field] = value
    end
    if spec.cast[letter].is == "sellsword" then
      as_sellsword(spec.cast[letter])
    end
  end
  return t:scene(spec)
end

---Begins a new round with these creatures' turns, in this order.
function helpers.start(scene, ...)
  for place, creature in ipairs({ ... }) do
    creature:set("initiative", 100 - place)
  end
  game.end_round()
  scene:events()
end

---Ends the turn in progress, and any more until it is this creature's.
function helpers.wait_for(scene, creature)
  for _ = 1, 20 do
    scene:end_turn()
    if game.current() == creature then
      return
    end
  end
  error(creature.name .. " never gets a turn")
end

---What a creature carries under this name.
function helpers.item(creature, name)
  for _, item in ipairs(creature.inventory) do
    if item.name == name then
      return item
    end
  end
  error(creature.name .. " has no " .. name)
end

---Fixes the dice and makes one attack, at once and for free. Gives the hit points that the target loses.
function helpers.strike(scene, actor, target, weapon, ...)
  local before, item = target.hp, helpers.item(actor, weapon)
  scene:dice(...)
  scene:require("core").strike(actor, target, item, not item.tags["melee-weapon"])
  return before - target.hp
end

---Deals damage that is nobody's doing, and gives the hit points lost.
function helpers.hurt(target, amount, tags)
  local before = target.hp
  game.damage({ target = target, amount = amount, tags = tags })
  return before - target.hp
end

---The chance that an attack hits. With no weapon named, it is made with the first that the creature carries.
function helpers.odds(actor, target, weapon, sort)
  local with = weapon and helpers.item(actor, weapon) or actor.inventory[1]
  return (game.preview_check({ actor = actor, target = target, with = with, tags = { "attack", sort or "melee" } }))
end

---The chance of a skill check, or with `kind` of a save.
function helpers.chance(actor, skill, difficulty, kind)
  return (
    game.preview_check({ actor = actor, tags = { kind or "skill", skill }, skill = skill, difficulty = difficulty })
  )
end

---A chance on one d20, as it becomes with advantage.
function helpers.better(chance)
  return 1 - (1 - chance) ^ 2
end

---Runs the step `inflict`.
function helpers.inflict(target, harm, source)
  game.run({ { inflict = harm } }, { target = target, self = source })
end

---How many events since they were last read have these words in their text.
function helpers.count(scene, words)
  local count = 0
  for _, event in ipairs(scene:events(true)) do
    count = count + ((event.text or ""):find(words, 1, true) and 1 or 0)
  end
  return count
end

---Lets the bot play out the turn in progress.
function helpers.bot_turn(scene)
  local actor, round = game.current(), game.round()
  while game.current() == actor and game.round() == round and not game.outcome() do
    scene:bot()
  end
end

return helpers
