//! Saves written by a release must open, whole, in every later one. Never rewrite the files in `released/`; add to them.

use serde_json::{Value, json};

use crate::support::{TestDir, project};

#[test]
fn every_released_save_opens_with_its_things_where_they_were_and_plays_on() {
    for name in ["save-1-campaign", "save-1-question", "api-1-fight", "api-1-question", "api-1-between"] {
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
