-- no text
-- Reads a stat block's traits and reactions.

local HARMLESS = require("fifth-edition.bestiary.harmless")
local catalogue = require("fifth-edition.traits.catalogue")
local draft = require("fifth-edition.bestiary.draft")
local harms = require("fifth-edition.bestiary.harms")
local text = require("fifth-edition.bestiary.text")
local types = require("fifth-edition.rules.damage-types")

local traits = {}

---Traits that are played as one of ours that has no figures.
local ALIASES = { ["angelic-weapons"] = "magic-weapons", ["hellish-weapons"] = "magic-weapons" }

local MINDS = { "blinded", "charmed", "deafened", "frightened", "stunned", "unconscious" }
local HARDENED = {
  brave = { "frightened" },
  ["dark-devotion"] = { "charmed", "frightened" },
  ["duergar-resilience"] = { "poison", "poisoned", "charmed", "paralyzed" },
  ["fey-ancestry"] = { "charmed" },
  ["sure-footed"] = { "prone" },
  ["two-headed"] = MINDS,
  ["two-heads"] = MINDS,
}

---What is not played of some that are.
local GAPS = {
  ["duergar-resilience"] = "its saves against spells",
  ["fey-ancestry"] = "its proof against sleep",
  ["fire-aura"] = "its damage each turn",
  ["fire-form"] = "passing through foes and setting them alight",
  swarm = "sharing a foe's square, and its bar on healing",
}

---Gives our trait's id, its figures, and any words that are not played.
---@alias TraitReader fun(words: string, monster: MonsterDraft, name: string): string, any, string?

---@type TraitReader
local function charge(words, monster)
  local feet, blow, rest = words:match("at least (%d+) feet .- with %a+ ([%a ]-) on the same turn, (.*)")
  if not feet then
    return "charge", nil
  end
  local key = draft.key_of(monster, (blow:gsub(" attack$", "")))
  local main = key and monster.attacks and monster.attacks[key] and next(monster.attacks[key].damage or {})
  rest = rest:gsub("extra %d+ %((%S+)%) damage", "extra <%1 " .. (main or "bludgeoning") .. ">")
  local dice, sort, after = rest:match("^it takes an extra <(%S+) (%a+)>(.*)")
  local follow_up
  rest = (after or rest):gsub(
    "if it is prone, [%a ]- can make %a+ ([%a ]+) against it as a bonus action",
    function(name)
      follow_up = draft.key_of(monster, (name:gsub("^attack with its ", ""):gsub(" attack$", "")))
      return follow_up and ""
    end
  )
  local found, skipped = harms.read(rest)
  local figures = found[1] or {}
  figures.feet, figures.follow_up = tonumber(feet), follow_up
  figures.attack = key
  figures.damage = dice and { [sort] = dice }
  return "charge", figures.attack and figures, skipped
end

---@param id string
---@return TraitReader
local function save_nearby(id)
  return function(words, _, name)
    local before, after = words:gsub(", unless the [%a ]+ is incapacitated", ""):match("^(.-) (must .*)")
    local found, rest = harms.read("it " .. (after or ""))
    local figures = found[1]
    if figures then
      figures.name, figures.within = name, tonumber(before:match("within (%d+) feet"))
      figures.foes_only = before:find("hostile") and true
    end
    return id, figures, rest
  end
end

---@type TraitReader
local function heated_body(words, _, name)
  local feet, dice, sort = words:match("melee attack while within (%d+) feet of it takes <(%S+) (%a+)>")
  return "heated-body", feet and { name = name, within = tonumber(feet), damage = { [sort] = dice } }
end

---@type TraitReader
local function regeneration(words)
  local figures = { amount = tonumber(words:match("%d+")), from_zero = words:find("dies only if") and true }
  for word in (words:match("takes ([%a ]+), this trait") or ""):gmatch("%a+") do
    if table.find(types.ALL, word) then
      draft.add(figures, "stopped_by", word)
    end
  end
  return "regeneration", figures.amount and figures, words:match("sunlight")
end

---@type table<string, TraitReader>
local READERS = {
  charge = charge,
  pounce = charge,
  ["trampling-charge"] = charge,
  stench = save_nearby("aura"),
  ["fear-aura"] = save_nearby("aura"),
  ["death-burst"] = save_nearby("death-burst"),
  ["death-throes"] = save_nearby("death-burst"),
  ["heated-body"] = heated_body,
  ["fire-aura"] = heated_body,
  ["fire-form"] = heated_body,
  regeneration = regeneration,
  rampage = function(words, monster)
    return "rampage", draft.key_of(monster, words:match("make an? ([%a ]+) attack") or "bite")
  end,
}

---@param id string
---@param words string
---@param monster MonsterDraft
---@param name string
---@return string trait
---@return any figures Nil if it is not played.
---@return string? rest
local function figures_of(id, words, monster, name)
  local field, absorbed = catalogue.FIELDS[id], id:match("^(%a+)%-absorption$")
  if READERS[id] then
    return READERS[id](words, monster, name)
  elseif absorbed and table.find(types.ALL, absorbed) then
    return "absorption", absorbed
  elseif ALIASES[id] or id:find("^keen%-") then
    return ALIASES[id] or "keen-senses", true
  elseif field and field.type == "dice" then
    return id, text.dice(words)
  elseif field and field.type == "whole" then
    return id, tonumber(words:match("%d+"))
  end
  return id, field and field.type == "flag" or nil
end

---@param monster MonsterDraft
---@param id string
local function harden(monster, id)
  monster.traits = monster.traits or {}
  for _, threat in ipairs(HARDENED[id]) do
    draft.add(monster.traits, "hardened", threat)
  end
  if HARDENED[id] == MINDS then
    monster.traits["keen-senses"] = true
  end
end

---Call it once the actions have been read. With no `desc`, figures may follow the name, as in `Regeneration (10)`.
---@param monster MonsterDraft
---@param entry Entry
function traits.read(monster, entry)
  local id, words = text.id(entry.name), text.plain(entry.desc or entry.name:match("%b()"))
  local times = entry.usage and entry.usage.times or tonumber(entry.name:match("%((%d+)"))
  if id == "legendary-resistance" and times then
    draft.put(monster, "legendary", "resistance", times)
  elseif HARDENED[id] then
    harden(monster, id)
  elseif not table.find(HARMLESS, id) then
    local trait, figures, rest = figures_of(id, words, monster, text.bare(entry.name))
    local earlier = monster.traits and monster.traits[trait]
    if not figures or earlier and earlier ~= figures then
      draft.leave_out(monster, entry.name)
      return
    end
    draft.put(monster, "traits", trait, figures)
    draft.leave_rest(monster, entry.name, rest or "")
  end
  if GAPS[id] then
    draft.leave_out(monster, entry.name, GAPS[id])
  end
end

return traits
