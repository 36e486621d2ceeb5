-- Short rests and hit dice. Core's `rest` is the long one, and brings back health and spells by itself.

local abilities = require("fifth-edition.rules.abilities")
local core = require("core")
local dying = require("fifth-edition.rules.dying")

local rests = {}

local TURNS_IN_AN_HOUR = 600

rules.hook(
  "short-rest",
  { stages = { "before", "after" }, help = "`actor` rests for an hour, and may spend hit dice." }
)
rules.state("creature", { hit_dice_spent = "whole" })

---Declares what happens to each creature that finishes a rest of either length.
---@param id string
---@param recover fun(creature: Thing, is_long: boolean)
function rests.after_any(id, recover)
  rules.on("rest", { id = id .. "-long" }, function(rest)
    recover(rest.actor, true)
  end)
  rules.on("short-rest", { id = id .. "-short" }, function(rest)
    recover(rest.actor, false)
  end)
end

---@param creature Thing
---@return integer left
---@return integer all
---@return string die
function rests.hit_dice(creature)
  local count, die = tostring(creature.stats.hit_dice):match("^(%d*)(d%d+)")
  local all = die and (tonumber(count) or 1) or 0
  return all - (creature.stats.hit_dice_spent or 0), all, die
end

---A bot spends a die while little of it would be wasted.
---@param creature Thing
---@param wounds integer
---@param left integer
---@param dice string
---@return boolean
local function wants_a_die(creature, wounds, left, dice)
  return game.ask({
    actor = creature,
    title = "Short rest",
    text = game.text("%s is %s hit points short. Spend a hit die, for %s? %s left.", creature, wounds, dice, left),
    bot = function()
      return wounds >= game.mean(dice)
    end,
  })
end

rules.on("short-rest", { id = "spend-hit-dice", actor = "hero", priority = -10 }, function(rest)
  local hero = rest.actor
  local left, all, die = rests.hit_dice(hero)
  local dice, wounds = string.format("%s%+d", die or "0", abilities.modifier(hero, "con")), hero.max_hp - hero.hp
  while left > 0 and wounds > 0 and wants_a_die(hero, wounds, left, dice) do
    left = left - 1
    hero:set("hit_dice_spent", all - left)
    wounds = wounds - hero:heal(core.roll("healing", { actor = hero, dice = dice }))
  end
end)

rules.on("rest", { id = "hit-dice-return" }, function(rest)
  local actor = rest.actor
  local left, all = rests.hit_dice(actor)
  local spent = all - left - math.max(math.floor(all / 2), 1)
  if not dying.is_dead(actor) then
    actor:set("hit_dice_spent", spent > 0 and spent or nil)
  end
end)

rests.after_any("time-passes", function(creature, is_long)
  for _, effect in ipairs(creature:effects()) do
    local left = effect.turns or effect.last_round and effect.last_round - game.round()
    if left and (is_long or left <= TURNS_IN_AN_HOUR) then
      creature:remove_effect(effect.def)
    end
  end
end)

local function take_a_short_rest()
  game.report("heal", "The party rests for an hour")
  storage.just_rested = true
  for _, member in ipairs(core.party()) do
    if not dying.is_dead(member) then
      if member.hp == 0 then
        member:set_hp(1)
      end
      game.event("short-rest", { actor = member }):run()
    end
  end
end

rules.step("short-rest", { help = "Let the party take a short rest.", run = take_a_short_rest })

rules.fields("dungeon", {
  no_short_rests = { type = "flag", help = "The party cannot stop here for an hour." },
})

rules.action("short-rest", {
  label = "Short rest",
  help = "The party rests for an hour, and each hero may spend hit dice.",
  icon = "campfire",
  order = 89,
  tags = { "main" },

  offered = function(actor)
    return actor.tags.hero and actor.side == "heroes" and not (core.fighting() or game.dungeon("no_short_rests"))
  end,

  remark = function(actor)
    local left = rests.hit_dice(actor)
    return game.text("%s hit {die|dice}", left)
  end,

  refuse = function()
    return storage.just_rested and "The party has only just rested"
  end,

  run = take_a_short_rest,
})

local function rest_is_over()
  if storage.just_rested then
    storage.just_rested = nil
  end
end

rules.on("fight", { id = "rest-is-over" }, rest_is_over)
rules.on("sprung", { id = "rest-is-spoiled" }, rest_is_over)
rules.on("dungeon", { id = "not-rested-yet", stage = "start" }, rest_is_over)

return rests
