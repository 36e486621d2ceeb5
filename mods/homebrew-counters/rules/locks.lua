-- Lockpicking: a d12 plus the skill must come to more than the lock's difficulty.

local core = require("core")
local skills = require("homebrew-counters.rules.skills")

local RANDOM_DIFFICULTY = "d6+5"

rules.fields("counters", {
  lock_difficulty = { type = "whole", help = "What a lockpick's d12 must beat, if it has a `lock`. Left out, d6+5." },
})

-- A patch of `inventory` would replace all that the hero's own pack gave it.
rules.fields("heroes", {
  lockpicks = { type = "whole", min = 0, max = 20, default = 0, help = "How many it sets out with." },
})

rules.on("spawn", { id = "starting-lockpicks", target = "hero" }, function(spawn)
  for _ = 1, spawn.target.stats.lockpicks do
    game.spawn("lockpick", spawn.target)
  end
end)

---The cheapest that a hero has, since it may snap.
---@param actor Thing
---@return Thing?
local function lockpick_of(actor)
  local cheapest
  for _, item in ipairs(actor.inventory) do
    if item.tags.lockpick and (not cheapest or (item.stats.price or 0) < (cheapest.stats.price or 0)) then
      cheapest = item
    end
  end
  return cheapest
end

---A lock's difficulty, if it has one yet. The leaves of a double door share theirs.
---@param counter Thing
---@return integer?
local function difficulty_of(counter)
  for _, leaf in ipairs(core.leaves(counter)) do
    if leaf.stats.lock_difficulty then
      return leaf.stats.lock_difficulty
    end
  end
end

---A check succeeds on meeting its target, and a lock has to be beaten.
---@param actor Thing
---@param counter Thing
---@param difficulty number
---@return Spec
local function attempt(actor, counter, difficulty)
  return skills.roll(actor, "lockpicking", math.floor(difficulty) + 1, counter)
end

---The chance of one try. A lock that nobody has tried yet is taken to be an average one.
---@param actor Thing
---@param counter Thing
---@return number
local function forecast(actor, counter)
  return (game.preview_check(attempt(actor, counter, difficulty_of(counter) or game.mean(RANDOM_DIFFICULTY))))
end

rules.on("check", { id = "a-one-never-opens", stage = "outcome", tag = "lockpicking" }, function(check)
  if check.natural == 1 then
    check.success = false
  end
end)

rules.action("use-lockpick", {
  label = "Use lockpick",
  help = "A d12 plus Lockpicking must beat the lock. A 12 improves the skill, and a 1 snaps the pick.",
  icon = "lock-open",
  order = 61,
  learn = "never",
  tags = { "main" },
  target = "thing",
  reach = "touch",
  needs = { "openable" },
  offered = skills.is_hero,

  remark = function(actor)
    return core.uses_left(actor, lockpick_of(actor))
  end,

  refuse = function(deed)
    local lock = core.lock_of(deed.target)
    if not lock then
      return true
    elseif lock.key and not (lock.pick or lock.force) then
      return "Only its key will open it"
    end
    return not lockpick_of(deed.actor) and "That takes a lockpick"
  end,

  preview = function(deed)
    forecast(deed.actor, deed.target)
  end,

  run = function(deed)
    local actor, counter = deed.actor, deed.target
    local difficulty = difficulty_of(counter) or game.roll(RANDOM_DIFFICULTY)
    counter:set("lock_difficulty", difficulty)
    local roll = attempt(actor, counter, difficulty)
    if forecast(actor, counter) > 0 then
      table.insert(roll.tags --[[@as string[] ]], "repeatable")
    end
    local check = game.check(roll)
    if check.success then
      core.unlock(counter)
    elseif check.natural == 1 then
      assert(lockpick_of(actor)):remove()
      game.report("item", "%s's lockpick snaps", actor)
    end
  end,
})

-- A bot tries its pick before anyone searches, and so before anyone puts a noisy shoulder to the door.
rules.on("chore", { id = "pick-locks", stage = "plan", target = "openable", priority = 10 }, function(chore)
  local actor, counter = chore.actor, chore.target
  if not chore.action and core.lock_of(counter) then
    if skills.is_expert(actor, "lockpicking", "use-lockpick", counter) and forecast(actor, counter) > 0 then
      chore.action = "use-lockpick"
    end
  end
end)
