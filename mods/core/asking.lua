-- A question whose options each carry something, and which can be backed out of.

local fight = require("core.fight")

local asking = {}

---@alias Option { id: string, label: string, help: string?, picture: any, remark: string?, advised: any, [string]: any }

---Gives the option chosen, or nothing for the way out. A bot takes the first that is `advised`, or else the way out.
---In a fight, if no option says whether it is, the bot thinks for itself.
---@param text string
---@param options Option[]
---@param way_out string? Left out, `Done`.
---@param heading { title: string?, picture: any }?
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

return asking
