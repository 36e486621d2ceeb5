-- What sets a trap off, and the checks to find and disarm one.

local checks = require("core.checks")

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
---@param actor Thing? Whoever set it off.
function traps.spring(trap, actor)
  local radius, targets = trap.stats.radius, { actor }
  if radius then
    targets = {}
    for _, creature in ipairs(game.creatures()) do
      if game.distance(trap, creature) <= radius and game.sees(trap, creature) then
        targets[#targets + 1] = creature
      end
    end
  end
  game.spring_trap(trap, actor, targets)
end

---@param square Square
---@param actor Thing
function traps.spring_all(square, actor)
  for _, trap in ipairs(traps.armed_at(square)) do
    traps.spring(trap, actor)
  end
end

-- Monsters know where their own traps are.
rules.on("step", { id = "tread-on-trap", tag = "trap" }, function(step)
  if step.actor.side == "heroes" then
    traps.spring_all(step.at, step.actor)
  end
end)

rules.on("trap", { id = "find-check", stage = "find" }, function(trap)
  local difficulty = trap.with.stats.find
  if difficulty and trap.actor and not checks.unseen(trap.actor, "search", difficulty, trap.with).success then
    trap:cancel()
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
  tags = { "main" },
  target = "thing",
  reach = "touch",
  needs = { "trap" },

  offered = function(actor)
    return actor.side == "heroes"
  end,

  refuse = function(deed)
    return deed.target.state ~= "found" or not deed.target.stats.disarm and "There is no way to disarm it"
  end,

  preview = function(deed)
    checks.preview(deed.actor, "disarm", deed.target.stats.disarm, deed.target)
  end,

  run = function(deed)
    game.disarm_trap(deed.target, deed.actor)
  end,
})

return traps
