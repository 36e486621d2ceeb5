//! How long it takes to know a fight to five points, and to import a large bestiary.
#![allow(
    clippy::unwrap_used,
    clippy::disallowed_methods,
    reason = "a benchmark reads the clock, and fails by panicking"
)]

use std::path::Path;
use std::process::Command;
use std::time::Instant;

const PARTY: &str = "fighter-3, cleric-3, rogue-3, wizard-3";

/// The seconds that a command takes from start to end, and what it prints.
fn timed(home: &Path, arguments: &[&str]) -> (f64, serde_json::Value) {
    let (mut command, start) = (Command::new(env!("CARGO_BIN_EXE_delvekit")), Instant::now());
    let ran = command.args(arguments).arg("--json").current_dir(home).env("DELVEKIT_HOME", home).output().unwrap();
    assert!(ran.status.success(), "{}", String::from_utf8_lossy(&ran.stdout));
    (start.elapsed().as_secs_f64(), serde_json::from_slice(&ran.stdout).unwrap())
}

fn main() {
    let folder = tempfile::tempdir().unwrap();
    for foes in ["4 orc, ogre", "6 orc, 2 ogre"] {
        let fight =
            ["fight", "--rules", "fifth-edition", "--party", PARTY, "--foes", foes, "--precision", "5", "-j", "2"];
        let (seconds, report) = timed(folder.path(), &fight);
        println!("{foes}: {seconds:.1} s for {} games, of which {} are won", report["runs"], report["wins"]);
    }
    let row = |number: u32| format!("Beast {number};1/2;13 (hide);{};+4;1d8+2\n", 5 + number % 50);
    let rows: String = (0..10_000).map(row).collect();
    std::fs::write(folder.path().join("many.csv"), format!("Name;CR;AC;HP;Attack;Damage\n{rows}")).unwrap();
    timed(folder.path(), &["new", "many", "--rules", "fifth-edition"]);
    println!("10,000 rows: {:.1} s", timed(folder.path(), &["import", "many.csv", "--into", "many"]).0);
}
