-- What these rules add to a generated dungeon: locks, a monster with a name, and ground that is well guarded.

local LOCKED_PERCENT = 35
local LOCKABLE = { ["core:door"] = true, ["core:chest"] = true }

---@param file table
---@param room Room
---@return table[]
local function monsters_in(file, room)
  local monsters = {}
  for _, thing in ipairs(file.things) do
    if game.def(thing.is).tags.monster and table.find(room.squares, thing.at) then
      monsters[#monsters + 1] = thing
    end
  end
  return monsters
end

---Each lock can also be forced, so a party whose last pick has snapped is slowed and not stopped.
---@param file table
local function add_locks(file)
  local plain, locked = {}, 0
  for _, thing in ipairs(file.things) do
    if LOCKABLE[thing.is] and not thing.lock then
      plain[#plain + 1] = thing
    end
  end
  for index, thing in ipairs(plain) do
    if game.random(100) <= LOCKED_PERCENT or locked == 0 and index == #plain then
      thing.lock, thing.lock_difficulty = { pick = "normal", force = "normal" }, 6 + game.random(4)
      locked = locked + 1
    end
  end
end

---The leader is a character, and so is one of those who serve it. That one is free to run away, and come back.
---@param event Event
---@param troops table[]
local function name_characters(event, troops)
  local names = table.clone(event.faction.stats.names or {})
  for _, thing in ipairs(event.file.things) do
    if thing.id == "leader" then
      thing.tags = { "character-monster" }
      table.remove(names, table.find(names, thing.name) or #names + 1)
    end
  end
  local lieutenant = troops[1]
  for _, troop in ipairs(troops) do
    lieutenant = game.def(troop.is).max_hp > game.def(lieutenant.is).max_hp and troop or lieutenant
  end
  if lieutenant then
    lieutenant.name = #names > 0 and names[game.random(#names)] or nil
    lieutenant.tags = { "character-monster", "sentry" }
  end
end

rules.on("generate", { id = "dungeon-with-character" }, function(event)
  local file = event.file
  file.guarded = {}
  for _, room in ipairs(event.rooms) do
    if room.role == "entrance" and room.spare[1] then
      table.insert(file.things, { is = "homebrew-counters:lockpick", at = room.spare[1] })
    elseif room.role == "guard" then
      name_characters(event, monsters_in(file, room))
    end
    if room.role == "guard" or room.role == "lair" then
      file.guarded[#file.guarded + 1] = room.id
    end
  end
  add_locks(file)
end)
