-- no text
-- Reads an action that has an attack roll.

local draft = require("fifth-edition.bestiary.draft")
local harms = require("fifth-edition.bestiary.harms")
local space = require("fifth-edition.rules.space")
local text = require("fifth-edition.bestiary.text")

local attacks = {}

---Reads what comes between the bonus and `Hit:`.
---@param attack table
---@param aim string
---@return string rest
local function read_aim(attack, aim)
  local reach = tonumber(aim:match("reach (%d+)"))
  local near, far = aim:match("ranged? (%d+)[ feet]*/?(%d*)")
  attack.range = near and { tonumber(near), tonumber(far) }
  attack.reach = (near or reach and reach > 5) and reach or nil
  local rest = aim:gsub("^ to hit", ""):gsub("reach %d+ feet o?r?", ""):gsub("reach %d+", "")
  rest = rest:gsub("ranged? %d+[ feet]*/?%d*", ""):gsub("feet", ""):gsub(" in the swarm's space", "")
  return (rest:gsub("one target", ""):gsub("one creature", ""))
end

---Reads the damage with which a hit begins.
---@param attack table
---@param hit string
---@return string rest
---@return string skipped
local function read_damage(attack, hit)
  local skipped = ""
  local dice, sort, rest = hit:match("^<(%S+) (%a+)>(.*)")
  while dice do
    harms.add_damage(attack, dice, sort)
    hit = rest:gsub("^,? or <(%S+) %a+> if the swarm has half of its hit points or fewer", function(lesser)
      attack.damage_if_bloodied = lesser
      return ""
    end)
    hit = hit:gsub("^,? o?r? ?%b<> if %a+ with two hands[%a ]*", function(grip)
      skipped = grip
      return ""
    end)
    dice, sort, rest = hit:match("^,? plus <(%S+) (%a+)>(.*)")
  end
  return hit, skipped
end

---A weapon that does other damage when it is thrown becomes two attacks.
---@param monster MonsterDraft
---@param key string
---@param hit string
---@return string rest
local function split_thrown(monster, key, hit)
  local attack = monster.attacks[key]
  local dice, sort, rest = hit:match("^ in melee or <(%S+) (%a+)> at range(.*)")
  if not (dice and attack.range) or rest:find("%w") then
    return hit
  end
  monster.attacks["thrown-" .. key] = { to_hit = attack.to_hit, range = attack.range, damage = { [sort] = dice } }
  attack.range = nil
  return rest
end

---Adds it to the monster's `attacks`, if it is one that can be played.
---@param monster MonsterDraft
---@param key string
---@param entry Entry
---@return table?
function attacks.read(monster, key, entry)
  local sort, bonus, aim, hit = text.plain(entry.desc):match("^([%a ]*attack[ rol]*): ?([+-] ?%d+)(.-)hit: ?(.*)")
  if not sort then
    return nil
  end
  local attack = { to_hit = tonumber((bonus:gsub(" ", ""))), tags = sort:find("spell") and { "spell", "magic" } or nil }
  local limit = read_aim(attack, aim)
  local after, skipped = read_damage(attack, hit)
  local riders, rest = harms.read(after)
  if not (attack.damage or riders[1]) then
    return nil
  end
  attack.on_hit = riders[1] and riders
  draft.put(monster, "attacks", key, attack)
  if split_thrown(monster, key, after) ~= after then
    rest = ""
  end
  local largest = limit:match("one (%a+) or smaller")
  for _, rider in ipairs(table.find(space.SIZES, largest or "") and riders or {}) do
    rider.largest = largest
  end
  if limit:gsub("%b()", ""):find("%w") and (attack.damage or not largest) then
    draft.leave_out(monster, entry.name, "its limit on targets")
  end
  draft.leave_rest(monster, entry.name, table.concat({ limit:match("%b()") or "", skipped, rest }, ". "))
  return attack
end

return attacks
