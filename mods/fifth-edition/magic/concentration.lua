-- Concentration. A caster keeps up the effects with the tag `sustained` of which it is the source.

local d20 = require("fifth-edition.rules.d20")
local dying = require("fifth-edition.rules.dying")
local rests = require("fifth-edition.rules.rests")

local LEAST_DC, A_MINUTE = 10, 10
---A bot gives up a spell that is still at work only for one that is so many levels higher.
local WORTH_A_CHANGE = 2

rules.fields("spells", {
  sustained_for = {
    type = "whole",
    min = 1,
    help = "With the tag `concentration`, the most rounds that it lasts. Left out, 10.",
  },
})

---@param caster Thing
---@return Definition?
local function held_by(caster)
  local effect = caster:effect("concentrating")
  return effect and effect.data
end

---@param caster Thing
---@return { bearer: Thing, def: Definition }[]
local function kept_up_by(caster)
  local kept = {}
  for _, bearer in ipairs(game.creatures(nil, true)) do
    for _, effect in ipairs(bearer:effects()) do
      if effect.source == caster and effect.def.tags.sustained and not (bearer ~= caster and dying.is_dead(bearer)) then
        table.insert(kept, { bearer = bearer, def = effect.def })
      end
    end
  end
  return kept
end

---@param caster Thing
local function stop(caster)
  caster:remove_effect("concentrating")
end

---@param caster Thing
local function stop_if_idle(caster)
  if #kept_up_by(caster) == 0 then
    stop(caster)
  end
end

rules.on("effect", { id = "the-spell-ends", stage = "end", tag = "concentrating" }, function(effect)
  for _, kept in ipairs(kept_up_by(effect.target)) do
    kept.bearer:remove_effect(kept.def)
  end
end)

-- It is asked before the action is paid for, so that to think again costs nothing.
rules.on(
  "action",
  { id = "give-up-a-spell", stage = "pay", tag = "cast", actor = "concentrating", priority = -1000 },
  function(deed)
    local spell, held = deed.with.stats.spell or deed.with, held_by(deed.actor)
    if not (held and spell.tags.concentration) then
      return
    end
    local goes_on = game.ask({
      actor = deed.actor,
      title = "Concentration",
      picture = held,
      text = game.text("%s will end %s. Cast it?", spell, held),
      bot = function()
        return (spell.stats.slot_level or 0) >= (held.stats.slot_level or 0) + WORTH_A_CHANGE
      end,
    })
    if not goes_on then
      deed:cancel()
    end
  end
)

rules.on("cast", { id = "one-at-a-time", stage = "before", tag = "concentration", priority = -50 }, function(cast)
  stop(cast.actor)
end)

-- The last round is in storage, since a bot would study an effect afresh for each count of turns that it has left.
rules.on("cast", { id = "concentrate", tag = "concentration" }, function(cast)
  local caster = cast.actor
  if #kept_up_by(caster) > 0 then
    local ends = table.clone(storage.spells_end or {})
    ends[caster.id] = game.round() + (cast.with.stats.sustained_for or A_MINUTE)
    storage.spells_end = ends
    caster:apply("concentrating", { data = cast.with })
    if not caster.standing or caster.tags.incapacitated then
      stop(caster)
    end
  end
end)

rules.on("turn", { id = "spell-runs-out", stage = "before", actor = "concentrating", priority = -104 }, function(turn)
  local caster = turn.actor
  if game.round() >= ((storage.spells_end or {})[caster.id] or math.huge) then
    stop(caster)
  else
    stop_if_idle(caster)
  end
end)

rules.on("effect", { id = "nothing-to-keep-up", stage = "end", tag = "sustained", actor = "concentrating" }, function(e)
  stop_if_idle(e.actor)
end)

rules.on("defeat", { id = "the-spell-dies", target = "creature", priority = -50 }, function(defeat)
  if defeat.target.tags.concentrating then
    stop(defeat.target)
  end
  for _, caster in ipairs(game.things("concentrating")) do
    stop_if_idle(caster)
  end
end)

rules.on("damage", { id = "concentration-save", stage = "after", target = "concentrating" }, function(hit)
  local caster, taken = hit.target, hit.total + (hit.absorbed or 0)
  if taken > 0 and caster.standing then
    local save = d20.save_spec(caster, "con", math.max(LEAST_DC, math.floor(taken / 2)))
    save.label = "Concentration"
    table.insert(save.tags --[[@as string[] ]], "keep-concentration")
    if not game.check(save).success then
      stop(caster)
    end
  end
end)

rules.on("effect", { id = "mind-goes-blank", target = { "concentrating", "incapacitated" } }, function(effect)
  stop(effect.target)
end)

rules.on("leave", { id = "the-spell-leaves", target = "concentrating" }, function(leave)
  stop(leave.target)
end)

rests.after_any("concentration-lapses", stop)

rules.on("dungeon", { id = "spells-lapse", stage = "after" }, function()
  for _, caster in ipairs(game.things("concentrating")) do
    stop(caster)
  end
end)

rules.action("stop-concentrating", {
  label = "End spell",
  help = "Stop concentrating. It costs nothing.",
  icon = "close",
  order = 38,
  learn = "never",
  has = "concentrating",

  run = function(deed)
    stop(deed.actor)
  end,
})

rules.on("status", { id = "concentrating-on", actor = "concentrating" }, function(status)
  local held = held_by(status.actor)
  if held then
    status:note(game.text("Keeping up %s", held))
  end
end)
