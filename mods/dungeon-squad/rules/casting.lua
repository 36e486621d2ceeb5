-- The Wizard roll, and how often a spell may be cast. A spell that a hero knows is a reusable item with a die.

local core = require("core")
local dice = require("dungeon-squad.rules.dice")

local casting = {}

rules.fields("spells", {
  limit = { options = { "battle", "adventure" }, help = "One who knows it may cast it once in this time." },
  die = { type = "dice", default = "d6", help = "Its die, when it is not cast from an item that has one." },
})

---The die of the spell whose steps are running.
---@param about Context
---@return Dice
function casting.die(about)
  local source = about.source or about.self
  assert(source and source.stats.die or about.self and about.self.stats.die, "this step needs a spell with a `die`")
  return source.stats.die and dice.of(source) or about.self.stats.die
end

---@param caster Thing
---@param source Thing|Definition
---@return Spec
local function wizard_roll(caster, source)
  return {
    actor = caster,
    with = source.stats.spell or source,
    tags = { "skill", "casting" },
    skill = "wizard",
    difficulty = core.fighting() and "hard" or "easy",
    label = "Wizard roll",
  }
end

---@param caster Thing
---@param source Thing|Definition
---@return number
function casting.chance(caster, source)
  return source.tags.potion and 1 or (game.preview_check(wizard_roll(caster, source)))
end

rules.on("cast", { id = "wizard-odds", stage = "foresee" }, function(cast)
  casting.chance(cast.actor, cast.source)
end)

-- It comes late, so that a pack which stops the spell outright does so before any die is rolled.
-- Core counts no use, and takes no scroll, for a cast that is cancelled.
rules.on("cast", { id = "wizard-roll", stage = "before", priority = 50 }, function(cast)
  local source = cast.source or cast.with
  if not source.tags.potion and not game.check(wizard_roll(cast.actor, source)).success then
    cast:cancel("The spell fizzles")
  end
end)

local USED_UP = { battle = "Once a battle", adventure = "Once an adventure" }

-- Core counts a caster's uses of each spell, as a stat under that spell's id.
rules.on("action", { id = "spell-limits", stage = "allow", tag = "cast" }, function(deed)
  local spell = deed.with and deed.with.stats.reusable and deed.with.stats.spell
  if spell and spell.stats.limit and (deed.actor.stats[spell.id] or 0) > 0 then
    deed:cancel(USED_UP[spell.stats.limit])
  end
end)

---@param caster Thing
---@param source (Thing|Definition)?
---@return Words?
function casting.uses_left(caster, source)
  local spell = source and source.stats.reusable and source.stats.spell
  if spell and spell.stats.limit then
    return (caster.stats[spell.id] or 0) > 0 and "Spent" or USED_UP[spell.stats.limit]
  end
  return core.uses_left(caster, source)
end

rules.amend("cast", { remark = casting.uses_left })
rules.amend("cast-at", { remark = casting.uses_left })

---@param limit "battle"|"adventure"
local function renew(limit)
  for _, caster in ipairs(game.things("creature")) do
    for _, item in ipairs(caster.inventory) do
      local spell = item.stats.spell
      if spell and spell.stats.limit == limit then
        caster:set(spell.id, nil)
      end
    end
  end
end

-- The lull between two battles counts as one too.
for _, stage in ipairs({ "start", "after" }) do
  rules.on("fight", { id = "spells-return-" .. stage, stage = stage }, function()
    renew("battle")
  end)
end

rules.on("dungeon", { id = "spells-return", stage = "start" }, function()
  renew("battle")
  renew("adventure")
end)

return casting
