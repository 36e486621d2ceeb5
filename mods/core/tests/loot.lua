-- Treasure is reported as `loot`, with its finder and the thing itself.

local h = require("tests.helpers")

local function loot(scene)
  local found = {}
  for _, event in ipairs(scene:events()) do
    found[#found + 1] = event.kind == "loot" and event or nil
  end
  return found
end

local function open_chest(t, item)
  local scene = h.scene(t, "#RXC#", { cast = { X = { is = "chest", inventory = { item } } } })
  scene:require("core").open(scene.X, scene.R)
  return loot(scene)
end

test("what a chest held is named, with its finder", function(t)
  local found = open_chest(t, { is = "key", id = "prize" })
  t:equal(#found, 1)
  t:equal({ found[1].text, found[1].actor, found[1].target }, { "Regdar gets: Key", "R", "prize" })
  t:equal(found[1].style, "reward")
end)

test("coins are loot, and so is the sharing of them", function(t)
  local found = open_chest(t, { is = "coins", gold = 100 })
  t:equal({ found[1].text, found[2].text }, { "Regdar gets: Coins", "Each hero gains 50 gold" })
end)

test("experience and a wage are not loot", function(t)
  local scene = h.scene(t, "#RC#")
  h.run(scene.R, { { reward = { xp = 50, shared = true } }, { reward = { gold = 100 } } })
  t:equal(loot(scene), {})
end)
