-- A bandage heals d4, a salve d6, a potion d12 and a scroll d20. A week at the tavern heals everything.

local h = require("tests.helpers")

for item, size in pairs({ bandage = 4, ["healing-salve"] = 6, ["healing-potion"] = 12, ["scroll-of-mending"] = 20 }) do
  test(item .. " heals d" .. size .. ", once", function(t)
    local function use(face)
      local scene = h.scene(t, "H", { H = h.hero({ item }, { hp = 30 }) })
      scene.H:set_hp(1)
      scene:dice(face)
      scene.H:act("use")
      return { scene.H.hp, #scene.H.inventory }
    end
    t:equal(use(size), { 1 + size, 0 })
    t:fails(function()
      use(size + 1)
    end, "a d" .. size .. " is being rolled")
  end)
end

test("a week at the tavern heals all and ends an ailment", function(t)
  local scene = h.in_town(t, 20)
  scene.H:set_hp(1)
  scene.H:apply("sniffles", { lasts = "campaign" })
  h.buy(scene, "tavern-week")
  t:equal({ scene.H.hp, #scene.H:effects() }, { 15, 0 })
end)

test("without it, wounds go on to the next adventure", function(t)
  local scene = t:scene({ campaign = "first-delve" })
  scene.bruna:set_hp(4)
  h.next_adventure(scene)
  t:equal(scene.bruna.hp, 4)
end)
