-- Attacks and specials that must recharge, or that can be used only so often between rests.

local core = require("core")
local innate = require("fifth-edition.rules.innate")
local rests = require("fifth-edition.rules.rests")

local uses = {}

rules.state("items", { times_used = "whole" })

---The item that keeps the count: a dragon's two breaths have one between them.
---@param item Thing
---@return Thing
local function keeper(item)
  local shares = innate.entry(item).shares
  return shares and item.holder and innate.item(item.holder, shares) or item
end

---@param item Thing One with the tag `limited`.
---@return integer
function uses.left(item)
  local counted = keeper(item)
  return (innate.entry(counted).uses or 1) - (counted.stats.times_used or 0)
end

---Such as `Recharge 5–6` or `2 left`; nothing if it has no limit.
---@param item Weapon
---@return Phrase?
function uses.limit(item)
  if not item.tags.limited then
    return nil
  end
  local counted = keeper(item --[[@as Thing]])
  local recharge, left = innate.entry(counted).recharge, uses.left(counted)
  if recharge then
    local faces = recharge < 6 and game.text("%s–6", recharge) or 6
    return game.text(left > 0 and "Recharge %s" or "Recharge %s, spent", faces)
  end
  return game.text("%s left", left)
end

for _, action in ipairs({ "attack", "shoot" }) do
  rules.amend(action, {
    remark = function(_, weapon)
      return weapon and uses.limit(weapon)
    end,
  })
end

for _, action in ipairs({ "power", "use" }) do
  rules.amend(action, {
    remark = function(actor, with)
      if with and with.tags.innate then
        return uses.limit(with) or "At will"
      end
      return core.uses_left(actor, with)
    end,
  })
end

rules.on("action", { id = "none-left", stage = "allow", tag = "limited", priority = -10 }, function(deed)
  local item = deed.with --[[@as Thing]]
  if uses.left(item) <= 0 then
    deed:cancel(innate.entry(keeper(item)).recharge and "It has yet to recharge" or "None left before a rest")
  end
end)

rules.on("action", { id = "use-one", stage = "before", tag = "limited", priority = 100 }, function(deed)
  local counted = keeper(deed.with --[[@as Thing]])
  counted:set("times_used", (counted.stats.times_used or 0) + 1)
end)

rules.on("spawn", { id = "note-recharge", target = "limited" }, function(spawn)
  local item = spawn.target
  if item.holder and innate.entry(item).recharge then
    item.holder:tag("recharges")
  end
end)

rules.on("turn", { id = "recharge", stage = "before", actor = "recharges", priority = -50 }, function(turn)
  local actor = turn.actor
  for _, item in ipairs(actor.inventory) do
    local needed = item.stats.times_used and innate.entry(item).recharge
    local roll = needed
      and { actor = actor, tags = "recharge", dice = "d6", against = needed, label = game.text("%s recharge", item) }
    if roll and game.check(roll).success then
      item:set("times_used", nil)
    end
  end
end)

rests.after_any("uses-return", function(creature, is_long)
  for _, item in ipairs(creature.inventory) do
    local entry = innate.entry(item)
    if item.stats.times_used and (is_long or entry.recharge or entry.per == "rest") then
      item:set("times_used", nil)
    end
  end
end)

return uses
