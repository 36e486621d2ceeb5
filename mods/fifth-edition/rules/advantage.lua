-- Advantage and disadvantage. Each rule tags the check and says why, and the dice are settled when all have spoken.

local advantage = {}

---Rules that give either must run before this priority, and rules that ask which it has, after.
local SETTLED = 100

---@param check Check
---@param why Words
function advantage.give(check, why)
  check:tag("advantage")
  check:note(game.text("Advantage: %s", why))
end

---@param check Check
---@param why Words
function advantage.impose(check, why)
  check:tag("disadvantage")
  check:note(game.text("Disadvantage: %s", why))
end

---1 with advantage, -1 with disadvantage, and 0 with both or neither.
---@param check Check
---@return integer
function advantage.of(check)
  local tags = check.tags
  return (tags.advantage and 1 or 0) - (tags.disadvantage and 1 or 0)
end

---The same, for a skill that a creature is not rolling just now.
---@param creature Thing
---@param skill string
---@return integer
function advantage.foreseen(creature, skill)
  local imagined
  game.preview_check({
    actor = creature,
    tags = { "skill", "passive" },
    skill = skill,
    modify = function(check)
      imagined = check
    end,
  })
  return advantage.of(imagined)
end

-- Once the rules have spoken it has served its purpose, and must not show among the odds of a tooltip.
rules.on("check", { id = "only-imagined", tag = "passive", priority = SETTLED }, function(check)
  check:cancel()
end)

rules.on("check", { id = "advantage", tag = { "d20", "advantage" }, priority = SETTLED }, function(check)
  if not check.tags.disadvantage then
    check.dice = "2d20kh1"
  end
end)

rules.on("check", { id = "disadvantage", tag = { "d20", "disadvantage" }, priority = SETTLED }, function(check)
  if not check.tags.advantage then
    check.dice = "2d20kl1"
  end
end)

return advantage
