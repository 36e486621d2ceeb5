-- Runs one test on each rule set, with the dice that mean the same in each.

local RULE_SETS = {
  ["basic-game"] = {
    hero = "regdar",
    monster = "orc-mauler",
    attack = { best = { 20 }, hit = { 19 }, miss = { 2 }, worst = { 1 } },
    save = { pass = { 15 }, fail = { 14 } },
  },
  ["dungeon-squad"] = {
    hero = "bruna",
    monster = "goblin",
    attack = { best = { 12 }, hit = { 11 }, miss = { 2 }, worst = { 1 } },
    save = { pass = { 4 }, fail = { 3 } },
  },
  ["dice-pool"] = {
    hero = "brenna",
    monster = "ratkin",
    attack = { best = { 6, 6, 2, 2, 2 }, hit = { 6, 5, 2, 2, 2 }, miss = { 1, 2, 2, 2, 2 }, worst = { 1, 1, 2, 2, 2 } },
    save = { pass = { 5, 5, 2 }, fail = { 5, 2, 2 } },
  },
}

local helpers = {}

---`body` gets a hero H beside a monster M with 40 hit points, and the rule set's dice. `more` adds to the scene.
function helpers.on_each(name, body, more)
  for id, rule_set in pairs(RULE_SETS) do
    test(id .. ": " .. name, function(t)
      local spec = table.clone(more or {})
      spec.requires = { [id] = "^1" }
      spec.map = "HM"
      spec.cast = { H = id .. ":" .. rule_set.hero, M = { is = id .. ":" .. rule_set.monster, hp = 40 } }
      body(t, t:scene(spec), rule_set)
    end)
  end
end

---H attacks M with this roll, and then `next_die` falls. Gives the damage done.
function helpers.attack(scene, roll, next_die)
  local before = scene.M.hp
  scene:dice(unpack(roll))
  scene:dice(next_die)
  scene.H:act("attack", scene.M)
  return before - scene.M.hp
end

return helpers
