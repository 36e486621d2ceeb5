-- Gaining, using and giving items.

local items = {}

---Puts an item in a creature's hands. Its modifiers count at once, unless a rule of `equip` says no.
---@param holder Thing
---@param item Thing
function items.gain(holder, item)
  item:give_to(holder)
  local equip = game.event("equip", { actor = holder, with = item })
  item:set("equipped", equip:run("before"))
  equip:run("after")
end

---Gives a creature an item that it has come across, and says so.
---@param holder Thing
---@param item Thing
function items.find(holder, item)
  game.report("item", "%s gets: %s", holder, item.name)
  items.gain(holder, item)
end

---One of each sort of item that passes a test, so that three potions are one option.
---@param actor Thing
---@param wanted fun(item: Thing): any
---@return Thing[]
function items.sorts(actor, wanted)
  local sorts = {}
  for _, item in ipairs(actor.inventory) do
    local known = false
    for _, other in ipairs(sorts) do
      known = known or other.is == item.is and other.name == item.name
    end
    if not known and wanted(item) then
      sorts[#sorts + 1] = item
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
  tags = { "main" },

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
      game.report("item", "%s uses: %s", actor, item)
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
  tags = { "main" },
  target = "thing",
  reach = "touch",
  needs = { "creature" },
  unavailable = "No friend is next to you",

  with = function(actor)
    return items.sorts(actor, function()
      return true
    end)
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
  tags = { "ends-move" },
  target = "thing",
  reach = "touch",
  needs = { "item" },

  offered = function(actor)
    return actor.side == "heroes"
  end,

  run = function(deed)
    items.find(deed.actor, deed.target)
  end,
})

rules.on("status", { id = "wealth", actor = "hero" }, function(status)
  local stats = status.actor.stats
  if (stats.xp or 0) > 0 then
    status:note(stats.xp .. " XP")
  end
  if (stats.gold or 0) > 0 then
    status:note(stats.gold .. " gold")
  end
end)

return items
