-- Every spell.

local c = require("tests.casting")
local h = require("tests.helpers")

local FRIEND = { F = { hp = 60 } }

for spell, case in pairs({
  ["fire-bolt"] = { 1, 10, 24, "fire" },
  ["ray-of-frost"] = { 1, 8, 12, "cold" },
  ["chill-touch"] = { 1, 8, 24, "necrotic" },
  ["shocking-grasp"] = { 1, 8, 1, "lightning" },
  ["guiding-bolt"] = { 4, 6, 24, "radiant" },
  ["inflict-wounds"] = { 3, 10, 1, "necrotic" },
}) do
  test(spell .. " is an attack, with its dice, range and type", function(t)
    local count, faces, range, sort = table.unpack(case)
    local map = "H" .. string.rep(".", range - 1) .. "DE"
    local scene = c.scene(t, map, { spell }, { D = { vulnerabilities = sort } })
    t:equal(c.can(scene, spell, scene.E), false)
    c.cast(scene, spell, scene.D, 4)
    c.cast(scene, spell, scene.D, 5, c.all(count, faces))
    t:equal(scene.D.hp, 100 - 2 * count * faces)
  end)
end

for spell, case in pairs({
  ["acid-splash"] = { "dex", 1, 6 },
  ["poison-spray"] = { "con", 1, 12 },
  ["sacred-flame"] = { "dex", 1, 8 },
  ["burning-hands"] = { "dex", 3, 6, "half" },
  thunderwave = { "con", 2, 8, "half" },
  shatter = { "con", 3, 8, "half" },
  fireball = { "dex", 8, 6, "half" },
  ["lightning-bolt"] = { "dex", 8, 6, "half" },
  ["cone-of-cold"] = { "con", 8, 8, "half" },
}) do
  test(spell .. " calls for its save, and deals its dice", function(t)
    local save, count, faces, half = table.unpack(case)
    for roll, share in pairs({ [9] = 1, [10] = half and 0.5 or 0 }) do
      local scene = c.scene(t, "H.D....", { spell }, { D = { saves = { [save] = 3 } } })
      local point = spell == "fireball" and { 6, 0 } or spell == "shatter" and { 3, 0 }
      c.cast(scene, spell, point or scene.D, roll, c.all(count, faces))
      t:equal(scene.D.hp, 100 - count * faces * share)
    end
  end)
end

test("Ray of Frost takes 10 feet until the caster's turn", function(t)
  local scene = c.scene(t, "H.D", { "ray-of-frost" })
  c.cast(scene, "ray-of-frost", scene.D, 15, 1)
  t:equal(scene.D.stats.speed, 4)
  h.wait_for(scene, scene.H)
  t:equal(scene.D.stats.speed, 6)
end)

test("Shocking Grasp has advantage on metal, and stops reactions", function(t)
  local scene = c.scene(t, "HD", { "shocking-grasp" }, { D = { inventory = { "chain-mail" } } })
  c.cast(scene, "shocking-grasp", scene.D, 1, 15, 3)
  t:equal({ scene.D.hp, scene:require("core").can_react(scene.D) }, { 97, false })
end)

test("Chill Touch stops healing, and daunts the undead", function(t)
  local scene = c.scene(t, "H.D..\n..T..\n.....", { "chill-touch" })
  c.cast(scene, "chill-touch", scene.D, 15, 8)
  game.run({ { heal = "2d4" } }, { target = scene.D })
  t:equal(scene.D.hp, 92)
  t:ok(scene.D.tags.daunted)
  c.cast(scene, "chill-touch", scene.T, 19, 8)
  h.wait_for(scene, scene.T)
  t:equal({ scene.T.hp, scene.T.tags.daunted }, { 84 - 8 })
end)

