-- What the tests share: one cast of letters, and a few ways to look at a game.

local helpers = {}

local CAST = {
  C = "cam",
  L = "lanin",
  R = "regdar",
  D = "dothal",
  G = "goblin-warrior",
  A = "goblin-archer",
  O = "orc-mauler",
  S = "skeleton",
  H = "core:door",
  X = "core:chest",
}

---A scene on this map. `cast` adds letters or changes them, and `more` is the rest of the scene's table.
function helpers.scene(t, map, cast, more)
  local spec = table.clone(more or {})
  spec.map, spec.cast, spec.legend = map, table.clone(CAST), { ["~"] = "cold-water" }
  for letter, member in pairs(cast or {}) do
    spec.cast[letter] = member
  end
  return t:scene(spec)
end

---Ends turns until it is this creature's.
function helpers.wait_for(scene, creature)
  for _ = 1, 20 do
    if scene.game.current() == creature then
      return
    end
    scene:end_turn()
  end
  error(creature.name .. " never gets a turn")
end

---Ends the turn in progress, and waits for the same creature's next.
function helpers.next_turn(scene)
  local creature = scene.game.current()
  scene:end_turn()
  helpers.wait_for(scene, creature)
end

---Lets some turns pass idly, starting with the one in progress, and gives whose they were.
function helpers.turns(scene, count)
  local ids = {}
  for index = 1, count do
    ids[index] = scene.game.current().id
    scene:end_turn()
  end
  return table.concat(ids, " ")
end

---Checks that an action is refused, with the turn's budget left out of it.
function helpers.refused(t, actor, action, target, with)
  t:equal((actor:can(action, target, with, true)), false, actor.name .. " may " .. action)
end

---The first item of a sort that a thing carries.
function helpers.item(holder, sort)
  for _, item in ipairs(holder.inventory) do
    if item.is == "basic-game:" .. sort then
      return item
    end
  end
end

---The rolls of one kind, `check` or `damage`, since the events were last read.
function helpers.rolls(scene, kind)
  local rolls = {}
  for _, event in ipairs(scene:events(true)) do
    if event.kind == kind and event.roll then
      rolls[#rolls + 1] = event.roll
    end
  end
  return rolls
end

---Whether the heroes have been told these words since the events were last read.
function helpers.told(scene, words)
  for _, event in ipairs(scene:events()) do
    if event.text:find(words, 1, true) then
      return true
    end
  end
  return false
end

---What a creature adds to the d20 of an attack. It rolls a 1, so nobody is hurt.
function helpers.attack_bonus(scene, actor, target, action)
  scene:events(true)
  scene:dice(1)
  actor:act(action or "attack", target)
  return helpers.rolls(scene, "check")[1].total - 1
end

---What a creature adds to the d20 of a skill check, or with `kind` "save" of a saving throw.
function helpers.bonus(scene, actor, name, kind)
  scene:dice(10)
  return scene:require("core").test(actor, name, 15, nil, kind).total - 10
end

---Takes an action with fixed dice, and gives the hit points that its target loses.
function helpers.wound(scene, actor, action, target, ...)
  local before = target.hp
  scene:dice(...)
  actor:act(action, target)
  return before - target.hp
end

---Encounter One, with Cam beside the doors.
function helpers.at_the_doors(t)
  local scene = t:scene({ dungeon = "encounter-1" })
  scene:choose("move", { 2, 4 })
  return scene
end

---Checks that the face which `body` is given falls on a die of this size.
function helpers.rolls_die(t, size, body)
  t:fails(function()
    body(99)
  end, "a d" .. size .. " is being rolled")
end

---The sorts of item that a thing carries, in alphabetical order.
function helpers.carried(holder)
  local sorts = {}
  for index, item in ipairs(holder.inventory) do
    sorts[index] = item.is:match(":(.*)")
  end
  table.sort(sorts)
  return sorts
end

---Takes everything from a hero, who then takes an action with fixed dice. Gives what it has afterwards.
function helpers.haul(scene, hero, action, target, ...)
  for _, item in ipairs(hero.inventory) do
    item:remove()
  end
  scene:dice(...)
  hero:act(action, target)
  return helpers.carried(hero)
end

helpers.PARTY = { "cam", "lanin", "regdar", "dothal" }

---Checks the experience and the gold of all four heroes in an encounter.
function helpers.each_has(t, scene, xp, gold)
  for _, id in ipairs(helpers.PARTY) do
    t:equal({ scene[id].stats.xp, scene[id].stats.gold }, { xp, gold }, id)
  end
end

---The hit points that Cam, Lanin, Regdar and Dothal are short of, in an encounter.
function helpers.wounds(scene)
  local wounds = {}
  for index, id in ipairs(helpers.PARTY) do
    wounds[index] = scene[id].max_hp - scene[id].hp
  end
  return wounds
end

---Puts things on squares, by their ids.
function helpers.place(scene, squares)
  for id, square in pairs(squares) do
    scene[id]:put(square)
  end
  return scene
end

---Encounter Two, with the gang beaten and all of their room on view.
function helpers.in_the_storeroom(t)
  local scene = t:scene({ dungeon = "encounter-2" })
  scene:choose("move", { 9, 15 })
  helpers.wait_for(scene, scene.gorg)
  for _, id in ipairs({ "warrior", "archer", "gorg" }) do
    scene[id]:set_hp(0)
  end
  helpers.wait_for(scene, scene.cam)
  return scene
end

---Encounter Three, as the altar's first turn begins.
function helpers.crypt_awake(t)
  local scene = t:scene({ dungeon = "encounter-3" })
  helpers.wait_for(scene, scene.altar)
  return scene
end

return helpers
