-- Initiative is a Dexterity check. Monsters of one sort share a roll.

local abilities = require("fifth-edition.rules.abilities")
local core = require("core")
local dying = require("fifth-edition.rules.dying")
local this_turn = require("fifth-edition.rules.this-turn")

rules.state("creature", { rolled_initiative = "flag" })

---A place in the order. Its fraction settles ties: the higher Dexterity first, and then the heroes.
---@param creature Thing
---@return number
local function roll(creature)
  local check = game.check({
    actor = creature,
    tags = { "skill", "initiative" },
    skill = "dex",
    label = "Initiative",
    secret = creature.hidden,
    modify = function(own)
      own:add_stat(creature, "initiative_bonus", "Bonus")
    end,
  })
  return (check.total or 0) + abilities.score(creature, "dex") / 64 + (creature.side == "heroes" and 1 / 128 or 0)
end

---@param creature Thing
---@return number?
local function roll_of_its_sort(creature)
  for _, other in ipairs(creature.tags.hero and {} or game.creatures(creature.side)) do
    if other.is == creature.is and other.stats.rolled_initiative then
      return other:base("initiative")
    end
  end
end

---@param creature Thing
local function join_the_order(creature)
  if not creature.stats.rolled_initiative then
    creature:set("initiative", roll_of_its_sort(creature) or roll(creature))
    creature:set("rolled_initiative", true)
  end
end

rules.on("fight", { id = "roll-initiative", stage = "start" }, function()
  for _, side in ipairs({ core.party(), core.opponents() }) do
    for _, creature in ipairs(side) do
      if not dying.is_dead(creature) then
        join_the_order(creature)
      end
    end
  end
  local interrupted = game.current()
  if interrupted then
    this_turn.note(interrupted, "cut short", true) -- no text
    core.restart_round()
  end
end)

-- One who comes to a fight later rolls as the party first sees it, or as it appears among them.
rules.on("notice", { id = "latecomers", target = "creature", priority = 10 }, function(notice)
  if core.fighting() and notice.target.standing then
    join_the_order(notice.target)
  end
end)

rules.on("spawn", { id = "new-friends", target = "creature" }, function(spawn)
  if core.fighting() and spawn.target.side == "heroes" then
    join_the_order(spawn.target)
  end
end)

-- A bystander may have taken a side since the last round began, or a hero been raised from the dead.
rules.on("round", { id = "drawn-in", stage = "before" }, function()
  local hero = core.fighting() and core.party()[1]
  for _, creature in ipairs(hero and game.creatures() or {}) do
    if hero and not creature.stats.rolled_initiative and creature.side ~= "neutral" and hero:knows(creature) then
      join_the_order(creature)
    end
  end
end)

local function back_to_marching_order()
  for _, creature in ipairs(game.things("creature")) do
    if creature.stats.rolled_initiative then
      creature:set("initiative", nil)
      creature:set("rolled_initiative", nil)
    end
  end
end

rules.on("fight", { id = "forget-initiative" }, back_to_marching_order)
rules.on("dungeon", { id = "fresh-initiative", stage = "start", priority = -100 }, back_to_marching_order)
