-- The actions that the duels are about. None says what it is for: a bot has to find out.

local core = require("core")
local feat = require("feat")

---@param deed Deed
---@param amount integer
local function harm(deed, amount)
  game.damage({ actor = deed.actor, target = deed.target, amount = amount })
end

---@param deed Deed
---@param amount integer
local function blow(deed, amount)
  if game.check({ actor = deed.actor, target = deed.target, tags = { "attack", "melee" } }).success then
    harm(deed, amount)
  end
end

---A feat that is aimed at a foe next to its user.
---@param name string
---@param cost integer
---@param run fun(deed: Deed)
local function melee(name, cost, run)
  feat(name, cost, { target = "thing", reach = "touch", run = run })
end

for _, name in ipairs({ "jab", "bite" }) do
  feat(name, 0, {
    tags = {},
    target = "thing",
    reach = "touch",
    refuse = function(deed)
      return deed.actor.stats.extra_blow_in == game.round() and "Only once a turn"
    end,
    run = function(deed)
      deed.actor:set("extra_blow_in", game.round())
      blow(deed, 2)
    end,
  })
end

feat("mend", 1, {
  run = function(deed)
    deed.actor:heal(9)
  end,
})

feat("wind-up", 0, {
  run = function(deed)
    deed.actor:set("wound_up", true)
  end,
})

rules.on("damage", { actor = "creature" }, function(hit)
  if hit.actor.stats.wound_up then
    hit:multiply(4, "Wound up")
  end
end)

rules.on("attack", { stage = "after" }, function(attack)
  attack.actor:set("wound_up", nil)
end)

melee("smite", 1, function(deed)
  blow(deed, 12)
end)

melee("envenom", 0, function(deed)
  deed.target:apply("poison", { turns = 4, source = deed.actor })
end)

rules.on("turn", { stage = "before", actor = "poisoned" }, function(turn)
  game.damage({ target = turn.actor, amount = 2, label = "Poison" })
end)

melee("bash", 1, function(deed)
  deed.target:apply("core:stunned", { turns = 2, source = deed.actor })
  harm(deed, 1)
end)

melee("frenzy", 0, function(deed)
  game.damage({ target = deed.actor, amount = 4, label = "Frenzy" })
  if deed.actor.standing then
    blow(deed, 5)
  end
end)

melee("blast", 1, function(deed)
  core.at_once(function()
    for _, creature in ipairs(game.creatures()) do
      if creature ~= deed.actor and game.distance(creature, deed.target) <= 1 then
        game.damage({ actor = deed.actor, target = creature, amount = 8 })
      end
    end
  end)
end)

melee("spark", 1, function(deed)
  harm(deed, 5)
end)

melee("fireball", 4, function(deed)
  harm(deed, 8)
end)

melee("execute", 0, function(deed)
  blow(deed, deed.target.hp <= 12 and 12 or 1)
end)

local RUNES = { ember = 1, storm = 7, thorn = 2 }

melee("invoke", 1, function(deed)
  harm(deed, RUNES[game.ask({ actor = deed.actor, text = "Which rune?", options = { "ember", "storm", "thorn" } })])
end)
