-- Terrain that does something to a hero who steps on it, or who stays there.

local ground = {}

---The terrain under a square, if it can touch this creature. Monsters know their own ground, and fliers stay off it.
---@param actor Thing
---@param square Square?
---@param forced boolean? It has been pushed there.
---@return Definition?
function ground.under(actor, square, forced)
  if square and (actor.side == "heroes" or forced) and not actor.tags.flying then
    return game.terrain(square)
  end
end

---@param actor Thing
---@param square Square?
---@param field "enter"|"linger"
---@param forced boolean?
local function suffer(actor, square, field, forced)
  local terrain = ground.under(actor, square, forced)
  if terrain and terrain.stats[field] and actor.standing then
    game.report("terrain", "%s is on: %s", actor, terrain)
    game.run(terrain.stats[field], { actor = actor, target = actor, self = terrain, at = square })
  end
end

rules.on("step", { id = "enter-terrain", actor = "hero" }, function(step)
  suffer(step.actor, step.at, "enter")
end)

rules.on("step", { id = "pushed-onto-terrain", tag = "forced" }, function(step)
  if not (step.actor.tags.hero and step.actor.side == "heroes") then
    suffer(step.actor, step.at, "enter", true)
  end
end)

rules.on("turn", { id = "linger-on-terrain", actor = "hero" }, function(turn)
  local actor = turn.actor
  suffer(actor, actor.at, "linger")
end)

rules.on("danger", { id = "hazardous-terrain", actor = "hero" }, function(danger)
  for _, square in ipairs(danger.path) do
    local terrain = ground.under(danger.actor, square)
    if terrain and (terrain.stats.hazard or 0) > 0 then
      danger:cancel(game.text("The way crosses: %s", terrain))
      return
    end
  end
end)

return ground
