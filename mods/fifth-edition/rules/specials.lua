-- A stat block's `specials` are taken by core's actions: `power` at a foe, or `use` on oneself.

local core = require("core")
local harm = require("fifth-edition.rules.harm")
local innate = require("fifth-edition.rules.innate")
local previews = require("fifth-edition.rules.previews")
local space = require("fifth-edition.rules.space")

rules.step("special", {
  help = "Do what the stat block says of this innate item.",
  wording = "Do what the stat block says of this action",
  run = function(_, about)
    harm.inflict(innate.entry(about.self), core.who(nil, about), harm.cause_of(about))
  end,
})

---@param deed Deed
---@return Cause
local function cause_of(deed)
  return harm.cause_of({ actor = deed.actor, target = deed.target, self = deed.with })
end

rules.amend("power", {
  label = "Special",

  with = function(actor)
    local powers = core.powers(actor)
    for _, item in ipairs(actor.stats.specials and actor.inventory or {}) do
      if item.tags.power and not (item.tags["legendary-action"] and actor == game.current()) then
        table.insert(powers, item)
      end
    end
    return powers
  end,

  preview = function(deed)
    local caught, _, squares = core.catch(deed.actor, deed.target, deed.with.stats.shape, true)
    if squares then
      game.foretell("area", nil, squares)
    end
    previews.harm(innate.entry(deed.with), caught or {}, cause_of(deed))
  end,
})

rules.on("action", { id = "aim-a-special", stage = "allow", tag = { "power", "special" } }, function(deed)
  local special, target = innate.entry(deed.with), deed.target
  if special.range and game.distance(deed.actor, target) > math.max(space.squares(special.range), 1) then
    deed:cancel("Out of range")
  elseif not harm.can_touch(special, target, cause_of(deed)) then
    deed:cancel(game.text("It would do nothing to %s", target))
  end
end)

rules.on("action", { id = "only-a-legendary-action", stage = "afford", tag = "legendary-action" }, function(deed)
  deed:cancel("Only as a legendary action")
end)
