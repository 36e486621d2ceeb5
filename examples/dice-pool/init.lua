-- The rules of the game: roll a pool of d6, and count each 5 or 6 as a hit.

local HITS_NEEDED = { easy = 1, normal = 2, hard = 3 }
local TALENT_DICE = 2
local MOST_DICE = 10

rules.fields("thing", {
  pool = { type = "whole", min = 1, default = 3, help = "The dice that it rolls for any check." },
  guard = { type = "whole", min = 1, default = 1, help = "The hits that an attack on it needs." },
  talents = {
    type = "list",
    of = { type = "word", role = "names" }, -- so `delvekit check` knows a skill that only content names
    default = {},
    help = "`attack`, and the skills and saves for which it rolls two more dice.",
  },
})

---@param check Check
---@param talent string
---@param needed integer?
local function gather_pool(check, talent, needed)
  local stats = check.actor.stats
  local dice = stats.pool + (table.find(stats.talents, talent) and TALENT_DICE or 0)
  check.dice = math.max(1, math.min(dice, MOST_DICE)) .. "d6"
  check.against = needed
  check:tag("pool")
end

-- This goes first, so that other packs find the pool ready.
---@param check Check
rules.on("check", { priority = -100 }, function(check)
  if check.dice then
    return -- another pack's own roll
  elseif check.tags.attack then
    gather_pool(check, "attack", check.target.stats.guard)
  elseif check.skill then
    gather_pool(check, check.skill, HITS_NEEDED[check.difficulty] or check.difficulty)
  end
end)

---@param check Check
rules.on("check", { tag = "pool", actor = "lucky" }, function(check)
  check:add(1, "Lucky tooth")
end)

-- A preview runs this stage for every way that the dice can fall, so its odds are exact.
---@param check Check
rules.on("check", { stage = "outcome", tag = "pool" }, function(check)
  -- A bonus goes on every die, but a 6 always hits and a 1 never does.
  local bonus = check.total - check.natural
  local hits, sixes, ones = 0, 0, 0
  for _, face in ipairs(check.faces) do
    if face >= 6 then
      hits, sixes = hits + 1, sixes + 1
    elseif face == 1 then
      ones = ones + 1
    elseif face + bonus >= 5 then
      hits = hits + 1
    end
  end
  check.total = hits
  check.best = sixes >= 2
  check.worst = hits == 0 and ones >= 2
end)
