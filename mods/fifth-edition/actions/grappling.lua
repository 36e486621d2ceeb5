-- Grappling, shoving and getting free. A grapple is the victim's condition, whose source is whoever holds it.

local abilities = require("fifth-edition.rules.abilities")
local conditions = require("fifth-edition.rules.conditions")
local contests = require("fifth-edition.rules.contests")
local core = require("core")
local d20 = require("fifth-edition.rules.d20")
local durations = require("fifth-edition.rules.durations")
local holds = require("fifth-edition.rules.holds")
local space = require("fifth-edition.rules.space")

---@param creature Thing
---@return string
local function wriggling(creature)
  return abilities.better(creature, "athletics", "acrobatics")
end

---Declares an action that pits Athletics against a foe, in place of one attack.
---@param name string
---@param action Action
---@param win fun(actor: Thing, target: Thing)
local function declare_contest(name, action, win)
  action.target, action.reach, action.needs = "thing", "melee", { "creature" }
  action.tags, action.learn, action.order = { "main", "blow" }, "never", 36
  action.unavailable = "No foe of a size for it is next to you"

  function action.refuse(deed)
    local actor, target = deed.actor, deed.target
    if not (target.standing and actor:is_foe(target)) then
      return true
    end
    return space.size(target) > space.size(actor) + 1 and game.text("%s is too large", target)
  end

  function action.preview(deed)
    contests.preview(deed.actor, "athletics", deed.target, wriggling(deed.target))
  end

  function action.run(deed)
    local actor, target = deed.actor, deed.target
    if target.tags.incapacitated or contests.wins(actor, "athletics", target, wriggling(target)) then
      win(actor, target)
    end
  end

  rules.action(name, action)
end

declare_contest(
  "grapple",
  { label = "Grapple", help = "Seize a foe, so that it cannot move.", icon = "arm-flex" },
  function(actor, target)
    durations.apply(target, "grappled", { source = actor })
  end
)

declare_contest(
  "shove",
  { label = "Shove", help = "Push a foe 5 feet away.", icon = "hand-back-right" },
  function(actor, target)
    core.shove(target, actor, 1, actor)
  end
)

declare_contest(
  "trip",
  { label = "Knock down", help = "Shove a foe to the ground.", icon = "chevron-down" },
  function(_, target)
    target:apply("prone")
  end
)

---What a creature might get free of: a web or a net, or else a grapple.
---@param creature Thing
---@return Effect?
local function bond_of(creature)
  for _, effect in ipairs(creature:effects()) do
    if durations.terms(effect).escape then
      return effect
    end
  end
  return conditions.find(creature, "grappled")
end

---A grip can be slipped, but a web has to be torn.
---@param actor Thing
---@param bond Effect
---@return string skill
---@return integer? dc
---@return Thing? rival
local function terms_of_escape(actor, bond)
  local dc, is_gripped = durations.terms(bond).escape, conditions.source(actor, "grappled") == bond.source
  local skill = actor.tags.grappled and is_gripped and wriggling(actor) or "str"
  return skill, dc, not dc and bond.source or nil
end

rules.action("escape", {
  label = "Escape",
  help = "Try to get free of a grapple, a web or a net.",
  icon = "lock-open",
  order = 13,
  tags = { "main" },

  offered = function(actor)
    return (actor.tags.grappled or actor.tags.restrained) and bond_of(actor)
  end,

  refuse = function(deed)
    return not bond_of(deed.actor)
  end,

  preview = function(deed)
    local skill, dc, rival = terms_of_escape(deed.actor, assert(bond_of(deed.actor)))
    if rival then
      contests.preview(deed.actor, skill, rival, "athletics")
    else
      core.preview_test(deed.actor, skill, dc)
    end
  end,

  run = function(deed)
    local actor, bond = deed.actor, assert(bond_of(deed.actor))
    local skill, dc, rival = terms_of_escape(actor, bond)
    if rival and contests.wins(actor, skill, rival, "athletics") or not rival and d20.test(actor, skill, dc) then
      holds.free(actor, bond)
    end
  end,
})

rules.action("release", {
  label = "Let go",
  help = "End your grapple. It costs nothing.",
  icon = "hand-extended",
  order = 37,
  learn = "never",

  offered = function(actor)
    return actor.tags.grappling
  end,

  run = function(deed)
    for _, victim in ipairs(holds.victims(deed.actor)) do
      holds.free(victim, assert(conditions.find(victim, "grappled")))
    end
  end,
})
