-- The `cast` action, from memory or from a scroll, and the rest that brings spells back.

local at_once = require("core.at-once")
local gear = require("core.gear")
local items = require("core.items")
local resisting = require("core.resisting")
local shapes = require("core.shapes")
local sides = require("core.sides")

local spells = {}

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
---@return Source[]
function spells.sources(actor)
  local stats, sources = actor.stats, {}
  for _, known in ipairs(stats.spells or sources) do
    if (stats[known.spell.id] or 0) < known.uses then
      sources[#sources + 1] = known.spell
    end
  end
  if stats.reads then
    for _, scroll in ipairs(items.sorts(actor, is_readable)) do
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
---@return Thing[]
local function targets_of(actor, spell, target)
  local aim, targets = spell.stats.aim, {}
  local all
  if aim == "allies" then
    all = game.creatures(actor.side)
  elseif aim == "foes" then
    all = foes_reached(actor, spell)
  else
    all = shapes.catch(actor, target or actor, spell.stats.shape)
  end
  for _, one in ipairs(all or {}) do
    if not gear.has_any(one, spell.stats.spares) then
      targets[#targets + 1] = one
    end
  end
  return targets
end

rules.action("cast", {
  label = "Cast",
  help = "Cast a spell, or read one from a scroll.",
  icon = "auto-fix",
  order = 20,
  learn = "once",
  tags = { "main", "spends" },
  target = "thing",
  optional = true,
  reach = "sight",
  unavailable = "No spell has a target",
  with = spells.sources,

  refuse = function(deed)
    local actor, target, spell = deed.actor, deed.target, spells.spell_of(deed.with)
    local aim = spell.stats.aim
    if aim ~= "ally" and aim ~= "foe" then
      return target ~= nil or aim == "foes" and #foes_reached(actor, spell) == 0
    elseif not (target and target.standing and target.hp) or (target.side == actor.side) ~= (aim == "ally") then
      return true
    elseif spell.stats.touch and not actor:touches(target) then
      return true
    elseif gear.has_any(target, spell.stats.spares) then
      return spell.name .. " has no hold on " .. target.name
    elseif not shapes.catch(actor, target, spell.stats.shape) then
      return spell.name .. " does not reach that far"
    elseif spell.stats.purpose == "heal" and target.hp == target.max_hp then
      return target.name .. " is not hurt"
    end
  end,

  preview = function(deed)
    local spell = spells.spell_of(deed.with)
    game.event("cast", { actor = deed.actor, target = deed.target, with = spell, source = deed.with }):run("foresee")
    game.foretell("costly")
    local first = (spell.stats.run or {})[1]
    if deed.target and first and first.name == "damage" and not first.value.save then
      local hit = first.value
      game.preview_damage({
        actor = deed.actor,
        target = deed.target,
        with = spell,
        amount = hit.amount,
        tags = hit.tags,
      })
    end
    return nil, shapes.bystanders(deed.actor, deed.target, spell.stats.shape)
  end,

  run = function(deed)
    local actor, source = deed.actor, deed.with
    local spell = spells.spell_of(source)
    local scroll = source ~= spell and not source.stats.reusable and source --[[@as Thing]] or nil
    game.report("cast", scroll and "%s casts %3, using: %4" or "%s casts %3", actor, deed.target, spell, scroll)
    local cast = game.event("cast", { actor = actor, target = deed.target, with = spell, scroll = scroll })
    cast.source = source
    if not cast:run("before") then
      return
    end
    if scroll then
      scroll:remove()
    else
      actor:set(spell.id, (actor.stats[spell.id] or 0) + 1)
    end
    local targets = targets_of(actor, spell, cast.target)
    for _, target in ipairs(targets) do
      sides.provoke(actor, target)
    end
    local affected = resisting.affected(targets, spell, actor)
    if #affected > 0 or #targets == 0 then
      local target = cast.target or actor
      at_once.run(function()
        game.run(spell.stats.run, { actor = actor, target = target, targets = affected, self = spell, source = source })
      end)
    end
    cast:run("after")
  end,
})

rules.on("rest", { id = "recover" }, function(rest)
  local actor = rest.actor
  actor:set_hp(actor.max_hp or 0)
  for _, known in ipairs(actor.stats.spells or {}) do
    actor:set(known.spell.id, nil)
  end
end)

return spells
