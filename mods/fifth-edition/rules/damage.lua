-- One hit, with all its types of damage. It has `damage_type`, `critical`, and `hp_before` for later handlers to read.

local criticals = require("fifth-edition.rules.criticals")
local types = require("fifth-edition.rules.damage-types")
local words = require("fifth-edition.rules.words")

local damage = {}

---@alias Part { dice: Dice, type: string, label: Words }

-- A handler that changes `hit.dice` runs before this one, and one that calls `damage.add` after it.
rules.on("damage", { id = "begin-a-hit", priority = -50 }, function(hit)
  hit.damage_type = hit.damage_type or types.among(hit.tags)
  hit.hp_before = hit.target.hp
  if hit.preview then
    -- A preview runs this once for each way of hitting, and the fields of the last are still there.
    hit.other_types, hit.apart = nil, nil
  end
  local is_critical = criticals.is_critical(hit.check)
  hit.critical = is_critical
  local again = is_critical and criticals.dice_of(hit.dice)
  if again then
    hit:add(again, "Critical hit")
  end
  if hit.share then
    hit:multiply(hit.share, hit.share_label)
  end
end)

---@param list any[]?
---@param item any
---@return any[]
local function with_one_more(list, item)
  local longer = table.clone(list or {})
  table.insert(longer, item)
  return longer
end

---@param hit Hit
---@param dice Dice
---@param label Words
local function add_dice(hit, dice, label)
  hit:add(dice, label)
  local again = hit.critical and criticals.dice_of(dice)
  if again then
    hit:add(again, game.text("%s, critical", label))
  end
end

---Adds to a hit at its `modify` stage. A critical hit doubles the dice, and a second type is resisted by itself.
---@param hit Hit
---@param dice Dice
---@param label Words
---@param name string? Its type. Left out, the hit's own.
function damage.add(hit, dice, label, name)
  if not name or name == hit.damage_type then
    add_dice(hit, dice, label)
    return
  end
  local immune, resistant, vulnerable = types.defences(hit, name)
  if immune then
    hit:note(game.text("Immune to %s", words.plain(name)))
    return
  end
  hit.other_types = with_one_more(hit.other_types, name)
  local main_immune, main_resistant, main_vulnerable = types.defences(hit, hit.damage_type)
  if resistant or vulnerable or main_immune or main_resistant or main_vulnerable or hit.share then
    hit.apart = with_one_more(hit.apart, { dice = dice, type = name, label = label })
    hit:tag("in-parts")
  else
    add_dice(hit, dice, label)
  end
end

---Whether any of a hit is of one of these types.
---@param hit Hit
---@param names string[]
---@return boolean
function damage.is_any_of(hit, names)
  for _, name in ipairs(names) do
    if name == hit.damage_type or table.find(hit.other_types or {}, name) then
      return true
    end
  end
  return false
end

-- A stage multiplies only once, so halving and then doubling, each with its rounding, takes two.
rules.on("damage", { id = "defences", priority = 100 }, function(hit)
  local immune, resistant, vulnerable = types.defences(hit, hit.damage_type)
  if resistant and vulnerable then
    hit:multiply(0.5, "Resistance")
  end
  if immune or resistant or vulnerable then
    hit:tag(immune and "meets-immunity" or vulnerable and "meets-vulnerability" or "meets-resistance")
  end
end)

rules.on("damage", { id = "immunity", stage = "reduce", tag = "meets-immunity" }, function(hit)
  hit:immune("Immunity")
end)

rules.on("damage", { id = "resistance", stage = "reduce", tag = "meets-resistance" }, function(hit)
  hit:multiply(0.5, "Resistance")
end)

rules.on("damage", { id = "vulnerability", stage = "reduce", tag = "meets-vulnerability" }, function(hit)
  hit:multiply(2, "Vulnerability")
end)

-- What must not be multiplied along with the main type joins the hit once that has been worked out.
rules.on("damage", { id = "parts-apart", stage = "absorb", tag = "in-parts", priority = -100 }, function(hit)
  for _, part in ipairs(hit.apart) do
    local again = hit.critical and criticals.dice_of(part.dice)
    local rolled = math.max(game.roll(part.dice) + (again and game.roll(again) or 0), 0)
    local _, resistant, vulnerable = types.defences(hit, part.type)
    local shared = math.floor(rolled * (hit.share or 1))
    local halved = resistant and math.floor(shared / 2) or shared
    hit:add(shared, part.label)
    if resistant then
      hit:add(halved - shared, game.text("%s resistance", words.title(part.type)))
    end
    if vulnerable then
      hit:add(halved, game.text("%s vulnerability", words.title(part.type)))
    end
  end
end)

return damage
