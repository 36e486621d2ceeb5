//! What `check` and `play` say of a pack that is wrong.

use crate::support::{DUEL, MANIFEST, TestDir};

/// Each problem as `file:line message`.
fn problems(dir: &TestDir, severity: &str) -> Vec<String> {
    let report = dir.run(&["check", "crypt", "--json"]).last();
    let all = report["problems"].as_array().unwrap().iter().filter(|problem| problem["severity"] == severity);
    let text = |value: &serde_json::Value| value.as_str().unwrap().replace('\\', "/");
    all.map(|problem| format!("{}:{} {}", text(&problem["file"]), problem["line"], text(&problem["message"]))).collect()
}

#[track_caller]
fn assert_found(found: &[String], expected: &[(&str, &str)]) {
    assert_eq!(found.len(), expected.len(), "{found:#?}");
    for (problem, (place, words)) in found.iter().zip(expected) {
        assert!(problem.starts_with(&format!("crypt/{place} ")) && problem.contains(words), "{found:#?}");
    }
}

#[test]
fn every_problem_comes_at_once() {
    let dir = TestDir::with_crypt();
    let monsters = "monsters:\n  ghoul:\n    hitpoints: 4\n    damage: 2d\n    ac: 1\n    ac: 2\n  wight:\n    extends: basic-game:skelton\n";
    dir.write("crypt/content/monsters.yaml", monsters);
    dir.write("crypt/content/pasted.yaml", "items:\n  cord:\n    name:\u{a0}Cord\n    tags: [gear]\n");
    dir.write("crypt/content/tabs.yaml", "items:\n\trope: {}\n");
    dir.write("crypt/dungeons/duel.yaml", DUEL.replace("[2, 1]", "[0, 0]"));
    dir.write("crypt/init.lua", "local a = 1\nrules.on('chekc', function() end)\n");
    dir.write("crypt/extra.lua", "\n\nif then\n");
    assert_found(
        &problems(&dir, "error"),
        &[
            ("content/monsters.yaml:3", "did you mean `hp`"),
            ("content/monsters.yaml:4", "must be dice"),
            ("content/monsters.yaml:6", "`ac`"),
            ("content/monsters.yaml:8", "did you mean `basic-game:skeleton`"),
            ("content/pasted.yaml:3", "no-break space"),
            ("content/tabs.yaml:2", "tab"),
            ("dungeons/duel.yaml:6", "inside a wall"),
            ("extra.lua:3", "syntax"),
            ("init.lua:2", "did you mean `check`"),
        ],
    );
    dir.run(&["check", "crypt"]).fails_with(&["hitpoints: 4", "9 errors"]);
    dir.run(&["play", "crypt", "--auto"]).fails_with(&["hitpoints: 4", "inside a wall"]);
}

#[test]
fn what_plays_but_not_as_meant_is_a_warning() {
    let dir = TestDir::with_crypt();
    let dungeon = "map: |\n  #####\n  #.#.#\n  #####\nparty: [[1, 1]]\ntriggers:\n  - when: { entered: [3, 1] }\n    run: [finish]\n";
    dir.write("crypt/dungeons/duel.yaml", dungeon);
    let expected = [
        ("dungeons/duel.yaml:1", "no way to win"),
        ("dungeons/duel.yaml:3", "unreachable"),
        ("dungeons/duel.yaml:7", "nothing can fire"),
    ];
    assert_found(&problems(&dir, "warning"), &expected);
    dir.run(&["check", "crypt"]).ok();
}

#[test]
fn what_would_be_silently_misread_is_a_warning() {
    let dir = TestDir::with_crypt();
    dir.write(
        "crypt/content/more.yaml",
        "items:\n  key:\n    name: Key #3\n    tags: [Rusty] #4 of them\n  rod: { name: 'Rod #5' }\n",
    );
    dir.write("crypt/main.lua", "rules.on('check', { tag = 'rusty' }, function() end) -- rusty");
    assert_found(&problems(&dir, "warning"), &[("content/more.yaml:3", "in quotes"), ("main.lua:1", "`init.lua`")]);
    std::fs::rename(dir.path("crypt/main.lua"), dir.path("crypt/init.lua")).unwrap();
    let either = [("content/more.yaml:3", "in quotes"), ("content/more.yaml:4", "`rusty`"), ("init.lua:1", "`Rusty`")];
    assert_found(&problems(&dir, "warning"), &either);
}

