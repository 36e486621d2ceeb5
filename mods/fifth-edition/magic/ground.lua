-- Ground that a spell covers for a while. What was there before is kept in storage, by caster and by terrain.

local core = require("core")
local durations = require("fifth-edition.rules.durations")

local ground = {}

local NONE = {}

rules.fields("effects", {
  covers_with = {
    type = "id",
    kind = "terrain",
    help = "For the step `cover-ground`: the terrain that it keeps there.",
  },
})

---@param caster Thing
---@param terrain Definition
---@return string
local function key_of(caster, terrain)
  return caster.id .. " " .. terrain.id -- no text
end

---@param key string
---@param squares table<Square, Definition>?
local function keep(key, squares)
  local all = table.clone(storage.covered or NONE)
  all[key] = squares
  storage.covered = next(all) and all or nil
end

---Ground that has rules of its own is left as it is.
---@param square Square
---@return boolean
local function is_plain(square)
  local terrain = game.terrain(square)
  local stats = terrain.stats
  return game.is_open(square) and not (stats.enter or stats.linger or stats.gives_cover or terrain.tags.conjured)
end

---Puts back what was on all the squares that a caster has covered with a terrain, or only on some.
---@param caster Thing
---@param terrain Definition
---@param only Square[]?
function ground.uncover(caster, terrain, only)
  local key, left = key_of(caster, terrain), {}
  for square, former in pairs((storage.covered or NONE)[key] or NONE) do
    if only and not table.find(only, square) then
      left[square] = former
    elseif game.terrain(square) == terrain then
      game.set_terrain(square, former)
    end
  end
  keep(key, next(left) and left or nil)
end

---Whoever has covered a square.
---@param square Square
---@return Thing?
function ground.caster_of(square)
  for key, squares in pairs(storage.covered or NONE) do
    if squares[square] then
      return game.thing(key:match("^(.*) "))
    end
  end
end

rules.step("cover-ground", {
  help = "Cover the spell's area with terrain, for as long as the caster bears an effect that has `covers_with`.",
  wording = "Cover the spell's area for as long as the caster has {effect}[ (it ends: {ends})]",
  value = {
    type = "record",
    short = "effect",
    fields = {
      effect = { type = "id", kind = "effects", required = true, help = "What the caster bears meanwhile." },
      ends = { options = durations.ENDS, help = "When that ends. Left out, with the fight." },
    },
  },
  run = function(cover, about)
    local caster, terrain = assert(about.actor, "`cover-ground` needs a caster"), cover.effect.stats.covers_with
    local _, squares = core.catch_at(caster, about.at or about.target.at, about.self.stats.shape)
    local formers = table.clone((storage.covered or NONE)[key_of(caster, terrain)] or NONE)
    for _, square in ipairs(squares) do
      if is_plain(square) then
        formers[square] = game.terrain(square)
        game.set_terrain(square, terrain)
      end
    end
    keep(key_of(caster, terrain), formers)
    durations.apply(caster, cover.effect, { source = caster, ends = cover.ends })
  end,
})

rules.on("effect", { id = "ground-clears", stage = "end", tag = "covers-ground" }, function(effect)
  ground.uncover(effect.target, effect.with.stats.covers_with)
end)

rules.on("dungeon", { id = "fresh-ground", stage = "start" }, function()
  storage.covered = nil
end)

return ground
