-- What a weapon deals, and the two drawbacks of a bow: odd rolls miss, and arrows run out.

rules.fields("items", {
  bane = {
    type = "record",
    fields = { of = { type = "word", required = true }, die = { type = "dice", required = true } },
    help = "The die that this weapon deals instead, to a creature with the tag `of`.",
  },
})

-- A weapon with no `die` is left to core, which rolls its `damage` or its wielder's.
rules.on("damage", { id = "weapon-die", tag = "attack", priority = -100 }, function(hit)
  local weapon = hit.with
  if not (weapon and weapon.tags.item) then
    return
  end
  local stats = weapon.stats
  if stats.bane and hit.target.tags[stats.bane.of] then
    hit:replace(stats.bane.die, game.text("%s finds its weakness", weapon))
  elseif stats.die then
    hit:replace(stats.die, weapon.name)
  end
  if stats.plus then
    hit:step(stats.plus, "Magic")
  end
end)

rules.on("check", { id = "bows-note", tag = { "attack", "ranged" } }, function(check)
  check:note("Only an even roll hits")
end)

rules.on("check", { id = "bows-need-even", stage = "outcome", tag = { "attack", "ranged" } }, function(check)
  if check.total % 2 == 1 then
    check.success = false
  end
end)

-- A bow's `quiver` is `open` once it has been shot, and `empty` when that adventure is over.

---@param archer Thing
---@return Thing?
local function spare_ammunition(archer)
  for _, item in ipairs(archer.inventory) do
    if item.tags.ammunition then
      return item
    end
  end
end

rules.on("action", { id = "out-of-ammunition", stage = "allow", tag = "shoot" }, function(deed)
  if deed.with and deed.with.stats.quiver == "empty" and not spare_ammunition(deed.actor) then
    deed:cancel("Out of ammunition")
  end
end)

rules.on("attack", { id = "open-the-quiver", tag = { "ranged", "bow" }, actor = "hero" }, function(attack)
  local bow = attack.with --[[@as Thing]]
  local refill = bow.stats.quiver == "empty" and spare_ammunition(attack.actor)
  if refill then
    refill:remove()
    game.report("item", "%s unpacks: %s", attack.actor, refill)
  end
  if bow.holder then
    bow:set("quiver", "open")
  end
end)

rules.on("dungeon", { id = "quivers-run-out", stage = "after" }, function()
  for _, hero in ipairs(game.things("hero")) do
    for _, item in ipairs(hero.inventory) do
      if item.stats.quiver then
        item:set("quiver", "empty")
      end
    end
  end
end)

rules.condition("out-of-ammunition", {
  help = "The actor has a bow, and nothing to shoot from it.",
  wording = "the hero has a bow and nothing to shoot from it",
  run = function(_, about)
    for _, item in ipairs(about.actor and about.actor.inventory or {}) do
      if item.stats.quiver == "empty" then
        return spare_ammunition(about.actor) == nil
      end
    end
    return false
  end,
})
