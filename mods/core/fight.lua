-- When a fight starts and ends, and when the dungeon is won or lost. Rounds go on between fights too.

local fallen = require("core.fallen")

local fight = {}

---Every hero on the board, standing or not.
---@return Thing[]
function fight.party()
  return game.creatures("heroes", true)
end

---@param actor Thing
---@return boolean
function fight.is_hero(actor)
  return actor.side == "heroes"
end

---@return boolean
function fight.fighting()
  return storage.first_round ~= nil
end

rules.fighting(fight.fighting)
rules.arena({ victory = "all-defeated" })

---Whether the fight's first round is not over, and this creature has yet to have a turn in the fight.
---@param creature Thing
---@return boolean
function fight.caught_unready(creature)
  local first = storage.first_round
  return first ~= nil
    and game.round() <= first
    and creature:last_turn() < first
    and creature.stats.surprised_in ~= first
    and creature ~= game.current()
end

---@param creature Thing
---@return boolean
function fight.is_hostile(creature)
  return creature.standing and creature.hostile
end

---Whether a creature is a foe that the party has met. An `alert` one takes turns before then, and that is no fight.
---@param creature Thing
---@return boolean
local function is_engaged(creature)
  if not fight.is_hostile(creature) then
    return false
  elseif not creature.stats.alert or creature.stats.engaged then
    return true
  end
  local hero = fight.party()[1]
  return hero ~= nil and hero:knows(creature)
end

---@param creatures Thing[]
---@param test fun(creature: Thing): boolean
---@return boolean
local function any(creatures, test)
  for _, creature in ipairs(creatures) do
    if test(creature) then
      return true
    end
  end
  return false
end

---Cuts the round short, so that the fight's first round begins at the top of the order.
---@param surprising string? A side that takes one turn each first.
function fight.restart_round(surprising)
  storage.first_round = game.round() + 1
  game.end_round()
  for _, creature in ipairs(game.turn_order()) do
    if surprising and creature.side == surprising then
      creature:set("surprised_in", storage.first_round)
      game.extra_turn(creature)
    elseif creature.stats.surprised_in then
      creature:set("surprised_in", nil)
    end
  end
end

---Whether the party could see a thing now, even if it has had no moment to look since a door opened.
---@param thing Thing
---@return boolean
function fight.in_view(thing)
  local seen = false
  for _, hero in ipairs(game.creatures("heroes")) do
    seen = seen or hero:knows(thing) or hero:senses(thing)
  end
  return seen and not thing.hidden
end

---The monsters of a fight that is beginning: those that the party has met, and those that it is about to see.
---If there are none, a script has begun it, against whichever are awake.
---@return Thing[]
function fight.opponents()
  local awake, opponents, unmet = {}, {}, {}
  for _, creature in ipairs(game.creatures()) do
    awake[creature] = true
  end
  for _, creature in ipairs(game.things("creature")) do
    if fight.is_hostile(creature) and (awake[creature] and is_engaged(creature) or fight.in_view(creature)) then
      opponents[#opponents + 1] = creature
    elseif fight.is_hostile(creature) and awake[creature] then
      unmet[#unmet + 1] = creature
    end
  end
  return #opponents > 0 and opponents or unmet
end

---@param scripted boolean? The dungeon has said who is surprised, if anyone is.
function fight.begin(scripted)
  if fight.fighting() then
    return
  end
  storage.first_round = game.round()
  game.report("fight", "A fight begins")
  game.event("fight"):run("start")
  -- Monsters that are in sight from the very start surprise nobody.
  if not scripted and game.current() then
    local surprise = game.event("surprise")
    if surprise:run() and surprise.side then
      fight.restart_round(surprise.side)
    end
  end
end

local function help_up_the_fallen()
  for _, hero in ipairs(fight.party()) do
    if hero.hp == 0 and not fallen.stays_down(hero) then
      hero:set_hp(1)
      game.report("heal", "%s staggers up", hero)
    end
  end
end

---Looks at who is left standing. Call it after anything that removes a creature or changes its side.
function fight.review()
  local standing = game.creatures()
  local heroes_stand = false
  for _, creature in ipairs(standing) do
    heroes_stand = heroes_stand or creature.side == "heroes"
  end
  if not heroes_stand then
    -- A scene of monsters alone has no party to lose.
    if #fight.party() > 0 then
      game.finish("defeat")
    end
  elseif any(standing, is_engaged) then
    fight.begin(true)
  elseif fight.fighting() then
    storage.first_round = nil
    game.report("fight-over", "The fight is over")
    game.expire("fight")
    help_up_the_fallen()
    game.event("fight"):run("after")
  end
end

---@param fought boolean Some monster has just been dealt with. Otherwise a trigger that may yet bring one counts.
local function check_victory(fought)
  if game.dungeon("victory") ~= "all-defeated" or any(game.creatures(), fight.is_hostile) then
    return
  elseif not any(game.things("creature"), fight.is_hostile) then
    local on_their_way, might_come = game.awaits("spawns")
    if not on_their_way and (fought or not might_come) then
      game.finish("victory")
    end
  end
end

---As `review`, where the dungeon may be won. While a blast is under way it is put off until afterwards.
---@param foe_gone boolean A monster may have left the fight for good.
function fight.take_stock(foe_gone)
  if storage.blast then
    storage.blast = { foe_gone = foe_gone or storage.blast.foe_gone, changed = true }
  else
    fight.review()
    check_victory(foe_gone)
  end
end

-- In a campaign, the last dungeon may have ended in the middle of a fight.
rules.on("dungeon", { id = "no-fight-yet", stage = "start", priority = -100 }, function()
  storage.first_round = nil
  for _, hero in ipairs(fight.party()) do
    if hero.stats.surprised_in then
      hero:set("surprised_in", nil)
    end
  end
end)

rules.on("notice", { id = "start-fight", target = "creature" }, function(notice)
  if fight.is_hostile(notice.target) then
    -- It stays met, even if it goes back into the dark.
    if notice.target.stats.alert then
      notice.target:set("engaged", true)
    end
    fight.begin()
  end
end)

-- A foe that strikes from hiding has been met, though it has not been seen.
rules.on("damage", { id = "struck-unseen", stage = "after", actor = "monster", target = "hero" }, function(hit)
  if hit.actor.stats.alert and fight.is_hostile(hit.actor) and not is_engaged(hit.actor) and hit.target.standing then
    hit.actor:set("engaged", true)
    fight.begin(true)
  end
end)

-- By the aftermath, any trigger that answers this defeat with another monster has run.
rules.on("defeat", { id = "end-fight", stage = "aftermath", target = "creature" }, function(defeat)
  fight.take_stock(defeat.target.side ~= "heroes")
end)

rules.on("round", { id = "between-fights" }, function()
  fight.review()
  if not fight.fighting() and not game.outcome() then
    help_up_the_fallen()
    check_victory(false)
  end
end)

return fight
