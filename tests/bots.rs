//! Bots on rules that have no tactics, measured against duels that are solved exactly.

#[path = "duels/solver.rs"]
mod solver;

use serde_json::{Value, json};

use crate::support::{GHOUL, TestDir, project};

fn sim(target: &str, games: u32, arguments: &[&str]) -> Value {
    let (mods, games) = (project("tests/duels"), games.to_string());
    let mut report = TestDir::new()
        .run(&[&["sim", target, "--mods", &mods, "-n", &games, "--json"], arguments].concat())
        .ok()
        .last();
    assert_eq!((&report["stalled"], &report["errors"]), (&json!(0), &json!(0)), "{target}");
    report["seconds"].take();
    report
}

fn rate(report: &Value) -> f64 {
    report["win_rate"].as_f64().unwrap()
}

/// How far a rate falls short of the best, for the side that has the choices.
fn shortfall(duel: &solver::Solved, rate: f64) -> f64 {
    (duel.best - rate) * (duel.best - duel.plain).signum()
}

#[test]
fn the_careful_bot_is_within_ten_points_of_the_best_in_every_duel() {
    let duels = solver::all();
    assert!(duels.iter().filter(|duel| (duel.best - duel.plain).abs() > 0.2).count() >= 8);
    for duel in duels {
        let rate = rate(&sim(duel.dungeon, 400, &[]));
        assert!(shortfall(&duel, rate).abs() < 0.1, "{rate} in {duel:?}");
    }
}

/// One duel each of an action, a use that runs out and a reaction. So few games can only show that three points short is
/// within their interval.
#[test]
fn the_expert_is_not_seen_to_be_three_points_short_of_the_best() {
    let wanted = ["duels:wind-up", "duels:potion", "duels:parry"];
    for duel in solver::all().into_iter().filter(|duel| wanted.contains(&duel.dungeon)) {
        let most = sim(duel.dungeon, 250, &["--bots", "expert"])["win_interval"][1].as_f64().unwrap();
        assert!(shortfall(&duel, most) < 0.03, "at most {most} in {duel:?}");
    }
}

/// A frenzy is never worth its wound, though a few lucky samples can make it seem so.
#[test]
fn the_expert_is_not_talked_into_a_worse_blow_by_a_run_of_hits() {
    let [careful, expert] = ["careful", "expert"].map(|party| rate(&sim("duels:tempting", 600, &["--bots", party])));
    assert!(expert >= careful, "{expert} against {careful}");
}

/// Each is one guess among four, which a bot that saw the answer would always win.
#[test]
fn no_bot_sees_the_coming_die_the_order_of_a_deck_or_a_secret() {
    for dungeon in ["duels:call-the-die", "duels:top-card", "duels:secret-number"] {
        for (party, games) in [("careful", 200), ("expert", 100)] {
            let interval = sim(dungeon, games, &["--bots", party])["win_interval"].take();
            assert!(interval[0].as_f64().unwrap() <= 0.27, "{party} in {dungeon}: {interval}");
        }
    }
}

#[test]
fn both_sides_act_in_rule_sets_that_have_none_of_cores_actions() {
    for dungeon in ["cards:hall", "bare:yard"] {
        let report = sim(dungeon, 30, &[]);
        assert_eq!(report["never_acted"], json!([]), "{dungeon}");
        assert!(report["wins"] != 0 && report["losses"] != 0, "{report}");
    }
}

#[test]
fn what_bots_learn_on_one_thread_changes_no_game_on_another() {
    for (dungeon, games, party) in [("duels:buff", 40, "careful"), ("duels:wind-up", 6, "expert")] {
        assert_eq!(
            sim(dungeon, games, &["--bots", party, "-j", "1"]),
            sim(dungeon, games, &["--bots", party, "-j", "3"])
        );
    }
}

#[test]
fn an_action_that_only_hurts_is_never_chosen_and_the_report_says_so() {
    let report = sim("duels:tempting", 20, &[]);
    let unused = report["unused_actions"].as_array().unwrap();
    assert!(unused.iter().any(|one| one["action"] == "frenzy"), "{report}");
    assert!(unused.iter().all(|one| one["action"] != "attack"), "{report}");
}

