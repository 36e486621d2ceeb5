-- Command: the victim spends its next turn obeying one word.

local core = require("core")

---@param victim Thing
---@param caster Thing
local function flee(victim, caster)
  local limit, best = core.movement_left(victim), victim.at
  for _, square in ipairs(victim:reach(limit)) do
    if game.distance(square, caster) > game.distance(best, caster) then
      best = square
    end
  end
  if best ~= victim.at then
    victim:walk(best, limit)
  end
end

---@param victim Thing
---@param caster Thing
local function approach(victim, caster)
  local limit, beside = core.movement_left(victim), victim:approach(caster)
  local stop = beside and victim:toward(beside, limit)
  if stop and stop ~= victim.at then
    victim:walk(stop, limit)
  end
end

---@type table<string, fun(victim: Thing, caster: Thing)>
local WALKS = { ["told-to-flee"] = flee, ["told-to-approach"] = approach }

rules.on("turn", { id = "obey", stage = "before", actor = "commanded", priority = -5 }, function(turn)
  local victim = turn.actor
  for _, effect in ipairs(victim:effects()) do
    local word, caster = effect.def.id:match("[^:]*$"), effect.source
    if word == "told-to-grovel" then
      victim:apply("prone")
    elseif WALKS[word] and caster and caster.at and not victim.tags.immobile then
      WALKS[word](victim, caster)
    end
  end
  turn:cancel(game.text("%s obeys", victim))
end)
