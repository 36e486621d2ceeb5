-- Regdar has 12 hit points, and the guest 12 before any misstep.
local room = {
  map = [[
    .....
    R....
  ]],
  cast = { R = "basic-game:regdar" },
  regions = { centre = { 4, 1 } },
  puzzles = { { id = "circle", steps = { { 0, 0 }, { 1, 0 }, { 2, 0 } } } },
}

---Steps onto each of these runes from the square below it.
local function tread(hero, runes)
  for _, rune in ipairs(runes) do
    hero:put({ rune - 1, 1 })
    hero:act("move", { rune - 1, 0 })
  end
end

test("the last rune in order calls the guest", function(t)
  local scene = t:scene(room)
  tread(scene.R, { 1, 2 })
  t:equal(game.count("summoned"), 0)
  tread(scene.R, { 3 })
  t:equal({ scene.R.hp, game.creature_at({ 4, 1 }).hp }, { 12, 12 })
end)

test("each misstep burns for 1, and gives the guest 3 more hit points", function(t)
  local scene = t:scene(room)
  tread(scene.R, { 1, 3, 2, 1, 2, 3 }) -- 3 is too early and starts it over, so 2 is too early as well
  t:equal({ scene.R.hp, game.creature_at({ 4, 1 }).hp }, { 12 - 2, 12 + 6 })
end)