#[test]
fn the_report_names_a_reaction_that_was_offered_and_never_taken() {
    let dir = TestDir::with_crypt();
    let script = r#"
        rules.on("damage", { stage = "after", target = "hero" }, function(hit)
          local hero, foe = hit.target, hit.actor
          if not (foe and foe.standing and hero.standing) then return end
          if game.ask({ actor = hero, text = "Mend it?", reaction = "Pity" }) then foe:set_hp(foe.max_hp) hero:set_hp(0) end
          if game.ask({ actor = hero, text = "Fell it?", reaction = "Spite" }) then foe:set_hp(0) end
        end)"#;
    dir.write("crypt/init.lua", script);
    let report = dir.run(&["sim", "crypt", "-n", "20", "--json"]).ok().last();
    let is_unused = |name: &str| report["unused_actions"].as_array().unwrap().iter().any(|one| one["action"] == name);
    assert_eq!(["Pity", "Spite"].map(is_unused), [true, false], "{report}");
}

#[test]
fn an_action_with_no_target_is_taken_against_the_one_sort_of_foe_that_it_harms() {
    for refuse in ["nil", "function(deed) return #caught(deed.actor) == 0 end"] {
        let dir = TestDir::with_crypt();
        let script = r#"
            local function caught(actor)
              local near = {}
              for _, foe in ipairs(actor:foes()) do
                if foe.is == "crypt:ghoul" and game.distance(actor, foe) <= 3 then near[#near + 1] = foe end
              end
              return near
            end
            rules.action("rebuke", {
              tags = "main",
              learn = "once",
              refuse = REFUSE,
              run = function(deed)
                for _, foe in ipairs(caught(deed.actor)) do
                  game.damage({ actor = deed.actor, target = foe, amount = 40, label = "Rebuked" })
                end
              end,
            })"#;
        dir.write("crypt/init.lua", script.replace("REFUSE", refuse));
        let told = dir.run(&["play", "crypt", "--auto", "--seed", "1"]).ok().out;
        assert!(told.contains("Ghoul takes 40 damage"), "{refuse}: {told}");
    }
}

#[test]
fn every_thinking_bot_goes_for_what_a_pack_says_is_worth_having() {
    let dir = TestDir::with_crypt();
    let script = r#"
        rules.action("snatch", {
          tags = "main",
          refuse = function() return storage.holder ~= nil end,
          run = function(deed)
            storage.holder = deed.actor.side
            game.say(deed.actor.id .. " snatches it")
          end,
        })
        rules.worth(function(actor) return storage.holder and (storage.holder == actor.side and 50 or -50) or 0 end)"#;
    dir.write("crypt/init.lua", script);
    dir.write("crypt/content/monsters.yaml", GHOUL.replace("40", "5"));
    for skill in ["careful", "expert"] {
        let told = dir.run(&["play", "crypt", "--auto", "--seed", "1", "--bots", skill, "--monsters", skill]).ok().out;
        assert!(told.contains("snatches it") && !told[..told.find("snatches it").unwrap()].contains("(d20"), "{told}");
    }
}

#[test]
fn what_a_pack_says_is_worth_having_also_guides_walks_and_chores() {
    let dir = TestDir::with_crypt();
    let script = r#"
        rules.worth(function(actor)
          local idol = game.thing("idol")
          return actor.side == "heroes" and (actor.at.x == 5 and 40 or 0) + (idol.holder == actor and 80 or 0) or 0
        end)"#;
    let dungeon = "map: |\n  ......\n  ......\nparty: [{ is: basic-game:regdar, at: [1, 0], hp: 200 }]
things: [{ is: ghoul, at: [0, 0] }, { id: idol, is: core:key, name: Idol, at: [2, 0] }]\nvictory: all-defeated";
    dir.write("crypt/init.lua", script);
    dir.write("crypt/dungeons/duel.yaml", dungeon);
    let told = dir.run(&["play", "crypt", "--auto", "--seed", "1"]).ok().out;
    let opening = &told[..told.find("Round 4").unwrap()];
    assert!(opening.contains("Idol") && opening.contains("Regdar moves to [5, "), "{told}");
}

#[test]
fn the_report_counts_the_wins_that_took_a_retreat() {
    let dir = TestDir::with_crypt();
    let script = r#"
        rules.action("nap", {
          tags = "retreats",
          refuse = function(deed) return deed.actor.side ~= "heroes" or storage.napped end,
          run = function(deed)
            storage.napped = true
            deed.actor:foes()[1]:set_hp(1)
          end,
        })"#;
    dir.write("crypt/init.lua", script);
    let report = dir.run(&["sim", "crypt", "-n", "20", "--json"]).ok().last();
    assert!(report["wins"] != 0 && report["retreats"] == report["wins"], "{report}");
    assert!(dir.run(&["sim", "crypt", "-n", "20"]).ok().out.contains("100% of the wins took a retreat"));
}

#[test]
fn a_hint_gives_options_that_can_be_taken_and_changes_nothing() {
    let dir = TestDir::new();
    let mut game = dir.play(&["duels:wind-up", "--mods", &project("tests/duels"), "--seed", "1"]);
    let before = game.state();
    game.send(json!({ "hint": true }));
    let hint = game.next();
    assert_eq!(game.state(), before);
    assert!(hint["reason"].as_str().unwrap().contains("the fight is won about"), "{hint}");
    let answer = game.ask(json!({ "choose": hint["options"][0] }));
    assert!(answer.iter().all(|line| line["type"] != "error"), "{answer:?}");
}

#[test]
fn a_pick_before_the_round_is_judged_by_the_turn_that_it_leads_to() {
    let dir = TestDir::with_crypt();
    // Only 4 and 5 together fell the ghoul in one blow, and its own blow is the end.
    let script = r#"
        rules.on("check", { stage = "outcome" }, function(check) check.success, check.best = true, false end)
        rules.on("round", { stage = "before" }, function()
          local hero = game.creatures("heroes")[1]
          local picked = game.ask({ actor = hero, text = "Two", options = { 0, 1, 2, 3, 4, 5 }, several = 2 })
          storage.might = { picked[1] + picked[2] }
        end)
        rules.on("damage", { actor = "hero", stage = "reduce" }, function(hit) hit:multiply(0, "None") end)
        rules.action("smite", { target = "thing", reach = "touch", tags = "main", has = "hero",
          run = function(deed) game.damage({ target = deed.target, amount = storage.might[1] }) end })"#;
    dir.write("crypt/init.lua", script);
    dir.write("crypt/content/monsters.yaml", "monsters: { ghoul: { hp: 9, damage: 99, initiative: -9 } }");
    assert_eq!(dir.run(&["sim", "crypt", "-n", "3", "--json"]).ok().last()["wins"], 3);
}

#[test]
fn what_a_bot_imagines_is_not_charged_to_the_rules() {
    let dir = TestDir::with_crypt();
    let script = r#"
        rules.on("round", { stage = "before" }, function()
          for _ = 1, 200000 do end
          game.ask({ text = "Which?", options = { 1, 2, 3 } })
          game.finish("victory")
        end)"#;
    dir.write("crypt/init.lua", script);
    assert_eq!(dir.run(&["sim", "crypt", "-n", "1", "--json"]).ok().last()["wins"], 1);
}

/// The round costs a twenty-fifth of a choice's budget, and is played again many times over for each question.
#[test]
fn a_long_move_with_many_questions_is_no_error_for_bots() {
    let dir = TestDir::with_crypt();
    let script = r#"
        rules.on("round", { stage = "before" }, function()
          for _ = 1, 200000 do end
          for count = 1, 40 do game.ask({ text = "Number " .. count, options = { 1, 2, 3 } }) end
          game.finish("victory")
        end)"#;
    dir.write("crypt/init.lua", script);
    assert_eq!(dir.run(&["sim", "crypt", "-n", "1", "--json"]).ok().last()["wins"], 1);
    dir.write("crypt/init.lua", script.replace("for count = 1, 40", "for count = 1, math.huge"));
    dir.run(&["play", "crypt", "--auto"]).fails_with(&["does a loop never end?", "init.lua:4"]);
}

#[test]
fn a_bot_weighs_an_answer_that_brings_in_a_creature_and_changes_it() {
    let dir = TestDir::with_crypt();
    let script = r#"
        rules.on("turn", { stage = "before", actor = "hero" }, function(turn)
          if game.ask({ actor = turn.actor, text = "Call for help?", options = { "no", "yes" } }) == "yes" then
            game.spawn({ is = "crypt:ghoul", side = "heroes", at = turn.actor.at, name = "Helper" }):set("attack", 9)
            game.finish("victory")
          end
        end)"#;
    dir.write("crypt/init.lua", script);
    let told = dir.run(&["play", "crypt", "--auto", "--seed", "1"]).ok().out;
    assert!(told.contains("Helper"), "{told}");
}

/// To fence is the safe way to win, but takes ten rounds, and the curse leaves seven. To strike takes four, at 9 a round.
#[test]
fn a_party_that_loses_health_every_round_hurries() {
    let dir = TestDir::with_crypt();
    let script = r#"
        local function blow(amount, after)
          return { target = "thing", reach = "touch", tags = "main", learn = "once", run = function(deed)
            game.damage({ actor = deed.actor, target = deed.target, amount = amount })
            if after then deed.actor:apply(after, { turns = 1 }) end
          end }
        end
        local strike, fence, bite = blow(5), blow(2, "guarded"), blow(3)
        strike.has, fence.has, bite.has = "hero", "hero", "monster"
        rules.action("strike", strike)
        rules.action("fence", fence)
        rules.action("bite", bite)
        rules.on("action", { stage = "allow", tag = "attack" }, function(deed) deed:cancel("No") end)
        rules.on("damage", { stage = "absorb", actor = "monster", target = "guarded" }, function(hit) hit:immune("Guard") end)"#;
    let hall = "map: ..
party: [{ is: basic-game:regdar, at: [0, 0], hp: 42, inventory: [] }]
things: [{ is: ghoul, at: [1, 0] }]
victory: all-defeated
triggers: [{ when: round, repeats: true, run: [damage: { who: { side: heroes }, amount: 6 }] }]";
    dir.write("crypt/init.lua", script);
    dir.write(
        "crypt/content/monsters.yaml",
        "monsters: { ghoul: { hp: 20, damage: 1, initiative: -99 } }\neffects: { guarded: { gives: [guarded] } }",
    );
    for (hall, strikes) in [(hall, true), (&hall.replace("repeats: true", "if: [flag: never]"), false)] {
        dir.write("crypt/dungeons/duel.yaml", hall);
        let told = dir.run(&["play", "crypt", "--auto"]).ok().out;
        assert!(told.contains("victory") && (told.matches("Ghoul takes 2").count() < 3) == strikes, "{told}");
    }
}

/// The guard never leaves its corner, so a hero who keeps away is safe for ever, and gains nothing.
#[test]
fn the_expert_does_not_put_off_a_fight_that_it_is_likely_to_lose() {
    let dir = TestDir::with_crypt();
    let hall = "map: |
  ..........
  ..........
  ..........
party: [{ is: basic-game:lanin, at: [0, 0], inventory: [], spells: [] }]
things: [{ is: basic-game:young-minotaur, at: [8, 0], tactics: [core:strike] }, { is: core:door, at: [0, 2] }]
victory: all-defeated";
    dir.write("crypt/dungeons/duel.yaml", hall);
    for seed in ["1", "2", "3"] {
        let told = dir.run(&["play", "crypt", "--auto", "--bots", "expert", "--seed", seed]).ok().out;
        let has_a_blow = |round: &str| round.contains("Lanin hits") || round.contains("Lanin misses");
        let rounds: Vec<bool> = told.split("Round ").map(has_a_blow).collect();
        let first = rounds.iter().position(|has_a_blow| *has_a_blow).unwrap();
        assert!(first <= 3 && !rounds[first..].contains(&false), "{told}");
    }
}

/// The fight is a hard one, so that a step back looks well. And a walk to the shrine pays only if she walks on to the foe,
/// which she may not once she has chosen a mere walk.
#[test]
fn the_expert_gives_up_no_blow_for_a_walk() {
    let dir = TestDir::new();
    let hall = "map: |
  .....#.
  .....#.
  .....#.
party: [{ is: dungeon-squad:bruna, at: [2, 1] }, { is: dungeon-squad:tobble, at: [6, 1], inventory: [] }]
things: [{ id: foe, is: dungeon-squad:bone-knight, at: [0, 1], hp: 60, tactics: [core:strike] }]
victory: all-defeated";
    let shrine = r#"
        rules.on("step", { actor = "hero" }, function(step)
          if step.at.x == 3 then storage.blessed = game.round() end
        end)
        rules.on("damage", { stage = "reduce", actor = "hero" }, function(hit)
          if storage.blessed == game.round() then hit:multiply(5, "Blessed") end
        end)"#;
    dir.write("crypt/pack.yaml", "id: crypt\nversion: 1.0.0\napi: 1\nrequires: { dungeon-squad: ^1 }\n");
    dir.write("crypt/dungeons/duel.yaml", hall);
    dir.write("crypt/init.lua", shrine);
    for seed in ["1", "2"] {
        let told = dir.run(&["play", "crypt", "--auto", "--bots", "expert", "--seed", seed]).ok().out;
        let turns: Vec<&str> = told.split("Round ").filter(|round| round.contains("Bruna moves")).collect();
        let has_a_deed = |turn: &&str| ["Bruna hits", "Bruna misses", "Bruna uses"].iter().any(|it| turn.contains(it));
        assert!(turns.len() > 1 && turns.iter().all(has_a_deed), "{told}");
    }
}

#[test]
fn a_party_explores_with_a_move_that_is_shorter_than_its_speed() {
    let dir = TestDir::with_crypt();
    let short = r#"rules.on("action", { stage = "allow", tag = "move" }, function(deed)
          if game.distance(deed.actor, deed.at) > 2 then deed:cancel("Too far") end
        end)"#;
    dir.write("crypt/init.lua", short);
    let hall = "map: ..............\nsight: 4\nparty: [[0, 0]]\ntriggers: [{ when: { entered: [13, 0] }, run: [finish: victory] }]";
    dir.write("crypt/dungeons/duel.yaml", hall);
    assert_eq!(dir.run(&["sim", "crypt", "-n", "1", "--json"]).ok().last()["wins"], 1);
}

