-- The Surprise counter adds 2 to the monsters' roll, on top of anything else.

local h = require("tests.helpers")

---Regdar, who has no bonus, opens a door on an orc, who rolls 5. Gives the next two turns.
local function order(t, roll, answer, tags)
  local scene = h.scene(t, "#RH.O#", { O = { is = "basic-game:orc-mauler", tags = tags } }, { fog = true })
  h.deal(scene, "surprise")
  scene:answer(answer)
  scene:dice(roll, 5)
  scene:choose("open", scene.H)
  return h.turns(scene, 2), h.held(scene)
end

test("it makes a 5 beat 6, tie with 7 and lose to 8", function(t)
  t:equal({ order(t, 6, "yes") }, { "O R", 0 })
  t:equal({ order(t, 7, "yes") }, { "R O", 0 })
  t:equal({ order(t, 8, "yes") }, { "R R", 0 })
end)

test("held back, it adds nothing", function(t)
  t:equal({ order(t, 6, "no") }, { "R R", 1 })
end)

test("it is on top of a sentry's 1", function(t)
  t:equal(order(t, 7, "yes", { "sentry" }), "O R")
  t:equal(order(t, 8, "yes", { "sentry" }), "R O")
end)
