-- The action `equip`: a player picks which item of a slot counts, in place of the best.

local fight = require("core.fight")
local gear = require("core.gear")
local items = require("core.items")

---Whether an item could take the place of a different one of its slot.
---@param item Thing
---@param holder Thing
---@return boolean
local function is_alternative(item, holder)
  local stats = item.stats
  if not stats.slot or stats.equipped or stats.refused or not gear.fits(holder, item) then
    return false
  end
  for _, own in ipairs(holder.inventory) do
    if own.stats.equipped and items.are_alike(own, item) then
      return false
    end
  end
  return true
end

---@param actor Thing
---@return Thing[]
local function alternatives(actor)
  return items.sorts(actor, is_alternative)
end

rules.action("equip", {
  label = "Equip",
  help = "Use this in place of another of its sort. In a fight it takes your action.",
  icon = "shield",
  order = 34,
  learn = "never",
  yields = true,
  has = "hero",
  tags = { "changes-gear" },
  with = alternatives,

  offered = function(actor)
    return #alternatives(actor) > 0
  end,

  run = function(deed)
    game.report("item", "%s equips: %s", deed.actor, deed.with)
    items.choose(deed.actor, deed.with --[[@as Thing]])
  end,
})

-- It comes ahead of the handlers that charge for a `main` action.
for _, stage in ipairs({ "afford", "pay" }) do
  rules.on("action", { id = stage .. "-new-gear", stage = stage, tag = "changes-gear", priority = -200 }, function(deed)
    if fight.fighting() then
      deed:tag("main")
    end
  end)
end
