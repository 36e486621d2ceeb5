-- Standard and move actions. Opening a door, picking something up and drawing a weapon each take a move action.

local core = require("core")

rules.on("action", { replaces = "core:afford-ends-move", stage = "afford", tag = "ends-move" }, function(deed)
  if deed.actor.stats.parts == 0 then
    deed:cancel("That takes a move action")
  end
end)

rules.on("action", { replaces = "core:pay-ends-move", stage = "pay", tag = "ends-move" }, function(deed)
  core.spend_part(deed.actor)
end)

---The first weapon that a creature uses in a fight is the one that it had in hand.
---@param deed Deed
---@return boolean
local function must_draw(deed)
  local held = deed.actor.stats.in_hand
  return held ~= nil and deed.with ~= nil and held.id ~= deed.with.is
end

---@param deed Deed
local function draw(deed)
  if must_draw(deed) then
    game.report("draw", "%s draws: %s", deed.actor, deed.with)
  end
  deed.actor:set("in_hand", game.def(deed.with.is))
end

for _, action in ipairs({ "attack", "shoot" }) do
  rules.on("action", { id = "afford-draw-to-" .. action, stage = "afford", tag = action }, function(deed)
    if must_draw(deed) and deed.actor.stats.parts < 2 then
      deed:cancel("Drawing it takes a move action")
    end
  end)

  rules.on("action", { id = "draw-to-" .. action, stage = "pay", tag = action }, function(deed)
    if must_draw(deed) then
      core.spend_part(deed.actor)
    end
    draw(deed)
  end)
end

rules.action("draw", {
  label = "Draw",
  help = "Change weapons, as a move action. Only a melee weapon in hand can make a free attack.",
  icon = "sword-cross",
  order = 13,
  learn = "never",
  tags = { "minor" },

  with = function(actor)
    local all = core.weapons(actor, "melee-weapon")
    for _, weapon in ipairs(core.weapons(actor, "ranged-weapon")) do
      all[#all + 1] = weapon
    end
    return all
  end,

  refuse = function(deed)
    return not must_draw(deed)
  end,

  run = draw,
})

rules.on("fight", { id = "put-weapons-up" }, function()
  for _, creature in ipairs(game.things("creature")) do
    creature:set("in_hand", nil)
  end
end)

rules.on("status", { id = "weapon-in-hand", actor = "creature" }, function(status)
  local held = status.actor.stats.in_hand
  if held and #core.weapons(status.actor, "ranged-weapon") > 0 then
    status:note(game.text("%s in hand", held))
  end
end)
