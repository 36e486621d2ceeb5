-- A foe that the party sees before it senses them does nothing until it does.

---@param creature Thing
---@return boolean
local function has_noticed(creature)
  for _, other in ipairs(game.creatures()) do
    local is_roused_friend = other.side == creature.side and not other.tags["core:unaware"] and other:last_turn() > 0
    if other ~= creature and (is_roused_friend or creature:is_foe(other)) and creature:senses(other) then
      return true
    end
  end
  return creature.hp ~= creature.max_hp
end

rules.on("notice", { id = "unaware", target = "creature", priority = -10 }, function(notice)
  local creature = notice.target
  local may_miss = creature.stats.blind == true or game.dungeon("dark")
  if may_miss and creature.hostile and not creature.stats.alert and not has_noticed(creature) then
    creature:apply("unaware")
  end
end)

rules.on("turn", { id = "notices-at-last", stage = "before", actor = "core:unaware" }, function(turn)
  if has_noticed(turn.actor) then
    turn.actor:remove_effect("unaware")
  else
    turn:cancel()
  end
end)
