-- Fighting styles. A printed `ac` or `to_hit` has its style counted in already.

local armour = require("fifth-edition.rules.armour")
local catalogue = require("fifth-edition.traits.catalogue")
local weapons = require("fifth-edition.rules.weapons")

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
  if not (check.tags["melee-weapon"] or weapons.figures(check.with).to_hit) then
    check:add(2, "Archery")
  end
end)

rules.on("damage", { id = "dueling", tag = { "attack", "melee-weapon" }, actor = "dueling" }, function(hit)
  local tags, figures = hit.tags, weapons.figures(hit.with)
  local takes_other_hand = tags.light or tags["two-handed"] or figures.two_handed_damage
  if not (figures.to_hit or tags.unarmed) and (armour.shield(hit.actor) or not takes_other_hand) then
    hit:add(2, "Dueling")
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
