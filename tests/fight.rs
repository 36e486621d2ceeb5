//! `delvekit fight`: its lists, its arena and its report.

use serde_json::{Value, json};

use crate::support::{TestDir, project};

const CREATURES: &str = "
monsters:
  post: { name: Wooden Post, hp: 1, tactics: [] }
  wolf: { extends: post, name: Grey wolf, unplayed: [Howls, Tracks by scent] }
  doom: { hp: 9000, attack: 99, ac: 99, damage: 500, speed: 50, initiative: 99 }
  hill: { extends: post, size: 4 }
";

fn crypt() -> TestDir {
    let dir = TestDir::with_crypt();
    dir.write("crypt/content/more.yaml", CREATURES);
    dir
}

fn fight(dir: &TestDir, more: &[&str]) -> Value {
    dir.run(&[&["fight", "--rules", "crypt", "-n", "2", "--json"], more].concat()).ok().last()
}

fn foes(report: &Value) -> Vec<&str> {
    let labels = report["parts"].as_array().unwrap().iter().map(|part| part["label"].as_str().unwrap());
    labels.map(|label| label.split(" at ").next().unwrap()).collect()
}

#[test]
fn a_list_is_read_as_people_write_it() {
    let dir = crypt();
    for list in ["2 post, wolf", "2x Wooden Posts; grey wolves", "crypt:post x2,WOLF,", "post, wolf, 1 × post"] {
        assert_eq!(foes(&fight(&dir, &["--foes", list])), ["Wooden Post", "Wooden Post", "Grey wolf"], "{list}");
    }
    assert_eq!(foes(&fight(&dir, &["--foes", "skeleton, regdar"])), ["Skeleton", "Regdar"]);
}

#[test]
fn a_bad_list_is_refused_with_its_cause() {
    let dir = crypt();
    let run = |foes: &str| dir.run(&["fight", "--rules", "crypt", "--foes", foes]);
    run("3 skeletn, wlof").fails_with(&["`skeletn`; did you mean `skeleton`", "`wlof`; did you mean `wolf`"]);
    run("99999999999999999999 post").fails_with(&["at most 100"]);
    run("0 post").fails_with(&["someone on each side"]);
    dir.run(&["fight", "--rules", "core", "--foes", "orc"]).fails_with(&["rule set"]);
}

#[test]
fn the_report_has_the_cost_of_a_rout_and_of_a_walkover() {
    let dir = crypt();
    let cost = |foes| {
        let report = fight(&dir, &["--party", "2 regdar", "--foes", foes]);
        ["wins", "games_with_a_fall", "games_with_a_death", "health_lost", "health_at_start"]
            .map(|key| report[key].clone())
    };
    // Regdar has 12 hit points, there are two of him, and there are two games.
    assert_eq!(cost("doom"), [0, 2, 2, 48, 48]);
    assert_eq!(cost("post"), [2, 0, 0, 0, 48]);
}

#[test]
fn what_is_not_played_stands_beside_the_win_rate_and_on_the_sheet() {
    let dir = crypt();
    assert_eq!(
        fight(&dir, &["--foes", "2 wolf, post"])["unplayed"],
        json!({ "Grey wolf": ["Howls", "Tracks by scent"] })
    );
    let text = dir.run(&["fight", "--rules", "crypt", "--party", "wolf, cam", "--foes", "post", "-n", "1"]).ok().out;
    assert!(text.contains("Not played for Grey wolf: Howls; Tracks by scent."), "{text}");
    dir.write("crypt/dungeons/duel.yaml", "map: ..\nparty: [{ is: wolf, at: [0, 0], tactics: }]");
    let mut talk = dir.play(&["crypt"]);
    talk.send(json!({ "sheet": "wolf" }));
    assert!(talk.next()["lines"].to_string().contains(r#""label":"Howls","section":"Not played""#));
}

#[test]
fn a_crowd_of_all_sizes_has_room() {
    let dir = crypt();
    let crowd = ["--party", "7 regdar, 2 hill", "--foes", "5 hill, 60 post", "--distance", "1", "--into", "new"];
    dir.run(&[&["fight", "--rules", "crypt", "-n", "1", "--bots", "careless"], &crowd[..]].concat()).ok();
    assert_eq!(dir.run(&["check", "new", "--mods", "crypt", "--json"]).ok().last()["problems"], json!([]));
}

#[test]
fn a_fight_that_is_kept_plays_as_it_did_and_replaces_nothing() {
    let dir = crypt();
    let keep = ["--foes", "3 skeleton", "--into", "crypt", "--name", "ambush", "--with", "homebrew-counters"];
    let tried = fight(&dir, &keep);
    let kept = dir.run(&["sim", "crypt/dungeons/ambush.yaml", "-n", "2", "--json"]).ok().last();
    assert_eq!([&kept["turns"], &kept["damage_taken"]], [&tried["turns"], &tried["damage_taken"]]);
    dir.run(&[&["fight", "--rules", "crypt"], &keep[..]].concat()).fails_with(&["ambush.yaml", "--force"]);
}

#[test]
fn it_takes_the_flags_of_sim() {
    let report = fight(&crypt(), &["--foes", "doom", "--sweep", "doom.damage=0,500", "--vs-with", "homebrew-counters"]);
    assert_eq!((report["sweep"]["points"].as_array().unwrap().len(), &report["versus"]["runs"]), (2, &json!(2)));
}

#[test]
fn every_rule_set_has_an_arena() {
    let [cards, pools] = ["examples/six-winds", "examples/dice-pool"].map(project);
    for (rules, foe) in
        [("dungeon-squad", "skeleton"), ("fifth-edition", "orc"), (&cards, "hush-monk"), (&pools, "giant-rat")]
    {
        let report = TestDir::new().run(&["fight", "--rules", rules, "--foes", foe, "-n", "2", "--json"]).ok().last();
        assert_eq!(report["wins"], 2, "{rules}");
    }
}
