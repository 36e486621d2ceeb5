-- What the tests share: a cast for each rule set, and a few ways to look at the referee's counters.

local helpers = {}

local CAST = {
  C = "basic-game:cam",
  L = "basic-game:lanin",
  R = "basic-game:regdar",
  D = "basic-game:dothal",
  G = "basic-game:goblin-warrior",
  O = "basic-game:orc-mauler",
  K = { is = "basic-game:orc-mauler", name = "Krug", tags = { "character-monster" } },
  H = "core:door",
}

local SQUAD = {
  B = "dungeon-squad:bruna",
  F = "dungeon-squad:fennick",
  O = "dungeon-squad:odile",
  T = "dungeon-squad:tobble",
  G = "dungeon-squad:goblin",
  H = "core:door",
}

local function open(t, rule_set, usual, map, cast, more)
  local spec = table.clone(more or {})
  spec.map, spec.cast, spec.requires = map, table.clone(usual), { [rule_set] = "^1" }
  for letter, member in pairs(cast or {}) do
    spec.cast[letter] = member
  end
  return t:scene(spec)
end

---A Basic Game scene on this map. `cast` adds letters or changes them, and `more` is the rest of the scene's table.
function helpers.scene(t, map, cast, more)
  return open(t, "basic-game", CAST, map, cast, more)
end

---Likewise, with heroes who have two fate points each.
function helpers.fated(t, map, cast, more)
  local spec = table.clone(more or {})
  spec.set = table.clone(spec.set or {})
  spec.set["homebrew-counters.fate_points"] = 2
  return helpers.scene(t, map, cast, spec)
end

---A Dungeon Squad scene.
function helpers.squad(t, map, cast, more)
  return open(t, "dungeon-squad", SQUAD, map, cast, more)
end

local function bare(id)
  return id:match(":(.*)")
end

---Puts these counters in the referee's hand.
function helpers.deal(scene, ...)
  for _, name in ipairs({ ... }) do
    scene.game.run({ { ["draw-counter"] = "homebrew-counters:" .. name } })
  end
end

---How many of each counter the referee holds.
function helpers.hand(scene)
  local hand = {}
  for _, counter in ipairs(scene:require("homebrew-counters.counters.box").hand()) do
    hand[bare(counter.id)] = (hand[bare(counter.id)] or 0) + 1
  end
  return hand
end

---How many counters the referee holds in all.
function helpers.held(scene)
  local total = 0
  for _, count in pairs(helpers.hand(scene)) do
    total = total + count
  end
  return total
end

---How many of each counter are in the box.
function helpers.box(scene)
  local box = {}
  for _, counter in ipairs(scene:require("homebrew-counters.counters.box").contents()) do
    box[bare(counter.id)] = (box[bare(counter.id)] or 0) + 1
  end
  return box
end

---Settings for a box of counters that no bot plays while exploring, so that every draw stays in the hand.
function helpers.inert_box()
  local mix = { ["wandering-monsters"] = 0, ["character-monster"] = 0 }
  return { ["homebrew-counters.mix"] = mix }
end

---Lets the rest of the round pass idly, with these dice for its end.
function helpers.end_round(scene, ...)
  local round = scene.game.round()
  scene:dice(...)
  while scene.game.round() == round do
    scene:end_turn()
  end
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

---Whether any question is put while `body` runs. It is given an answer that no question has.
function helpers.is_asked(scene, body)
  scene:answer("no-such-answer")
  local ok, cause = pcall(body)
  if not ok and not tostring(cause):find("is not an answer to", 1, true) then
    error(cause, 0)
  end
  return not ok
end

---Whether these words have been in the log since it was last read: the heroes' log, or the referee's.
function helpers.told(scene, words, referee)
  for _, event in ipairs(scene:events(referee)) do
    if event.text:find(words, 1, true) then
      return true
    end
  end
  return false
end

---The first item of a sort that a thing carries.
function helpers.item(holder, sort)
  for _, item in ipairs(holder.inventory) do
    if bare(item.is) == sort then
      return item
    end
  end
end

---Why an action is refused, with the turn's budget left out of it; nothing if it is legal.
function helpers.refusal(actor, action, target, with)
  local legal, reason = actor:can(action, target, with, true)
  return not legal and reason or nil
end

return helpers
