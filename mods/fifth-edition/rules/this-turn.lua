-- Notes that last until the next turn begins, whoever's it is: what has been done "once per turn", and the like.
--
-- They are kept in storage. A bot takes a change of a creature's stats to be lasting, and would study each one.

local this_turn = {}

---@param creature Thing
---@param key string
---@return any
function this_turn.noted(creature, key)
  local all = storage.this_turn
  local own = all and all[creature.id]
  return own and own[key]
end

---@param creature Thing
---@param key string
---@param value any
function this_turn.note(creature, key, value)
  local all = table.clone(storage.this_turn or {})
  local own = table.clone(all[creature.id] or {})
  own[key] = value
  all[creature.id] = own
  storage.this_turn = all
end

rules.on("turn", { id = "forget-the-last-turn", stage = "before", priority = -110 }, function()
  if storage.this_turn then
    storage.this_turn = nil
  end
end)

return this_turn
