-- no text
-- What there is to gain: chests, the vault, and what a summoning brings.

local chance = require("core.generating.chance")
local defences = require("core.generating.defences")
local factions = require("core.factions")
local furnishing = require("core.generating.furnishing")

local prizes = {}

local TRAPPED_CHEST_PERCENT = 25
local RITE_SPOTS = { game.square(0, -2), game.square(2, 1), game.square(-2, 1), game.square(0, 3) }

---@param draft Draft
---@param is_best boolean
---@return table?
local function chest(draft, is_best)
  local stats = draft.faction.stats
  local usual = stats.treasure and { roll = stats.treasure.id }
  local loot
  if is_best and stats.hoard then
    loot = { { roll = stats.hoard.id } }
  elseif is_best then
    loot = { usual, usual }
  else
    loot = { usual }
  end
  return #loot > 0 and { is = "core:chest", loot = loot } or nil
end

---@param draft Draft
---@param room Room
function prizes.store(draft, room)
  local is_vault = room.role == "vault"
  local chests = 0
  if is_vault then
    chests = 2
  elseif chance.percent(room.purpose.chest) then
    chests = 1
  end
  for index = 1, chests do
    local placement = chest(draft, is_vault)
    local square = placement and furnishing.stand(draft, room, furnishing.from_the_back(room), placement)
    if is_vault and index == 1 or not is_vault and chance.percent(TRAPPED_CHEST_PERCENT) then
      defences.set_trap(draft, square)
    end
  end
end

---Sets the things of the rite round a shrine, and gives their ids and names in the order that they must be touched.
---@param draft Draft
---@param shrine Room
---@return string[], string[]
local function lay_out_rite(draft, shrine)
  local ids, names = {}, {}
  local rite = draft.theme.rite
  for index, thing in ipairs(chance.shuffled(rite)) do
    local spot = shrine.centre + RITE_SPOTS[(table.find(rite, thing) - 1) % #RITE_SPOTS + 1]
    local placement = { id = "rite-" .. index, is = thing.id }
    local squares = furnishing.ranked(shrine, function(square)
      return furnishing.gap(square, spot)
    end)
    if furnishing.stand(draft, shrine, squares, placement) then
      ids[#ids + 1], names[#names + 1] = placement.id, "the " .. thing.name:lower()
    end
  end
  return ids, names
end

---A summoning puzzle. The order of its steps is written up in another room.
---@param draft Draft
---@param shrine Room
function prizes.summon(draft, shrine)
  local file, stats = draft.file, draft.faction.stats
  local called = assert(factions.recruit(stats.summoned or stats.troops, draft.threat * 1.2)).is
  local circle = furnishing.claim(draft, shrine, shrine.squares, called.stats.size)
  local steps, names = lay_out_rite(draft, shrine)
  local verse =
    string.format('"%s: first %s. Then stand well back."', shrine.purpose.name, table.concat(names, ", then "))
  local inscription =
    { is = "core:inscription", examine = { { say = verse }, { hint = { puzzle = "rite", order = true } } } }
  furnishing.stand(draft, shrine.parent, furnishing.from_the_back(shrine.parent), inscription)
  file.puzzles = { { id = "rite", name = "The rite", steps = steps } }

  local reward = chest(draft, true)
  table.insert(file.triggers, {
    id = "a-false-start",
    when = { misstep = "rite" },
    repeats = true,
    run = { { say = "The air, which had been getting interested, goes slack again." } },
  })
  table.insert(file.triggers, {
    id = "the-summoning",
    when = { solved = "rite" },
    run = {
      { say = "The middle of the floor turns over like a page, and something is standing on the other side." },
      { spawn = { id = "summoned", is = called.id, at = circle } },
    },
  })
  if reward then
    file.triggers[#file.triggers + 1] = {
      id = "the-offering",
      when = { defeated = "summoned" },
      run = {
        { say = "It leaves behind what it was set to guard." },
        { spawn = { is = reward.is, at = circle, loot = reward.loot } },
      },
    }
  end
end

return prizes
