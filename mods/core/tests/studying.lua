-- What can be told of a thing by looking at it.

local h = require("tests.helpers")

test("a foe threatens one move and its reach, and shoots only with what it shows", function(t)
  local orc = { is = "basic-game:orc-mauler", speed = 6, inventory = { { is = "key", tags = { "ranged-weapon" } } } }
  local scene = h.scene(t, "#R...O#", { cast = { O = orc } })
  local studying = scene:require("core.studying")
  t:equal(#scene:require("core").weapons(scene.O, "ranged-weapon"), 1)
  t:equal({ studying.threat(scene.O) }, { 6, 1, 0 })
end)

test("the referee reads what a chest gives, and its lock and its trap", function(t)
  local loot = { { give = "brass-key" }, { reward = { gold = 40, shared = true } } }
  local scene = h.scene(t, "#RX#", {
    cast = { X = { is = "chest", search = 12, lock = { pick = 20, force = "hard" }, loot = loot } },
    things = { { is = "trap", name = "Needle", at = { 2, 0 }, find = 15, disarm = 18 } },
  })
  local lines = scene:require("core.secrets").of(scene.X)
  for _, line in ipairs(lines) do
    line.value = tostring(line.value)
  end
  t:equal(lines, {
    { label = "Gives", value = "Brass key, 40 gold" },
    { label = "Lock", value = "pick 20, force hard (DC 20)" },
    { label = "Checks", value = "search 12" },
    { label = "Trap", value = "Needle, find 15, disarm 18" },
  })
end)