#[test]
fn text_cut_by_a_hash_is_named_and_a_real_comment_is_not() {
    let dir = TestDir::with_crypt();
    let run = "      - say: Room #B is flooded\n      - say: Dry # or so it seems\n      - say: 'Room #C'\n      - say: Go to\n          #3 now\n      #- say: Not yet\n";
    dir.write("crypt/dungeons/duel.yaml", format!("{DUEL}triggers:\n  - when: start\n    run:\n{run}"));
    assert_found(
        &problems(&dir, "warning"),
        &[("dungeons/duel.yaml:11", "in quotes"), ("dungeons/duel.yaml:15", "in quotes")],
    );
    assert!(dir.run(&["play", "crypt", "--json"]).ok().err.contains("duel.yaml:11"), "a player is told too");
}

#[test]
fn a_colour_needs_no_quotes() {
    let dir = TestDir::with_crypt();
    dir.write("crypt/content/ground.yaml", "terrain:\n  sea:\n    color: #3a7ca5 # deep\n");
    dir.write("crypt/dungeons/duel.yaml", DUEL.replace("#...#", "#..~#") + "legend: { '~': sea }\n");
    assert_eq!(dir.run(&["check", "crypt"]).ok().out, "crypt: no problems\n");
    dir.run(&["render", "crypt", "-o", "map.svg", "--referee"]).ok();
    assert!(dir.read("map.svg").contains("#3a7ca5"));
}

#[test]
fn rows_that_yaml_would_take_for_comments_are_not_lost() {
    let dir = TestDir::with_crypt();
    let round = "map: |\n    ###\n    #.#\n  ###.###\n  #.....#\n  #######\nparty: [[1, 1]]\n";
    dir.write("crypt/dungeons/duel.yaml", round);
    assert_found(&problems(&dir, "error"), &[("dungeons/duel.yaml:4", "|2")]);
    dir.write("crypt/dungeons/duel.yaml", round.replace('|', "|2").replace("[1, 1]", "[5, 3]"));
    dir.run(&["check", "crypt"]).ok();
}

#[test]
fn a_side_is_known_whatever_its_capitals() {
    let dir = TestDir::with_crypt();
    let with_side =
        |side: &str| dir.write("crypt/dungeons/duel.yaml", DUEL.replace("ghoul", &format!("ghoul, side: {side}")));
    with_side("Neutral");
    assert_eq!(dir.play(&["crypt"]).thing("foe")["side"], "neutral");
    with_side("hero");
    assert_found(&problems(&dir, "warning"), &[("dungeons/duel.yaml:6", "did you mean `heroes`")]);
    with_side("cultists");
    assert_found(&problems(&dir, "warning"), &[]);
}

#[test]
fn data_in_another_format_is_not_passed_over_in_silence() {
    let dir = TestDir::with_crypt();
    ["crypt/content/more.json", "crypt/content/more.csv"].iter().for_each(|path| dir.write(path, "{}"));
    assert_found(&problems(&dir, "warning"), &[("content/more.csv:1", ".yaml"), ("content/more.json:1", ".yaml")]);
}

#[test]
fn a_message_about_a_limit_names_it() {
    let wide = format!("map: |\n  {}\n", ".".repeat(2_001));
    for (path, text, limit) in [
        ("crypt/dungeons/duel.yaml", format!("{DUEL}origin: [100001, 0]\n"), "100000"),
        ("crypt/content/more.yaml", format!("items:\n  {}: {{}}\n", "a".repeat(101)), "100"),
        ("crypt/dungeons/duel.yaml", wide, "2000"),
    ] {
        let dir = TestDir::with_crypt();
        dir.write(path, text);
        assert!(problems(&dir, "error")[0].contains(limit), "{:?}", problems(&dir, "error"));
    }
}

