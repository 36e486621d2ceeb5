-- Experience and gold, and when a foe or a hazard counts as overcome.

local fallen = require("core.fallen")
local fight = require("core.fight")

local rewards = {}

---The stat of a chest whose gold is found along with items, and so is not announced as a find of its own.
rewards.WITH_ITEMS = "core:with-items"

local GAINS = { xp = "Each hero gains %s XP", gold = "Each hero gains %s gold" }
local KINDS = { xp = "experience", gold = "reward" }

---The party without its companions.
---@return Thing[]
function rewards.heroes()
  local heroes = {}
  for _, member in ipairs(fight.party()) do
    if member.tags.hero then
      heroes[#heroes + 1] = member
    end
  end
  return heroes
end

---The heroes who share in rewards just now.
---@return Thing[]
function rewards.earners()
  local earners = {}
  for _, hero in ipairs(rewards.heroes()) do
    if not fallen.is_unrewarded(hero) then
      earners[#earners + 1] = hero
    end
  end
  return earners
end

---@param field "xp"|"gold"
---@param amount integer
---@param kind string? The kind of report. Left out, `experience` or `reward`.
function rewards.to_each(field, amount, kind)
  for _, hero in ipairs(rewards.earners()) do
    hero:set(field, (hero:base(field) or 0) + amount)
  end
  game.report(kind or KINDS[field], GAINS[field], amount)
end

---What does not divide evenly is kept, and goes into the next sharing.
---@param field "xp"|"gold"
---@param amount integer
---@param kind string? The kind of report. Left out, shared gold is `loot`.
function rewards.share(field, amount, kind)
  local count, key = #rewards.earners(), "unshared " .. field -- no text
  if count > 0 then
    local pot = amount + (storage[key] or 0)
    storage[key] = pot % count > 0 and pot % count or nil
    rewards.to_each(field, math.floor(pot / count), kind or field == "gold" and "loot" or nil)
  end
end

---@return integer
function rewards.purse()
  local gold = 0
  for _, hero in ipairs(rewards.heroes()) do
    gold = gold + hero.stats.gold
  end
  return gold
end

---Takes gold from the heroes in shares as equal as their purses allow, or all that they have.
---@param amount integer
function rewards.pay(amount)
  local heroes, owed = rewards.heroes(), amount
  table.sort(heroes, function(a, b)
    return a.stats.gold < b.stats.gold or a.stats.gold == b.stats.gold and a.id < b.id
  end)
  for index, hero in ipairs(heroes) do
    local part = math.min(hero:base("gold"), math.floor(owed / (#heroes - index + 1)))
    hero:set("gold", hero:base("gold") - part)
    owed = owed - part
  end
  game.report("reward", "The party pays %s gold", amount - owed)
end

---Shares out a thing's `worth`. However often it is beaten, and in whatever ways, that happens once.
---@param thing Thing
---@param how string
function rewards.overcome(thing, how)
  if thing.stats.overcome or thing.tags.hero then
    return
  end
  thing:set("overcome", how)
  if thing.stats.worth then
    rewards.share("xp", thing.stats.worth)
  end
  game.event("overcome", { target = thing, id = how }):run()
end

return rewards
