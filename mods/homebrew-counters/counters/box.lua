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

rules.define("decks", "box", {
  name = "Your counters",
  held_by = "referee",
  discards = false,

  contents = function()
    local contents = {}
    for _, counter in ipairs(game.defs("dungeon-counters")) do
      for _ = 1, belongs_here(counter) and copies_of(counter) or 0 do
        contents[#contents + 1] = counter
      end
    end
    return contents
  end,
})

local BOX = "homebrew-counters:box"

---The referee's counters, one entry for each.
---@return Definition[]
function box.hand()
  return core.cards.pile(BOX, "hand")
end

---@param counter Definition
---@return boolean
function box.holds(counter)
  return table.find(box.hand(), counter) ~= nil
end

---One entry for each counter that is in the box now.
---@return Definition[]
function box.contents()
  return core.cards.pile(BOX, "deck")
end

---Moves a counter from the box to the hand, if the box has one. The heroes are told nothing.
---@param reason Words
---@param wanted Definition? Left out, it is drawn blind.
function box.draw(reason, wanted)
  local contents = box.contents()
  if #contents == 0 or wanted and not table.find(contents, wanted) then
    return
  end
  game.report("secret", "%s.", reason)
  core.cards.fetch(BOX, nil, wanted or contents[game.random(#contents)])
  -- A new counter is a new decision, even for a referee who had asked to be left alone.
  storage.set_aside = nil
end

---Shows a counter to the heroes, and puts it back in the box.
---@param counter Definition
function box.spend(counter)
  core.cards.discard(BOX, nil, counter)
  game.report("counter", "The referee plays a counter: %s", counter)
end

rules.on("dungeon", { id = "fill-the-box", stage = "start", priority = -100 }, function()
  storage.set_aside = nil
end)

rules.migration("1.1.0", "The referee's counters are a hand of cards.", function()
  for id, count in pairs(storage.hand or {}) do
    for _ = 1, count do
      core.cards.fetch(BOX, nil, game.def(id))
    end
  end
  storage.hand, storage.hand_note, storage.box_note = nil, nil, nil
end)

return box
