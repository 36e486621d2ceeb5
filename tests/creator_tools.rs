//! What helps a creator to write a pack: templates, schemas, explanations, test reports and dice.

use std::io::{BufRead, BufReader};
use std::path::Path;

use serde_json::{Value, json};

use crate::support::{TestDir, project};

#[test]
fn every_template_checks_tests_and_plays() {
    let on = |rules| [vec!["--rules", rules], vec!["--rules", rules, "--kind", "overlay"]];
    for flags in [on("basic-game"), on("dungeon-squad"), on("fifth-edition")]
        .concat()
        .into_iter()
        .chain([vec!["--kind", "ruleset"]])
    {
        let dir = TestDir::new();
        let made = dir.run(&[&["new", "My Pack", "--json"], &flags[..]].concat()).ok().last();
        assert_eq!(dir.run(&["check", "My Pack", "--json"]).ok().last()["problems"], json!([]), "{flags:?}");
        assert_ne!(dir.run(&["test", "My Pack", "--json"]).ok().last()["passed"], 0);
        let with: &[&str] = if flags.contains(&"overlay") { &["--with", "My Pack"] } else { &[] };
        let play = ["play", made["dungeon"].as_str().unwrap(), "--auto", "--json", "--seed", "1"];
        assert_ne!(dir.run(&[&play, with].concat()).ok().last()["outcome"], "stalled", "{flags:?}");
        assert_eq!(schema_faults(&dir.path("My Pack")), [""; 0]);
    }
}

/// Judges each YAML file of a pack by the schemas in its `.delvekit` folder.
fn schema_faults(pack: &Path) -> Vec<String> {
    let (mut faults, mut schemas) = (Vec::new(), boon::Schemas::new());
    for (name, folder) in
        [("pack", ""), ("content", "content"), ("dungeon", "dungeons"), ("campaign", "campaigns"), ("tile", "tiles")]
    {
        let schema = std::fs::read(pack.join(format!(".delvekit/schemas/{name}.json"))).unwrap();
        let (mut compiler, address) = (boon::Compiler::new(), format!("urn:{name}"));
        compiler.add_resource(&address, serde_json::from_slice(&schema).unwrap()).unwrap();
        let schema = compiler.compile(&address, &mut schemas).unwrap();
        let files = pack.join(folder).read_dir().into_iter().flatten().map(|entry| entry.unwrap().path());
        for file in files.filter(|file| file.extension().is_some_and(|ending| ending == "yaml")) {
            let mut yaml: serde_yaml::Value = serde_yaml::from_str(&std::fs::read_to_string(&file).unwrap()).unwrap();
            yaml.apply_merge().unwrap();
            let read = serde_json::to_value(yaml).unwrap();
            faults.extend(schemas.validate(&read, schema).err().map(|fault| format!("{}: {fault:#}", file.display())));
        }
    }
    faults
}

#[test]
fn the_schemas_take_every_shipped_file_and_refuse_mistakes() {
    let dir = TestDir::with_crypt();
    delvekit_mods::FILES.iter().for_each(|(path, bytes)| dir.write(&format!("copies/{path}"), bytes));
    for pack in
        ["core", "basic-game", "dungeon-squad", "fifth-edition", "homebrew-counters"].map(|id| format!("copies/{id}"))
    {
        dir.run(&["refresh", &pack]).ok();
        assert_eq!(schema_faults(&dir.path(&pack)), [""; 0]);
    }
    dir.run(&["refresh", "crypt"]).ok();
    for wrong in ["hitpoints: 4", "hp: [1]"] {
        dir.write("crypt/content/odd.yaml", format!("monsters: {{ odd: {{ {wrong} }} }}"));
        assert_eq!(schema_faults(&dir.path("crypt")).len(), 1, "{wrong}");
    }
}

#[test]
fn refreshing_adds_what_the_pack_declares_and_keeps_the_users_settings() {
    let dir = TestDir::with_crypt();
    dir.write("crypt/.luarc.json", "{ \"mine\": true }");
    dir.write(
        "crypt/init.lua",
        "rules.kind('omens', { fields = { dread = 'whole' } })\nrules.hook('wail', { stages = { 'rise' } })",
    );
    dir.write("crypt/content/omens.yaml", "omens: { crow: { dread: 2 } }");
    dir.run(&["refresh", "crypt"]).ok();
    assert_eq!(schema_faults(&dir.path("crypt")), [""; 0]);
    assert!(dir.read("crypt/.delvekit/lua/declared.lua").contains("wail"));
    assert_eq!(dir.read("crypt/.luarc.json"), "{ \"mine\": true }");
}

