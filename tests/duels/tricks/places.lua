-- Tricks that hang on where a creature stands, and how it gets there.

local core = require("core")
local trick = require("trick")

---@param square Square
---@param terrain string
---@return boolean
local function is_on(square, terrain)
  return game.terrain(square).id == "tricks:" .. terrain
end

---@param square Square
---@param things Thing[]
---@return boolean
local function is_beside(square, things)
  for _, thing in ipairs(things) do
    if thing.at and game.distance(square, thing) <= 1 then
      return true
    end
  end
  return false
end

-- Each adds 3 to a blow that is struck from the right square.
---@type table<string, fun(square: Square, actor: Thing, foe: Thing): boolean>
local VANTAGES = {
  climbs = function(square)
    return is_on(square, "hill")
  end,
  rallies = function(square)
    return is_beside(square, game.things("banner"))
  end,
  huddles = function(square, actor)
    return is_beside(square, actor:allies())
  end,
  stabs = function(square, _, foe)
    return square.x > foe.at.x and is_beside(square, { foe })
  end,
}

for tag, holds in pairs(VANTAGES) do
  trick.square(tag, holds)
  rules.on("damage", { actor = tag }, function(hit)
    hit:add(holds(hit.actor.at, hit.actor, hit.target) and 3 or 0, "Vantage")
  end)
end

trick.square("lurks", function(square)
  return is_on(square, "thicket")
end)

rules.on("check", { tag = "attack", target = "lurks" }, function(check)
  check:add(is_on(check.target.at, "thicket") and -5 or 0, "Thicket")
end)

rules.on("step", { actor = "runs-up" }, function(step)
  trick.count(step.actor)
end)

rules.on("turn", { stage = "before", actor = "runs-up" }, function(turn)
  turn.actor:set("count", nil)
end)

rules.on("damage", { actor = "runs-up" }, function(hit)
  hit:add((hit.actor.stats.count or 0) >= 2 and 5 or 0, "Run-up")
end)

trick.square("runs-up", function(square, actor, foe)
  return not actor.stats.count and is_beside(square, { foe }) and game.distance(square, actor) >= 2
end)

rules.on("turn", { stage = "after", actor = "hero" }, function(turn)
  if turn.actor.standing and is_beside(turn.actor.at, game.things("stinks")) then
    trick.hurt(turn.actor, 3)
  end
end)

trick.square("keeps-off", function(square, _, foe)
  return game.distance(square, foe) == 2
end)

trick.action("snare", {
  on = "foe",
  once = true,
  wise = true,
  run = function(_, foe)
    foe:apply("snared", { turns = 4 })
  end,
})

trick.action("watch", {
  once = true,
  wise = true,
  run = function(actor)
    actor:apply("watching")
  end,
})

trick.action("strew", {
  once = true,
  wise = true,
  run = function(actor)
    game.spawn("caltrops", { actor.at.x + 1, actor.at.y })
  end,
})

rules.on("step", { actor = "monster" }, function(step)
  local watcher = game.things("watching")[1]
  if watcher and game.distance(watcher, step.actor) <= 2 then
    watcher:remove_effect("watching")
    trick.hurt(step.actor, 12)
  elseif game.things_at(step.actor.at, "caltrops")[1] then
    trick.hurt(step.actor, 12)
  end
end)

---@param foe Thing
---@return boolean
local function has_lava_behind(foe)
  return is_on(game.square(foe.at.x - 1, foe.at.y), "lava")
end

trick.square("push", function(square, _, foe)
  return has_lava_behind(foe) and square.x == foe.at.x + 1 and square.y == foe.at.y
end)

trick.action("push", {
  on = "foe",
  wise = function(foes)
    return has_lava_behind(foes[1])
  end,
  can = function(actor, foe)
    return game.distance(actor, foe) <= 1
  end,
  run = function(actor, foe)
    core.shove(foe, actor.at, 1, actor)
  end,
})