test("Acid Splash takes a second foe only beside the first", function(t)
  local scene = c.scene(t, "H.DE.D", { "acid-splash" })
  c.cast(scene, "acid-splash", scene.D, 1, 4, 1)
  t:equal({ scene.D.hp, scene.E.hp, scene.D2.hp }, { 96, 96, 100 })
end)

test("Sacred Flame ignores cover", function(t)
  local scene = c.scene(t, "H=D", { "sacred-flame" })
  c.cast(scene, "sacred-flame", scene.D, 12, 5)
  t:equal(scene.D.hp, 95)
end)

test("Spare the Dying stabilises", function(t)
  local scene = c.scene(t, "HF.D", { "spare-the-dying" })
  t:equal(c.can(scene, "spare-the-dying", scene.F), false)
  scene.F:set_hp(0)
  c.cast(scene, "spare-the-dying", scene.F)
  t:equal({ scene.F.hp, scene.F.stats.stable }, { 0, true })
end)

test("Magic Missile's darts can be shared out", function(t)
  local scene = c.scene(t, "H.DE", { "magic-missile" })
  scene:answer(1, "E", "D")
  c.cast(scene, "magic-missile", scene.D, 1, 2, 4)
  t:equal({ scene.D.hp, scene.E.hp }, { 93, 97 })
end)

test("Scorching Ray is three attacks", function(t)
  local scene = c.scene(t, "H.D", { "scorching-ray" })
  c.cast(scene, "scorching-ray", scene.D, 10, 6, 6, 2, 10, 1, 2)
  t:equal(scene.D.hp, 85)
end)

test("Thunderwave pushes 10 feet", function(t)
  local scene = c.scene(t, "HD....", { "thunderwave" })
  c.cast(scene, "thunderwave", scene.D, 1)
  t:equal(scene.D.at, { 3, 0 })
end)

test("Shatter is hard on the inorganic", function(t)
  local scene = c.scene(t, "H...D", { "shatter" }, { D = { tags = { "inorganic" } } })
  c.cast(scene, "shatter", { 4, 0 }, 20, 1, 2, 2, 2)
  t:equal(scene.D.hp, 94)
end)

test("Sleep takes the weakest first, spares the undead, and ends with a wound or a shake", function(t)
  local scene = c.scene(t, "H......GGOZ", { "sleep" }, { Z = { hp = 1 } })
  c.cast(scene, "sleep", { 8, 0 }, 8, 8, 8, 3, 1)
  t:ok(scene.G.tags.unconscious and scene.G2.tags.prone, "28 covers 7 and 7, and not 15 more")
  t:ok(not scene.O.tags.unconscious and not scene.Z.tags.unconscious)
  h.hurt(scene.G, 1)
  scene.O:act("wake", scene.G2)
  t:ok(not scene.G.tags.unconscious and not scene.G2.tags.unconscious)
  scene:answer(2)
  c.cast(scene, "sleep", { 8, 0 }, c.all(7, 4))
  t:ok(scene.O.tags.unconscious, "7d8 comes to 6, 7 and 15")
end)

test("Shield is cast only when it turns a hit, and lasts until the caster's turn", function(t)
  local scene = c.scene(t, "HO", { "shield-spell" })
  t:equal(c.can(scene, "shield-spell"), false)
  scene:end_turn()
  t:equal(h.strike(scene, scene.O, scene.H, "Greataxe", 11, 1), 4, "16 would hit 11 and 5")
  t:equal(c.slots(scene, scene.H, 1), 4)
  t:equal(h.strike(scene, scene.O, scene.H, "Greataxe", 10), 0)
  t:equal({ c.slots(scene, scene.H, 1), c.ac(scene, scene.H) }, { 3, 16 })
  h.wait_for(scene, scene.H)
  t:equal(c.ac(scene, scene.H), 11)
end)

test("the log says why a hit on one who casts Shield is then a miss", function(t)
  local scene = c.scene(t, "HO", { "shield-spell" })
  scene:end_turn()
  h.strike(scene, scene.O, scene.H, "Greataxe", 10)
  t:equal(h.count(scene, "With 5 more armour class, Sellsword turns that hit into a miss"), 1)
end)

