-- The figures on a hero's sheet, in a monster's line and on a piece of gear.

local core = require("core")
local dice = require("dungeon-squad.rules.dice")
local rolls = require("dungeon-squad.rules.rolls")

local HIT_POINTS = 15

local TOUGHNESS = { weak = game.text("weak"), average = game.text("average"), tough = game.text("tough") }
local BUILD = { small = game.text("small"), ["man-sized"] = game.text("man-sized"), big = game.text("big") }

---@param help string
---@param default string?
---@return Field
local function die(help, default)
  return { type = "dice", default = default, help = help }
end

rules.fields("thing", {
  toughness = { options = { "weak", "average", "tough" }, default = "average", help = "It is hit on 2, 4 or 6." },
})

rules.fields("creature", {
  warrior = die("Its die for fighting and for feats of strength."),
  explorer = die("Its die for sneaking, climbing, locks and traps."),
  wizard = die("Its die for casting spells."),
  attack = die("What it rolls in place of any of those three that it lacks.", "d6"),
  build = { options = { "small", "man-sized", "big" }, default = "man-sized", help = "How hard it is to dazzle." },

  -- These three are core's, declared again to give them this game's defaults.
  damage = die("Its damage with a weapon that has none of its own, such as a fist.", "d4"),
  moves = { type = "whole", min = 0, default = 1, help = "At most this many parts of its turn may be moves." },
  reads = { type = "tags", default = { "spell" }, help = "It can cast from an item whose spell has one of these tags." },
})

local RANKS = {
  type = "map",
  of = "whole",
  help = "Die sizes added to its bearer's checks that have these tags, such as `{ sneak: 1 }`.",
}

rules.fields("effects", { ranks = RANKS })

rules.fields("items", {
  die = die("Its damage, protection or spell. Anything with one counts toward the limit of four."),
  plus = { type = "whole", help = "Sizes that magic adds to its die." },
  differs_by = { type = "tags", default = { "die" }, help = "Fields that tell two of it apart." },
  ranks = RANKS,
  flimsy = { type = "flag", help = "It is lost when its `ranks` help a roll." },
})

-- A sheet need only name its three dice. Monsters have no initiative, so heroes go first.
rules.on("spawn", { id = "blank-sheet", target = "hero", priority = -100 }, function(spawn)
  local hero = spawn.target
  if not hero.max_hp then
    hero:set("max_hp", HIT_POINTS)
  end
  if (hero.stats.initiative or 0) == 0 then
    hero:set("initiative", 2)
  end
end)

rules.on("status", { id = "show-dice", actor = "creature", priority = -10 }, function(status)
  local stats = status.actor.stats
  if stats.warrior and stats.explorer and stats.wizard then
    status:note(game.text("Warrior %s, Explorer %s, Wizard %s", stats.warrior, stats.explorer, stats.wizard))
  else
    local toughness, build = TOUGHNESS[stats.toughness] or stats.toughness, BUILD[stats.build] or stats.build
    status:note(game.text("Attack %s, damage %s, %s, %s", stats.attack, stats.damage, toughness, build))
  end
end)

rules.on("status", { id = "show-stuff", actor = "hero", priority = -10 }, function(status)
  for _, item in ipairs(status.actor.inventory) do
    if dice.own(item) then
      status:note(dice.label(item))
    end
  end
end)

rules.on("status", { id = "show-die", actor = "item" }, function(status)
  if dice.own(status.actor) then
    status:note(tostring(dice.of(status.actor)))
  end
end)

rules.on("status", { id = "sheet", stage = "sheet", actor = "creature", priority = -60 }, function(sheet)
  local stats = sheet.actor.stats
  if stats.warrior and stats.explorer and stats.wizard then
    game.describe("Dice", "Warrior", stats.warrior, "For fighting, and feats of strength.")
    game.describe("Dice", "Explorer", stats.explorer, "For sneaking, climbing, locks and traps.")
    game.describe("Dice", "Wizard", stats.wizard, "For casting spells.")
  else
    game.describe("Dice", "Attack", stats.attack)
    game.describe("Dice", "Damage", stats.damage)
    local toughness = TOUGHNESS[stats.toughness] or stats.toughness
    game.describe("Figures", "Toughness", toughness, "Weak is hit on 2, average on 4 and tough on 6.")
  end
  for _, item in ipairs(sheet.actor.inventory) do
    if dice.own(item) then
      game.describe("Stuff", item.name, dice.of(item), item.stats.description)
    end
  end
end)

rules.on("status", { id = "study", stage = "study", actor = "creature", priority = -60 }, function(study)
  local toughness = study.actor.stats.toughness
  game.describe("Figures", "Toughness", game.text("%s, hit on %s", TOUGHNESS[toughness], rolls.TO_HIT[toughness]))
end)

core.offer_checks({ "warrior", "explorer", "wizard" }, nil, { 2, 4, 6 })
