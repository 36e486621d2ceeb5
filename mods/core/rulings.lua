-- What a person who referees may do, on anyone's turn. Each asks for its details, and can be backed out of.

local factions = require("core.factions")
local fight = require("core.fight")

local rulings = {}

local NEVER_MIND = { id = "done", label = "Never mind" }
local LONGEST_SPEECH = 2000
local MOST_LISTED = 999

---What can be brought in, and the word that is set beside each.
local KINDS = {
  { id = "monsters", word = game.text("monsters") },
  { id = "counters", word = game.text("counters") },
  { id = "traps", word = game.text("traps") },
  { id = "items", word = game.text("items") },
}

---Gives nothing if the referee thinks better of it.
---@param question Question
---@return any
local function ask(question)
  question.referee, question.options = true, table.clone(question.options or {})
  table.insert(question.options, NEVER_MIND)
  local answer = game.ask(question)
  return answer ~= NEVER_MIND.id and answer or nil
end

rules.ruling("move", {
  label = "Move a thing",
  help = "Put anything on another square, crossing nothing on the way.",
  icon = "hand-back-right",
  thing = true,
  square = true,
  run = function(thing, square)
    game.report("ruling", "The referee moves %s", thing)
    thing:put(square)
  end,
})

rules.ruling("health", {
  label = "Set hit points",
  help = "At 0 it falls, and above that it stands.",
  icon = "heart",
  thing = true,
  needs = "creature",
  run = function(thing)
    local text = thing.hp
      and game.text(
        "%s has %s of %s {hit points|hit points}. How many now? -3 takes three away.",
        thing,
        thing.hp,
        thing.max_hp
      )
    local answer = ask({
      title = "Ruling",
      picture = thing,
      text = text or game.text("%s has no hit points.", thing),
      typed = text and 9,
      options = text and { { id = thing.max_hp, label = "Full health" }, { id = 0, label = "None" } },
    })
    local hp = tonumber(answer or "")
    if hp and math.abs(hp) < math.huge then
      local is_a_change = type(answer) == "string" and answer:find("^%s*[+-]") ~= nil
      hp = math.max(0, math.min(math.floor(hp) + (is_a_change and thing.hp or 0), thing.max_hp))
      game.report("ruling", "The referee sets the hit points of %s to %s", thing, hp)
      thing:set_hp(hp)
      fight.review()
    elseif answer then
      game.report("secret", "%s is no number, so nothing changes", answer)
    end
  end,
})

rules.ruling("reveal", {
  label = "Reveal",
  help = "Show the party all that can be seen from a square, and whatever is hidden on it.",
  icon = "eye",
  square = true,
  run = function(_, centre)
    game.report("ruling", "The referee reveals part of the map")
    game.show(centre)
    for _, square in ipairs(game.burst(centre, 6)) do
      game.show(square)
    end
    for _, thing in ipairs(game.things()) do
      if thing.at == centre and thing.state == "hidden" then
        game.find_trap(thing)
      elseif
        thing.at == centre or not thing.hidden and game.distance(thing, centre) <= 6 and game.sees(centre, thing)
      then
        thing:reveal()
      end
    end
  end,
})

rules.ruling("spawn", {
  label = "Bring something in",
  help = "A monster, a counter, a trap or an item.",
  icon = "creation",
  square = true,
  run = function(_, square)
    local options, named = {}, {}
    for _, kind in ipairs(KINDS) do
      for _, def in ipairs(game.defs(kind.id)) do
        if not named[def.name] and #options < MOST_LISTED then
          named[def.name] = true
          options[#options + 1] = { id = def, label = game.text("%s, %s", def, kind.word), remark = kind.word }
        end
      end
    end
    local def = ask({ title = "Ruling", picture = "creation", text = "What comes in?", options = options })
    if def then
      game.report("secret", "The referee brings in: %s", def)
      game.spawn(def.id, square)
    end
  end,
})

rules.ruling("narrate", {
  label = "Narrate",
  help = "Tell the players something. It goes into their journal.",
  icon = "feather",
  run = function()
    local words =
      ask({ title = "Ruling", picture = "feather", text = "What do you tell them?", typed = LONGEST_SPEECH })
    if words then
      game.say(words)
    end
  end,
})

---The troops of the dungeon's faction, or else every monster that is a foe.
---@return Definition[]
local function wanderers()
  local faction, all = factions.faction(), {}
  for index, row in ipairs(faction and faction.stats.troops or {}) do
    all[index] = row.is
  end
  if #all > 0 then
    return all
  end
  for _, monster in ipairs(game.defs("monsters")) do
    local side = monster.stats.side
    all[#all + 1] = side ~= "heroes" and side ~= "neutral" and monster or nil
  end
  return all
end

---@param square Square
function rulings.bring_wanderer(square)
  local options, named = {}, {}
  for _, monster in ipairs(wanderers()) do
    if not named[monster.name] and #options < MOST_LISTED then
      named[monster.name] = true
      table.insert(options, { id = monster, label = monster.name, picture = monster, help = monster.stats.description })
    end
  end
  local monster = ask({ title = "Ruling", picture = "shoe-print", text = "Who comes?", options = options })
  if monster then
    game.report("secret", "The referee brings in: %s", monster)
    game.spawn({ is = monster.id, alert = true }, square)
  end
end

rules.ruling("wanderer", {
  yields = true,
  label = "Wandering monster",
  help = "One of those that roam this dungeon comes in, awake.",
  icon = "shoe-print",
  square = true,
  run = function(_, square)
    rulings.bring_wanderer(square)
  end,
})

return rulings
