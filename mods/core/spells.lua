-- The actions `cast` and `cast-at`, from memory or from a scroll, and the rest that brings spells back.

local at_once = require("core.at-once")
local attacks = require("core.attacks")
local fallen = require("core.fallen")
local gear = require("core.gear")
local items = require("core.items")
local remarks = require("core.remarks")
local resisting = require("core.resisting")
local shapes = require("core.shapes")
local sides = require("core.sides")
local slots = require("core.slots")

local spells = {}

local NONE = {}
---How far off a point may be, for a spell with no `max_range`.
local USUAL_RANGE = 12

---@alias Source Thing|Definition A scroll, or a spell cast from memory.

---@param source Source
---@return Definition
function spells.spell_of(source)
  return source.stats.spell or source
end

---@param item Thing
---@param reader Thing
---@return boolean
local function is_readable(item, reader)
  return item.stats.spell and gear.fits(reader, item)
end

---What a creature can cast now: the spells that it has uses of, then the scrolls that it can read.
---A spell's uses so far are the caster's stat under that spell's id.
---@param actor Thing
---@param at_a_point boolean? Only those that are aimed at a point, or with false only the others.
---@return Source[]
function spells.sources(actor, at_a_point)
  local stats, sources = actor.stats, {}
  for _, known in ipairs(stats.spells or NONE) do
    local spell = known.spell
    if at_a_point == nil or (spell.stats.aim == "point") == at_a_point then
      if spell.stats.slot_level and slots.pay_for(actor, spell) then
        sources[#sources + 1] = slots.open(actor, spell)[1] and spell or nil
      elseif (stats[spell.id] or 0) < known.uses then
        sources[#sources + 1] = spell
      end
    end
  end
  for _, scroll in ipairs(stats.reads and actor.inventory[1] and items.sorts(actor, is_readable) or NONE) do
    if at_a_point == nil or (scroll.stats.spell.stats.aim == "point") == at_a_point then
      sources[#sources + 1] = scroll
    end
  end
  return sources
end

---The foes that a spell aimed at them all would reach.
---@param actor Thing
---@param spell Definition
---@return Thing[]
local function foes_reached(actor, spell)
  local reached, cloud = {}, nil
  for _, foe in ipairs(actor:foes()) do
    if game.sees(actor, foe) then
      table.insert(reached, foe)
    elseif spell.stats.spreads then
      cloud = cloud or shapes.spread(actor.at, spell.stats.spreads)
      if table.find(cloud, foe.at) then
        table.insert(reached, foe)
      end
    end
  end
  return reached
end

---@param actor Thing
---@param spell Definition
---@param target Thing?
---@param point Square?
---@return Thing[]
local function targets_of(actor, spell, target, point)
  local aim, targets = spell.stats.aim, {}
  local all
  if aim == "allies" then
    all = game.creatures(actor.side, true)
  elseif point then
    all = shapes.catch_at(actor, point, spell.stats.shape)
  elseif aim == "foes" then
    all = foes_reached(actor, spell)
  else
    all = shapes.catch(actor, target or actor, spell.stats.shape)
  end
  for _, one in ipairs(all or {}) do
    if
      not gear.has_any(one, spell.stats.spares) and (one.standing or fallen.is_target(one, one.side == actor.side))
    then
      targets[#targets + 1] = one
    end
  end
  return targets
end

---@param deed Deed
---@return nil, Words?
local function preview(deed)
  local actor, target, spell = deed.actor, deed.target, spells.spell_of(deed.with)
  game.event("cast", { actor = actor, target = target, at = deed.at, with = spell, source = deed.with }):run("foresee")
  if spell.stats.slot_level ~= 0 or spell ~= deed.with then
    game.foretell("costly")
  end
  if spell.stats.aim == "point" then
    return nil, shapes.bystanders_at(actor, deed.at, spell.stats.shape)
  elseif target then
    attacks.preview_steps(actor, target, spell)
  end
  return nil, shapes.bystanders(actor, target, spell.stats.shape)
end

---@param deed Deed
local function cast(deed)
  local actor, source = deed.actor, deed.with
  local spell = spells.spell_of(source)
  local point = spell.stats.aim == "point" and deed.at or nil
  local scroll = source ~= spell and not source.stats.reusable and source --[[@as Thing]] or nil
  local level = source == spell and slots.pay_for(actor, spell) and slots.choose(actor, spell) or nil
  game.report("cast", scroll and "%s casts %3, using: %4" or "%s casts %3", actor, deed.target, spell, scroll)
  local casting = game.event("cast", { actor = actor, target = deed.target, at = point, with = spell, scroll = scroll })
  casting.source, casting.slot_level = source, level
  if not casting:run("before") then
    return
  end
  if scroll then
    scroll:remove()
  elseif level then
    slots.spend(actor, level)
  end
  -- However a blessing is paid for, bots go by this count to know who has had it.
  if not scroll and (not level or spell.stats.purpose == "boost" or spell.stats.purpose == "prepare") then
    actor:set(spell.id, (actor.stats[spell.id] or 0) + 1)
  end
  local targets = targets_of(actor, spell, casting.target, point)
  for _, target in ipairs(targets) do
    sides.provoke(actor, target)
  end
  local affected = resisting.affected(targets, spell, actor)
  if #affected > 0 or #targets == 0 then
    local target = casting.target or actor
    local about = { actor = actor, target = target, targets = affected, at = point, self = spell, source = source }
    at_once.run(function()
      game.run(spell.stats.run, about)
      for _ = 1, level and level - spell.stats.slot_level or 0 do
        game.run(spell.stats.per_level, about)
      end
    end)
  end
  casting:run("after")
end

rules.action("cast", {
  label = "Cast",
  help = "Cast a spell, or read one from a scroll.",
  icon = "auto-fix",
  order = 20,
  has = { "spells", "reads" },
  learn = "once",
  tags = { "main", "spends" },
  target = "thing",
  optional = true,
  reach = "sight",
  unavailable = "No spell has a target",
  remark = remarks.uses_left,

  with = function(actor)
    return spells.sources(actor, false)
  end,

  refuse = function(deed)
    local actor, target, spell = deed.actor, deed.target, spells.spell_of(deed.with)
    local aim = spell.stats.aim
    if aim ~= "ally" and aim ~= "foe" then
      return target ~= nil or aim == "foes" and #foes_reached(actor, spell) == 0
    elseif
      not (target and fallen.is_target(target, aim == "ally")) or (target.side == actor.side) ~= (aim == "ally")
    then
      return true
    elseif spell.stats.touch and not actor:touches(target) then
      return true
    elseif spell.stats.max_range and game.distance(actor, target) > spell.stats.max_range then
      return "Out of range"
    elseif gear.has_any(target, spell.stats.spares) then
      return game.text("%s has no hold on %s", spell, target)
    elseif not shapes.catch(actor, target, spell.stats.shape) then
      return game.text("%s does not reach that far", spell)
    elseif spell.stats.purpose == "heal" and target.hp == target.max_hp then
      return game.text("%s is not hurt", target)
    end
  end,

  preview = preview,
  run = cast,
})

rules.action("cast-at", {
  label = "Cast at a square",
  help = "Cast a spell at a square.",
  icon = "target",
  order = 20,
  has = { "spells", "reads" },
  yields = true,
  learn = "once",
  tags = { "cast", "main", "spends" },
  target = "square",
  reach = "sight",
  unavailable = "No spell has a target",
  remark = remarks.uses_left,
  preview = preview,
  run = cast,

  with = function(actor)
    return spells.sources(actor, true)
  end,

  targets = function(deed)
    return game.burst(deed.actor, spells.spell_of(deed.with).stats.max_range or USUAL_RANGE)
  end,

  refuse = function(deed)
    local range = spells.spell_of(deed.with).stats.max_range or USUAL_RANGE
    return game.distance(deed.actor, deed.at) > range and "Out of range"
  end,
})

rules.on("rest", { id = "recover" }, function(rest)
  local actor = rest.actor
  if fallen.stays_down(actor) then
    return
  end
  actor:set_hp(actor.max_hp or 0)
  slots.restore(actor)
  for _, known in ipairs(actor.stats.spells or {}) do
    actor:set(known.spell.id, nil)
  end
end)

return spells
