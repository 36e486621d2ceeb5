-- Two stages of the `damage` hook: `reduce` comes before the dice fall, and `absorb` after.

rules.fields("creature", {
  ward = { type = "whole", min = 0, default = 0, help = "The damage that it soaks up in all, before it is hurt." },
})

-- Previews run `reduce`, so a player sees the shell in the tooltip. Use it for whatever is the same every time.
---@param hit Hit
rules.on("damage", { stage = "reduce", target = "shelled" }, function(hit)
  if not hit.tags.bludgeoning then
    hit:add(-2, "Shell")
  end
end)

-- At `absorb` the total is known and the game may be changed. Use it for whatever gets used up.
---@param hit Hit
rules.on("damage", { stage = "absorb", target = "creature" }, function(hit)
  local ward = hit.target.stats.ward
  local soaked = math.min(ward, hit.total)
  if soaked > 0 then
    hit:add(-soaked, "Ward")
    hit.target:set("ward", ward - soaked)
  end
end)

---@param status Event
rules.on("status", { actor = "creature" }, function(status)
  if status.actor.stats.ward > 0 then
    status:note(game.text("Ward %s", status.actor.stats.ward))
  end
end)
