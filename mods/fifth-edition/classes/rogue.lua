-- Uncanny Dodge and Fast Hands. Sneak Attack, Cunning Action and Evasion are among the monsters' traits.

local catalogue = require("fifth-edition.traits.catalogue")
local conditions = require("fifth-edition.rules.conditions")
local core = require("core")
local senses = require("fifth-edition.rules.senses")
local turn = require("fifth-edition.rules.turn")

---A bot keeps its reaction for a harder blow than this, unless the blow would fell it.
local SCRATCH = 3

catalogue.add("uncanny-dodge", "As a reaction, it halves the damage of an attack by one whom it sees.")

rules.on(
  "damage",
  { id = "uncanny-dodge", stage = "absorb", tag = "attack", target = "uncanny-dodge", priority = -50 },
  function(hit)
    local target, total = hit.target, hit.total
    if total > 0 and hit.actor and not conditions.is_helpless(target) and senses.sees(target, hit.actor) then
      local text = game.text("Halve the %s damage from %s?", total, hit.actor)
      if core.react(target, "Uncanny Dodge", text, total > SCRATCH or total >= target.hp) then
        hit:add(-math.ceil(total / 2), "Uncanny Dodge")
      end
    end
  end
)

catalogue.add("fast-hands", "It can pick a lock, disarm a trap or use a plain object as a bonus action.")

---@param deed Deed
local function with_fast_hands(deed)
  local actor, tags = deed.actor, deed.tags
  if tags.potion or tags.magic or tags.innate or not core.fighting() then
    return
  elseif core.has_bonus_action(actor) and turn.movement_without_bonus_dash(actor) >= 0 then
    deed:tag("bonus-action")
  end
end

for _, action in ipairs({ "pick-lock", "disarm", "use" }) do
  local filter = { id = "fast-" .. action, stage = "afford", tag = action, actor = "fast-hands", priority = -200 }
  rules.on("action", filter, with_fast_hands)
end
