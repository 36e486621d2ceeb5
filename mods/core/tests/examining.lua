-- Closer looks and conversations: how often, by whom, and at what cost.

local h = require("tests.helpers")

local HELLO = { { say = "Hello." } }

local function curio(t, fields)
  fields.is, fields.examine = "basic-game:statue", HELLO
  return h.scene(t, "#.RTD#", { cast = { T = fields } })
end

for name, case in pairs({
  ["a thing is examined once"] = { {}, { false, false } },
  ["with `each_hero`, once by every hero"] = { { each_hero = true }, { false, true } },
  ["with `reusable`, again and again"] = { { reusable = true }, { true, true } },
}) do
  test(name, function(t)
    local scene = curio(t, table.clone(case[1]))
    scene.R:act("examine", scene.T)
    t:equal(h.said(scene), "Hello.")
    t:equal({ (scene.R:can("examine", scene.T)), (scene.D:can("examine", scene.T, nil, true)) }, case[2])
  end)
end

test("`slow` leaves no move, and cannot follow one", function(t)
  for _, slow in ipairs({ true, false }) do
    local scene = curio(t, { slow = slow })
    scene:choose("examine", scene.T)
    t:equal((scene.R:can("move", { 1, 0 })), not slow)
    scene = curio(t, { slow = slow })
    scene:choose("move", { 1, 0 })
    scene:choose("move", { 2, 0 })
    t:equal((scene.R:can("examine", scene.T)), not slow)
  end
end)

test("`verb` names the option", function(t)
  local labels = {}
  for _, option in ipairs(curio(t, { verb = "Polish" }):options()) do
    labels[option.action or option.id] = option.label
  end
  t:ok(labels.examine:find("Polish"), labels.examine)
end)

test("talk carries as far as sight, and happens once unless `reusable`", function(t)
  for _, reusable in ipairs({ true, false }) do
    local hermit = { is = "basic-game:goblin-warrior", side = "neutral", talk = HELLO, reusable = reusable }
    local scene = h.scene(t, "#R.......N#D#", { cast = { N = hermit } })
    h.refused(t, scene.D, "talk", scene.N)
    scene.R:act("talk", scene.N)
    t:equal({ h.said(scene), (scene.R:can("talk", scene.N)) }, { "Hello.", reusable })
  end
end)
