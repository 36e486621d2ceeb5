-- Sharing, paying, shopping and trading.

local h = require("tests.helpers")

local POTION, SWORD, MACE = "basic-game:healing-potion", "basic-game:greatsword", "basic-game:heavy-mace"

---Cam, Regdar and Dothal, far apart, with this much gold each.
local function party(t, ...)
  local scene = h.scene(t, "#C...R...D#")
  for index, gold in ipairs({ ... }) do
    scene[({ "C", "R", "D" })[index]]:set("gold", gold)
  end
  return scene
end

local function each(scene, field)
  return { scene.C.stats[field], scene.R.stats[field], scene.D.stats[field] }
end

test("a shared reward is divided, and what is left over goes into the next", function(t)
  local scene = party(t)
  h.run(scene.R, { { reward = { xp = 11, gold = 7, shared = true } } })
  t:equal({ each(scene, "xp"), each(scene, "gold") }, { { 3, 3, 3 }, { 2, 2, 2 } })
  h.run(scene.R, { { reward = { xp = 1, gold = 1, shared = true } } })
  t:equal({ each(scene, "xp"), each(scene, "gold") }, { { 4, 4, 4 }, { 2, 2, 2 } })
end)

test("a fallen hero has a share, and coins are shared as they are found", function(t)
  local scene = party(t)
  scene.D:set_hp(0)
  h.run(scene.R, { { give = { item = { is = "core:coins", gold = 30 } } } })
  t:equal({ each(scene, "gold"), h.carries(scene.R, "core:coins") }, { { 10, 10, 10 }, false })
end)

test("`xp_at_least` raises those who are short, and lowers nobody", function(t)
  local scene = party(t)
  scene.C:set("xp", 99)
  scene.R:set("xp", 101)
  h.run(scene.R, { { reward = { xp_at_least = 100 } } })
  t:equal(each(scene, "xp"), { 100, 101, 100 })
end)

test("pay: equal shares, as far as the purses allow", function(t)
  for _, case in ipairs({
    { { 20, 30, 40 }, { 10, 20, 30 } },
    { { 50, 4, 50 }, { 37, 0, 37 } },
    { { 5, 6, 7 }, { 0, 0, 0 } },
  }) do
    local scene = party(t, table.unpack(case[1]))
    h.run(scene.R, { { pay = 30 } })
    t:equal(each(scene, "gold"), case[2])
  end
end)

test("pay: a sum that does not divide is still paid in full, as `gold` then shows", function(t)
  local scene = party(t, 10, 10, 10)
  h.run(scene.R, { { pay = 11 } })
  t:equal({ game.holds({ { gold = 19 } }, {}), game.holds({ { gold = 20 } }, {}) }, { true, false })
end)

local function shop(scene, ...)
  scene:answer(...)
  h.run(scene.R, { { shop = { wares = { SWORD, MACE } } } })
end

test("shop: each hero buys with its own gold", function(t)
  local scene = party(t, 100, 50, 13)
  shop(scene, "R/" .. SWORD, "D/" .. MACE, "done")
  t:equal({ each(scene, "gold"), h.carries(scene.R, SWORD), h.carries(scene.D, MACE) }, { { 100, 0, 1 }, true, true })
end)

test("shop: nobody borrows from a friend, or buys what it cannot use", function(t)
  for _, buyer in ipairs({ "R/", "C/" }) do
    t:fails(function()
      shop(party(t, 100, 49, 100), buyer .. SWORD)
    end, SWORD .. "` is not an answer")
  end
end)

test("shop: a bot buys what is `recommended`, once", function(t)
  local scene = party(t, 100, 100, 100)
  shop(scene)
  t:equal(each(scene, "gold"), { 100, 50, 100 })
end)

test("trade: an item goes to any hero, however far off", function(t)
  local scene = party(t)
  scene:answer("D/" .. scene.C.inventory[1].id, "done")
  h.run(scene.R, { "trade" })
  t:equal({ h.carries(scene.C, POTION), #scene.D.inventory }, { false, 3 })
end)

test("trade: a bot passes gear to whoever can use it, and leaves the rest", function(t)
  local scene = party(t)
  h.run(scene.C, { { give = MACE }, "trade" })
  t:equal({ h.carries(scene.C, MACE), h.carries(scene.D, MACE), h.carries(scene.C, POTION) }, { false, true, true })
end)

local MENU = {
  text = "Well?",
  options = {
    { label = "Ale", run = { { say = "Ale." }, { flag = "merry" } } },
    { label = "Bread", run = { { say = "Bread." } } },
    { label = "Song", ["if"] = { { flag = "merry" } }, run = { { say = "Song." } } },
  },
}

local function order(t, ...)
  local scene = party(t)
  scene:answer(...)
  h.run(scene.R, { { menu = MENU } })
  return h.said(scene)
end

test("menu: asks until the players are done, with conditions read afresh", function(t)
  t:equal(order(t, 2, 2, 1, 3, "done"), "Bread. Bread. Ale. Song.")
  t:equal(order(t, "done"), "")
  t:fails(function()
    order(t, 3)
  end, "`3` is not an answer")
end)

test("menu: a bot takes each option once", function(t)
  t:equal(order(t), "Ale. Bread. Song.")
end)

test("a fallen hero shares in rewards, unless it is `unrewarded` while down", function(t)
  local cast = { D = { is = "basic-game:dothal", once_fallen = { unrewarded = true } } }
  local scene = h.scene(t, "CRD.O", { cast = cast })
  scene.R:set_hp(0)
  scene.D:set_hp(0)
  local function gains(reward)
    local before = { scene.R.stats.xp, scene.D.stats.xp }
    game.run({ { reward = reward } })
    return { scene.R.stats.xp - before[1], scene.D.stats.xp - before[2] }
  end
  t:equal(gains({ xp = 60, shared = true }), { 30, 0 })
  t:equal(gains({ xp_at_least = 9000 })[2], 0)
  scene.D:set_hp(1)
  t:equal(gains({ xp = 60, shared = true }), { 20, 20 })
end)
