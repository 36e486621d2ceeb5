-- A pet is gear, and no creature. It is seen as a counter that keeps beside its owner and blocks nothing.

local core = require("core")

local OWNER, COUNTER = "pet-owner", "pet-counter"

rules.define("counters", "pet-counter", { name = "Pet", icon = "paw", tags = { "scenery", COUNTER } })

---Plain ground beside the owner, with nothing on it that the party knows of.
---@param square Square
---@param owner Thing
---@param counter Thing?
---@return boolean
local function is_perch(square, owner, counter)
  if not (game.is_open(square) and owner:touches(square)) then
    return false
  end
  for _, thing in ipairs(game.things_at(square)) do
    if thing ~= counter and owner:knows(thing) then
      return false
    end
  end
  return not game.terrain(square).tags.steep
end

---The perch that is nearest to where the pet is, so that it trails behind. With none, it rides on its owner.
---@param owner Thing
---@param counter Thing?
---@return Square
local function perch(owner, counter)
  local from, best, least = counter and counter.at or owner.at, owner.at, math.huge
  for _, square in ipairs(game.neighbours(owner)) do
    local gap = math.abs(square.x - from.x) + math.abs(square.y - from.y)
    if gap < least and is_perch(square, owner, counter) then
      best, least = square, gap
    end
  end
  return best
end

---@param pet Thing
---@param owner Thing
local function let_out(pet, owner)
  local counter = game.spawn(COUNTER, perch(owner))
  counter:set("pet", pet)
  counter:set("name", pet.name)
  for _, field in ipairs({ "description", "icon", "art", "color" }) do
    counter:set(field, pet.stats[field])
  end
  counter:reveal()
end

---Gives each of the party's pets one counter, beside whoever has it now.
local function round_up()
  local is_out = {}
  for _, counter in ipairs(game.things(COUNTER)) do
    local pet = counter.stats.pet
    local owner = pet and pet.holder
    if owner and owner.at and owner.side == "heroes" then
      is_out[pet] = true
      local square = perch(owner, counter)
      if square ~= counter.at then
        counter:put(square)
      end
    else
      counter:remove()
    end
  end
  for _, member in ipairs(core.party()) do
    local has_pet = false
    for _, item in ipairs(member.at and member.inventory or {}) do
      has_pet = has_pet or item.tags.pet == true
      if item.tags.pet and not is_out[item] then
        let_out(item, member)
      end
    end
    if has_pet and not member.tags[OWNER] then
      member:tag(OWNER)
    end
  end
end

rules.on("dungeon", { id = "pets-come-along", stage = "start" }, round_up)
rules.on("equip", { id = "a-new-pet", tag = "pet" }, round_up)

-- The tag spares a party with no pets all of this. A turn's end catches a jump or a shove.
rules.on("move", { id = "pets-follow", actor = OWNER }, round_up)
rules.on("turn", { id = "pets-catch-up", actor = OWNER }, round_up)

rules.on("step", { id = "pets-make-way", tag = COUNTER, actor = "creature" }, function(step)
  if not step.actor.tags[OWNER] then
    round_up()
  end
end)
