-- The `shop` step. A small shop is one list. In a large one the heroes come in one at a time, and browse its shelves.

local asking = require("core.asking")
local context = require("core.triggers.context")
local gear = require("core.gear")
local items = require("core.items")
local rewards = require("core.rewards")

local FITS_ONE_LIST = 12
local COUNTER = { title = "Shop", picture = "hand-coin" }

---What a hero can afford and use.
---@param hero Thing
---@param wares Definition[]
---@return Option[]
local function offers(hero, wares)
  local options, about = {}, { actor = hero, target = hero }
  for _, ware in ipairs(wares) do
    local stats = ware.stats
    local price, wanted = stats.price or 0, stats.bought or gear.improves(hero, ware)
    local runs_out = stats.use and not stats.reusable
    if price <= hero.stats.gold and (wanted or runs_out or stats.stacks) and game.holds(stats.sold_if, about) then
      local advised = false
      if type(stats.recommended) == "table" then
        advised = game.holds(stats.recommended, about)
      elseif stats.recommended and wanted then
        -- A bot could buy scrolls and services for ever, so for those it needs conditions that say when to stop.
        advised = not (stats.spell or stats.bought)
      end
      options[#options + 1] = {
        id = hero.id .. "/" .. ware.id,
        label = string.format("%s, %d gold", ware.name, price),
        remark = price .. " gold",
        picture = ware,
        help = stats.description,
        hero = hero,
        ware = ware,
        advised = advised,
      }
    end
  end
  return options
end

---@param sale Option?
---@return boolean made
local function buy(sale)
  if not sale then
    return false
  end
  local hero, ware = sale.hero, sale.ware
  hero:set("gold", hero:base("gold") - (ware.stats.price or 0))
  game.report("item", "%s buys: %s", hero, ware)
  if ware.stats.bought then
    game.run(ware.stats.bought, { actor = hero, target = hero, self = ware })
  else
    items.gain(hero, game.spawn(ware.id, hero))
  end
  return true
end

---@param text string
---@param wares Definition[]
---@return boolean more
local function serve_all(text, wares)
  local options, purses = {}, {}
  for _, hero in ipairs(rewards.heroes()) do
    purses[#purses + 1] = hero.name .. " " .. hero.stats.gold
    for _, option in ipairs(offers(hero, wares)) do
      option.label = hero.name .. ": " .. option.label
      options[#options + 1] = option
    end
  end
  return buy(asking.pick(text .. " Gold: " .. table.concat(purses, ", ") .. ".", options, nil, COUNTER))
end

---A hero's offers, as one option for each shelf that has any.
---@param hero Thing
---@param wares Definition[]
---@return Option[] shelves
---@return boolean advised
local function shelves_for(hero, wares)
  local shelves, by_name, advised = {}, {}, false
  for _, offer in ipairs(offers(hero, wares)) do
    local name = offer.ware.stats.shelf
    if not by_name[name] then
      by_name[name] = { id = name:lower():gsub("%W+", "-"), label = name, picture = offer.ware, offers = {} }
      shelves[#shelves + 1] = by_name[name]
    end
    local shelf = by_name[name]
    table.insert(shelf.offers, offer)
    if #shelf.offers == 1 then
      shelf.help = offer.ware.name
    elseif #shelf.offers < 4 then
      shelf.help = shelf.help .. ", " .. offer.ware.name
    elseif #shelf.offers == 4 then
      shelf.help = shelf.help .. " and more"
    end
    by_name[name].advised, advised = by_name[name].advised or offer.advised, advised or offer.advised
  end
  return shelves, advised
end

---@param hero Thing
---@param wares Definition[]
---@return boolean more
local function serve_one(hero, wares)
  local purse = string.format("%s has %d gold.", hero.name, hero.stats.gold)
  local heading = { title = COUNTER.title, picture = hero }
  local shelf = asking.pick(purse .. " Which shelf?", (shelves_for(hero, wares)), nil, heading)
  if shelf then
    buy(asking.pick(shelf.label .. ". " .. purse, shelf.offers, "Back", heading))
  end
  return shelf ~= nil
end

---@param text string
---@param wares Definition[]
---@return boolean more
local function serve_in_turn(text, wares)
  local queue = {}
  for index, hero in ipairs(rewards.heroes()) do
    local _, advised = shelves_for(hero, wares)
    local purse = hero.stats.gold .. " gold"
    queue[index] = {
      id = hero.id,
      label = hero.name .. ", " .. purse,
      remark = purse,
      picture = hero,
      advised = advised,
      hero = hero,
    }
  end
  local customer = asking.pick(text .. " Who is shopping?", queue, nil, COUNTER)
  local more = customer ~= nil
  while more do
    more = serve_one(assert(customer).hero, wares)
  end
  return customer ~= nil
end

rules.step("shop", {
  help = "Let each hero buy, with its own gold, the wares that it can use.",
  value = context.record("wares", {
    text = { type = "text", default = "What will it be?" },
    wares = { type = "list", of = { type = "id", kind = "items" }, required = true },
  }),
  run = function(shop)
    local serve, more = #shop.wares <= FITS_ONE_LIST and serve_all or serve_in_turn, true
    while more do
      more = serve(shop.text, shop.wares)
    end
  end,
})
