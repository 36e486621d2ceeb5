-- The odds of spells whose attack or save is not their first step. Those of the others are in rules/previews.lua.

local core = require("core")
local harm = require("fifth-edition.rules.harm")
local previews = require("fifth-edition.rules.previews")

---@param cast Event
---@param what Harm
local function preview_harm(cast, what)
  local caster, spell = cast.actor, cast.with
  local caught = cast.at and core.catch_at(caster, cast.at, spell.stats.shape)
    or cast.target and core.catch(caster, cast.target, spell.stats.shape)
  previews.harm(what, caught or {}, harm.cause_of({ actor = caster, target = cast.target, at = cast.at, self = spell }))
end

---@param cast Event
---@param steps Steps
---@param from integer The first of them to look at.
local function preview_steps(cast, steps, from)
  for index, step in ipairs(steps) do
    local name = step.name:match("[^:]*$")
    if name == "several" or name == "volley" then
      preview_steps(cast, step.value.run, 1)
    elseif name == "either" then
      preview_steps(cast, step.value[1].run, 1)
    elseif index >= from and name == "inflict" then
      preview_harm(cast, step.value)
    elseif index >= from and name == "spell-attack" and cast.target then
      previews.attack(cast.actor, cast.target, cast.with, step.value == "ranged")
    elseif name == "dart" and cast.target then
      preview_harm(cast, { damage = { force = cast.with.stats.damage } })
    end
  end
end

rules.on("cast", { id = "odds-of-later-steps", stage = "foresee" }, function(cast)
  preview_steps(cast, cast.with.stats.run, 2)
end)
