-- Fighting styles. A printed `ac` or `to_hit` has its style counted in already.

local armour = require("fifth-edition.rules.armour")
local catalogue = require("fifth-edition.traits.catalogue")
local styles = require("fifth-edition.rules.style-bonuses")

-- Armour class looks for the tag `defense`, and a weapon's damage for `two-weapon-fighting`.
catalogue.add("fighting-style", "The way of fighting that it is trained in.", {
  options = { "archery", "defense", "dueling", "great-weapon-fighting", "two-weapon-fighting" },
})

rules.on("spawn", { id = "fighting-style", target = "fighting-style" }, function(spawn)
  local style = catalogue.figures(spawn.target, "fighting-style")
  if style then
    spawn.target:tag(style)
  end
end)

rules.on("check", { id = "archery", tag = { "d20", "attack", "ranged-weapon" }, actor = "archery" }, function(check)
  local bonus = styles.archery(check.actor, check.with)
  if bonus > 0 then
    check:add(bonus, "Archery")
  end
end)

rules.on("damage", { id = "dueling", tag = { "attack", "melee-weapon" }, actor = "dueling" }, function(hit)
  local bonus = styles.dueling(hit.actor, hit.with)
  if bonus > 0 then
    hit:add(bonus, "Dueling")
  end
end)

rules.on("damage", {
  id = "great-weapon-fighting",
  stage = "absorb",
  tag = { "attack", "melee", "melee-weapon" },
  actor = "great-weapon-fighting",
  priority = -110,
}, function(hit)
  local sides = tostring(hit.dice):match("^%d*d(%d+)")
  local in_both_hands = hit.tags["two-handed"] or hit.with.stats.two_handed_damage and not armour.shield(hit.actor)
  for _, face in ipairs(sides and in_both_hands and hit.total > 0 and hit.faces or {}) do
    if face <= 2 then
      hit:add(game.roll("d" .. sides) - face, "Great Weapon Fighting")
    end
  end
end)