#[test]
fn a_party_outdoes_together_the_healing_that_none_of_them_could_alone() {
    let party = "fighter-3, cleric-3, rogue-3, wizard-3";
    let fight = ["fight", "--rules", "fifth-edition", "--party", party, "--foes", "troll", "-n", "20", "--json"];
    let report = TestDir::new().run(&fight).ok().last();
    // Four heroes deal about 30 a round to a troll who heals 10 of its 84.
    assert!(report["win_rate"].as_f64().unwrap() >= 0.8, "{report}");
}

#[test]
fn a_hero_whose_escape_costs_it_its_shot_does_not_run_for_ever() {
    let dir = TestDir::new();
    dir.write("hall/pack.yaml", "id: hall\nversion: 1.0.0\napi: 1\nrequires: { fifth-edition: ^1 }\n");
    let zombie = |row: u8| format!("{{ is: fifth-edition:zombie, at: [17, {row}], hp: 40, speeds: {{ walk: 30 }} }}");
    let cast = format!("party: [{{ is: fifth-edition:rogue-3, at: [10, 5] }}]\nthings: [{}, {}]", zombie(6), zombie(3));
    let map = format!("  {}\n", ".".repeat(22)).repeat(12);
    dir.write("hall/dungeons/chase.yaml", format!("map: |\n{map}{cast}\nvictory: all-defeated\n"));
    let report = dir.run(&["sim", "hall", "-n", "10", "--json"]).ok().last();
    assert!(report["runs"] == 10 && report["stalled"] == 0, "{report}");
}

/// The guard is too slow to stop a hero, and would take a hundred rounds to fell.
#[test]
fn a_hero_runs_past_a_long_fight_to_the_place_that_wins_the_game() {
    let dir = TestDir::with_crypt();
    let hall = "map: |
  ................
  ................
  ................
  ................
party: [{ is: basic-game:regdar, at: [0, 3] }]
things: [{ is: ghoul, at: [7, 0], hp: 900, speed: 0 }]
triggers: [{ when: { entered: [15, 3] }, run: [finish: victory] }]";
    for (ending, is_quick) in [("victory", true), ("defeat", false)] {
        dir.write("crypt/dungeons/duel.yaml", hall.replace("victory", ending));
        let told = dir.run(&["play", "crypt", "--auto"]).ok().out;
        assert_eq!(!told.contains("Round 4"), is_quick, "{told}");
    }
}
