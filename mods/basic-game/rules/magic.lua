-- Magic weapons, and how long spells last.

local core = require("core")

rules.fields("items", {
  enchants = { type = "whole", min = 1, help = "It makes one of its bearer's weapons magical, with this bonus to hit." },
  weapon = { type = "id", kind = "items", help = "The weapon that it enchants. Left out, its bearer chooses." },
})

rules.fields("dungeon", {
  spells_last = { options = { "dungeon", "fight" }, default = "dungeon", help = "What one `encounter` is to a spell." },
})

---@param holder Thing
---@return Definition[]
local function arms_of(holder)
  local arms = {}
  for _, sort in ipairs({ "melee-weapon", "ranged-weapon" }) do
    for _, weapon in ipairs(core.weapons(holder, sort)) do
      local arm = game.def(weapon.is)
      if not table.find(arms, arm) then
        arms[#arms + 1] = arm
      end
    end
  end
  return arms
end

---@param holder Thing
---@param charm Thing
local function choose_weapon(holder, charm)
  local arms = arms_of(holder)
  local weapon = arms[1]
  if #arms > 1 then
    weapon = game.ask({
      actor = holder,
      text = game.text("Which of %s's weapons is the magic one?", holder),
      options = arms,
      bot = function()
        return holder.stats.sneak_attack and arms[#arms] or arms[1]
      end,
    })
  end
  charm:set("weapon", weapon)
end

-- The choice is made again whenever the treasure changes hands, or its bearer gets another weapon.
rules.on("equip", { id = "choose-magic-weapon" }, function(equip)
  local holder, new = equip.actor, equip.with
  local is_weapon = new.stats.equipped and (new.tags["melee-weapon"] or new.tags["ranged-weapon"])
  for _, item in ipairs(holder.inventory) do
    if item.stats.enchants and item.stats.equipped and (item == new or is_weapon) then
      choose_weapon(holder, item)
    end
  end
end)

rules.on("action", { id = "armor-takes-minutes", stage = "allow", tag = "changes-gear" }, function(deed)
  if deed.with and deed.with.stats.slot == "armor" and core.fighting() then
    deed:cancel("There is no time to change armor in a fight")
  end
end)

---The treasure that makes a weapon magical, if one does.
---@param wielder Thing
---@param weapon Weapon?
---@return Thing?
local function charm_of(wielder, weapon)
  for _, item in ipairs(wielder.inventory) do
    local stats = item.stats
    if weapon and stats.enchants and stats.equipped and (stats.weapon or arms_of(wielder)[1] or {}).id == weapon.is then
      return item
    end
  end
end

rules.on("check", { id = "magic-weapon", tag = "attack", actor = "magic-armed" }, function(check)
  local charm = charm_of(check.actor, check.with)
  if charm then
    check:add(charm.stats.enchants, charm.name)
  end
end)

rules.on("damage", { id = "magic-wound", tag = "attack", actor = "magic-armed", priority = -100 }, function(hit)
  if charm_of(hit.actor, hit.with) then
    hit:tag("magic")
  end
end)

---@param creature Thing
local function end_spells(creature)
  for _, effect in ipairs(creature:effects()) do
    if effect.def.tags.spell and not effect.def.tags.lasting then
      creature:remove_effect(effect.def)
    end
  end
end

rules.on("fight", { id = "spells-last-one-fight" }, function()
  for _, creature in ipairs(game.dungeon("spells_last") == "fight" and game.things("creature") or {}) do
    end_spells(creature)
  end
end)

rules.on("rest", { id = "spells-fade" }, function(rest)
  end_spells(rest.actor)
end)

return { charm_of = charm_of }
