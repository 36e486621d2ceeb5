-- The rules of Barrow Gold: blades against wards, and a moon that does something else.

local core = require("core")

local BLADES_NEEDED = { easy = 1, normal = 2, hard = 3 }
local TEST_DICE = "3 bone.blade"
local KNACK_DIE = "bronze.blade"
local EDGE_DIE = "bone.blade"
local MOST_NERVE = 3
local REROLL_COST = 2
local HEAVE_SQUARES = 2

-- A pool is kept as counts of dice, so that gear and curses change it with plain `modifiers`.
rules.fields("creature", {
  bone = { type = "whole", default = 0, help = "The bone dice that it strikes with." },
  bronze = { type = "whole", default = 0, help = "The bronze dice that it strikes with." },
  slate = { type = "whole", default = 0, help = "The slate dice that it rolls when struck." },
  knacks = {
    type = "list",
    of = { type = "word", role = "names" },
    default = {},
    help = "The tests to which it adds a bronze die.",
  },
  on_moon = { type = "steps", help = "What follows when its attack shows a moon, whether or not it wounds." },
})

rules.state("creature", {
  nerve = { type = "whole", min = 0, max = MOST_NERVE, default = 0, help = "Moons saved up for a second roll." },
})

---The dice that a creature strikes with. However cursed it is, it has one bone die.
---@param creature Thing
---@return Dice
local function strike_pool(creature)
  local bone, bronze = math.max(1, creature.stats.bone), creature.stats.bronze
  return bone .. " bone.blade" .. (bronze > 0 and " + " .. bronze .. " bronze.blade" or "") -- no text
end

---@param hero Thing
---@param change integer
local function change_nerve(hero, change)
  hero:set("nerve", math.min(MOST_NERVE, hero:base("nerve") + change))
end

-- Rolls

-- This goes first, so that other packs find the dice ready.
---@param check Check
rules.on("check", { priority = -100 }, function(check)
  if check.dice then
    return -- another pack's own roll
  end
  check:tag("barrow")
  if check.tags.attack then
    check.dice = strike_pool(check.actor)
    check.against = 1 -- one blade more than the wards
    local slate = check.target.stats.slate or 0
    if slate > 0 then
      local dice = slate .. " slate.ward" -- no text
      check:oppose(dice, "Guard")
    end
  else
    check.dice = TEST_DICE
    check.against = BLADES_NEEDED[check.difficulty] or check.difficulty
    if check.actor and table.find(check.actor.stats.knacks or {}, check.skill or "") then
      check:add(KNACK_DIE, "Knack")
    end
  end
end)

---@param check Check
rules.on("check", { tag = { "barrow", "attack" }, actor = "dead" }, function(check)
  if not game.is_lit(check.target) then
    check:add(EDGE_DIE, "In the dark")
  end
end)

-- Each blade that the wards leave is a wound. Previews run this too, for every way that the dice can fall.
---@param hit Hit
rules.on("damage", { tag = "attack", priority = -100 }, function(hit)
  if hit.check and hit.check.tags.barrow then
    hit.dice = hit.check.margin + 1
  end
end)

-- Moons

---@param check Check
rules.on("check", { stage = "after", tag = "barrow", actor = "hero" }, function(check)
  -- Nerve from a secret roll would give its dice away.
  if check.symbols.moon > 0 and not check.secret and check.actor.stats.nerve < MOST_NERVE then
    change_nerve(check.actor, check.symbols.moon)
    game.report("nerve", "%s has %s nerve", check.actor, check.actor.stats.nerve)
  end
end)

---@param check Check
rules.on("check", { stage = "judge", tag = { "barrow", "attack" }, actor = "hero" }, function(check)
  if check.success or check.actor.stats.nerve < REROLL_COST then
    return
  end
  local again = game.ask({
    actor = check.actor,
    text = game.text("Spend %s nerve to roll again?", REROLL_COST),
    reaction = "Nerve",
  })
  if again then
    change_nerve(check.actor, -REROLL_COST)
    check:reroll("Nerve")
  end
end)

---@param attack Event
rules.on("attack", { stage = "after" }, function(attack)
  local steps = attack.actor.stats.on_moon
  if steps and attack.roll.symbols.moon > 0 then
    game.run(steps, { actor = attack.actor, target = attack.target })
  end
end)

rules.report("nerve", { style = "good" })

-- Pushing

rules.action("heave", {
  help = "Spend 1 nerve to push a foe two squares, and still attack. Aim for a pit.",
  icon = "arm-flex",
  tags = "bonus-action",
  target = "thing",
  reach = "touch",
  needs = "creature",
  ---@param actor Thing
  offered = function(actor)
    return actor.tags.burly
  end,
  ---@param deed Deed
  refuse = function(deed)
    if not deed.actor:is_foe(deed.target) then
      return true
    end
    return deed.actor.stats.nerve < 1 and "It takes 1 nerve"
  end,
  ---@param deed Deed
  run = function(deed)
    change_nerve(deed.actor, -1)
    core.shove(deed.target, deed.actor, HEAVE_SQUARES, deed.actor)
  end,
})

-- What bots should care about, besides living: with the hazel rod they take gold before a curse.
---@param actor Thing
rules.worth(function(actor)
  local curses = #core.cards.pile("barrow-gold:treasure", "play", actor)
  return actor.tags.hero and actor.stats.gold / 10 - 2 * curses or 0
end)

-- Sheets

---@param sheet Event
rules.on("status", { stage = "sheet", actor = "creature" }, function(sheet)
  local stats = sheet.actor.stats
  game.describe("Dice", "Bone", math.max(1, stats.bone), "To strike: three blades, a moon and two blanks.")
  game.describe("Dice", "Bronze", stats.bronze, "To strike: four blades, a double blade and a blank.")
  game.describe("Dice", "Slate", math.max(0, stats.slate), "When struck: two wards, a double ward and three blanks.")
  for _, knack in ipairs(stats.knacks) do
    game.describe("Knacks", knack, "+1 bronze")
  end
end)
