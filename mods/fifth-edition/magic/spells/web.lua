-- Web. Whoever stands in the webs bears the effect `among-webs`, whose `data` is the DC, so that a bot can see what is coming.

local abilities = require("fifth-edition.rules.abilities")
local core = require("core")
local damage = require("fifth-edition.rules.damage")
local ground = require("fifth-edition.magic.ground")
local harm = require("fifth-edition.rules.harm")

local AMONG, STUCK, BURNING = "among-webs", "webbed", "among-flames"

---Whoever spun the webs that a creature stands in.
---@param creature Thing
---@return Thing?
local function spinner_under(creature)
  for _, square in ipairs(core.body(creature)) do
    if game.terrain(square).tags["conjured-web"] then
      return ground.caster_of(square)
    end
  end
end

---@param creature Thing
---@return boolean
local function enmesh(creature)
  local caster = creature.standing and not creature.tags["web-walker"] and spinner_under(creature)
  return caster and creature:apply(AMONG, { source = caster, lasts = "fight", data = abilities.spell_dc(caster) })
    or false
end

---@param creature Thing
local function save_or_stick(creature)
  local among = creature:effect(AMONG)
  if among and not creature.tags[STUCK] then
    local what = { save = "dex", dc = among.data, effect = game.def(STUCK), escape = among.data }
    harm.inflict(what, { creature }, { actor = among.source, with = game.def("web"), at = creature.at })
  end
end

---@param creature Thing
local function free(creature)
  creature:remove_effect(STUCK)
  creature:remove_effect(AMONG)
end

rules.step("enmesh", {
  help = "Those who stand in conjured webs must save against them as each of their turns begins.",
  wording = "Each target in the webs must save against them as its turn begins",
  run = function(_, about)
    for _, target in ipairs(core.who(nil, about)) do
      enmesh(target)
    end
  end,
})

rules.on("turn", { id = "begin-in-webs", stage = "before", actor = AMONG, priority = -20 }, function(turn)
  save_or_stick(turn.actor)
end)

rules.on("step", { id = "into-webs", tag = "conjured-web", actor = "creature" }, function(step)
  local mover = step.actor
  if not mover.tags[AMONG] and enmesh(mover) and mover == game.current() then
    save_or_stick(mover)
  end
end)

rules.on("step", { id = "stuck-fast", stage = "before", actor = STUCK, priority = -20 }, function(step)
  step:cancel()
end)

rules.on("step", { id = "out-of-webs", actor = AMONG, priority = 10 }, function(step)
  if not spinner_under(step.actor) then
    free(step.actor)
  end
end)

rules.on("damage", { id = "webs-catch-fire", stage = "after", target = AMONG }, function(hit)
  local victim = hit.target
  local caster = victim.at and damage.is_any_of(hit, { "fire" }) and spinner_under(victim)
  if caster then
    ground.uncover(caster, game.def("conjured-webs"), core.body(victim))
    free(victim)
    victim:apply(BURNING, { turns = 1 })
  end
end)

rules.on("turn", { id = "webs-burn", stage = "before", actor = BURNING, priority = -20 }, function(turn)
  turn.actor:remove_effect(BURNING)
  harm.inflict({ damage = { fire = "2d4" } }, { turn.actor }, { name = "Burning webs" })
end)
