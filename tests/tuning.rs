//! `delvekit sim`: what it says beside its figure, pinned goals, precision, wider sweeps and tuning.

use serde_json::{Value, json};

use crate::support::{GHOUL, TestDir};

const HALL: &str = "\
map: |
  ###########
  #.........#
  ###########
party: [{ is: basic-game:regdar, at: [5, 1], inventory: [] }]
";

fn with_dungeon(rest: &str) -> TestDir {
    let dir = TestDir::with_crypt();
    dir.write("crypt/dungeons/duel.yaml", HALL.to_owned() + rest);
    dir
}

fn sim(dir: &TestDir, arguments: &[&str]) -> Value {
    dir.run(&[&["sim", "--json"], arguments].concat()).ok().last()
}

fn wins(sweep: &Value) -> Vec<(Value, u64)> {
    let points = sweep["sweep"]["points"].as_array().unwrap();
    points.iter().map(|point| (point["value"].clone(), point["wins"].as_u64().unwrap())).collect()
}

#[test]
fn a_monster_that_never_acts_and_a_death_are_told_beside_the_figure() {
    let idle = with_dungeon("things: [{ is: ghoul, at: [6, 1], hp: 30, tactics: [] }]\nvictory: all-defeated\n");
    assert_eq!(sim(&idle, &["crypt", "-n", "3"])["never_acted"], json!(["crypt:ghoul"]));
    assert!(idle.run(&["sim", "crypt", "-n", "3"]).ok().out.contains("never did more than walk: Ghoul"));

    let deadly = with_dungeon("triggers: [{ when: { entered: [6, 1] }, run: [damage: 99] }]\n");
    let report = sim(&deadly, &["crypt", "-n", "3"]);
    assert_eq!(
        (&report["deaths"], &report["wins_with_deaths"], &report["retreats"]),
        (&json!(3), &json!(0), &json!(0))
    );
}

#[test]
fn a_loss_that_is_no_fall_of_the_party_is_told_beside_the_figure() {
    let late = with_dungeon("triggers: [{ when: { entered: [6, 1] }, run: [finish: defeat] }]\n");
    assert_eq!(sim(&late, &["crypt", "-n", "3"])["losses_with_survivors"], 3);
    assert!(late.run(&["sim", "crypt", "-n", "3"]).ok().out.contains("100% of the games were lost with a hero still"));

    let deadly = with_dungeon("triggers: [{ when: { entered: [6, 1] }, run: [damage: 99] }]\n");
    assert_eq!(sim(&deadly, &["crypt", "-n", "3"])["losses_with_survivors"], 0);
}

#[test]
fn a_stall_names_the_foe_that_could_not_be_beaten() {
    let dir = with_dungeon("things: [{ is: ghoul, at: [6, 1], tactics: [], reduction: { amount: 99 } }]\n");
    let told = dir.run(&["sim", "crypt", "-n", "1"]).ok().out;
    assert!(told.contains("neither side could finish the fight with Ghoul at [6, 1]"), "{told}");
}

#[test]
fn a_pinned_trigger_or_puzzle_is_done_before_the_way_out() {
    let dir = with_dungeon(
        "puzzles: [{ id: runes, steps: [[3, 1], [2, 1]] }]
triggers:
  - { when: { entered: [7, 1] }, run: [finish: victory] }
  - { id: niche, when: { entered: [1, 1] }, run: [say: Dust.] }
things: [{ is: core:chest, at: [9, 1] }]
",
    );
    let games = |pins: &[&str], id: &str| {
        let report = sim(&dir, &[&["crypt", "-n", "2"], pins].concat());
        assert_eq!(report["wins"], 2);
        report["parts"].as_array().unwrap().iter().find(|part| part["id"] == id).unwrap()["games"].clone()
    };
    assert_eq!([games(&[], "niche"), games(&["--pin", "niche"], "niche")], [0, 2]);
    assert_eq!([games(&[], "runes"), games(&["--pin", "runes"], "runes")], [0, 2]);
    dir.run(&["sim", "crypt", "--pin", "nich"]).fails_with(&["niche"]);
    dir.run(&["play", "crypt", "--auto", "--pin", "nich"]).fails_with(&["niche"]);
}

fn even_duel() -> TestDir {
    let dir = TestDir::with_crypt();
    dir.write("crypt/content/monsters.yaml", GHOUL.replace("40", "20"));
    dir
}

#[test]
fn precision_plays_until_the_interval_is_that_narrow_and_not_much_longer() {
    let report = sim(&even_duel(), &["crypt", "--precision", "8"]);
    let (rate, interval) = (report["win_rate"].as_f64().unwrap(), &report["win_interval"]);
    assert!((0..2).all(|end| (interval[end].as_f64().unwrap() - rate).abs() <= 0.08), "{report}");
    // An even game takes 1.96² × 0.25 / 0.08² = 150.
    assert!(report["runs"].as_u64().unwrap() <= 200 && report["interrupted"] == false, "{report}");
}

#[test]
fn the_word_after_csv_is_the_target_if_there_is_no_other() {
    let dir = even_duel();
    assert_eq!(
        dir.run(&["sim", "--csv", "crypt", "-n", "2"]).ok().out,
        dir.run(&["sim", "crypt", "-n", "2", "--csv"]).out
    );
    assert_eq!(dir.run(&["sim", "--csv", "rows.csv"]).status, 2);
}

