-- A blast strikes its victims one by one, but in the story it is one moment, so no fight ends in the middle of it.

local fight = require("core.fight")

local at_once = {}

---Looks at who is left standing, or while a blast is under way notes that it must be done afterwards.
---@param foe_gone boolean A monster may have left the fight for good, so the dungeon may be won.
function at_once.take_stock(foe_gone)
  if storage.blast then
    storage.blast = { foe_gone = foe_gone or storage.blast.foe_gone, changed = true }
  elseif foe_gone then
    fight.take_stock()
  else
    fight.review()
  end
end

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
    at_once.take_stock(blast.foe_gone)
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

rules.on("defeat", { replaces = "core:end-fight", stage = "aftermath", target = "creature" }, function(defeat)
  at_once.take_stock(defeat.target.side ~= "heroes")
end)

return at_once
