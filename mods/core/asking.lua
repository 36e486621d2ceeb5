-- A question whose options each carry something, and which can be backed out of.

local asking = {}

---@alias Option { id: string, label: string, help: string?, picture: any, remark: string?, advised: any, [string]: any }

---Gives the option chosen, or nothing for the way out. A bot takes the first that is `advised`, or else the way out.
---@param text string
---@param options Option[]
---@param way_out string? Left out, `Done`.
---@param heading { title: string?, picture: any }?
---@return Option?
function asking.pick(text, options, way_out, heading)
  local shown, advice = {}, nil
  for index, option in ipairs(options) do
    shown[index] =
      { id = option.id, label = option.label, help = option.help, picture = option.picture, remark = option.remark }
    advice = advice or option.advised and option.id
  end
  shown[#shown + 1] = { id = "done", label = way_out or "Done" }
  local answer = game.ask({
    text = text,
    title = heading and heading.title,
    picture = heading and heading.picture,
    options = shown,
    bot = function()
      return advice or "done"
    end,
  })
  for _, option in ipairs(options) do
    if option.id == answer then
      return option
    end
  end
end

return asking
