-- Training in Weapon proficiency. It takes the whole of the time between two adventures.

local core = require("core")
local proficiency = require("homebrew-counters.rules.proficiency")

local FIELD, PRICE = "weapon_proficiency", 200

-- Every pack's training passes through this hook, so each rules out the other whichever comes first.
rules.on("train", { id = "one-course-at-a-time", stage = "before" }, function(train)
  local trained = train.actor.stats.last_trained
  if trained == FIELD or trained and train.id == FIELD then
    train:cancel(game.text("%s has no time for more training before the next adventure", train.actor))
  end
end)

rules.on("train", { id = "note-training" }, function(train)
  train.actor:set("last_trained", train.id)
end)

for _, stage in ipairs({ "start", "after" }) do
  rules.on("dungeon", { id = "time-to-train-at-" .. stage, stage = stage, priority = -100 }, function()
    for _, hero in ipairs(core.heroes()) do
      hero:set("last_trained", nil)
    end
  end)
end

---A bot pays only to master a weapon that it is carrying.
---@param hero Thing
---@return boolean
local function has_weapon_to_master(hero)
  for _, item in ipairs(hero.inventory) do
    if proficiency.shortfall(hero, item) == 1 and not proficiency.ban(hero, item) then
      return true
    end
  end
  return false
end

---@return Option[]
local function pupils()
  local options = {}
  for _, hero in ipairs(core.heroes()) do
    if hero.stats.gold >= PRICE and game.event("train", { actor = hero, id = FIELD }):run("before") then
      options[#options + 1] = {
        id = hero.id,
        label = game.text("%s: Weapon proficiency %s, for %s gold", hero, hero.stats[FIELD] + 1, PRICE),
        help = "Nothing else can be trained until after the next adventure.",
        advised = has_weapon_to_master(hero),
        hero = hero,
      }
    end
  end
  return options
end

---@param hero Thing
local function train(hero)
  hero:set("gold", hero:base("gold") - PRICE)
  hero:set(FIELD, hero:base(FIELD) + 1)
  game.report("level", "%s trains, and has Weapon proficiency %s", hero, hero.stats[FIELD])
  core.refit(hero)
  game.event("train", { actor = hero, id = FIELD }):run("after")
end

rules.step("weapon-training", {
  help = "Each hero who has 200 gold, and has trained nothing else, may raise its Weapon proficiency by 1.",
  wording = "Say “{value}”, and let each hero who has trained nothing else pay 200 gold for 1 more Weapon proficiency",
  value = { type = "text", default = "A fencing master has room for pupils." },
  run = function(text)
    while true do
      local options = pupils()
      local pupil = #options > 0 and core.pick(text, options)
      if not pupil then
        return
      end
      train(pupil.hero)
    end
  end,
})

rules.on("dungeon", { id = "visit-the-guild", stage = "between" }, function()
  game.run(game.def("guild").stats.run)
end)
