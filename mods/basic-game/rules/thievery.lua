-- Locks, traps and the searching of doors are a rogue's work.

local skills = require("basic-game.rules.skills")

---@param actor Thing
---@return boolean
local function knows_traps(actor)
  return skills.has(actor, "disable-device")
end

rules.on("action", { id = "only-rogues-search-doors", stage = "allow", tag = "search", target = "door" }, function(deed)
  if not knows_traps(deed.actor) then
    deed:cancel("Only a rogue knows what to look for in a door")
  end
end)

rules.on("action", { id = "only-rogues-pick", stage = "allow", tag = "pick-lock" }, function(deed)
  if not skills.has(deed.actor, "open-lock") then
    deed:cancel("That takes the Open Lock skill")
  end
end)

rules.on("action", { id = "only-rogues-disarm", stage = "allow", tag = "disarm" }, function(deed)
  if not knows_traps(deed.actor) then
    deed:cancel("That takes the Disable Device skill")
  end
end)

-- Anyone else finds a chest's trap by setting it off, and a floor's not at all.
rules.on("trap", { id = "only-rogues-find", stage = "find", priority = -10 }, function(trap)
  local actor, device = trap.actor, trap.with --[[@as Thing]]
  if actor and not knows_traps(actor) then
    trap:cancel()
    if not game.is_open(device.at) then
      game.run({ { spring = "self" } }, { actor = actor, self = device })
    end
  end
end)
