-- A shop is one chart. The Basic Game sells Regdar a greatsword for 50 gold, and Dothal a heavy mace for 12.

local h = require("tests.helpers")

local SWORD, MACE = "basic-game:greatsword", "basic-game:heavy-mace"

local function chart(scene, ...)
  local wares = {}
  for index, id in ipairs({ ... }) do
    wares[index] = game.def(id)
  end
  return scene:require("core.triggers.steps.shop").chart(wares)
end

test("each cell says Buy, or why not", function(t)
  local scene = h.scene(t, "#R.D#")
  scene.R:set("gold", 38)
  scene.D:set("gold", 24)
  local columns, rows = chart(scene, SWORD, MACE)
  t:equal({ tostring(columns[1].remark), tostring(rows[1].remark) }, { "38 gold", "50 gold" })
  t:equal({ h.cells(rows[1]), h.cells(rows[2]) }, { { "Needs 12 more", "Cannot use" }, { "Cannot use", "Buy" } })
  t:equal(rows[2].cells[2].option, "D/" .. MACE)
  h.run(scene.D, { { give = MACE } })
  t:equal(h.cells(select(2, chart(scene, MACE))[1]), { "Cannot use", "Has one" })
end)

test("a chart with more cells than a question has options is shown in pages", function(t)
  local scene, rows = h.scene(t, "#R#"), {}
  for number = 1, 600 do
    rows[number] = { label = "Row", cells = { { option = "a" .. number }, { option = "b" .. number } } }
  end
  local function pick()
    return scene:require("core.charts").pick({ text = "Which?" }, { { label = "A" }, { label = "B" } }, rows).option
  end
  scene:answer("more", "b600")
  t:equal(pick(), "b600")
  rows[550].cells[1].advised = true
  t:equal(pick(), "a550")
end)
