-- Traits that make an attack likelier to hit, or hit harder.

local advantage = require("fifth-edition.rules.advantage")
local catalogue = require("fifth-edition.traits.catalogue")
local conditions = require("fifth-edition.rules.conditions")
local core = require("core")
local damage = require("fifth-edition.rules.damage")
local durations = require("fifth-edition.rules.durations")
local this_turn = require("fifth-edition.rules.this-turn")
local words = require("fifth-edition.rules.words")

local ATTACK = { "d20", "attack" }

---Adds a trait that gives advantage on some attacks.
---@param id string
---@param help string
---@param applies fun(actor: Thing, target: Thing, check: Check): any
local function gives_advantage(id, help, applies)
  local why = words.title(id)
  catalogue.add(id, help)
  rules.on("check", { id = id, tag = ATTACK, actor = id }, function(check)
    if applies(check.actor, check.target, check) then
      advantage.give(check, why)
    end
  end)
end

---Adds a trait whose figures are dice of damage, for some hits with a weapon.
---@param id string
---@param help string
---@param is_once_a_turn boolean
---@param applies fun(hit: Hit): any
local function adds_damage(id, help, is_once_a_turn, applies)
  local label = words.title(id)
  catalogue.add(id, help, { type = "dice" })
  rules.on("damage", { id = id, tag = "attack", actor = id }, function(hit)
    local dice = catalogue.figures(hit.actor, id)
    hit[id] = dice and not hit.tags.spell and not this_turn.noted(hit.actor, id) and applies(hit)
    if hit[id] then
      damage.add(hit, dice, label)
    end
  end)
  if is_once_a_turn then
    rules.on("damage", { id = id .. "-is-used", stage = "after", tag = "attack", actor = id }, function(hit)
      if hit[id] then
        this_turn.note(hit.actor, id, true)
      end
    end)
  end
end

---Whether a friend of the attacker who can fight is next to the target.
---@param actor Thing
---@param target Thing
---@return boolean
local function is_outnumbered(actor, target)
  for _, other in ipairs(target:neighbours()) do
    if other ~= actor and other.side == actor.side and not other.tags.incapacitated then
      return true
    end
  end
  return false
end

gives_advantage("pack-tactics", "It has advantage on a foe that one of its friends is next to.", is_outnumbered)

gives_advantage("blood-frenzy", "It has advantage in melee on the wounded.", function(_, target, check)
  return check.tags.melee and target.hp ~= target.max_hp
end)

gives_advantage("grappler", "It has advantage on whomever it holds.", function(actor, target)
  return target.tags.grappled and conditions.source(target, "grappled") == actor
end)

gives_advantage("ambusher", "It has advantage on the surprised.", function(_, target)
  return target.tags.surprised
end)

gives_advantage(
  "assassinate",
  "It has advantage on those yet to act, and any hit on the surprised is critical.",
  function(_, target)
    return target.tags.creature and core.caught_unready(target)
  end
)

rules.on("check", { id = "assassination", tag = ATTACK, actor = "assassinate", target = "surprised" }, function(check)
  check:tag("critical-if-it-hits")
end)

gives_advantage(
  "reckless",
  "Its melee attacks on its turn have advantage, and so do all attacks on it until its next.",
  function(actor, _, check)
    return check.tags.melee and actor == game.current()
  end
)

rules.on("attack", { id = "drops-its-guard", tag = "melee", actor = "reckless" }, function(attack)
  if attack.actor == game.current() then
    durations.apply(attack.actor, "off-guard", { ends = "start-of-its-turn" })
  end
end)

rules.on("check", { id = "off-guard", tag = ATTACK, target = "off-guard" }, function(check)
  advantage.give(check, "Reckless target")
end)

adds_damage(
  "sneak-attack",
  "More damage once a turn, with advantage or with a friend next to the target.",
  true,
  function(hit)
    local tags, edge = hit.tags, hit.check and advantage.of(hit.check) or 0
    local is_deft = tags.innate or tags.finesse or not tags["melee-weapon"]
    return is_deft and (edge > 0 or edge == 0 and is_outnumbered(hit.actor, hit.target))
  end
)

adds_damage(
  "martial-advantage",
  "More damage once a turn, to a foe that one of its friends is next to.",
  true,
  function(hit)
    return is_outnumbered(hit.actor, hit.target)
  end
)

adds_damage("surprise-attack", "More damage to the surprised.", false, function(hit)
  return hit.target.tags.surprised
end)

catalogue.add("magic-weapons", "Its attacks count as magical.")

rules.fields("dungeon", { sunlit = { type = "area", help = "Where the sun shines." } })

catalogue.add("sunlight-sensitivity", "In sunlight, its attacks and Perception have disadvantage.")

rules.on("check", { id = "sunlight-sensitivity", tag = "d20", actor = "sunlight-sensitivity" }, function(check)
  local sunlit = game.dungeon("sunlit")
  if sunlit and (check.tags.attack or check.tags.perception) and game.within(sunlit, check.actor) then
    advantage.impose(check, "Sunlight")
  end
end)
