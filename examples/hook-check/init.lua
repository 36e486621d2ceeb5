-- Two stages of the `check` hook: `modify` comes before the dice fall, and `judge` after.

-- With no stage named, this is `modify`. Previews run it too, so it may adjust the roll but not ask or change anything.
---@param check Check
rules.on("check", { tag = "attack", actor = "dwarf", target = "orc" }, function(check)
  check:add(2, "Old grudge")
end)

-- At `judge` the result is known and nothing has come of it yet. A hero may pay a hit point to roll a miss again.
---@param check Check
rules.on("check", { stage = "judge", tag = "attack", actor = "hero" }, function(check)
  local hero = check.actor
  if check.success or hero.hp <= 1 then
    return
  end
  local pays = game.ask({
    actor = hero,
    text = game.text("%s misses. Lose 1 hit point to roll again?", hero),
    reaction = "Grit", -- lets a player answer always or never
    bot = function()
      return hero.hp * 2 > hero.max_hp
    end,
  })
  if pays then
    hero:set_hp(hero.hp - 1)
    check:reroll("Grit")
  end
end)
