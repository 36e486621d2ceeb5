//! Maps from other tools. Each fixture is written here, with the quirks that real files have.

use serde_json::{Value, json};

use crate::support::TestDir;

/// Imports a map as `crypt:new`, sees that it checks, and gives the report and the dungeon's file.
#[track_caller]
pub fn imported(dir: &TestDir, map: impl AsRef<[u8]>, more: &[&str]) -> (Value, Value) {
    dir.write("map.txt", map);
    let import = ["import", "map.txt", "--into", "crypt", "--name", "new", "--json", "--force"];
    let report = dir.run(&[&import, more].concat()).ok().last();
    dir.run(&["check", "crypt"]).ok();
    (report, serde_yaml::from_str(&dir.read("crypt/dungeons/new.yaml")).unwrap())
}

pub fn thing_at(dungeon: &Value, is: &str, at: [i32; 2]) -> Value {
    let mut things = dungeon["things"].as_array().unwrap().iter();
    let found = things.find(|thing| thing["is"] == is && thing["at"] == json!(at));
    found.unwrap_or_else(|| panic!("no {is} at {at:?} in {dungeon:#}")).clone()
}

pub fn warns(report: &Value, words: &str) -> bool {
    report["warnings"].as_array().unwrap().iter().any(|warning| warning.as_str().unwrap().contains(words))
}

/// Two rooms of 9 and 6 squares, a secret door between them, and an entrance.
pub fn one_page() -> String {
    let rect = |x: i32, y: i32, w: i32, h: i32| json!({ "x": x, "y": y, "w": w, "h": h });
    json!({
        "title": "Tomb: \"é\" # <b>", "story": "It is damp.",
        "rects": [rect(-4, -3, 3, 3), rect(-1, -2, 1, 1), rect(0, -3, 2, 3), rect(-3, 0, 1, 1)],
        "doors": [{ "x": -1, "y": -2, "type": 6 }, { "x": -3, "y": 0, "type": 3 }],
        "notes": [{ "text": "A cold\nhearth", "pos": { "x": 0.5, "y": -1.5 } }],
        "columns": [{ "x": -3.5, "y": -2 }],
        "water": [{ "x": 1, "y": -3 }, { "x": 9, "y": 9 }],
    })
    .to_string()
}

#[test]
fn one_page_dungeon_keeps_its_rooms_secrets_water_and_notes_and_can_be_won() {
    let dir = TestDir::with_crypt();
    let (report, dungeon) = imported(&dir, one_page(), &[]);
    assert_eq!([&report["floor"], &report["doors"], &report["secret_doors"], &report["notes"]], [17, 1, 1, 1]);
    assert_eq!(dungeon["name"], "Tomb: \"é\" # <b>");
    assert_eq!(dungeon["map"].as_str().unwrap().matches('~').count(), 1);
    thing_at(&dungeon, "core:secret-door", [-1, -2]);
    assert!(warns(&report, "1 column") && dungeon.to_string().contains("A cold hearth"));
    assert_eq!(dungeon["party"][0], json!([-3, -1]), "just inside the entrance");
    assert_eq!(dir.run(&["play", "crypt/dungeons/new.yaml", "--auto", "--json"]).ok().last()["outcome"], "victory");
}

#[test]
fn donjon_is_read_by_its_own_bits_and_bleed() {
    let (room, locked, trapped, secret, arch, up) = (2, 4, 8, 16, 32, 1u32 << 31);
    let door = json!({ "row": 0, "col": 3, "desc": "Locked door", "trap": "Falling Block: DC 10" });
    let map = json!({
        "settings": { "name": "Pit", "bleed": 1, "n_cols": 99 },
        "cell_bit": { "room": room, "corridor": 1, "locked": locked, "trapped": trapped, "secret": secret, "arch": arch, "stair_up": up },
        "cells": [
            [0, 0, 0, 0, 0, 0, 0, 0],
            [0, room | up, room, room, 1 | locked | trapped, room, 1 | secret, 1],
            [0, room, room, room, 0, 1 | arch, 0, 0],
        ],
        "corridor_features": { "a": { "detail": "Dart Trap: CR 1", "marks": [{ "row": 1, "col": 7 }] } },
        "rooms": [null, { "id": "1", "west": 0, "north": 0, "east": 2, "south": 1, "doors": { "east": [door] },
            "contents": { "inhabited": "3 x Bugbear", "detail": { "room_features": "Soot" } } },
            { "id": 2, "west": 4, "north": 0, "east": 4, "south": 0, "doors": { "west": [door] } }],
    });
    let (report, dungeon) = imported(&TestDir::with_crypt(), map.to_string(), &[]);
    assert_eq!([&report["width"], &report["floor"], &report["doors"], &report["secret_doors"]], [8, 11, 2, 1]);
    assert!(thing_at(&dungeon, "core:door", [4, 1])["lock"].is_object());
    assert_eq!(thing_at(&dungeon, "core:trap", [4, 1])["name"], "Falling Block");
    thing_at(&dungeon, "core:stairs", [1, 1]);
    assert_eq!(thing_at(&dungeon, "core:trap", [7, 1])["name"], "Dart Trap");
    assert!(warns(&report, "3 x Bugbear"));
}

#[test]
fn nothing_is_overwritten_unasked_and_a_bad_map_writes_nothing() {
    let dir = TestDir::with_crypt();
    dir.write("duel.json", one_page());
    dir.run(&["import", "duel.json", "--into", "crypt"]).fails_with(&["duel.yaml", "--force"]);
    assert_eq!(dir.read("crypt/dungeons/duel.yaml"), crate::support::DUEL);
    for (text, words) in [
        ("", "empty"),
        ("{\n\"rects\": [", "cut short"),
        ("{\"walls\": []}", "not a map from"),
        (r#"{"rects": [{"x": null, "y": 0, "w": 2, "h": 2}]}"#, "`rects[0].x`"),
        ("<map>\n<layer></map>", "bad.json:2"),
        (r#"{"rects": [{"x": 0, "y": 0, "w": 90000, "h": 2}]}"#, "a side must be"),
    ] {
        dir.write("bad.json", text);
        dir.run(&["import", "bad.json", "--into", "crypt"]).fails_with(&["bad.json", words]);
        assert!(!dir.path("crypt/dungeons/bad.yaml").exists());
    }
}