local function duel(t, mine, theirs)
  return c.scene(t, "H......M", mine, { M = c.caster(theirs, { side = "monsters" }) })
end

test("Shield stops Magic Missile", function(t)
  local scene = duel(t, { "magic-missile" }, { "shield-spell" })
  c.cast(scene, "magic-missile", scene.M)
  t:equal({ scene.M.hp, c.slots(scene, scene.M, 1) }, { 28, 3 })
end)

test("Counterspell spoils a third-level spell, and both slots are gone", function(t)
  local scene = duel(t, { "fireball" }, { "counterspell" })
  c.cast(scene, "fireball", { 7, 0 })
  t:equal({ scene.M.hp, c.slots(scene, scene.H, 3), c.slots(scene, scene.M, 3) }, { 28, 2, 2 })
end)

test("Counterspell takes a check against 10 and a higher level", function(t)
  for roll, hp in pairs({ [12] = 28, [11] = 20 }) do
    local scene = duel(t, { "cone-of-cold" }, { "counterspell" })
    c.cast(scene, "cone-of-cold", scene.M, roll, 1, c.all(8, 1))
    t:equal(scene.M.hp, hp)
  end
end)

test("Counterspell can be countered", function(t)
  local scene = duel(t, { "fireball", "counterspell" }, { "counterspell" })
  c.cast(scene, "fireball", { 7, 0 }, 1, c.all(8, 1))
  t:equal({ scene.M.hp, c.slots(scene, scene.H, 3) }, { 20, 1 })
end)

test("Mage Armor is 13 and Dexterity, and not for the armoured", function(t)
  local scene = c.scene(t, "HF.D", { "mage-armor" })
  c.cast(scene, "mage-armor")
  t:equal({ c.ac(scene, scene.H), c.ac(scene, scene.F), c.can(scene, "mage-armor") }, { 14, 18, false })
end)

test("Cure Wounds and Healing Word add the modifier, and raise the fallen", function(t)
  local scene = c.scene(t, "HF.D", { "cure-wounds", "healing-word" }, FRIEND)
  scene.F:set_hp(0)
  c.cast(scene, "healing-word", scene.F, 4)
  t:equal(scene.F.hp, 7)
  scene:answer(2)
  c.cast(scene, "cure-wounds", scene.F, 8, 8)
  t:equal(scene.F.hp, 26)
end)

test("a bot gets a fallen friend up with Healing Word", function(t)
  local scene = c.scene(t, "H...FO", { "healing-word", "sacred-flame" })
  scene.F:set_hp(0)
  h.bot_turn(scene)
  t:ok(scene.F.standing)
end)

test("Mass Healing Word heals all with one roll", function(t)
  local scene = c.scene(t, "HFF.D", { "mass-healing-word" })
  for _, friend in ipairs({ scene.H, scene.F, scene.F2 }) do
    friend:set_hp(1)
  end
  c.cast(scene, "mass-healing-word", scene.F, 2)
  t:equal({ scene.H.hp, scene.F.hp, scene.F2.hp }, { 6, 6, 6 })
end)

test("Bless adds a d4 for three", function(t)
  local scene = c.scene(t, "HFFFD", { "bless" }, FRIEND)
  c.cast(scene, "bless")
  t:equal(game.count("blessed"), 3)
  t:near(h.odds(scene.F3, scene.D), 16 / 20 + (1 + 2 + 3 + 3) / 80, "a 1 still misses")
  t:near(h.chance(scene.F, "wis", 15, "save"), (7 + 2.5) / 20)
end)

test("Bane takes a d4 from those who fail", function(t)
  local scene = c.scene(t, "H.DE", { "bane" })
  c.cast(scene, "bane", scene.D, 12, 13)
  t:near(h.chance(scene.D, "wis", 11, "save"), 7.5 / 20)
  t:near(h.chance(scene.E, "wis", 11, "save"), 10 / 20)
end)

