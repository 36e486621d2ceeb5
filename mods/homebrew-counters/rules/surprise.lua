-- The surprise roll: a d12 for each side when monsters are revealed. The higher side takes a turn first.

local core = require("core")
local playing = require("homebrew-counters.counters.playing")
local skills = require("homebrew-counters.rules.skills")

local COUNTER_BONUS, SENTRY_BONUS = 2, 1

rules.report("surprised", { style = "bad", animation = "banner" })

---@param monsters Thing[]
---@param tag string
---@return boolean
local function any_is(monsters, tag)
  for _, monster in ipairs(monsters) do
    if monster.tags[tag] then
      return true
    end
  end
  return false
end

---Whoever has the best bonus rolls for the side.
---@param side Thing[]
---@param modify fun(check: Check)?
---@return integer
local function roll_for(side, modify)
  local roll = skills.roll(assert(skills.best(side, "surprise")), "surprise")
  roll.modify = modify
  return game.check(roll).total
end

rules.on("surprise", { id = "surprise-roll" }, function(surprise)
  local heroes, monsters = game.creatures("heroes"), {}
  for _, monster in ipairs(core.opponents()) do
    if not monster.hidden then
      monsters[#monsters + 1] = monster
    end
  end
  -- If another rule has already said who is surprised, that stands.
  if surprise.side or #heroes == 0 or #monsters == 0 then
    return
  end
  -- A trigger may reveal a group one by one, and all of it shares the roll.
  for _, monster in ipairs(monsters) do
    monster:reveal()
  end
  local worthwhile = #monsters > 1 or any_is(monsters, "character-monster")
  local boosted = playing.offer(game.def("surprise"), "Surprise is about to be rolled. Add 2?", worthwhile)
  local lead = roll_for(heroes)
    - roll_for(monsters, function(check)
      if any_is(monsters, "sentry") then
        check:add(SENTRY_BONUS, "Sentry")
      end
      if boosted then
        check:add(COUNTER_BONUS, "Surprise counter")
      end
    end)
  if lead ~= 0 then
    surprise.side = lead > 0 and "heroes" or monsters[1].side
    game.report("surprised", lead > 0 and "The monsters are taken by surprise" or "The heroes are taken by surprise")
  end
end)
