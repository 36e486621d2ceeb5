-- Steps that hurt, help and command creatures.

local at_once = require("core.at-once")
local attacks = require("core.attacks")
local checks = require("core.checks")
local context = require("core.triggers.context")
local fallen = require("core.fallen")
local fight = require("core.fight")
local items = require("core.items")
local kinds = require("core.kinds")
local rolling = require("core.rolling")
local sides = require("core.sides")
local traps = require("core.traps")
local turns = require("core.turns")

local record, WHO = context.record, context.WHO
local AMOUNT = { type = "dice", required = true }

---@param hit Hit
local function halve(hit)
  hit:multiply(0.5, "Saved for half")
end

rules.step("damage", {
  help = "Deal damage. Several targets share one roll, and each may have a save.",
  wording = "Deal {amount}[ {tags}] damage to {who|the target}[, {save}]",
  keywords = "hurt harm hit",
  order = 14,
  value = record("amount", {
    amount = AMOUNT,
    tags = "tags",
    who = WHO,
    save = {
      type = "record",
      wording = "with a save of {skill}[ at {difficulty}][{half} for half]",
      fields = {
        skill = context.KNOWN,
        difficulty = kinds.difficulty("Left out, it is normal."),
        half = { type = "flag", help = "A success halves the damage, and does not avoid it." },
      },
    },
  }),
  run = function(damage, about)
    local save, source, first = damage.save, about.self, nil
    at_once.each(context.who(damage.who, about), function(target)
      local saved = save and checks.test(target, save.skill, save.difficulty, source, "save").success
      if saved and not save.half then
        return
      end
      local spec = {
        -- A spell, a power or a card is its user's doing; a trap is nobody's.
        actor = source and (source.tags.spell or source.tags.power or source.tags.card) and about.actor or nil,
        target = target,
        with = source,
        label = source and source.name,
        amount = damage.amount,
        tags = damage.tags,
        same_roll = first,
        modify = saved and halve or nil,
      }
      local hit = source and source.stats.shared_rolls and traps.damage(source, spec) or rolling.roll_damage(spec)
      first = first or hit
    end)
  end,
})

context.step_for_things("strike", {
  help = "The actor attacks, by the rule set's check, whether or not it is in reach.",
  wording = "Attack {value|the target}",
}, function(target, about)
  local actor = assert(about.actor, "`strike` needs someone to strike")
  if actor.standing and target ~= actor and fallen.is_target(target) then
    attacks.strike(actor, target, attacks.means(actor, target, about.self))
  end
end)

rules.step("react", {
  help = "Offer a creature a reaction, if it has one left. If it takes it, the steps run with it as the actor.",
  wording = "Offer {who|the target} the reaction “{name}”",
  value = record(
    nil,
    { name = { type = "text", required = true }, who = WHO, run = { type = "steps", required = true } }
  ),
  run = function(reaction, about)
    for _, creature in ipairs(context.who(reaction.who, about)) do
      if turns.react(creature, reaction.name) then
        game.run(reaction.run, { actor = creature, target = about.actor, self = about.self })
      end
    end
  end,
})

