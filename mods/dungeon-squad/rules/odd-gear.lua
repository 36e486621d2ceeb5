-- The bear trap, the holy water and the local map.

local core = require("core")

local odd_gear = {}

local THROW = 4

---How many squares a local map covers.
local MAP_SIZE = 2500

---@param square Square
---@return boolean
local function has_found_trap(square)
  for _, trap in ipairs(game.things_at(square, "trap")) do
    if trap.state == "found" then
      return true
    end
  end
  return false
end

---The free squares next to a creature that have no trap that it knows of.
---@param trapper Thing
---@return Square[]
local function spots_for_trap(trapper)
  local spots = {}
  for _, square in ipairs(trapper:reach(1)) do
    if not has_found_trap(square) then
      spots[#spots + 1] = square
    end
  end
  return spots
end

rules.step("set-snare", {
  help = "Let the actor set this trap on a square next to it.",
  wording = "Let the hero set {value} on a square next to them",
  value = { type = "id", kind = "traps", required = true },
  run = function(trap, about)
    local trapper = assert(about.actor, "`set-snare` needs an actor")
    local spots = spots_for_trap(trapper)
    local square = #spots > 0 and game.ask({ actor = trapper, text = "Where does it go?", options = spots })
    game.spawn(trap.id, square or trapper.at):reveal()
  end,
})

-- Core's traps are for heroes. A snare is for everybody else.
rules.on("trap", { id = "step-over-snare", stage = "spring", tag = "snare" }, function(trap)
  if trap.target.side == "heroes" then
    trap:cancel()
  end
end)

rules.on("step", { id = "tread-on-snare", tag = "snare" }, function(step)
  local prey = step.actor
  if prey.side == "heroes" or prey.tags.flying then
    return
  end
  for _, snare in ipairs(game.things_at(step.at, "snare")) do
    if snare.state == "found" and game.spring_trap(snare, prey, prey) then
      step:cancel()
      if prey == game.current() then
        game.end_turn()
      end
    end
  end
end)

---The undead that a flask could be thrown at.
---@param thrower Thing
---@return Thing[]
function odd_gear.undead_in_reach(thrower)
  local undead = {}
  for _, creature in ipairs(game.things("undead")) do
    local near = creature.standing and game.distance(thrower, creature) <= THROW and game.sees(thrower, creature)
    local fair_game = thrower:is_foe(creature) or creature.tags.sleeping
    if near and fair_game and thrower:knows(creature) then
      undead[#undead + 1] = creature
    end
  end
  return undead
end

rules.step("douse-undead", {
  help = "Deal this much to one undead creature within four squares of the actor.",
  wording = "Deal {value} holy damage to one undead creature within four squares",
  value = { type = "dice", required = true },
  run = function(amount, about)
    local thrower = assert(about.actor, "`douse-undead` needs an actor")
    local undead = odd_gear.undead_in_reach(thrower)
    local victim = undead[2] and game.ask({ actor = thrower, text = "Who gets wet?", options = undead }) or undead[1]
    if victim then
      local label = about.self and about.self.name
      core.roll_damage({
        actor = thrower,
        target = victim,
        with = about.self,
        amount = amount,
        tags = "holy",
        label = label,
      })
    end
  end,
})

rules.condition("undead-in-reach", {
  help = "The actor could throw a flask at an undead creature.",
  wording = "an undead creature is within a throw",
  run = function(_, about)
    return about.actor ~= nil and #odd_gear.undead_in_reach(about.actor) > 0
  end,
})

---The map-maker went everywhere, but found none of the secret doors.
---@param square Square
---@return boolean
local function is_mapped_past(square)
  local door = game.things_at(square, "door")[1]
  return game.terrain(square).stats.blocks ~= "all" and not (door and door.hidden)
end

rules.step("map-the-walls", {
  help = "Show the rooms and passages that join the actor's square, but not what is in them.",
  wording = "Show the rooms and passages that join this square, but not what is in them",
  run = function(_, about)
    local start = assert(about.actor, "`map-the-walls` needs an actor").at
    local queue, met = { start }, { [start] = true }
    for index, square in ipairs(queue) do
      if index > MAP_SIZE then
        break
      end
      for y = -1, 1 do
        for x = -1, 1 do
          local beside = square + game.square(x, y)
          game.show(beside)
          if x * y == 0 and not met[beside] and is_mapped_past(beside) then
            queue[#queue + 1], met[beside] = beside, true
          end
        end
      end
    end
  end,
})

return odd_gear
