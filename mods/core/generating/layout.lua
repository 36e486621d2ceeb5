-- no text
-- The plan of a dungeon. Outside the gate are the way in, a loop, and the key. Behind it are the guards, and then the lair.

local chance = require("core.generating.chance")
local side_rooms = require("core.generating.side-rooms")
local site = require("core.generating.site")
local tunnels = require("core.generating.tunnels")

local layout = {}

---Rooms on the way to the gate, rooms off that way, and loops.
layout.SIZES = {
  small = { way = 1, aside = 2, loops = 1 },
  medium = { way = 2, aside = 3, loops = 2 },
  large = { way = 4, aside = 6, loops = 3 },
}

local SHRINE_PERCENT, SECRET_VAULT_PERCENT, PLANS = 45, 40, 30

---Digs a room off the first of these that has space for it.
---@param works Site
---@param role string
---@param purpose table
---@param parents Room[]
---@param sort string?
---@return Room?
local function dig_off_any(works, role, purpose, parents, sort)
  for _, parent in ipairs(parents) do
    local room = side_rooms.dig(works, role, purpose, parent, sort)
    if room then
      return room
    end
  end
end

---@param works Site
---@param a Room
---@param b Room
---@return boolean
local function are_joined(works, a, b)
  for _, passage in ipairs(works.passages) do
    if passage.from == a and passage.to == b or passage.from == b and passage.to == a then
      return true
    end
  end
  return false
end

---A loop joins rooms of nearly one depth, so that it is another way round and not a short cut.
---@param works Site
---@param outer Room[]
---@param wanted integer
---@return integer dug
local function dig_loops(works, outer, wanted)
  local dug = 0
  for _, room in ipairs(chance.shuffled(outer)) do
    local tunnel = dug < wanted
      and tunnels.survey(works, room, function(other)
        return table.find(outer, other)
          and math.abs(other.depth - room.depth) <= 1
          and not are_joined(works, room, other)
      end)
    if tunnel then
      site.dig(works, tunnel)
      dug = dug + 1
    end
  end
  return dug
end

---The leader's bolt-hole, which is also a way to get round its guards.
---@param works Site
---@param lair Room
---@param outer Room[]
---@return boolean
local function dig_back_way(works, lair, outer)
  for _, room in ipairs(chance.shuffled(outer)) do
    local tunnel = room.role ~= "entrance"
      and tunnels.survey(works, room, function(other)
        return other == lair
      end)
    if tunnel then
      tunnel.sort = "secret"
      site.dig(works, tunnel)
      return true
    end
  end
  return false
end

---@param theme table
---@param size table
---@return Site? works Nothing if the digging has left no space for something.
local function attempt(theme, size)
  local works, purposes = site.new(), chance.shuffled(theme.rooms)
  local outer = { side_rooms.dig(works, "entrance", theme.entrance) }
  local function add(role, parents)
    local room = dig_off_any(works, role, purposes[#outer % #purposes + 1], parents)
    outer[#outer + 1] = room
    return room
  end
  local function shallower_than(depth)
    local rooms = {}
    for _, room in ipairs(outer) do
      if room.depth < depth then
        rooms[#rooms + 1] = room
      end
    end
    return chance.shuffled(rooms)
  end

  for _ = 1, size.way do
    add("plain", { outer[#outer] })
  end
  local guard = #outer > size.way and side_rooms.dig(works, "guard", theme.guard, outer[#outer], "gate")
  local lair = guard and side_rooms.dig(works, "lair", theme.lair, guard)
  for _ = 2, size.aside do
    add("plain", shallower_than(size.way + 1))
  end
  -- The key is best away from both the way in and the gate.
  local hiding_places = shallower_than(size.way + 1)
  table.remove(hiding_places, table.find(hiding_places, outer[1]))
  table.insert(hiding_places, table.remove(hiding_places, table.find(hiding_places, outer[size.way + 1])))
  if not (lair and add("key", hiding_places)) or dig_loops(works, outer, size.loops) == 0 then
    return nil
  end
  if theme.shrine and chance.percent(SHRINE_PERCENT) then
    dig_off_any(works, "shrine", theme.shrine, shallower_than(size.way + 1))
  end
  local hidden = not dig_back_way(works, lair, outer) or chance.percent(SECRET_VAULT_PERCENT)
  local parents = hidden and shallower_than(size.way + 1) or { lair }
  return dig_off_any(works, "vault", theme.vault, parents, hidden and "secret" or nil) and works
end

---Moves everything so that the map's top left wall is at `[0, 0]`.
---@param works Site
---@return Site
local function from_the_origin(works)
  local moved, shift = site.new(), game.square(1, 1) - works.from
  for _, parts in ipairs({ works.rooms, works.passages }) do
    for _, part in ipairs(parts) do
      for index, square in ipairs(part.squares) do
        part.squares[index] = square + shift
      end
      site.dig(moved, part)
    end
  end
  for _, room in ipairs(moved.rooms) do
    room.centre = room.centre + shift
  end
  return moved
end

---@param theme table
---@param size string
---@return Site
function layout.plan(theme, size)
  for _ = 1, PLANS do
    local works = attempt(theme, layout.SIZES[size])
    if works then
      return from_the_origin(works)
    end
  end
  error("this theme's rooms will not fit together; give them more `shapes`")
end

return layout
