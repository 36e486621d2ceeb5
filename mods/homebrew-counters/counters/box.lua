-- The box of dungeon counters, and the referee's hand. Whatever is not in the hand is in the box.

local core = require("core")

local box = {}

---What a counter may need before it goes in the box.
local NEEDS = {
  faction = function()
    return core.faction() ~= nil
  end,
  ["character-monsters"] = function()
    return settings.character_monsters and (core.faction() ~= nil or #game.things("character-monster") > 0)
  end,
}

rules.kind("dungeon-counters", {
  help = "A surprise that the referee draws from a box, and holds unseen until the right moment.",
  defaults = { icon = "cards" },
  fields = {
    copies = { type = "whole", min = 0, max = 100, default = 1, help = "How many of it the box holds." },
    race = { type = "tags", help = "It is in the box only where a monster has one of these tags." },
    needs = {
      type = "list",
      of = { options = { "faction", "character-monsters" } },
      help = "It stays out of the box in a game without these.",
    },
    played = {
      options = { "round", "turn" },
      default = "round",
      help = "As a round ends; or as a monster's turn begins, with that monster as the actor.",
    },
    ["if"] = { type = "conditions", help = "When it can be played." },
    advised = { type = "conditions", help = "When a bot plays it. Left out, as soon as it can." },
    run = { type = "steps", help = "What it does. Left out, it is for a Lua rule to `offer`." },
  },
})

---@param counter Definition
---@return boolean
local function belongs_here(counter)
  for _, need in ipairs(counter.stats.needs or {}) do
    if not NEEDS[need]() then
      return false
    end
  end
  for _, monster in ipairs(counter.stats.race and game.things("monster") or {}) do
    if core.has_any(monster, counter.stats.race) then
      return true
    end
  end
  return not counter.stats.race
end

---@param counter Definition
---@return integer
local function copies_of(counter)
  local own_name = counter.id:match("^homebrew%-counters:(.*)")
  return settings.mix[counter.id] or own_name and settings.mix[own_name] or counter.stats.copies
end

---How many of a counter the referee holds.
---@param counter Definition
---@return integer
local function held(counter)
  return (storage.hand or {})[counter.id] or 0
end

---@param counter Definition
---@return integer
local function left_in_box(counter)
  return belongs_here(counter) and math.max(copies_of(counter) - held(counter), 0) or 0
end

---@param counter Definition
---@return boolean
function box.holds(counter)
  return held(counter) > 0
end

---@param count fun(counter: Definition): integer
---@return string
local function describe(count)
  local parts = {}
  for _, counter in ipairs(game.defs("dungeon-counters")) do
    local number = count(counter)
    if number > 0 then
      parts[#parts + 1] = number > 1 and counter.name .. " ×" .. number or counter.name
    end
  end
  return #parts > 0 and table.concat(parts, ", ") or "Nothing"
end

local function update_notes()
  storage.hand_note, storage.box_note = describe(held), describe(left_in_box)
end

---@param counter Definition
---@param change integer
local function adjust_hand(counter, change)
  local hand = table.clone(storage.hand or {})
  hand[counter.id] = held(counter) + change > 0 and held(counter) + change or nil
  storage.hand = hand
  update_notes()
end

---One entry for each counter that is in the box now.
---@return Definition[]
function box.contents()
  local contents = {}
  for _, counter in ipairs(game.defs("dungeon-counters")) do
    for _ = 1, left_in_box(counter) do
      contents[#contents + 1] = counter
    end
  end
  return contents
end

---Moves a counter from the box to the hand, if the box has one. The heroes are told nothing.
---@param reason string
---@param wanted Definition? Left out, it is drawn blind.
function box.draw(reason, wanted)
  local contents = box.contents()
  if #contents == 0 or wanted and not table.find(contents, wanted) then
    return
  end
  local counter = wanted or contents[game.random(#contents)]
  adjust_hand(counter, 1)
  -- A new counter is a new decision, even for a referee who had asked to be left alone.
  storage.set_aside = nil
  game.report("secret", "%s. The referee draws: %s", reason, counter)
end

---Shows a counter to the heroes, and puts it back in the box.
---@param counter Definition
function box.spend(counter)
  adjust_hand(counter, -1)
  game.report("counter", "The referee plays a counter: %s", counter)
end

-- This runs before the dungeon's own triggers, which may deal the referee a hand.
rules.on("dungeon", { id = "fill-the-box", stage = "start", priority = -100 }, function()
  storage.hand, storage.set_aside = nil, nil
  update_notes()
  game.publish("hand_note", "Your counters", true)
  game.publish("box_note", "In the box", true)
end)

-- A newcomer may bring its race's counters.
rules.on("spawn", { id = "restock-the-box", target = "monster" }, update_notes)

return box
