-- Two ways to come by a new spell: learn it from a scroll, or invent it in a laboratory.

local core = require("core")
local dice = require("dungeon-squad.rules.dice")

local learning = {}

local LEARNED_AT = "d6"

---What the ingredients cost, for each die that an invention may have.
local RECIPES = { { "d6", 0 }, { "d8", 100 }, { "d10", 200 }, { "d12", 300 } }

---@param hero Thing
---@param spell Definition
---@return boolean
function learning.knows(hero, spell)
  for _, item in ipairs(hero.inventory) do
    if item.stats.spell == spell and item.stats.reusable then
      return true
    end
  end
  return false
end

---@param hero Thing
---@param spell Definition
---@param die string
local function teach(hero, spell, die)
  game.report("item", "%s learns %s, at %s", hero, spell, die)
  local known = { is = "known-spell", spell = spell.id, die = die, name = spell.name }
  known.description, known.icon = spell.stats.description, spell.stats.icon
  core.gain(hero, game.spawn(known, hero))
end

rules.action("memorize", {
  label = "Memorize",
  help = "Learn a scroll's spell for good, at d6. The scroll crumbles.",
  icon = "brain",
  order = 31,
  learn = "never",
  tags = { "main" },

  with = function(actor)
    local scrolls = {}
    for _, item in ipairs(actor.tags.hero and actor.inventory or {}) do
      if item.tags.scroll and item.stats.spell then
        scrolls[#scrolls + 1] = item
      end
    end
    return scrolls
  end,

  refuse = function(deed)
    if learning.knows(deed.actor, deed.with.stats.spell) then
      return "You know it already"
    end
    return core.fighting() and "Not in the middle of a battle"
  end,

  run = function(deed)
    local scroll = deed.with --[[@as Thing]]
    scroll:remove()
    teach(deed.actor, scroll.stats.spell, LEARNED_AT)
  end,
})

---@param inventor Thing
---@return Option[]
local function formulas(inventor)
  local options = {}
  for _, spell in ipairs(game.defs("spells")) do
    if spell.tags.formula and not learning.knows(inventor, spell) then
      options[#options + 1] = { id = spell.id, label = spell.name, help = spell.stats.description, spell = spell }
    end
  end
  return options
end

---@param inventor Thing
---@return Option[]
local function strengths(inventor)
  local options = {}
  for _, recipe in ipairs(RECIPES) do
    local die, price = recipe[1], recipe[2]
    if price <= inventor.stats.gold then
      local label = price > 0 and game.text("%s, for %s gold of rare ingredients", die, price) or die
      options[#options + 1] = { id = die, label = label, help = dice.explain(die), price = price }
    end
  end
  return options
end

rules.step("invent-spell", {
  help = "Let the actor make a spell from an effect with the tag `formula`, and a die.",
  wording = "Let the hero pay to invent a spell, choosing its effect and its die",
  run = function(_, about)
    local inventor = assert(about.actor, "`invent-spell` needs an actor")
    local effect = core.pick("What will the new spell do?", formulas(inventor), "Pack it all away")
    local strength = effect and core.pick("How strong is it?", strengths(inventor), "Pack it all away")
    if effect and strength then
      inventor:set("gold", inventor:base("gold") - strength.price)
      inventor:apply("out-of-ideas")
      teach(inventor, effect.spell, strength.id)
    end
  end,
})

return learning
