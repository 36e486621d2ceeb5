-- What can be done to a creature that has fallen, and what it does itself.

local fallen = {}

local NONE = {}
local TAKES_TURNS = "core:turn-while-down"

rules.fields("creature", {
  once_fallen = {
    type = "record",
    help = "What holds while it is down. Left out, it is no target, and a hero stands up when the fight is over.",
    fields = {
      healed = { type = "flag", help = "Its friends can aim spells and cards at it." },
      struck = { type = "flag", help = "Its foes can still attack it." },
      stays = {
        type = "flag",
        help = "It does not stand up after a fight or a rest, nor by healing unless it is `healed`.",
      },
      unrewarded = {
        type = "flag",
        help = "It gets no experience or gold, and the others share what would be its own.",
      },
      turn = { type = "steps", help = "What happens in place of each of its turns." },
    },
  },
})

---Whether something can be aimed at a thing: it has health, and is standing or may be so treated while it is down.
---@param thing Thing
---@param kindly boolean? It is by a friend.
---@return boolean
function fallen.is_target(thing, kindly)
  if thing.standing or not thing.at then
    return thing.standing and thing.hp ~= nil
  end
  return (thing.stats.once_fallen or NONE)[kindly and "healed" or "struck"] == true
end

---Whether a creature is down, and will not get up by itself.
---@param thing Thing
---@return boolean
function fallen.stays_down(thing)
  return thing.hp == 0 and (thing.stats.once_fallen or NONE).stays == true
end

---Whether a creature is down, and so misses any reward.
---@param thing Thing
---@return boolean
function fallen.is_unrewarded(thing)
  return thing.hp == 0 and (thing.stats.once_fallen or NONE).unrewarded == true
end

rules.on("defeat", { id = "turns-while-down", target = "creature", priority = -100 }, function(defeat)
  if (defeat.target.stats.once_fallen or NONE).turn then
    defeat.target:tag(TAKES_TURNS)
  end
end)

rules.on("turn", { id = "turn-while-down", stage = "down", actor = TAKES_TURNS }, function(turn)
  local actor = turn.actor
  game.run((actor.stats.once_fallen or NONE).turn, { actor = actor, target = actor, self = actor })
end)

return fallen
