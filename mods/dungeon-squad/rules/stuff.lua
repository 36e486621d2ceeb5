-- Stuff is anything with a die, and nobody carries more than four pieces of it.

local dice = require("dungeon-squad.rules.dice")
local rolls = require("dungeon-squad.rules.rolls")

local stuff = {}

local LIMIT = 4

---Armor is as good on anyone, where a weapon or a spell is only as good as the die that aims it.
local ARMOR_WORTH = 4

---@param holder Thing
---@return Thing[]
function stuff.of(holder)
  local pieces = {}
  for _, item in ipairs(holder.inventory) do
    if dice.own(item) then
      pieces[#pieces + 1] = item
    end
  end
  return pieces
end

---@param holder Thing
---@return boolean
function stuff.has_room(holder)
  return #stuff.of(holder) < LIMIT
end

---Two pieces of one sort do the same job, so only the better is any use.
---@param item Thing
---@return string
local function sort_of(item)
  for _, tag in ipairs({ "melee-weapon", "ranged-weapon", "armor", "shield" }) do
    if item.tags[tag] then
      return tag
    end
  end
  return item.id
end

---A bot's rough opinion of a piece of stuff, in this hero's hands.
---@param hero Thing
---@param item Thing
---@return number
function stuff.worth(hero, item)
  local size = game.mean(dice.of(item))
  for _, other in ipairs(stuff.of(hero)) do
    local lead = other ~= item and sort_of(other) == sort_of(item) and game.mean(dice.of(other)) - size
    if lead and (lead > 0 or lead == 0 and (item.holder ~= hero or other.id < item.id)) then
      return 0
    end
  end
  if item.tags.potion then
    return size
  elseif item.tags.armor or item.tags.shield then
    return size * ARMOR_WORTH
  elseif item.stats.spell then
    return size * (game.mean(rolls.die(hero, "wizard")) - 2) * (item.stats.reusable and 1 or 0.4)
  end
  return size * game.mean(rolls.die(hero, "warrior")) * (item.tags["ranged-weapon"] and 0.7 or 1)
end

---@param holder Thing
---@param item Thing
local function drop(holder, item)
  if item.tags["known-spell"] then
    game.report("item", "%s forgets: %s", holder, item)
    item:remove()
  else
    game.report("item", "%s drops: %s", holder, item)
    item:put(holder.at)
    item:set("dropped", true)
  end
end

---@param holder Thing
---@return Thing
local function ask_what_to_drop(holder)
  local pieces, options = stuff.of(holder), {}
  for index, item in ipairs(pieces) do
    options[index] = { id = item.id, label = dice.label(item), help = item.stats.description }
  end
  local function least_useful()
    local least = pieces[1]
    for _, item in ipairs(pieces) do
      least = stuff.worth(holder, item) <= stuff.worth(holder, least) and item or least
    end
    return least.id
  end
  local question = game.text("%s can carry only four things with a die. What to drop?", holder)
  local text = game.list({ question, dice.explain(dice.of(pieces[1])) }, "%s %s")
  return assert(game.thing(game.ask({ actor = holder, text = text, options = options, bot = least_useful })))
end

rules.on("equip", { id = "four-stuff", actor = "hero" }, function(equip)
  while #stuff.of(equip.actor) > LIMIT do
    drop(equip.actor, ask_what_to_drop(equip.actor))
  end
end)

rules.on("appraise", { id = "a-bigger-die", stage = "compare" }, function(appraisal)
  local item = appraisal.with --[[@as Thing]]
  if dice.own(item) then
    appraisal.better = not item.stats.spell and stuff.worth(appraisal.actor, item) > 0
  end
end)

-- Whatever was dropped for want of room waits for someone who has some.
rules.on("action", { id = "hands-full", stage = "allow", tag = "take" }, function(deed)
  if deed.target and deed.target.stats.dropped and not stuff.has_room(deed.actor) then
    deed:cancel("Drop something first")
  end
end)

rules.on("action", { id = "spells-stay-put", stage = "allow", tag = "give" }, function(deed)
  if deed.with and deed.with.tags["known-spell"] then
    deed:cancel("A spell in your head cannot be handed over")
  end
end)

rules.action("drop-stuff", {
  label = "Drop",
  help = "Make room for something better. A spell that you drop is forgotten.",
  icon = "sack",
  order = 66,
  learn = "never",
  with = stuff.of,

  offered = function(actor)
    return actor.tags.hero and not stuff.has_room(actor)
  end,

  run = function(deed)
    drop(deed.actor, deed.with --[[@as Thing]])
  end,
})

return stuff
