-- Every check is a d20 plus modifiers, and succeeds if it meets its target. No face is special.

---These run ahead of every other pack's handlers, which may then rely on the dice and the target being set.
local FIRST = -100

local DIFFICULTIES = { easy = 10, normal = 15, hard = 20 }

---Core's words for what a hero tries, as the sheets have them.
local SKILL_NAMES = { ["pick-lock"] = "open-lock", disarm = "disable-device", force = "strength" }

---What a hero without the skill may roll instead.
local FALLBACKS =
  { listen = "wisdom", search = "intelligence", spot = "wisdom", diplomacy = "charisma", balance = "dexterity" }

rules.on("check", { id = "attack-roll", tag = "attack", priority = FIRST }, function(check)
  local actor = check.actor
  check.dice, check.against = "d20", check.target.stats.ac
  if actor then
    local ranged = check.tags.ranged and actor.stats.ranged_attack
    check:add_stat(actor, ranged and "ranged_attack" or "attack", "Attack bonus")
    check:add_stat(actor, "attack_bonus", "Bonus")
  end
end)

---@param name string
---@return string
local function capitalised(name)
  return (name:gsub("-", " "):gsub("%f[%a]%a", string.upper))
end

---@param check Check
local function set_target(check)
  local difficulty = check.difficulty
  if difficulty then
    check.dice, check.against = "d20", DIFFICULTIES[difficulty] or difficulty
  end
end

rules.on("check", { id = "skill-check", tag = "skill", priority = FIRST }, function(check)
  set_target(check)
  local actor, name = check.actor, SKILL_NAMES[check.skill] or check.skill
  local stats = actor and name and actor.stats or {}
  local skill = stats.skills and stats.skills[name]
  if skill then
    check:add(skill, capitalised(name))
    check:add_stat(actor, "skill_bonus", "Bonus")
  elseif stats.abilities then
    local ability = FALLBACKS[name] or name
    if stats.abilities[ability] then
      check:add(stats.abilities[ability], capitalised(ability))
    end
  end
end)

rules.on("check", { id = "saving-throw", tag = "save", priority = FIRST }, function(check)
  set_target(check)
  local actor, name = check.actor, check.skill
  if actor and name then
    check:add((actor.stats.saves or {})[name] or 0, capitalised(name))
    check:add_stat(actor, "save_bonus", "Bonus")
  end
end)
