-- Steps that tell the story and choose which other steps run.

local asking = require("core.asking")
local at_once = require("core.at-once")
local checks = require("core.checks")
local context = require("core.triggers.context")
local fallen = require("core.fallen")
local kinds = require("core.kinds")
local resisting = require("core.resisting")
local tables = require("core.tables")
local unskilled = require("core.unskilled")

local record, WHO = context.record, context.WHO

rules.step("say", {
  help = "Tell the players something.",
  wording = "Say “{value}”",
  keywords = "text message tell narrate describe speak",
  order = 10,
  value = { type = "text", required = true },
  run = game.say,
})

rules.step("finish", {
  help = "End the dungeon.",
  wording = "End the dungeon in {value}",
  keywords = "win lose victory defeat end",
  order = 18,
  value = { options = { "victory", "defeat" }, default = "victory" },
  role = "ends-game",
  run = function(outcome)
    game.finish(outcome)
  end,
})

rules.step("flag", {
  help = "Set a flag for conditions to ask about, or clear it.",
  wording = "[{to}Set]{to|Clear} the flag “{name}”",
  keywords = "remember variable switch",
  value = record("name", { name = context.NAMED, to = { type = "flag", default = true } }),
  run = function(flag)
    storage["flag " .. flag.name] = flag.to or nil
  end,
})

rules.step("signal", {
  help = "Fire the triggers that wait for this signal.",
  wording = "Give the signal “{value}”",
  value = context.NAMED,
  run = function(id, about)
    game.event("signal", { id = id, actor = about.actor, target = about.target }):run()
  end,
})

rules.step("branch", {
  help = "Run one list of steps or another.",
  wording = "If {if}",
  keywords = "condition else",
  order = 30,
  value = record(nil, {
    ["if"] = { type = "conditions", required = true },
    ["then"] = "steps",
    ["else"] = { type = "steps", wording = "Otherwise" },
  }),
  run = function(branch, about)
    game.run(branch[game.holds(branch["if"], about) and "then" or "else"], about)
  end,
})

rules.step("later", {
  help = "Run steps as a later round begins.",
  wording = "After {rounds} more round(s)",
  keywords = "delay wait timer",
  value = record(nil, { rounds = { type = "whole", min = 1, default = 1 }, run = { type = "steps", required = true } }),
  run = function(later, about)
    game.later(later.rounds, later.run, about)
  end,
})

rules.step("do", {
  help = "Run a routine's steps.",
  wording = "Do {value}",
  value = { type = "id", kind = "routines", required = true },
  run = function(routine, about)
    game.run(routine.stats.run, about)
  end,
})

