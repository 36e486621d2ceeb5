-- Steps that tell the story and choose which other steps run.

local checks = require("core.checks")
local context = require("core.triggers.context")
local kinds = require("core.kinds")
local tables = require("core.tables")

local record, WHO = context.record, context.WHO

rules.step("say", { help = "Tell the players something.", value = { type = "text", required = true }, run = game.say })

rules.step("finish", {
  help = "End the dungeon.",
  value = { options = { "victory", "defeat" }, default = "victory" },
  role = "ends-game",
  run = function(outcome)
    game.finish(outcome)
  end,
})

rules.step("flag", {
  help = "Set a flag for conditions to ask about, or clear it.",
  value = record("name", { name = context.NAMED, to = { type = "flag", default = true } }),
  run = function(flag)
    storage["flag " .. flag.name] = flag.to or nil
  end,
})

rules.step("signal", {
  help = "Fire the triggers that wait for this signal.",
  value = context.NAMED,
  run = function(id, about)
    game.event("signal", { id = id, actor = about.actor, target = about.target }):run()
  end,
})

rules.step("branch", {
  help = "Run one list of steps or another.",
  value = record(nil, { ["if"] = { type = "conditions", required = true }, ["then"] = "steps", ["else"] = "steps" }),
  run = function(branch, about)
    game.run(branch[game.holds(branch["if"], about) and "then" or "else"], about)
  end,
})

rules.step("later", {
  help = "Run steps as a later round begins.",
  value = record(nil, { rounds = { type = "whole", min = 1, default = 1 }, run = { type = "steps", required = true } }),
  run = function(later, about)
    game.later(later.rounds, later.run, about)
  end,
})

---@param name "check"|"save"
---@param kind "skill"|"save"
---@param help string
local function declare_test(name, kind, help)
  rules.step(name, {
    help = help,
    value = record(nil, {
      skill = context.KNOWN,
      difficulty = kinds.difficulty("Left out, it is normal."),
      who = WHO,
      success = "steps",
      failure = "steps",
    }),
    run = function(test, about)
      for _, thing in ipairs(context.who(test.who, about)) do
        local passed = checks.test(thing, test.skill, test.difficulty, about.self, kind).success
        game.run(test[passed and "success" or "failure"], { actor = about.actor, target = thing, self = about.self })
      end
    end,
  })
end

declare_test("check", "skill", "Call for a check, and go on by its result with the roller as the target.")
declare_test("save", "save", "As `check`, for a roll to resist something.")

rules.step("choose", {
  help = "Put a choice to the players. Bots take the first option.",
  value = record(nil, {
    text = { type = "text", required = true },
    options = {
      type = "list",
      required = true,
      of = record(nil, { label = { type = "text", required = true }, ["if"] = "conditions", run = "steps" }),
    },
  }),
  run = function(choice, about)
    local options = {}
    for index, option in ipairs(choice.options) do
      if game.holds(option["if"], about) then
        options[#options + 1] = { id = index, label = option.label }
      end
    end
    if #options > 0 then
      game.run(choice.options[game.ask({ text = choice.text, options = options })].run, about)
    end
  end,
})

rules.step("answer", {
  help = "Give a puzzle an answer, as the actor.",
  value = record(nil, { puzzle = { type = "puzzle", required = true }, is = { type = "text", required = true } }),
  run = function(answer, about)
    game.answer(answer.puzzle, about.actor or context.who("party", about)[1], answer.is)
  end,
})

rules.step("roll", {
  help = "Roll on a table, and run the row that comes up.",
  value = { type = "id", kind = "tables", required = true },
  run = function(list, about)
    game.run(tables.roll(list).run, about)
  end,
})

rules.step("draw", {
  help = "Draw from a table as from a deck, and run that row.",
  value = { type = "id", kind = "tables", required = true },
  run = function(list, about)
    game.run(tables.draw(list).run, about)
  end,
})
