-- Going up a level by experience, which is done as soon as no fight is on.

local abilities = require("fifth-edition.rules.abilities")
local core = require("core")
local dying = require("fifth-edition.rules.dying")
local granting = require("fifth-edition.classes.granting")
local tables = require("fifth-edition.classes.tables")

local NONE = {}

local IMPROVEMENT_LEVEL, IMPROVEMENT_POINTS, HIGHEST_SCORE = 4, 2, 20

rules.fields("heroes", {
  hp_per_level = { type = "whole", min = 0, help = "More hit points at each new level, such as a hill dwarf's." },
})

---@param hero Thing
---@param class Class
---@param left integer The points still to be placed.
local function raise_a_score(hero, class, left)
  local scores, options, advised = table.clone(hero:base("scores") or NONE), {}, nil
  for _, ability in ipairs(abilities.ALL) do
    local score = scores[ability] or 10
    if score < HIGHEST_SCORE then
      local remark = game.text("%s to %s", score, score + 1)
      table.insert(options, { id = ability, label = abilities.NAMES[ability], remark = remark })
      advised = (not advised or ability == class.best) and ability or advised
    end
  end
  if advised then
    local ability = game.ask({
      actor = hero,
      title = game.text("Level %s", IMPROVEMENT_LEVEL),
      picture = hero,
      text = game.text("Which of %s's scores goes up by one? %s to place.", hero, left),
      options = options,
      bot = function()
        return advised
      end,
    })
    scores[ability] = (scores[ability] or 10) + 1
    hero:set("scores", scores)
  end
end

---@param known { spell: Definition }[]
---@param spell Definition
---@return boolean
local function has_spell(known, spell)
  for _, one in ipairs(known) do
    if one.spell == spell then
      return true
    end
  end
  return false
end

---A caster prepares what the ready-made hero of its class adds at this level. It drops nothing of its own choosing.
---@param hero Thing
---@param level integer
local function prepare_spells(hero, level)
  local stem = hero.stats.class:lower() .. "-"
  local old, new = game.def(stem .. level - 1).stats.spells, game.def(stem .. level).stats.spells
  if not (old and new) then
    return
  end
  local own, spells = hero.stats.spells or NONE, {}
  local is_ready_made = hero.is:find("^fifth%-edition:" .. stem:gsub("%-", "%%-")) ~= nil
  for _, known in ipairs(own) do
    if not (is_ready_made and has_spell(old, known.spell)) or has_spell(new, known.spell) then
      table.insert(spells, known)
    end
  end
  for _, known in ipairs(new) do
    if not (has_spell(old, known.spell) or has_spell(own, known.spell)) then
      table.insert(spells, known)
      game.report("experience", "%s prepares: %3", hero, nil, known.spell)
    end
  end
  hero:set("spells", spells)
end

---@param hero Thing
---@param class Class
local function go_up(hero, class)
  local level, hp = (hero.stats.level or 1) + 1, hero.hp
  local con = abilities.modifier(hero, "con")
  game.report("level", "%s reaches level %3", hero, nil, level)
  hero:set("level", level)
  for left = level == IMPROVEMENT_LEVEL and IMPROVEMENT_POINTS or 0, 1, -1 do
    raise_a_score(hero, class, left)
  end
  -- A better Constitution counts for every level so far.
  local gain = math.max(tables.fixed_hp(class) + con, 1)
    + (hero.stats.hp_per_level or 0)
    + (abilities.modifier(hero, "con") - con) * level
  hero:set("max_hp", hero.max_hp + gain)
  hero:set_hp(hp + gain)
  granting.grant(hero, class, true)
  prepare_spells(hero, level)
  local description = hero.stats.description
  hero:set("description", description and (description:gsub("level " .. level - 1, "level " .. level)))
end

---@param hero Thing
---@return boolean
local function is_due(hero)
  local stats = hero.stats
  return stats.xp >= (tables.EXPERIENCE[(stats.level or 1) + 1] or math.huge)
end

---@param hero Thing
local function catch_up(hero)
  local class = hero.standing and is_due(hero) and tables.class_of(hero)
  while class and class.features and is_due(hero) do
    go_up(hero, class)
  end
end

local function all_catch_up()
  for _, hero in ipairs(core.heroes()) do
    catch_up(hero)
  end
end

rules.step("milestone", {
  help = "Raise every living hero to the experience of this level, if it has less.",
  wording = "Raise each living hero to the experience of level {value}",
  value = { type = "whole", min = 2, max = #tables.EXPERIENCE },
  run = function(level)
    local xp = tables.EXPERIENCE[level]
    for _, hero in ipairs(core.heroes()) do
      if hero:base("xp") < xp and not dying.is_dead(hero) then
        hero:set("xp", xp)
        game.report("experience", "%s now has %s XP", hero, xp)
      end
    end
  end,
})

rules.on("fight", { id = "levels-after-a-fight", priority = 100 }, all_catch_up)
rules.on("dungeon", { id = "levels-between-dungeons", stage = "between", priority = 100 }, all_catch_up)

rules.on("dungeon", { id = "levels-after-a-victory", stage = "after", priority = 100 }, function(dungeon)
  if dungeon.id == "victory" then
    all_catch_up()
  end
end)

-- Experience also comes of traps, talk and triggers.
rules.on("turn", { id = "levels-while-exploring", stage = "before", actor = "hero", priority = -120 }, function()
  if not core.fighting() then
    all_catch_up()
  end
end)

rules.on("status", { id = "sheet-experience", stage = "sheet", actor = "hero", priority = -40 }, function(sheet)
  local stats, class = sheet.actor.stats, tables.class_of(sheet.actor)
  local level = (stats.level or 1) + 1
  local needed = class and class.features and tables.EXPERIENCE[level]
  if needed then
    local meter = { label = game.text("Toward level %s", level), value = math.min(stats.xp, needed), max = needed }
    game.panel({ title = "Experience", parts = { meter } })
  end
end)
