-- A blast strikes its victims one by one, but in the story it is one moment, so no fight ends in the middle of it.

local fight = require("core.fight")

local at_once = {}

---Runs something that may strike several creatures. The fight is won or lost only when it has struck them all.
---@param strike fun()
function at_once.run(strike)
  if storage.blast then
    strike()
    return
  end
  storage.blast = {}
  strike()
  local blast = storage.blast
  storage.blast = nil
  if blast.changed then
    fight.take_stock(blast.foe_gone)
  end
end

---Does one thing to each of several, at once.
---@param things Thing[]
---@param act fun(thing: Thing)
function at_once.each(things, act)
  if #things == 1 then
    act(things[1])
    return
  end
  at_once.run(function()
    for _, thing in ipairs(things) do
      act(thing)
    end
  end)
end

return at_once
