-- Ways to ask: a question that can be backed out of, and several that are answered in secret.

local fight = require("core.fight")

local asking = {}

---@alias Option { id: string, label: Words, help: Words?, picture: any, remark: Words?, advised: any, [string]: any }

---Gives the option chosen, or nothing for the way out. A bot takes the first that is `advised`, or else the way out.
---In a fight, if no option says whether it is, the bot thinks for itself.
---@param text Words
---@param options Option[]
---@param way_out Words? Left out, `Done`.
---@param heading { title: Words?, picture: any }?
---@return Option?
function asking.pick(text, options, way_out, heading)
  local shown, advice, is_open = {}, nil, fight.fighting()
  for index, option in ipairs(options) do
    shown[index] =
      { id = option.id, label = option.label, help = option.help, picture = option.picture, remark = option.remark }
    advice = advice or option.advised and option.id
    is_open = is_open and option.advised == nil
  end
  shown[#shown + 1] = { id = "done", label = way_out or "Done" }
  local answer = game.ask({
    text = text,
    title = heading and heading.title,
    picture = heading and heading.picture,
    options = shown,
    bot = function()
      if not is_open then
        return advice or "done"
      end
    end,
  })
  for _, option in ipairs(options) do
    if option.id == answer then
      return option
    end
  end
end

---Puts a question to each of several creatures, and gives their answers in the same order. Nothing happens until all
---have answered, so none knows what another chose. The referee goes first, being the one who is shown the most.
---@param questions Question[]
---@return any[]
function asking.together(questions)
  local answers = {}
  for _, is_heroes_turn in ipairs({ false, true }) do
    for index, question in ipairs(questions) do
      local is_referees = question.actor and question.actor.side ~= "heroes" or not question.actor and question.referee
      if not is_referees == is_heroes_turn then
        answers[index] = game.ask(question)
      end
    end
  end
  return answers
end

return asking
