-- Haste: double speed, quick reflexes and one more small action each turn, and then a lost turn.

local advantage = require("fifth-edition.rules.advantage")
local core = require("core")
local durations = require("fifth-edition.rules.durations")
local previews = require("fifth-edition.rules.previews")
local this_turn = require("fifth-edition.rules.this-turn")
local weapons = require("fifth-edition.rules.weapons")

rules.state("creature", { speed_from_haste = "whole" })

-- A modifier is a fixed number, and cannot double.
rules.on("effect", { id = "haste-quickens", tag = "hasted" }, function(effect)
  local bearer = effect.target
  if not bearer.stats.speed_from_haste then
    bearer:set("speed_from_haste", bearer:base("speed"))
    bearer:set("speed", 2 * bearer:base("speed"))
  end
end)

rules.on("effect", { id = "haste-wears-off", stage = "end", tag = "hasted" }, function(effect)
  local bearer = effect.target
  bearer:set("speed", bearer:base("speed") - (bearer.stats.speed_from_haste or 0))
  bearer:set("speed_from_haste", nil)
  bearer:apply("lethargic", { turns = 1 })
end)

rules.on("action", { id = "lethargy", stage = "allow", actor = "lethargic" }, function(deed)
  deed:cancel("Too weary")
end)

rules.on("check", { id = "hasted-reflexes", tag = { "d20", "save", "dex" }, actor = "hasted" }, function(save)
  advantage.give(save, "Haste")
end)

rules.on("action", { id = "afford-haste", stage = "afford", tag = "haste-action" }, function(deed)
  if this_turn.noted(deed.actor, "hasted") then
    deed:cancel("Haste gives one action a turn")
  end
end)

rules.on("action", { id = "pay-haste", stage = "pay", tag = "haste-action" }, function(deed)
  this_turn.note(deed.actor, "hasted", true)
end)

---@param deed Deed
---@return boolean
local function is_a_shot(deed)
  return weapons.action_for(deed.actor, deed.target, deed.with) == "shoot"
end

rules.action("hasted-attack", {
  label = "Hasted attack",
  help = "Make one weapon attack with the action that Haste gives.",
  icon = "run",
  order = 12,
  has = "hasted",
  learn = "once",
  tags = { "haste-action" },
  target = "thing",
  reach = "sight",

  with = function(actor)
    local all = core.weapons(actor, "melee-weapon")
    for _, weapon in ipairs(core.weapons(actor, "ranged-weapon")) do
      all[#all + 1] = not weapon.tags["melee-weapon"] and weapon or nil
    end
    return all
  end,

  refuse = function(deed)
    return not weapons.action_for(deed.actor, deed.target, deed.with)
  end,

  preview = function(deed)
    previews.attack(deed.actor, deed.target, deed.with, is_a_shot(deed))
  end,

  run = function(deed)
    core.strike(deed.actor, deed.target, deed.with, is_a_shot(deed))
  end,
})

rules.action("hasted-dash", {
  label = "Hasted Dash",
  help = "Go your speed again, with the action that Haste gives.",
  icon = "run",
  order = 31,
  has = "hasted",
  learn = "never",
  tags = { "haste-action" },

  run = function(deed)
    local stats = deed.actor.stats
    deed.actor:set("steps", (stats.steps or 0) + math.max(stats.speed, 0))
  end,
})

rules.action("hasted-disengage", {
  label = "Hasted Disengage",
  help = "Disengage with the action that Haste gives.",
  icon = "run",
  order = 31,
  has = "hasted",
  learn = "never",
  tags = { "haste-action" },

  run = function(deed)
    durations.apply(deed.actor, "disengaged", { ends = "this-turn" })
  end,
})
