-- What conditions do to rolls. Each line is a handler of its own, so a creature pays only for those that it has.

local advantage = require("fifth-edition.rules.advantage")
local conditions = require("fifth-edition.rules.conditions")
local d20 = require("fifth-edition.rules.d20")
local words = require("fifth-edition.rules.words")

-- The blinded and the invisible get theirs from senses.lua.
local POOR_ATTACKER = { "poisoned", "prone", "restrained", "squeezed" }
local EASY_TARGET = {
  { "paralyzed", "Paralyzed target" },
  { "petrified", "Petrified target" },
  { "restrained", "Restrained target" },
  { "stunned", "Stunned target" },
  { "unconscious", "Unconscious target" },
  { "squeezed", "Squeezed target" },
}
local DEFENCELESS = { "paralyzed", "unconscious" }
local CANNOT_BRACE = { "paralyzed", "petrified", "stunned", "unconscious" }
local CANNOT_DUCK = { "restrained", "squeezed" }

local ATTACK = { "d20", "attack" }

---Changes one sort of roll for a creature with any of some tags.
---@param tags string[]
---@param roll string What it is called in the handler's id.
---@param roll_tags string[]
---@param change fun(check: Check, why: string)
local function for_rollers(tags, roll, roll_tags, change)
  for _, tag in ipairs(tags) do
    local why = words.title(tag)
    rules.on("check", { id = tag .. "-" .. roll, tag = roll_tags, actor = tag }, function(check)
      change(check, why)
    end)
  end
end

for_rollers(POOR_ATTACKER, "attacks", ATTACK, advantage.impose)
for_rollers({ "poisoned" }, "checks", { "d20", "skill" }, advantage.impose)
for_rollers(CANNOT_DUCK, "ducks", { "d20", "save", "dex" }, advantage.impose)
for_rollers(CANNOT_BRACE, "ducks", { "d20", "save", "dex" }, d20.doom)
for_rollers(CANNOT_BRACE, "braces", { "d20", "save", "str" }, d20.doom)
for_rollers({ "blinded" }, "searches", { "d20", "search" }, d20.doom)
for_rollers({ "deafened" }, "listens", { "d20", "listen" }, d20.doom)

for _, easy in ipairs(EASY_TARGET) do
  local tag, why = easy[1], easy[2]
  rules.on("check", { id = tag .. "-target", tag = ATTACK, target = tag }, function(check)
    advantage.give(check, why)
  end)
end

---@param check Check
---@return boolean
local function is_close(check)
  return check.actor ~= nil and game.distance(check.actor, check.target) <= 1
end

for _, tag in ipairs(DEFENCELESS) do
  rules.on("check", { id = tag .. "-criticals", tag = ATTACK, target = tag }, function(check)
    if is_close(check) then
      check:tag("critical-if-it-hits")
    end
  end)
end

rules.on("check", { id = "prone-target", tag = ATTACK, target = "prone" }, function(check)
  if is_close(check) then
    advantage.give(check, "Prone target")
  else
    advantage.impose(check, "Prone target")
  end
end)

rules.on("check", { id = "frightened-rolls", tag = "d20", actor = "frightened" }, function(check)
  if not check.tags.save and conditions.is_shaken(check.actor) then
    advantage.impose(check, "Frightened")
  end
end)
