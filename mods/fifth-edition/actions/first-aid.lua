-- What can be done for a hero who is down, with no spell: first aid, or a potion.

local core = require("core")
local dying = require("fifth-edition.rules.dying")

local FIRST_AID_DC = 10

---@param actor Thing
---@return boolean
local function is_a_friend_down(actor)
  for _, friend in ipairs(actor.tags.hero and game.creatures(actor.side, true) or {}) do
    if friend.hp == 0 and not dying.is_dead(friend) then
      return true
    end
  end
  return false
end

rules.action("first-aid", {
  label = "First aid",
  help = "Stabilise a dying friend next to you, with a Medicine check.",
  icon = "bandage",
  order = 29,
  learn = "never",
  tags = { "main" },
  target = "thing",
  reach = "touch",
  needs = { "hero" },
  offered = is_a_friend_down,

  refuse = function(deed)
    return not dying.is_dying(deed.target)
  end,

  preview = function(deed)
    core.preview_test(deed.actor, "medicine", FIRST_AID_DC)
  end,

  run = function(deed)
    if core.test(deed.actor, "medicine", FIRST_AID_DC).success then
      dying.stabilise(deed.target)
    end
  end,
})

rules.action("administer", {
  label = "Administer",
  help = "Pour a potion into a friend next to you.",
  icon = "bottle-tonic-plus",
  order = 29,
  learn = "once",
  tags = { "main", "spends" },
  remark = core.uses_left,
  target = "thing",
  reach = "touch",
  needs = { "creature" },
  offered = is_a_friend_down,

  with = function(actor)
    local potions, sorts = {}, {}
    for _, item in ipairs(actor.inventory) do
      if item.tags.potion and item.stats.use and not sorts[item.is] then
        sorts[item.is] = true
        table.insert(potions, item)
      end
    end
    return potions
  end,

  refuse = function(deed)
    local friend = deed.target
    return friend == deed.actor or friend.side ~= deed.actor.side or dying.is_dead(friend)
  end,

  run = function(deed)
    local potion = deed.with --[[@as Thing]]
    game.report("item", "%s gives %s: %s", deed.actor, deed.target, potion)
    potion:remove()
    game.run(potion.stats.use, { actor = deed.actor, target = deed.target, self = potion })
  end,
})
