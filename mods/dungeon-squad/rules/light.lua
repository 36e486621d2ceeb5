-- Candles, torches and lanterns. The engine lights the dark as far as their bearer's `light`.

local core = require("core")

rules.fields("items", {
  glow = { type = "whole", min = 1, help = "How many squares of darkness it lights for its bearer." },
  lit_with = { type = "tags", help = "It glows only if the party carries an item with each of these tags." },
})

---@param tag string
---@return boolean
local function party_has(tag)
  for _, member in ipairs(core.party()) do
    for _, item in ipairs(member.inventory) do
      if item.tags[tag] then
        return true
      end
    end
  end
  return false
end

---@param lamp Thing
---@return boolean
local function is_lit(lamp)
  for _, tag in ipairs(lamp.stats.lit_with or {}) do
    if not party_has(tag) then
      return false
    end
  end
  return true
end

---A creature that shines by itself keeps its own `light`, unless a flame is brighter.
---@param bearer Thing
local function trim_lamps(bearer)
  local flame
  for _, item in ipairs(bearer.inventory) do
    if item.stats.glow and item.stats.glow > (flame or 0) and is_lit(item) then
      flame = item.stats.glow
    end
  end
  if flame ~= bearer.stats.flame then
    bearer:set("flame", flame)
    bearer:set("light", nil)
    if flame and flame > (bearer:base("light") or 1) then
      bearer:set("light", flame)
    end
  end
end

local function trim_all_lamps()
  for _, member in ipairs(core.party()) do
    trim_lamps(member)
  end
end

rules.on("dungeon", { id = "light-up", stage = "start" }, trim_all_lamps)
rules.on("equip", { id = "new-light" }, trim_all_lamps)

-- A trigger or a thief may have taken something since.
rules.on("turn", { id = "still-alight", stage = "before", actor = "hero" }, function(turn)
  trim_lamps(turn.actor)
end)

rules.on("status", { id = "show-light", actor = "hero" }, function(status)
  if status.actor.stats.flame then
    status:note(game.text("Light for %s {square|squares}", status.actor.stats.flame))
  end
end)
