-- A song that draws its hearers to the singer, by whatever way the dice choose, for one free attack.

local core = require("core")

rules.step("captivate", {
  help = "On its turns the creature walks to the singer, until the singer attacks it or falls.",
  wording = "Have {who|the target} walk to {by} each turn, until the singer attacks it or falls[, by one way that a d6 picks from: {ways}]",
  value = {
    type = "record",
    short = "by",
    fields = {
      by = { type = "thing", required = true, help = "The singer." },
      who = core.WHO,
      ways = { type = "tags", help = "Tags of terrain. A d6 picks one for each captive, who keeps off the others." },
    },
  },
  run = function(song, about)
    local singer = core.who(song.by, about)[1]
    for _, captive in ipairs(singer and singer.standing and core.who(song.who, about) or {}) do
      if captive.standing and captive:apply("captivated", { source = singer, data = song.ways }) then
        captive:set("shuns", nil)
        if captive == game.current() then
          game.end_turn()
        end
      end
    end
  end,
})

---Tags of terrain, as a player reads them. Any other is shown as it is written.
local WAY_WORDS = { water = game.text("water"), boulders = game.text("boulders") }

---Terrain costs that bar all of the ways but one.
---@param captive Thing
---@param ways string[]
---@return table<string, integer>
local function roll_way(captive, ways)
  local barred, chosen = {}, ways[math.ceil(game.roll("d6") * #ways / 6)]
  for _, way in ipairs(ways) do
    barred[way] = way ~= chosen and 0 or nil
  end
  game.report("song", "%s sets off through the %s", captive, WAY_WORDS[chosen] or chosen)
  return barred
end

---@param captive Thing
---@param singer Thing
local function walk_to(captive, singer)
  local left = core.movement_left(captive)
  captive:set("terrain_costs", captive.stats.shuns)
  if not captive:approach(singer) then
    captive:set("terrain_costs", nil)
  end
  -- The first sight of the singer stops a walk, but not a captive.
  while left > 0 and captive.standing and not captive:touches(singer) do
    local square = captive:approach(singer)
    local stop = square and captive:toward(square, left)
    local used = stop and captive:walk(stop) or 0
    left = used > 0 and left - used or 0
  end
  captive:set("terrain_costs", nil)
end

rules.on("turn", { id = "follow-the-song", stage = "before", actor = "captivated", priority = 10 }, function(turn)
  local captive = turn.actor
  local song = assert(captive:effect("captivated"))
  local singer = song.source
  if not (singer and singer.standing) then
    captive:remove_effect(song.def)
    return
  end
  if song.data and not captive.stats.shuns then
    captive:set("shuns", roll_way(captive, song.data))
  end
  walk_to(captive, singer)
  local weapon = core.weapons(singer, "melee-weapon")[1]
  if captive.standing and singer.standing and captive:touches(singer) and weapon then
    singer:reveal()
    core.strike(singer, captive, weapon)
  end
  turn:cancel()
end)

---@param captive Thing
---@param singer Thing
local function release(captive, singer)
  local song = captive.tags.captivated and captive:effect("captivated")
  if song and song.source == singer then
    captive:remove_effect(song.def)
  end
end

rules.on("attack", { id = "break-the-song", target = "captivated" }, function(attack)
  release(attack.target, attack.actor)
end)

rules.on("defeat", { id = "silence-the-song", target = "monster" }, function(defeat)
  for _, captive in ipairs(game.things("captivated")) do
    release(captive, defeat.target)
  end
end)