#[test]
fn sweeps_vary_dice_and_a_reduction_that_is_not_there_yet() {
    let dir = even_duel();
    let by_dice = wins(&sim(&dir, &["crypt", "-n", "20", "--sweep", "ghoul.damage=20d6,d2"]));
    assert!(by_dice[0].0 == "d2" && by_dice[1].0 == "20d6" && by_dice[0].1 > by_dice[1].1, "{by_dice:?}");
    let by_reduction = wins(&sim(&dir, &["crypt", "-n", "20", "--sweep", "ghoul.reduction.amount=0,99"]));
    assert!(by_reduction[0].1 > 0 && by_reduction[1].1 == 0, "{by_reduction:?}");
    dir.run(&["sim", "crypt", "--sweep", "ghoul.damage=1..3"]).fails_with(&["list dice"]);
}

#[test]
fn a_sweep_varies_what_a_tile_brings_in_one_dungeon_of_a_campaign() {
    let dir = TestDir::with_crypt();
    let den = "map: |\n  .g.\nlegend: { g: ghoul }\n";
    let room =
        "tiles: [{ is: den, at: [0, 0] }]\nparty: [{ is: basic-game:regdar, at: [0, 0] }]\nvictory: all-defeated\n";
    dir.write("crypt/tiles/den.yaml", den);
    dir.write("crypt/dungeons/duel.yaml", room);
    dir.write(
        "crypt/dungeons/lair.yaml",
        room.replace("at: [0, 0] }]\nparty", "at: [0, 0], change: { ghoul: { hp: 1, attack: -30 } } }]\nparty"),
    );
    dir.write("crypt/campaigns/both.yaml", "dungeons: [lair, duel]\n");
    dir.run(&["sim", "crypt:both", "--sweep", "ghoul.hp=1"]).fails_with(&["lair/ghoul or duel/ghoul"]);
    let by_health = wins(&sim(&dir, &["crypt:both", "-n", "10", "--sweep", "duel/ghoul.hp=1,900"]));
    assert!(by_health[0].1 > 5 && by_health[1].1 == 0, "{by_health:?}");
    dir.write(
        "crypt/dungeons/duel.yaml",
        room.replace("at: [0, 0] }]\nparty", "at: [0, 0], change: { ghol: { hp: 1 } } }]\nparty"),
    );
    dir.run(&["sim", "crypt:duel"]).fails_with(&["duel.yaml:1", "ghoul"]);
}

#[test]
fn each_change_that_tuning_offers_reaches_the_rate_on_other_seeds_and_no_file_is_touched() {
    let dir = TestDir::with_crypt();
    let before = dir.read("crypt/dungeons/duel.yaml");
    let tuning = sim(&dir, &["crypt", "--tune", "--want", "25"]);
    assert!(tuning["win_rate"].as_f64().unwrap() > 0.35, "{tuning}");
    let first = &tuning["changes"][0];
    assert!(first["seed"].as_u64().unwrap() >= 500, "{tuning}");
    let sweep = format!("{}={}", first["figure"].as_str().unwrap(), first["to"].to_string().trim_matches('"'));
    let again = wins(&sim(&dir, &["crypt", "-n", "300", "--seed", "900000", "--sweep", &sweep]));
    assert!((45..=105).contains(&again[0].1), "{again:?} for {first}");
    assert_eq!(dir.read("crypt/dungeons/duel.yaml"), before);
}

#[test]
fn a_dungeon_that_stalls_is_not_tuned() {
    // Nothing ends it once the ghoul has fallen.
    let dir = with_dungeon("things: [{ is: ghoul, at: [7, 1], hp: 1 }]\n");
    let tuning = sim(&dir, &["crypt", "--tune", "--want", "50"]);
    assert!(tuning["stalling"].as_f64().unwrap() > 0.5, "{tuning}");
    assert_eq!((&tuning["runs"], &tuning["changes"], &tuning["nearest"]), (&json!(500), &json!([]), &Value::Null));
    assert!(dir.run(&["sim", "crypt", "--tune", "--want", "50"]).ok().out.contains("Mend that first"));
}

#[test]
fn heroes_who_cannot_get_at_a_foe_behind_bars_go_and_find_the_lever() {
    let dir = TestDir::with_crypt();
    let dungeon = "\
map: |
  ################
  #..........#...#
  #..............#
  ################
party: [{ is: basic-game:regdar, at: [9, 2], weapons: [basic-game:longsword], inventory: [] }]
things:
  - { id: bars, is: core:bars, at: [11, 2] }
  - { is: core:lever, at: [1, 1], opens: [bars] }
  - { is: ghoul, at: [13, 2], hp: 1, attack: -20, win_when_it_falls: true }
";
    dir.write("crypt/dungeons/duel.yaml", dungeon);
    assert_eq!(sim(&dir, &["crypt", "-n", "20"])["wins"], 20);
    assert!(!dir.run(&["check", "crypt"]).ok().out.contains("warning"));
}

#[test]
fn a_bot_whose_blow_a_rule_forbids_from_its_square_steps_to_another() {
    let dir =
        with_dungeon("things: [{ is: ghoul, at: [6, 1], hp: 1, speed: 0, attack: -20 }]\nvictory: all-defeated\n");
    let room = dir.read("crypt/dungeons/duel.yaml").replace("  #.........#\n", "  #.........#\n  #.........#\n");
    dir.write(
        "crypt/dungeons/duel.yaml",
        room.replace("inventory: []", "inventory: [], weapons: [basic-game:longsword]"),
    );
    let rule = "rules.on('action', { stage = 'allow', tag = 'attack' }, function(deed)
        if deed.actor.at == game.square(5, 1) then deed:cancel('Not from there') end end)";
    dir.write("crypt/init.lua", rule);
    assert_eq!(sim(&dir, &["crypt", "-n", "20"])["wins"], 20);
}
