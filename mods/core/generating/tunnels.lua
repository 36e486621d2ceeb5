-- Finding a way through the rock between two rooms that are already dug.

local shapes = require("core.generating.shapes")
local site = require("core.generating.site")

local tunnels = {}

---A tunnel costs one for each square, and this much more for each bend.
local BEND, MOST = 3, 24

---@param face Face
---@param from Room
---@param to Room
---@return Passage
local function trace(face, from, to)
  local squares, first = { face.at }, face
  while first.behind do
    first = first.behind --[[@as Face]]
    table.insert(squares, 1, first.at)
  end
  return { from = from, to = to, squares = squares, heading = first.heading, sort = "plain" }
end

---The cheapest tunnel from a room to any that is wanted. It is not dug.
---@param works Site
---@param from Room
---@param is_wanted fun(room: Room): any
---@return Passage?
function tunnels.survey(works, from, is_wanted)
  local waiting, seen = { site.doorways(works.owner, from.squares) }, {}
  for cost = 1, MOST do
    for _, face in ipairs(waiting[cost] or {}) do
      local key, source = face.at * 4 + face.heading, not face.behind and from or nil
      local ahead = works.owner[face.at + face.heading] --[[@as Room?]]
      local goal
      if ahead and ahead.role and ahead ~= from and is_wanted(ahead) then
        goal = ahead
      end
      if not seen[key] and site.is_clear(works, face.at, source, goal) then
        if goal and site.has_jambs(works.owner, face.at, face.heading) then
          return trace(face, from, goal)
        end
        seen[key] = true
        for _, heading in ipairs(goal and {} or shapes.DIRECTIONS) do
          local total = cost + 1 + (heading == face.heading and 0 or BEND)
          if heading ~= -face.heading then
            waiting[total] = waiting[total] or {}
            table.insert(waiting[total], { at = face.at + heading, heading = heading, behind = face })
          end
        end
      end
    end
  end
end

return tunnels
