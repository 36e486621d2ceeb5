-- Steps that change what is on the board.

local context = require("core.triggers.context")
local counters = require("core.counters")
local fight = require("core.fight")
local gear = require("core.gear")
local sides = require("core.sides")
local traps = require("core.traps")

local record, for_things, WHO = context.record, context.step_for_things, context.WHO

for_things("open", {
  help = "Open a door or chest, even a locked or sealed one.",
  wording = "Open {value|the target}",
  keywords = "unlock raise gate portcullis",
  order = 11,
  value = context.suiting(WHO, { "openable" }),
  role = "opens",
}, function(counter)
  counters.open(counter)
end)

for_things("spring", {
  help = "Set off a trap, on the actor.",
  wording = "Spring {value|the target}",
  keywords = "trigger fire trap",
  order = 19,
  value = context.suiting(WHO, { "trap" }),
}, function(trap, about)
  traps.spring(trap, about.actor)
end)

for_things("reveal", {
  help = "Show the party a hidden thing.",
  wording = "Reveal {value|the target}",
  keywords = "unhide appear",
  order = 20,
  value = context.suiting(WHO, { "hidden" }),
}, function(thing)
  thing:reveal()
end)

for_things("remove", {
  help = "Take a thing off the board.",
  wording = "Remove {value|the target}",
  keywords = "delete vanish destroy",
  role = "opens",
}, function(thing)
  thing:remove()
  if thing.tags.creature then
    fight.take_stock(true)
  end
end)

rules.step("spawn", {
  help = "Bring a thing onto the board. With no `at`, it comes where the step happens.",
  wording = "Bring in {value}",
  keywords = "summon appear create ambush monster",
  order = 12,
  value = { type = "placement", required = true },
  role = "spawns",
  run = function(placement, about)
    local here = placement.at or about.at or (about.target or about.actor or {}).at
    game.spawn(placement, assert(here, "this `spawn` needs `at`, since its trigger happens nowhere in particular"))
  end,
})

rules.step("transform", {
  help = "Replace a thing with another, which takes over its square and what it carries.",
  wording = "Turn {who|the target} into {into}",
  keywords = "replace change polymorph",
  value = record(nil, { who = WHO, into = { type = "placement", required = true } }),
  role = "spawns",
  run = function(change, about)
    for _, old in ipairs(context.who(change.who, about)) do
      local square = old.at
      if square then
        local lives_on = old.standing and not change.into.id
        old:remove()
        local new = game.spawn(change.into, square)
        if lives_on and old.tags.creature then
          new:set("core:was", old.stats["core:was"] or old.id)
        end
        if old.stats.win_when_it_falls and new.tags.creature then
          new:set("win_when_it_falls", true)
        end
        for _, item in ipairs(gear.loose(old)) do
          item:give_to(new)
        end
        if new.tags.creature then
          gear.sort_out(new)
        end
      end
    end
  end,
})

rules.step("show", {
  help = "Put an area on the party's map, but not the things in it.",
  wording = "Put {value} on the map",
  keywords = "reveal fog",
  value = { type = "area", required = true },
  run = function(area)
    for _, square in ipairs(game.squares(area)) do
      game.show(square)
    end
  end,
})

rules.step("move", {
  help = "Put a thing somewhere else, crossing nothing on the way.",
  wording = "Move {who|the target} to {to}",
  keywords = "teleport",
  value = record(nil, { who = WHO, to = { type = "area", required = true } }),
  role = "moves",
  run = function(move, about)
    for _, thing in ipairs(context.who(move.who, about)) do
      thing:put(game.squares(move.to)[1])
    end
  end,
})

rules.step("terrain", {
  help = "Change the terrain of an area. With no `to`, it becomes plain floor.",
  wording = "Turn {area} into {to|floor}",
  keywords = "flood collapse wall bridge",
  value = record("area", { area = { type = "area", required = true }, to = { type = "id", kind = "terrain" } }),
  role = "opens",
  run = function(change)
    for _, square in ipairs(game.squares(change.area)) do
      game.set_terrain(square, change.to or "floor")
    end
  end,
})

rules.step("set", {
  help = "Change one field of a thing.",
  wording = "For {who|the target}, change “{field}” to {to|nothing}",
  value = record(nil, { who = WHO, field = context.KNOWN, to = "any" }),
  role = "opens",
  run = function(change, about)
    for _, thing in ipairs(context.who(change.who, about)) do
      if change.field == "hp" then
        thing:set_hp(change.to)
      elseif change.field == "side" then
        sides.change(thing, change.to)
      else
        thing:set(change.field, change.to)
      end
    end
  end,
})
