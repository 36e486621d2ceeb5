-- A dungeon that is won by overcoming certain of its creatures, whatever else is left.

rules.fields("creature", {
  win_when_it_falls = {
    type = "flag",
    role = "ends-game",
    suits = "monster",
    wording = "The party wins when it falls",
    help = "The party wins once every creature with this has fallen, yielded or fled.",
  },
})

---@param creature Thing One that has just been overcome.
local function win_if_last(creature)
  if not creature.stats.win_when_it_falls or game.outcome() then
    return
  end
  for _, other in ipairs(game.things("creature")) do
    if other.stats.win_when_it_falls and other.standing and not other.stats.overcome then
      return
    end
  end
  game.finish("victory")
end

-- By the aftermath, any trigger that brings it back in another shape has run.
rules.on("defeat", { id = "boss-falls", stage = "aftermath", target = "creature" }, function(defeat)
  if not defeat.target.standing then
    win_if_last(defeat.target)
  end
end)

rules.on("overcome", { id = "boss-gives-up", target = "creature" }, function(overcome)
  if overcome.id ~= "defeated" then
    win_if_last(overcome.target)
  end
end)
