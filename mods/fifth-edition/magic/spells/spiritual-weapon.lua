-- Spiritual Weapon: a counter that floats from foe to foe. The caster's effect has its dice as `data`.

local abilities = require("fifth-edition.rules.abilities")
local core = require("core")
local levels = require("fifth-edition.magic.levels")
local previews = require("fifth-edition.rules.previews")

local FLIGHT, A_MINUTE = 4, 10
local ARMED = "spirit-armed"

rules.state("counters", { wielded_by = "any" })

---@param caster Thing
---@return Thing?
local function weapon_of(caster)
  for _, weapon in ipairs(game.things("floating-weapon")) do
    if weapon.stats.wielded_by == caster.id then
      return weapon
    end
  end
end

---The square beside a target that is nearest to somewhere.
---@param target Thing
---@param from Where
---@return Square
local function beside(target, from)
  local best, least = target.at, math.huge
  for _, square in ipairs(game.burst(target.at, target.size)) do
    if game.distance(square, target) == 1 then
      local gap = game.distance(square, from)
      local cost = gap + (game.creature_at(square) and 0.5 or 0)
      if cost < least then
        best, least = square, cost
      end
    end
  end
  return best
end

rules.step("conjure-weapon", {
  help = "A floating weapon appears beside the target, for a minute. Each two levels of a higher slot add its `damage` again.",
  wording = "A floating weapon appears beside the target, for a minute",
  run = function(_, about)
    local caster, dice = assert(about.actor, "`conjure-weapon` needs a caster"), about.self.stats.damage
    caster:remove_effect(ARMED)
    caster:apply(ARMED, { turns = A_MINUTE, data = levels.add(dice, dice, math.floor(levels.above(caster) / 2)) })
    game.spawn("floating-weapon", beside(assert(about.target), caster)):set("wielded_by", caster.id)
  end,
})

rules.on("damage", { id = "spirit-blow", tag = "spirit-weapon", actor = "creature", priority = -100 }, function(hit)
  local effect = hit.actor:effect(ARMED)
  hit.dice = effect and effect.data or hit.dice
  hit:add(abilities.spell_modifier(hit.actor), "Spellcasting")
end)

rules.on("effect", { id = "the-weapon-fades", stage = "end", tag = ARMED }, function(effect)
  local weapon = weapon_of(effect.target)
  if weapon then
    weapon:remove()
  end
end)

rules.on("defeat", { id = "the-weapon-drops", target = { "monster", ARMED } }, function(defeat)
  defeat.target:remove_effect(ARMED)
end)

---A bot that weighs the spell in its head has the effect and no counter.
---@param caster Thing
---@param foe Thing
---@return boolean
local function is_in_reach(caster, foe)
  local weapon = weapon_of(caster)
  return not weapon or game.distance(weapon, foe) <= FLIGHT + 1
end

rules.action("spirit-strike", {
  label = "Spiritual Weapon",
  help = "As a bonus action, send the weapon up to 20 feet towards a foe, and strike if it gets there.",
  icon = "hammer",
  order = 12,
  has = ARMED,
  learn = "once",
  tags = { "main", "bonus-action" },
  target = "thing",
  reach = "sight",
  needs = { "creature" },

  refuse = function(deed)
    local caster, target = deed.actor, deed.target
    if not (target.standing and caster:is_foe(target)) then
      return true
    end
    for _, foe in ipairs(is_in_reach(caster, target) and {} or caster:foes()) do
      if is_in_reach(caster, foe) then
        return "Out of the weapon's reach"
      end
    end
  end,

  preview = function(deed)
    if not is_in_reach(deed.actor, deed.target) then
      return nil, "It will not get there this turn"
    end
    previews.attack(deed.actor, deed.target, game.def("spiritual-weapon"), false)
  end,

  run = function(deed)
    local weapon, target, arrives = weapon_of(deed.actor), deed.target, is_in_reach(deed.actor, deed.target)
    if weapon and game.distance(weapon, target) > 1 then
      local way = arrives and { beside(target, weapon) } or game.line(weapon.at, target.at, FLIGHT)
      weapon:put(way[#way] or weapon.at)
    end
    if arrives then
      core.strike(deed.actor, target, game.def("spiritual-weapon"), false)
    end
  end,
})
