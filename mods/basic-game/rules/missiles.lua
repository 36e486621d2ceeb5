-- Ammunition, and reloading. A monster winds its crossbow on a later turn, with either a move or the next shot.

local core = require("core")

rules.fields("items", {
  ammunition = {
    type = "whole",
    min = 1,
    help = "Its shots between rests. Heroes count them under the advanced rules.",
  },
})

---How many shots a weapon has left; nothing if nobody is counting.
---@param actor Thing
---@param weapon Weapon
---@return integer?
local function shots_left(actor, weapon)
  local all = (settings.rules == "advanced" or not actor.tags.hero) and weapon.stats.ammunition
  return all and all - (actor.stats["shots " .. weapon.is] or 0) or nil
end

rules.on("attack", { id = "spend-ammunition", tag = "ranged" }, function(attack)
  local actor, weapon = attack.actor, attack.with
  local left = shots_left(actor, weapon)
  if left then
    actor:set("shots " .. weapon.is, weapon.stats.ammunition - left + 1) -- no text
  end
end)

rules.on("action", { id = "needs-ammunition", stage = "allow", tag = "shoot" }, function(deed)
  if shots_left(deed.actor, deed.with) == 0 then
    deed:cancel("Nothing left to shoot")
  end
end)

rules.amend("shoot", {
  remark = function(actor, weapon)
    local left = weapon and shots_left(actor, weapon)
    return left and game.text("%s left", left)
  end,
})

rules.on("status", { id = "ammunition-status", actor = "hero" }, function(status)
  for _, weapon in ipairs(core.weapons(status.actor, "ranged-weapon")) do
    local left = shots_left(status.actor, weapon)
    if left then
      status:note(game.text("%s {shot|shots}", left))
    end
  end
end)

rules.on("rest", { id = "restock" }, function(rest)
  rest.actor:set("unloaded", nil)
  for _, weapon in ipairs(core.weapons(rest.actor, "ranged-weapon")) do
    rest.actor:set("shots " .. weapon.is, nil) -- no text
  end
end)

rules.on("attack", { id = "spend-bolt", tag = "reloads" }, function(attack)
  attack.actor:set("unloaded", true)
end)

rules.on("action", { id = "needs-reloading", stage = "allow", tag = { "shoot", "reloads" } }, function(deed)
  if deed.actor.stats.unloaded then
    deed:cancel("Reload first")
  end
end)

rules.action("reload", {
  label = "Reload",
  help = "Wind the crossbow. It takes as long as a move.",
  icon = "reload",
  order = 12,
  tags = { "minor" },
  has = "unloaded",

  refuse = function(deed)
    return not deed.free and deed.actor.stats.acted and not deed.actor.tags.hero and "Not in the turn of the shot"
  end,

  run = function(deed)
    deed.actor:set("unloaded", nil)
    game.report("reload", "%s reloads", deed.actor)
  end,
})

rules.define("tactics", "reload", {
  description = "Reloads an empty crossbow.",
  choose = function(actor)
    return actor.stats.unloaded and actor:can("reload") and "reload" or nil
  end,
})

rules.define("tactics", "change-arms", {
  description = "Draws a melee weapon, once the one in hand has nothing left to shoot.",
  choose = function(actor, foes)
    local held = actor.stats.in_hand
    local weapon = held and #foes > 0 and shots_left(actor, held) == 0 and core.weapons(actor, "melee-weapon")[1]
    if weapon and actor:can("draw", nil, weapon) then
      return "draw", nil, weapon
    end
  end,
})
