-- Declares an action that only some creatures have.

---@param name string The word for it in a creature's `feats`.
---@param cost integer How many of the creature's `uses` it takes.
---@param action Action
return function(name, cost, action)
  local declared = table.clone(action)
  declared.tags = action.tags or { "main" }

  function declared.offered(actor)
    return table.find(actor.stats.feats, name)
  end

  function declared.refuse(deed)
    if deed.actor.stats.uses < cost then
      return "Not enough left"
    elseif action.target and not (deed.target.standing and deed.actor:is_foe(deed.target)) then
      return true
    end
    return action.refuse and action.refuse(deed)
  end

  function declared.run(deed)
    if cost > 0 then
      deed.actor:set("uses", deed.actor.stats.uses - cost)
    end
    action.run(deed)
  end

  rules.action(name, declared)
end
