//! Files that a user names: what they may replace, and that a game is saved however it is stopped.

use crate::support::{DUEL, TestDir, png};

const WRITERS: [(&[&str], &str); 6] = [
    (&["sim", "crypt", "-n", "1", "--csv"], "out.csv"),
    (&["sim", "crypt", "-n", "1", "--html"], "out.html"),
    (&["render", "crypt", "-o"], "out.png"),
    (&["render", "crypt", "-o"], "out.svg"),
    (&["pack", "crypt", "-o"], "out.zip"),
    (&["play", "crypt", "--json", "--save"], "out.json"),
];

#[test]
fn an_output_replaces_an_earlier_one_of_its_kind_and_anything_else_only_by_force() {
    let dir = TestDir::with_crypt();
    for (command, file) in WRITERS {
        let theirs = match file {
            "out.png" => png(9, 9),
            "out.json" => b"{ \"name\": \"my-app\" }".to_vec(),
            _ => b"name,age\n<svg>Mine</svg>".to_vec(),
        };
        dir.write(file, &theirs);
        dir.run(&[command, &[file]].concat()).fails_with(&[file, "--force"]);
        assert_eq!(std::fs::read(dir.path(file)).unwrap(), theirs);
        dir.run(&[command, &[file, "--force"]].concat()).ok();
        assert_ne!(std::fs::read(dir.path(file)).unwrap(), theirs);
        dir.run(&[command, &[file]].concat()).ok();
    }
    dir.run(&["sim", "crypt", "-n", "1", "--csv", "out.html"]).fails_with(&["--force"]);
    dir.run(&["sim", "crypt", "-n", "1", "--html", "crypt/dungeons/duel.yaml"]).fails_with(&["--force"]);
    assert_eq!(dir.read("crypt/dungeons/duel.yaml"), DUEL);
}

#[test]
fn names_that_differ_by_case_are_one() {
    let dir = TestDir::with_crypt();
    dir.write("Notes.csv", "mine");
    dir.run(&["sim", "crypt", "-n", "1", "--csv", "notes.csv"]).fails_with(&["--force"]);
    assert_ne!(dir.run(&["sim", "crypt", "-n", "1", "--csv", "both", "--html", "./absent/../BOTH"]).status, 0);
    dir.write("crypt/dungeons/Tomb.yaml", DUEL);
    dir.write("tomb.json", r#"{ "rects": [{ "x": 0, "y": 0, "w": 5, "h": 5 }] }"#);
    dir.run(&["import", "tomb.json", "--into", "crypt"]).fails_with(&["Tomb.yaml", "--force"]);
}

#[test]
fn a_bad_path_is_refused_before_the_game_and_a_missing_folder_is_made() {
    let dir = TestDir::with_crypt();
    dir.write("file", "x");
    let refused = dir.run(&["play", "crypt", "--json", "--save", "file/game.json"]);
    refused.fails_with(&["game.json"]);
    assert!(!refused.out.contains("decision"));
    dir.run(&["play", "crypt", "--json", "--save", "new/game.json"]).ok();
    dir.run(&["replay", "new/game.json"]).ok();
}

#[test]
fn the_deepest_table_that_can_be_kept_can_be_opened_again() {
    let dir = TestDir::with_crypt();
    for link in ["next = chain", "[5] = chain"] {
        let keep = format!("local chain = {{}} for _ = 1, 62 do chain = {{ {link} }} end storage.chain = chain");
        dir.write("crypt/init.lua", format!("rules.on('dungeon', {{ stage = 'start' }}, function() {keep} end)"));
        dir.play(&["crypt"]).save("game.json");
        assert_eq!(dir.play(&["--load", "game.json"]).decision["type"], "decision");
    }
}

#[cfg(unix)]
mod stopped {
    use std::io::{BufRead, BufReader, Write};
    use std::process::{Child, ChildStdout, Command};

    use crate::support::TestDir;

    /// A game with `--save`, in which one turn has been ended.
    fn under_way(dir: &TestDir) -> (Child, BufReader<ChildStdout>) {
        let mut child = dir.spawn(&["play", "crypt", "--json", "--seed", "1", "--save", "game.json"]);
        let mut out = BufReader::new(child.stdout.take().unwrap());
        writeln!(child.stdin.as_ref().unwrap(), r#"{{"choose":"end-turn"}}"#).unwrap();
        (&mut out)
            .lines()
            .filter(|line| line.as_ref().unwrap().contains(r#""type":"decision""#))
            .nth(1)
            .unwrap()
            .unwrap();
        (child, out)
    }

    #[track_caller]
    fn assert_saved(dir: &TestDir, mut child: Child) {
        // Its input stays open, so that it is not the end of that which has it save.
        let _input = child.stdin.take();
        child.wait().unwrap();
        assert!(dir.read("game.json").contains("end-turn"));
        dir.run(&["replay", "game.json"]).ok();
    }

    #[test]
    fn by_a_signal_a_game_is_saved() {
        for signal in ["-INT", "-HUP", "-TERM"] {
            let dir = TestDir::with_crypt();
            let (child, _out) = under_way(&dir);
            assert!(
                Command::new("sh").args(["-c", &format!("kill {signal} {}", child.id())]).status().unwrap().success()
            );
            assert_saved(&dir, child);
        }
    }

    #[test]
    fn by_its_reader_going_a_game_is_saved() {
        let dir = TestDir::with_crypt();
        let (child, out) = under_way(&dir);
        drop(out);
        writeln!(child.stdin.as_ref().unwrap(), r#"{{"inspect":true}}"#).unwrap();
        assert_saved(&dir, child);
    }
}
