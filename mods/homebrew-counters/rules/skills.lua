-- The six general skills, the professions that give a hero its first figures, and the d12 that all are rolled on.

local skills = {}

local ALL = {
  { field = "surprise", name = "Surprise", help = "Its side adds its best to a surprise roll." },
  { field = "lockpicking", name = "Lockpicking", help = "Added to a roll with a lockpick." },
  { field = "discover_trap", name = "Discover trap", help = "Added to a roll to find traps and secret doors." },
  { field = "deactivate_trap", name = "Deactivate trap", help = "Added to a roll to make a trap safe." },
  { field = "magic_resistance", name = "Magic resistance", help = "At 1, hostile magic fails on a 12; at 2, on 11." },
  { field = "weapon_proficiency", name = "Weapon proficiency", help = "The hardest weapon that it uses properly." },
}

local DWARF_RESISTANCE = 1

local FIELDS, NAMES = {}, {}
for _, skill in ipairs(ALL) do
  FIELDS[skill.field], NAMES[skill.field] = { type = "whole", help = skill.help }, skill.name
end

rules.kind("professions", {
  help = "A hero's trade, which gives it any general skill that its own sheet leaves out.",
  fields = { forbids = { type = "tags", help = "It may use no item with one of these tags, however skilled it is." } },
})
rules.fields("professions", FIELDS)
rules.fields("creature", FIELDS)
rules.fields("heroes", { profession = { type = "id", kind = "professions", default = "scout" } })

---@param hero Thing
local function learn_the_basics(hero)
  for _, skill in ipairs(ALL) do
    if not hero:base(skill.field) then
      local inborn = skill.field == "magic_resistance" and hero.tags.dwarf and DWARF_RESISTANCE or 0
      hero:set(skill.field, (hero.stats.profession.stats[skill.field] or 0) + inborn)
    end
  end
end

rules.on("spawn", { id = "starting-skills", target = "hero", priority = -10 }, function(spawn)
  learn_the_basics(spawn.target)
end)

-- A hero from the roster may never have played with this pack.
rules.on("dungeon", { id = "skills-for-veterans", stage = "muster", priority = -10 }, function()
  for _, hero in ipairs(game.things("hero")) do
    learn_the_basics(hero)
  end
end)

rules.on("status", { id = "skills-on-the-sheet", stage = "sheet", actor = "hero" }, function(sheet)
  local stats = sheet.actor.stats
  game.describe("General skills", "Profession", stats.profession.name)
  for _, skill in ipairs(ALL) do
    game.describe("General skills", skill.name, stats[skill.field] or 0, skill.help)
  end
end)

rules.on("status", { id = "general-skills", actor = "hero" }, function(status)
  status:note(status.actor.stats.profession.name)
end)

---A d12 plus a general skill, for `game.check` or its preview. The tags are ours, so no rule set rewrites the dice.
---@param actor Thing
---@param field string
---@param against integer?
---@param about Thing|Definition|nil
---@return Spec
function skills.roll(actor, field, against, about)
  return {
    actor = actor,
    with = about,
    tags = { "general-skill", (field:gsub("_", "-")) },
    dice = "d12",
    against = against,
    label = NAMES[field],
    general_skill = field,
  }
end

rules.on("check", { id = "add-general-skill", tag = "general-skill" }, function(check)
  if check.actor.stats[check.general_skill] then
    check:add_stat(check.actor, check.general_skill, NAMES[check.general_skill])
  end
end)

for _, tag in ipairs({ "lockpicking", "discover-trap", "deactivate-trap" }) do
  rules.on("check", { id = "learn-" .. tag, stage = "after", tag = { "general-skill", tag } }, function(check)
    local actor, field = check.actor, check.general_skill
    if check.natural == 12 then
      actor:set(field, (actor:base(field) or 0) + 1)
      game.report("level", "%s is getting the knack: %s rises to %s", actor, NAMES[field], actor:base(field))
    end
  end)
end

---Of these creatures, the first with the most of a skill.
---@param creatures Thing[]
---@param field string
---@return Thing?
function skills.best(creatures, field)
  local best
  for _, creature in ipairs(creatures) do
    if not best or (creature.stats[field] or 0) > (best.stats[field] or 0) then
      best = creature
    end
  end
  return best
end

---Whether no standing hero who could take an action on a thing has more of its skill. Bots leave the job to that one.
---@param actor Thing
---@param field string
---@param action string
---@param thing Thing
---@return boolean
function skills.is_expert(actor, field, action, thing)
  local able = {}
  for _, hero in ipairs(game.creatures(actor.side)) do
    if hero:could(action, thing) then
      able[#able + 1] = hero
    end
  end
  return skills.best(able, field) == actor
end

---@param actor Thing
---@return boolean
function skills.is_hero(actor)
  return actor.tags.hero and actor.side == "heroes"
end

return skills
