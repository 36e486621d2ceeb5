-- One ability check against another. A tie changes nothing, so whoever starts it must roll higher.

local abilities = require("fifth-edition.rules.abilities")
local advantage = require("fifth-edition.rules.advantage")
local core = require("core")
local words = require("fifth-edition.rules.words")

local contests = {}

local DICE = { [-1] = "2d20kl1", [0] = "d20", [1] = "2d20kh1" }

---@param actor Thing
---@param skill string
---@param rival Thing
---@param rival_skill string
---@return boolean
function contests.wins(actor, skill, rival, rival_skill)
  return core.test(actor, skill, core.opposing_roll(rival, rival_skill) + 1).success == true
end

---@param actor Thing
---@param skill string
---@param rival Thing
---@param rival_skill string
function contests.preview(actor, skill, rival, rival_skill)
  local bonus = abilities.skill(rival, rival_skill) + (rival.stats.check_bonus or 0)
  local dice = DICE[advantage.foreseen(rival, rival_skill)] .. words.signed(bonus)
  game.preview_check({
    actor = actor,
    tags = "skill",
    skill = skill,
    difficulty = 1,
    label = words.title(skill),
    modify = function(check)
      check:oppose(dice, game.text("%s: %s", rival, words.title(rival_skill)))
    end,
  })
end

return contests