test("Guiding Bolt gives one attack advantage", function(t)
  local scene = c.scene(t, "H.DF", { "guiding-bolt" })
  c.cast(scene, "guiding-bolt", scene.D, 15, 1, 1, 1, 1)
  t:near(h.odds(scene.F, scene.D), h.better(0.8))
  h.strike(scene, scene.F, scene.D, "Longsword")
  t:near(h.odds(scene.F, scene.D), 0.8)
end)

test("Shield of Faith adds 2", function(t)
  local scene = c.scene(t, "H.F.D", { "shield-of-faith" })
  c.cast(scene, "shield-of-faith", scene.F)
  t:equal(c.ac(scene, scene.F), 20)
end)

test("Command costs its victim one turn, as the word says", function(t)
  for word, case in ipairs({ { 4, true }, { 4 }, { 16 }, { 1 } }) do
    local scene = c.scene(t, "H...O..............Z", { "command" })
    scene:answer(1, word)
    c.cast(scene, "command", scene.O, 12)
    scene:end_turn()
    t:ok(game.current() ~= scene.O)
    h.wait_for(scene, scene.H)
    t:equal({ scene.O.at.x, scene.O.tags.prone }, case)
    t:ok(not scene.O.tags.commanded)
  end
end)

test("Faerie Fire gives advantage, even on the invisible", function(t)
  local scene = c.scene(t, "H..FD", { "faerie-fire" }, { F = { saves = { dex = 30 } } })
  scene.D:apply("fifth-edition:invisible")
  c.cast(scene, "faerie-fire", scene.D, 1, 1)
  t:near(h.odds(scene.F, scene.D), h.better(0.8))
end)

test("Hold Person paralyzes a humanoid until it saves", function(t)
  local scene = c.scene(t, "H.OW", { "hold-person" })
  h.start(scene, scene.H, scene.O, scene.W)
  t:equal(c.can(scene, "hold-person", scene.W), false)
  c.cast(scene, "hold-person", scene.O, 12)
  t:ok(scene.O.tags.paralyzed)
  scene:dice(13)
  scene:end_turn()
  t:ok(not scene.O.tags.paralyzed and not scene.H.tags.concentrating)
end)

test("Web holds one who begins a turn in it, until a Strength check or the spell's end", function(t)
  local scene = c.scene(t, "H....D....", { "web" })
  c.cast(scene, "web", { 5, 0 })
  t:equal({ game.terrain({ 4, 0 }).stats.cost, game.terrain({ 7, 0 }).stats.cost }, { 2, 2 })
  scene:dice(12)
  scene:end_turn()
  t:ok(scene.D.tags.restrained)
  scene:dice(13)
  scene:choose("escape")
  t:ok(not scene.D.tags.restrained)
  scene.H:act("stop-concentrating")
  t:equal(game.terrain({ 4, 0 }), game.terrain({ 1, 0 }))
  t:ok(not scene.D.tags["among-webs"])
end)

test("Web stops one who walks in, and burns", function(t)
  local scene = c.scene(t, "H.......D", { "web" })
  c.cast(scene, "web", { 4, 0 })
  scene:end_turn()
  scene:dice(12)
  scene:choose("move", { 5, 0 })
  t:equal({ scene.D.at, scene.D.tags.restrained }, { { 6, 0 }, true })
  h.hurt(scene.D, 1, "fire")
  scene:dice(4, 4)
  h.wait_for(scene, scene.D)
  t:equal({ scene.D.hp, scene.D.tags.restrained }, { 91 })
end)

