//! `play --json`: the lines that other programs depend on.

use serde_json::json;

use crate::support::{GHOUL, TestDir};

const STRENGTH: &str =
    "rules.on('check', { actor = 'hero' }, function(check)\n  check:add(100, 'Giant strength')\nend)\n";

#[test]
fn a_check_explains_itself() {
    let dir = TestDir::with_crypt();
    dir.write("crypt/init.lua", STRENGTH);
    let mut talk = dir.play(&["crypt"]);
    assert_eq!(talk.decision["seat"], "heroes");
    let events = talk.choose("attack foe");
    let check = events.iter().find(|event| event["kind"] == "check").unwrap();
    let parts: Vec<_> = check["adjustments"]
        .as_array()
        .unwrap()
        .iter()
        .map(|part| json!([part["label"], part["value"], part["pack"]]))
        .collect();
    assert_eq!(parts, [json!(["Attack bonus", 3, "basic-game"]), json!(["Giant strength", 100, "crypt"])]);
    assert_eq!(check["adjustments"][1]["line"], 2);
    assert!(talk.thing("foe")["hp"].as_i64().unwrap() < 40);
}

#[test]
fn undo_takes_back_a_choice_with_the_bots_turns() {
    let dir = TestDir::with_crypt();
    let mut talk = dir.play(&["crypt", "--seed", "2"]);
    let (decision, state) = (talk.decision.clone(), talk.state());
    let first = talk.choose("end-turn");
    assert_ne!(talk.state()["hash"], state["hash"]);
    talk.ask(json!({ "undo": true }));
    assert_eq!((talk.decision.clone(), talk.state()), (decision, state));
    assert_eq!(talk.ask(json!({ "undo": true }))[0]["type"], "error");
    assert_eq!(talk.choose("end-turn"), first);
}

