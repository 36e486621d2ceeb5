-- Tricks that change what a creature carries, and not the creature.

local trick = require("trick")

---@param creature Thing
---@return Thing
local function sword_of(creature)
  return creature.inventory[1]
end

trick.action("whet", {
  once = true,
  wise = true,
  run = function(actor)
    sword_of(actor):set("damage", "d8+4")
  end,
})

trick.action("coat", {
  once = true,
  wise = true,
  run = function(actor)
    sword_of(actor):apply("oiled")
  end,
})

rules.on("damage", { tag = "oiled" }, function(hit)
  hit:add(4, "Coated")
end)

trick.action("unarm", {
  on = "foe",
  wise = true,
  can = function(_, foe)
    return sword_of(foe)
  end,
  run = function(_, foe)
    sword_of(foe):remove()
  end,
})

trick.action("arm", {
  on = "friend",
  once = true,
  wise = true,
  run = function(_, friend)
    game.spawn("blade", friend)
  end,
})
