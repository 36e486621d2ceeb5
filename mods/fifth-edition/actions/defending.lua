-- Dodge and Help.

local advantage = require("fifth-edition.rules.advantage")
local core = require("core")
local durations = require("fifth-edition.rules.durations")
local senses = require("fifth-edition.rules.senses")

rules.action("dodge", {
  label = "Dodge",
  help = "Until your next turn, foes that you see attack you with disadvantage, and your Dexterity saves have advantage.",
  icon = "shield-sun",
  order = 32,
  learn = "once",
  tags = { "main" },
  offered = core.fighting,

  run = function(deed)
    durations.apply(deed.actor, "dodging", { ends = "start-of-its-turn" })
  end,
})

---@param creature Thing
---@return boolean
local function can_dodge(creature)
  return creature.standing and creature.stats.speed > 0 and not creature.tags.incapacitated
end

rules.on("check", { id = "dodge-a-blow", tag = { "d20", "attack" }, target = "dodging" }, function(check)
  if can_dodge(check.target) and (not check.actor or senses.sees(check.target, check.actor)) then
    advantage.impose(check, "Dodging target")
  end
end)

rules.on("check", { id = "dodge-a-blast", tag = { "d20", "save", "dex" }, actor = "dodging" }, function(save)
  if can_dodge(save.actor) then
    advantage.give(save, "Dodging")
  end
end)

rules.action("help", {
  label = "Help",
  help = "Distract a foe next to you, so that a friend's next attack on it has advantage. Or aid a friend's next check.",
  icon = "hand-extended",
  order = 33,
  learn = "never",
  tags = { "main" },
  target = "thing",
  reach = "touch",
  needs = { "creature" },
  unavailable = "Nobody is next to you",

  refuse = function(deed)
    return deed.target == deed.actor or not deed.target.standing
  end,

  run = function(deed)
    local effect = deed.target.side == deed.actor.side and "helped" or "distracted"
    durations.apply(deed.target, effect, { source = deed.actor, ends = "start-of-my-turn" })
  end,
})

rules.on("check", { id = "distracted", tag = { "d20", "attack" }, target = "distracted" }, function(check)
  local effect = check.target:effect("distracted")
  local helper = effect and effect.source
  if helper and check.actor and check.actor ~= helper and check.actor.side == helper.side then
    check:tag("advantage")
    check:note(game.text("Advantage: %s", game.text("%s helps", helper)), { spend = game.def("distracted") })
  end
end)

rules.on("check", { id = "helped", tag = { "d20", "skill" }, actor = "helped" }, function(check)
  check:tag("advantage")
  check:note("Advantage: Helped", { spend = game.def("helped") })
end)
