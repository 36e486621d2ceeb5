//! `new`, `test`, `sim`, `replay`, and the exit statuses.

use crate::support::TestDir;

#[test]
fn a_new_pack_checks_tests_and_plays() {
    let dir = TestDir::new();
    let dungeon = dir.run(&["new", "my-caves", "--rules", "basic-game", "--json"]).ok().last()["dungeon"].clone();
    assert!(dir.run(&["check", "my-caves"]).ok().out.contains("no problems"));
    assert!(dir.run(&["test", "my-caves"]).ok().out.ends_with("1 passed, 0 failed\n"));
    assert_eq!(
        dir.run(&["play", dungeon.as_str().unwrap(), "--auto", "--json", "--seed", "1"]).ok().last()["type"],
        "end"
    );
}

#[test]
fn new_overwrites_nothing() {
    let dir = TestDir::with_crypt();
    dir.run(&["new", "crypt", "--rules", "basic-game"]).fails_with(&["crypt"]);
    assert_eq!(dir.read("crypt/pack.yaml"), crate::support::MANIFEST);
}

#[test]
fn a_failed_test_gives_its_line_and_both_figures() {
    let dir = TestDir::with_crypt();
    let tests = "test('sums', function(t)\n  t:fails(function() t.ok(false, 1) end, 'colon')\nend)\ntest('slips', function(t)\n  t:equal(1 + 1, 3)\nend)\n";
    dir.write("crypt/tests/sums.lua", tests);
    let ran = dir.run(&["test", "crypt"]);
    ran.fails_with(&["sums.lua:5", "expected 3, got 2"]);
    assert!(ran.out.ends_with("1 passed, 1 failed\n"));
    assert_eq!(dir.run(&["test", "crypt", "slips", "--json"]).last()["tests"][0]["ok"], false);
}

#[test]
fn one_seed_gives_one_hash_in_every_process() {
    let dir = TestDir::new();
    let play = |seed| dir.run(&["play", "basic-game:encounter-1", "--auto", "--json", "--seed", seed]).ok();
    let first = play("7");
    (0..3).for_each(|_| assert_eq!(play("7").out, first.out));
    assert_ne!(play("8").last()["hash"], first.last()["hash"]);
}

#[test]
fn replay_agrees_until_a_rule_changes() {
    let dir = TestDir::with_crypt();
    let mut talk = dir.play(&["crypt", "--seed", "1"]);
    talk.choose("end-turn");
    talk.choose("attack");
    talk.save("game.json");
    assert_eq!(dir.run(&["replay", "game.json", "--json"]).ok().last()["hash"], talk.state()["hash"]);
    dir.write(
        "crypt/init.lua",
        "rules.on('attack', { actor = 'hero' }, function(attack) attack.actor:set('tired', true) end)",
    );
    dir.run(&["replay", "game.json"]).fails_with(&["`attack foe", "differs"]);
}

#[test]
fn a_save_that_cannot_open_says_why() {
    let dir = TestDir::with_crypt();
    dir.play(&["crypt"]).save("game.json");
    let save = dir.read("game.json");
    dir.write("short.json", &save[..save.len() / 2]);
    dir.run(&["play", "--terminal", "--load", "short.json"]).fails_with(&["short.json", "cut short"]);
    dir.write("newer.json", save.replacen("\"format\":2", "\"format\":99", 1));
    dir.run(&["play", "--terminal", "--load", "newer.json"]).fails_with(&["newer Delvekit"]);
    std::fs::remove_dir_all(dir.path("crypt")).unwrap();
    dir.run(&["play", "--terminal", "--load", "game.json"]).fails_with(&["`crypt` 1.0.0", "missing"]);
}

#[test]
fn with_no_display_it_names_the_terminal() {
    if cfg!(target_os = "linux") {
        TestDir::new().run(&[]).fails_with(&["display", "play --terminal"]);
    }
}

#[test]
fn the_editor_names_a_wrong_target_before_it_looks_for_a_display() {
    let dir = TestDir::with_crypt();
    if cfg!(feature = "gui") {
        dir.run(&["edit", "crypt/dungeons/dule.yaml"]).fails_with(&["dule.yaml", "cannot read"]);
        dir.run(&["edit", "basic-game:encuonter-1"]).fails_with(&["did you mean `basic-game:encounter-1`"]);
    }
    if cfg!(target_os = "linux") {
        dir.run(&["edit", "crypt"]).fails_with(&["display", "text editor"]);
    }
}

#[test]
fn a_wrong_command_line_exits_2_and_a_wrong_target_1() {
    let dir = TestDir::new();
    for arguments in [&["dance"][..], &["play"], &["sim", "basic-game:encounter-1", "-n", "0"], &["--set", "x"]] {
        assert_eq!(dir.run(arguments).status, 2, "{arguments:?}");
    }
    dir.run(&["play", "basic-game:encuonter-1", "--auto"]).fails_with(&["did you mean `basic-game:encounter-1`"]);
}

#[test]
fn a_save_finds_its_own_pack_and_not_a_folder_of_that_name() {
    let dir = TestDir::with_crypt();
    std::fs::rename(dir.path("crypt"), dir.path("played")).unwrap();
    dir.run(&["play", "played", "--auto", "--save", "game.json"]).ok();
    dir.write("crypt/pack.yaml", crate::support::MANIFEST);
    assert!(dir.run(&["replay", "game.json", "--json"]).ok().last()["outcome"].is_string());
}

#[test]
fn a_roll_for_each_entry_of_a_table_gives_one_hash_in_ten_processes_and_across_a_save() {
    let dir = TestDir::with_crypt();
    let rule = "rules.on('round', function()
      local all = { north = 1, south = 1, east = 1 }
      for _, creature in ipairs(game.creatures()) do all[creature] = 1 end
      for key in pairs(all) do storage[tostring(key)] = game.roll('d100') end
    end)";
    dir.write("crypt/init.lua", rule);
    let hash = |how: &[&str]| dir.run(&[&["play", "--auto", "--json"], how].concat()).ok().last()["hash"].clone();
    let first = hash(&["crypt", "--seed", "4"]);
    (0..9).for_each(|_| assert_eq!(hash(&["crypt", "--seed", "4"]), first));
    dir.play(&["crypt", "--seed", "4"]).save("game.json");
    assert_eq!(hash(&["--load", "game.json"]), first);
}

#[test]
fn a_save_never_overwrites_a_file_of_a_pack() {
    let dir = TestDir::with_crypt();
    dir.run(&["play", "crypt", "--auto", "--save", "crypt/pack.yaml"]).fails_with(&["not a save"]);
    dir.write("tomb.json", r#"{ "rects": [] }"#);
    dir.run(&["play", "crypt", "--auto", "--save", "tomb.json"]).fails_with(&["not a save"]);
    assert_eq!(dir.read("crypt/pack.yaml"), crate::support::MANIFEST);
}

#[test]
fn bots_open_a_door_from_a_passage_too_full_to_change_places_in() {
    let dir = TestDir::with_crypt();
    let things =
        "things: [{ is: core:door, at: [4, 0] }]\ntriggers: [{ when: { entered: [6, 0] }, run: [finish: victory] }]";
    dir.write("crypt/dungeons/duel.yaml", format!("map: .......\nparty: [[0, 0], [1, 0], [2, 0], [3, 0]]\n{things}"));
    assert!(dir.run(&["play", "crypt", "--auto", "--seed", "1"]).ok().out.contains(": victory."));
}