test("Misty Step goes 30 feet, and draws no blow", function(t)
  local scene = c.scene(t, "HO......", { "misty-step" })
  t:equal({ c.can(scene, "misty-step", { 7, 0 }), c.can(scene, "misty-step", { 1, 0 }) }, { false, false })
  c.cast(scene, "misty-step", { 6, 0 }, 20)
  t:equal({ scene.H.at, scene.H.hp }, { { 6, 0 }, 28 })
end)

test("Spiritual Weapon strikes at once, and again for a bonus action within 20 feet", function(t)
  local scene = c.scene(t, "H..D........E\n.............", { "spiritual-weapon" })
  scene:answer(4)
  c.cast(scene, "spiritual-weapon", scene.D, 5, 8, 8)
  t:equal({ scene.D.hp, scene.H.tags.concentrating }, { 100 - 19 })
  h.wait_for(scene, scene.H)
  t:equal((scene.H:can("spirit-strike", scene.E)), false)
  scene:dice(5, 1, 1)
  scene:choose("spirit-strike", scene.D)
  t:equal({ scene.D.hp, (scene.H:can("spirit-strike", scene.D)) }, { 100 - 19 - 5, false })
  scene.D:set_hp(0)
  scene.H:act("spirit-strike", scene.E)
  t:equal({ scene.E.hp, game.things("floating-weapon")[1].at.x }, { 100, 6 })
end)

test("Aid raises hit points and their maximum until a long rest", function(t)
  local scene = c.scene(t, "HF.D", { "aid" })
  scene.F:set_hp(0)
  c.cast(scene, "aid")
  c.cast(scene, "aid")
  t:equal({ scene.H.hp, scene.H.max_hp, scene.F.hp, scene.F.max_hp }, { 33, 33, 5, 33 })
  game.run({ "rest" })
  t:equal({ scene.H.hp, scene.H.max_hp, scene.F.hp }, { 28, 28, 28 })
end)

test("Blindness/Deafness does either, with no concentration", function(t)
  local scene = c.scene(t, "H.D", { "blindness-deafness" })
  c.cast(scene, "blindness-deafness", scene.D, 12)
  scene:answer(2, 2)
  c.cast(scene, "blindness-deafness", scene.D, 12)
  t:ok(scene.D.tags.blinded and scene.D.tags.deafened and not scene.H.tags.concentrating)
end)

test("Lesser Restoration ends one condition", function(t)
  local scene = c.scene(t, "HF.D", { "lesser-restoration" })
  h.inflict(scene.F, { condition = { "poisoned", "paralyzed" } })
  c.cast(scene, "lesser-restoration", scene.F)
  t:ok(scene.F.tags.poisoned and not scene.F.tags.paralyzed)
end)

test("Blur fools eyes, and not blindsight", function(t)
  local scene = c.scene(t, "OHO", { "blur" })
  scene.O2:set("blindsight", 2)
  c.cast(scene, "blur")
  t:near(h.odds(scene.O, scene.H, "Greataxe"), 0.75 ^ 2)
  t:near(h.odds(scene.O2, scene.H, "Greataxe"), 0.75)
end)

test("Invisibility lasts through one attack", function(t)
  local scene = c.scene(t, "HFD", { "invisibility" })
  c.cast(scene, "invisibility", scene.F)
  t:equal(h.strike(scene, scene.F, scene.D, "Longsword", 1, 15, 2), 5)
  t:ok(not scene.F.tags.invisible and not scene.H.tags.concentrating)
end)

test("Spirit Guardians hurt a foe who starts or comes within 15 feet, once a turn, and halve its speed", function(t)
  local scene = c.scene(t, "FH..D.E\n.......", { "spirit-guardians" })
  h.start(scene, scene.H, scene.D, scene.E, scene.F)
  c.cast(scene, "spirit-guardians")
  scene:dice(12, 8, 8, 8)
  scene:end_turn()
  scene:choose("move", { 2, 0 })
  t:equal({ scene.D.hp, scene.D.stats.steps }, { 76, 2 })
  scene:end_turn()
  scene:dice(13, 4, 4, 4)
  scene:choose("move", { 3, 0 })
  scene:end_turn()
  t:equal({ scene.E.hp, scene.F.hp }, { 94, 28 })
end)

