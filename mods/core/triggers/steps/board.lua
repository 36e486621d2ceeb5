-- Steps that change what is on the board.

local context = require("core.triggers.context")
local counters = require("core.counters")
local fight = require("core.fight")
local traps = require("core.traps")

local record, WHO = context.record, context.WHO

---Declares a step that does one thing to each thing that it names.
---@param name string
---@param help string
---@param act fun(thing: Thing, about: Context)
---@param role string?
local function for_things(name, help, act, role)
  rules.step(name, {
    help = help,
    value = WHO,
    role = role,
    run = function(who, about)
      for _, thing in ipairs(context.who(who, about)) do
        act(thing, about)
      end
    end,
  })
end

for_things("open", "Open a door or chest, even a locked or sealed one.", function(counter)
  counters.open(counter)
end, "opens")

for_things("reveal", "Show the party a hidden thing.", function(thing)
  thing:reveal()
end)

for_things("remove", "Take a thing off the board.", function(thing)
  thing:remove()
  if thing.tags.creature then
    fight.take_stock()
  end
end, "opens")

for_things("spring", "Set off a trap, on the actor.", function(trap, about)
  traps.spring(trap, about.actor)
end)

rules.step("spawn", {
  help = "Bring a thing onto the board. With no `at`, it comes where the step happens.",
  value = { type = "placement", required = true },
  role = "spawns",
  run = function(placement, about)
    local here = placement.at or about.at or (about.target or about.actor or {}).at
    game.spawn(placement, assert(here, "this `spawn` needs `at`, since its trigger happens nowhere in particular"))
  end,
})

rules.step("move", {
  help = "Put a thing somewhere else, crossing nothing on the way.",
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
  value = record(nil, { who = WHO, field = context.KNOWN, to = "any" }),
  role = "opens",
  run = function(change, about)
    for _, thing in ipairs(context.who(change.who, about)) do
      if change.field == "hp" then
        thing:set_hp(change.to)
      else
        thing:set(change.field, change.to)
      end
    end
    if change.field == "side" then
      fight.take_stock()
    end
  end,
})
