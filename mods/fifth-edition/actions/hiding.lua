-- The Hide action. What a hidden creature gains is in rules/senses.lua and rules/surprise.lua.

local conditions = require("fifth-edition.rules.conditions")
local core = require("core")
local senses = require("fifth-edition.rules.senses")

---@param actor Thing
---@return Thing?
local function watcher_of(actor)
  for _, foe in ipairs(actor:foes()) do
    if not conditions.is_helpless(foe) and senses.watches(foe, actor) then
      return foe
    end
  end
end

---@param name string
---@param action Action
local function declare(name, action)
  action.help = "Roll Stealth, out of every foe's view. Your next attack has advantage on one who fails to notice you."
  action.icon, action.order, action.learn = "eye-off", 34, "never"

  function action.refuse(deed)
    local watcher = watcher_of(deed.actor)
    return watcher and game.text("%s can see you", watcher)
  end

  function action.run(deed)
    deed.actor:apply("hiding", { data = core.opposing_roll(deed.actor, "stealth") })
  end

  rules.action(name, action)
end

declare("hide", { label = "Hide", tags = { "main" } })

declare("bonus-hide", {
  label = "Hide quickly",
  tags = { "bonus-action" },
  offered = function(actor)
    return actor.tags["bonus-hide"]
  end,
})

for _, hook in ipairs({ "attack", "cast" }) do
  rules.on(hook, { id = hook .. "-gives-away", actor = "hiding", priority = 100 }, function(event)
    event.actor:remove_effect("hiding")
  end)
end

rules.on("turn", { id = "out-in-the-open", actor = "hiding" }, function(turn)
  if watcher_of(turn.actor) then
    turn.actor:remove_effect("hiding")
  end
end)
