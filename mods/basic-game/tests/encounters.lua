-- What the tests of Encounters Four to Six share: ways into each room, and ways to watch a turn.

local h = require("tests.helpers")

local e = {}

e.PARTY = { "cam", "lanin", "regdar", "dothal" }

---Stands things on squares, given by id.
function e.place(scene, squares)
  for id, square in pairs(squares) do
    scene[id]:put(square)
  end
end

---Takes an action at once, with fixed dice.
function e.try(scene, actor, action, target, ...)
  scene:dice(...)
  actor:act(action, target)
end

---Steps up to a thing from a square, and searches it with a 20. Any more dice are for what that sets off.
function e.ransack(scene, hero, thing, from, ...)
  hero:put(from)
  e.try(scene, hero, "search", thing, 20, ...)
end

---The hit points that each hero is short of, in the order of `PARTY`.
function e.wounds(scene)
  local wounds = {}
  for index, id in ipairs(e.PARTY) do
    wounds[index] = scene[id].max_hp - scene[id].hp
  end
  return wounds
end

---Checks that `deed` brings every hero this much `xp` or `gold`.
function e.each_gains(t, scene, field, amount, deed)
  local before = {}
  for _, id in ipairs(e.PARTY) do
    before[id] = scene[id].stats[field]
  end
  deed()
  for _, id in ipairs(e.PARTY) do
    t:equal(scene[id].stats[field] - before[id], amount, id .. "'s " .. field)
  end
end

---Checks what each hero earns for the fall of these monsters.
function e.worth(t, scene, xp, ...)
  local ids = { ... }
  e.each_gains(t, scene, "xp", xp, function()
    for _, id in ipairs(ids) do
      scene[id]:set_hp(0)
    end
  end)
end

---The sorts of item that `deed` brings a hero, in alphabetical order.
function e.finds(hero, deed)
  local had, found = table.clone(hero.inventory), {}
  deed()
  for _, item in ipairs(hero.inventory) do
    if not table.find(had, item) then
      found[#found + 1] = item.is:gsub("^.*:", "")
    end
  end
  table.sort(found)
  return found
end

---What Cam gets from a plain chest. The dice are for its tables.
function e.loot(scene, chest, from, ...)
  local dice = { ... }
  return e.finds(scene.cam, function()
    e.ransack(scene, scene.cam, scene[chest], from, unpack(dice))
  end)
end

---Checks that a chest gives Cam two rolls and the party this gold. `open` gets dice for three, to show up one too many.
function e.two_rolls_and(t, scene, gold, open)
  e.each_gains(t, scene, "gold", gold / 4, function()
    local found = e.finds(scene.cam, function()
      open(8, 9, 10)
    end)
    t:equal(found, { "magic-boots", "magic-cloak" })
  end)
end

---Checks that a lock holds against one less than `face` and yields to it. `ready` gives a scene, a hero and the lock.
function e.lock_needs(t, ready, action, face)
  for _, rolled in ipairs({ face - 1, face }) do
    local scene, hero, counter = ready(t)
    e.try(scene, hero, action, counter, rolled)
    t:equal((hero:can("open", counter, nil, true)), rolled == face, action .. " with a " .. rolled)
  end
end

function e.fighting(scene)
  return scene:require("core").fighting()
end

---Waits for a creature's turn, and lets its bot play it with these dice. Gives its checks, and the squares that it trod.
function e.bot_turn(scene, creature, ...)
  h.wait_for(scene, creature)
  scene:events(true)
  scene:dice(...)
  local round, checks, trail = game.round(), {}, {}
  while game.current() == creature and game.round() == round do
    scene:bot()
  end
  for _, event in ipairs(scene:events(true)) do
    if event.actor == creature.id then
      if event.kind == "check" then
        checks[#checks + 1] = event.roll
      end
      for index = 2, event.kind == "move" and #event.path or 0 do
        trail[#trail + 1] = event.path[index]
      end
    end
  end
  return checks, trail
end

---Takes every other hero off the board, so that a monster has no choice of victim.
function e.alone(hero)
  for _, other in ipairs(game.things("hero")) do
    if other ~= hero then
      other:remove()
    end
  end
end

---Encounter Four with the outer doors just opened by Cam, and their blade and skeleton out of the way.
function e.guardroom(t)
  local scene = t:scene({ dungeon = "encounter-4" })
  scene.blade:remove()
  scene.cam:put({ 9, 15 })
  scene.cam:act("open", scene["outer-door"])
  scene.skeleton:remove()
  return scene
end

---Encounter Six, with Grimp out of the way and the heroes on these squares.
function e.past_grimp(t, squares)
  local scene = t:scene({ dungeon = "encounter-6" })
  scene.grimp:remove()
  e.place(scene, squares or {})
  return scene
end

e.RUNES = { { 17, 6 }, { 18, 5 }, { 18, 2 } }

---Sets a hero down on true runes, given by number.
function e.tread(hero, ...)
  for _, number in ipairs({ ... }) do
    hero:put(e.RUNES[number])
  end
end

---Encounter Six with the gargoyle just called up by Regdar, who is on the third rune.
function e.summoned(t)
  local scene = e.past_grimp(t)
  e.tread(scene.regdar, 1, 2, 3)
  return scene
end

return e