test("Haste doubles speed, adds 2 and one attack, and ends in a lost turn", function(t)
  local scene = c.scene(t, "HFD", { "haste" })
  h.start(scene, scene.H, scene.F, scene.D)
  c.cast(scene, "haste", scene.F)
  t:equal({ scene.F.stats.speed, c.ac(scene, scene.F) }, { 12, 20 })
  t:near(h.chance(scene.F, "dex", 12, "save"), h.better(0.5))
  scene:end_turn()
  local sword = h.item(scene.F, "Longsword")
  scene:choose("hasted-attack", scene.D, sword)
  t:equal({ (scene.F:can("hasted-attack", scene.D, sword)), (scene.F:can("attack", scene.D, sword)) }, { false, true })
  h.wait_for(scene, scene.H)
  scene:choose("stop-concentrating")
  scene:end_turn()
  t:equal({ game.current(), scene.F.stats.speed, scene.F.tags.lethargic }, { scene.D, 6 })
end)

test("Revivify raises one who died within the minute", function(t)
  local scene = c.scene(t, "HF.D", { "revivify" })
  t:equal(c.can(scene, "revivify", { 1, 0 }), false)
  h.hurt(scene.F, 100)
  c.cast(scene, "revivify", { 1, 0 })
  t:equal(scene.F.hp, 1)
  h.hurt(scene.F, 100)
  for _ = 1, 11 do
    h.wait_for(scene, scene.H)
  end
  t:equal(c.can(scene, "revivify", { 1, 0 }), false)
end)

test("Ice Storm deals both types, and slows the ground until the caster's next turn is over", function(t)
  local scene = c.scene(t, "H.....D.", { "ice-storm" })
  c.cast(scene, "ice-storm", scene.D, 6, 6, 6, 6, 12, 8, 8)
  t:equal(scene.D.hp, 60)
  h.wait_for(scene, scene.H)
  t:equal(game.terrain({ 7, 0 }).stats.cost, 2)
  scene:end_turn()
  t:equal(game.terrain({ 7, 0 }), game.terrain({ 0, 0 }))
end)

test("Flame Strike is half fire and half radiant", function(t)
  local scene = c.scene(t, "H...D", { "flame-strike" }, { D = { immunities = "fire" } })
  c.cast(scene, "flame-strike", scene.D, 5, 5, 5, 5, 12)
  t:equal(scene.D.hp, 80)
end)

test("tooltips have the odds of a ray and of a save", function(t)
  local scene = c.scene(t, "H.O", { "scorching-ray", "hold-person" })
  local function chance(spell)
    for _, line in ipairs(scene:forecast("cast O with fifth-edition:" .. spell)) do
      if line.chance then
        return line.chance
      end
    end
  end
  t:near(chance("scorching-ray"), 13 / 20)
  t:near(chance("hold-person"), 8 / 20)
end)

test("a bot raises a dead friend beside it", function(t)
  local scene = c.scene(t, "HF........O", { "revivify", "sacred-flame" })
  h.hurt(scene.F, 100)
  h.bot_turn(scene)
  t:ok(scene.F.standing)
end)

test("a scroll keeps its spell's limits, and is used up", function(t)
  local scroll = { is = "core:key", spell = "hold-person" }
  local scene = c.scene(t, "H.OW", {}, { H = { reads = { "spell" }, inventory = { scroll } } })
  t:equal((scene.H:can("cast", scene.W, scene.H.inventory[1])), false)
  scene:dice(1)
  scene:choose("cast", scene.O, scene.H.inventory[1])
  t:ok(scene.O.tags.paralyzed and scene.H.tags.concentrating and not scene.H.inventory[1])
end)
