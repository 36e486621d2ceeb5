-- Multiattack. Its blows can be struck one by one, with moves between them, or all at one foe by a single choice.

local core = require("core")
local innate = require("fifth-edition.rules.innate")
local previews = require("fifth-edition.rules.previews")
local this_turn = require("fifth-edition.rules.this-turn")
local weapons = require("fifth-edition.rules.weapons")
local words = require("fifth-edition.rules.words")

local multiattack = {}

local NONE = {}

---@alias Routine table<string, integer> How many of each attack or special.

---@param routine Routine
---@return Phrase
function multiattack.describe(routine)
  local parts = {}
  for key, count in pairs(routine) do
    table.insert(parts, count > 1 and game.text("%s × %s", count, words.title(key)) or words.title(key))
  end
  return game.list(parts)
end

rules.on("spawn", { id = "multiattack", target = "creature" }, function(spawn)
  local creature = spawn.target
  local routines = creature.stats.multiattack or NONE
  for index, routine in ipairs(routines) do
    for key in pairs(routine) do
      local item = innate.item(creature, key)
      assert(
        item,
        string.format("the multiattack of %s has `%s`, which is none of its attacks or specials", creature.name, key)
      )
      if item.tags.special then
        item:tag("blow")
      end
    end
    local name = #routines > 1 and game.text("Multiattack: %s", multiattack.describe(routine)) or nil
    local item = game.spawn({ is = "innate-routine", name = name and tostring(name), entry = index }, creature)
    if name then
      item:set("shown_name", name)
    end
    creature:tag("multiattacker")
  end
end)

---@param actor Thing
---@param key string
---@return Routine made What it has struck this turn, with one more of this.
local function with_one_more(actor, key)
  local made = table.clone(this_turn.noted(actor, "blows") or NONE)
  made[key] = (made[key] or 0) + 1
  return made
end

---The most blows that any of a creature's routines has left after these. Below 0, they fit none.
---@param actor Thing
---@param made Routine
---@return integer
local function blows_after(actor, made)
  local most = -1
  for _, routine in ipairs(actor.stats.multiattack) do
    local left = 0
    for _, count in pairs(routine) do
      left = left + count
    end
    for key, count in pairs(made) do
      left = count <= (routine[key] or 0) and left - count or -math.huge
    end
    most = math.max(most, left)
  end
  return most
end

---@param actor Thing
---@param key string
local function count_a_blow(actor, key)
  local made = with_one_more(actor, key)
  this_turn.note(actor, "blows", made)
  core.set_blows_left(actor, blows_after(actor, made))
end

for _, tag in ipairs({ "attack", "shoot", "blow" }) do
  local filter = { id = "fit-" .. tag, stage = "afford", tag = tag, actor = "multiattacker" }
  rules.on("action", filter, function(deed)
    local actor, with = deed.actor, deed.with
    if core.blows_left(actor) > 0 and (with or tag == "blow") then
      if blows_after(actor, with_one_more(actor, with and with.stats.entry or "")) < 0 then
        deed:cancel("That is not among what is left of its Multiattack")
      end
    end
  end)

  rules.on(
    "action",
    { id = "count-" .. tag, stage = "pay", tag = tag, actor = "multiattacker", priority = 5 },
    function(deed)
      count_a_blow(deed.actor, deed.with and deed.with.stats.entry or "")
    end
  )
end

---The items of a routine, each as often as it is used. A special such as a roar comes before the blows.
---@param deed Deed
---@return Thing[]
local function items_of(deed)
  local actor, items = deed.actor, {}
  for key, count in pairs(actor.stats.multiattack[deed.with.stats.entry] or NONE) do
    local item = innate.item(actor, key)
    for _ = 1, item and count or 0 do
      table.insert(items, item and item.tags.special and 1 or #items + 1, item)
    end
  end
  return items
end

rules.action("multiattack", {
  label = "Multiattack",
  help = "Make all your attacks on one foe. If it falls first, the rest are yours to aim.",
  icon = "sword-cross",
  order = 9,
  learn = "once",
  tags = { "main" },
  target = "thing",
  reach = "sight",
  unavailable = "No foe is within reach of them all",

  offered = function(actor)
    return actor.tags.multiattacker and core.blows_left(actor) == 0
  end,

  with = function(actor)
    local routines = {}
    for _, item in ipairs(actor.inventory) do
      routines[#routines + 1] = item.tags.routine and item or nil
    end
    return routines
  end,

  refuse = function(deed)
    local can_strike, last = false, nil
    for _, item in ipairs(items_of(deed)) do
      if item ~= last and not item.tags.special then
        if not weapons.action_for(deed.actor, deed.target, item) then
          return true
        end
        can_strike, last = true, item
      end
    end
    return not can_strike
  end,

  preview = function(deed)
    for _, item in ipairs(items_of(deed)) do
      local action = weapons.action_for(deed.actor, deed.target, item)
      if action and action ~= "power" then
        previews.attack(deed.actor, deed.target, item, action == "shoot")
      end
    end
  end,

  run = function(deed)
    local actor, target = deed.actor, deed.target
    for _, item in ipairs(items_of(deed)) do
      if not (actor.standing and target.standing) or game.outcome() then
        return
      end
      local action = weapons.action_for(actor, target, item)
      if action or item.tags.special then
        count_a_blow(actor, item.stats.entry)
      end
      if action then
        actor:act(action, target, item)
      end
    end
  end,
})

return multiattack
