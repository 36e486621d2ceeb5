-- Monsters' traits. The dummy's slam is +3 for 1d6+1, and hits the hero on an 11.

local h = require("tests.helpers")

local function with(t, map, traits, more)
  local dummy = { traits = traits }
  traits["undead-fortitude"] = false
  return h.scene(t, map, { D = dummy, H = { ac = 14 } }, more)
end

local function slam(scene, ...)
  return h.strike(scene, scene.D, scene.H, "Slam", ...)
end

test("Pack Tactics needs a friend next to the target who is not incapacitated", function(t)
  local scene = with(t, "DHE.", { ["pack-tactics"] = true })
  t:near(h.odds(scene.D, scene.H), 3 / 4)
  scene.E:apply("incapacitated")
  t:near(h.odds(scene.D, scene.H), 1 / 2)
end)

test("Magic Resistance is advantage on saves against magic", function(t)
  local scene = with(t, "DH", { ["magic-resistance"] = true })
  t:near(game.preview_check({ actor = scene.D, tags = { "save", "magic" }, skill = "int", difficulty = 11 }), 3 / 4)
  t:near(h.chance(scene.D, "int", 11, "save"), 1 / 2)
end)

test("Regeneration heals as the turn starts, but not after fire or acid", function(t)
  local scene = h.scene(t, "HT.\n...")
  h.start(scene, scene.H, scene.T)
  h.hurt(scene.T, 30, "slashing")
  scene:end_turn()
  t:equal(scene.T.hp, 64)
  h.hurt(scene.T, 1, "fire")
  h.wait_for(scene, scene.T)
  t:equal(scene.T.hp, 63)
  h.wait_for(scene, scene.T)
  t:equal(scene.T.hp, 73)
end)

test("a troll gets up from 0, unless it is burnt", function(t)
  local scene = h.scene(t, "HT.D\n....")
  h.start(scene, scene.H, scene.T, scene.D)
  h.hurt(scene.T, 84, "slashing")
  scene:end_turn()
  t:equal({ scene.T.hp, game.current() }, { 10, scene.T })
  h.wait_for(scene, scene.H)
  h.hurt(scene.T, 10, "slashing")
  h.hurt(scene.T, 1, "acid")
  scene:end_turn()
  t:ok(scene:require("fifth-edition").is_dead(scene.T))
end)

test("Undead Fortitude is a save against 5 and the damage, but not against radiance or a critical hit", function(t)
  local scene = h.scene(t, "ZHZ\nZ.D")
  scene:dice(5, 4)
  scene.Z:set_hp(3)
  h.hurt(scene.Z, 3)
  t:equal(scene.Z.hp, 1)
  h.hurt(scene.Z, 3)
  scene.Z2:set_hp(1)
  scene.Z3:set_hp(1)
  scene:events()
  h.hurt(scene.Z2, 1, "radiant")
  h.strike(scene, scene.H, scene.Z3, "Longsword", 20, 1, 1)
  t:equal({ scene.Z.hp, scene.Z2.hp, scene.Z3.hp, h.count(scene, "save") }, { 0, 0, 0, 0 })
end)

test("Relentless works once, on a small enough blow", function(t)
  local scene = with(t, "DHE", { relentless = 7 })
  scene.D:set_hp(5)
  t:equal({ h.hurt(scene.D, 7), h.hurt(scene.D, 1) }, { 4, 1 })
end)

test("Magic Weapons pass resistance", function(t)
  local scene = with(t, "DH", { ["magic-weapons"] = true })
  scene.H:tag("resists-nonmagical")
  t:equal(slam(scene, 11, 5), 6)
end)

test("a Charge needs 20 feet, and may knock down and be followed up", function(t)
  local charge = {
    attack = "slam",
    damage = { bludgeoning = "1d6" },
    save = "str",
    dc = 11,
    condition = "prone",
    follow_up = "slam",
  }
  for start, expected in pairs({ ["D....H"] = { 28 - 7, true, true }, [".D...H"] = { 28 - 3, false, false } }) do
    local scene = with(t, start, { charge = charge })
    h.start(scene, scene.D)
    scene:choose("move", { 4, 0 })
    scene:dice(11, 2, 4, 5)
    scene:choose("attack", scene.H)
    t:equal({ scene.H.hp, scene.H.tags.prone == true, (scene.D:can("bonus-attack", scene.H)) }, expected)
  end
end)

