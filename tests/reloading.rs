//! Files as editors really save them, under a running game; and saves under packs that have changed.

use serde_json::json;

use crate::support::{DUEL, GHOUL, MANIFEST, Talk, TestDir};

const MONSTERS: &str = "crypt/content/monsters.yaml";

/// One save may be seen as several, so this passes over whatever comes before the state that is wanted.
fn until_hp(talk: &mut Talk, hp: i64) {
    loop {
        talk.send(json!({ "inspect": true }));
        let state = std::iter::repeat_with(|| talk.next()).find(|line| line["type"] == "state").unwrap();
        let foe = state["things"].as_array().unwrap().iter().find(|thing| thing["id"] == "foe");
        if foe.unwrap()["max_hp"] == hp {
            return;
        }
        talk.until_decision();
    }
}

#[test]
fn every_save_arrives_however_it_is_made() {
    let dir = TestDir::with_crypt();
    let mut talk = dir.play(&["crypt", "--watch"]);
    let ghoul = |hp: i64| GHOUL.replace("40", &hp.to_string());
    for hp in 41..=43 {
        dir.write("crypt/content/.draft", ghoul(hp));
        std::fs::rename(dir.path("crypt/content/.draft"), dir.path(MONSTERS)).unwrap();
        talk.until_decision();
        until_hp(&mut talk, hp);
    }
    std::fs::remove_file(dir.path(MONSTERS)).unwrap();
    assert_eq!(talk.next()["type"], "error");
    for unfinished in ["", "monsters:\n  ghoul:\n    extends: basic-game:gob"] {
        dir.write(MONSTERS, unfinished);
        assert_eq!(talk.next()["type"], "error");
        until_hp(&mut talk, 43);
    }
    for swap in [".monsters.yaml.swp", "monsters.yaml~", "#monsters.yaml#", ".#monsters.yaml"] {
        dir.write(&format!("crypt/content/{swap}"), "\0[");
    }
    dir.write(MONSTERS, ghoul(44));
    talk.until_decision();
    until_hp(&mut talk, 44);

    dir.write("more/hard.yaml", "patches: { ghoul: { hp: 45 } }");
    for (from, to, hp) in [("more", "crypt/content/more", 45), ("crypt/content/more", "more", 44)] {
        std::fs::rename(dir.path(from), dir.path(to)).unwrap();
        talk.until_decision();
        until_hp(&mut talk, hp);
    }
}

#[test]
fn a_pack_whose_whole_folder_is_replaced_is_still_watched() {
    let dir = TestDir::with_crypt();
    let mut talk = dir.play(&["crypt", "--watch"]);
    std::fs::remove_dir_all(dir.path("crypt")).unwrap();
    assert_eq!(talk.next()["type"], "error");
    for (path, text) in [("pack.yaml", MANIFEST), ("dungeons/duel.yaml", DUEL), ("content/monsters.yaml", GHOUL)] {
        dir.write(&format!("unzipped/{path}"), text);
    }
    std::fs::rename(dir.path("unzipped"), dir.path("crypt")).unwrap();
    talk.until_decision();
    dir.write(MONSTERS, GHOUL.replace("40", "41"));
    talk.until_decision();
    until_hp(&mut talk, 41);
}

#[test]
fn a_looted_chest_stays_empty_when_another_is_added_before_it() {
    let dir = TestDir::with_crypt();
    let chest = |x: i32| format!("{{ is: core:chest, at: [{x}, 1], search: null, inventory: [core:brass-key] }}");
    let dungeon = |chests: String| {
        DUEL.replace("{ id: foe, is: ghoul, at: [2, 1] }", &chests).replace("victory: all-defeated", "")
    };
    dir.write("crypt/dungeons/duel.yaml", dungeon(chest(2)));
    let mut talk = dir.play(&["crypt"]);
    talk.choose("open");
    talk.save("game.json");
    dir.write("crypt/dungeons/duel.yaml", dungeon(format!("{}, {}", chest(3), chest(2))));
    let mut later = dir.play(&["--load", "game.json"]);
    assert_eq!(["chest-2-1", "chest-3-1"].map(|id| later.thing(id)["inventory"].as_array().unwrap().len()), [0, 1]);
}
