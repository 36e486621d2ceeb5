-- Luck is cast out of turn, just before somebody else rolls. It costs the caster's next action.

local armor = require("dungeon-squad.rules.armor")
local casting = require("dungeon-squad.rules.casting")
local core = require("core")
local dice = require("dungeon-squad.rules.dice")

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
    and caster:knows(roller)
    and game.sees(caster, roller)
    and casting.chance(caster, source) > 0
end

---@class Chance A roll that is about to be made.
---@field roller Thing
---@field target Thing? Whom it is against. The question may name it.
---@field question string Its blanks are the roller, the caster and the `subject`.
---@field subject (Thing|Definition|Words)? What the roll is at or for.
---@field advised fun(caster: Thing): boolean Whether a bot casts Luck on it.
---@field change fun(die: Dice, sign: integer, label: Words) Adds Luck's die to the roll, or takes it away.

---@param caster Thing
---@param source Thing
---@param chance Chance
---@return "cast"|"pass"|"rest"|"later"
local function offer(caster, source, chance)
  local roller, die = chance.roller, dice.of(source)
  local change = roller.side == caster.side and game.text("Add %s", die) or game.text("Take away %s", die)
  return game.ask({
    actor = caster,
    title = "Luck",
    picture = source,
    reaction = { name = "Luck", yes = "cast", no = "pass" },
    text = game.text(chance.question, roller, caster, chance.subject),
    options = {
      { id = "pass", label = "No" },
      {
        id = "cast",
        label = change,
        help = game.list({ dice.explain(die), "Luck takes a Wizard roll, and costs your next action." }, "%s %s"),
      },
      { id = "rest", label = "Not this round" },
      { id = "later", label = "Stop asking", help = "Until a battle starts or ends." },
    },
    bot = function()
      return chance.advised(caster) and "cast" or "pass"
    end,
  })
end

---It goes through core's `cast` hook like any other spell, which is where the Wizard roll is made.
---@param caster Thing
---@param source Thing
---@param chance Chance
local function cast_luck(caster, source, chance)
  local roller, spell = chance.roller, source.stats.spell
  local scroll = not source.stats.reusable and source or nil
  caster:set("owes_action", true)
  game.report("cast", "%s casts %3", caster, roller, spell)
  local cast = game.event("cast", { actor = caster, target = roller, with = spell, scroll = scroll, source = source })
  if cast:run("before") then
    if not core.resists(roller, spell, caster) then
      chance.change(dice.of(source), roller.side == caster.side and 1 or -1, game.text("%s's Luck", caster))
    end
    if scroll then
      scroll:remove()
    end
    cast:run("after")
  end
end

---@param casters Thing[]
---@param chance Chance
local function offer_to(casters, chance)
  for _, caster in ipairs(chance.roller.at and casters or {}) do
    local source = source_of(caster)
    local knows_target = not chance.target or caster:knows(chance.target)
    if source and knows_target and may_react(caster, source, chance.roller) then
      local answer = offer(caster, source, chance)
      if answer == "later" then
        caster:set("saving_luck", true)
      elseif answer ~= "pass" then
        caster:set("luck_round", game.round())
      end
      if answer == "cast" then
        cast_luck(caster, source, chance)
      end
    end
  end
end

---In a battle, a bot spends Luck only on these. Its own next action is worth more than a change to any blow.
local RISKY = { "disarm", "jump", "save" }

---@param check Check
---@return string question
---@return (Thing|Definition|Words)? subject
local function question_for(check)
  if check.tags.attack and check.target then
    return "%1 is about to attack %3. Does %2 cast Luck?", check.target
  elseif check.tags.casting then
    return "%1 is about to cast %3. Does %2 cast Luck?", check.with
  elseif check.label then
    return "%1 is about to roll: %3. Does %2 cast Luck?", check.label
  end
  return "%1 is about to roll. Does %2 cast Luck?"
end

rules.on("check", { id = "luck", stage = "before", actor = "creature" }, function(check)
  -- Nobody knows of a secret roll, and nobody need be asked about one that can simply be made again.
  if check.secret or check.tags.repeatable and not core.fighting() then
    return
  end
  local question, subject = question_for(check)
  offer_to(game.creatures(), {
    roller = check.actor,
    target = check.target,
    question = question,
    subject = subject,
    advised = function(caster)
      return check.actor.side == caster.side and core.has_any(check, RISKY)
    end,
    change = function(die, sign, label)
      check:add(sign > 0 and die or "-" .. die, label)
    end,
  })
end)

---@param die Dice
---@param label Words
---@return integer
local function roll_luck(die, label)
  local points = game.roll(die)
  game.report("cast", "%s comes to %s, on the %s", label, points, die)
  return points
end

rules.on("dice-roll", { id = "luck-on-dice", stage = "before", actor = "creature" }, function(roll)
  local is_damage = roll.id == "damage"
  local question, subject
  if is_damage then
    question, subject = "%1 is about to roll damage to %3. Does %2 cast Luck?", roll.target
  elseif roll.with then
    question, subject = "%1 is about to roll for %3. Does %2 cast Luck?", roll.with
  elseif roll.id == "healing" then
    question = "%1 is about to roll for healing. Does %2 cast Luck?"
  else
    question, subject = "%1 is about to roll for %3. Does %2 cast Luck?", roll.id
  end
  offer_to(game.creatures(), {
    roller = roll.actor,
    target = roll.target,
    question = question,
    subject = subject,
    -- Between battles an action is worth nothing, so a bot always helps with healing.
    advised = function(caster)
      return caster.side == roll.actor.side and roll.id == "healing" and not core.fighting()
    end,
    change = function(die, sign, label)
      table.insert(roll.extras, { amount = sign * roll_luck(die, label), label = label })
    end,
  })
end)

-- Luck on an attacker's damage does all that it could do on armor, so this is for traps, falls and shares of Lightning.
-- The players see no dice until `absorb` is over.
rules.on("damage", { id = "luck-on-armor", stage = "absorb", target = "creature", priority = -10 }, function(hit)
  local wearer = hit.target
  if hit.actor and #hit.faces > 0 or not armor.is_worn_by(wearer) then
    return
  end
  offer_to(wearer:allies(), {
    roller = wearer,
    question = "%1 is about to roll for armor. Does %2 cast Luck?",
    advised = function()
      return not core.fighting()
    end,
    change = function(die, _, label)
      hit:add(-roll_luck(die, label), label)
    end,
  })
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
