//! `translate`, PO files as translators save them, and the terminal in another language.

use serde_json::json;

use crate::support::{GHOUL, TestDir, project};

const FRENCH: &str = "crypt/lang/fr.po";
const HEADER: &str = "msgid \"\"\nmsgstr \"Plural-Forms: nplurals=2; plural=(n > 1);\\n\"\n\n";
const GOULE: &str = "msgctxt \"name\"\nmsgid \"Ghoul\"\nmsgstr \"Goule affamée {f}\"\n";

const SCRIPT: &str = r#"rules.action("kneel-down", {
  help = "Ask for " .. "a blessing.",
  run = function(deed)
    storage["prayed by " .. deed.actor.id] = true
    assert(deed.actor, "Nobody is praying")
    game.say(game.text("%s gains %s {point|points}", deed.actor, 2))
    game.say(game.text("amen"))
    game.say(deed.actor.name .. " is glad")
    game.say(string.format("%d candles burn", 3))
    local mark = "seen by " .. deed.actor.name -- no text
    storage[mark] = true
  end,
})
"#;

fn translate(dir: &TestDir) -> serde_json::Value {
    dir.run(&["translate", "crypt", "--lang", "fr", "--json"]).ok().last()
}

#[test]
fn text_is_gathered_from_yaml_and_lua_with_its_place_and_glued_text_is_pointed_out() {
    let dir = TestDir::with_crypt();
    dir.write("crypt/init.lua", SCRIPT);
    dir.write(
        "crypt/content/more.yaml",
        "monsters:\n  bone-rat: { extends: ghoul, name: , description: gnaws, icon: rodent }\n",
    );
    assert!(!dir.run(&["check", "crypt"]).ok().out.contains("glued"));
    let warned: Vec<_> = translate(&dir)["warnings"].as_array().unwrap().iter().map(|it| it["line"].clone()).collect();
    assert_eq!(warned, [8, 9]);
    let po = dir.read(FRENCH);
    for wanted in [
        "#. The `name` of `monsters` › `ghoul`\n#: content/monsters.yaml:4\nmsgctxt \"name\"\nmsgid \"Ghoul\"\n",
        "#: init.lua:6\nmsgid \"%s gains %s point\"\nmsgid_plural \"%s gains %s points\"\nmsgstr[0] \"\"\nmsgstr[1] \"\"\n",
        "plural=(n > 1)",
    ] {
        assert!(po.contains(wanted), "{wanted}\nis not in\n{po}");
    }
    let mut lines: Vec<&str> = po.lines().filter_map(|line| line.strip_prefix("msgid \"")?.strip_suffix('"')).collect();
    lines.sort_unstable();
    assert_eq!(
        lines,
        ["", "%s gains %s point", "Ask for a blessing.", "Bone rat", "Duel", "Ghoul", "Kneel down", "amen", "gnaws"]
    );
    let checked = dir.run(&["check", "crypt", "--json"]).ok().out;
    assert_eq!(checked.matches("glued together").count(), 2, "{checked}");
}

#[test]
fn earlier_work_is_kept_when_the_pack_changes() {
    let dir = TestDir::with_crypt();
    let described = |text: &str| dir.write("crypt/content/monsters.yaml", format!("{GHOUL}    description: {text}\n"));
    described("It gnaws on old bones.");
    translate(&dir);
    let done = "# Think of a dog.\nmsgid \"It gnaws on old bones.\"\nmsgstr \"Elle ronge.\"\n";
    dir.write(FRENCH, format!("{HEADER}{GOULE}\n{done}"));
    assert_eq!(translate(&dir)["untranslated"], 1);
    let settled = dir.read(FRENCH);
    translate(&dir);
    assert_eq!(dir.read(FRENCH), settled);

    described("It gnaws on very old bones.");
    assert_eq!(translate(&dir)["fuzzy"], 1);
    let po = dir.read(FRENCH);
    assert!(po.contains("#, fuzzy\nmsgid \"It gnaws on very old bones.\"\nmsgstr \"Elle ronge.\""), "{po}");
    assert!(po.contains("#~ msgid \"It gnaws on old bones.\"") && po.contains("Goule affamée {f}"), "{po}");
    let mut talk = dir.play(&["crypt", "--lang", "fr"]);
    talk.send(json!({ "view": true }));
    let view = talk.next().to_string();
    assert!(view.contains("Goule affamée\"") && view.contains("It gnaws on very old bones."), "{view}");

    described("It gnaws on old bones.");
    assert_eq!(translate(&dir)["fuzzy"], 0);
    assert!(dir.read(FRENCH).starts_with(&settled), "{}", dir.read(FRENCH));
}

