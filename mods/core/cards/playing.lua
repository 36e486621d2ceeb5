-- The actions that play a card from a hand: `play-card`, and `play-card-at` for one that is aimed at a square.

local attacks = require("core.attacks")
local cards = require("core.cards")
local fallen = require("core.fallen")
local movement = require("core.movement")
local piles = require("core.cards.piles")
local shapes = require("core.shapes")
local sides = require("core.sides")

local NONE = {}

---One of each card that a creature holds, of those that are aimed at a square or of the others.
---@param actor Thing
---@param at_a_square boolean
---@return Definition[]
local function playable(actor, at_a_square)
  local decks = actor.stats["core:decks"]
  if not decks then
    return NONE
  end
  local all = {}
  for _, deck in ipairs(decks) do
    local is_shut_out = piles.held_by(deck) == "party" and actor.side ~= "heroes"
    for _, card in ipairs(is_shut_out and NONE or piles.get(deck, "hand", actor)) do
      local aim = card.stats.aim
      if (card.tags.card or card.tags.item) and (aim == "point" or aim == "walk") == at_a_square then
        all[table.find(all, card) or #all + 1] = card
      end
    end
  end
  return all
end

---@param deed Deed
---@return string|boolean|nil
local function refuse(deed)
  local actor, card = deed.actor, deed.with
  local aim, range = card.stats.aim or "self", card.stats.range
  if aim == "self" then
    if deed.target then
      return true
    end
  elseif aim == "walk" then
    if deed.at == actor.at or not actor:cost_to(deed.at, range) then
      return "It cannot get there"
    end
  elseif aim == "point" then
    if game.distance(actor, deed.at) > range or not game.sees(actor, deed.at) then
      return "Out of range"
    end
  else
    local target = deed.target
    if not (target and fallen.is_target(target, aim == "ally")) or (target.side == actor.side) ~= (aim == "ally") then
      return true
    elseif target ~= actor and (game.distance(actor, target) > range or range == 1 and not actor:touches(target)) then
      return "No target is in range"
    elseif not shapes.catch(actor, target, card.stats.shape) then
      return "It cannot be aimed there"
    end
  end
  local conditions = card.stats["if"]
  return conditions
    and not game.holds(conditions, { actor = actor, target = deed.target })
    and "It cannot be played now"
end

---@param deed Deed
---@return Square[]?, Words?
local function preview(deed)
  local actor, card = deed.actor, deed.with
  game.foretell("costly")
  if card.stats.aim == "walk" then
    local path = actor:path(deed.at, card.stats.range)
    return path, movement.danger(actor, path)
  elseif card.stats.aim == "point" then
    return nil, shapes.bystanders_at(actor, deed.at, card.stats.shape)
  elseif deed.target then
    attacks.preview_steps(actor, deed.target, card)
  end
  return nil, shapes.bystanders(actor, deed.target, card.stats.shape)
end

---@param deed Deed
local function play(deed)
  local actor, card = deed.actor, deed.with
  local aim, about = card.stats.aim, { actor = actor, target = deed.target }
  game.report("played-card", "%s plays: %3", actor, deed.target, card)
  for _, deck in ipairs(cards.decks_of(actor)) do
    if cards.lift(deck, actor, card, "hand") then
      if aim == "walk" then
        actor:walk(deed.at, card.stats.range)
      elseif aim == "point" then
        about.at, about.targets = deed.at, shapes.catch_at(actor, deed.at, card.stats.shape)
      elseif deed.target or card.stats.shape then
        about.targets = shapes.catch(actor, deed.target or actor, card.stats.shape)
      end
      for _, target in ipairs(about.targets or NONE) do
        sides.provoke(actor, target)
      end
      cards.resolve(deck, card, about)
      return
    end
  end
end

rules.action("play-card", {
  label = "Play card",
  help = "Play a card from your hand.",
  icon = "cards",
  order = 25,
  yields = true,
  has = cards.HOLDER,
  tags = "plays-card",
  target = "thing",
  optional = true,
  reach = "sight",
  unavailable = "No card has a target",
  refuse = refuse,
  preview = preview,
  run = play,

  with = function(actor)
    return playable(actor, false)
  end,
})

rules.action("play-card-at", {
  label = "Aim card",
  help = "Play a card that is aimed at a square.",
  icon = "target",
  order = 26,
  yields = true,
  has = cards.HOLDER,
  tags = "plays-card",
  target = "square",
  unavailable = "No card has a target",
  refuse = refuse,
  preview = preview,
  run = play,

  with = function(actor)
    return playable(actor, true)
  end,

  targets = function(deed)
    local actor, stats = deed.actor, deed.with.stats
    return stats.aim == "walk" and actor:reach(stats.range) or game.burst(actor, stats.range)
  end,
})

-- A card's `takes` is the tag by which the rules of a turn know its cost.
for _, stage in ipairs({ "afford", "pay" }) do
  rules.on("action", { id = stage .. "-card", stage = stage, tag = "plays-card", priority = -100 }, function(deed)
    if deed.with and deed.with.stats.takes then
      deed:tag(deed.with.stats.takes)
      if deed.with.stats.takes == "bonus-action" then
        -- Which is what it costs a creature that has no bonus actions.
        deed:tag("minor")
      end
    end
  end)
end
