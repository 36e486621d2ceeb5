-- Every check is a d20 plus modifiers, and succeeds if it meets its target. No face is special.

local core = require("core")
local skills = require("basic-game.rules.skills")

---These run ahead of every other pack's handlers, which may then rely on the dice and the target being set.
local FIRST = -100

local DIFFICULTIES = { easy = 10, normal = 15, hard = 20 }

---Core's words for what a hero tries, as the sheets have them.
local SKILL_NAMES = { ["pick-lock"] = "open-lock", disarm = "disable-device", force = "strength" }

local TOOLED = { ["open-lock"] = true, ["disable-device"] = true }

local HELP_NEEDS, HELP_GIVES, SHOULDERS_AT_A_DOOR = 10, 2, 2

rules.on("check", { id = "attack-roll", tag = "attack", priority = FIRST }, function(check)
  local actor, weapon = check.actor, check.with
  check.dice, check.against = "d20", check.against or check.target.stats.ac
  if not actor then
    return
  elseif weapon and weapon.tags.item and weapon.stats.attack then
    check:add(weapon.stats.attack, "Attack bonus")
  else
    local stat = actor.stats.ranged_attack and check.tags.ranged and "ranged_attack" or "attack"
    check:add_stat(actor, stat, "Attack bonus")
  end
  check:add_stat(actor, "attack_bonus", "Bonus")
end)

---@param check Check
local function set_target(check)
  local difficulty = check.difficulty
  check.dice = check.dice or "d20"
  if difficulty then
    check.against = DIFFICULTIES[difficulty] or difficulty
  end
end

---The ability that one who lacks a skill may roll. Under the starting rules the adventure has to offer it.
---Anyone may search, and listen at a door.
---@param check Event
---@param name string
---@return string?
local function stand_in(check, name)
  local at_a_door = name == "listen" and check.with and check.with.tags.door
  if not skills.ABILITY_OF[name] then
    return name
  elseif at_a_door or name == "search" or settings.rules == "advanced" and not skills.TRAINED[name] then
    return check.instead or skills.ABILITY_OF[name]
  end
  return check.instead
end

---Why a hero cannot roll this, if it cannot.
---@param check Event A check, or the offer of one.
---@return Phrase?
local function lack(check)
  local actor, name = check.actor, SKILL_NAMES[check.skill] or check.skill
  if actor.stats.abilities and not skills.has(actor, name) and not stand_in(check, name) then
    return game.text("%s does not have the skill %s", actor, skills.title(name))
  end
end

rules.on("skill", { id = "skill-is-lacking", stage = "allow" }, function(offer)
  offer.refusal = lack(offer)
end)

rules.on("check", { id = "skill-check", tag = "skill", priority = FIRST }, function(check)
  set_target(check)
  local actor, name = check.actor, SKILL_NAMES[check.skill] or check.skill
  local stats = actor and name and actor.stats or {}
  local skill = stats.skills and stats.skills[name]
  if skill then
    check:add(skill, skills.title(name))
    if check.secret then
      -- `add_stat` would use up Guidance, and its going would show that there was something to roll for.
      check:add(stats.skill_bonus or 0, "Bonus")
    else
      check:add_stat(actor, "skill_bonus", "Bonus")
    end
    if TOOLED[name] then
      check:add_stat(actor, "tool_bonus", "Tools")
    end
  elseif stats.abilities then
    local ability = stand_in(check, name)
    if not ability and check.secret then
      -- The players would be told the reason.
      check:cancel()
    elseif not ability then
      check:cancel(lack(check))
    elseif stats.abilities[ability] then
      check:add(stats.abilities[ability], skills.title(ability))
    end
  end
end)

-- Each helper makes the same check first.
rules.on("check", { id = "aid-another", stage = "before", tag = "skill" }, function(check)
  local most = check.skill == "force" and SHOULDERS_AT_A_DOOR or math.huge
  for index, helper in ipairs(check.helpers or {}) do
    local terms = { instead = check.instead, label = "Helping" }
    local may_try = index <= most and not core.refusal(helper, check.skill, check.with, check.instead)
    if may_try and core.test(helper, check.skill, HELP_NEEDS, check.with, "skill", terms).success then
      check:add(HELP_GIVES, game.text("%s helps", helper))
    end
  end
end)

rules.on("check", { id = "saving-throw", tag = "save", priority = FIRST }, function(check)
  set_target(check)
  local actor, name = check.actor, check.skill
  if actor and name then
    check:add((actor.stats.saves or {})[name] or 0, skills.title(name))
    check:add_stat(actor, "save_bonus", "Bonus")
  end
end)

rules.condition("skilled", {
  help = "One of the creatures named has this skill.",
  wording = "{who|the target} has the skill {skill}",
  value = { type = "record", short = "skill", fields = { who = core.WHO, skill = { options = skills.NAMES } } },
  run = function(test, about)
    for _, creature in ipairs(core.who(test.who, about)) do
      if skills.has(creature, test.skill) then
        return true
      end
    end
    return false
  end,
})
