-- What a monster of each challenge rating is worth in experience.

local challenge = {}

local FRACTIONS = { ["1/8"] = 0.125, ["1/4"] = 0.25, ["1/2"] = 0.5 }

local BELOW_ONE = { [0] = 10, [0.125] = 25, [0.25] = 50, [0.5] = 100 }

-- stylua: ignore
local FROM_ONE = {
  200, 450, 700, 1100, 1800, 2300, 2900, 3900, 5000, 5900,
  7200, 8400, 10000, 11500, 13000, 15000, 18000, 20000, 22000, 25000,
  33000, 41000, 50000, 62000, 75000, 90000, 105000, 120000, 135000, 155000,
}

rules.fields("creature", {
  challenge = {
    type = "either",
    of = { { type = "number", min = 0, max = #FROM_ONE }, { options = { "1/8", "1/4", "1/2" } } },
    role = "summary",
    help = "Its challenge rating. This gives its `worth`, unless it has one.",
  },
})

---@param rating number|string
---@return integer
function challenge.experience(rating)
  local number = FRACTIONS[rating] or rating --[[@as number]]
  return BELOW_ONE[number] or FROM_ONE[math.ceil(number)]
end

rules.on("spawn", { id = "worth-by-challenge", target = "creature" }, function(spawn)
  local stats = spawn.target.stats
  if stats.challenge and not stats.worth then
    spawn.target:set("worth", challenge.experience(stats.challenge))
  end
end)

return challenge
