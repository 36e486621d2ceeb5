//! Packs as people save and combine them: encodings, zips, patches and settings.

use std::io::Write;

use crate::support::{DUEL, GHOUL, MANIFEST, TestDir};

const FILES: [(&str, &str); 3] =
    [("pack.yaml", MANIFEST), ("content/monsters.yaml", GHOUL), ("dungeons/duel.yaml", DUEL)];

fn story(dir: &TestDir, pack: &str) -> String {
    dir.run(&["play", pack, "--auto", "--seed", "3"]).ok().out
}

#[test]
fn every_way_of_saving_text_gives_the_same_game() {
    let clean = story(&TestDir::with_crypt(), "crypt");
    let ways: [fn(&str) -> Vec<u8>; 4] = [
        |text| format!("\u{feff}{}", text.replace('\n', "\r\n")).into(),
        |text| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
        |text| [b"# caf\xe9\n", text.as_bytes()].concat(),
        |text| text.replace('\n', "  \n").trim_end().into(),
    ];
    for way in ways {
        let dir = TestDir::new();
        FILES
            .iter()
            .for_each(|(path, text)| dir.write(&format!("крипта/{}", path.replace(".yaml", ".yml")), way(text)));
        assert_eq!(story(&dir, "крипта"), clean);
    }
}

fn zip(dir: &TestDir, wrapper: &str, extra: &str) {
    let mut archive = zip::ZipWriter::new(std::fs::File::create(dir.path("pack.zip")).unwrap());
    for (path, text) in
        FILES.map(|(path, text)| (format!("{wrapper}{path}"), text)).into_iter().chain([(extra.into(), "\0")])
    {
        archive.start_file(path, zip::write::SimpleFileOptions::default()).unwrap();
        archive.write_all(text.as_bytes()).unwrap();
    }
    archive.finish().unwrap();
}

#[test]
fn a_zip_is_the_same_pack_however_it_is_wrapped() {
    let dir = TestDir::with_crypt();
    for (wrapper, litter) in [("", ".DS_Store"), ("crypt-main/", "__MACOSX/crypt-main/content/._monsters.yaml")] {
        zip(&dir, wrapper, litter);
        assert_eq!(story(&dir, "pack.zip"), story(&dir, "crypt"));
    }
    zip(&dir, "", "../outside.lua");
    dir.run(&["check", "pack.zip"]).fails_with(&["leads out of the pack"]);
}

#[test]
fn an_overlay_patches_what_is_there_and_skips_what_is_not() {
    let dir = TestDir::with_crypt();
    dir.write("hard/pack.yaml", "id: hard\nversion: 1.0.0\napi: 1\noptional: [crypt, absent]\n");
    dir.write("hard/content/more.yaml", "patches:\n  crypt:ghoul: { hp: 55 }\n  absent:rat: { hp: 2 }\n");
    assert_eq!(dir.play(&["crypt", "--with", "hard"]).thing("foe")["max_hp"], 55);
}

#[test]
fn a_setting_reaches_the_scripts_and_is_checked() {
    let dir = TestDir::with_crypt();
    dir.write("crypt/pack.yaml", format!("{MANIFEST}settings:\n  vigour: {{ type: whole, min: 1, default: 3 }}\n"));
    dir.write(
        "crypt/init.lua",
        "rules.on('spawn', { target = 'monster' }, function(spawn) spawn.target:set('max_hp', settings.vigour) end)",
    );
    assert_eq!(dir.play(&["crypt"]).thing("foe")["max_hp"], 3);
    assert_eq!(dir.play(&["crypt", "--set", "crypt.vigour=9"]).thing("foe")["max_hp"], 9);
    dir.run(&["check", "crypt", "--set", "crypt.vigour=0"]).fails_with(&["at least 1"]);
    dir.run(&["check", "crypt", "--set", "crypt.vigor=2"]).fails_with(&["did you mean `crypt.vigour`"]);

    // Its type may be left to its default, and the manifest's ending may be in capitals.
    std::fs::remove_file(dir.path("crypt/pack.yaml")).unwrap();
    dir.write("crypt/pack.YAML", format!("{MANIFEST}settings:\n  vigour: {{ min: 1, default: 3 }}\n"));
    dir.run(&["check", "crypt", "--set", "crypt.vigour=0"]).fails_with(&["at least 1"]);
}

#[test]
fn values_are_read_as_meant_and_a_ragged_map_is_the_same_map() {
    let story_of = |fields: &str, map: &str| {
        let dir = TestDir::with_crypt();
        dir.write("crypt/content/monsters.yaml", GHOUL.replace("hp: 40", fields));
        dir.write("crypt/dungeons/duel.yaml", DUEL.replace("  #...#\n", map));
        story(&dir, "crypt")
    };
    let clean = story_of("hp: 12\n    damage: d6-1\n    alert: true", "  #...#\n");
    assert_eq!(story_of("hp: \"12\"\n    damage: 1D6 \u{2212} 1\n    alert: yes", "  #...#     \n"), clean);
    assert_eq!(story_of("hp: 12\n    damage: d6-1\n    alert: true", "  #...\n"), clean);
}

#[test]
fn a_problem_is_on_the_same_line_however_the_file_was_saved() {
    let saved = |text: &str| -> [Vec<u8>; 3] {
        let wide =
            format!("\u{feff}{}", text.replace('\n', "\r\n")).encode_utf16().flat_map(u16::to_be_bytes).collect();
        [wide, text.replace('\n', "\r").into(), text.chars().map(|letter| letter as u8).collect()]
    };
    for (path, text) in
        [("init.lua", "-- é\n\nerror('né')\n"), ("content/more.yaml", "# é\n\nmonsters: { a: { né: 1 } }\n")]
    {
        for bytes in saved(text) {
            let dir = TestDir::with_crypt();
            dir.write(&format!("crypt/{path}"), bytes);
            dir.run(&["check", "crypt"]).fails_with(&[&format!("{}:3", path.rsplit('/').next().unwrap()), "né"]);
        }
    }
}

#[test]
fn a_misnamed_file_is_never_passed_over_in_silence() {
    let dir = TestDir::with_crypt();
    for path in ["Init.lua", "dungeons/hall.yaml.txt", "dungeons/duel.yml"] {
        dir.write(&format!("crypt/{path}"), DUEL);
    }
    dir.write("crypt/Init.lua", "");
    let told = dir.run(&["check", "crypt"]).ok().out;
    assert!(["`init.lua`?", "`dungeons/hall.yaml`?", "has its id"].iter().all(|words| told.contains(words)), "{told}");
    dir.write("crypt/art/Ghoul.png", crate::support::png(1, 1));
    dir.write("crypt/content/monsters.yaml", format!("{GHOUL}    art: art/ghoul.png\n"));
    dir.run(&["check", "crypt"]).fails_with(&["monsters.yaml:6", "art/Ghoul.png"]);
    std::fs::rename(dir.path("crypt/pack.yaml"), dir.path("crypt/pack.yaml.txt")).unwrap();
    dir.run(&["check", "crypt"]).fails_with(&["rename `pack.yaml.txt`"]);
}
