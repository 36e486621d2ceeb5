-- A new hero's face and colour, which no other of the party has.

local fight = require("core.fight")

local looks = {}

local TITLE = "A new hero"

rules.kind("faces", { help = "A portrait that a new hero may have, as its `art`." })
rules.kind("hero-colors", { help = "A `color` that a new hero may have.", defaults = { icon = "circle" } })

---Those that nobody else in the party has. For a party so large that none is left, all of them.
---@param hero Thing
---@param kind string
---@param field "art"|"color"
---@return Definition[]
local function unused(hero, kind, field)
  local all, free = game.defs(kind), {}
  for _, look in ipairs(all) do
    local is_taken = false
    for _, other in ipairs(fight.party()) do
      is_taken = is_taken or other ~= hero and other.stats[field] == look.stats[field]
    end
    free[#free + 1] = not is_taken and look or nil
  end
  return #free > 0 and free or all
end

---@param question Question
---@param choices Definition[]
---@return Definition|string
local function ask(question, choices)
  question.title, question.options = TITLE, {}
  for index, look in ipairs(choices) do
    question.options[index] = { id = look, label = look.name, picture = look }
  end

  function question.bot()
    return choices[1]
  end

  return game.ask(question)
end

---@param hero Thing
---@return string
local function ask_face(hero)
  while true do
    local text = game.text("What does %s look like?", hero)
    local face = ask({ text = text, portrait = true }, unused(hero, "faces", "art"))
    if type(face) ~= "string" then
      return face.stats.art
    elseif face:sub(1, 11) == "data:image/" then
      return face
    end
  end
end

---Asks for a face, which may be a picture of the player's own, and then for a colour.
---@param hero Thing
function looks.ask(hero)
  hero:set("art", ask_face(hero))
  local text = game.text("What is %s's colour?", hero)
  local color = ask({ text = text, picture = hero }, unused(hero, "hero-colors", "color")) --[[@as Definition]]
  hero:set("color", color.stats.color)
end

---Gives a face and a colour with no question. They go by the hero's name, so no dice are rolled.
---@param hero Thing
function looks.give(hero)
  local number = 0
  for index = 1, #hero.name do
    number = number + hero.name:byte(index)
  end
  local faces, colors = unused(hero, "faces", "art"), unused(hero, "hero-colors", "color")
  hero:set("art", faces[number % #faces + 1].stats.art)
  hero:set("color", colors[number % #colors + 1].stats.color)
end

return looks