#[test]
fn a_variable_that_outlives_a_step_is_named() {
    let dir = TestDir::with_crypt();
    dir.write("crypt/init.lua", "local kills = 0\nrules.on('defeat', function()\n  kills = kills + 1\nend)\n");
    assert_found(&problems(&dir, "error"), &[("init.lua:3", "storage.kills")]);
}

#[test]
fn dependencies_that_cannot_be_met_say_who_needs_what() {
    let pack = |id: &str, rest: &str| format!("id: {id}\nversion: 1.0.0\napi: 1\n{rest}\n");
    for (beasts, words) in [
        ("requires: { lore: ^1 }", "`crypt` needs `beasts`, which needs `lore`"),
        ("requires: { core: ^2 }", "the version here is 1.1.0"),
        ("requires: [crypt]", "cycle"),
        ("conflicts: { basic-game: '*' }", "conflicts with `basic-game`"),
        ("ruleset: true", "both rule sets"),
    ] {
        let dir = TestDir::with_crypt();
        dir.write("crypt/pack.yaml", MANIFEST.replace("^1", "^1, beasts: ^1"));
        dir.write("beasts/pack.yaml", pack("beasts", beasts));
        dir.run(&["check", "crypt", "--mods", "."]).fails_with(&[words, "1 error"]);
    }
}

#[test]
fn a_key_behind_its_own_door_and_a_misspelt_word_are_warnings() {
    let dir = TestDir::with_crypt();
    let dungeon = "map: |\n  .....\nparty: [[1, 0]]\nthings:
  - { is: core:door, at: [2, 0], lock: { key: core:key } }
  - { is: core:chest, at: [4, 0], inventory: [core:key] }
triggers:
  - when: round
    if: { flag: riddled }
    run: [save: { skill: reflx }, flag: riddled, finish]\n";
    dir.write("crypt/dungeons/duel.yaml", dungeon);
    assert_found(
        &problems(&dir, "warning"),
        &[
            ("dungeons/duel.yaml:2", "unreachable"),
            ("dungeons/duel.yaml:5", "lies behind it"),
            ("dungeons/duel.yaml:10", "`reflex`"),
        ],
    );
    dir.write("crypt/dungeons/duel.yaml", dungeon.replace("[4, 0]", "[0, 0]").replace("reflx", "reflex"));
    assert_found(&problems(&dir, "warning"), &[]);
}

#[test]
fn a_dungeon_that_fails_to_begin_is_a_warning() {
    let dir = TestDir::with_crypt();
    dir.write("crypt/init.lua", "\nrules.on('dungeon', { stage = 'start' }, function() error('No light') end)");
    assert_found(&problems(&dir, "warning"), &[("init.lua:2", "`crypt:duel` fails to begin: No light")]);
}

#[test]
fn ground_that_nothing_can_stand_on_is_named() {
    let dir = TestDir::with_crypt();
    dir.write("crypt/content/ground.yaml", "terrain: { chasm: { name: Chasm, blocks: movement } }");
    let dungeon = "map: |\n  .v\nlegend: { v: chasm }\nparty: [[0, 0]]\nthings: [{ is: core:chest, at: [1, 0] }]";
    dir.write("crypt/dungeons/duel.yaml", dungeon);
    assert_found(&problems(&dir, "error"), &[("dungeons/duel.yaml:5", "the ground at [1, 0] is Chasm")]);
}

#[test]
fn a_filters_tag_that_is_one_letter_off_is_a_warning() {
    let dir = TestDir::with_crypt();
    let handler = |tag: &str| format!("rules.on('damage', {{ target = '{tag}' }}, function() end)\n");
    dir.write("crypt/init.lua", handler("undead") + &handler("undaed") + &handler("of-an-absent-pack"));
    assert_found(&problems(&dir, "warning"), &[("init.lua:2", "did you mean `undead`")]);
}