#[test]
fn a_wrong_line_gets_an_error_and_the_decision_again() {
    let dir = TestDir::with_crypt();
    let mut talk = dir.play(&["crypt"]);
    let decision = talk.decision.clone();
    for line in
        ["{", "[1]", r#"{"choose":"fly"}"#, r#"{"choose":"move 9,9"}"#, r#"{"choose":"!stall"}"#, r#"{"choose":3}"#]
    {
        assert_eq!(talk.ask(line)[0]["type"], "error", "{line}");
        assert_eq!(talk.decision, decision);
    }
    assert_eq!(dir.run(&["play", "crypt", "--json"]).ok().last()["type"], "decision");
}

#[test]
fn a_script_error_undoes_the_step_and_the_game_goes_on() {
    let dir = TestDir::with_crypt();
    dir.write("crypt/init.lua", format!("{STRENGTH}rules.on('damage', {{ stage = 'after', actor = 'hero' }}, function(hit)\n  return hit.nothing.here\nend)\n"));
    let mut talk = dir.play(&["crypt"]);
    let before = talk.state();
    let lines = talk.choose("attack");
    assert_eq!(
        json!([lines.len(), lines[0]["type"], lines[0]["pack"], lines[0]["line"]]),
        json!([1, "error", "crypt", 5])
    );
    assert!(lines[0]["file"].as_str().unwrap().ends_with("init.lua"));
    assert_eq!(talk.state(), before);
    assert!(talk.choose("end-turn").iter().any(|event| event["kind"] == "check"));
    let auto = dir.run(&["play", "crypt", "--json", "--auto"]);
    assert_eq!((auto.status, auto.last()["line"].clone()), (1, json!(5)));
}

#[test]
fn a_loaded_save_goes_on_as_the_game_would_have() {
    let dir = TestDir::with_crypt();
    let mut talk = dir.play(&["crypt", "--seed", "4"]);
    talk.choose("attack");
    talk.save("saves/game.json");
    let mut twin = dir.play(&["--load", "saves/game.json"]);
    assert_eq!(twin.choose("end-turn"), talk.choose("end-turn"));
    assert_eq!(twin.state(), talk.state());
}

#[test]
fn the_referee_plays_the_monsters() {
    let dir = TestDir::with_crypt();
    let mut talk = dir.play(&["crypt", "--referee"]);
    talk.choose("end-turn");
    assert_eq!(json!([talk.decision["seat"], talk.decision["actor"]]), json!(["referee", "foe"]));
}

#[test]
fn changed_files_enter_the_running_game() {
    let dir = TestDir::with_crypt();
    dir.write("crypt/init.lua", STRENGTH);
    let mut talk = dir.play(&["crypt:duel", "--mods", ".", "--watch"]);
    talk.choose("attack");
    let wounds = 40 - talk.thing("foe")["hp"].as_i64().unwrap();
    let save_by_rename = |path: &str, text: &str| {
        dir.write("draft", text);
        std::fs::rename(dir.path("draft"), dir.path(path)).unwrap();
    };

    save_by_rename("crypt/content/monsters.yaml", "monsters:\n  ghoul: { hp: [\n");
    assert!(talk.next()["file"].as_str().unwrap().ends_with("monsters.yaml"));
    assert_eq!(talk.thing("foe")["max_hp"], 40);

    save_by_rename("crypt/content/monsters.yaml", &GHOUL.replace("40", "70"));
    assert_eq!(talk.until_decision(), [json!({ "type": "reloaded" })]);
    assert_eq!(talk.thing("foe")["hp"], 70 - wounds);

    save_by_rename("crypt/init.lua", &STRENGTH.replace("Giant", "Titan"));
    talk.until_decision();
    talk.choose("end-turn");
    assert_eq!(talk.choose("attack")[0]["adjustments"][1]["label"], "Titan strength");
}

#[test]
fn a_ruling_is_a_message_of_its_own() {
    let typed = "{\"rule\":\"health\",\"target\":\"foe\"}\n{\"choose\":\"=3\"}\n{\"rule\":\"move\",\"target\":\"foe\",\"at\":[3,1]}\n{\"inspect\":true}\n";
    let dir = TestDir::with_crypt();
    let state = dir.type_into(&["play", "crypt", "--json", "--referee"], typed).ok().last();
    let foe = state["things"].as_array().unwrap().iter().find(|thing| thing["id"] == "foe").unwrap();
    assert_eq!((&foe["hp"], &foe["at"]), (&json!(3), &json!([3, 1])));
    assert!(
        dir.type_into(&["play", "crypt", "--json"], typed).ok().out.contains("Only a person who referees may rule")
    );
}

#[test]
fn the_board_a_preview_and_a_sheet_can_be_asked_for_and_change_nothing() {
    let dir = TestDir::with_crypt();
    let mut talk = dir.play(&["crypt", "--seed", "2"]);
    let before = talk.state();
    let mut answer = |query: serde_json::Value| {
        talk.send(query);
        talk.next()
    };
    let view = answer(json!({ "view": true }));
    let places: Vec<_> =
        view["things"].as_array().unwrap().iter().map(|thing| json!([thing["name"], thing["at"]])).collect();
    assert_eq!(places, [json!(["Regdar", [1, 1]]), json!(["Ghoul", [2, 1]])]);
    assert_eq!(view["ground"].as_array().unwrap().iter().filter(|ground| ground["blocks"] != true).count(), 3);

    let preview = answer(json!({ "preview": "attack foe" }));
    assert!((preview["check"]["chance"].as_f64().unwrap() - 0.5).abs() < 1e-9, "{preview}");
    let sheet = answer(json!({ "sheet": view["things"][0]["id"] }));
    assert!(
        sheet["lines"].as_array().unwrap().iter().any(|line| line["label"] == "Armor Class" && line["value"] == "17"),
        "{sheet}"
    );
    assert_eq!(answer(json!({ "sheet": "foe" }))["message"], "The heroes may read only their own sheets");
    let click = answer(json!({ "click": { "at": [2, 1] } }));
    assert_eq!(click["preview"]["check"], preview["check"]);
    assert_eq!(answer(json!({ "sheet": "nobody" }))["type"], "error");
    assert_eq!(talk.state(), before);
}

#[test]
fn a_mistyped_line_says_what_is_wrong_and_takes_no_time() {
    let dir = TestDir::new();
    let mut talk = dir.play(&["basic-game:encounter-1", "--seed", "2"]);
    let before = talk.state();
    for (line, cause) in [
        (json!({ "wlak": [2, 6] }), "did you mean `walk`"),
        (json!({ "walk": [2, 6], "together": false }), "one at a time"),
        (json!({ "do": { "doer": "cam", "option": "serch" } }), "no option `serch`"),
    ] {
        let lines = talk.ask(line);
        assert!(lines[0]["message"].as_str().unwrap().contains(cause), "{lines:?}");
        assert_eq!(talk.state(), before);
    }
    let lines = talk.ask(json!({ "do": { "doer": "cam", "option": "search" } }));
    assert!(lines.iter().any(|line| line["kind"] == "search"), "{lines:?}");
}
