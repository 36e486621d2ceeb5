-- The fields that say what a poison, a breath or a spell does. Attacks, specials, traits and the step `inflict` share them.

local abilities = require("fifth-edition.rules.abilities")
local conditions = require("fifth-edition.rules.conditions")
local core = require("core")
local durations = require("fifth-edition.rules.durations")
local space = require("fifth-edition.rules.space")
local types = require("fifth-edition.rules.damage-types")

local harm_fields = {}

---@class Harm
---@field save string?
---@field dc Difficulty?
---@field damage table<string, Dice>?
---@field half boolean?
---@field condition string[]?
---@field effect Definition?
---@field turns integer?
---@field ends string?
---@field save_ends boolean?
---@field escape integer?
---@field push integer?
---@field largest string?
---@field spares string[]?
---@field inures boolean?
---@field knocks_out boolean?
---@field run Steps?
---@field [string] any

local dice_by_type = {}
for _, name in ipairs(types.ALL) do
  dice_by_type[name] = "dice"
end

---@type Field
harm_fields.DAMAGE = { type = "record", fields = dice_by_type, help = "Dice for each type of damage." }

---@type table<string, Field|string>
local FIELDS = {
  save = { options = abilities.ALL, role = "abilities", help = "The saving throw against it. Left out, there is none." },
  dc = core.difficulty("The save's DC. Left out, it is its user's spell save DC."),
  damage = harm_fields.DAMAGE,
  half = { type = "flag", help = "A successful save halves the damage, and does not avoid it." },
  condition = { type = "list", of = { options = conditions.ALL }, help = "What it leaves on one who fails." },
  effect = { type = "id", kind = "effects", help = "Any other effect, likewise." },
  turns = { type = "whole", min = 1, help = "Those last so many of the victim's turns. A minute is 10." },
  ends = { options = durations.ENDS, help = "When those end. With no `turns` either, they end with the fight." },
  save_ends = { type = "flag", help = "The victim saves again as each of its turns ends." },
  escape = { type = "whole", help = "The DC of an action to get free of them." },
  push = { type = "whole", help = "Feet that one who fails is pushed, or below 0 pulled." },
  largest = { options = space.SIZES, help = "It does nothing to a creature that is larger." },
  spares = { type = "tags", help = "It does nothing to a creature with one of these tags." },
  inures = { type = "flag", help = "One who saves is proof against it until a long rest." },
  knocks_out = { type = "flag", help = "One whom its damage fells is stable, and poisoned and paralyzed if revived." },
  run = { type = "steps", wording = "For each one affected", help = "Anything else that befalls one who fails." },
}

---A record with these fields and some more.
---@param more table<string, Field|string>
---@param help string?
---@return Field
function harm_fields.record(more, help)
  local fields = table.clone(FIELDS)
  for name, field in pairs(more) do
    fields[name] = field
  end
  return { type = "record", fields = fields, help = help }
end

harm_fields.RECORD = harm_fields.record({})

return harm_fields
