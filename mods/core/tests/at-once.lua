-- Whatever strikes several creatures strikes them all before the fight can end.

local h = require("tests.helpers")

local ALL = { tag = "creature" }

---The goblin comes first, and would leave the heroes the winners if the fight ended as it fell.
local function on_their_last_legs(t, more)
  local scene = h.scene(t, "GCR", more)
  for _, creature in ipairs({ scene.G, scene.C, scene.R }) do
    creature:set_hp(1)
  end
  return scene
end

local BLASTS = {
  damage = { damage = { amount = 5, who = ALL } },
  each = { each = { who = ALL, run = { { damage = 5 } } } },
  save = { save = { who = ALL, skill = "reflex", difficulty = 99, failure = { { damage = 5 } } } },
  strike = { strike = { who = ALL, bonus = 99, damage = 5 } },
  spring = { spring = "mine" },
}

for name, step in pairs(BLASTS) do
  test("a `" .. name .. "` that fells everyone is a defeat", function(t)
    local mine = { is = "trap", id = "mine", at = { 1, 0 }, radius = 1, run = { { damage = 5 } } }
    local scene = on_their_last_legs(t, { victory = "all-defeated", things = { mine } })
    h.run(scene.R, { step })
    t:equal(game.outcome(), "defeat")
  end)
end

test("a hero who was down already is not helped up in time to be struck", function(t)
  local scene = on_their_last_legs(t)
  scene.C:set_hp(0)
  scene.R:set_hp(12)
  h.run(scene.R, { { damage = { amount = 5, who = ALL } } })
  t:equal({ scene.C.hp, scene.R.hp, scene:require("core").fighting() }, { 1, 12 - 5, false })
end)

test("a friend who falls to the spell that wins the fight stands up with the rest", function(t)
  local spell = "basic-game:burning-hands"
  local scene = h.scene(t, "LGR", { cast = { L = { is = "basic-game:lanin", spells = { spell } } } })
  scene.R:set_hp(1)
  scene:dice(1, 4, 4, 1)
  scene.L:act("cast", scene.G, spell)
  t:equal({ scene.G.hp, scene.R.hp }, { 0, 1 })
end)

test("a blast that fells the last monsters wins the dungeon", function(t)
  local scene = h.scene(t, "GRO", { victory = "all-defeated" })
  h.run(scene.R, { { damage = { amount = 50, who = "foes" } } })
  t:equal(game.outcome(), "victory")
end)
