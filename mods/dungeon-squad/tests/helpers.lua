-- What the tests share: plain heroes and monsters to put on a map, and a few ways to look at a game.

local helpers = {}

---A piece of stuff with a die.
function helpers.stuff(id, die)
  return { is = id, die = die }
end

---A hero with d12 in everything, who carries only this. `more` changes its sheet.
function helpers.hero(inventory, more)
  local sheet = { is = "recruit", warrior = "d12", explorer = "d12", wizard = "d12", inventory = inventory or {} }
  for field, value in pairs(more or {}) do
    sheet[field] = value
  end
  return sheet
end

---An average, man-sized monster with 50 hit points. `more` changes it.
function helpers.monster(more)
  local sheet = { is = "goblin", toughness = "average", build = "man-sized", attack = "d8", damage = "d12", hp = 50 }
  for field, value in pairs(more or {}) do
    sheet[field] = value
  end
  return sheet
end

---A scene on this map, where H and F are heroes and M is a monster unless `cast` says otherwise.
function helpers.scene(t, map, cast, more)
  local spec = table.clone(more or {})
  spec.map, spec.cast = map, { H = helpers.hero(), F = helpers.hero(), M = helpers.monster() }
  spec.legend = { [":"] = "chasm", ["^"] = "rock-wall" }
  for letter, member in pairs(cast or {}) do
    spec.cast[letter] = member
  end
  return t:scene(spec)
end

---The first item of a sort that a thing carries.
function helpers.item(holder, sort)
  for _, item in ipairs(holder.inventory) do
    if item.is == "dungeon-squad:" .. sort then
      return item
    end
  end
end

---The sorts of item that a thing carries, in alphabetical order.
function helpers.carried(holder)
  local sorts = {}
  for index, item in ipairs(holder.inventory) do
    sorts[index] = item.is:match(":(.*)")
  end
  table.sort(sorts)
  return sorts
end

function helpers.give(hero, item)
  game.run({ { give = { item = item } } }, { actor = hero })
end

---Takes an action with fixed dice, and gives the hit points that its target loses.
function helpers.wound(scene, actor, action, target, ...)
  local before = target.hp
  scene:dice(...)
  actor:act(action, target)
  return before - target.hp
end

---Casts from the first thing that the caster carries, with fixed dice.
function helpers.cast(scene, caster, target, ...)
  scene:dice(...)
  caster:act("cast", target, caster.inventory[1])
end

---Whether an action is legal, with the turn's budget left out of it.
function helpers.may(actor, action, target, with)
  return (actor:can(action, target, with, true))
end

---The dice of each roll of one kind, `check` or `damage`, that `body` makes.
function helpers.dice_of(scene, kind, body)
  local dice = {}
  scene:events(true)
  body()
  for _, event in ipairs(scene:events(true)) do
    if event.kind == kind and event.roll then
      dice[#dice + 1] = event.roll.dice
    end
  end
  return dice
end

---A skill check whose die shows this face.
function helpers.check(scene, actor, skill, difficulty, face, kind)
  scene:dice(face)
  return scene:require("core").test(actor, skill, difficulty, nil, kind)
end

---The die that a creature rolls for a skill.
function helpers.skill_die(scene, actor, skill)
  return helpers.dice_of(scene, "check", function()
    helpers.check(scene, actor, skill, "easy", 1)
  end)[1]
end

---The die of the damage that a blow deals.
function helpers.damage_die(scene, actor, target)
  return helpers.dice_of(scene, "damage", function()
    helpers.wound(scene, actor, "attack", target, 6, 1)
  end)[1]
end

---The question that is put while `body` runs, if one is. It is given an answer that no question has.
function helpers.question(scene, body)
  scene:answer("no-such-answer")
  local ok, cause = pcall(body)
  if not ok and not tostring(cause):find("is not an answer to", 1, true) then
    error(cause, 0)
  end
  return not ok and tostring(cause) or nil
end

---Ends turns until it is this creature's.
function helpers.wait_for(scene, creature)
  for _ = 1, 20 do
    if scene.game.current() == creature then
      return
    end
    scene:end_turn()
  end
  error(creature.name .. " never gets a turn")
end

---Lets some turns pass idly, starting with the one in progress, and gives whose they were.
function helpers.turns(scene, count)
  local ids = {}
  for index = 1, count do
    ids[index] = scene.game.current().id
    scene:end_turn()
  end
  return table.concat(ids, " ")
end

---Fells every monster, and then starts another battle with a new one, which it gives.
function helpers.next_battle(scene, square)
  for _, monster in ipairs(scene.game.things("monster")) do
    monster:set_hp(0)
  end
  local monster = scene.game.spawn(helpers.monster(), square)
  monster:reveal()
  return monster
end

---One hero with this much gold, just after an adventure.
function helpers.in_town(t, gold, inventory, more)
  local sheet = helpers.hero(inventory, more)
  sheet.gold = gold
  local scene = helpers.scene(t, "H....", { H = sheet })
  scene.game.finish("victory")
  return scene
end

---H buys one thing at the market, and leaves. Any more answers are to questions that the sale asks.
function helpers.buy(scene, ware, ...)
  scene:answer("H/dungeon-squad:" .. ware, ...)
  scene:answer("done")
  scene.game.run({ { ["do"] = "dungeon-squad:market" } })
end

---Whether a shop would sell this to H, price apart.
function helpers.on_sale(scene, ware)
  return scene.game.holds(scene.game.def("dungeon-squad:" .. ware).stats.sold_if, { actor = scene.H })
end

---Wins the dungeon in play, and goes on to the next without shopping.
function helpers.next_adventure(scene)
  scene.game.finish("victory")
  scene:answer("done")
  scene:go_on()
end

return helpers
