-- Armour class, and what armour and a shield get in the way of.

local abilities = require("fifth-edition.rules.abilities")
local advantage = require("fifth-edition.rules.advantage")
local core = require("core")

local armour = {}

local MAGE_ARMOR = 13

rules.fields("items", {
  armour = {
    type = "whole",
    help = "The armour class that it gives in the slot `armour`, or adds in the slot `shield`.",
  },
  most_dex = {
    type = "whole",
    min = 0,
    help = "The most Dexterity that counts with it. With 0, no penalty counts either.",
  },
})

rules.state("items", { slung = "flag" })

---@param creature Thing
---@param slot "armour"|"shield"
---@return Thing?
local function worn(creature, slot)
  for _, item in ipairs(creature.inventory) do
    local stats = item.stats
    if stats.slot == slot and stats.equipped then
      return item
    end
  end
end

---The armour that a creature wears.
---@param creature Thing
---@return Thing?
function armour.suit(creature)
  return worn(creature, "armour")
end

---The shield on a creature's arm.
---@param creature Thing
---@return Thing?
function armour.shield(creature)
  local shield = worn(creature, "shield")
  return shield and not shield.stats.slung and shield or nil
end

---@param creature Thing
---@return integer
local function from_gear(creature)
  local suit, shield, dex = worn(creature, "armour"), armour.shield(creature), abilities.modifier(creature, "dex")
  local most = suit and suit.stats.most_dex
  if most then
    dex = most == 0 and 0 or math.min(dex, most)
  end
  local base = suit and suit.stats.armour or creature.stats.unarmoured_ac or 10
  local style = suit and creature.tags.defense and 1 or 0
  return base + dex + style + (shield and shield.stats.armour or 0)
end

---@param thing Thing
---@return integer
function armour.class(thing)
  local stats = thing.stats
  local base = stats.ac or from_gear(thing)
  if thing.tags["mage-armored"] and not armour.suit(thing) then
    local shield = armour.shield(thing)
    base = math.max(base, MAGE_ARMOR + abilities.modifier(thing, "dex") + (shield and shield.stats.armour or 0))
  end
  return base + (stats.ac_bonus or 0)
end

rules.on("check", { id = "noisy-armour", tag = { "d20", "stealth" }, actor = "clanking" }, function(check)
  advantage.impose(check, "Armour")
end)

rules.on("action", { id = "both-hands", stage = "allow", tag = "two-handed" }, function(deed)
  if deed.id ~= "give" and deed.id ~= "equip" and armour.shield(deed.actor) then
    deed:cancel("It takes both hands, and one holds a shield")
  end
end)

-- A shield is donned with an action, which is what core charges. The quickest armour takes a minute.
rules.on("action", { id = "armour-takes-minutes", stage = "allow", tag = "changes-gear" }, function(deed)
  if deed.with and deed.with.stats.slot == "armour" and core.fighting() then
    deed:cancel("There is no time to change armour in a fight")
  end
end)

rules.on("action", { id = "shield-on-the-arm", stage = "after", tag = "changes-gear" }, function(deed)
  local item = deed.with --[[@as Thing]]
  item:set("slung", nil)
end)

rules.action("shift-shield", {
  label = "Shield",
  help = "Sling your shield on your back, to free that hand, or take it up again.",
  icon = "shield",
  order = 35,
  learn = "never",
  tags = { "main" },

  offered = function(actor)
    return worn(actor, "shield")
  end,

  verb = function(deed)
    return armour.shield(deed.actor) and "Sling shield" or "Take up shield"
  end,

  run = function(deed)
    local shield = assert(worn(deed.actor, "shield"))
    shield:set("slung", not shield.stats.slung or nil)
    game.report("item", shield.stats.slung and "%s slings: %s" or "%s takes up: %s", deed.actor, shield)
  end,
})

return armour
