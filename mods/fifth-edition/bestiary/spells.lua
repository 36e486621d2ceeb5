-- no text
-- Reads the database's `spellcasting`.

local draft = require("fifth-edition.bestiary.draft")
local text = require("fifth-edition.bestiary.text")

local spells = {}

local NONE = {}
local RENAMED = { shield = "shield-spell" }
---More uses than any fight has turns.
local AT_WILL = 99

---@return table<string, boolean>
local function known_ids()
  local known = {}
  for _, spell in ipairs(game.defs("spells")) do
    known[spell.id] = true
  end
  return known
end

---@param monster MonsterDraft
---@param entry Entry One with `spellcasting`.
---@param lacking string[] Gets the names of the spells that the pack has not.
function spells.read(monster, entry, lacking)
  local book, known, has_any = entry.spellcasting, known_ids(), false
  for _, spell in ipairs(book.spells or NONE) do
    local index = spell.url and spell.url:match("[^/]+$") or text.id(spell.name)
    local id, usage = "fifth-edition:" .. (RENAMED[index] or index), spell.usage or entry.usage or NONE
    if known[id] then
      local uses = usage.times or not book.slots and spell.level ~= 0 and AT_WILL
      draft.add(monster, "spells", uses and { spell = id, uses = uses } or id)
      has_any = true
      if spell.notes then
        draft.leave_out(monster, spell.name, "its terms of use")
      end
    elseif not table.find(lacking, spell.name) then
      table.insert(lacking, spell.name)
    end
  end
  if has_any then
    monster.casting = monster.casting
      or {
        ability = book.ability and book.ability.index or "cha",
        level = book.level,
        dc = book.dc,
        to_hit = book.modifier,
      }
    for level, count in pairs(book.slots or NONE) do
      monster.spell_slots = monster.spell_slots or {}
      for lower = 1, tonumber(level) or 0 do
        monster.spell_slots[lower] = lower == tonumber(level) and count or monster.spell_slots[lower] or 0
      end
    end
  elseif not (book.spells or NONE)[1] then
    draft.leave_out(monster, entry.name)
  end
end

return spells