rules.step("turn-order", {
  help = "For this round, some creatures go first.",
  wording = "Let {who|the target} go first",
  keywords = "initiative",
  value = record("who", { who = WHO, ask = { type = "flag", help = "The players say in what order." } }),
  run = function(order, about)
    local first = {}
    for _, creature in ipairs(context.who(order.who, about)) do
      first[#first + 1] = creature.standing and creature or nil
    end
    if order.ask and #first > 1 then
      first = game.ask({ text = "Who goes in what order?", options = first, several = #first })
    end
    game.set_turn_order(first)
  end,
})

rules.step("heal", {
  help = "Give back health, up to the maximum.",
  wording = "Heal[ {who} by] {amount}",
  keywords = "cure health",
  order = 21,
  value = record("amount", { amount = AMOUNT, who = WHO }),
  run = function(heal, about)
    for _, thing in ipairs(context.who(heal.who, about)) do
      local roll = { actor = about.actor or thing, target = thing, dice = heal.amount }
      if not fallen.stays_down(thing) or fallen.is_target(thing, true) then
        thing:heal(rolling.roll("healing", roll))
      end
    end
  end,
})

rules.step("apply", {
  help = "Put an effect on a thing, for the rest of the dungeon unless it says otherwise.",
  wording = "Put {effect} on {who|the target}[ for {turns} turn(s)][ for {rounds} round(s)][ until the end of the {lasts}]",
  keywords = "effect condition status poison curse bless",
  order = 23,
  value = record("effect", {
    effect = { type = "id", kind = "effects", required = true },
    who = WHO,
    turns = { type = "dice", help = "For this many of its bearer's turns." },
    rounds = { type = "whole", min = 1, help = "For this many rounds, counting this one." },
    lasts = { type = "word", help = "Until this ends; core ends `fight`." },
  }),
  run = function(apply, about)
    for _, thing in ipairs(context.who(apply.who, about)) do
      local rolled = apply.turns and math.max(game.roll(apply.turns), 1)
      thing:apply(apply.effect, { source = about.actor, turns = rolled, rounds = apply.rounds, lasts = apply.lasts })
    end
  end,
})

rules.on("turn", { id = "lose-turn", stage = "before", actor = "loses-turn" }, function(turn)
  turn:cancel(game.text("%s loses the turn", turn.actor))
end)

rules.step("rest", {
  help = "Let the party rest.",
  wording = "The party rests",
  keywords = "sleep camp",
  run = function()
    game.report("heal", "The party rests")
    for _, hero in ipairs(fight.party()) do
      game.event("rest", { actor = hero }):run()
    end
  end,
})

rules.step("give", {
  help = "Give a new item.",
  wording = "Give {item}[ to {who}]",
  keywords = "item loot treasure key",
  order = 13,
  role = "gives",
  value = record("item", { item = { type = "placement", kind = "item", required = true }, who = WHO }),
  run = function(gift, about)
    for _, thing in ipairs(context.who(gift.who, about)) do
      items.find(thing, game.spawn(gift.item, thing))
    end
  end,
})

---Where a creature would stand to take an action on a target: next to it, within one move, and with no rule against it.
---@param actor Thing
---@param action string
---@param target Thing
---@return Square?
local function place_to_act(actor, action, target)
  local function may_act()
    return actor:touches(target) and actor:can(action, target, nil, true)
  end
  if may_act() then
    return actor.at
  end
  local nearest, least = nil, math.huge
  for _, square in ipairs(actor:reach(actor.stats.speed)) do
    local cost = actor:cost_to(square) or math.huge
    if cost < least and actor:suppose(square, may_act) then
      nearest, least = square, cost
    end
  end
  return nearest
end

---@param actor Thing
---@param order { action: string, approach: boolean? }
---@param target Thing?
---@return boolean taken
local function obey(actor, order, target)
  local square = order.approach and target and actor.standing and place_to_act(actor, order.action, target)
  if square and square ~= actor.at then
    actor:walk(square, actor.stats.speed)
  end
  if not actor:can(order.action, target, nil, true) then
    return false
  end
  actor:reveal()
  -- What its showing itself sets off may have stopped it.
  if actor:can(order.action, target, nil, true) then
    actor:act(order.action, target)
  end
  return true
end

rules.step("act", {
  help = "Have a creature take an action at once and for free, if it can.",
  wording = "Have {who|the target} {action}[ {on}]",
  keywords = "attack",
  value = record(nil, {
    who = WHO,
    action = context.KNOWN,
    on = WHO,
    or_on = { type = WHO.type, of = WHO.of, help = "If it cannot act on that target, the first of these that it can." },
    approach = { type = "flag", help = "It first walks up to the target, if that takes one move." },
  }),
  run = function(order, about)
    local target = order.on and context.who(order.on, about)[1]
    for _, actor in ipairs(context.who(order.who, about)) do
      local taken = obey(actor, order, target)
      for _, other in ipairs(order.or_on and context.who(order.or_on, about) or {}) do
        taken = taken or obey(actor, order, other)
      end
    end
  end,
})

rules.step("side", {
  help = "Put a creature on another side: `heroes`, `monsters`, `neutral` or one of your own.",
  wording = "Put {who|the target} on the side of the {to}",
  keywords = "hostile friendly ally join",
  value = record("to", { who = WHO, to = { type = "word", role = "side", required = true } }),
  run = function(change, about)
    for _, creature in ipairs(context.who(change.who, about)) do
      sides.change(creature, change.to)
    end
  end,
})

context.step_for_things("surrender", {
  help = "A creature drops what it carries, and turns neutral.",
  wording = "Have {value|the target} surrender",
  keywords = "yield give up",
}, function(creature)
  if creature.standing then
    sides.surrender(creature)
  end
end)

rules.step("flee", {
  help = "A creature spends its turns running for an area, and leaves the board there.",
  wording = "Have {who|the target} flee to {to}",
  keywords = "run escape",
  value = record(nil, { who = WHO, to = { type = "area", required = true } }),
  run = function(flight, about)
    for _, creature in ipairs(context.who(flight.who, about)) do
      sides.flee(creature, flight.to)
    end
  end,
})

rules.step("fight", {
  help = "Stop this turn, and start a fight from the top of the order.",
  wording = "Start a fight[, with a surprise by the {surprise}]",
  keywords = "combat ambush battle",
  value = record(
    "surprise",
    { surprise = { type = "word", role = "side", help = "A side that takes one turn each first." } }
  ),
  run = function(start)
    fight.begin(true)
    for _, creature in ipairs(game.things("creature")) do
      if fight.in_view(creature) then
        creature:reveal()
      end
    end
    fight.restart_round(start.surprise)
  end,
})
