-- Turn Undead, Destroy Undead, and how the turned spend their turns.

local abilities = require("fifth-edition.rules.abilities")
local catalogue = require("fifth-edition.traits.catalogue")
local challenge = require("fifth-edition.rules.challenge")
local cleric = require("fifth-edition.classes.cleric")
local conditions = require("fifth-edition.rules.conditions")
local core = require("core")
local d20 = require("fifth-edition.rules.d20")
local durations = require("fifth-edition.rules.durations")
local space = require("fifth-edition.rules.space")

local TURNS_IN_A_MINUTE = 10

catalogue.add(
  "turn-undead",
  "With Channel Divinity it puts to flight the undead within 30 feet who fail a Wisdom save."
)
catalogue.add("destroy-undead", "Undead of at most this challenge are destroyed, and not turned.", { type = "number" })

rules.define("effects", "turned", {
  name = "Turned",
  description = "It runs from whoever turned it and cannot react, for a minute or until it is hurt.",
  icon = "white-balance-sunny",
  gives = { "turned" },
  modifiers = { reactions_per_turn = -100 },
})

---@param actor Thing
---@return Thing[]
local function undead_near(actor)
  local near = {}
  for _, foe in ipairs(actor:foes()) do
    local tags = foe.tags
    if tags.undead and not (tags["immune-to-turned"] or tags.blinded and tags.deafened) then
      near[#near + 1] = game.distance(actor, foe) <= cleric.RANGE and game.sees(actor, foe) and foe or nil
    end
  end
  return near
end

---@param actor Thing
---@param undead Thing
---@return Spec
local function save_spec(actor, undead)
  return d20.save_spec(undead, "wis", abilities.spell_dc(actor), { magic = true, against = { "turned" } })
end

---@param actor Thing
---@param undead Thing
---@return boolean
local function is_destroyed(actor, undead)
  local limit, rating = catalogue.figures(actor, "destroy-undead"), undead.stats.challenge
  return limit and rating and challenge.experience(rating) <= challenge.experience(limit)
end

rules.action("turn-undead", {
  label = "Turn Undead",
  help = "Each undead within 30 feet makes a Wisdom save, or runs from you until it is hurt. It spends Channel Divinity.",
  icon = "white-balance-sunny",
  order = 22,
  has = "turn-undead",
  remark = cleric.channels_left,
  tags = { "main", "spends" },

  refuse = function(deed)
    return cleric.has_channelled(deed) or #undead_near(deed.actor) == 0 and "No undead is within 30 feet"
  end,

  preview = function(deed)
    for _, undead in ipairs(undead_near(deed.actor)) do
      game.preview_check(save_spec(deed.actor, undead))
    end
  end,

  run = function(deed)
    local actor = deed.actor
    cleric.channel(actor, "Turn Undead")
    core.at_once(function()
      for _, undead in ipairs(undead_near(actor)) do
        local has_failed = not game.check(save_spec(actor, undead)).success
        if has_failed and is_destroyed(actor, undead) then
          game.report("power", "%s destroys %s", actor, undead)
          undead:set_hp(0)
        elseif has_failed then
          durations.apply(undead, "turned", { source = actor, turns = TURNS_IN_A_MINUTE })
        end
      end
    end)
  end,
})

rules.on("damage", { id = "pain-ends-turning", stage = "after", target = "turned" }, function(hit)
  if hit.total + (hit.absorbed or 0) > 0 then
    hit.target:remove_effect("turned")
  end
end)

---The square within a Dash that is farthest from the turner, if any is farther than its own.
---@param undead Thing
---@param turner Thing
---@param squares integer
---@return Square?
local function refuge(undead, turner, squares)
  local best, farthest = nil, game.distance(undead, turner)
  for _, square in ipairs(undead:reach(squares)) do
    local gap = space.gap(undead, square, turner)
    if gap > farthest then
      best, farthest = square, gap
    end
  end
  return best
end

-- It has no choice in the matter, so its turn is played for it.
rules.on("turn", { id = "the-turned-run", stage = "before", actor = "turned", priority = 50 }, function(turn)
  local undead = turn.actor
  local turner, speed = assert(undead:effect("turned")).source, math.max(undead.stats.speed, 0)
  local square = turner and turner.at and speed > 0 and refuge(undead, turner, 2 * speed)
  if square then
    undead:walk(square, 2 * speed)
  elseif not conditions.is_helpless(undead) then
    durations.apply(undead, "dodging", { ends = "start-of-its-turn" })
  end
  turn:cancel(game.text("%s is turned", undead))
end)
