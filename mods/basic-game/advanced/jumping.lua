-- The Jump skill: a move action, with a target of 5 for each square cleared. A failure lands one square short.

local core = require("core")
local opportunity = require("basic-game.advanced.opportunity")

local PER_SQUARE, LONGEST = 5, 4

---@param actor Thing
---@param square Square
---@return integer
local function difficulty(actor, square)
  return PER_SQUARE * (game.distance(actor, square) - 1)
end

---Ground that hurts only those who stay on it can as well be walked over.
---@param square Square
---@return boolean
local function is_hazard(square)
  local ground = game.terrain(square).stats
  return (ground.hazard or 0) > 0 and not ground.linger
end

rules.action("jump", {
  label = "Jump",
  help = "Leap over bad ground. The target is 5 for each square cleared, and a failure lands one short.",
  icon = "arm-flex",
  order = 6,
  learn = "never",
  tags = { "minor" },
  target = "square",
  reach = "sight",

  offered = function(actor)
    return actor.tags.hero
  end,

  targets = function(deed)
    return game.burst(deed.actor, LONGEST)
  end,

  refuse = function(deed)
    local actor, to = deed.actor, deed.at
    local length, worthwhile = game.distance(actor, to), false
    if length < 2 or length > LONGEST then
      return true
    end
    for _, square in ipairs(game.line(actor, to, length)) do
      local other = game.creature_at(square)
      if not game.is_open(square) or other and actor:knows(other) then
        return true
      end
      worthwhile = worthwhile or square ~= to and is_hazard(square)
    end
    return not worthwhile
  end,

  preview = function(deed)
    core.preview_test(deed.actor, "jump", difficulty(deed.actor, deed.at))
    return game.line(deed.actor, deed.at, game.distance(deed.actor, deed.at))
  end,

  run = function(deed)
    local actor, to = deed.actor, deed.at
    local flight, target = game.line(actor, to, game.distance(actor, to)), difficulty(actor, to)
    if core.fighting() then
      opportunity.leave_square(actor, true)
    end
    if actor.standing then
      local landing = to
      if not core.test(actor, "jump", target).success then
        landing = flight[#flight - 1] or to
      end
      -- It comes down beside anything that was lurking there, and so finds it.
      local lurker = game.creature_at(landing)
      if lurker then
        lurker:reveal()
      end
      actor:put(landing)
      game.event("move", { actor = actor, at = actor.at }):run("after")
    end
  end,
})

-- Outside a fight, a bot walks to the edge of bad ground and jumps it.
rules.on("route", { id = "jump-hazards", actor = "hero" }, function(route)
  local actor = route.actor
  local path, edge = not core.fighting() and actor:path(route.at) or {}, nil
  for index, square in ipairs(path) do
    local bad = is_hazard(square) and index < #path
    if bad and not edge then
      edge = index - 1
    elseif edge and not bad then
      local brink = path[edge]
      if not brink and actor:could("jump", square) then
        route.action, route.stop = actor:can("jump", square) and "jump" or "end-turn", square
      elseif brink and actor:can("move", brink) then
        route.action, route.stop = "move", brink
      end
      return
    end
  end
end)
