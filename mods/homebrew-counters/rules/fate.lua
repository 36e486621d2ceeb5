-- Fate points. Spent with the dice on the table, one turns a failed roll into a success or cancels a wound.

local core = require("core")
local playing = require("homebrew-counters.counters.playing")

---Fate has the last word, so that none is spent on what another rule would have put right.
local LAST = 100

local OPTIONS = {
  { id = "yes", label = "Spend a fate point" },
  { id = "no", label = "Let it stand" },
  { id = "later", label = "Only ask if I would fall", help = "Until the end of this fight, or the next." },
}

rules.fields("heroes", {
  fate_points = { type = "whole", min = 0, help = "What it starts an adventure with, in place of the setting." },
})

---@param hero Thing
---@return integer
local function points_left(hero)
  return (hero.stats.fate_points or settings.fate_points) - (hero.stats.fate_spent or 0)
end

rules.on("dungeon", { id = "fresh-fate", stage = "start", priority = -100 }, function()
  for _, hero in ipairs(core.heroes()) do
    hero:set("fate_spent", nil)
    hero:set("saving_fate", nil)
  end
end)

rules.on("fight", { id = "ask-about-fate-again" }, function()
  for _, hero in ipairs(core.heroes()) do
    hero:set("saving_fate", nil)
  end
end)

rules.on("status", { id = "fate-status", actor = "hero" }, function(status)
  local left = points_left(status.actor)
  if left > 0 then
    status:note(game.text("Fate points %s", left))
  end
end)

---A hero spends its own points, and the referee a counter for a monster. Gives whether one was spent.
---@param creature Thing
---@param text Phrase
---@param advised any Whether a bot spends it.
---@param fatal boolean?
---@return boolean
local function tempt_fate(creature, text, advised, fatal)
  if creature.side ~= "heroes" then
    return playing.offer_once(game.def("fate-point"), text, advised, fatal or advised)
  elseif not creature.tags.hero or points_left(creature) <= 0 or creature.stats.saving_fate and not fatal then
    return false
  end
  local answer = game.ask({
    actor = creature,
    title = "Fate",
    picture = game.def("fate-point"),
    -- A standing answer must never cost a hero its life.
    reaction = not fatal and "Fate point" or nil,
    text = game.text("%s Fate points left: %s.", text, points_left(creature)),
    options = OPTIONS,
    bot = function()
      return advised and "yes" or "no"
    end,
  })
  if answer == "yes" then
    creature:set("fate_spent", (creature.stats.fate_spent or 0) + 1)
    game.report("fate", "%s spends a fate point", creature)
  elseif answer == "later" then
    creature:set("saving_fate", true)
  end
  return answer == "yes"
end

---Whether a failure costs only a moment: nobody is fighting, and it can simply be tried again.
---@param check Check
---@return boolean
local function is_harmless(check)
  local tags, about = check.tags, check.with
  local searching = tags.search and about and about.tags.searchable and check.actor:could("search", about)
  local casting = tags.skill and about and about.tags.spell
  local repeatable = tags.repeatable and not (tags.lockpicking and check.natural == 1)
  return not core.fighting() and (searching or casting or repeatable or tags.force or tags.listen) or false
end

---The referee's bot keeps Fate for a character monster, or for whatever is tougher than any hero.
---@param monster Thing
---@return boolean
local function is_leader(monster)
  local toughest = 0
  for _, hero in ipairs(core.heroes()) do
    toughest = math.max(toughest, hero.max_hp or 0)
  end
  return monster.tags["character-monster"] or (monster.max_hp or 0) > toughest
end

---A bot keeps its last point for its life. With one to spare, it will not miss a character monster that is reeling.
---Nor will the referee's bot let a leader miss a hero who is.
---@param check Check
---@return boolean
local function is_worth_a_point(check)
  local actor, foe = check.actor, check.tags.attack and check.target
  if not (foe and foe.hp and foe.hp * 4 <= foe.max_hp) then
    return false
  elseif actor.side == "heroes" then
    return foe.tags["character-monster"] and points_left(actor) > 1 or false
  end
  return foe.tags.hero and is_leader(actor) or false
end

---@param check Check One that has failed.
---@return Phrase
local function ask_about(check)
  if check.tags.attack and check.target then
    return game.text("%s has missed %s. Make it a success?", check.actor, check.target)
  elseif check.label then
    return game.text("%s has failed: %s. Make it a success?", check.actor, check.label)
  end
  return game.text("%s has failed that roll. Make it a success?", check.actor)
end

rules.on("check", { id = "fate-on-a-roll", stage = "judge", actor = "creature", priority = LAST }, function(check)
  -- Asking about a hidden roll would give away that there was one.
  if check.success == false and not check.secret and not is_harmless(check) then
    if tempt_fate(check.actor, ask_about(check), is_worth_a_point(check)) then
      check:succeed("Fate point")
    end
  end
end)

rules.on("damage", { id = "fate-on-a-wound", stage = "absorb", target = "creature", priority = LAST }, function(hit)
  local target, wound = hit.target, hit.total
  if wound > 0 and target.standing and target.hp then
    local fatal = wound >= target.hp
    local text = fatal and game.text("%s is about to take %s, and fall. Cancel it?", target, wound)
      or game.text("%s is about to take %s. Cancel it?", target, wound)
    if tempt_fate(target, text, fatal and (target.side == "heroes" or is_leader(target)), fatal) then
      hit:immune("Fate point")
    end
  end
end)
