-- Heroes of the players' own: making one, and setting out with them.

local fight = require("core.fight")
local looks = require("core.looks")

local recruiting = {}

local LONGEST_NAME = 24

---@param suggestions string[]
---@param picture (Thing|Definition|string)?
---@return string
function recruiting.ask_name(suggestions, picture)
  return game.ask({
    title = "A new hero",
    picture = picture,
    text = "What is your hero called?",
    typed = LONGEST_NAME,
    options = suggestions,
  })
end

-- A rule set with no way of its own to make a hero lends one of its sheets. Of those with one name, the first is meant.
rules.on("dungeon", { id = "recruit", stage = "recruit" }, function(recruit)
  local options, named = {}, {}
  for _, sheet in ipairs(game.defs("heroes")) do
    if not named[sheet.name] then
      named[sheet.name] = true
      options[#options + 1] = { id = sheet, label = game.text("Like %s", sheet), help = sheet.stats.description }
    end
  end
  if #options > 0 then
    local sheet = game.ask({ title = "A new hero", text = "What sort of hero?", options = options })
    looks.ask(game.spawn({ is = sheet.id, name = recruiting.ask_name({ sheet.name }, sheet) }, recruit.at))
  end
end)

rules.on("dungeon", { id = "well-rested", stage = "muster" }, function()
  for _, member in ipairs(fight.party()) do
    game.event("rest", { actor = member }):run()
  end
end)

return recruiting
