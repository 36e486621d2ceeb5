local h = require("tests.helpers")

local function with_bosses(t, triggers)
  local boss = { is = "basic-game:goblin-warrior", win_when_it_falls = true }
  return h.scene(t, "#R.G.B.O#", { cast = { G = boss, B = boss }, triggers = triggers })
end

local function fell(scene, who)
  h.run(scene.R, { { damage = { amount = 50, who = who } } })
end

test("the party wins when the last boss falls, though another monster stands", function(t)
  local scene = with_bosses(t)
  fell(scene, "G")
  t:equal(game.outcome(), nil)
  fell(scene, "B")
  t:equal({ game.outcome(), scene.O.standing }, { "victory", true })
end)

test("a boss who surrenders is overcome too", function(t)
  local scene = with_bosses(t)
  fell(scene, "G")
  h.run(scene.R, { { surrender = "B" } })
  t:equal(game.outcome(), "victory")
end)

test("a boss that rises as it falls has to be felled again", function(t)
  local rise = { transform = { who = "B", into = { is = "basic-game:orc-zombie", id = "risen" } } }
  local scene = with_bosses(t, { { when = { defeated = "B" }, run = { rise } } })
  fell(scene, "G")
  fell(scene, "B")
  t:equal(game.outcome(), nil)
  fell(scene, "risen")
  t:equal(game.outcome(), "victory")
end)

test("a trigger that waits for a creature to fall follows it into a shape with no id of its own", function(t)
  for _, id in ipairs({ false, "other" }) do
    local scene = h.scene(t, "#R.G#", { triggers = { { when = { defeated = "G" }, run = { "finish" } } } })
    h.run(scene.R, { { transform = { who = "G", into = { is = "basic-game:orc-zombie", id = id or nil } } } })
    fell(scene, "foes")
    t:equal(game.outcome(), not id and "victory" or nil)
  end
end)
