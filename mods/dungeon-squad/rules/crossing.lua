-- Walls to climb and chasms to jump.

local core = require("core")
local rolls = require("dungeon-squad.rules.rolls")

local crossing = {}

local WIDEST = 2
local DIRECTIONS = { { 0, -1 }, { 1, 0 }, { 0, 1 }, { -1, 0 } }

rules.fields("terrain", {
  climb = core.difficulty("The roll to get onto it. It needs the tag `steep`."),
  leap = core.difficulty("The roll to jump over up to two squares of it."),
  fall = { type = "dice", help = "The damage for failing that roll." },
})

---@param creature Thing
---@param ground Definition
local function fall(creature, ground)
  if ground.stats.fall then
    game.damage({ target = creature, amount = ground.stats.fall, tags = { "falling" }, label = ground.name })
  end
end

-- One roll gets a climber onto the wall, and from there it may go along or over. A slip ends the turn.
rules.on("step", { id = "climb", stage = "before", tag = "steep" }, function(step)
  local climber, wall = step.actor, game.terrain(step.at)
  if climber.tags.flying or step.from and game.terrain(step.from).tags.steep then
    return
  end
  if not core.test(climber, "climb", wall.stats.climb, wall).success then
    step:cancel(game.text("%s slides back down", climber))
    fall(climber, wall)
    if climber == game.current() then
      game.end_turn()
    end
  end
end)

---@alias Leap { to: Square, over: Definition }

---Each jump that could be made from a square: straight over a chasm, to the first ground beyond, if that looks free.
---@param jumper Thing
---@param from Square
---@return Leap[]
function crossing.leaps(jumper, from)
  local leaps = {}
  for _, way in ipairs(DIRECTIONS) do
    local stride = game.square(way[1], way[2])
    local to, over, width = from + stride, game.terrain(from + stride), 0
    while width < WIDEST and game.terrain(to).stats.leap do
      to, width = to + stride, width + 1
    end
    if width > 0 and game.is_open(to) and game.sees(from, to) then
      local other = game.creature_at(to)
      if not (other and jumper:knows(other)) then
        leaps[#leaps + 1] = { to = to, over = over }
      end
    end
  end
  return leaps
end

---@param deed Deed
---@return Definition?
local function chasm_under(deed)
  for _, leap in ipairs(crossing.leaps(deed.actor, deed.actor.at)) do
    if leap.to == deed.at then
      return leap.over
    end
  end
end

rules.action("leap", {
  label = "Jump",
  help = "Jump a chasm with an Explorer roll. If you fall short, you scramble back up with bruises.",
  icon = "run",
  order = 6,
  learn = "never",
  tags = { "main" },
  target = "square",

  targets = function(deed)
    local squares = {}
    for index, leap in ipairs(crossing.leaps(deed.actor, deed.actor.at)) do
      squares[index] = leap.to
    end
    return squares
  end,

  refuse = function(deed)
    return not chasm_under(deed)
  end,

  preview = function(deed)
    core.preview_test(deed.actor, "jump", assert(chasm_under(deed)).stats.leap)
  end,

  run = function(deed)
    local jumper, chasm = deed.actor, assert(chasm_under(deed))
    local lurker = game.creature_at(deed.at)
    if lurker then
      game.report("move", "%s pulls up at the brink: something is over there", jumper)
      lurker:reveal()
    elseif core.test(jumper, "jump", chasm.stats.leap, chasm).success then
      jumper:put(deed.at)
      game.event("move", { actor = jumper, at = jumper.at }):run("after")
    else
      fall(jumper, chasm)
    end
  end,
})

rules.condition("can-jump", {
  help = "Some hero's Explorer die is big enough to jump this terrain.",
  wording = "some hero's Explorer die is big enough to jump {value}",
  value = { type = "id", kind = "terrain", required = true },
  run = function(chasm)
    for _, hero in ipairs(core.heroes()) do
      if rolls.chance(hero, "jump", chasm.stats.leap) > 0 then
        return true
      end
    end
    return false
  end,
})

return crossing
