-- What the tests share. Core has no creatures or dice of its own, so its scenes borrow the Basic Game's.

local helpers = {}

local CAST = {
  C = "basic-game:cam",
  L = "basic-game:lanin",
  R = "basic-game:regdar",
  D = "basic-game:dothal",
  G = "basic-game:goblin-warrior",
  A = "basic-game:goblin-archer",
  O = "basic-game:orc-mauler",
  H = "door",
  X = "chest",
  V = "lever",
}

---A scene on this map. `more` is the rest of the scene's table, and its `cast` adds letters or changes them.
function helpers.scene(t, map, more)
  local spec = table.clone(more or {})
  local cast = table.clone(CAST)
  for letter, member in pairs(spec.cast or {}) do
    cast[letter] = member
  end
  spec.map, spec.cast, spec.requires = map, cast, { "basic-game" }
  return t:scene(spec)
end

---The area of one square.
function helpers.square(x, y)
  return { from = { x, y }, to = { x, y } }
end

---Runs steps, with this creature as their actor.
function helpers.run(actor, steps)
  game.run(steps, { actor = actor })
end

---All that `say` steps have said since the events were last read.
function helpers.said(scene)
  local lines = {}
  for _, event in ipairs(scene:events()) do
    if event.kind == "story" then
      lines[#lines + 1] = event.text
    end
  end
  return table.concat(lines, " ")
end

---Ends turns until the next round begins.
function helpers.next_round(scene)
  local round = scene.game.round()
  while scene.game.round() == round and not scene.game.outcome() do
    scene:end_turn()
  end
end

---Checks that an action is refused, with the turn's budget left out of it.
function helpers.refused(t, actor, action, target, with)
  t:equal((actor:can(action, target, with, true)), false, actor.name .. " may " .. action)
end

---Whether a thing carries an item of this sort.
function helpers.carries(holder, sort)
  for _, item in ipairs(holder.inventory) do
    if item.is == sort then
      return true
    end
  end
  return false
end

---What the cells of a chart's row say.
function helpers.cells(row)
  local texts = {}
  for index, cell in ipairs(row.cells) do
    texts[index] = tostring(cell.text)
  end
  return texts
end

---Lets the bots play for at most 200 choices, and gives whether `done` came true.
function helpers.play(scene, done)
  for _ = 1, 200 do
    if done() or scene.game.outcome() then
      break
    end
    scene:bot()
  end
  return done()
end

return helpers
