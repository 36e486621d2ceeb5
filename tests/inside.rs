//! What a modder is shown of a pack's workings.

use crate::support::TestDir;

#[test]
fn print_shows_a_tables_contents_even_as_the_pack_loads() {
    let dir = TestDir::with_crypt();
    dir.write("crypt/init.lua", "local loop = {}\nloop.again = loop\nprint('loading', { doom = { 1, 2 } }, loop)");
    dir.write("crypt/tests/it.lua", "test('it', function(t) t:equal(1, #{ print }) end)");
    for command in
        [&["check", "crypt"][..], &["test", "crypt"], &["sim", "crypt", "-n", "1"], &["play", "crypt", "--auto"]]
    {
        let ran = dir.run(command).ok();
        let all = ran.out + &ran.err;
        assert_eq!(all.matches("loading { doom = { 1, 2 } } { again").count(), 1, "{command:?}: {all}");
    }
}

#[test]
fn an_error_lists_the_calls_that_led_to_it() {
    let dir = TestDir::with_crypt();
    let script = "local function inner(thing)\n  return thing.nothing.here\nend\n\
        local function outer(round)\n  inner({ round })\nend\n\
        rules.on('round', function(round)\n  outer(round)\nend)";
    dir.write("crypt/init.lua", script);
    dir.run(&["play", "crypt", "--auto"]).fails_with(&["init.lua:2", "init.lua:5", "init.lua:8"]);
    dir.write(
        "crypt/tests/it.lua",
        "test('it', function(t) local scene = t:scene({ dungeon = 'duel' }) scene:end_turn() scene:end_turn() end)",
    );
    dir.run(&["test", "crypt"]).fails_with(&["init.lua:2", "called from crypt/init.lua:5", "init.lua:8"]);
    let error = dir.run(&["play", "crypt", "--auto", "--json"]).last();
    assert_eq!((&error["line"], error["stack"].as_array().unwrap().is_empty()), (&2.into(), false), "{error}");
}

#[test]
fn the_profile_names_each_handler_and_counts_its_calls() {
    let dir = TestDir::with_crypt();
    dir.write("crypt/init.lua", "\nrules.on('round', { id = 'dawdle' }, function() end)");
    let report = dir.run(&["sim", "crypt", "-n", "2", "--profile", "--json"]).ok().last();
    let own: Vec<_> = report["profile"].as_array().unwrap().iter().filter(|row| row["pack"] == "crypt").collect();
    assert!(own.len() == 1 && own[0]["at"].as_str().unwrap().ends_with("init.lua:2"), "{own:?}");
    assert!(own[0]["function"].as_str().unwrap().contains("dawdle") && own[0]["calls"].as_u64() >= Some(2), "{own:?}");
    assert_eq!(report["wins"], dir.run(&["sim", "crypt", "-n", "2", "--json"]).ok().last()["wins"]);
}

#[test]
fn a_skill_is_known_by_being_a_key_and_an_unknown_one_is_doubted_once() {
    let dir = TestDir::with_crypt();
    dir.write("crypt/init.lua", "rules.fields('monsters', { saves = { type = 'map', of = 'whole' } })");
    let warnings = |saves: &str| {
        let trap = |number| format!("  t{number}: {{ run: [check: {{ skill: grit, failure: [damage: 1] }}] }}\n");
        let traps: String = (0..21).map(trap).collect();
        dir.write(
            "crypt/content/more.yaml",
            format!("monsters: {{ imp: {{ hp: 1, saves: {saves} }} }}\ntraps:\n{traps}"),
        );
        dir.run(&["check", "crypt", "--json"]).ok().last()["problems"].as_array().unwrap().len()
    };
    assert_eq!([warnings("{ grit: 2 }"), warnings("{ pluck: 2 }")], [0, 1]);
}
