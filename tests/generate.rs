//! `delvekit generate`

use crate::support::{MANIFEST, TestDir, project};

fn generate<'a>(name: &'a str, more: &[&'a str]) -> Vec<&'a str> {
    [&["generate", "--into", "crypt", "--name", name, "--seed", "4", "--json"], more].concat()
}

/// With a generator whose draft `n` is a duel with a ghoul of `hp[n]` hit points, at the end of `map`.
fn with_duels(hp: &str, map: &str) -> TestDir {
    let dir = TestDir::with_crypt();
    let script = format!(
        "rules.generator('duel', {{
          value = {{ type = 'record', fields = {{ motto = {{ type = 'text', default = 'none' }} }} }},
          run = function(options, draft)
            local foe = {{ is = 'ghoul', at = game.square(2, 0), hp = ({{ {hp} }})[draft] or 999 }}
            local party = {{ {{ is = 'basic-game:regdar', at = {{ 0, 0 }} }} }}
            return {{ name = options.motto, map = '{map}\\n', party = party, things = {{ foe }}, victory = 'all-defeated' }}, 0.5
          end,
        }})"
    );
    dir.write("crypt/init.lua", script);
    dir
}

#[test]
fn a_seed_gives_one_file_which_checks_clean_and_is_as_reported() {
    let dir = TestDir::with_crypt();
    let report = dir.run(&generate("one", &["--size", "small"])).ok().last();
    dir.run(&generate("two", &["--size", "small"])).ok();
    let text = dir.read("crypt/dungeons/one.yaml");
    assert_eq!(text, dir.read("crypt/dungeons/two.yaml"));
    assert_eq!(dir.run(&["check", "crypt", "--json"]).ok().last()["problems"], serde_json::json!([]));

    let map: Vec<&str> = text.lines().skip_while(|line| !line.starts_with("map:")).skip(1).collect();
    let rows: Vec<&str> = map.iter().map_while(|row| row.strip_prefix("  ")).collect();
    assert_eq!(report["height"], rows.len());
    assert_eq!(report["width"], rows.iter().map(|row| row.len()).max().unwrap());
    assert_eq!(report["floor"], rows.concat().replace(['#', ' '], "").len());
    assert_eq!(report["secret_doors"], text.matches("core:secret-door").count());
    assert_eq!(report["doors"], text.matches("core:door").count() + text.matches("core:secret-door").count());
    assert_eq!(report["notes"], text.matches("entered:").count());
    assert!(report["wins"].as_u64().unwrap() * 2 > report["runs"].as_u64().unwrap(), "{report}");
}

#[test]
fn a_new_pack_of_any_rule_set_gets_a_dungeon_that_bots_mostly_win() {
    let examples = project("examples");
    for (rules, more) in
        [("dungeon-squad", &["--with", "homebrew-counters"][..]), ("dice-pool", &[]), ("fifth-edition", &[])]
    {
        let dir = TestDir::new();
        dir.run(&["new", "crypt", "--rules", rules, "--mods", &examples]).ok();
        let report = dir.run(&generate("a", &[&["--size", "small", "--mods", &examples], more].concat())).ok().last();
        assert!(report["wins"].as_u64().unwrap() * 2 > report["runs"].as_u64().unwrap(), "{rules}: {report}");
        let checked = dir.run(&["check", "crypt", "--json", "--mods", &examples]).ok().last();
        assert_eq!(checked["problems"], serde_json::json!([]));
    }
}

#[test]
fn a_packs_own_generator_gets_its_options_and_drafts_until_bots_can_win() {
    let dir = with_duels("999, 998, 1", "...");
    let report = dir.run(&generate("own", &["--generator", "duel", "--option", "motto=No: 'way' # out"])).ok().last();
    assert_eq!((&report["name"], &report["warnings"]), (&"No: 'way' # out".into(), &serde_json::json!([])));
    assert!(dir.read("crypt/dungeons/own.yaml").contains("hp: 1 "));
}

#[test]
fn a_dungeon_that_stays_too_hard_is_written_with_a_warning() {
    let report = with_duels("", "...").run(&generate("own", &["--generator", "duel"])).ok().last();
    assert!(report["warnings"][0].as_str().unwrap().contains("harder"), "{report}");
}

#[test]
fn a_dungeon_that_cannot_be_finished_is_not_written() {
    let dir = with_duels("1", ".#.");
    dir.run(&generate("own", &["--generator", "duel"])).fails_with(&["nothing was written", "unreachable"]);
    assert!(!dir.path("crypt/dungeons/own.yaml").exists());
}

#[test]
fn a_file_is_replaced_only_when_asked() {
    let dir = with_duels("1", "...");
    let before = dir.read("crypt/dungeons/duel.yaml");
    dir.run(&generate("duel", &["--generator", "duel"])).fails_with(&["exists", "--force"]);
    assert_eq!(dir.read("crypt/dungeons/duel.yaml"), before);
    dir.run(&generate("duel", &["--generator", "duel", "--force"])).ok();
    assert_ne!(dir.read("crypt/dungeons/duel.yaml"), before);
}

#[test]
fn extra_packs_and_settings_become_the_dungeons_own() {
    let dir = with_duels("1", "...");
    dir.write("extra/pack.yaml", MANIFEST.replace("crypt", "extra"));
    dir.run(&generate("own", &["--generator", "duel", "--with", "extra", "--set", "basic-game.rules=advanced"])).ok();
    let text = dir.read("crypt/dungeons/own.yaml");
    assert!(text.contains("requires: { extra: ^1.0.0 }\nset: { basic-game.rules: advanced }"), "{text}");
}

#[test]
fn wrong_wishes_are_explained() {
    let dir = TestDir::with_crypt();
    dir.run(&generate("a", &["--theme", "cript"])).fails_with(&["cript", "core:crypt"]);
    dir.run(&generate("a", &["--option", "size=huge"])).fails_with(&["huge", "large"]);
    assert_eq!(dir.run(&generate("a", &["--size", "huge"])).status, 2);
    dir.run(&generate("a", &["--generator", "maze"])).fails_with(&["maze"]);
    dir.run(&generate("../a", &[])).fails_with(&["cannot be an id"]);
    for not_a_folder in ["basic-game", "nowhere"] {
        dir.run(&["generate", "--into", not_a_folder, "--name", "a"]).fails_with(&["delvekit new"]);
    }
}
