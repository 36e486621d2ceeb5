-- When the referee draws: by luck as the heroes explore, and whenever they give the dungeon time to get ready.

local box = require("homebrew-counters.counters.box")
local core = require("core")

local DRAWING_FACES = { [1] = true, [12] = true }
---The party is still in one place while any of it is within this many squares.
local ONE_PLACE = 4

rules.fields("dungeon", {
  guarded = { type = "list", of = "area", help = "The referee draws a counter as a hero first enters each." },
})

rules.on("dungeon", { id = "clean-slate", stage = "start", priority = -100 }, function()
  storage.fought_in, storage.camp, storage.noise_in, storage.breached = nil, nil, nil, nil
end)

rules.on("fight", { id = "note-last-fight" }, function()
  storage.fought_in, storage.camp = game.round(), nil
end)

---@param place Square
---@return boolean
local function is_party_near(place)
  for _, hero in ipairs(game.creatures("heroes")) do
    if game.distance(hero, place) <= ONE_PLACE then
      return true
    end
  end
  return false
end

---@param leader Thing
local function watch_for_lingering(leader)
  local camp = storage.camp
  if not (camp and is_party_near(camp.at)) then
    camp = { at = leader.at, rounds = 0 }
  end
  local rounds = (camp.rounds + 1) % settings.lingering
  storage.camp = { at = camp.at, rounds = rounds }
  if rounds == 0 then
    box.draw("The heroes have lingered")
  end
end

rules.on("round", { id = "exploration-roll" }, function()
  local leader = game.creatures("heroes")[1]
  if leader and not core.fighting() and storage.fought_in ~= game.round() and not game.outcome() then
    if DRAWING_FACES[game.roll("d12")] then
      box.draw("The dungeon stirs")
    end
    watch_for_lingering(leader)
  end
end)

-- One din is one counter, however many things go into it.
local function make_noise()
  if storage.noise_in ~= game.round() then
    storage.noise_in = game.round()
    box.draw("The noise carries")
  end
end

rules.on("cast", { id = "noisy-spell", tag = "noisy", actor = "hero" }, make_noise)
rules.on("sprung", { id = "noisy-trap", target = "noisy" }, make_noise)
rules.on("defeat", { id = "smashing-things", actor = "hero", target = "counter" }, make_noise)

rules.on("action", { id = "battering-a-lock", stage = "after", tag = "force" }, function(deed)
  if not deed.target.stats.battered then
    deed.target:set("battered", true)
    make_noise()
  end
end)

rules.on("leave", { id = "raising-the-alarm", target = "character-monster" }, function(leave)
  box.draw(game.text("%s has raised the alarm", leave.target))
end)

rules.on("step", { id = "guarded-ground", actor = "hero" }, function(step)
  for index, area in ipairs(game.dungeon("guarded") or {}) do
    if not table.find(storage.breached or {}, index) and game.within(area, step.at) then
      local breached = table.clone(storage.breached or {})
      table.insert(breached, index)
      storage.breached = breached
      box.draw("The heroes are on guarded ground")
    end
  end
end)

rules.step("draw-counter", {
  help = "The referee draws a dungeon counter: blind, or the one named if the box has it.",
  wording = "The referee draws {value|a dungeon counter, blind}",
  value = { type = "id", kind = "dungeon-counters" },
  run = function(counter)
    box.draw("The monsters are prepared", counter)
  end,
})

rules.condition("quiet-for", {
  help = "There has been no fighting for this many rounds.",
  wording = "there has been no fighting for {value} round(s)",
  value = { type = "whole", min = 1, required = true },
  run = function(rounds)
    return not core.fighting() and game.round() - (storage.fought_in or 0) >= rounds
  end,
})
