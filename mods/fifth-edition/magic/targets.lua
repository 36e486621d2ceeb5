-- The steps by which a caster makes choices within a spell: more targets, where each ray goes, and which form it takes.

local core = require("core")
local dying = require("fifth-edition.rules.dying")
local levels = require("fifth-edition.magic.levels")
local limits = require("fifth-edition.magic.limits")

local STEPS = { type = "steps", required = true, help = "What is done to them." }

---@param about Context
---@param steps Steps
---@param targets Thing[]
local function run_on(about, steps, targets)
  game.run(steps, { actor = about.actor, target = targets[1], targets = targets, self = about.self })
end

---Whom else a spell could take in, in the order that a bot wants them: the weakest for a cure or a blow, and otherwise
---the sturdiest.
---@param caster Thing
---@param spell Definition
---@return Thing[]
local function candidates(caster, spell)
  local found, purpose = {}, spell.stats.purpose
  for _, other in ipairs(spell.stats.aim == "foe" and caster:foes() or game.creatures(caster.side, true)) do
    if other.at and other.hp and not dying.is_dead(other) and limits.reaches(caster, spell, other) then
      table.insert(found, other)
    end
  end
  local sign = (purpose == "heal" or purpose == "harm") and 1 or -1
  table.sort(found, function(one, other)
    return sign * one.hp < sign * other.hp or one.hp == other.hp and one.id < other.id
  end)
  return found
end

---@param caster Thing
---@param spell Definition
---@param options Thing[]
---@param least integer
---@param most integer
---@return Thing[]
local function ask_for_some(caster, spell, options, least, most)
  if #options <= most and spell.stats.aim ~= "foe" or #options == 0 then
    return options
  end
  most = math.min(most, #options)
  return game.ask({
    actor = caster,
    title = spell.name,
    picture = spell,
    text = least > 0 and "On whom?" or "On whom else?",
    options = options,
    several = { least = least, most = most },
    bot = function()
      return { table.unpack(options, 1, most) }
    end,
  })
end

---@param other Thing
---@param chosen Thing[]
---@param within integer?
---@return boolean
local function is_near_all(other, chosen, within)
  for _, one in ipairs(within and chosen or {}) do
    if game.distance(one, other) > within then
      return false
    end
  end
  return true
end

rules.step("several", {
  help = "The caster adds more targets of the same side. For a spell aimed at `self`, it picks them all among its friends.",
  wording = "For up to {most} target(s)[ within {within} square(s) of each other], and {per_level} more for each higher slot level",
  value = {
    type = "record",
    fields = {
      most = { type = "whole", min = 1, default = 1, help = "How many in all." },
      per_level = { type = "whole", min = 0, default = 0, help = "How many more for each level of a higher slot." },
      within = { type = "whole", min = 1, help = "The most squares between any two of them." },
      run = STEPS,
    },
  },
  run = function(several, about)
    local caster, spell = assert(about.actor, "`several` needs a caster"), about.self
    local chosen = spell.stats.aim ~= "self" and { about.target } or {}
    local room = several.most + several.per_level * levels.above(caster) - #chosen
    if room > 0 then
      local options = {}
      for _, other in ipairs(candidates(caster, spell)) do
        options[#options + 1] = other ~= chosen[1] and is_near_all(other, chosen, several.within) and other or nil
      end
      for _, other in ipairs(ask_for_some(caster, spell, options, 1 - #chosen, room)) do
        if is_near_all(other, chosen, several.within) and not core.resists(other, spell, caster) then
          table.insert(chosen, other)
        end
      end
    end
    if chosen[1] then
      run_on(about, several.run, chosen)
    end
  end,
})

---Where the next shot of a volley goes. A bot keeps to one foe until it expects that to fall.
---@param about Context
---@param last Thing
---@param expected table<Thing, number> The damage that is on its way to each.
---@return Thing?
local function next_mark(about, last, expected)
  local caster, spell = assert(about.actor), about.self
  local options = candidates(caster, spell)
  if #options <= 1 then
    return options[1] or last.standing and last or nil
  end
  return game.ask({
    actor = caster,
    title = spell.name,
    picture = spell,
    text = "Where does the next one go?",
    options = options,
    bot = function()
      local is_open = table.find(options, last)
      if is_open and last.hp > (expected[last] or 0) then
        return last
      end
      for _, other in ipairs(options) do
        if other.hp > (expected[other] or 0) then
          return other
        end
      end
      return options[1]
    end,
  })
end

rules.step("volley", {
  help = "Several shots. The first is at the spell's target, and the caster aims each of the others.",
  wording = "For each of {shots} shot(s), and one more for each higher slot level[{together}, all aimed before any lands]",
  value = {
    type = "record",
    fields = {
      shots = { type = "whole", min = 1, required = true, help = "How many. Each level of a higher slot adds one." },
      together = { type = "flag", help = "All are aimed before any lands." },
      run = STEPS,
    },
  },
  run = function(volley, about)
    local caster = assert(about.actor, "`volley` needs a caster")
    local mark, marks, expected = about.target, {}, {}
    for shot = 1, volley.shots + levels.above(caster) do
      mark = shot == 1 and mark or mark and caster.standing and next_mark(about, mark, expected) or nil
      if mark and volley.together then
        table.insert(marks, mark)
        expected[mark] = (expected[mark] or 0) + game.mean(about.self.stats.damage or 0)
      elseif mark then
        run_on(about, volley.run, { mark })
      end
    end
    for _, target in ipairs(marks) do
      run_on(about, volley.run, { target })
    end
  end,
})

rules.step("either", {
  help = "The caster picks one form of the spell. A bot takes the first.",
  wording = "The caster picks one",
  value = {
    type = "list",
    of = {
      type = "record",
      wording = "Option “{label}”[ ({help})]",
      fields = { label = { type = "text", required = true }, help = "text", run = STEPS },
    },
  },
  run = function(forms, about)
    local options = {}
    for index, form in ipairs(forms) do
      options[index] = { id = index, label = form.label, help = form.help }
    end
    local picked = game.ask({
      actor = about.actor,
      title = about.self.name,
      picture = about.self,
      text = "Which?",
      options = options,
      bot = function()
        return 1
      end,
    })
    game.run(forms[picked].run, about)
  end,
})
