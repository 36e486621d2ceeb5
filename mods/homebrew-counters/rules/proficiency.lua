-- Who may use which weapon: a profession's own limits first, and then Weapon proficiency.

local core = require("core")

local proficiency = {}

rules.fields("items", {
  proficiency = { type = "whole", min = 0, help = "The Weapon proficiency that it takes. Left out, 0." },
  unskilled_as = {
    type = "id",
    kind = "items",
    help = "The weapon that it is to a hero who has less. Left out, such a hero cannot use it.",
  },
  catches = {
    type = "record",
    fields = { tags = { type = "tags", required = true }, amount = { type = "whole", min = 1, required = true } },
    help = "What it takes off a wound to its bearer, from a weapon with one of these tags.",
  },
})

---A whole sentence for each profession that forbids something, by its name. Another pack's gets one made for it.
local BANS = { Wizard = "A wizard may not use: %s" }

---Why a hero's profession will not have this item, if it will not.
---@param hero Thing
---@param item Thing|Definition
---@return Phrase?
function proficiency.ban(hero, item)
  local profession = hero.stats.profession
  if core.has_any(item, profession.stats.forbids) then
    local ban = BANS[profession.name]
    return ban and game.text(ban, item) or game.text("A %s may not use: %s", profession.name:lower(), item)
  end
end

---How much more Weapon proficiency a hero needs for this item.
---@param hero Thing
---@param item Thing|Definition
---@return integer
function proficiency.shortfall(hero, item)
  return math.max((item.stats.proficiency or 0) - (hero.stats.weapon_proficiency or 0), 0)
end

rules.on("equip", { id = "weapon-proficiency", stage = "before", actor = "hero" }, function(equip)
  local hero, item = equip.actor, equip.with --[[@as Thing]]
  local ban, unskilled = proficiency.ban(hero, item), proficiency.shortfall(hero, item) > 0
  if item.stats.unskilled_as then
    item:set("counts_as", unskilled and item.stats.unskilled_as or nil)
  end
  if ban then
    equip:cancel(ban)
  elseif unskilled and not item.stats.unskilled_as then
    equip:cancel(game.text("%s takes Weapon proficiency %s", item, item.stats.proficiency))
  end
end)

rules.on("spawn", { id = "starting-weapons", target = "hero" }, function(spawn)
  core.refit(spawn.target)
end)

-- The weapons printed on a sheet are never equipped, so the limits meet them here.
for _, action in ipairs({ "attack", "shoot" }) do
  rules.on("action", { id = "limits-on-" .. action, stage = "allow", tag = action, actor = "hero" }, function(deed)
    local ban = deed.with and proficiency.ban(deed.actor, deed.with)
    if ban then
      deed:cancel(ban)
    end
  end)
end

rules.on("damage", { id = "catch-the-blade", stage = "reduce", tag = "melee", target = "hero" }, function(hit)
  for _, weapon in ipairs(core.weapons(hit.target, "melee-weapon")) do
    local catches = weapon.stats.catches
    if catches and core.has_any(hit, catches.tags) then
      hit:add(-catches.amount, weapon.name, { key = "catch-the-blade" })
    end
  end
end)

rules.condition("proficient-with", {
  help = "The actor may use this weapon, and has the skill for it.",
  wording = "the hero is proficient with {value}",
  value = { type = "id", kind = "items", required = true },
  run = function(weapon, about)
    local hero = about.actor
    return hero and hero.tags.hero and not proficiency.ban(hero, weapon) and proficiency.shortfall(hero, weapon) == 0
  end,
})

return proficiency
