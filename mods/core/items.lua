-- Gaining, using and giving items.

local fight = require("core.fight")
local gear = require("core.gear")
local remarks = require("core.remarks")
local rewards = require("core.rewards")

local items = {}

local NONE = {}
---The stat that numbers the party's finds.
local FIND = "core:find"

---@param holder Thing
---@param item Thing
---@return Event
local function try_on(holder, item)
  local equip = game.event("equip", { actor = holder, with = item })
  item:set("refused", not equip:run("before") or nil)
  return equip
end

---Puts an item in a creature's hands. Its modifiers count at once, unless it does not fit or a rule of `equip` says no.
---@param holder Thing
---@param item Thing
function items.gain(holder, item)
  local giver = item.holder
  item:set(gear.PICKED, nil)
  item:set("equipped", false)
  item:give_to(holder)
  local equip = try_on(holder, item)
  gear.sort_out(holder)
  if giver and giver ~= holder and giver.tags.creature then
    gear.sort_out(giver)
  end
  equip:run("after")
end

---Makes an item the one that counts in its slot, until another is picked or it changes hands.
---@param holder Thing
---@param item Thing
function items.choose(holder, item)
  for _, own in ipairs(holder.inventory) do
    if own.stats.slot == item.stats.slot then
      own:set(gear.PICKED, own == item or nil)
    end
  end
  local equip = try_on(holder, item)
  gear.sort_out(holder)
  equip:run("after")
end

---A later find has a higher number. What was never found has 0.
---@param item Thing
---@return integer
function items.find_number(item)
  return item.stats[FIND] or 0
end

---@param item Thing
local function number_find(item)
  local latest = 0
  for _, member in ipairs(fight.party()) do
    for _, own in ipairs(member.inventory) do
      latest = math.max(latest, items.find_number(own))
    end
  end
  item:set(FIND, latest + 1)
end

---Puts all that a creature carries to the rules of `equip` again, for when what it may use has changed.
---@param holder Thing
function items.refit(holder)
  for _, item in ipairs(holder.inventory) do
    try_on(holder, item)
  end
  gear.sort_out(holder)
end

---Gives a creature an item that it has come across, and says so.
---@param holder Thing
---@param item Thing
function items.find(holder, item)
  -- The party knows an item once one of them holds it, so it changes hands before it is told of.
  local loser = item.holder
  item:set("equipped", false)
  item:give_to(holder)
  if loser and loser ~= holder and loser.tags.creature then
    gear.sort_out(loser)
  end
  game.report("loot", "%s gets: %s", holder, holder.side == "heroes" and not item.hidden and item or item.name)
  if item.stats.gold then
    item:remove()
    rewards.share("gold", item.stats.gold, "reward")
  else
    number_find(item)
    items.gain(holder, item)
  end
  if item.stats.found and not item.stats.familiar then
    item:set("familiar", true)
    game.run(item.stats.found, { actor = holder, target = holder, self = item })
  end
end

---An item's name, with whatever tells it from others of that name.
---@param item Thing
---@return Phrase
function items.label(item)
  local words = { item } ---@type (Thing|string)[]
  for _, field in ipairs(item.stats.differs_by or NONE) do
    words[#words + 1] = item.stats[field] and tostring(item.stats[field]) or nil
  end
  return game.list(words, "%s %s")
end

---Whether two items are of one definition, and have the same label.
---@param one Thing
---@param other Thing
---@return boolean
function items.are_alike(one, other)
  if one.is ~= other.is or one.name ~= other.name then
    return false
  end
  for _, field in ipairs(one.stats.differs_by or other.stats.differs_by or NONE) do
    if tostring(one.stats[field] or nil) ~= tostring(other.stats[field] or nil) then
      return false
    end
  end
  return true
end

---One of each sort of item that passes a test, so that three potions are one option. A spare stands for its sort.
---@param actor Thing
---@param wanted (fun(item: Thing, holder: Thing): any)? Left out, it is all that could be handed over.
---@return Thing[]
function items.sorts(actor, wanted)
  local sorts = {}
  for _, item in ipairs(wanted and actor.inventory or gear.loose(actor)) do
    if not wanted or wanted(item, actor) then
      local place = #sorts + 1
      for index, other in ipairs(sorts) do
        place = items.are_alike(other, item) and index or place
      end
      if place > #sorts or not item.stats.equipped then
        sorts[place] = item
      end
    end
  end
  return sorts
end

---@param item Thing
---@return boolean
local function is_usable(item)
  return item.stats.use ~= nil
end

rules.action("use", {
  label = "Use",
  help = "Drink a potion, or use another item.",
  icon = "bottle-tonic-plus",
  order = 30,
  learn = "once",
  tags = { "main", "spends" },
  remark = remarks.uses_left,

  with = function(actor)
    return items.sorts(actor, is_usable)
  end,

  refuse = function(deed)
    if deed.with.tags.healing and deed.actor.hp == deed.actor.max_hp then
      return "Not hurt"
    end
  end,

  run = function(deed)
    local actor, item = deed.actor, deed.with --[[@as Thing]]
    local use = game.event("use", { actor = actor, with = item })
    if use:run("before") then
      game.report("item", "%s uses: %s", actor, gear.as_told(item))
      if not item.stats.reusable then
        item:remove()
      end
      game.run(item.stats.use, { actor = actor, target = actor, self = item })
      use:run("after")
    end
  end,
})

rules.action("give", {
  label = "Give",
  help = "Hand an item to a friend next to you.",
  icon = "hand-extended",
  order = 50,
  learn = "never",
  tags = { "main" },
  target = "thing",
  reach = "touch",
  needs = { "creature" },
  unavailable = "No friend is next to you",

  with = function(actor)
    return items.sorts(actor)
  end,

  refuse = function(deed)
    local target = deed.target
    return target == deed.actor or target.side ~= deed.actor.side or not target.standing
  end,

  run = function(deed)
    game.report("item", "%s gives %s: %s", deed.actor, deed.target, deed.with)
    items.gain(deed.target, deed.with --[[@as Thing]])
  end,
})

rules.action("take", {
  label = "Take",
  help = "Pick up an item.",
  icon = "hand-back-right",
  order = 65,
  learn = "never",
  tags = { "ends-move" },
  target = "thing",
  reach = "touch",
  needs = { "item" },
  offered = fight.is_hero,

  run = function(deed)
    items.find(deed.actor, deed.target)
  end,
})

rules.on("status", { id = "wealth", actor = "hero", priority = -50 }, function(status)
  local stats = status.actor.stats
  if (stats.xp or 0) > 0 then
    status:note(game.text("%s XP", stats.xp))
  end
  if (stats.gold or 0) > 0 then
    status:note(game.text("%s gold", stats.gold))
  end
end)

return items
