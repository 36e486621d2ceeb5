-- Pushing and pulling.

local context = require("core.triggers.context")

local shoving = {}

rules.hook("shove", {
  stages = { "before", "after" },
  help = "`actor` pushes or pulls `target`, as its tag says, by `squares`, which `before` may change. `after` has `moved`.",
})

---Moves a creature straight away from somewhere, or with squares below zero towards it.
---@param target Thing
---@param from Where
---@param squares integer
---@param actor Thing?
---@return integer moved
---@return boolean blocked Something was in the way.
function shoving.shove(target, from, squares, actor)
  local way = squares < 0 and "pull" or "push"
  local shove = game.event("shove", { actor = actor, target = target, tags = way, squares = math.abs(squares) })
  if not (target.standing and target.tags.creature and shove:run("before")) then
    return 0, false
  end
  local wanted = math.max(shove.squares, 0)
  local armed = {}
  for _, trap in ipairs(target.stats.flies and {} or game.things("trap")) do
    armed[trap.at] = armed[trap.at] or trap.state == "hidden" or trap.state == "found"
  end
  local has_a_way = game.distance(from, target) > 0
  shove.moved = target:shove(from, squares < 0 and -wanted or wanted)
  shove:run("after")
  local is_caught = shove.moved > 0 and target.at and armed[target.at]
  return shove.moved, has_a_way and shove.moved < wanted and target.standing and not is_caught
end

---Those in front go first, so that none is stopped by another who is about to move.
---@param targets Thing[]
---@param from Where
---@param sign integer
---@return Thing[]
local function foremost_first(targets, from, sign)
  local sorted, lead = table.clone(targets), {}
  for index, target in ipairs(targets) do
    lead[target] = (target.at and sign * game.distance(from, target) or 0) * #targets - index
  end
  table.sort(sorted, function(a, b)
    return lead[a] > lead[b]
  end)
  return sorted
end

for name, sign in pairs({ push = 1, pull = -1 }) do
  rules.step(name, {
    wording = sign > 0 and "Push {who|the target} by {squares} square(s)[ away from {from}]"
      or "Pull {who|the target} by {squares} square(s)[ toward {from}]",
    help = sign > 0 and "Move creatures straight away. A trap or terrain catches any that is pushed in."
      or "Move creatures straight nearer, likewise.",
    value = context.record("squares", {
      squares = { type = "whole", min = 1, max = 200, default = 1 },
      who = context.WHO,
      from = { type = context.WHO.type, of = context.WHO.of, help = "Left out, the point aimed at, or else the actor." },
      blocked = { type = "steps", help = "For one that is stopped short by a wall or a creature." },
    }),
    run = function(step, about)
      local source = about.self and about.self.at and about.self or about.actor
      local from = step.from and context.who(step.from, about)[1] or context.point(about) or source
      assert(from, "this step needs `from`, since it happens nowhere in particular")
      for _, target in ipairs(foremost_first(context.who(step.who, about), from, sign)) do
        local _, blocked = shoving.shove(target, from, sign * step.squares, about.actor)
        if blocked then
          game.run(step.blocked, { actor = about.actor, target = target, self = about.self })
        end
      end
    end,
  })
end

return shoving
