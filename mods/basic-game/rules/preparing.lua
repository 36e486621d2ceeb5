-- Filling a caster's slots from its spellbook.

local core = require("core")

local preparing = {}

rules.fields("spells", { level = { type = "whole", min = 0, default = 1, help = "The level of slot that it fills." } })

rules.fields("creature", {
  spellbook = { type = "list", of = { type = "id", kind = "spells" }, help = "The spells that it can prepare." },
  slots = { type = "list", of = "whole", help = "How many spells it prepares of level 0, of level 1, and so on." },
})

---A bot prepares what its ready-made sheet has.
---@param caster Thing
---@param spell Definition
---@return integer
local function usual(caster, spell)
  for _, known in ipairs((caster.stats.sheet or game.def(caster.is)).stats.spells or {}) do
    if known.spell == spell then
      return known.uses
    end
  end
  return 0
end

---@param caster Thing
---@param spell Definition
---@param free integer
---@param later Definition[] The spells that are still to be asked about.
---@return integer
local function how_many(caster, spell, free, later)
  local text = "%s has %s free {slot|slots} of level %s. How many for %s? %s Still to come: %s."
  local about = spell.stats.description or ""
  return game.ask({
    actor = caster,
    title = "Preparing spells",
    picture = spell,
    text = game.text(text, caster, free, spell.stats.level, spell, about, game.list(later)),
    max = free,
    bot = function()
      return math.min(usual(caster, spell), free)
    end,
  })
end

---Asks how many slots each spell gets. The last of each level takes what is left.
---@param caster Thing
function preparing.prepare(caster)
  local prepared = {}
  for level, slots in ipairs(caster.stats.slots or {}) do
    local spells, free = {}, slots
    for _, spell in ipairs(caster.stats.spellbook or {}) do
      if spell.stats.level == level - 1 then
        spells[#spells + 1] = spell
      end
    end
    for index, spell in ipairs(spells) do
      local later = { table.unpack(spells, index + 1) }
      local uses = (free == 0 or index == #spells) and free or how_many(caster, spell, free, later)
      if uses > 0 then
        prepared[#prepared + 1], free = { spell = spell, uses = uses }, free - uses
        game.report("prepare", "%s prepares %s: %s", caster, spell, uses)
      end
    end
    caster:set("spells", prepared)
  end
end

rules.step("prepare-spells", {
  help = "Each caster with `slots` chooses afresh what fills them.",
  wording = "Let the casters among {value|the party} choose their spells afresh",
  value = core.WHO,
  run = function(who, about)
    for _, caster in ipairs(core.who(who or "party", about)) do
      preparing.prepare(caster)
    end
  end,
})

return preparing
