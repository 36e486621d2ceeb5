-- no text
-- What the occupants have put in the party's way: doors, a lock, traps, and themselves.

local chance = require("core.generating.chance")
local factions = require("core.factions")
local furnishing = require("core.generating.furnishing")

local defences = {}

local ARCHWAY_PERCENT, TRAPPED_WAY_PERCENT = 25, 50
---A fight's threat, as a share of an ordinary room's.
local WEIGHT = { plain = 0.8, key = 1, guard = 1.1, lair = 1.6 }
local COMPASS = { [game.square(0, -1)] = "north", [game.square(1, 0)] = "east", [game.square(0, 1)] = "south" }

---@param draft Draft
---@param square Square?
function defences.set_trap(draft, square)
  local trap = square and chance.one_of(draft.faction.stats.traps)
  if trap then
    table.insert(draft.file.things, { is = trap.id, at = square })
  end
end

---@param draft Draft
---@param passage Passage
local function hang_doors(draft, passage)
  local things, squares, key = draft.file.things, passage.squares, draft.theme.key
  local near, far = squares[1], squares[#squares]
  if passage.sort == "gate" then
    local description = "Locked. Somebody on this side has the " .. key:lower() .. "."
    things[#things + 1] = { id = "gate", is = "core:door", at = near, name = "Gate", lock = { key = "core:key" } }
    things[#things].description = description
  elseif passage.sort == "secret" then
    things[#things + 1] = { is = "core:secret-door", at = near }
    if #squares > 2 and passage.to.role == "lair" then
      things[#things + 1] = { is = "core:door", at = far }
    end
    passage.from.clue = string.format(chance.one_of(draft.theme.clues), COMPASS[passage.heading] or "west")
  elseif passage.from.role == "entrance" or passage.to.role ~= "plain" or not chance.percent(ARCHWAY_PERCENT) then
    things[#things + 1] = { is = "core:door", at = far }
  end
end

---Defenders trap the ways that they do not use themselves, and the one by which an enemy must come.
---@param draft Draft
---@param passage Passage
local function trap_passage(draft, passage)
  local squares, is_first = passage.squares, passage.from.role == "entrance"
  local wanted = passage.sort ~= "plain" or is_first and chance.percent(TRAPPED_WAY_PERCENT)
  if wanted and #squares > 2 then
    defences.set_trap(draft, squares[math.ceil(#squares / 2)])
  end
  -- Whoever found the last trap is still there, as a warning to the next.
  if wanted and #squares > 2 and is_first and passage.sort == "plain" then
    table.insert(draft.file.things, { is = "core:old-bones", at = squares[1] })
  end
end

---@param draft Draft
function defences.fortify(draft)
  for _, passage in ipairs(draft.works.passages) do
    hang_doors(draft, passage)
    trap_passage(draft, passage)
  end
end

---@param draft Draft
---@param room Room
---@param monster Definition
---@param squares Square[]
---@return table?
local function post(draft, room, monster, squares)
  local square = furnishing.claim(draft, room, squares, monster.stats.size)
  local placement = square and { is = monster.id, at = square }
  draft.file.things[#draft.file.things + 1] = placement
  return placement
end

---@param draft Draft
---@param room Room
---@param threat number
---@return table[]
local function post_troops(draft, room, threat)
  local door, posted = room.way_in.squares[#room.way_in.squares], {}
  local squares = furnishing.ranked(room, function(square)
    return math.abs(furnishing.gap(square, door) - 5) + game.random(25) / 10
  end)
  for _, monster in ipairs(factions.muster(draft.faction, threat)) do
    posted[#posted + 1] = post(draft, room, monster, squares)
  end
  return posted
end

---@param draft Draft
---@param room Room
---@param name string
local function post_leader(draft, room, name)
  local stats, threat = draft.faction.stats, draft.threat * WEIGHT.lair
  local chief = assert(factions.recruit(stats.leaders or stats.troops, threat * 1.1))
  local leader =
    assert(post(draft, room, chief.is, furnishing.from_the_back(room)), "the lair has no room for its leader")
  leader.id, leader.name = "leader", name
  if threat > chief.threat then
    post_troops(draft, room, threat - chief.threat)
  end
end

---The key is on a guard, or else in a chest that the guards are watching.
---@param draft Draft
---@param room Room
local function hide_key(draft, room)
  local key = { is = "core:key", name = draft.theme.key, description = "It opens the gate." }
  local chest = chance.percent(50) and { is = "core:chest", name = "Strongbox", inventory = { key } }
  local locked_away = chest and furnishing.stand(draft, room, furnishing.from_the_back(room), chest)
  local keeper = post_troops(draft, room, draft.threat * WEIGHT.key)[1]
  if not locked_away and keeper then
    keeper.id, keeper.name, keeper.inventory = "keeper", game.def(keeper.is).name .. " with a key", { key }
  end
end

---@param draft Draft
---@param room Room
---@param leader string The leader's name.
function defences.man(draft, room, leader)
  if room.role == "lair" then
    post_leader(draft, room, leader)
  elseif room.role == "key" then
    hide_key(draft, room)
  elseif room.role == "guard" or room.role == "plain" and chance.percent(room.purpose.manned) then
    post_troops(draft, room, draft.threat * WEIGHT[room.role] * chance.between(70, 120) / 100)
  end
end

return defences