rules.step("each", {
  help = "Run steps for each thing named, with that thing as the target.",
  wording = "For [{one}one of ]{who|the target}",
  keywords = "every all",
  value = record(nil, {
    who = WHO,
    one = { type = "flag", help = "For only one of them, picked at random." },
    run = { type = "steps", required = true },
  }),
  run = function(each, about)
    local things = context.who(each.who, about)
    if each.one and #things > 1 then
      things = { things[game.random(#things)] }
    end
    at_once.each(things, function(thing)
      game.run(each.run, context.narrowed(about, thing))
    end)
  end,
})

---@param name "check"|"save"
---@param kind "skill"|"save"
---@param wording string
---@param help string
local function declare_test(name, kind, wording, help)
  rules.step(name, {
    help = help,
    wording = wording,
    keywords = "roll test skill dice",
    order = 22,
    value = record(nil, {
      skill = context.KNOWN,
      difficulty = kinds.difficulty("Left out, it is normal."),
      who = WHO,
      instead = { type = "word", role = "reads", help = "What one who lacks the skill may roll." },
      helped = { type = "flag", help = "The roller's friends may help." },
      magic = { type = "flag", help = "It is against hostile magic, so one who resists that passes with no roll." },
      beat = {
        type = "record",
        wording = "the {skill} roll of {who|the target}",
        fields = { who = WHO, skill = context.KNOWN },
      },
      success = { type = "steps", wording = "On a success" },
      failure = { type = "steps", wording = "On a failure" },
    }),
    run = function(test, about)
      at_once.each(context.who(test.who, about), function(thing)
        if about.targets and not test.who and thing.hp == 0 and not fallen.is_target(thing) then
          return -- an earlier step of the same blow has felled it
        end
        local rival = test.beat and context.who(test.beat.who, about)[1]
        local difficulty = rival and checks.opposing_roll(rival, test.beat.skill) + 1 or test.difficulty
        local terms = { instead = test.instead, helpers = test.helped and thing:allies() or nil }
        local passed = test.magic and resisting.resists(thing, about.self)
          or checks.test(thing, test.skill, difficulty, about.self, kind, terms).success
        game.run(test[passed and "success" or "failure"], context.narrowed(about, thing))
      end)
    end,
  })
end

declare_test(
  "check",
  "skill",
  "Call for a check of {skill}[ by {who}][, at {difficulty}][, to beat {beat}][; without the skill, roll {instead}]",
  "Call for a check, and go on by its result with the roller as the target."
)
declare_test(
  "save",
  "save",
  "Call for a save of {skill}[ by {who}][, at {difficulty}][, to beat {beat}][; without the skill, roll {instead}]",
  "As `check`, for a roll to resist something."
)

local OPTIONS = {
  type = "list",
  required = true,
  of = {
    type = "record",
    wording = "Option “{label}”[ ({help})][, if {if}]",
    example = { run = { "say" } },
    fields = { label = { type = "text", required = true }, help = "text", ["if"] = "conditions", run = "steps" },
  },
}

---An option that begins with a check is left out for one who could not roll it, unless that would leave none.
---@param all table[]
---@param about Context
---@return table[]
local function open_options(all, about)
  local options, hopeless = {}, {}
  for index, option in ipairs(all) do
    if game.holds(option["if"], about) then
      local reason = unskilled.refusal(option.run, about)
      table.insert(reason and hopeless or options, { id = index, label = option.label, help = reason or option.help })
    end
  end
  return #options > 0 and options or hopeless
end

---@param choice table
---@param options table[] Those of its options that are open.
---@param actor Thing?
---@param about Context
---@return Question
local function question_of(choice, options, actor, about)
  local labels = {}
  for index, option in ipairs(choice.options) do
    labels[index] = option.label
  end
  return {
    text = actor and not choice.together and game.text("%s: %s", actor, choice.text) or choice.text,
    story = { question = choice.text, options = labels },
    options = options,
    actor = actor,
    picture = about.self,
    bot = function()
      return options[game.careless() and game.random(#options) or 1].id
    end,
  }
end

---Each is asked in secret. Once all have chosen, each choice is told and its steps run with its chooser as the target.
---@param choice table
---@param about Context
local function choose_together(choice, about)
  local questions = {}
  for _, actor in ipairs(context.who(choice.who or "party", about)) do
    local options = actor.standing and open_options(choice.options, { actor = actor, self = about.self }) or {}
    if #options > 0 then
      table.insert(questions, question_of(choice, options, actor, about))
    end
  end
  local taken = asking.together(questions)
  for index, question in ipairs(questions) do
    game.report("talk", "%s chose: %s", question.actor, choice.options[taken[index]].label)
  end
  for index, question in ipairs(questions) do
    game.run(choice.options[taken[index]].run, { actor = about.actor, target = question.actor, self = about.self })
  end
end

rules.step("choose", {
  help = "Put a choice to the players, or to one hero. Careful bots take the first option.",
  wording = "Ask[ {who}] “{text}”",
  keywords = "question choice dialogue conversation",
  order = 16,
  value = record(nil, {
    text = { type = "text", required = true },
    options = OPTIONS,
    who = WHO,
    together = {
      type = "flag",
      help = "Each of them, or of the party, chooses in secret, and all are revealed at once.",
    },
  }),
  run = function(choice, about)
    if choice.together then
      return choose_together(choice, about)
    end
    local options, actor = open_options(choice.options, about), choice.who and context.who(choice.who, about)[1]
    if #options > 0 then
      local taken = game.ask(question_of(choice, options, actor, about))
      game.run(choice.options[taken].run, about)
    end
  end,
})

rules.step("menu", {
  help = "Put a choice to the players again and again, until they are done. Bots take each option once.",
  wording = "Say “{text}” and let the players pick from these options as often as they like; “{done}” ends it",
  keywords = "dialogue conversation talk topics",
  order = 17,
  value = record(nil, {
    text = { type = "text", required = true },
    options = OPTIONS,
    done = { type = "text", default = "Done" },
  }),
  run = function(menu, about)
    local last = 0
    local options
    local function next_option()
      for _, option in ipairs(options) do
        if option.id == "done" or option.id > last then
          return option.id
        end
      end
    end
    while true do
      options = open_options(menu.options, about)
      options[#options + 1] = { id = "done", label = menu.done }
      last = game.ask({ text = menu.text, options = options, bot = next_option })
      if last == "done" then
        return
      end
      game.run(menu.options[last].run, about)
    end
  end,
})

rules.step("hint", {
  help = "Show the party a hidden puzzle's squares, and with `order` number them.",
  wording = "Show the squares of {puzzle}[{order}, in their order]",
  keywords = "clue",
  value = record("puzzle", { puzzle = { type = "puzzle", required = true }, order = "flag" }),
  run = function(hint)
    game.hint(hint.puzzle, hint.order)
  end,
})

rules.step("answer", {
  help = "Give a puzzle an answer, as the actor.",
  wording = "Answer {puzzle} with “{is}”",
  keywords = "riddle",
  value = record(nil, { puzzle = { type = "puzzle", required = true }, is = { type = "text", required = true } }),
  run = function(answer, about)
    game.answer(answer.puzzle, about.actor or context.who("party", about)[1], answer.is)
  end,
})

rules.step("roll", {
  help = "Roll on a table, and run the row that comes up.",
  wording = "Roll on {value}",
  keywords = "random table",
  value = { type = "id", kind = "tables", required = true },
  run = function(list, about)
    game.run(tables.roll_table(list, about).run, about)
  end,
})

rules.step("count", {
  help = "Add to a count that conditions can ask about and panels can show, or set it. It starts at 0.",
  wording = "Count “{name}”",
  keywords = "counter number variable",
  value = record("name", { name = context.NAMED, by = { type = "dice", default = 1 }, to = "whole" }),
  run = function(count)
    storage["count " .. count.name] = count.to or (storage["count " .. count.name] or 0) + game.roll(count.by)
  end,
})