test("Rampage is half a move and an attack, after a kill", function(t)
  local scene = with(t, "HD.F", { rampage = "slam" })
  h.start(scene, scene.D)
  scene.H:set_hp(1)
  scene:dice(11, 1)
  scene:choose("attack", scene.H)
  t:equal(scene:require("core").movement_left(scene.D), 6 + 3)
  scene:choose("move", { 2, 0 })
  t:ok(scene.D:can("bonus-attack", scene.F))
end)

test("a swarm lets anyone through, and bites less once it is half gone", function(t)
  local bites = { to_hit = 9, damage = { piercing = 10 }, damage_if_bloodied = 5 }
  local scene = h.scene(t, "HD.", { D = { traits = { swarm = true }, attacks = { bites = bites } } })
  t:equal({ scene.H:cost_to({ 2, 0 }), h.strike(scene, scene.D, scene.H, "Bites", 15) }, { 2, 10 })
  scene.D:set_hp(50)
  t:equal(h.strike(scene, scene.D, scene.H, "Bites", 15), 5)
end)

test("Sunlight Sensitivity hampers it in the sun", function(t)
  local scene = with(t, "DH.", { ["sunlight-sensitivity"] = true }, { sunlit = { 0, 0 } })
  t:near(h.odds(scene.D, scene.H), 1 / 4)
  scene.D:put({ 2, 0 })
  t:near(h.odds(scene.D, scene.H), 1 / 2)
end)

test("Blood Frenzy, Grappler, Ambusher and Reckless give advantage", function(t)
  local causes = {
    ["blood-frenzy"] = function(scene)
      scene.H:set_hp(27)
    end,
    grappler = function(scene)
      scene.H:apply("grappled", { source = scene.D })
    end,
    ambusher = function(scene)
      scene.H:apply("surprised")
    end,
    reckless = function(scene)
      scene:end_turn()
    end,
  }
  for trait, cause in pairs(causes) do
    local scene = with(t, "DH", { [trait] = true })
    h.start(scene, scene.H, scene.D)
    t:near(h.odds(scene.D, scene.H), 1 / 2, trait)
    cause(scene)
    t:near(h.odds(scene.D, scene.H), 3 / 4, trait)
    slam(scene, 1, 1)
    t:equal(scene.D.tags["off-guard"], trait == "reckless" or nil)
  end
end)

test("Sneak Attack and Martial Advantage add dice once a turn", function(t)
  for _, trait in ipairs({ "sneak-attack", "martial-advantage" }) do
    local scene = with(t, "DHE", { [trait] = "2d6" })
    h.start(scene, scene.D)
    t:equal({ slam(scene, 11, 1, 2, 3), slam(scene, 11, 1) }, { 2 + 5, 2 })
    scene:end_turn()
    t:equal(slam(scene, 20, 1, 1, 1, 1, 1, 1), 3 + 4, "on another's turn, and critical")
  end
end)

test("the surprised suffer Surprise Attack and Assassinate", function(t)
  local scene = with(t, "DH", { ["surprise-attack"] = "1d4", assassinate = true })
  h.start(scene, scene.D)
  h.start(scene, scene.D)
  scene.H:apply("surprised")
  t:equal(slam(scene, 11, 1, 2, 3, 4), 1 + 2 + 1 + 3 + 4)
end)

test("Aggressive is a bonus Dash, toward a foe only", function(t)
  local scene = h.scene(t, ".............O............H")
  h.start(scene, scene.O)
  t:equal({ (scene.O:can("move", { 1, 0 })), (scene.O:can("move", { 0, 0 })) }, { true, false })
  scene:choose("move", { 25, 0 })
  t:ok(scene.O:can("attack", scene.H))
  h.start(scene, scene.O)
  scene:answer("no")
  scene:choose("move", { 18, 0 })
  t:equal((scene.O:can("shoot", scene.H)), false)
end)

