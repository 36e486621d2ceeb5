-- The steps that the spells are made of. Each rolls the die of whatever the spell was cast from.

local casting = require("dungeon-squad.rules.casting")
local core = require("core")

local DAZZLE_COST = { small = 1, ["man-sized"] = 2, big = 4 }

---Core has already let those at whom the spell was aimed resist it. Anyone else gets that chance here.
---@param victim Thing
---@param about Context
---@return boolean
local function takes_hold(victim, about)
  return table.find(about.targets or {}, victim) ~= nil or not core.resists(victim, about.self, about.actor)
end

---@param victim Thing
---@param amount Dice
---@param about Context
---@return Spec
local function wound(victim, amount, about)
  return { actor = about.actor, target = victim, with = about.self, amount = amount, label = about.self.name }
end

---@param about Context
---@return integer
local function roll_points(about)
  local die = casting.die(about)
  local points = core.roll("spell", { actor = about.actor, with = about.self, dice = die })
  game.report("cast", "%s rolls %s on the %s of %s", about.actor, points, die, about.self)
  return points
end

---The foes in the caster's sight, weakest first.
---@param about Context
---@param passed table<Thing, boolean> Those who have had their share.
---@return Thing[]
local function other_foes(about, passed)
  local foes = {}
  for _, foe in ipairs(about.actor:foes()) do
    if not passed[foe] and foe.hp and game.sees(about.actor, foe) then
      foes[#foes + 1] = foe
    end
  end
  table.sort(foes, function(a, b)
    return a.hp < b.hp or a.hp == b.hp and a.id < b.id
  end)
  return foes
end

---@param about Context
---@param foes Thing[]
---@param text Words
---@return Thing?
local function who_next(about, foes, text)
  local options = {}
  for index, foe in ipairs(foes) do
    options[index] = { id = foe.id, label = game.text("%s at [%s, %s]", foe, foe.at.x, foe.at.y) }
  end
  return foes[2] and game.thing(game.ask({ actor = about.actor, text = text, options = options })) or foes[1]
end

rules.step("spell-damage", {
  help = "Deal the spell's die to its targets. All share one roll.",
  wording = "Deal {times} × the spell's die in[ {tags}] damage to each target[{splash}, and the plain roll to anyone next to the target]",
  value = {
    type = "record",
    fields = {
      times = { type = "whole", min = 1, default = 1, help = "The roll is multiplied by this for its targets." },
      splash = { type = "flag", help = "Anyone next to the one that it is aimed at takes the plain roll." },
      tags = "tags",
    },
  },
  run = function(blast, about)
    local first
    local function burn(victim, times)
      local spec = wound(victim, casting.die(about), about)
      spec.tags, spec.same_roll = blast.tags, first
      if times > 1 then
        function spec.modify(hit)
          hit:multiply(times, "Direct hit")
        end
      end
      local hit = core.roll_damage(spec)
      first = first or hit
    end
    local bystanders = blast.splash and about.target:neighbours() or {}
    for _, victim in ipairs(core.who(nil, about)) do
      burn(victim, blast.times)
    end
    for _, victim in ipairs(bystanders) do
      if victim.standing and takes_hold(victim, about) then
        burn(victim, 1)
      end
    end
  end,
})

-- What a harmful spell would do, for its tooltip.
rules.on("cast", { id = "spell-forecast", stage = "foresee" }, function(cast)
  local step = cast.target and (cast.with.stats.run or {})[1] or {}
  local blast = step.name == "spell-damage" and step.value
  local about = { actor = cast.actor, self = cast.with, source = cast.source }
  if blast or step.name == "spell-forks" then
    local spec = wound(cast.target, casting.die(about), about)
    spec.tags = blast and blast.tags or step.value
    if blast and blast.times > 1 then
      function spec.modify(hit)
        hit:multiply(blast.times, "Direct hit")
      end
    end
    game.preview_damage(spec)
  end
  if blast and blast.splash then
    game.foretell("area", nil, game.burst(cast.target.at, 1))
  end
end)

rules.step("spell-forks", {
  help = "Roll the spell's die, and let the caster share that much damage among foes in sight.",
  wording = "Roll the spell's die, and share that much[ {value}] damage among foes in sight",
  value = { type = "tags", help = "The damage's tags." },
  run = function(tags, about)
    local left, victim, passed = roll_points(about), about.target, {}
    while victim and left > 0 do
      passed[victim] = true
      local others, share = other_foes(about, passed), left
      if #others > 0 and left > 1 then
        local text = game.text("%s to share out. How much for %s?", left, victim)
        local function just_enough()
          return math.max(1, math.min(left, victim.hp))
        end
        share = game.ask({ actor = about.actor, text = text, min = 1, max = left, bot = just_enough })
      end
      if takes_hold(victim, about) then
        local spec = wound(victim, share, about)
        spec.tags = tags
        game.damage(spec)
      end
      left = left - share
      victim = left > 0 and who_next(about, other_foes(about, passed), game.text("%s left. Who is next?", left)) or nil
    end
  end,
})

rules.step("spell-dazzles", {
  help = "Roll the spell's die, and spend the points on foes in sight, each of whom loses a turn.",
  wording = "Roll the spell's die, and spend the points on foes in sight, who each lose a turn",
  run = function(_, about)
    local left, victim, passed = roll_points(about), about.target, {}
    local function cost(foe)
      return DAZZLE_COST[foe.stats.build] or math.huge
    end
    while victim do
      passed[victim] = true
      if cost(victim) > left then
        game.report("cast", "%s only blinks", victim)
      else
        left = left - cost(victim)
        if takes_hold(victim, about) then
          victim:apply("dazzled", { turns = 1, source = about.actor })
        end
      end
      local affordable = {}
      for _, foe in ipairs(other_foes(about, passed)) do
        if cost(foe) <= left then
          affordable[#affordable + 1] = foe
        end
      end
      victim = who_next(about, affordable, game.text("%s left. Who else is dazzled?", left))
    end
  end,
})

rules.step("spell-heals", {
  help = "Give the spell's targets back its die in hit points.",
  wording = "Heal each target by the spell's die",
  run = function(_, about)
    for _, friend in ipairs(core.who(nil, about)) do
      friend:heal(core.roll("healing", { actor = about.actor, target = friend, dice = casting.die(about) }))
    end
  end,
})

rules.step("spell-shields", {
  help = "Give the spell's targets a shield of its die in points. Of two shields the stronger stays.",
  wording = "Give each target a shield that soaks up the spell's die in damage",
  run = function(_, about)
    local points = roll_points(about)
    for _, friend in ipairs(core.who(nil, about)) do
      local old = friend:effect("shielded")
      if points > (old and old.data or 0) then
        friend:apply("shielded", { source = about.actor, data = points })
      end
    end
  end,
})
