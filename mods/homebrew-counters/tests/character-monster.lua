-- Character Monster brings back one that escaped, or else brings a new one.

local h = require("tests.helpers")

local MAP = "#RKO.......#"

local function call(scene)
  h.deal(scene, "character-monster")
  scene:answer("homebrew-counters:character-monster")
  h.end_round(scene)
  local standing = {}
  for _, monster in ipairs(scene.game.things("character-monster")) do
    if monster.standing then
      standing[#standing + 1] = monster
    end
  end
  return standing
end

local function scene_of(t, more)
  local spec = table.clone(more or {})
  spec.set = { ["homebrew-counters.mix"] = { ["wandering-monsters"] = 0, ["character-monster"] = 1 } }
  return h.scene(t, MAP, nil, spec)
end

test("one that fled comes back whole, and takes his turns", function(t)
  local scene = scene_of(t)
  h.deal(scene, "flee")
  scene.K:set_hp(2)
  scene:end_turn()
  t:equal(scene.K.at, nil)
  t:equal(call(scene), { scene.K })
  t:equal(scene.K.hp, 12)
  t:equal(h.turns(scene, 3), "R K O")
end)

test("a dead one stays dead, and a leader of the faction comes under a name of its own", function(t)
  local scene = scene_of(t, { faction = "basic-game:restless-dead" })
  scene.K:set_hp(0)
  local leaders = call(scene)
  t:equal({ #leaders, leaders[1].is, scene.K.hp }, { 1, "basic-game:fire-skeleton", 0 })
  t:ok(table.find(scene.game.def("basic-game:restless-dead").stats.names, leaders[1].name))
end)

test("one that a script sent away does not return", function(t)
  local scene = scene_of(t)
  scene.game.run({ { flee = { who = "K", to = { 2, 0 } } } })
  scene:end_turn()
  t:equal(#call(scene), 1)
  t:equal(scene.K.at, nil)
end)

test("no name is used twice, even when they run out", function(t)
  local scene = scene_of(t, { faction = "basic-game:carrion-court" })
  scene.K:set_hp(0)
  local seen = {}
  for _ = 1, 5 do -- The court has four names.
    local leader = call(scene)[1]
    t:equal(seen[leader.name], nil)
    seen[leader.name] = true
    leader:remove()
  end
end)
