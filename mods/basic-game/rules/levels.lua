-- Going up a level: hit points, the next sheet's figures, skill points and new spells.

local core = require("core")
local preparing = require("basic-game.rules.preparing")
local skills = require("basic-game.rules.skills")

---What a hero takes over from its next sheet just as it stands there.
local FIGURES = { "level", "attack", "ranged_attack", "saves", "initiative_bonus", "slots", "next_level" }

rules.fields("heroes", {
  next_level = {
    type = "record",
    fields = {
      xp = { type = "whole", required = true, help = "The experience that it takes." },
      sheet = {
        type = "id",
        kind = "heroes",
        required = true,
        help = "The hero at that level, whose attacks, saves and slots it gets. A bot chooses its skills and spells too.",
      },
      hp = { type = "dice", required = true, help = "Added to its hit points." },
      skill_points = { type = "whole", default = 0 },
      skill_prices = { type = "map", of = "whole", help = "What one rank costs, for each skill that it may buy." },
      new_spells = { type = "list", of = { type = "id", kind = "spells" }, help = "It learns one of each level." },
    },
    help = "How it advances.",
  },
})

---A skill's bonus with one more rank.
---@param hero Thing
---@param name string
---@return integer
local function improved(hero, name)
  local stats = hero.stats
  return ((stats.skills or {})[name] or (stats.abilities or {})[skills.ABILITY_OF[name]] or 0) + 1
end

---@param hero Thing
---@param prices table<string, integer>
---@param points integer
---@param model Definition
---@return table[] options
---@return string? advice
local function ranks_on_offer(hero, prices, points, model)
  local options, advice = {}, nil
  for name, price in pairs(prices) do
    if price <= points then
      local bonus, cost = improved(hero, name), game.text("%s {point|points}", price)
      local offer = skills.has(hero, name) and "Improve %s, to %s, %s" or "Learn %s, to %s, %s"
      local label = game.text(offer, skills.title(name), string.format("%+d", bonus), cost)
      options[#options + 1] = { id = name, label = label, remark = cost }
      advice = advice or bonus <= ((model.stats.skills or {})[name] or -math.huge) and name or nil
    end
  end
  return options, advice
end

---@param hero Thing
---@param advance table
local function spend_skill_points(hero, advance)
  local points, prices = advance.skill_points, advance.skill_prices or {}
  while true do
    local options, advice = ranks_on_offer(hero, prices, points, advance.sheet)
    if #options == 0 then
      return
    end
    local name = game.ask({
      actor = hero,
      title = "A new level",
      text = game.text("%s has %s skill {point|points} to spend.", hero, points),
      options = options,
      bot = function()
        return advice
      end,
    })
    local known = table.clone(hero:base("skills") or {})
    known[name] = improved(hero, name)
    hero:set("skills", known)
    points = points - prices[name]
  end
end

---@param hero Thing
---@param advance table
local function learn_spells(hero, advance)
  local book, by_level = table.clone(hero:base("spellbook") or {}), {}
  for _, spell in ipairs(advance.new_spells or {}) do
    local level = spell.stats.level
    by_level[level] = by_level[level] or {}
    table.insert(by_level[level], { id = spell, label = spell.name, help = spell.stats.description })
  end
  for level, options in pairs(by_level) do
    book[#book + 1] = game.ask({
      actor = hero,
      title = "A new level",
      text = game.text("%s learns one new spell of level %s.", hero, level),
      options = options,
      bot = function()
        for _, option in ipairs(options) do
          if table.find(advance.sheet.stats.spellbook or {}, option.id) then
            return option.id
          end
        end
      end,
    })
    hero:set("spellbook", book)
  end
end

---@param hero Thing
---@param advance table
local function level_up(hero, advance)
  local sheet, gain = advance.sheet, game.roll(advance.hp)
  hero:set("max_hp", hero:base("hp") + gain)
  for _, figure in ipairs(FIGURES) do
    -- Nil would only bring back the old sheet's figure.
    hero:set(figure, sheet.stats[figure] or hero:base(figure) and false)
  end
  hero:set("sheet", sheet)
  game.report("level", "%s reaches level %s, and gains %s hit points", hero, hero.stats.level, gain)
  spend_skill_points(hero, advance)
  learn_spells(hero, advance)
  preparing.prepare(hero)
end

rules.step("level-up", {
  help = "Each hero with enough experience goes up a level, and makes its choices.",
  wording = "Each hero with enough experience goes up a level",
  run = function()
    for _, hero in ipairs(core.party()) do
      local advance = hero.stats.next_level
      if advance and hero.stats.xp >= advance.xp then
        level_up(hero, advance)
      end
    end
  end,
})

rules.on("status", { id = "sheet-experience", stage = "sheet", actor = "hero" }, function(sheet)
  local stats = sheet.actor.stats
  ---@type PanelPart
  local part = { label = "At the highest level", value = stats.xp }
  if stats.next_level then
    part.label, part.max = game.text("Toward level %s", stats.level + 1), stats.next_level.xp
    part.value, part.help = math.min(stats.xp, part.max), "A hero goes up a level between adventures."
  end
  game.panel({ title = "Experience", parts = { part } })
end)
