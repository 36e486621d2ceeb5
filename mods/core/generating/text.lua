-- no text
-- The words of a generated dungeon, and its map as text.

local chance = require("core.generating.chance")
local site = require("core.generating.site")

local text = {}

local SIGN_PERCENT = 45
local LEGEND = { "~", ",", ":", "=", "%", "&", "*", "+" }

---@param draft Draft
---@param room Room
local function name_region(draft, room)
  local stem = room.purpose.name:lower():gsub("'", ""):gsub("%W+", "-")
  local number, regions = 1, draft.file.regions
  room.id = stem
  while regions[room.id] do
    number = number + 1
    room.id = stem .. "-" .. number
  end
  local from, to = room.centre, room.centre
  for _, square in ipairs(room.squares) do
    from = game.square(math.min(from.x, square.x), math.min(from.y, square.y))
    to = game.square(math.max(to.x, square.x), math.max(to.y, square.y))
  end
  regions[room.id] = { from = from, to = to }
end

---Names the dungeon, and has each room described as the party comes into it.
---@param draft Draft
---@param leader string
function text.narrate(draft, leader)
  local file, theme, faction = draft.file, draft.theme, draft.faction
  local signs = chance.shuffled(faction.stats.signs)
  file.name = string.format(chance.one_of(theme.titles), leader)
  file.description = table.concat({ theme.description, faction.stats.description }, " ")
  for _, room in ipairs(draft.works.rooms) do
    name_region(draft, room)
    local lines, is_first = { room.purpose.name .. ".", room.purpose.text }, room.role == "entrance"
    if room.role ~= "vault" and chance.percent(SIGN_PERCENT) then
      lines[#lines + 1] = table.remove(signs)
    end
    lines[#lines + 1] = room.clue
    local run = { { say = table.concat(lines, " ") } }
    if is_first then
      table.insert(run, 1, { say = string.format("%s You have come for %s.", file.description, leader) })
    end
    table.insert(file.triggers, { id = room.id, when = is_first and "start" or { entered = room.id }, run = run })
  end
  local challenge = chance.one_of(faction.stats.challenges)
  if challenge then
    file.triggers[#file.triggers + 1] = {
      id = "the-leader",
      when = { seen = "leader" },
      run = { { say = string.format('%s: "%s"', leader, challenge) } },
    }
  end
  file.goal = string.format("Find and defeat %s.", leader)
  table.insert(file.triggers, {
    id = "the-work-is-done",
    when = { overcome = "leader" },
    run = { { goal = "Take what you can find, and move on." } },
  })
  file.leave = {
    ["if"] = { { overcome = "leader" } },
    not_yet = leader .. " still holds this place",
    run = { { say = string.format("Without %s, the %s will not last the week.", leader, faction.name) } },
  }
end

---@param works Site
---@param square Square
---@return boolean
local function is_wall(works, square)
  for _, offset in ipairs(site.AROUND) do
    if works.owner[square + offset] then
      return true
    end
  end
  return false
end

---@param draft Draft
function text.draw(draft)
  local works, rows, legend, letters, used = draft.works, {}, {}, {}, 0
  local function letter_of(ground)
    if ground and not letters[ground.id] and used < #LEGEND then
      used = used + 1
      letters[ground.id], legend[LEGEND[used]] = LEGEND[used], ground.id
    end
    return ground and letters[ground.id] or "."
  end
  for y = 0, works.to.y + 1 do
    local row = {}
    for x = 0, works.to.x + 1 do
      local square = game.square(x, y)
      if works.owner[square] then
        row[x + 1] = letter_of(draft.ground[square])
      elseif is_wall(works, square) then
        row[x + 1] = "#"
      else
        row[x + 1] = " "
      end
    end
    rows[y + 1] = table.concat(row):gsub(" +$", "") .. "\n"
  end
  draft.file.map, draft.file.legend = table.concat(rows), used > 0 and legend or nil
end

return text
