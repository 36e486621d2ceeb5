-- Who is surprised as a fight begins: whoever notices not one of the other side.

local core = require("core")
local d20 = require("fifth-edition.rules.d20")
local senses = require("fifth-edition.rules.senses")

---What a creature that looks just like an object counts as having rolled.
local PERFECT_DISGUISE = 100

rules.fields("creature", {
  lurking = { type = "flag", help = "It lies in wait, and rolls Stealth as the fight begins." },
})

---@param creature Thing
local function surprise(creature)
  creature:apply("surprised", { turns = 1, lasts = "fight" })
end

---@param watchers Thing[]
---@param others Thing[]
local function look_out(watchers, others)
  local clumsiest = math.huge
  for _, other in ipairs(others) do
    clumsiest = math.min(clumsiest, senses.stealth(other) or -math.huge)
  end
  if #others == 0 or clumsiest == -math.huge then
    return
  end
  for _, watcher in ipairs(watchers) do
    if clumsiest > d20.passive(watcher, "perception") then
      surprise(watcher)
    end
  end
end

rules.on("fight", { id = "stealth-and-surprise", stage = "start", priority = -10 }, function()
  local heroes, monsters = game.creatures("heroes"), core.opponents()
  for _, monster in ipairs(monsters) do
    if monster.stats.lurking then
      local total = monster.tags["false-appearance"] and PERFECT_DISGUISE or core.opposing_roll(monster, "stealth")
      monster:apply("hiding", { data = total })
      monster:set("lurking", false)
    end
  end
  look_out(heroes, monsters)
  look_out(monsters, heroes)
end)

-- Another pack may give a whole side the first turn. Here that means that the other side is surprised.
rules.on("surprise", { id = "a-side-is-surprised", stage = "after", priority = 100 }, function(event)
  if event.side then
    for _, creature in ipairs(event.side == "heroes" and core.opponents() or game.creatures("heroes")) do
      surprise(creature)
    end
    event.side = nil
  end
end)
