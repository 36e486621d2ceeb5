-- What a night between two encounters gives back, and what it leaves alone.

local h = require("tests.helpers")

---Plays the campaign's first encounter to a win, running `meanwhile` during its fight, and goes on to the second.
local function next_morning(t, meanwhile)
  local scene = t:scene({ campaign = "griffonford" })
  scene:choose("move", { 2, 4 })
  scene:choose("open", scene["north-door"])
  scene:dice(1)
  scene:choose("move", { 4, 4 })
  meanwhile(scene)
  scene.warrior:set_hp(0)
  scene.archer:set_hp(0)
  scene.cam:put({ 10, 7 })
  scene:dice(20)
  scene:answer(1, 1) -- look at the medallion, return it
  scene.cam:act("search", scene.chest)
  scene:go_on()
  t:ok(scene.harpy, "this is Encounter Two")
  return scene
end

test("hit points return in full, to the fallen too", function(t)
  local scene = next_morning(t, function(first)
    first.regdar:set_hp(1)
    first.lanin:set_hp(0)
  end)
  t:equal({ scene.regdar.hp, scene.lanin.hp }, { 12, 7 })
end)

test("spells return, and unused ones do not pile up", function(t)
  local scene = next_morning(t, function(first)
    first.dothal:act("cast", nil, "bless")
    first.dothal:act("cast", first.regdar, "guidance")
  end)
  t:ok(scene.dothal:can("cast", nil, "bless", true))
  for _ = 1, 3 do
    scene.dothal:act("cast", scene.regdar, "guidance")
  end
  h.refused(t, scene.dothal, "cast", scene.regdar, "guidance")
end)

test("yesterday's spells have worn off", function(t)
  local scene = next_morning(t, function(first)
    first.dothal:act("cast", nil, "bless")
    first.lanin:act("cast", nil, h.item(first.lanin, "mage-armor-scroll"))
  end)
  t:equal({ scene.lanin.stats.ac, #scene.regdar:effects() }, { 15, 0 })
end)

test("treasure, gold and XP carry on, and what was used up stays so", function(t)
  local scene = next_morning(t, function(first)
    first.lanin:act("cast", nil, h.item(first.lanin, "mage-armor-scroll"))
    first.regdar:set_hp(1)
    first.regdar:act("use", nil, h.item(first.regdar, "healing-potion"))
  end)
  h.each_has(t, scene, 75 + 25, 100)
  local all = {}
  for _, id in ipairs(h.PARTY) do
    for _, sort in ipairs(h.carried(scene[id])) do
      all[sort] = (all[sort] or 0) + 1
    end
  end
  t:equal(all, { ["healing-potion"] = 3, ["cure-light-wounds-scroll"] = 1, ["magic-boots"] = 1 })
  t:equal(scene.cam.stats.speed, 6 + 2)
end)
