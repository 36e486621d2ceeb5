-- What sets a trap off, and the checks to find and disarm one.

local at_once = require("core.at-once")
local checks = require("core.checks")
local fight = require("core.fight")
local gear = require("core.gear")
local rewards = require("core.rewards")

local traps = {}

---@param square Square
---@return Thing[]
function traps.armed_at(square)
  local armed = {}
  for _, trap in ipairs(game.things_at(square, "trap")) do
    if trap.state == "hidden" or trap.state == "found" then
      armed[#armed + 1] = trap
    end
  end
  return armed
end

---@param trap Thing
---@param creature Thing
---@return boolean
local function catches(trap, creature)
  local stats = trap.stats
  if gear.has_any(creature, stats.spares) then
    return false
  elseif stats.area then
    return game.within(stats.area, creature)
  end
  return game.distance(trap, creature) <= stats.radius and game.sees(trap, creature)
end

---A hit from a trap that is striking several. Its steps run once for each victim, and yet its dice are rolled once:
---the trap's `shared_rolls` keeps what they came to, and how many of them each victim has had.
---@param trap Thing
---@param spec Spec
---@return Hit
function traps.damage(trap, spec)
  local dice, shared = spec.amount, table.clone(trap.stats.shared_rolls)
  local victim = dice .. " at " .. spec.target.id -- no text
  shared[victim] = (shared[victim] or 0) + 1
  local roll = dice .. " number " .. shared[victim] -- no text
  spec.amount = shared[roll] or dice
  local hit = game.damage(spec)
  if type(dice) == "string" and hit.faces and not shared[roll] then
    local constant = tonumber(dice:match("[+-]%d+$")) or 0
    shared[roll] = hit.natural + constant
  end
  trap:set("shared_rolls", shared)
  return hit
end

---@param trap Thing
---@param actor Thing? Whoever set it off.
function traps.spring(trap, actor)
  local targets = { actor }
  if trap.stats.radius or trap.stats.area then
    targets = {}
    for _, creature in ipairs(game.creatures()) do
      if catches(trap, creature) then
        targets[#targets + 1] = creature
      end
    end
  end
  local sprung = false
  trap:set("shared_rolls", #targets > 1 and {} or nil)
  at_once.run(function()
    sprung = game.spring_trap(trap, actor, targets)
  end)
  trap:set("shared_rolls", nil)
  if sprung then
    game.event("sprung", { actor = actor, target = trap }):run()
    rewards.overcome(trap, "survived")
  end
end

-- Monsters know where their own traps are, but anyone can be pushed into one, and goes no farther.
rules.on("step", { id = "tread-on-trap", tag = "trap" }, function(step)
  local actor = step.actor
  if (actor.side == "heroes" or step.tags.forced) and not (actor.tags.flying and actor.stats.flies) then
    local armed = traps.armed_at(step.at)
    for _, trap in ipairs(armed) do
      traps.spring(trap, actor)
    end
    if #armed > 0 and step.tags.forced then
      step:cancel()
    end
  end
end)

rules.on("trap", { id = "find-check", stage = "find" }, function(trap)
  local difficulty = trap.with.stats.find
  if difficulty and trap.actor and not checks.unseen(trap.actor, "search", difficulty, trap.with).success then
    trap:cancel()
    if trap.with.stats.touchy then
      traps.spring(trap.with --[[@as Thing]], trap.actor)
    end
  end
end)

rules.on("trap", { id = "disarm-check", stage = "disarm" }, function(trap)
  if trap.actor and not checks.test(trap.actor, "disarm", trap.with.stats.disarm, trap.with).success then
    trap:cancel()
    traps.spring(trap.with --[[@as Thing]], trap.actor)
  end
end)

rules.on("status", { id = "trap-status", actor = "trap" }, function(status)
  local state = status.actor.state
  status:note((state == "hidden" or state == "found") and "Armed" or "Harmless now")
end)

rules.action("disarm", {
  label = "Disarm",
  help = "Make a trap safe. A slip sets it off.",
  icon = "tools",
  order = 42,
  learn = "once",
  tags = { "main" },
  target = "thing",
  reach = "touch",
  offered = fight.is_hero,

  refuse = function(deed)
    local target = deed.target
    if not target.tags.trap then
      return not (target.stats.disarm and target.standing and target.hp)
    end
    return target.state ~= "found" or not target.stats.disarm and "There is no way to disarm it"
  end,

  preview = function(deed)
    checks.preview_test(deed.actor, "disarm", deed.target.stats.disarm, deed.target)
  end,

  run = function(deed)
    local actor, target = deed.actor, deed.target
    if not target.tags.trap then
      if checks.test(actor, "disarm", target.stats.disarm, target).success then
        target:set("disarmed", true)
        target:set_hp(0)
      end
    elseif game.disarm_trap(target, actor) then
      rewards.overcome(target, "disarmed")
    end
  end,
})

return traps
