-- What the tests of the advanced rules share.

local h = require("tests.helpers")

local advanced = {}

---The second-level sheets, under the usual letters.
advanced.VETERANS = { C = "cam-2", L = "lanin-2", R = "regdar-2", D = "dothal-2" }

---As `helpers.scene`, under the advanced rules.
function advanced.scene(t, map, cast, more)
  local spec = table.clone(more or {})
  spec.set = { ["basic-game.rules"] = "advanced" }
  return h.scene(t, map, cast, spec)
end

---Ends turns until the next round begins.
function advanced.next_round(scene)
  local round = scene.game.round()
  while scene.game.round() == round do
    scene:end_turn()
  end
end

---One creature's turn in round two, when nobody is unready and the initiative dice no longer matter.
function advanced.turn_of(t, id, map, cast, more)
  local scene = advanced.scene(t, map, cast, more)
  advanced.next_round(scene)
  h.wait_for(scene, scene[id])
  scene:events(true)
  return scene
end

---Makes a move in which every attack misses, and gives how many attacks it drew.
function advanced.provoked(scene, square)
  scene:events(true)
  scene:dice(1, 1, 1)
  scene:choose("move", square)
  return #h.rolls(scene, "check")
end

---Whether the creature whose turn it is has this action among its options.
function advanced.offers(scene, action)
  for _, option in ipairs(scene:options()) do
    if option.action == action then
      return true
    end
  end
  return false
end

---One hero alone, gone up a level with this face on its hit die. The bot answers whatever `answers` leaves open.
function advanced.levelled(t, name, face, answers)
  local scene = advanced.scene(t, "#P#", { P = { is = name, xp = 1000 } })
  scene:dice(face)
  scene:answer(table.unpack(answers or {}))
  scene.game.run({ "level-up" }, {})
  return scene, scene.P
end

return advanced
