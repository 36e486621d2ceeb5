-- Luck is cast out of turn, just before somebody else rolls. It costs the caster's next action.

local casting = require("dungeon-squad.rules.casting")
local core = require("core")
local dice = require("dungeon-squad.rules.dice")
local rolls = require("dungeon-squad.rules.rolls")

---A spell that is known comes before a scroll of it, which would be used up.
---@param caster Thing
---@return Thing?
local function source_of(caster)
  local found
  for _, item in ipairs(caster.inventory) do
    if item.stats.spell and item.stats.spell.tags.luck and (not found or item.stats.reusable) then
      found = item
    end
  end
  return found
end

---@param caster Thing
---@param source Thing
---@param roller Thing
---@return boolean
local function may_react(caster, source, roller)
  local stats = caster.stats
  return caster ~= roller
    and not (stats.owes_action or stats.saving_luck or stats.luck_round == game.round() or caster.tags["loses-turn"])
    and (caster.side == roller.side or caster:is_foe(roller))
    and game.sees(caster, roller)
    and casting.chance(caster, source) > 0
end

local RISKY = { "disarm", "jump", "save" }
local NEARLY_OUT = 5

---A bot spends Luck where a failure would hurt, or on any friend's blow if its own would be feeble.
---@param caster Thing
---@param check Check
---@return boolean
local function is_worth_it(caster, check)
  local for_friend = check.actor.side == caster.side
  if not check.tags.attack then
    return for_friend and core.has_any(check, RISKY)
  elseif for_friend then
    return rolls.die(caster, "warrior") == "d4"
  end
  return check.target ~= nil and check.target.tags.hero == true and check.target.hp <= NEARLY_OUT
end

---@param caster Thing
---@param source Thing
---@param check Check
---@return "cast"|"pass"|"rest"|"later"
local function offer(caster, source, check)
  local roller, die = check.actor, dice.of(source)
  local what = check.tags.attack and check.target and "attack " .. check.target.name
    or check.tags.casting and "cast " .. check.with.name
    or check.label and "roll: " .. check.label
    or "roll"
  local change = roller.side == caster.side and "Add " .. die or "Take away " .. die
  return game.ask({
    actor = caster,
    title = "Luck",
    picture = source,
    reaction = { name = "Luck", yes = "cast", no = "pass" },
    text = string.format("%s is about to %s. Does %s cast Luck?", roller.name, what, caster.name),
    options = {
      { id = "pass", label = "No" },
      { id = "cast", label = change, help = "It takes a Wizard roll, and costs your next action." },
      { id = "rest", label = "Not this round" },
      { id = "later", label = "Stop asking", help = "Until a battle starts or ends." },
    },
    bot = function()
      return is_worth_it(caster, check) and "cast" or "pass"
    end,
  })
end

---It goes through core's `cast` hook like any other spell, which is where the Wizard roll is made.
---@param caster Thing
---@param source Thing
---@param check Check
local function cast_luck(caster, source, check)
  local roller, spell = check.actor, source.stats.spell
  local scroll = not source.stats.reusable and source or nil
  caster:set("owes_action", true)
  game.report("cast", "%s casts %3", caster, roller, spell)
  local cast = game.event("cast", { actor = caster, target = roller, with = spell, scroll = scroll, source = source })
  if cast:run("before") then
    if not core.resists(roller, spell, caster) then
      check:add((roller.side == caster.side and "" or "-") .. dice.of(source), caster.name .. "'s Luck")
    end
    if scroll then
      scroll:remove()
    end
    cast:run("after")
  end
end

rules.on("check", { id = "luck", stage = "before", actor = "creature" }, function(check)
  -- Nobody knows of a secret roll, and Luck is too slippery to work on more Luck.
  if check.secret or check.tags.luck or not check.actor.at then
    return
  elseif check.tags.repeatable and not core.fighting() then
    return
  end
  for _, caster in ipairs(game.creatures()) do
    local source = source_of(caster)
    local answer = source and may_react(caster, source, check.actor) and offer(caster, source, check) or "pass"
    if answer == "later" then
      caster:set("saving_luck", true)
    elseif answer ~= "pass" then
      caster:set("luck_round", game.round())
    end
    if source and answer == "cast" then
      cast_luck(caster, source, check)
    end
  end
end)

rules.on("turn", { id = "pay-for-luck", stage = "before", priority = -50 }, function(turn)
  local caster = turn.actor
  if caster.stats.owes_action then
    caster:set("owes_action", nil)
    caster:set("acted", true)
    game.report("cast", "%s has spent this turn's action on Luck", caster)
  end
end)

rules.on("dungeon", { id = "luck-starts-afresh", stage = "start" }, function()
  for _, member in ipairs(core.party()) do
    member:set("owes_action", nil)
    member:set("luck_round", nil)
    member:set("saving_luck", nil)
  end
end)

for _, stage in ipairs({ "start", "after" }) do
  rules.on("fight", { id = "ask-about-luck-at-" .. stage, stage = stage }, function()
    for _, caster in ipairs(game.things("creature")) do
      if caster.stats.saving_luck then
        caster:set("saving_luck", nil)
      end
    end
  end)
end

rules.on("action", { id = "luck-is-a-reaction", stage = "allow", tag = "cast" }, function(deed)
  local spell = deed.with and deed.with.stats.spell
  if spell and spell.tags.luck then
    deed:cancel("You will be asked, just before somebody rolls")
  end
end)

rules.on("status", { id = "luck-owed", actor = "creature" }, function(status)
  if status.actor.stats.owes_action then
    status:note("Next action spent on Luck")
  end
end)
