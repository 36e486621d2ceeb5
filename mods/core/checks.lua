-- Checks that any pack can call for, in words. The rule set turns `skill` and `difficulty` into its own dice.

local checks = {}

---@alias Difficulty integer|"easy"|"normal"|"hard"

---@class CheckTerms
---@field helpers Thing[]? Who may help.
---@field instead string? What one who lacks the skill may roll.
---@field label Words? What the log calls it, in place of the skill.
---@field secret boolean? The referee rolls it unseen.

---Written out, so that `delvekit translate` gathers them.
local TITLES = {
  search = "Search",
  listen = "Listen",
  ["pick-lock"] = "Pick lock",
  force = "Force",
  disarm = "Disarm",
  easy = "Easy",
  normal = "Normal",
  hard = "Hard",
}

---What a skill or a difficulty is called. Another pack's is made from its id, and is translated if that pack has the
---same words written out.
---@param word string|integer
---@return string
function checks.title(word)
  return TITLES[word] or (tostring(word):gsub("-", " "):gsub("^%l", string.upper))
end

---@param actor Thing
---@param skill string
---@param difficulty Difficulty?
---@param about Thing|Definition|nil
---@param kind string?
---@return Spec
local function spec(actor, skill, difficulty, about, kind)
  return {
    actor = actor,
    with = about,
    tags = { kind or "skill", skill },
    label = checks.title(skill),
    skill = skill,
    difficulty = difficulty or "normal",
  }
end

---Core's own skills are `search`, `listen`, `pick-lock`, `force` and `disarm`. A rule set may know more.
---@param actor Thing
---@param skill string
---@param difficulty Difficulty?
---@param about Thing|Definition|nil The lock, trap or spell that calls for it.
---@param kind "skill"|"save"|nil
---@param terms CheckTerms?
---@return Check
function checks.test(actor, skill, difficulty, about, kind, terms)
  local test = spec(actor, skill, difficulty, about, kind)
  if terms then
    test.helpers = terms.helpers
    test.instead = terms.instead
    test.secret = terms.secret
    test.label = terms.label or test.label
  end
  return game.check(test)
end

---Why a creature could not roll a skill, if it could not. Ask before offering the check.
---@param actor Thing
---@param skill string
---@param about Thing|Definition|nil
---@param instead string?
---@return Words?
function checks.refusal(actor, skill, about, instead)
  local offer = game.event("skill", { actor = actor, with = about, skill = skill, instead = instead })
  offer:run()
  return offer.refusal
end

---A roll with nothing to reach, for another's to be measured against.
---@param actor Thing
---@param skill string
---@param kind "skill"|"save"|nil
---@return integer
function checks.opposing_roll(actor, skill, kind)
  local roll = spec(actor, skill, nil, nil, kind)
  roll.difficulty = nil
  return game.check(roll).total or 0
end

---A check that the referee rolls unseen, since the players must not learn that there is anything to roll for.
---@param actor Thing
---@param skill string
---@param difficulty Difficulty?
---@param about Thing
---@return Check
function checks.unseen(actor, skill, difficulty, about)
  return checks.test(actor, skill, difficulty, about, "skill", { secret = true })
end

---@param actor Thing
---@param skill string
---@param difficulty Difficulty?
---@param about Thing?
---@param instead string? What one who lacks the skill may roll.
---@return number chance
function checks.preview_test(actor, skill, difficulty, about, instead)
  local test = spec(actor, skill, difficulty, about)
  test.instead = instead
  return (game.preview_check(test))
end

---The odds of a thing's steps, if they begin with a plain check by whoever sets them off.
---@param actor Thing
---@param steps Steps?
---@param about Thing
function checks.preview_steps(actor, steps, about)
  local first = steps and steps[1]
  local check = first and first.name == "check" and type(first.value) == "table" and first.value
  if check and check.skill and not check.who and not check.beat then
    checks.preview_test(actor, check.skill, check.difficulty, about, check.instead)
  end
end

---Whether this hero has already had its try at something.
---@param actor Thing
---@param what string
---@param thing Thing
---@return boolean
function checks.has_tried(actor, what, thing)
  return thing.stats["tried " .. what .. " " .. actor.id] == true
end

---@param actor Thing
---@param what string
---@param thing Thing
---@param tried false? To forget it.
function checks.note_try(actor, what, thing, tried)
  thing:set("tried " .. what .. " " .. actor.id, tried ~= false or nil) -- no text
end

return checks
