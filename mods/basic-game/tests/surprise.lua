-- A side that surprises the other takes one turn each before the usual order begins.

local h = require("tests.helpers")

---Cam steps forward, and two monsters appear.
local function ambush(t, surprising)
  local scene = h.scene(t, "#RC....#", nil, {
    triggers = {
      {
        when = { entered = { from = { 3, 0 }, to = { 3, 0 } } },
        run = {
          { spawn = { id = "G", is = "goblin-warrior", at = { 5, 0 } } },
          { spawn = { id = "O", is = "orc-mauler", at = { 6, 0 } } },
          surprising and { fight = { surprise = surprising } } or "fight",
        },
      },
    },
  })
  scene:choose("move", { 3, 0 })
  return scene
end

test("surprising monsters act once before Cam", function(t)
  t:equal(h.turns(ambush(t, "monsters"), 7), "G O C R G O C")
end)

test("surprising heroes take one turn each first", function(t)
  t:equal(h.turns(ambush(t, "heroes"), 7), "C R C R G O C")
end)

test("with no surprise the fight begins with Cam", function(t)
  t:equal(h.turns(ambush(t), 5), "C R G O C")
end)

test("a surprising monster has a whole turn", function(t)
  local scene = ambush(t, "monsters")
  scene:choose("move", { 4, 0 })
  scene:dice(13, 4) -- 13 + 3 meets AC 16
  scene:choose("attack", scene.C)
  t:equal(scene.C.hp, 9 - 4)
end)

test("the surprised are caught unready, and those who surprise are not", function(t)
  local scene = ambush(t, "heroes")
  t:equal(h.wound(scene, scene.C, "shoot", scene.O, 20, 1, 2), 1 + 2)
  scene = ambush(t, "monsters")
  h.wait_for(scene, scene.C)
  t:equal(h.wound(scene, scene.C, "shoot", scene.O, 20, 1), 1)
end)
