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
fn the_careful_bot_is_within_ten_points_of_the_best_in_every_duel_without_cards() {
    let duels: Vec<_> = solver::all().into_iter().filter(|duel| duel.dungeon.starts_with("duels:")).collect();
    assert!(duels.iter().filter(|duel| (duel.best - duel.plain).abs() > 0.2).count() >= 8);
    for duel in duels {
        let rate = rate(&sim(duel.dungeon, 400, &[]));
        assert!(shortfall(&duel, rate).abs() < 0.1, "{rate} in {duel:?}");
    }
}

#[test]
fn with_cards_it_is_nearer_to_the_best_than_to_plain_play() {
    let duel = solver::all().into_iter().find(|duel| duel.dungeon == "cards:duel").unwrap();
    let rate = rate(&sim(duel.dungeon, 200, &[]));
    assert!(rate > f64::midpoint(duel.plain, duel.best), "{rate} in {duel:?}");
}

/// Each is one guess among four, which a bot that saw the answer would always win.
#[test]
fn no_bot_sees_the_coming_die_the_order_of_a_deck_or_a_secret() {
    for dungeon in ["duels:call-the-die", "duels:top-card", "duels:secret-number"] {
        for (party, games) in [("careful", 200), ("expert", 30)] {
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
