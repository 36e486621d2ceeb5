-- no text
-- A monster's definition as it grows, with its list of what is not played.

local text = require("fifth-edition.bestiary.text")

local draft = {}

---@alias MonsterDraft table<string, any>

---What to call a part that was not understood, by a pattern in its words.
local PARTS = {
  { "swallow", "its swallow" },
  { "curse", "its curse" },
  { "disease", "its disease" },
  { "point maximum", "its drain of the hit point maximum" },
  { "score is reduced", "its drain of an ability" },
  { "regains hit points", "the healing that it gives" },
  { "can't regain hit points", "its bar on healing" },
  { " rises ", "raising the slain" },
  { "petrified", "its petrifying" },
  { "attaches", "its clinging on" },
  { "> at the %a+ of each", "its damage each turn" },
  { "lose .* hit points at the start", "its damage each turn" },
  { "turns, it takes <", "its damage each turn" },
  { "blinded", "its blinding" },
  { "disadvantage", "the disadvantage that it brings" },
  { "sunlight", "what sunlight does to it" },
  { "penalty to the ac", "its corrosion" },
  { "by 5 or more", "what a bad failure adds" },
  { "result is %d+ or lower", "what a bad failure adds" },
  { "wake", "waking its victim" },
  { "two hands", "its two-handed damage" },
  { "shillelagh", "its Shillelagh" },
  { "enlarged", "its damage when enlarged" },
  { "another type", "its choice of damage" },
  { "another target", "its limit on holds" },
  { "other targets", "its limit on holds" },
  { "can grapple o", "its limit on holds" },
  { "isn't already", "its limit on holds" },
  { "can grapple it", "its grapple" },
  { "automatically hit", "its sure hit on one that it holds" },
  { "webbing", "cutting the web" },
  { "can then fly", "the flight after it" },
  { "flammable", "setting things alight" },
  { "pulled", "its pull" },
  { "or die", "its slaying" },
  { "critical", "its greater critical hits" },
}

---@param list any[]
---@param item any
local function add_once(list, item)
  list[#list + 1] = not table.find(list, item) and item or nil
end

---Adds to one of its lists, unless the item is there.
---@param monster MonsterDraft
---@param field string
---@param item any
function draft.add(monster, field, item)
  monster[field] = monster[field] or {}
  add_once(monster[field], item)
end

---Sets a key of one of its maps.
---@param monster MonsterDraft
---@param field string
---@param key string
---@param value any
function draft.put(monster, field, key, value)
  monster[field] = monster[field] or {}
  monster[field][key] = value
end

---Says that something is not played, or only this part of it.
---@param monster MonsterDraft
---@param name string
---@param part string?
function draft.leave_out(monster, name, part)
  draft.add(monster, "unplayed", part and text.bare(name) .. ": " .. part or text.bare(name))
end

---Says that these words of an entry are not played, if there are any.
---@param monster MonsterDraft
---@param name string
---@param rest string
function draft.leave_rest(monster, name, rest)
  local parts, has_more = {}, false
  for sentence in rest:gmatch("%w[^.]*") do
    local is_named = false
    for _, part in ipairs(PARTS) do
      if sentence:find(part[1]) then
        add_once(parts, part[2])
        is_named = true
      end
    end
    has_more = has_more or not is_named
  end
  if parts[1] then
    draft.leave_out(monster, name, table.concat(parts, ", ") .. (has_more and " and more" or ""))
  elseif has_more then
    draft.leave_out(monster, name, "part of its effect")
  end
end

---The key of the attack or special that some words name, in the singular or the plural.
---@param monster MonsterDraft
---@param name string
---@return string?
function draft.key_of(monster, name)
  local id = text.id(name)
  for _, key in ipairs({ id, id .. "s", (id:gsub("s$", "")) }) do
    if monster.attacks and monster.attacks[key] or monster.specials and monster.specials[key] then
      return key
    end
  end
end

return draft
