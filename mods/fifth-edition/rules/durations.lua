-- How long an effect lasts, where the engine's count of turns will not do. The terms are kept in the effect's `data`.

local d20 = require("fifth-edition.rules.d20")

local durations = {}

---"My" turn is that of whoever applies it, and "its" turn the bearer's.
durations.ENDS = { "this-turn", "start-of-its-turn", "start-of-my-turn", "end-of-my-turn", "long-rest" }

---@class RepeatedSave
---@field ability string
---@field dc Difficulty
---@field magic boolean?
---@field inures string? What a success makes the bearer proof against.

---@class Duration With neither `turns` nor `ends`, an effect lasts until the fight is over.
---@field source Thing?
---@field turns integer? So many of its bearer's turns.
---@field ends string? One of `ENDS`.
---@field save RepeatedSave? Its bearer rolls this as each of its turns ends, and a success ends it.
---@field escape integer? The DC of the action that ends it.

rules.state("creature", { inured = "any" })

---Puts an effect on a creature, and gives whether it took hold.
---@param creature Thing
---@param effect Definition|string
---@param duration Duration
---@return boolean
function durations.apply(creature, effect, duration)
  local ends = duration.ends
  local options = { source = duration.source, turns = duration.turns }
  local data = { save = duration.save, escape = duration.escape }
  if ends == "this-turn" or ends == "long-rest" then
    options.lasts = ends
  elseif ends then
    -- Whoever it waits for may fall, and never have that turn.
    data.ends, options.rounds = ends, 2
  elseif not duration.turns then
    options.lasts = "fight"
  end
  options.data = next(data) and data or nil
  return creature:apply(effect, options)
end

---@param effect Effect
---@return table
function durations.terms(effect)
  return type(effect.data) == "table" and effect.data or {}
end

---Makes a creature proof against something until its next long rest.
---@param creature Thing
---@param what string
function durations.inure(creature, what)
  local inured = table.clone(creature.stats.inured or {})
  inured[what] = true
  creature:set("inured", inured)
end

---@param actor Thing Whose turn it is.
local function start_turn(actor)
  for _, bearer in ipairs(game.creatures()) do
    for _, effect in ipairs(bearer:effects()) do
      local ends = effect.last_round and durations.terms(effect).ends
      if ends == "start-of-its-turn" and bearer == actor or ends == "start-of-my-turn" and effect.source == actor then
        bearer:remove_effect(effect.def)
      elseif ends == "end-of-my-turn" and effect.source == actor then
        bearer:apply(effect.def, { source = actor, lasts = "this-turn", data = effect.data })
      end
    end
  end
end

rules.on("turn", { id = "effects-run-out", stage = "before", priority = -105 }, function(turn)
  start_turn(turn.actor)
end)

-- Conditions that came of one failed save share one roll.
rules.on("turn", { id = "saves-to-end-effects", priority = -10 }, function(turn)
  local actor, rolled = turn.actor, {}
  for _, effect in ipairs(actor.standing and actor:effects() or {}) do
    local save = effect.data and durations.terms(effect).save
    if save then
      local key = save.ability .. save.dc .. (effect.source and effect.source.id or "")
      if rolled[key] == nil then
        rolled[key] =
          d20.save(actor, save.ability, save.dc, { magic = save.magic, against = { effect.def.stats.condition } })
      end
      if rolled[key] then
        actor:remove_effect(effect.def)
      end
      if rolled[key] and save.inures then
        durations.inure(actor, save.inures)
      end
    end
  end
  game.expire("this-turn")
end)

rules.on("rest", { id = "a-new-day" }, function(rest)
  rest.actor:set("inured", nil)
  game.expire("long-rest")
end)

return durations
