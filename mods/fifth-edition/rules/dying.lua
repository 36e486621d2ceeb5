-- A hero at 0 hit points: dying, stable or dead. What is kept of that means nothing once it stands again.

local advantage = require("fifth-edition.rules.advantage")
local core = require("core")
local d20 = require("fifth-edition.rules.d20")

local dying = {}

local DEATH_SAVE_DC, ENOUGH = 10, 3

---The values of core's `once_fallen`. Core stands the first up when the fight is over, and never the second.
local ALIVE, DEAD = { healed = true, struck = true }, { stays = true, unrewarded = true }

rules.state("creature", { death_successes = "whole", death_failures = "whole", stable = "flag", died_in = "whole" })

---@param creature Thing
---@return boolean
function dying.is_dead(creature)
  local fallen = creature.stats.once_fallen
  return creature.hp == 0 and not (fallen and fallen.struck)
end

---@param creature Thing
---@return boolean
function dying.is_dying(creature)
  return creature.hp == 0 and creature.tags.hero and not (creature.stats.stable or dying.is_dead(creature)) or false
end

---@param hero Thing
---@param stable true?
local function start_afresh(hero, stable)
  hero:set("death_successes", nil)
  hero:set("death_failures", nil)
  hero:set("stable", stable)
end

---@param creature Thing
function dying.stabilise(creature)
  if dying.is_dying(creature) then
    start_afresh(creature, true)
    game.report("heal", "%s is stable", creature)
  end
end

---@param creature Thing
local function mark_dead(creature)
  creature:set("once_fallen", DEAD)
  creature:set("died_in", game.round())
end

---@param creature Thing One that has fallen.
function dying.die(creature)
  mark_dead(creature)
  game.report("death", "%s dies", creature)
end

rules.report("death", { style = "bad" })

---@param hero Thing
---@param count integer
local function fail(hero, count)
  local failures = (hero.stats.death_failures or 0) + count
  hero:set("stable", nil)
  hero:set("death_failures", failures)
  game.report("effect", "%s has failed %3 of 3 death saves", hero, nil, math.min(failures, ENOUGH))
  if failures >= ENOUGH then
    dying.die(hero)
  end
end

rules.on("defeat", { id = "start-dying", stage = "before", target = "hero", priority = 100 }, function(defeat)
  local hero = defeat.target
  start_afresh(hero)
  hero:set("died_in", nil)
  hero:set("once_fallen", hero.side == "heroes" and ALIVE or DEAD)
end)

rules.on("defeat", { id = "fall-prone", target = "creature" }, function(defeat)
  if not dying.is_dead(defeat.target) then
    defeat.target:apply("prone")
  end
end)

-- A blow is over before its victim is said to fall, so word of a death by one has to wait until then.
rules.on("defeat", { id = "killed-outright", target = "hero", priority = -100 }, function(defeat)
  if defeat.target.stats.died_in then
    game.report("death", "%s dies", defeat.target)
  end
end)

rules.on("damage", { id = "mortal-wounds", stage = "after", target = "hero", priority = -10 }, function(hit)
  local hero = hit.target
  if hero.hp ~= 0 or hit.total == 0 or dying.is_dead(hero) then
    return
  elseif hit.hp_before > 0 then
    if hit.total - hit.hp_before >= hero.max_hp then
      mark_dead(hero)
    end
  elseif hit.total >= hero.max_hp then
    dying.die(hero)
  else
    fail(hero, hit.critical and 2 or 1)
  end
end)

rules.on("turn", { id = "death-save", stage = "down", actor = "hero" }, function(turn)
  local hero = turn.actor
  if not dying.is_dying(hero) then
    return
  end
  game.report("turn", "%s's turn, dying", hero)
  local save =
    game.check({ actor = hero, tags = { "save", "death" }, difficulty = DEATH_SAVE_DC, label = "Death save" })
  local successes = (hero.stats.death_successes or 0) + 1
  if save.natural == 20 and not hero.tags.unhealing then
    hero:heal(1)
  elseif not save.success then
    fail(hero, save.natural == 1 and 2 or 1)
  elseif successes >= ENOUGH then
    dying.stabilise(hero)
  else
    hero:set("death_successes", successes)
  end
end)

rules.on("check", { id = "a-one-fails-a-death-save", stage = "outcome", tag = { "d20", "death" } }, function(save)
  if save.natural == 1 then
    save.success = false
  end
end)

-- One who is down is unconscious. It has no effect to say so, since any healing at all would have to end that.
rules.on("check", { id = "strike-the-fallen", tag = { "d20", "attack" }, target = "prone" }, function(check)
  if not check.target.standing then
    advantage.give(check, "Unconscious target")
    if check.actor and game.distance(check.actor, check.target) <= 1 then
      check:tag("critical-if-it-hits")
    end
  end
end)

rules.on("check", { id = "the-fallen-cannot-dodge", tag = { "d20", "save" }, actor = "prone" }, function(save)
  if not save.actor.standing and (save.tags.str or save.tags.dex) then
    d20.doom(save, "Unconscious")
  end
end)

-- A trigger may win the dungeon in the middle of a fight.
rules.on("dungeon", { id = "tend-the-fallen", stage = "after", priority = -10 }, function(dungeon)
  for _, hero in ipairs(dungeon.id == "victory" and core.heroes() or {}) do
    if hero.hp == 0 and not dying.is_dead(hero) then
      hero:set_hp(1)
    end
  end
end)

rules.on("status", { id = "dying", actor = "hero" }, function(status)
  local hero = status.actor
  local stats = hero.stats
  if dying.is_dying(hero) then
    status:note(game.text("Dying: %s saved, %s failed", stats.death_successes or 0, stats.death_failures or 0))
  elseif hero.hp == 0 then
    status:note(dying.is_dead(hero) and "Dead" or "Stable")
  end
end)

return dying
