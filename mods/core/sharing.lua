-- Handing the party's items round on one chart: the step `trade`, and the action `share`.

local attacks = require("core.attacks")
local charts = require("core.charts")
local fight = require("core.fight")
local gear = require("core.gear")
local items = require("core.items")
local leaving = require("core.leaving")
local rewards = require("core.rewards")

local sharing = {}

---A longer reason than this would not fit in a cell.
local LONGEST_REASON = 20

---@param hero Thing
---@param weapon Thing
---@return boolean
local function hits_harder(hero, weapon)
  local sort = weapon.tags["melee-weapon"] and "melee-weapon" or "ranged-weapon"
  local usual = sort == "ranged-weapon" and hero.stats.ranged_damage or hero.stats.damage
  for _, own in ipairs(attacks.weapons(hero, sort)) do
    if game.mean(own.stats.damage or usual) >= game.mean(weapon.stats.damage or usual) then
      return false
    end
  end
  return true
end

---Whether an item is gear that beats what a hero has. A rule set that rates gear in its own way has the last word.
---@param hero Thing
---@param item Thing
---@return boolean
local function is_better(hero, item)
  local stats, appraisal = item.stats, game.event("appraise", { actor = hero, with = item })
  if item.tags["melee-weapon"] or item.tags["ranged-weapon"] then
    appraisal.better = hits_harder(hero, item)
  else
    appraisal.better = (stats.slot or stats.modifiers) ~= nil and gear.improves(hero, item)
  end
  appraisal:run()
  return appraisal.better
end

---The one of its sort that the action `give` would offer.
---@param item Thing
---@return Thing
local function stand_in(item)
  for _, other in ipairs(items.sorts(assert(item.holder))) do
    if items.are_alike(other, item) then
      return other
    end
  end
  return item
end

---@param item Thing
---@param heroes Thing[]
---@param spare Thing? What its holder has no use for.
---@param taker Thing? Who has.
---@return PickRow
local function row_of(item, heroes, spare, taker)
  local holder, name, like = assert(item.holder), items.label(item), stand_in(item)
  local row = { label = name, help = item.stats.description, picture = item, cells = {} }
  for index, hero in ipairs(heroes) do
    local reason = holder:why_not("give", hero, like)
    if hero == holder then
      row.cells[index] = { text = item.stats.slot and item.stats.equipped and "Uses it" or "Has it", marked = true }
    elseif not reason then
      local text = not gear.fits(hero, item) and "Give (no use)" or is_better(hero, item) and "Give (better)" or "Give"
      row.cells[index] = {
        option = hero.id .. "/" .. item.id,
        text = text,
        label = game.text("%s: from %s to %s", name, holder, hero),
        advised = item == spare and hero == taker,
        by = holder,
        hero = hero,
        item = item,
      }
    elseif not hero.standing then
      row.cells[index] = { text = "Has fallen" }
    elseif #tostring(reason) > LONGEST_REASON then
      row.cells[index], row.help = { text = "Cannot take" }, reason
    else
      row.cells[index] = { text = reason or "Cannot take" }
    end
  end
  return row
end

---The latest find comes first. The order does not depend on who holds what, so no row moves as items change hands.
---@param one Thing
---@param other Thing
---@return boolean
local function comes_first(one, other)
  local found, other_found = items.find_number(one), items.find_number(other)
  if found ~= other_found then
    return found > other_found
  elseif one.name ~= other.name then
    return one.name < other.name
  end
  return one.id < other.id
end

---@return PickHeading[] columns
---@return PickRow[] rows
function sharing.chart()
  local heroes, columns, loose, spares, takers = rewards.heroes(), {}, {}, {}, {}
  for index, hero in ipairs(heroes) do
    columns[index] = { label = hero, picture = hero }
    spares[hero], takers[hero] = gear.handover(hero)
    for _, item in ipairs(gear.loose(hero)) do
      table.insert(loose, item)
    end
  end
  table.sort(loose, comes_first)
  local rows = {}
  for index, item in ipairs(loose) do
    rows[index] = row_of(item, heroes, spares[item.holder], takers[item.holder])
  end
  return columns, rows
end

local function share_out()
  while true do
    local gift = charts.pick({ title = "Share out", picture = "sack", text = "Who gets what?" }, sharing.chart())
    if type(gift) ~= "table" then
      return
    end
    game.report("item", "%s gives %s: %s", gift.item.holder, gift.hero, gift.item)
    items.gain(gift.hero, gift.item)
  end
end

---A hero who is not with the others. A file of heroes stands together if each is near to the next, and sees it.
---@param actor Thing
---@return Thing?
local function straggler(actor)
  local heroes, group = rewards.heroes(), { actor }
  for _, member in ipairs(group) do
    for _, hero in ipairs(heroes) do
      if
        not table.find(group, hero)
        and game.distance(member, hero) <= leaving.TOGETHER
        and game.sees(member, hero)
      then
        table.insert(group, hero)
      end
    end
  end
  for _, hero in ipairs(heroes) do
    if hero.standing and not table.find(group, hero) then
      return hero
    end
  end
end

rules.step("trade", {
  help = "Let the heroes hand their items to one another, wherever they stand.",
  wording = "Let the heroes hand their gear round",
  run = share_out,
})

rules.action("share", {
  label = "Share out",
  help = "Hand the party's items round. It takes no time.",
  icon = "swap-horizontal",
  order = 51,
  tags = { "whole-party" },
  learn = "never",
  yields = true,
  has = "hero",
  run = share_out,

  offered = function(actor)
    return not fight.fighting() and fight.is_hero(actor) and #rewards.heroes() > 1
  end,

  refuse = function(deed)
    local missing = straggler(deed.actor)
    if missing then
      return game.text("%s is too far away", missing)
    end
    for _, hero in ipairs(rewards.heroes()) do
      if #gear.loose(hero) > 0 then
        return false
      end
    end
    return "Nobody has anything to share"
  end,
})

return sharing
