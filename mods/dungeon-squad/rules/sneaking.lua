-- Creeping past sleeping monsters, and hiding from those that are awake.

local core = require("core")

---How near a hero's footsteps are heard, and how far the din of a battle carries.
local FOOTSTEPS, DIN = 3, 6

rules.fields("monsters", {
  asleep = core.difficulty("It starts asleep, and this is the roll to sneak past it. `easy` is the usual 2."),
})

-- A sleeper is neutral, so that seeing it starts no fight.
rules.on("spawn", { id = "doze-off", target = "monster" }, function(spawn)
  if spawn.target.stats.asleep then
    spawn.target:set("side", "neutral")
    spawn.target:apply("snoring")
  end
end)

---@param sleeper Thing
local function wake(sleeper)
  if sleeper:remove_effect("snoring") and sleeper.standing then
    game.run({ { side = "monsters" }, { reveal = "target" } }, { target = sleeper })
  end
end

---@param sleeper Thing
---@param where Where
---@param distance integer
---@return boolean
local function hears(sleeper, where, distance)
  return sleeper.standing and game.distance(sleeper, where) <= distance and game.sees(sleeper, where)
end

-- One roll covers all of a hero's steps in a round.
rules.on("step", { id = "sneak-past", actor = "hero" }, function(step)
  local hero = step.actor
  for _, sleeper in ipairs(game.things("sleeping")) do
    local key = "passed by " .. hero.id -- no text
    if hears(sleeper, step.at, FOOTSTEPS) and sleeper.tags.sleeping and sleeper.stats[key] ~= game.round() then
      sleeper:set(key, game.round())
      -- An open roll would give away a sleeper that nobody has seen.
      local terms = { secret = not hero:knows(sleeper) }
      if not core.test(hero, "sneak", sleeper.stats.asleep or "easy", sleeper, "skill", terms).success then
        wake(sleeper)
        step:cancel()
        return
      end
    end
  end
end)

rules.on("attack", { id = "woken-by-din" }, function(attack)
  for _, sleeper in ipairs(game.things("sleeping")) do
    if attack.actor.at and hears(sleeper, attack.actor, DIN) then
      wake(sleeper)
    end
  end
end)

rules.on("damage", { id = "woken-by-pain", stage = "after", target = "sleeping" }, function(hit)
  wake(hit.target)
end)

-- A missed shot or a trigger may have turned it hostile, and then it has plainly stopped snoring.
rules.on("turn", { id = "sleep-on", stage = "before", actor = "sleeping" }, function(turn)
  if turn.actor.side == "neutral" then
    turn:cancel()
  else
    turn.actor:remove_effect("snoring")
  end
end)

rules.action("duck-and-hide", {
  label = "Hide",
  help = "An Explorer roll of 2. Until you move or act, only a foe next to you can aim at you.",
  icon = "eye-off",
  order = 44,
  learn = "once",
  tags = { "main" },

  offered = function(actor)
    return actor.tags.hero and core.fighting()
  end,

  refuse = function(deed)
    for _, foe in ipairs(deed.actor:foes()) do
      if deed.actor:touches(foe) then
        return game.text("%s is looking right at you", foe)
      end
    end
    return deed.actor.tags.hiding == true and "Already hiding"
  end,

  preview = function(deed)
    core.preview_test(deed.actor, "hide", "easy")
  end,

  run = function(deed)
    if core.test(deed.actor, "hide", "easy").success then
      deed.actor:apply("in-hiding", { lasts = "fight" })
    end
  end,
})

rules.on("action", { id = "out-of-sight", stage = "allow", target = "hiding" }, function(deed)
  if deed.actor:is_foe(deed.target) and not deed.actor:touches(deed.target) then
    deed:cancel(game.text("%s is hiding", deed.target))
  end
end)

rules.on("action", { id = "break-cover", stage = "before", actor = "hiding" }, function(deed)
  if deed.id == "move" or deed.tags.main then
    deed.actor:remove_effect("in-hiding")
  end
end)
