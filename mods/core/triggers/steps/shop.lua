-- The `shop` step: one chart, with a column for each hero and a row for each ware.

local charts = require("core.charts")
local context = require("core.triggers.context")
local gear = require("core.gear")
local items = require("core.items")
local rewards = require("core.rewards")

local shop = {}

---Why a hero would be no better off with a ware.
---@param hero Thing
---@param ware Definition
---@return string
local function why_unwanted(hero, ware)
  if not gear.fits(hero, ware) then
    return "Cannot use"
  end
  for _, own in ipairs(hero.inventory) do
    if own.is == ware.is then
      return "Has one"
    end
  end
  return "Has as good"
end

---What a ware that is on sale to a hero says in that hero's column.
---@param hero Thing
---@param ware Definition
---@return PickCell
local function offer(hero, ware)
  local stats = ware.stats
  local price, wanted = stats.price or 0, stats.bought or gear.improves(hero, ware)
  local runs_out = stats.use and not stats.reusable
  if not (wanted or runs_out or stats.stacks) then
    return { text = why_unwanted(hero, ware) }
  elseif price > hero.stats.gold then
    return { text = game.text("Needs %s more", price - hero.stats.gold) }
  end
  local advised = false
  if type(stats.recommended) == "table" then
    advised = game.holds(stats.recommended, { actor = hero, target = hero })
  elseif stats.recommended and wanted then
    -- A bot could buy scrolls and services for ever, so for those it needs conditions that say when to stop.
    advised = not (stats.spell or stats.bought)
  end
  local remark = game.text("%s gold", price)
  return {
    option = hero.id .. "/" .. ware.id,
    text = "Buy",
    label = game.text("%s: %s, %s", hero, ware, remark),
    remark = remark,
    advised = advised,
    hero = hero,
    ware = ware,
  }
end

---Each ware once, with those of one shelf together. Shelves come in the order of their first wares.
---@param wares Definition[]
---@return Definition[]
local function by_shelf(wares)
  local shelves, named, listed = {}, {}, {}
  for _, ware in ipairs(wares) do
    local name = ware.stats.shelf
    if not named[name] then
      named[name] = {}
      table.insert(shelves, named[name])
    end
    if not listed[ware] then
      listed[ware] = true
      table.insert(named[name], ware)
    end
  end
  local sorted = {}
  for _, shelf in ipairs(shelves) do
    table.move(shelf, 1, #shelf, #sorted + 1, sorted)
  end
  return sorted
end

---A ware that is on sale to nobody has no row.
---@param wares Definition[]
---@return PickHeading[] columns
---@return PickRow[] rows
function shop.chart(wares)
  local heroes, columns, rows = rewards.heroes(), {}, {}
  for index, hero in ipairs(heroes) do
    columns[index] = { label = hero, remark = game.text("%s gold", hero.stats.gold), picture = hero }
  end
  for _, ware in ipairs(by_shelf(wares)) do
    local stats, cells, is_sold = ware.stats, {}, false
    for index, hero in ipairs(heroes) do
      if not stats.sold_if or game.holds(stats.sold_if, { actor = hero, target = hero }) then
        cells[index], is_sold = offer(hero, ware), true
      else
        cells[index] = { text = "Not on offer" }
      end
    end
    if is_sold then
      table.insert(rows, {
        label = ware.name,
        remark = game.text("%s gold", stats.price or 0),
        help = stats.description,
        picture = ware,
        section = stats.shelf,
        cells = cells,
      })
    end
  end
  return columns, rows
end

---@param hero Thing
---@param ware Definition
local function buy(hero, ware)
  hero:set("gold", hero:base("gold") - (ware.stats.price or 0))
  game.report("item", "%s buys: %s", hero, ware)
  if ware.stats.bought then
    game.run(ware.stats.bought, { actor = hero, target = hero, self = ware })
  else
    items.gain(hero, game.spawn(ware.id, hero))
  end
end

rules.step("shop", {
  help = "Let each hero buy, with its own gold, the wares that it can use.",
  wording = "Open a shop that sells {wares}, with the words “{text}”",
  keywords = "merchant buy sell store",
  value = context.record("wares", {
    text = { type = "text", default = "What will it be?" },
    wares = { type = "list", of = { type = "id", kind = "items" }, required = true },
  }),
  run = function(visit)
    while true do
      local sale = charts.pick({ title = "Shop", picture = "hand-coin", text = visit.text }, shop.chart(visit.wares))
      if type(sale) ~= "table" then
        return
      end
      buy(sale.hero, sale.ware)
    end
  end,
})

return shop
