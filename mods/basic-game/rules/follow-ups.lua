-- Creatures whose attack is more than one blow.

local core = require("core")

rules.fields("creature", {
  follow_up = {
    type = "record",
    short = "with",
    fields = {
      with = { type = "list", of = { type = "id", kind = "items" }, required = true, help = "One more blow with each." },
      standing = { type = "flag", help = "Only in a turn in which it does not move." },
    },
    help = "The blows that follow its attack.",
  },
})

---The same foe again, or once that has fallen, another in reach.
---@param actor Thing
---@param first Thing
---@return Thing?
local function next_victim(actor, first)
  for _, foe in ipairs({ first, table.unpack(actor:foes()) }) do
    if actor:can("attack", foe, nil, true) then
      return foe
    end
  end
end

-- An attack that costs no turn, such as a free one, is a single blow.
rules.on("action", { id = "follow-up", stage = "after", tag = "attack", actor = "creature" }, function(deed)
  local actor = deed.actor
  local follow_up = actor.stats.follow_up
  if not follow_up or deed.free or not next_victim(actor, deed.target) then
    return
  elseif follow_up.standing then
    if
      actor.stats.parts == 0
      or not game.ask({ actor = actor, text = "Give up the move, and strike again?", reaction = "Second blow" })
    then
      return
    end
    core.spend_part(actor)
  end
  for _, weapon in ipairs(follow_up.with) do
    local victim = not game.outcome() and next_victim(actor, deed.target)
    if victim then
      core.strike(actor, victim, weapon)
    end
  end
end)
