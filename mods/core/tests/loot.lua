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
  t:equal({ found[1].style, found[1].animation }, { "reward", "moment" })
end)

---The kinds of the lines that tell of a chest's contents.
local function kinds(t, chest)
  chest.is = "chest"
  local scene, told = h.scene(t, "#RXC#", { cast = { X = chest } }), {}
  scene:events()
  scene:require("core").open(scene.X, scene.R)
  for _, event in ipairs(scene:events()) do
    told[#told + 1] = event.style == "reward" and event.kind or nil
  end
  return told
end

test("a find is loot once, and the sharing of its gold is a reward", function(t)
  local gold = { reward = { gold = 100, shared = true } }
  t:equal(kinds(t, { inventory = { { is = "coins", gold = 100 } } }), { "loot", "reward" })
  t:equal(kinds(t, { loot = { gold, { give = "key" } } }), { "reward", "loot" })
  t:equal(kinds(t, { loot = { gold } }), { "loot" })
end)

test("experience, and the end of a fight, have kinds of their own", function(t)
  local scene, told = h.scene(t, "#RG#"), {}
  scene:events()
  scene.G:set_hp(0)
  for _, event in ipairs(scene:events()) do
    told[event.kind] = true
  end
  t:ok(told.experience and told["fight-over"])
  t:ok(not told.reward and not told.fight)
end)

test("experience and a wage are not loot", function(t)
  local scene = h.scene(t, "#RC#")
  h.run(scene.R, { { reward = { xp = 50, shared = true } }, { reward = { gold = 100 } } })
  t:equal(loot(scene), {})
end)
