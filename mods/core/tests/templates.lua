-- The shapes that are measured as with a ruler.

local h = require("tests.helpers")

local ROOM = string.rep(".........\n", 4) .. "....R....\n" .. string.rep(".........\n", 4)

local function caught_by(scene, target, form, length)
  local ids = {}
  for index, thing in ipairs(scene:require("core").catch(scene.R, target, { form = form, length = length }) or {}) do
    ids[index] = thing.id
  end
  table.sort(ids)
  return table.concat(ids, " ")
end

test("each covers its number of squares", function(t)
  local scene = h.scene(t, ROOM)
  for form, squares in pairs({ wedge = 7, sphere = 29, cube = 9, wave = 9, around = 48 }) do
    local _, area = scene:require("core").catch_at(scene.R, game.square(5, 4), { form = form, length = 3 })
    t:equal(#area, squares, form)
  end
end)

test("a wedge swings to catch a second foe, and reaches no farther than its length", function(t)
  local scene = h.scene(t, "R...GA\n......\n......\n...O..")
  t:equal({ caught_by(scene, scene.G, "wedge", 4), caught_by(scene, scene.A, "wedge", 4) }, { "G O", "" })
  t:equal(caught_by(scene, scene.G, "wedge", 5), "A G O")
end)

test("a wall shelters from it", function(t)
  local scene = h.scene(t, "A#RG")
  t:equal(caught_by(scene, scene.G, "around", 3), "G")
end)

test("a shape catches the fallen only if they can be struck", function(t)
  local scene =
    h.scene(t, "R.GAO", { cast = { A = { is = "basic-game:goblin-archer", once_fallen = { struck = true } } } })
  scene.A:set_hp(0)
  scene.O:set_hp(0)
  t:equal(caught_by(scene, scene.G, "line", 6), "A G")
end)

test("on hexes they are cones and bursts", function(t)
  local scene = h.scene(t, ROOM, { grid = "hex-rows" })
  for form, squares in pairs({ sphere = 19, cube = 7, around = 18 }) do
    local _, area = scene:require("core").catch_at(scene.R, game.square(5, 4), { form = form, length = 2 })
    t:equal(#area, squares, form)
  end
end)