test("Nimble Escape Disengages as a bonus action", function(t)
  local scene = h.scene(t, "HG....")
  h.start(scene, scene.G)
  scene:choose("move", { 5, 0 })
  t:equal({ h.count(scene, "Opportunity"), (scene.G:can("shoot", scene.H)) }, { 0, true })
  t:equal(scene:require("core").has_bonus_action(scene.G), false)
end)

test("Cunning Action is a Dash or a Disengage, and not both", function(t)
  local scene = with(t, "HD..", { ["cunning-action"] = true })
  local core = scene:require("core")
  h.start(scene, scene.D)
  t:equal(core.stride(scene.D), 12)
  scene:choose("move", { 3, 0 })
  t:equal({ h.count(scene, "Opportunity"), core.stride(scene.D) }, { 0, 4 })
end)

test("Flyby draws no opportunity attack", function(t)
  local scene = h.scene(t, "HD..", { D = { traits = { flyby = true }, speeds = { fly = 60 } } })
  h.start(scene, scene.D)
  scene:choose("move", { 3, 0 })
  t:equal(h.count(scene, "Opportunity"), 0)
end)

test("`hardened` is advantage against the conditions named", function(t)
  local scene = with(t, "DH", { hardened = { "frightened" } })
  scene:dice(1, 20, 1)
  h.inflict(scene.D, { save = "wis", dc = 11, condition = "frightened" })
  h.inflict(scene.D, { save = "wis", dc = 11, condition = "charmed" })
  t:equal({ scene.D.tags.charmed, scene.D.tags.frightened }, { true })
end)

test("Evasion turns half into none, and all into half", function(t)
  local scene = with(t, "DH", { evasion = true })
  scene:dice(20, 1)
  h.inflict(scene.D, { save = "dex", dc = 11, damage = { fire = 40 }, half = true })
  h.inflict(scene.D, { save = "dex", dc = 11, damage = { fire = 10 }, half = true })
  t:equal(scene.D.hp, 95)
end)

test("Parry turns one blow that only just hits", function(t)
  local scene = with(t, "DH", { parry = 2 })
  local function blow(...)
    return h.strike(scene, scene.H, scene.D, "Longsword", ...)
  end
  t:equal({ blow(7, 1), blow(6), blow(6, 1) }, { 4, 0, 4 })
  t:equal(h.count(scene, "With 2 more armour class, Dummy turns that hit into a miss"), 1)
end)

test("Absorption heals", function(t)
  local scene = with(t, "DH", { absorption = "lightning" })
  scene.D:set_hp(50)
  scene:dice(3, 4)
  t:equal(h.hurt(scene.D, "2d6", "lightning"), -7)
end)

test("Heated Body, Death Burst and Stench harm those who are near", function(t)
  local stench = { save = "con", dc = 10, condition = "poisoned", ends = "start-of-its-turn", inures = true }
  local scene =
    with(t, "EF.HD", { ["heated-body"] = { damage = { fire = 5 } }, ["death-burst"] = { damage = { fire = 7 } } })
  h.strike(scene, scene.H, scene.D, "Longsword", 10, 1)
  scene.D:set_hp(0)
  t:equal({ scene.H.hp, scene.F.hp }, { 28 - 5 - 7, 28 })

  scene = with(t, "H.D", { aura = stench })
  h.start(scene, scene.H)
  scene.H:put({ 1, 0 })
  scene:dice(5, 6)
  h.wait_for(scene, scene.H)
  t:ok(scene.H.tags.poisoned)
  h.wait_for(scene, scene.H)
  scene:events()
  h.wait_for(scene, scene.H)
  t:equal({ h.count(scene, "save"), scene.H.tags.poisoned }, { 0 })
end)

test("a Web Walker is not held, and False Appearance is never noticed", function(t)
  local scene = h.scene(t, "H.S.\n....", { H = { traits = { ["web-walker"] = true } } })
  h.strike(scene, scene.S, scene.H, "Web", 15)
  t:equal(scene.H.tags.restrained, nil)
  scene = h.scene(t, "HXD", { D = { lurking = true, traits = { ["false-appearance"] = true } } }, { fog = true })
  scene:dice(1, 20)
  scene:choose("open", scene.X)
  t:ok(scene.H.tags.surprised)
end)
