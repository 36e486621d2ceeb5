-- How the referee plays a counter. It is asked only about one that it holds and could play, and can set that one aside.

local box = require("homebrew-counters.counters.box")
local core = require("core")

local playing = {}

local NOT_NOW = { id = "no", label = "Not now" }
local SET_ASIDE = { id = "later", label = "Stop asking", help = "Until a fight starts or ends, or you draw again." }
local DRAW = { id = "draw", label = "Draw another counter", help = "For when the monsters would be well prepared." }

---@param counter Definition
---@return boolean
local function is_set_aside(counter)
  return (storage.set_aside or {})[counter.id] == true
end

---@param counters Definition[]
local function set_aside(counters)
  local aside = table.clone(storage.set_aside or {})
  for _, counter in ipairs(counters) do
    aside[counter.id] = true
  end
  storage.set_aside = aside
end

for _, stage in ipairs({ "start", "after" }) do
  rules.on("fight", { id = "ask-again-at-" .. stage, stage = stage }, function()
    storage.set_aside = nil
  end)
end

---Interrupts whatever is happening to offer a counter, if the referee holds it. Gives whether it was played.
---@param counter Definition
---@param text Words
---@param advised any Whether a bot plays it.
---@param urgent boolean? It is offered even if it was set aside.
---@return boolean
function playing.offer(counter, text, advised, urgent)
  if not box.holds(counter) or is_set_aside(counter) and not urgent then
    return false
  end
  local play_it = { id = "yes", label = game.text("Play %s", counter), help = counter.stats.description }
  local answer = game.ask({
    referee = true,
    title = "Your counters",
    picture = counter,
    reaction = counter.name,
    text = text,
    options = { play_it, NOT_NOW, SET_ASIDE },
    bot = function()
      return advised and "yes" or "no"
    end,
  })
  if answer == "yes" then
    box.spend(counter)
  elseif answer == "later" then
    set_aside({ counter })
  end
  return answer == "yes"
end

---For a counter that could answer many a small thing. Once it has been kept back, only what is `urgent` is asked about,
---until the referee picks it up again.
---@param counter Definition
---@param text Words
---@param advised any Whether a bot plays it.
---@param urgent boolean?
---@return boolean
function playing.offer_once(counter, text, advised, urgent)
  local is_played = playing.offer(counter, text, advised, urgent)
  if not is_played and not urgent and box.holds(counter) and not is_set_aside(counter) then
    set_aside({ counter })
    game.report("secret", "%s is set aside for small things. Click it in your hand to be asked again.", counter)
  end
  return is_played
end

---The counters in hand whose steps could be run now.
---@param actor Thing? The monster whose turn it is.
---@param wanted fun(counter: Definition): boolean
---@return Definition[]
local function playable(actor, wanted)
  local counters = {}
  for _, counter in ipairs(box.hand()) do
    if counter.stats.run and wanted(counter) and game.holds(counter.stats["if"], { actor = actor }) then
      counters[table.find(counters, counter) or #counters + 1] = counter
    end
  end
  table.sort(counters, function(one, other)
    return one.id < other.id
  end)
  return counters
end

---@param counter Definition
---@param actor Thing?
local function play(counter, actor)
  box.spend(counter)
  game.run(counter.stats.run, { actor = actor, self = counter })
end

---Offers every counter that is played at this moment. Gives whether the referee did anything.
---@param moment "round"|"turn"
---@param text Words
---@param actor Thing?
---@return boolean
local function consult(moment, text, actor)
  local counters = playable(actor, function(counter)
    return counter.stats.played == moment and not is_set_aside(counter)
  end)
  if #counters == 0 and not (moment == "round" and settings.ask_every_round) then
    return false
  end
  local options = {}
  for index, counter in ipairs(counters) do
    options[index] =
      { id = counter.id, label = game.text("Play %s", counter), picture = counter, help = counter.stats.description }
  end
  options[#options + 1] = NOT_NOW
  if #counters > 0 then
    options[#options + 1] = SET_ASIDE
  end
  if #box.contents() > 0 then
    options[#options + 1] = DRAW
  end
  local answer = game.ask({
    referee = true,
    title = "Your counters",
    picture = "cards",
    text = text,
    options = options,
    bot = function()
      for _, counter in ipairs(counters) do
        if game.holds(counter.stats.advised, { actor = actor }) then
          return counter.id
        end
      end
      return "no"
    end,
  })
  if answer == "later" then
    set_aside(counters)
  elseif answer == "draw" then
    box.draw("You reach for the box")
  elseif answer ~= "no" then
    play(game.def(answer), actor)
  end
  return answer ~= "no" and answer ~= "later"
end

-- After the round's own draw, so that a counter can be played at once.
rules.on("round", { id = "counters-between-rounds", priority = 10 }, function()
  local more = true
  while more and not game.outcome() do
    more = consult("round", "The round is over. Play a counter?")
  end
end)

-- After the rules that cost a creature its turn.
rules.on("turn", { id = "counters-on-a-turn", stage = "before", actor = "monster", priority = 20 }, function(turn)
  local more = #box.hand() > 0
  while more and core.is_hostile(turn.actor) do
    more = consult("turn", game.text("%s is about to act. Play a counter?", turn.actor), turn.actor)
  end
end)

---The counters that could be played this moment. One that is played on a `turn` waits for a monster's.
---@return Definition[]
function playing.open_now()
  local actor = game.current()
  local is_monsters_turn = actor ~= nil and core.is_hostile(actor)
  return playable(is_monsters_turn and actor or nil, function(counter)
    return not game.outcome() and (counter.stats.played == "round" or is_monsters_turn)
  end)
end

---@param counter Definition
function playing.play_now(counter)
  local actor = game.current()
  play(counter, actor and core.is_hostile(actor) and actor or nil)
end

rules.ruling("ready-counter", {
  yields = true,
  label = "Ready counter",
  help = "Be asked again about a counter that you have set aside.",
  icon = "cards",

  with = function()
    local aside = {}
    for _, counter in ipairs(box.hand()) do
      aside[#aside + 1] = is_set_aside(counter) and not table.find(playing.open_now(), counter) and counter or nil
    end
    return aside
  end,

  run = function(_, _, counter)
    local aside = table.clone(storage.set_aside)
    aside[counter.id] = nil
    storage.set_aside = aside
    game.report("secret", "You will be asked about %s at the next chance.", counter)
  end,
})

rules.ruling("play-counter", {
  yields = true,
  label = "Play counter",
  help = "Play a dungeon counter from your hand, on anyone's turn.",
  icon = "cards",
  with = playing.open_now,
  run = function(_, _, counter)
    playing.play_now(counter)
  end,
})

-- A person need not wait to be asked. Neither action costs the monster any of its turn.
rules.action("play-counter", {
  label = "Play counter",
  help = "Play a dungeon counter from your hand.",
  icon = "cards",
  order = 80,
  learn = "never",
  offered = core.is_hostile,

  with = function(actor)
    return playable(actor, core.fighting)
  end,

  run = function(deed)
    play(deed.with, deed.actor)
  end,
})

rules.action("draw-counter", {
  label = "Draw counter",
  help = DRAW.help,
  icon = "hand-extended",
  order = 81,
  learn = "never",

  offered = function(actor)
    return actor.side ~= "heroes"
  end,

  remark = function()
    return game.text("%s left", #box.contents())
  end,

  refuse = function()
    return #box.contents() == 0 and "The box is empty"
  end,

  run = function()
    box.draw("You reach for the box")
  end,
})

return playing