#[test]
fn a_mistake_gets_its_file_line_and_cause_and_nothing_is_lost() {
    let cases = [
        ("msgid \"%s falls\"\nmsgstr \"%2 tombe\"", 9, "the placeholder %2"),
        ("msgid \"%s hits %s\"\nmsgstr \"%s frappe\"", 9, "leaves out the placeholder %2"),
        ("msgid \"%s falls\"\nmsgstr \"%1 {%1 tombe}\"", 9, "`{%`"),
        ("msgid \"%s step\"\nmsgid_plural \"%s steps\"\nmsgstr[0] \"%s pas\"", 10, "needs 2 `msgstr`"),
        ("msgid \"Say {value}\"\nmsgstr \"Dire {valeur}\"", 9, "names in braces"),
        ("msgid \"%s gold\"\nmsgstr \"%d écus\"", 9, "write `%s` for a number too"),
        ("msgctxt \"name\"\nmsgid \"Rat\"\nmsgstr \"Rate {f\"", 10, "not closed"),
        ("msgid \"Go\"\nmsgstr \"Va", 9, "None of this file is used"),
        ("msgid \"Go\"\nmsgstr \"Va", 9, "at each end"),
        ("msgid \"Go\"\nmsgstr Va", 9, "at each end"),
        ("msgid \"Go\"\nmsgstr \"Dis \"va\"\"", 9, "within the text"),
        ("msgid \"Go\"\nmsgtsr \"Va\"", 9, "not a line of a PO file"),
        ("msgid \"Go\"\nmsgstr[99999999999] \"Va\"", 9, "one digit"),
        ("msgid \"Go\"\n\nmsgid \"Stop\"\nmsgstr \"Halte\"", 8, "has no `msgstr`"),
        ("msgid \"Go\"\nmsgstr \"Va\"\n\nmsgid \"Go\"\nmsgstr \"Allez\"", 9, "again further on"),
    ];
    for (entry, line, cause) in cases {
        let dir = TestDir::with_crypt();
        dir.write(FRENCH, format!("{HEADER}{GOULE}\n{entry}\n"));
        println!("{entry}");
        dir.run(&["check", "crypt"]).fails_with(&[&format!("fr.po:{line}"), cause]);
        let played = dir.run(&["play", "crypt", "--auto", "--lang", "fr"]).ok();
        assert!(format!("{}{}", played.out, played.err).contains(cause), "{entry}");
        dir.run(&["translate", "crypt", "--lang", "fr"]);
        let kept = dir.read(FRENCH);
        assert!(kept.contains("Goule affamée") && kept.contains(entry.rsplit([' ', '\n']).next().unwrap()), "{kept}");
    }
    let dir = TestDir::with_crypt();
    dir.write(FRENCH, HEADER.replace("n > 1", "n / 0"));
    dir.run(&["check", "crypt"]).fails_with(&["fr.po:2", "Plural-Forms"]);
}

#[test]
fn a_file_reads_alike_however_it_was_saved() {
    let text = format!("{HEADER}{GOULE}");
    let wide: Vec<u8> = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let latin: Vec<u8> = text.chars().map(|letter| letter as u8).collect();
    let windows = format!("\u{feff}{}", text.replace('\n', "\r\n")).into_bytes();
    for (path, bytes) in [(FRENCH, wide), (FRENCH, latin), ("crypt/lang/FR-fr.PO", windows)] {
        let dir = TestDir::with_crypt();
        dir.write(path, bytes);
        assert!(dir.run(&["play", "crypt", "--auto", "--lang", "fr_FR.UTF-8"]).ok().out.contains("Goule affamée"));
    }
}

