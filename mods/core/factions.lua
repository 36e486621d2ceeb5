-- Which monsters a dungeon can call on, and groups of them of a given strength.

local tables = require("core.tables")

local factions = {}

---@param help string
---@return Field
local function roster_field(help)
  local fields = {
    is = { type = "id", kind = "monsters", required = true },
    threat = { type = "whole", min = 1, required = true, help = "10 in all is a stiff fight for a new party." },
    weight = { type = "whole", min = 1, default = 1, help = "How common it is." },
  }
  return { type = "list", of = { type = "record", fields = fields }, help = help }
end

rules.kind("factions", {
  help = "Monsters that keep company, for generated dungeons and for wanderers. Its name follows `the`.",
  fields = {
    troops = roster_field("Its rank and file."),
    leaders = roster_field("Those who may command it."),
    summoned = roster_field("What its summoning circles call up."),
    names = { type = "list", of = "text", help = "Names for its leaders." },
    signs = { type = "list", of = "text", help = "Sentences for the traces that it leaves in a room." },
    challenges = { type = "list", of = "text", help = "What its leader says on meeting the party." },
    traps = { type = "list", of = { type = "id", kind = "traps" }, help = "The traps that it sets." },
    treasure = { type = "id", kind = "tables", help = "What its chests hold." },
    hoard = { type = "id", kind = "tables", help = "What its best chests hold. Left out, `treasure` twice." },
    default = { type = "flag", help = "It haunts any dungeon that names no faction." },
  },
})

rules.fields("dungeon", {
  faction = { type = "id", kind = "factions", help = "Who lives here, for rules that bring more monsters." },
})

---@alias Recruit { is: Definition, threat: integer, weight: integer }

---The dungeon's own faction; or else the default one, or else any.
---@return Definition?
function factions.faction()
  local all = game.defs("factions")
  local usual = all[1]
  for _, faction in ipairs(all) do
    usual = faction.stats.default and faction or usual
  end
  return game.dungeon("faction") or usual
end

---One of a roster, by weight, whose threat is no more than this. If none is so weak, the weakest.
---@param roster Recruit[]?
---@param most number
---@return Recruit?
function factions.recruit(roster, most)
  local weights, weakest = {}, nil
  for index, row in ipairs(roster or {}) do
    weights[index] = row.threat <= most and row.weight or 0
    weakest = weakest and weakest.threat <= row.threat and weakest or row
  end
  return (roster or {})[tables.pick(weights)] or weakest
end

---At least one of a faction's troops, and as many more as keep their threat within this.
---@param faction Definition
---@param threat number
---@return Definition[]
function factions.muster(faction, threat)
  local group, left = {}, threat
  local recruit = factions.recruit(faction.stats.troops, left)
  while recruit and (#group == 0 or recruit.threat <= left) do
    group[#group + 1], left = recruit.is, left - recruit.threat
    recruit = factions.recruit(faction.stats.troops, left)
  end
  return group
end

return factions
