-- A creature's rolls for damage, healing and the like. Unlike a check they have no stage at which a rule may ask a
-- question before the dice fall, so the hook `dice-roll` announces them.

local rolling = {}

---@alias Extra { amount: integer, label: Words }

---What the rules add to a roll. A fixed number, or dice that nobody holds, are not announced.
---@param id string
---@param dice Dice?
---@param spec Spec
---@return Extra[]
local function extras_for(id, dice, spec)
  local extras = {}
  if spec.actor and type(dice) == "string" then
    local roll = { id = id, actor = spec.actor, target = spec.target, with = spec.with, dice = dice, extras = extras }
    game.event("dice-roll", roll):run()
  end
  return extras
end

---Rolls the `dice` of a spec for its `actor`, and gives their total, which is never below 0.
---@param id string What the roll is for.
---@param spec Spec
---@return integer
function rolling.roll(id, spec)
  local total = 0
  for _, extra in ipairs(extras_for(id, spec.dice, spec)) do
    total = total + extra.amount
  end
  return math.max(total + game.roll(assert(spec.dice)), 0)
end

---As `game.damage`, with the roll announced first. Hits that share a roll share what was added to it.
---@param spec Spec
---@return Hit
function rolling.roll_damage(spec)
  local extras
  if spec.same_roll then
    extras = spec.same_roll.extras or {}
  else
    extras = extras_for("damage", spec.amount or spec.dice, spec)
  end
  if #extras == 0 then
    return game.damage(spec)
  end
  local changed = table.clone(spec)
  changed.extras = extras
  function changed.modify(hit)
    for _, extra in ipairs(extras) do
      hit:add(extra.amount, extra.label)
    end
    if spec.modify then
      spec.modify(hit)
    end
  end
  return game.damage(changed)
end

return rolling
