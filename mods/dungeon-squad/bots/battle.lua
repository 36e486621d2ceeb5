-- A hero's turn in battle: every blow, shot and spell is priced in hit points, and the dearest is taken.

local casting = require("dungeon-squad.rules.casting")
local core = require("core")
local dice = require("dungeon-squad.rules.dice")
local odd_gear = require("dungeon-squad.rules.odd-gear")
local spells = require("dungeon-squad.rules.spells")

---@alias Plan { worth: number, action: string?, target: Thing?, with: any }

---How far off a hero is content to shoot or cast from, and the room that it likes to keep.
local RANGE, ROOM = 8, 2

---What can be used only once is kept for a foe with this many hit points, or for a crowd.
local BIG_FOE = 20
---A crowd is enough foes that the spell does more than this many rolls of its die.
local CROWD = 4

---What felling a foe is worth on top of the damage, and what costing one its turn is, in hit points.
local FELLING, LOST_TURN = 2, 2

---A blast does this many times its die to the foe that it is aimed at.
local DIRECT_HIT = 3

---A hit point that a friend gets back is worth this many that a foe loses.
local HEALING = 1.5

---The shares of its hit points at or below which a friend is worth healing, and worth shielding.
local BADLY_HURT, HURT = 2 / 5, 2 / 3

---The damage of a flask of holy water.
local HOLY_WATER = "d12"

---The part of the reward for felling a foe that this much damage earns.
---@param foe Thing
---@param damage number
---@return number
local function toward_felling(foe, damage)
  return FELLING * math.min(damage / foe.hp, 1)
end

---Damage past a foe's last hit point is wasted, and felling it is worth a little more.
---@param foe Thing
---@param damage number
---@return number
local function harm(foe, damage)
  return math.min(damage, foe.hp) + toward_felling(foe, damage)
end

---@param actor Thing
---@param spell Definition
---@param size number The mean of its die.
---@param foe Thing
---@return number
local function harm_of_spell(actor, spell, size, foe)
  if spell.tags.blast then
    local total = harm(foe, size * DIRECT_HIT)
    for _, other in ipairs(foe:neighbours()) do
      if actor:is_foe(other) and actor:knows(other) and other.hp then
        total = total + harm(other, size)
      elseif other.side == actor.side then
        total = total - size
      end
    end
    return total
  elseif spell.tags.forking then
    -- What is left over goes to another foe, so none is wasted.
    return size + toward_felling(foe, size)
  end
  return harm(foe, size)
end

---@param actor Thing
---@param source Thing|Definition
---@param target Thing
---@param foes Thing[]
---@return number
local function worth_of_spell(actor, source, target, foes)
  local spell = source.stats.spell or source
  local purpose, size = spell.stats.purpose, game.mean(source.stats.die and dice.of(source) or spell.stats.die)
  if purpose == "harm" then
    local worth = harm_of_spell(actor, spell, size, target) * (spell.stats.aim == "foes" and #foes or 1)
    local precious = spell.stats.limit == "adventure" or source ~= spell and not source.stats.reusable
    if not precious or target.hp >= BIG_FOE or worth > CROWD * size then
      return worth
    end
  elseif purpose == "hinder" then
    return LOST_TURN * math.min(#foes, size / (spells.DAZZLE_COST[target.stats.build] or size))
  elseif purpose == "heal" and target.hp / target.max_hp <= BADLY_HURT then
    return HEALING * size
  elseif purpose == "boost" and target.hp / target.max_hp <= HURT and not target.tags["magic-shielded"] then
    return size
  end
  return 0
end

---@param actor Thing
---@return (Thing|Definition)[]
local function spell_sources(actor)
  local sources = {}
  for _, item in ipairs(actor.inventory) do
    if item.stats.spell and item.stats.spell.stats.purpose then
      sources[#sources + 1] = item
    end
  end
  for _, known in ipairs(actor.stats.spells or {}) do
    sources[#sources + 1] = known.spell
  end
  return sources
end

---@param actor Thing
---@param foes Thing[]
---@param consider fun(plan: Plan)
local function weigh_spells(actor, foes, consider)
  for _, source in ipairs(spell_sources(actor)) do
    local aim, chance = (source.stats.spell or source).stats.aim, casting.chance(actor, source)
    local hostile, aimed = aim == "foe" or aim == "foes", aim == "foe" or aim == "ally"
    local targets = hostile and foes or game.creatures(actor.side)
    for _, target in ipairs(targets) do
      if chance > 0 and target.hp then
        local worth = chance * worth_of_spell(actor, source, target, foes)
        consider({ worth = worth, action = "cast", target = aimed and target or nil, with = source })
      end
    end
  end
end

---@param actor Thing
---@param foes Thing[]
---@param consider fun(plan: Plan)
local function weigh_weapons(actor, foes, consider)
  for action, reach in pairs({ attack = "melee", shoot = "ranged" }) do
    for _, weapon in ipairs(core.weapons(actor, reach .. "-weapon")) do
      for _, foe in ipairs(foes) do
        if foe.hp and (reach == "ranged" or game.distance(actor, foe) <= actor.stats.speed + 1) then
          local blow = { actor = actor, target = foe, with = weapon, tags = { "attack", reach } }
          local chance = game.preview_check(blow)
          blow.amount = weapon.stats.damage or actor.stats.damage
          consider({
            worth = chance * harm(foe, (game.preview_damage(blow))),
            action = action,
            target = foe,
            with = weapon,
          })
        end
      end
    end
  end
  for _, item in ipairs(actor.inventory) do
    local victim = item.tags["holy-water"] and odd_gear.undead_in_reach(actor)[1]
    if victim then
      consider({ worth = harm(victim, game.mean(HOLY_WATER)), action = "use", with = item })
    end
  end
end

---Where a plan can be carried out from this turn, if anywhere.
---@param actor Thing
---@param plan Plan
---@param stride integer
---@return Square?
local function place_for(actor, plan, stride)
  local target = plan.target
  if actor:can(plan.action, target, plan.with) then
    return actor.at
  elseif not (target and stride > 0 and actor:could(plan.action, target, plan.with)) then
    return nil
  end
  local square, cost
  if plan.action == "attack" then
    square, cost = actor:approach(target)
  else
    square, cost = actor:approach(target, RANGE, ROOM)
  end
  if square and cost <= stride and core.walk_safely(actor, square, stride) then
    return square
  end
end

---@type Tactic
return function(actor, foes)
  local stride = #foes > 0 and core.stride(actor)
  if not stride then
    return nil
  end
  local best, square = { worth = 0 }, nil
  ---@param plan Plan
  local function consider(plan)
    local place = plan.worth > best.worth and place_for(actor, plan, stride)
    if place then
      best, square = plan, place
    end
  end
  weigh_weapons(actor, foes, consider)
  weigh_spells(actor, foes, consider)
  if square and square ~= actor.at then
    return "move", square
  end
  return best.action, best.target, best.with
end
