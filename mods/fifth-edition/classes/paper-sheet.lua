-- The questions that turn a paper sheet into a hero's fields.

local abilities = require("fifth-edition.rules.abilities")
local sheet_text = require("fifth-edition.classes.sheet-text")
local tables = require("fifth-edition.classes.tables")
local words = require("fifth-edition.rules.words")

local paper_sheet = {}

local LONGEST_LINE, MOST_ATTACKS = 60, 6

-- What is typed is read as English, so the examples are the same in every language.
local MELEE_EXAMPLE = "Longsword +5 1d8+3 slashing" -- no text
local RANGED_EXAMPLE = "Longbow +5 1d8+3 piercing 150/600" -- no text

---@param question table
---@return any
local function ask(question)
  question.title, question.picture = "From a sheet", "script-text"
  return game.ask(question)
end

---Asks until what is typed can be read.
---@generic T
---@param text Words
---@param suggestions any[]
---@param read fun(text: string): T?
---@return T
local function ask_typed(text, suggestions, read)
  local asked = text
  while true do
    local answer = tostring(ask({ text = asked, typed = LONGEST_LINE, options = suggestions }))
    local value = read(answer)
    if value then
      return value
    end
    asked = game.text("“%s” will not do. %s", answer, text)
  end
end

---@param question string With blanks for the least and the most.
---@param usual integer
---@param least integer
---@param most integer
---@return integer
local function ask_figure(question, usual, least, most)
  return ask_typed(game.text(question, least, most), { tostring(usual) }, function(text)
    return sheet_text.whole(text, least, most)
  end)
end

---@param ids string[]
---@param names table<string, string>?
---@return table[]
local function as_options(ids, names)
  local options = {}
  for index, id in ipairs(ids) do
    options[index] = { id = id, label = names and names[id] or words.title(id) }
  end
  return options
end

---@param map table<string, any>
---@return string[]
local function keys_of(map)
  local keys = {}
  for key in pairs(map) do
    table.insert(keys, key)
  end
  return keys
end

---Has some of these picked, and marks each in `trained` as `grade`.
---@param trained table<string, string>
---@param grade string
---@param text string
---@param options table[]
---@return string[]
local function ask_training(trained, grade, text, options)
  local picked = ask({ text = text, options = options, several = { least = 0, most = #options } })
  for _, id in ipairs(picked) do
    trained[id] = grade
  end
  return picked
end

---@param sheet table
---@param class Class?
local function ask_class_choices(sheet, class)
  local subclass = class and class.subclass
  if subclass and sheet.level >= subclass.level then
    sheet.subclass = ask({ text = "Which subclass?", typed = LONGEST_LINE, options = { subclass.name, "Another" } })
  end
  if not class then
    sheet.saves, sheet.hit_dice = {}, sheet.level .. "d8"
    ask_training(sheet.saves, "proficient", "Which saving throws?", as_options(abilities.ALL, abilities.NAMES))
  end
  sheet.skills = {}
  local skills = ask_training(sheet.skills, "proficient", "Which skills?", as_options(keys_of(abilities.SKILLS)))
  if skills[1] and (sheet.class == "rogue" or sheet.class == "bard") then
    ask_training(sheet.skills, "expert", "Expertise in which of them?", as_options(skills))
  end
end

---@param sheet table
---@param class Class?
local function ask_figures(sheet, class)
  local scores = "The six scores: Str, Dex, Con, Int, Wis, Cha?"
  sheet.scores = ask_typed(scores, { "15 14 13 12 10 8" }, sheet_text.scores)
  local usual = class or tables.CLASSES.cleric
  local hp = usual.die + (sheet.level - 1) * tables.fixed_hp(usual) + sheet.level * math.floor(sheet.scores.con / 2 - 5)
  sheet.hp = ask_figure("Hit points, from %s to %s?", math.max(hp, 1), 1, 999)
  sheet.ac = ask_figure("Armour class, from %s to %s?", 10 + math.floor(sheet.scores.dex / 2 - 5), 1, 40)
  sheet.speeds = { walk = ask_figure("Speed in feet, from %s to %s?", 30, 5, 200) }
  sheet.senses = ask({ text = "Darkvision?" }) and { darkvision = 60 } or nil
end

---@return table<string, table>
local function ask_attacks()
  local attacks = {}
  ---@type Words
  local text = game.text("An attack, as in “%s” or “%s”?", MELEE_EXAMPLE, RANGED_EXAMPLE)
  for number = 1, MOST_ATTACKS do
    local attack = ask_typed(text, { { id = "done", label = number > 1 and "No more" or "None" } }, function(typed)
      return typed == "done" and {} or sheet_text.attack(typed)
    end)
    if not attack.name then
      break
    end
    attacks["attack-" .. number], text = attack, "Another attack?"
  end
  return attacks
end

---@param highest integer The level of its best slot.
---@return string[]
local function ask_spells(highest)
  local options = {}
  for level = 0, highest do
    for _, spell in ipairs(game.defs("spells")) do
      if spell.stats.slot_level == level then
        local remark = level > 0 and game.text("level %s", level) or game.text("cantrip")
        table.insert(options, { id = spell.id, label = spell.name, remark = remark, help = spell.stats.description })
      end
    end
  end
  return ask({ text = "Which of these spells?", options = options, several = { least = 0, most = #options } })
end

---Asks for all but the name.
---@return table placement
function paper_sheet.ask()
  local sheet = { is = "adventurer" }
  sheet.class = ask_typed("Which class?", as_options(keys_of(tables.CLASSES)), function(text)
    return text:lower():match("^%s*(.-%S)%s*$")
  end)
  sheet.level = ask({ text = "Which level?", min = 1, max = 20 })
  sheet.description = string.format("%s of level %d.", words.title(sheet.class), sheet.level) -- no text
  local class = tables.CLASSES[sheet.class]
  ask_figures(sheet, class)
  ask_class_choices(sheet, class)
  sheet.attacks = ask_attacks()
  local slots = class and class.slots and class.slots(sheet.level)
  sheet.spells = slots and ask_spells(#slots)
  sheet.art = class and class.features and "fifth-edition:art/heroes/" .. sheet.class .. ".svg"
  return sheet
end

return paper_sheet
