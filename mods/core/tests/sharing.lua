-- The party's items are handed round on one chart.

local h = require("tests.helpers")

local RING, MACE = "basic-game:magic-ring", "basic-game:heavy-mace"

local function rows(scene)
  return select(2, scene:require("core.sharing").chart())
end

test("the latest find comes first, and stays there as it changes hands", function(t)
  local scene = h.scene(t, "#CRD#")
  h.run(scene.C, { { give = MACE }, { give = { item = { is = RING, id = "ring" } } } })
  t:equal(h.cells(rows(scene)[1]), { "Uses it", "Give (better)", "Give (better)" })
  t:equal(h.cells(rows(scene)[2]), { "Has it", "Give (no use)", "Give" }, "it deals d8+1, as the warhammer does")
  scene:answer("D/ring", "done")
  scene:choose("share")
  t:equal({ scene.ring.holder.id, rows(scene)[1].cells[3].marked }, { "D", true })
end)

test("a weapon is better if it deals more, with Strength counted in", function(t)
  local scene = h.scene(t, "#CD#")
  h.run(scene.C, { { give = { item = { is = MACE, damage = "d10" } } } })
  t:equal(rows(scene)[1].cells[2].text, "Give (better)")
end)

test("sharing costs nothing", function(t)
  local scene = h.scene(t, "#CRD#")
  scene:answer("done")
  scene:choose("share")
  t:equal({ game.current().id, scene.C.stats.parts }, { "C", 2 })
end)

test("it is for a party that stands together, outside a fight", function(t)
  t:ok(h.scene(t, "#C..R..D#").C:can("share"))
  t:equal({ h.scene(t, "#CR....D#").C:can("share") }, { false, "Dothal is too far away" })
  h.refused(t, h.scene(t, "#CRD.G#").C, "share")
end)
