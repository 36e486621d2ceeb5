//! `new`, `test`, `sim`, `replay`, and the exit statuses.

use crate::support::Desk;

#[test]
fn a_new_pack_checks_tests_and_plays() {
    let desk = Desk::new();
    let dungeon = desk.run(&["new", "my-caves", "--rules", "basic-game", "--json"]).ok().last()["dungeon"].clone();
    assert!(desk.run(&["check", "my-caves"]).ok().out.contains("no problems"));
    assert!(desk.run(&["test", "my-caves"]).ok().out.ends_with("1 passed, 0 failed\n"));
    assert_eq!(
        desk.run(&["play", dungeon.as_str().unwrap(), "--auto", "--json", "--seed", "1"]).ok().last()["type"],
        "end"
    );
}

#[test]
fn new_overwrites_nothing() {
    let desk = Desk::with_crypt();
    desk.run(&["new", "crypt", "--rules", "basic-game"]).fails_with(&["crypt"]);
    assert_eq!(desk.read("crypt/pack.yaml"), crate::support::MANIFEST);
}

#[test]
fn a_failed_test_gives_its_line_and_both_figures() {
    let desk = Desk::with_crypt();
    let tests = "test('sums', function(t)\n  t:fails(function() t.ok(false, 1) end, 'colon')\nend)\ntest('slips', function(t)\n  t:equal(1 + 1, 3)\nend)\n";
    desk.write("crypt/tests/sums.lua", tests);
    let ran = desk.run(&["test", "crypt"]);
    ran.fails_with(&["sums.lua:5", "expected 3, got 2"]);
    assert!(ran.out.ends_with("1 passed, 1 failed\n"));
    assert_eq!(desk.run(&["test", "crypt", "slips", "--json"]).last()["tests"][0]["ok"], false);
}

#[test]
fn one_seed_gives_one_hash_in_every_process() {
    let desk = Desk::new();
    let play = |seed| desk.run(&["play", "basic-game:encounter-1", "--auto", "--json", "--seed", seed]).ok();
    let first = play("7");
    (0..3).for_each(|_| assert_eq!(play("7").out, first.out));
    assert_ne!(play("8").last()["hash"], first.last()["hash"]);
}

#[test]
fn replay_agrees_until_a_rule_changes() {
    let desk = Desk::with_crypt();
    let mut talk = desk.play(&["crypt", "--seed", "1"]);
    talk.choose("end-turn");
    talk.choose("attack");
    talk.save("game.json");
    assert_eq!(desk.run(&["replay", "game.json", "--json"]).ok().last()["hash"], talk.state()["hash"]);
    desk.write(
        "crypt/init.lua",
        "rules.on('attack', { actor = 'hero' }, function(attack) attack.actor:set('tired', true) end)",
    );
    desk.run(&["replay", "game.json"]).fails_with(&["`attack foe", "differs"]);
}

#[test]
fn a_save_that_cannot_open_says_why() {
    let desk = Desk::with_crypt();
    desk.play(&["crypt"]).save("game.json");
    let save = desk.read("game.json");
    desk.write("short.json", &save[..save.len() / 2]);
    desk.run(&["play", "--terminal", "--load", "short.json"]).fails_with(&["short.json", "cut short"]);
    desk.write("newer.json", save.replacen("\"format\":1", "\"format\":99", 1));
    desk.run(&["play", "--terminal", "--load", "newer.json"]).fails_with(&["newer Delvekit"]);
    std::fs::remove_dir_all(desk.path("crypt")).unwrap();
    desk.run(&["play", "--terminal", "--load", "game.json"]).fails_with(&["`crypt` 1.0.0", "missing"]);
}

#[test]
fn with_no_display_it_names_the_terminal() {
    if cfg!(target_os = "linux") {
        Desk::new().run(&[]).fails_with(&["display", "play --terminal"]);
    }
}

#[test]
fn the_editor_names_a_wrong_target_before_it_looks_for_a_display() {
    let desk = Desk::with_crypt();
    if cfg!(feature = "gui") {
        desk.run(&["edit", "crypt/dungeons/dule.yaml"]).fails_with(&["dule.yaml", "cannot read"]);
        desk.run(&["edit", "basic-game:encuonter-1"]).fails_with(&["did you mean `basic-game:encounter-1`"]);
    }
    if cfg!(target_os = "linux") {
        desk.run(&["edit", "crypt"]).fails_with(&["display", "text editor"]);
    }
}

#[test]
fn a_wrong_command_line_exits_2_and_a_wrong_target_1() {
    let desk = Desk::new();
    for arguments in [&["dance"][..], &["play"], &["sim", "basic-game:encounter-1", "-n", "0"], &["--set", "x"]] {
        assert_eq!(desk.run(arguments).status, 2, "{arguments:?}");
    }
    desk.run(&["play", "basic-game:encuonter-1", "--auto"]).fails_with(&["did you mean `basic-game:encounter-1`"]);
}

#[test]
fn a_save_finds_its_own_pack_and_not_a_folder_of_that_name() {
    let desk = Desk::with_crypt();
    std::fs::rename(desk.path("crypt"), desk.path("played")).unwrap();
    desk.run(&["play", "played", "--auto", "--save", "game.json"]).ok();
    desk.write("crypt/pack.yaml", crate::support::MANIFEST);
    assert!(desk.run(&["replay", "game.json", "--json"]).ok().last()["outcome"].is_string());
}

#[test]
fn a_roll_for_each_entry_of_a_table_gives_one_hash_in_ten_processes_and_across_a_save() {
    let desk = Desk::with_crypt();
    let rule = "rules.on('round', function()
      local all = { north = 1, south = 1, east = 1 }
      for _, creature in ipairs(game.creatures()) do all[creature] = 1 end
      for key in pairs(all) do storage[tostring(key)] = game.roll('d100') end
    end)";
    desk.write("crypt/init.lua", rule);
    let hash = |how: &[&str]| desk.run(&[&["play", "--auto", "--json"], how].concat()).ok().last()["hash"].clone();
    let first = hash(&["crypt", "--seed", "4"]);
    (0..9).for_each(|_| assert_eq!(hash(&["crypt", "--seed", "4"]), first));
    desk.play(&["crypt", "--seed", "4"]).save("game.json");
    assert_eq!(hash(&["--load", "game.json"]), first);
}

#[test]
fn a_save_never_overwrites_a_file_of_a_pack() {
    let desk = Desk::with_crypt();
    desk.run(&["play", "crypt", "--auto", "--save", "crypt/pack.yaml"]).fails_with(&["not a save"]);
    desk.write("tomb.json", r#"{ "rects": [] }"#);
    desk.run(&["play", "crypt", "--auto", "--save", "tomb.json"]).fails_with(&["not a save"]);
    assert_eq!(desk.read("crypt/pack.yaml"), crate::support::MANIFEST);
}

#[test]
fn bots_open_a_door_from_a_passage_too_full_to_change_places_in() {
    let desk = Desk::with_crypt();
    let things =
        "things: [{ is: core:door, at: [4, 0] }]\ntriggers: [{ when: { entered: [6, 0] }, run: [finish: victory] }]";
    desk.write("crypt/dungeons/duel.yaml", format!("map: .......\nparty: [[0, 0], [1, 0], [2, 0], [3, 0]]\n{things}"));
    assert!(desk.run(&["play", "crypt", "--auto", "--seed", "1"]).ok().out.contains(": victory."));
}
