-- What gold buys between adventures besides gear: bigger dice, more hit points, and a week in bed.

local core = require("core")
local dice = require("dungeon-squad.rules.dice")
local rolls = require("dungeon-squad.rules.rolls")
local stuff = require("dungeon-squad.rules.stuff")

local FIGURE = { options = { "warrior", "explorer", "wizard", "stuff", "hp" }, required = true }

---@param hero Thing
---@return Thing[]
local function improvable_stuff(hero)
  local pieces = {}
  for _, item in ipairs(stuff.of(hero)) do
    local lasting = not item.stats.spell or item.stats.reusable
    if lasting and item.stats.die and dice.can_grow(dice.of(item)) then
      pieces[#pieces + 1] = item
    end
  end
  return pieces
end

---@param hero Thing
---@param figure string
---@return boolean
local function can_grow(hero, figure)
  if figure == "stuff" then
    return #improvable_stuff(hero) > 0
  end
  return figure == "hp" or dice.can_grow(hero:base(figure))
end

rules.condition("may-advance", {
  help = "An adventure has just been won, the actor's figure can grow, and no rule of `train` objects.",
  wording = "the adventure is won and the hero's {value} can be raised",
  value = FIGURE,
  run = function(figure, about)
    local hero = about.actor
    return hero ~= nil
      and game.outcome() == "victory"
      and can_grow(hero, figure)
      and game.event("train", { actor = hero, id = figure }):run("before")
  end,
})

---@param hero Thing
local function improve_stuff(hero)
  local pieces, options = improvable_stuff(hero), {}
  for index, item in ipairs(pieces) do
    local bigger = dice.step(dice.of(item), 1)
    local label = game.text("%s %s to %s", item, dice.of(item), bigger)
    options[index] = { id = item.id, label = label, help = dice.explain(bigger) }
  end
  local function favourite()
    local best = pieces[1]
    for _, item in ipairs(pieces) do
      best = stuff.worth(hero, item) > stuff.worth(hero, best) and item or best
    end
    return best.id
  end
  local text = game.text("Which of %s's dice grows?", hero)
  local item = assert(game.thing(game.ask({ actor = hero, text = text, options = options, bot = favourite })))
  item:set("die", dice.step(item:base("die"), 1))
  game.report("level", "%s now has: %s", hero, dice.label(item))
end

rules.step("advance-figure", {
  help = "Raise one of the actor's dice by a size, or its hit points by one.",
  wording = "Raise the hero's {value} by one step",
  value = FIGURE,
  run = function(figure, about)
    local hero = assert(about.actor, "`advance-figure` needs an actor")
    local training = game.event("train", { actor = hero, id = figure })
    if not (can_grow(hero, figure) and training:run("before")) then
      return
    elseif figure == "stuff" then
      improve_stuff(hero)
    elseif figure == "hp" then
      hero:set("max_hp", hero.max_hp + 1)
      game.report("level", "%s now has %s {hit point|hit points}", hero, hero.max_hp)
    else
      hero:set(figure, dice.step(hero:base(figure), 1))
      game.report("level", "%s's %s die is now %s", hero, rolls.TITLES[figure], hero:base(figure))
    end
    training:run("after")
  end,
})

-- This game has gold where others have experience.
rules.on("status", { id = "sheet-savings", stage = "sheet", actor = "hero" }, function(sheet)
  local price = game.def("train-warrior").stats.price
  local help = game.text("After an adventure, %s gold makes one of your dice a size bigger.", price)
  local meter =
    { label = "Gold for a bigger die", value = math.min(sheet.actor.stats.gold, price), max = price, help = help }
  game.panel({ title = "Training", parts = { meter } })
end)

rules.condition("sheet", {
  help = "The actor's sheet passes every test given.",
  wording = "this is a hero[ whose most hit points are under {max_hp_below}][ who is down {wounds} or more hit points][ with no {lacks}][{room} with room for more stuff]",
  value = {
    type = "record",
    fields = {
      max_hp_below = "whole",
      wounds = { type = "whole", min = 1, help = "It is short of at least this many hit points." },
      lacks = { type = "tags", help = "It carries nothing with any of these tags." },
      room = { type = "flag", help = "It has room for another piece of stuff." },
    },
  },
  run = function(test, about)
    local hero = about.actor
    if not hero then
      return false
    end
    for _, item in ipairs(hero.inventory) do
      if core.has_any(item, test.lacks) then
        return false
      end
    end
    return hero.max_hp < (test.max_hp_below or math.huge)
      and hero.max_hp - hero.hp >= (test.wounds or 0)
      and (not test.room or stuff.has_room(hero))
  end,
})

rules.step("rest-up", {
  help = "Let the actor rest, and its companions too.",
  wording = "The hero rests, and so do their companions",
  run = function(_, about)
    for _, member in ipairs(core.party()) do
      if member == about.actor or member.stats.owner == about.actor then
        game.event("rest", { actor = member }):run()
      end
    end
  end,
})

rules.on("rest", { id = "ailments-end" }, function(rest)
  for _, effect in ipairs(rest.actor:effects()) do
    if effect.def.tags.ailment then
      rest.actor:remove_effect(effect.def)
    end
  end
end)
