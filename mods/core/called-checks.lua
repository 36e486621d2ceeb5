-- The rulings `check` and `party-check`. Each is one question: a chart of skills and saves against difficulties.

local charts = require("core.charts")
local checks = require("core.checks")
local rewards = require("core.rewards")

local called_checks = {}

local title = checks.title

local CORE_SKILLS = { "search", "listen", "pick-lock", "force", "disarm" }
local WORDS = { "easy", "normal", "hard" }
local PHRASES = { easy = game.text("easy"), normal = game.text("normal"), hard = game.text("hard") }
local LONGEST_CALL = 40

---@alias CheckList { skills: string[], saves: string[], difficulties: Difficulty[], instead: table<string, string> }
---@alias Call { skill: string, difficulty: Difficulty }

---A difficulty as it reads after a skill.
---@param difficulty Difficulty
---@return Words|integer
local function in_words(difficulty)
  return PHRASES[difficulty] or difficulty
end

---@param list CheckList
---@param skill string
---@return "skill"|"save"
local function kind_of(list, skill)
  return table.find(list.saves, skill) and "save" or "skill"
end

---The skill or save of this name, or else the only one that begins so. Every rule set knows core's own.
---@param list CheckList
---@param name string
---@return string?
local function named(list, name)
  local begun = {}
  for _, names in ipairs({ list.skills, list.saves, CORE_SKILLS }) do
    for _, skill in ipairs(names) do
      if skill == name then
        return skill
      elseif skill:sub(1, #name) == name and not table.find(begun, skill) then
        table.insert(begun, skill)
      end
    end
  end
  return #begun == 1 and begun[1] or nil
end

---Reads such as `listen 14` or `Move silently hard`.
---@param list CheckList
---@param words string
---@return Call?
local function read(list, words)
  local name, last = words:lower():match("^%s*(%S.-)%s+(%w+)%s*$")
  local skill = name and named(list, (name:gsub("%s+", "-")))
  local difficulty = last and (tonumber(last:match("^%d%d?%d?$") or "") or table.find(WORDS, last) and last)
  return skill and difficulty and { skill = skill, difficulty = difficulty } or nil
end

---@param list CheckList
---@param creature Thing
---@param skill string
---@return Words?
local function refusal(list, creature, skill)
  return kind_of(list, skill) == "skill" and checks.refusal(creature, skill, nil, list.instead[skill]) or nil
end

---@param list CheckList
---@param creature Thing
---@param call Call
---@return Check
local function roll(list, creature, call)
  local terms = { instead = list.instead[call.skill] }
  return checks.test(creature, call.skill, call.difficulty, nil, kind_of(list, call.skill), terms)
end

---It has a row for whatever any of them could roll.
---@param list CheckList
---@param rollers Thing[]
---@return PickHeading[] columns
---@return PickRow[] rows
local function chart(list, rollers)
  local columns, rows = {}, {}
  for index, difficulty in ipairs(list.difficulties) do
    columns[index] = { label = title(difficulty) }
  end
  for _, names in ipairs({ list.skills, list.saves }) do
    for _, skill in ipairs(names) do
      local kind, is_open, cells = kind_of(list, skill), false, {}
      for _, roller in ipairs(rollers) do
        is_open = is_open or not refusal(list, roller, skill)
      end
      for index, difficulty in ipairs(list.difficulties) do
        local option = skill .. " " .. difficulty -- no text
        local label = game.text("%s %s", title(skill), in_words(difficulty))
        local call = { skill = skill, difficulty = difficulty }
        cells[index] = { option = option, text = title(difficulty), label = label, call = call }
      end
      if is_open then
        table.insert(rows, { label = title(skill), section = kind == "save" and "Saves" or "Skills", cells = cells })
      end
    end
  end
  return columns, rows
end

---Gives nothing if the referee thinks better of it.
---@param list CheckList
---@param rollers Thing[]
---@param text Words
---@param picture Thing|string
---@return Call?
local function ask(list, rollers, text, picture)
  -- What is typed is read as ids, so the example is the same in every language.
  local middling = list.difficulties[math.ceil(#list.difficulties / 2)]
  local example = (list.skills[1] or CORE_SKILLS[1]) .. " " .. middling -- no text
  local hint = game.text('Pick one, or type such as "%s".', example)
  local question = { referee = true, title = "Ruling", picture = picture, typed = LONGEST_CALL }
  local columns, rows = chart(list, rollers)
  while true do
    question.text = game.list({ text, hint }, "%s %s")
    local answer = charts.pick(question, columns, rows, "Never mind")
    if type(answer) ~= "string" then
      return answer and answer.call
    end
    local call = read(list, answer)
    if call then
      return call
    end
    text = game.text('"%s" is not a skill and a difficulty.', answer)
  end
end

---@param list CheckList
---@param thing Thing
function called_checks.of_one(list, thing)
  if not thing.tags.creature then
    game.report("secret", "Only a creature can roll")
    return
  end
  local call = ask(list, { thing }, game.text("What does %s roll?", thing), thing)
  local reason = call and refusal(list, thing, call.skill)
  if reason then
    game.report("secret", "%s", reason)
  elseif call then
    game.report("ruling", "The referee calls for a check from %s", thing)
    roll(list, thing, call)
  end
end

---@param list CheckList
function called_checks.of_party(list)
  local heroes = {}
  for _, hero in ipairs(rewards.heroes()) do
    heroes[#heroes + 1] = hero.standing and hero or nil
  end
  local call = ask(list, heroes, "What does every hero roll?", "account-group")
  if not call then
    return
  end
  game.report("ruling", "The referee calls for a check from the party")
  local made, failed, unable = {}, {}, {}
  for _, hero in ipairs(heroes) do
    if refusal(list, hero, call.skill) then
      table.insert(unable, hero)
    else
      table.insert(roll(list, hero, call).success and made or failed, hero)
    end
  end
  local summary = { #made > 0 and game.text("Made it: %s", game.list(made)) or "Made it: nobody" }
  summary[#summary + 1] = #failed > 0 and game.text("Failed: %s", game.list(failed)) or nil
  summary[#summary + 1] = #unable > 0 and game.text("Could not try: %s", game.list(unable)) or nil
  game.report("ruling", "%s %s. %s", title(call.skill), in_words(call.difficulty), game.list(summary, "%s. %s"))
end

---Declares both rulings, with the skills, saves and difficulties that a rule set knows.
---@param skills string[]
---@param saves string[]?
---@param difficulties Difficulty[]? Left out, `easy`, `normal` and `hard`.
---@param instead table<string, string>? For a skill, what one who lacks it rolls.
function called_checks.offer(skills, saves, difficulties, instead)
  local list = { skills = skills, saves = saves or {}, difficulties = difficulties or WORDS, instead = instead or {} }
  rules.ruling("check", {
    label = "Call for a check",
    help = "Have a creature roll. What follows from it is up to you.",
    icon = "dice-d20",
    thing = true,
    needs = "creature",
    replace = true,
    run = function(thing)
      called_checks.of_one(list, thing)
    end,
  })
  rules.ruling("party-check", {
    yields = true,
    label = "Everyone rolls",
    help = "Have every standing hero make the same check or save.",
    icon = "account-group",
    replace = true,
    run = function()
      called_checks.of_party(list)
    end,
  })
end

called_checks.offer(CORE_SKILLS)

return called_checks
