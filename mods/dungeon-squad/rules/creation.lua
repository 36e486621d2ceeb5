-- Making heroes: share out a d12, a d8 and a d4, and then pick stuff for a d10 and a d6.

local core = require("core")
local dice = require("dungeon-squad.rules.dice")
local rolls = require("dungeon-squad.rules.rolls")

rules.fields("heroes", {
  names = { type = "list", of = "text", help = "Names for the heroes that `make-squad` makes from this sheet." },
})

local TITLE = "A new hero"

---The aspects that get the d12, the d8 and the d4.
local CALLINGS = {
  {
    aspects = { "warrior", "explorer", "wizard" },
    title = "Fighter",
    help = "Great at fighting, and not much good at spells.",
    icon = "sword-cross",
  },
  {
    aspects = { "warrior", "wizard", "explorer" },
    title = "Spell knight",
    help = "Great at fighting, and not much good at sneaking and climbing.",
    icon = "shield-sun",
  },
  {
    aspects = { "explorer", "warrior", "wizard" },
    title = "Ranger",
    help = "Great at sneaking and climbing, and not much good at spells.",
    icon = "compass",
  },
  {
    aspects = { "explorer", "wizard", "warrior" },
    title = "Trickster",
    help = "Great at sneaking and climbing, and not much good at fighting.",
    icon = "ninja",
  },
  {
    aspects = { "wizard", "warrior", "explorer" },
    title = "Battle mage",
    help = "Great at spells, and not much good at sneaking and climbing.",
    icon = "magic-staff",
  },
  {
    aspects = { "wizard", "explorer", "warrior" },
    title = "Sly sorcerer",
    help = "Great at spells, and not much good at fighting.",
    icon = "wizard-hat",
  },
}

---@generic T
---@param list T[]
---@return T
local function any_of(list)
  return list[game.random(#list)]
end

---The aspect that is rolled to use a piece of stuff, if any is.
---@param item Definition
---@return string?
local function aspect_for(item)
  if item.stats.spell then
    return "wizard"
  elseif not item.tags.armor then
    return "warrior"
  end
end

---What a new hero may put a die on. A random hero is spared anything that it would have to use with a d4.
---@param taken Definition?
---@param worst string?
---@return Definition[]
local function starting_stuff(taken, worst)
  local choices = {}
  for _, item in ipairs(game.defs("items")) do
    if item.tags["starting-stuff"] and item ~= taken and (not worst or aspect_for(item) ~= worst) then
      choices[#choices + 1] = item
    end
  end
  return choices
end

---Of this stuff, what can hurt a foe turn after turn.
---@param stuff Definition[]
---@return Definition[]
local function mainstays(stuff)
  local choices = {}
  for _, item in ipairs(stuff) do
    local spell = item.stats.spell and item.stats.spell.stats
    if aspect_for(item) == "warrior" or spell and spell.purpose == "harm" and not spell.limit then
      choices[#choices + 1] = item
    end
  end
  return choices
end

local WITH_A_D4 = {
  warrior = "With a Warrior d4 you can never hit a tough foe.",
  wizard = "With a Wizard d4 you can cast it only between battles.",
}

---@param name Words
---@return table? calling Nothing, for a surprise.
local function ask_calling(name)
  local options = {}
  for index, calling in ipairs(CALLINGS) do
    local aspects = calling.aspects
    local best, middle, worst = rolls.TITLES[aspects[1]], rolls.TITLES[aspects[2]], rolls.TITLES[aspects[3]]
    local label = game.text("%s: %s d12, %s d8, %s d4", calling.title, best, middle, worst)
    options[index] =
      { id = table.concat(aspects, "-"), label = label, help = calling.help, picture = calling.icon, calling = calling }
  end
  local text = game.list({ game.text("What is %s good at?", name), dice.explain("d12") }, "%s %s")
  local chosen = core.pick(text, options, "Surprise me", { title = TITLE, picture = "account" })
  return chosen and chosen.calling
end

---@param name Words
---@param die string
---@param worst string The aspect that has the d4.
---@param taken Definition?
---@return Definition
local function ask_stuff(name, die, worst, taken)
  local options = {}
  for index, item in ipairs(starting_stuff(taken)) do
    local warning = aspect_for(item) == worst and WITH_A_D4[worst] or nil
    local help = game.list({ item.stats.description or "", warning }, "%s %s")
    options[index] = { id = item.id, label = item.name, picture = item, help = help }
  end
  return game.def(game.ask({
    title = TITLE,
    picture = "dice-" .. die,
    text = game.list({ game.text("What gets %s's %s?", name, die), dice.explain(die) }, "%s %s"),
    options = options,
  }))
end

---@param sheet Definition
---@param name Words
---@param square Square
---@param by_hand boolean
local function make_hero(sheet, name, square, by_hand)
  local calling, first, second = by_hand and ask_calling(name), nil, nil
  if calling then
    first = ask_stuff(name, "d10", calling.aspects[3])
    second = ask_stuff(name, "d6", calling.aspects[3], first)
  else
    calling = any_of(CALLINGS)
    first = any_of(mainstays(starting_stuff(nil, calling.aspects[3])))
    second = any_of(starting_stuff(first, calling.aspects[3]))
  end
  local aspects, plain = calling.aspects, tostring(name)
  local placement = { is = sheet.id, id = plain:lower():match("%w+") or "hero", name = plain, icon = calling.icon }
  placement[aspects[1]], placement[aspects[2]], placement[aspects[3]] = "d12", "d8", "d4"
  placement.tags = aspects[1] == "explorer" and { "scout" } or nil
  local hero = game.spawn(placement, square)
  if type(name) ~= "string" then
    hero:set("shown_name", name)
  end
  core.gain(hero, game.spawn({ is = first.id, die = "d10" }, hero))
  core.gain(hero, game.spawn({ is = second.id, die = "d6" }, hero))
  if by_hand then
    core.ask_look(hero)
  else
    core.give_look(hero)
  end
  game.report("item", "%s the %s signs up, with %s d10 and %s d6", hero, calling.title, first, second)
end

rules.on("dungeon", { stage = "recruit", replaces = "core:recruit" }, function(recruit)
  local sheet, suggestions = game.def("recruit"), {}
  local names = table.clone(sheet.stats.names)
  for index = 1, math.min(4, #names) do
    suggestions[index] = table.remove(names, game.random(#names))
  end
  make_hero(sheet, core.ask_name(suggestions, "account"), recruit.at, true)
end)

-- Players who have picked their own party are not asked for one again.
rules.on("dungeon", { id = "squad-is-picked", stage = "muster" }, function()
  storage.mustered = true
end)

rules.step("make-squad", {
  help = "Let the players keep the party, or replace each hero with a new one made from this blank sheet.",
  wording = "Let the players keep the party, or make new heroes from the sheet “{value}”",
  value = { type = "id", kind = "heroes", default = "recruit" },
  run = function(sheet)
    if storage.mustered then
      return
    end
    local way = game.ask({
      picture = "account-group",
      text = "Who is going down the dungeon?",
      options = {
        { id = "keep", label = "The ready-made squad", help = "They have already packed." },
        { id = "random", label = "Random heroes", help = "The dice pick everything." },
        { id = "build", label = "Make our own", help = "A few quick choices for each hero." },
      },
    })
    local names = table.clone(sheet.stats.names or {})
    for index, old in ipairs(way ~= "keep" and core.heroes() or {}) do
      local square = old.at
      old:remove()
      local name = #names > 0 and table.remove(names, game.random(#names)) or game.text("%s %s", sheet, index)
      make_hero(sheet, name, square, way == "build")
    end
  end,
})