#[test]
fn a_saved_file_reaches_the_running_game_and_leaves_its_save_as_it_was() {
    let dir = TestDir::with_crypt();
    let mut talk = dir.play(&["crypt", "--watch", "--lang", "fr"]);
    talk.save("before.json");
    dir.write(FRENCH, format!("{HEADER}{GOULE}"));
    while !talk.decision.to_string().contains("Goule affamée") {
        talk.until_decision();
    }
    talk.send(json!({ "save": "after.json" }));
    while talk.next()["type"] != "saved" {}
    assert_eq!(dir.read("before.json"), dir.read("after.json"));
}

#[test]
fn a_pack_translates_another_and_the_program_without_being_active_and_nothing_in_the_terminal_escapes() {
    let dir = TestDir::new();
    dir.write("mods/made-up/pack.yaml", "id: made-up\nversion: 1.0.0\napi: 1\n");
    dir.run(&["translate", "core", "--lang", "en-XA"]).fails_with(&["--into"]);
    for pack in ["delvekit", "core", "dungeon-squad", "basic-game"] {
        dir.run(&["translate", pack, "--lang", "en-XA", "--into", "mods/made-up"]).ok();
    }
    dir.run(&["check", "mods/made-up"]).ok();
    for target in ["dungeon-squad:delve-1", "basic-game:encounter-2"] {
        let told = |language: &str| {
            let auto =
                dir.run(&["play", target, "--auto", "--seed", "4", "--mods", "mods", "--lang", language]).ok().out;
            let (story, hash) = auto.rsplit_once(' ').unwrap();
            (story.to_owned() + " »", hash.trim_matches(|letter: char| !letter.is_ascii_hexdigit()).to_owned())
        };
        let ((story, hash), (_, plain_hash)) = (told("en-XA"), told("en"));
        assert_eq!(hash, plain_hash);
        let mut depth = 0;
        let outside = story.chars().map(|letter| {
            depth += i32::from(letter == '«') - i32::from(letter == '»');
            if depth > 0 { ' ' } else { letter }
        });
        let outside: String = outside.collect();
        let words = outside.split(|letter: char| !letter.is_alphabetic()).filter(|word| word.chars().count() > 1);
        assert_eq!(words.collect::<std::collections::BTreeSet<_>>(), [].into());
    }
}

#[test]
fn the_language_follows_the_system_except_for_programs() {
    let dir = TestDir::new();
    let run = |flag: &str| {
        let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_delvekit"));
        command.args(["play", "dungeon-squad:delve-1", "--auto", "--seed", "1", flag]);
        let output = command.env("LANGUAGE", "es_MX").env("DELVEKIT_HOME", dir.path("home")).output().unwrap();
        String::from_utf8(output.stdout).unwrap()
    };
    assert_eq!(run("--terminal").contains("Ronda 1"), cfg!(target_os = "linux"));
    assert!(run("--json").contains("Round 1") && run("--lang=en").contains("Round 1"));
}

#[test]
fn the_shipped_spanish_is_whole_and_no_shipped_pack_glues_its_text() {
    let dir = TestDir::new();
    dir.write("copy/pack.yaml", "id: copy\nversion: 1.0.0\napi: 1\n");
    let shipped = [
        ("delvekit", "mods/core/lang/delvekit/es.po"),
        ("core", "mods/core/lang/es.po"),
        ("dungeon-squad", "mods/dungeon-squad/lang/es.po"),
    ];
    let translate = |pack: &str| dir.run(&["translate", pack, "--lang", "es", "--into", "copy", "--json"]).ok().last();
    for (pack, path) in shipped {
        dir.write(&format!("copy/lang/{pack}/es.po"), std::fs::read(project(path)).unwrap());
        let counts = translate(pack);
        assert_eq!([&counts["untranslated"], &counts["fuzzy"]], [0, 0], "run `delvekit translate` for {path}");
    }
    for pack in ["core", "dungeon-squad", "basic-game", "homebrew-counters", "fifth-edition"] {
        assert_eq!(translate(pack)["warnings"], json!([]));
    }
}
