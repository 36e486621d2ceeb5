-- What the party is trying to do, as a note beside the board and in the journal.

local DEFEAT_THEM_ALL = "Defeat every foe."

-- It is written as plain text. The record tells it from a `goal` that a later pack declares with a meaning of its own.
rules.fields("dungeon", {
  goal = {
    type = "record",
    short = "line",
    wording = "The goal: {line}",
    fields = { line = { type = "text", required = true } },
    help = "What the party is trying to do, in one line for the players.",
  },
})

-- All packs share the names of reports, so this one leaves `goal` free.
rules.report("new-goal", { style = "story", journal = true })

---@param line string?
local function show(line)
  storage.goal = line
  if line then
    game.publish("goal", "Goal")
  end
end

rules.on("dungeon", { id = "first-goal", stage = "start", priority = -100 }, function()
  local goal = game.dungeon("goal")
  local line = type(goal) == "table" and goal.line
  show(line or game.dungeon("victory") == "all-defeated" and DEFEAT_THEM_ALL or nil)
end)

rules.step("goal", {
  help = "Change what the party is trying to do, and tell the players.",
  wording = "Change the goal to “{value}”",
  keywords = "quest objective",
  value = { type = "text", required = true },
  run = function(line)
    if line ~= storage.goal then
      show(line)
      game.report("new-goal", "New goal: %s", line)
    end
  end,
})
