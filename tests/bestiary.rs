//! Importing monsters from spreadsheets and from JSON.

use serde_json::{Value, json};

use crate::support::{Ran, TestDir};

const FIELDS: &str = "rules.fields('monsters', { rank = 'number', bounty = 'whole', sly = 'flag' })";
const CLEAN: &str = "\
name,hp,ac,damage,rank,bounty,sly,tags,inventory,description
Café Rat,3,13,1d4+1,0.5,1100,true,\"vermin,night-eyed\",basic-game:healing-potion,\"Small, quick\"
Old Bear,30,12,2d6,2,,false,,,
";

fn import(file: &str, text: impl AsRef<[u8]>, script: &str, more: &[&str]) -> (TestDir, Ran) {
    let dir = TestDir::with_crypt();
    dir.write("crypt/init.lua", format!("{FIELDS}\n{script}"));
    dir.write(file, text);
    let ran = dir.run(&[&["import", file, "--into", "crypt", "--name", "beasts", "--json"], more].concat());
    (dir, ran)
}

fn imported(file: &str, text: impl AsRef<[u8]>, script: &str) -> (Value, Value) {
    let (dir, ran) = import(file, text, script, &[]);
    let report = ran.ok().last();
    dir.run(&["check", "crypt"]).ok();
    (serde_yaml::from_str::<Value>(&dir.read("crypt/content/beasts.yaml")).unwrap()["monsters"].clone(), report)
}

/// The line and the message of each error. Nothing may have been written.
fn refused(file: &str, text: &str, script: &str) -> Vec<(u64, String)> {
    let (dir, ran) = import(file, text, script, &[]);
    assert!(ran.status == 1 && !dir.path("crypt/content/beasts.yaml").exists(), "{}", ran.out);
    assert!(ran.lines().iter().all(|error| error["file"] == file), "{}", ran.out);
    ran.lines().iter().map(|it| (it["line"].as_u64().unwrap_or(0), it["message"].as_str().unwrap().into())).collect()
}

#[test]
fn columns_are_fields_and_an_id_is_the_name_with_hyphens() {
    let (monsters, report) = imported("in.csv", CLEAN, "");
    assert_eq!((&report["definitions"], &report["warnings"]), (&json!(2), &json!([])));
    assert_eq!(
        monsters["old-bear"],
        json!({ "name": "Old Bear", "hp": 30, "ac": 12, "damage": "2d6", "rank": 2, "sly": false })
    );
    assert_eq!(monsters["café-rat"]["tags"], json!(["vermin", "night-eyed"]));
}

#[test]
fn a_spreadsheet_as_people_save_it_reads_as_the_clean_one() {
    let messy = "sep=;\r\nMy monsters, by name;;;\r\n\r\n;;;\r\n Monster ;HP;Ac;DAMAGE;Rank;Bounty;Sly;Tags;Inventory;Description;\r\n\r\n\
        Café Rat;3 (1d6);13 (natural armor);3 (1d4+1);1/2;1,100;x;Vermin, Night eyed;Healing potion;Small, quick;\r\n;;;;;\r\n\
        Old Bear ; 30 ;+12;2d6 (claws);2,0;\u{2014};N\r\n";
    let clean = imported("in.csv", CLEAN, "").0;
    let utf16: Vec<u8> =
        "\u{feff}".encode_utf16().chain(messy.replace(';', "\t").encode_utf16()).flat_map(u16::to_le_bytes).collect();
    let windows = messy.replace('\u{2014}', "-").chars().map(|letter| letter as u8).collect();
    for (file, bytes) in [("in.csv", format!("\u{feff}{messy}").into_bytes()), ("in.txt", utf16), ("IN.CSV", windows)] {
        assert_eq!(imported(file, bytes, "").0, clean, "{file}");
    }
}

#[test]
fn every_bad_row_is_named_by_its_line_and_nothing_is_written() {
    let rows =
        "Beasts\n\nName,HP,Rank\nRat,lots,1\n\n\"Two\nlines\",2,2-Jan\n,4,1\nBat,1,1\nBAT,2,1\nGhoul,1,1\nOwl,1,1,7\n";
    let expected = [
        (4, "`hp` must be a whole number, not `lots`"),
        (6, "looks like a date"),
        (8, "has no name"),
        (10, "as that on line 9 has"),
        (11, "the pack already has `ghoul`"),
        (12, "column 4, which has no heading"),
    ];
    let errors = refused("in.csv", rows, "");
    assert_eq!(errors.len(), expected.len(), "{errors:?}");
    for ((line, message), (wanted, words)) in errors.iter().zip(expected) {
        assert!(*line == wanted && message.contains(words), "{line}: {message}");
    }
}

#[test]
fn what_is_no_bestiary_says_why() {
    for (file, text, words) in [
        ("in.csv", "hp,ac\n1,2\n", "a column `Name`"),
        ("in.csv", "name,hp,HP\nRat,1,2\n", "two columns are headed `hp`"),
        ("in.csv", "name,hp\n", "nobody in it"),
        ("in.csv", "name,description,hp\nRat,\"Small,1\nBat,Tiny,1\nOwl,Wise,2\n", "never closed"),
        ("in.xlsx", "PK", "save its sheet as CSV"),
        ("in.json", "[{\"name\": \"Rat\"},\n{\"name\": ", "not sound JSON"),
        ("in.json", "[\n1]", "is an object"),
    ] {
        let errors = refused(file, text, "");
        assert!(errors[0].1.contains(words), "{text}: {errors:?}");
    }
}

#[test]
fn a_column_that_is_no_field_is_told_of_once() {
    let report = imported("in.csv", "Name,Bounti,Page\nRat,1,12\nBat,2,13\n", "").1;
    let left_out = |column| format!("`{column}` is no field of monsters, and is left out");
    assert_eq!(report["warnings"], json!([left_out("bounti") + "; did you mean `bounty`?", left_out("page")]));
}

#[test]
fn a_rule_set_makes_a_definition_of_each_record() {
    let script = r#"rules.bestiary(function(record, format)
          if not record.life then return nil, "it has no life" end
          return { name = record.name, hp = record.life.max, description = format, unplayed = record.tricks }
        end)"#;
    let json = r#"[{ "name": "Imp", "life": { "max": 7 }, "tricks": ["Flies", "Lies"], "note": null }]"#;
    let (monsters, report) = imported("in.json", json, script);
    assert_eq!(
        monsters["imp"],
        json!({ "name": "Imp", "hp": 7, "description": "json", "unplayed": ["Flies", "Lies"] })
    );
    assert_eq!(report["warnings"], json!(["Imp: not played: Flies; Lies"]));
    let errors = refused("in.json", "[\n{ \"name\": \"Imp\" },\n\n{ \"name\": \"Elf\", \"life\": 3 }]", script);
    assert_eq!(errors[0], (2, "it has no life".to_owned()));
    assert!(errors[1].0 == 4 && errors[1].1.contains("init.lua:4"), "{errors:?}");
}

#[test]
fn a_file_is_replaced_only_when_asked_and_other_kinds_can_be_imported() {
    let (dir, ran) = import("in.csv", "Name,HP\nAda,9\n", "", &["--kind", "heroes"]);
    ran.ok();
    dir.write("in.csv", "Name,HP\nAda,11\n");
    let again = ["import", "in.csv", "--into", "crypt", "--name", "beasts", "--kind", "heroes", "--force"];
    dir.run(&again[..8]).fails_with(&["beasts.yaml", "--force"]);
    dir.run(&again).ok();
    assert_eq!(dir.read("crypt/content/beasts.yaml"), "heroes:\n  ada: { name: Ada, hp: 11 }\n");
}
