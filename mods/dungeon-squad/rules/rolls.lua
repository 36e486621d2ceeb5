-- Every check is one die, Warrior, Explorer or Wizard, and succeeds if it meets 2, 4 or 6.

local core = require("core")
local dice = require("dungeon-squad.rules.dice")

local rolls = {}

---These run ahead of every other pack's handlers, which may then rely on the dice and the target being set.
local FIRST = -100

rolls.TO_HIT = { weak = 2, average = 4, tough = 6 }
local DIFFICULTIES = { easy = 2, normal = 4, hard = 6 }

---Any other skill, such as core's `search` and `disarm`, is a job for the Explorer die too.
local ASPECT_OF = {
  explorer = "explorer",
  sneak = "explorer",
  hide = "explorer",
  climb = "explorer",
  jump = "explorer",
  dodge = "explorer",
  warrior = "warrior",
  force = "warrior",
  strength = "warrior",
  fortitude = "warrior",
  morale = "warrior",
  wizard = "wizard",
  lore = "wizard",
  knowledge = "wizard",
  will = "wizard",
}

---Core calls a check after its skill. Those names are written out here so that `delvekit translate` gathers them.
rolls.TITLES = {
  explorer = "Explorer",
  sneak = "Sneak",
  hide = "Hide",
  climb = "Climb",
  jump = "Jump",
  dodge = "Dodge",
  warrior = "Warrior",
  strength = "Strength",
  fortitude = "Fortitude",
  morale = "Morale",
  wizard = "Wizard",
  lore = "Lore",
  knowledge = "Knowledge",
  will = "Will",
}

local DIE_NAMES = { warrior = "Warrior die", explorer = "Explorer die", wizard = "Wizard die" }

---What a trap rolls, having no sheet.
local NOBODYS_DIE = "d8"

---@param creature Thing?
---@param aspect string
---@return Dice
function rolls.die(creature, aspect)
  return creature and (creature.stats[aspect] or creature.stats.attack) or NOBODYS_DIE
end

---The chance of a skill check, with all the gear that would help it.
---@param actor Thing
---@param skill string
---@param difficulty Difficulty?
---@return number
function rolls.chance(actor, skill, difficulty)
  return (game.preview_check({ actor = actor, tags = { "skill", skill }, skill = skill, difficulty = difficulty }))
end

---A check that comes with dice of its own keeps them.
---@param check Check
---@param aspect string
local function roll_with(check, aspect)
  if not check.dice then
    check.dice = rolls.die(check.actor, aspect)
    check:tag(aspect)
    if check.actor and check.actor.stats[aspect] then
      check:note(DIE_NAMES[aspect])
    end
  end
end

-- Heroes are average, so this is also the rule that a monster hits on 4.
rules.on("check", { id = "warrior-roll", tag = "attack", priority = FIRST }, function(check)
  roll_with(check, "warrior")
  check.against = check.against or rolls.TO_HIT[check.target and check.target.stats.toughness or "average"]
end)

---@param check Check
local function skill_roll(check)
  roll_with(check, ASPECT_OF[check.skill or ""] or "explorer")
  if check.difficulty then
    check.against = DIFFICULTIES[check.difficulty] or check.difficulty
  end
  if check.helpers and check.helpers[1] then
    check:step(1, game.text("%s helps", check.helpers[1]))
  end
end

rules.on("check", { id = "skill-roll", tag = "skill", priority = FIRST }, skill_roll)
rules.on("check", { id = "saving-roll", tag = "save", priority = FIRST }, skill_roll)

---The key makes a second pair of boots no better than the first.
---@param check Check
---@param source Thing|Definition
local function add_ranks(check, source)
  local flimsy = source.stats.flimsy
  -- To lose it would show that there had been something to roll for.
  if flimsy and check.secret then
    return
  end
  for activity, sizes in pairs(source.stats.ranks) do
    if check.tags[activity] and (not flimsy or dice.can_grow(check.dice)) then
      check:step(sizes, source.name, { key = source.is, spend = flimsy and source or nil })
    end
  end
end

rules.on("check", { id = "die-ranks", actor = "creature" }, function(check)
  for _, item in ipairs(check.actor.inventory) do
    if item.stats.ranks and item.stats.equipped then
      add_ranks(check, item)
    end
  end
  for _, effect in ipairs(check.actor:effects()) do
    if effect.def.stats.ranks then
      add_ranks(check, effect.def)
    end
  end
end)

---The sizes that gear and effects add to a roll with these tags.
---@param actor Thing
---@param tags Tags
---@return integer
function rolls.ranks(actor, tags)
  local sources, total = {}, 0
  for _, item in ipairs(actor.inventory) do
    sources[item.is] = item.stats.equipped and item or sources[item.is]
  end
  for _, effect in ipairs(actor:effects()) do
    sources[effect.def.is] = effect.def
  end
  for _, source in pairs(sources) do
    local most = 0
    for activity, sizes in pairs(source.stats.ranks or {}) do
      most = tags[activity] and math.abs(sizes) > math.abs(most) and sizes or most
    end
    total = total + most
  end
  return total
end

-- A failure at these costs only time, so there is no call to interrupt them when nobody is fighting.
rules.on("check", { id = "repeatable", stage = "before", tag = "skill", priority = FIRST }, function(check)
  local tags = check.tags
  local at_a_lock = tags.openable and (tags["pick-lock"] or tags.force)
  local at_a_wall = tags.steep and tags.climb and not check.with.stats.fall
  if (at_a_lock or at_a_wall or tags.casting) and rolls.chance(check.actor, check.skill, check.difficulty) > 0 then
    check:tag("repeatable")
  end
end)

-- Core gives each hero one try at a lock. Here anyone whose die could ever manage it may try again.
rules.on("action", { id = "try-the-lock-again", stage = "after", tag = "pick-lock" }, function(deed)
  local lock = core.lock_of(deed.target)
  if lock and rolls.chance(deed.actor, "pick-lock", lock.pick) > 0 then
    core.allow_retry(deed.actor, "pick-lock", deed.target)
  end
end)

return rolls
