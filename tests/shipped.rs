//! Every pack in the project checks, passes its Lua tests, and plays.

use crate::support::{TestDir, project};

fn checks_and_passes(pack: &str) {
    let dir = TestDir::new();
    let examples = project("examples");
    assert_eq!(dir.run(&["check", pack, "--json"]).ok().last()["problems"], serde_json::json!([]));
    let tested = dir.run(&["test", pack, "--mods", &examples]);
    let failures: Vec<&str> = tested.out.lines().filter(|line| !line.starts_with("ok")).collect();
    assert_eq!(tested.status, 0, "{}", failures.join("\n"));
    assert!(tested.out.starts_with("ok"), "{pack} has no tests");
}

#[test]
fn core() {
    checks_and_passes("core");
}

#[test]
fn basic_game() {
    checks_and_passes("basic-game");
}

#[test]
fn dungeon_squad() {
    checks_and_passes("dungeon-squad");
}

#[test]
fn fifth_edition() {
    checks_and_passes("fifth-edition");
}

#[test]
fn homebrew_counters() {
    checks_and_passes("homebrew-counters");
}

#[test]
fn what_core_bends_to() {
    checks_and_passes(&project("tests/fixtures/proving-ground"));
}

#[test]
fn examples() {
    let all = std::fs::read_dir(project("examples")).unwrap().map(|entry| entry.unwrap().path());
    let packs: Vec<String> = all.filter(|path| path.is_dir()).map(|path| path.display().to_string()).collect();
    assert!(packs.len() >= 10);
    for pack in packs {
        checks_and_passes(&pack);
        assert!(pack.ends_with("house-rules") || first_win(&pack, &[]).is_some(), "{pack} is never won");
    }
}

/// The first seed whose game the party wins, with no error or stall before it.
fn first_win(target: &str, with: &[&str]) -> Option<u64> {
    (0..200).step_by(4).find(|seed| {
        let seed = seed.to_string();
        let report =
            TestDir::new().run(&[&["sim", target, "-n", "4", "--seed", &seed, "--json"], with].concat()).ok().last();
        assert!(report["stalled"] == 0 && report["errors"] == 0, "{target}: {report}");
        report["wins"] != 0
    })
}

#[test]
fn bots_finish_every_dungeon_and_win_some() {
    let library = delvekit_engine::Library::new(delvekit_mods::FILES);
    let targets = library.dungeons().into_iter().map(|listing| listing.target);
    for target in targets.chain([project("benches/skirmish")]) {
        assert!(first_win(&target, &[]).is_some(), "{target} is never won");
    }
}

#[test]
fn each_overlay_changes_all_three_rule_sets_and_leaves_them_winnable() {
    for target in ["basic-game:encounter-2", "dungeon-squad:delve-1", &project("examples/dice-pool")] {
        let turns = |with: &[&str]| {
            TestDir::new().run(&[&["sim", target, "-n", "3", "--json"], with].concat()).ok().last()["turns"].clone()
        };
        for overlay in ["homebrew-counters", &project("examples/house-rules")] {
            assert_ne!(turns(&["--with", overlay]), turns(&[]), "{target} with {overlay}");
            assert!(first_win(target, &["--with", overlay]).is_some(), "{target} with {overlay}");
        }
    }
}

#[test]
fn built_in_packs_play_as_their_folders_do() {
    let play = ["play", "basic-game:encounter-1", "--auto", "--json", "--seed", "3"];
    let from_folder = TestDir::new().run(&[&play[..], &["--mods", &project("mods")]].concat()).ok().last();
    assert_eq!(TestDir::new().run(&play).ok().last(), from_folder);
}
