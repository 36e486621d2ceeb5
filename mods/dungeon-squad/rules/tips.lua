-- One friendly line for a new player, the first time that each thing comes up. The step `teach` turns them on.

local core = require("core")

local TIPS = {
  walking = "Pick a square, and walk there. Go and look at anything that seems interesting!",
  door = "A door! Stand next to it to open it. You can listen at it or search it first.",
  roll = "That was a roll of a die. Reach the number that you need, and it works. Bigger is better!",
  fight = "A fight! Take turns. On yours you can move, and do one thing, like attack.",
  hurt = "Ouch! That cost hit points. A bandage heals some. At 0 you sit out until the fight ends.",
  loot = "Treasure! Gold is shared out, to spend in town. Anything else goes to its finder.",
  spell = "To cast a spell, roll your Wizard die. You need 6 in a fight, and only 2 when all is calm.",
}

local NEAR_A_DOOR = 2

-- It is no `story`, which would stop a party that is walking.
rules.report("squad-tip", { style = "good" })

rules.step("teach", {
  help = "From now on, explain each part of the game in one line, the first time that it comes up.",
  wording = "From now on, explain each rule the first time that it comes up",
  run = function()
    storage.untaught = storage.untaught or TIPS
  end,
})

---@param topic string
---@return boolean
local function is_due(topic)
  local untaught = storage.untaught
  return untaught ~= nil and untaught[topic] ~= nil
end

---@param topic string
local function teach(topic)
  if is_due(topic) then
    local untaught = table.clone(storage.untaught)
    untaught[topic] = nil
    storage.untaught = untaught
    game.report("squad-tip", "Tip: %s", TIPS[topic])
  end
end

rules.on("turn", { id = "tips-for-a-turn", stage = "before", actor = "hero", priority = 100 }, function(turn)
  teach("walking")
  if is_due("spell") and core.fighting() and not turn.actor.stats.acted then
    for _, source in ipairs(core.spell_sources(turn.actor)) do
      if core.spell_of(source).stats.purpose == "harm" then
        teach("spell")
      end
    end
  end
end)

rules.on("move", { id = "tip-at-a-door", actor = "hero" }, function(move)
  for _, door in ipairs(is_due("door") and move.actor.at and game.known("door") or {}) do
    if not door.stats.open and game.distance(move.actor, door) <= NEAR_A_DOOR then
      teach("door")
    end
  end
end)

-- A tip about a roll that the referee made unseen would give it away.
rules.on("check", { id = "tip-for-a-roll", stage = "after", actor = "hero" }, function(check)
  if not check.secret then
    teach("roll")
  end
end)

rules.on("fight", { id = "tip-for-a-fight", stage = "start", priority = 100 }, function()
  teach("fight")
end)

rules.on("damage", { id = "tip-for-a-wound", stage = "after", target = "hero" }, function(hit)
  if hit.total > 0 then
    teach("hurt")
  end
end)

rules.on("open", { id = "tip-for-a-chest", actor = "hero", target = "chest" }, function()
  teach("loot")
end)

rules.on("action", { id = "tip-for-a-find", stage = "after", tag = "take", actor = "hero" }, function(deed)
  if not deed.target.stats.dropped then
    teach("loot")
  end
end)

rules.on("cast", { id = "tip-for-a-spell", stage = "before", actor = "hero" }, function(cast)
  if not (cast.source or cast.with).tags.potion then
    teach("spell")
  end
end)
