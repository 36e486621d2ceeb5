-- A new hero's face and colour.

local h = require("tests.helpers")

local function ask(scene, hero, ...)
  scene:answer(...)
  scene:require("core").ask_look(hero)
end

test("a hero gets the face and the colour that are picked, and no other hero can", function(t)
  local scene = h.scene(t, "#CR#")
  ask(scene, scene.C, "core:face-hooded", "core:hero-teal")
  t:equal(scene.C.stats.art, game.def("core:face-hooded").stats.art)
  t:equal(scene.C.stats.color, game.def("core:hero-teal").stats.color)
  t:fails(function()
    ask(scene, scene.R, "core:face-hooded")
  end, "is not an answer")
end)

test("a face may be the player's own picture, and other words are asked again", function(t)
  local scene = h.scene(t, "#C#")
  ask(scene, scene.C, "=handsome", "=data:image/png;base64,AAAA")
  t:equal(scene.C.stats.art, "data:image/png;base64,AAAA")
end)

test("bots take the first that is free, and roll no dice", function(t)
  local scene = h.scene(t, "#CR#")
  scene:dice(7)
  ask(scene, scene.C)
  ask(scene, scene.R)
  local faces = game.defs("faces")
  t:equal({ #faces, scene.C.stats.art, scene.R.stats.art }, { 16, faces[1].stats.art, faces[2].stats.art })
  t:ok(scene.C.stats.color ~= scene.R.stats.color)
  t:equal(game.random(1000), 7)
end)
