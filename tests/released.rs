//! Saves written by a release must open, whole, in every later one. Never rewrite the files in `released/`; add to them.

use delvekit_engine::{Adventure, Game, Library, Request, Save, Seat, Seats};
use delvekit_game::game::{Hero, Roster};
use serde_json::{Value, json};

use crate::support::{TestDir, project};

#[test]
fn every_released_save_opens_with_its_things_where_they_were_and_plays_on() {
    let first = ["save-1-campaign", "save-1-question", "api-1-fight", "api-1-question", "api-1-between"];
    for name in first.into_iter().chain(["save-2", "wardens"]) {
        let (dir, save) = (TestDir::new(), project(&format!("tests/released/{name}.json")));
        let state = dir.play(&["--load", &save, "--mods", &project("tests/released")]).state();
        let on_the_board = state["things"].as_array().unwrap().iter().filter(|thing| !thing["at"].is_null());
        let found: Vec<Value> = on_the_board.map(|thing| json!([thing["id"], thing["at"], thing["hp"]])).collect();
        let expected = std::fs::read_to_string(project(&format!("tests/released/{name}.things.json"))).unwrap();
        assert_eq!(found, serde_json::from_str::<Vec<Value>>(&expected).unwrap(), "{name}");

        let end =
            dir.run(&["play", "--load", &save, "--auto", "--json", "--mods", &project("tests/released")]).ok().last();
        assert!(end["outcome"] == "victory" || end["outcome"] == "defeat", "{name}: {end}");
    }
}

#[test]
fn the_pack_of_api_1_passes_its_tests_and_its_saves_keep_their_place_and_storage() {
    let (dir, pack) = (TestDir::new(), project("tests/released/api-1"));
    assert_eq!(dir.run(&["test", &pack, "--json"]).ok().last()["passed"], 1);
    for (name, option) in [("fight", "attack keeper"), ("question", "yes"), ("between", "go-on")] {
        let mut talk = dir.play(&["--load", &format!("{pack}-{name}.json"), "--mods", &pack]);
        assert_eq!(talk.state()["notes"].as_array().unwrap().iter().filter(|note| note["label"] == "Tolls").count(), 1);
        assert!(talk.choose(option).iter().all(|line| line["type"] == "event"), "{name}");
    }
}

#[test]
fn the_story_of_a_save_of_format_1_reads_as_it_did() {
    let path = project("tests/released/save-1-campaign.json");
    let written: Value = serde_json::from_str(&std::fs::read_to_string(&path).unwrap()).unwrap();
    let texts: Vec<&str> =
        written["story"].as_array().unwrap().iter().map(|event| event["text"].as_str().unwrap()).collect();
    let game = Save::read(path.as_ref()).unwrap().open(&Library::new(delvekit_mods::FILES)).unwrap();
    let story: Vec<String> = game.story(Seat::Referee).into_iter().map(|event| event.text).collect();
    assert_eq!(story[..texts.len()], texts);
    assert!(story[texts.len()].starts_with("Core was 1.0.0"), "{story:?}");
}

#[test]
fn what_a_save_had_drawn_from_a_table_and_from_the_box_stays_drawn() {
    let (dir, pack) = (TestDir::new(), project("tests/released/omens"));
    let mut talk = dir.play(&["--load", &format!("{pack}.json"), "--mods", &pack]);
    assert_eq!(talk.state()["panels"][0]["parts"][1]["cards"][0]["name"], "Character Monster");
    let told = (0..4).flat_map(|_| talk.choose("end-turn")).filter_map(|line| line["text"].as_str().map(str::to_owned));
    let mut omens: Vec<String> = told.filter(|text| text.starts_with("Omen")).collect();
    omens.sort();
    assert_eq!(omens, ["Omen B", "Omen C", "Omen D", "Omen E"]);
}

#[test]
fn a_pack_with_cards_hexes_and_a_translation_passes_its_tests_and_its_save_keeps_its_hand_and_state() {
    let (dir, pack) = (TestDir::new(), project("tests/released/wardens"));
    assert_eq!(dir.run(&["test", &pack, "--json"]).ok().last()["passed"], 1);
    let told = dir.play(&["--load", &format!("{pack}.json"), "--mods", &pack, "--lang", "es"]).state().to_string();
    for words in ["Zeal 1", "Scorch", "Brace"] {
        assert!(told.contains(words), "{words}: {told}");
    }
    let typed =
        dir.type_into(&["play", "--terminal", "--load", &format!("{pack}.json"), "--mods", &pack, "--lang", "es"], "");
    assert!(typed.out.contains("Rezar"), "{}", typed.out);
}

#[test]
fn a_hosted_save_still_knows_its_guest() {
    let (dir, pack) = (TestDir::new(), project("tests/released/wardens"));
    dir.write("game.json", std::fs::read(format!("{pack}.json")).unwrap());
    dir.write("home/host.key", "7".repeat(32));
    let hosted = crate::hosting::guests_of(&dir, &["--load", "game.json", "--mods", &pack]);
    assert_eq!((&hosted[0]["name"], &hosted[0]["heroes"]), (&json!("Guest"), &json!(["cam"])));
}

#[test]
fn a_hero_of_format_1_sets_out_with_all_that_it_had() {
    let (heroes, problems) = Roster::at(project("tests/released").as_ref()).heroes("dungeon-squad");
    assert_eq!(problems, []);
    let delve = Adventure::load(&Library::new(delvekit_mods::FILES), &Request::new("dungeon-squad:delve-1")).unwrap();
    let game = Game::start(&Hero::send(heroes, &delve).unwrap(), 1, Seats::default()).unwrap();
    let rook = game.view(Seat::Heroes).thing("rook-r1").cloned().unwrap();
    assert_eq!((&*rook.name, rook.hp, rook.inventory.len()), ("Rook", Some(15), 3));
}
