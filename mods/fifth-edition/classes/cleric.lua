-- The Life domain's healing, and the one use of Channel Divinity that Preserve Life shares with Turn Undead.

local catalogue = require("fifth-edition.traits.catalogue")
local dying = require("fifth-edition.rules.dying")
local per_rest = require("fifth-edition.classes.per-rest")
local space = require("fifth-edition.rules.space")

require("fifth-edition.magic.casters")

local cleric = {}

---How far Channel Divinity reaches, in squares.
cleric.RANGE = space.squares(30)

cleric.has_channelled, cleric.channels_left = per_rest.declare(
  "divinity_spent",
  "Channel Divinity",
  { "turn-undead", "preserve-life" },
  { 6, 18 }
)

---@param actor Thing
---@param name string
function cleric.channel(actor, name)
  game.report("power", "%s uses: %3", actor, nil, name)
  per_rest.spend(actor, "divinity_spent")
end

catalogue.add("disciple-of-life", "Its healing spells give 2 more hit points, and 1 more for each level of the slot.")

rules.on("spell-healing", { id = "disciple-of-life", actor = "disciple-of-life" }, function(healing)
  if (healing.slot_level or 0) > 0 then
    healing.bonus = (healing.bonus or 0) + 2 + healing.slot_level
  end
end)

catalogue.add(
  "preserve-life",
  "With Channel Divinity it shares out so many hit points within 30 feet, bringing nobody above half.",
  { type = "whole", min = 1 }
)

---@param creature Thing
---@return integer
local function short_of_half(creature)
  return math.floor(creature.max_hp / 2) - creature.hp
end

---The friends whom Preserve Life could help, from the least in need.
---@param actor Thing
---@return Thing[]
local function patients(actor)
  local list = {}
  for _, friend in ipairs(game.creatures(actor.side, true)) do
    local tags = friend.tags
    local is_past_help = tags.undead or tags.construct or tags.unhealing or dying.is_dead(friend)
    if friend.hp and short_of_half(friend) > 0 and not is_past_help then
      list[#list + 1] = game.distance(actor, friend) <= cleric.RANGE and game.sees(actor, friend) and friend or nil
    end
  end
  table.sort(list, function(a, b)
    return short_of_half(a) < short_of_half(b) or short_of_half(a) == short_of_half(b) and a.id < b.id
  end)
  return list
end

---The player is asked only when there is not enough for all. A bot shares evenly.
---@param actor Thing
---@param waiting Thing[] Those yet to have a share. This is the first one's.
---@param pool integer
---@return integer
local function next_share(actor, waiting, pool)
  local most, wanted = math.min(short_of_half(waiting[1]), pool), 0
  for _, friend in ipairs(waiting) do
    wanted = wanted + short_of_half(friend)
  end
  if wanted <= pool or #waiting == 1 then
    return most
  end
  return game.ask({
    actor = actor,
    title = "Preserve Life",
    picture = waiting[1],
    text = game.text("How many of %s hit points go to %s? %s more in need.", pool, waiting[1], #waiting - 1),
    max = most,
    bot = function()
      return math.min(most, math.floor(pool / #waiting))
    end,
  })
end

rules.action("preserve-life", {
  label = "Preserve Life",
  help = "Share out hit points among friends within 30 feet who have under half of theirs. It spends Channel Divinity.",
  icon = "hand-extended",
  order = 23,
  has = "preserve-life",
  remark = cleric.channels_left,
  tags = { "main", "spends" },

  refuse = function(deed)
    return cleric.has_channelled(deed) or #patients(deed.actor) == 0 and "No friend within 30 feet is hurt enough"
  end,

  run = function(deed)
    local actor = deed.actor
    local waiting, pool = patients(actor), catalogue.figures(actor, "preserve-life") or 0
    cleric.channel(actor, "Preserve Life")
    while waiting[1] and pool > 0 do
      local share = next_share(actor, waiting, pool)
      local friend = table.remove(waiting, 1)
      pool = pool - (share > 0 and friend:heal(share) or 0)
    end
  end,
})

return cleric