#[test]
fn check_explains_the_order_the_patches_and_the_handlers() {
    let dir = TestDir::with_crypt();
    dir.write("crypt/content/more.yaml", "patches:\n  basic-game:skeleton: { hp: 2 }\n");
    let handler = |priority: i32| format!("rules.on('round', {{ priority = {priority} }}, function() end)\n");
    dir.write("crypt/init.lua", handler(900) + &handler(-900));
    let told = dir.run(&["check", "crypt", "--explain", "--hook", "round"]).ok().out;
    let order =
        ["1. core", "2. basic-game", "3. crypt", "patches basic-game:skeleton: hp", "init.lua:2 *", "init.lua:1 *"];
    assert!(
        order.map(|words| told.find(words).unwrap_or_else(|| panic!("no {words} in {told}"))).is_sorted(),
        "{told}"
    );
    dir.run(&["check", "crypt", "--hook", "rund"]).fails_with(&["did you mean `round`"]);
}

fn blow(expected: u32) -> String {
    let scene = "local scene = t:scene({ map = 'G', cast = { G = 'ghoul' } })\nscene:dice(4)";
    format!(
        "test('a blow', function(t)\n{scene}\ngame.damage({{ target = scene.G, amount = 'd6' }})\nt:equal(scene.G.hp, {expected})\nend)"
    )
}

#[test]
fn a_failed_test_shows_both_figures_and_the_rolls_and_runs_again_when_mended() {
    let dir = TestDir::with_crypt();
    dir.write("crypt/tests/blow.lua", blow(35));
    dir.run(&["test", "crypt"]).fails_with(&["blow.lua:5", "35", "36", "What was rolled", "d6"]);
    let mut child = dir.spawn(&["test", "crypt", "--watch", "--json"]);
    let mut reports = BufReader::new(child.stdout.take().unwrap()).lines();
    let mut passed = || serde_json::from_str::<Value>(&reports.next().unwrap().unwrap()).unwrap()["passed"] == 1;
    assert!(!passed());
    dir.write("crypt/tests/blow.lua", blow(40 - 4));
    assert!((0..3).any(|_| passed()));
    child.kill().and_then(|()| child.wait()).unwrap();
}

#[test]
fn odds_are_exact_and_rolls_follow_the_seed() {
    let dir = TestDir::new();
    let odds = dir.run(&["odds", "2d6", "--json"]).ok().last();
    assert_eq!([&odds["min"], &odds["max"]], [2, 12]);
    assert!((odds["chances"]["7"].as_f64().unwrap() - 6.0 / 36.0).abs() < 1e-12);
    let best = dir.run(&["odds", "2d20kh1", "+", "1", "--json"]).ok().last();
    assert!((best["chances"]["21"].as_f64().unwrap() - 39.0 / 400.0).abs() < 1e-12);
    assert!(dir.run(&["odds", "2d6"]).ok().out.contains(&format!("7   16.67%    58.33%  {}", "#".repeat(40))));
    assert!(dir.run(&["odds", "100d6"]).ok().out.lines().count() <= 42);

    let rolls = || dir.run(&["roll", "3d6+1", "-n", "5", "--seed", "9", "--json"]).ok().lines();
    assert_eq!((rolls().len(), rolls()), (5, rolls()));
    for roll in rolls() {
        assert_eq!(roll["total"], 1 + roll["faces"].as_array().unwrap().iter().filter_map(Value::as_i64).sum::<i64>());
    }
    dir.run(&["roll", "1d6", "junk"]).fails_with(&["1d6 junk"]);
}

#[test]
fn every_command_has_examples_and_completes() {
    let dir = TestDir::new();
    let page = std::fs::read_to_string(project("docs/reference/commands.md")).unwrap();
    let script = dir.run(&["completions", "bash"]).ok().out;
    let commands: Vec<&str> = page.lines().filter_map(|line| line.strip_prefix("## ")).collect();
    assert!(commands.contains(&"import"));
    for command in commands {
        assert!(dir.run(&[command, "--help"]).ok().out.contains(&format!("Examples:\n  delvekit {command}")));
        assert!(script.contains(&format!("delvekit,{command})")), "{command}");
    }
}

#[test]
fn a_filter_that_matches_no_test_fails() {
    TestDir::new().run(&["test", "core", "no-such-test"]).fails_with(&["no-such-test"]);
}

#[test]
fn a_test_cannot_hang_in_a_search() {
    let dir = TestDir::with_crypt();
    dir.write(
        "crypt/tests/slow.lua",
        "test('slow', function() ('a'):rep(8e6):find(('a'):rep(4e6) .. 'b', 1, true) end)",
    );
    dir.run(&["test", "crypt"]).fails_with(&["slow.lua:1", "in one search"]);
}
