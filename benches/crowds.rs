//! What `play` costs in time and memory with a long game, a crowd of monsters, and many packs installed.
#![allow(
    clippy::unwrap_used,
    clippy::disallowed_methods,
    reason = "a benchmark reads the clock, and fails by panicking"
)]

use std::io::{BufRead, BufReader, Cursor, Write};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;

use delvekit_game::pack::store;

/// A hero who cannot lose, and so many monsters in a square. A wall between them keeps those asleep.
fn dungeon(monsters: usize, between: char) -> String {
    let side = monsters.isqrt() + 1;
    let row = |y: usize| format!("  ....{between}{}\n", "g".repeat(monsters.saturating_sub(y * side).min(side)));
    let map: String = (0..side).map(row).collect();
    let hero = "{ is: basic-game:regdar, at: [0, 0], hp: 100000 }";
    format!("map: |\n{map}legend: {{ g: basic-game:goblin-warrior }}\nsight: 200\nparty: [{hero}]\n")
}

/// Ends so many turns. Gives the seconds that the start took and that those did, and on Linux the most memory in MB.
fn play(home: &Path, dungeon: &str, turns: usize) -> (f64, f64, String) {
    store(&home.join("crowd/pack.yaml"), b"{ id: crowd, version: 1.0.0, api: 1, requires: [basic-game] }").unwrap();
    store(&home.join("crowd/dungeons/hall.yaml"), dungeon.as_bytes()).unwrap();
    let (mut command, start) = (Command::new(env!("CARGO_BIN_EXE_delvekit")), Instant::now());
    command.args(["play", "crowd", "--json", "--seed", "1"]).current_dir(home).env("DELVEKIT_HOME", home);
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    let lines = BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap);
    let mut decisions = lines.filter(|line| line.starts_with(r#"{"type":"decision""#));
    decisions.next().unwrap();
    let begun = start.elapsed();
    for _ in 0..turns {
        writeln!(child.stdin.as_ref().unwrap(), r#"{{"choose":"end-turn"}}"#).unwrap();
        decisions.next().unwrap();
    }
    let played = start.elapsed() - begun;
    let status = std::fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap_or_default();
    let peak = status.lines().find_map(|line| line.strip_prefix("VmHWM:")?.trim_end_matches("kB").trim().parse().ok());
    child.wait().unwrap();
    let memory = peak.map_or("unknown memory".to_owned(), |kilobytes: u64| format!("{} MB", kilobytes / 1024));
    (begun.as_secs_f64(), played.as_secs_f64(), memory)
}

fn install_art(home: &Path, number: usize) {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    let manifest = format!("{{ id: art-{number}, version: 1.0.0, api: 1 }}");
    for (path, bytes) in [("pack.yaml", manifest.into_bytes()), ("art/map.png", vec![0; 20 << 20])] {
        zip.start_file(path, zip::write::SimpleFileOptions::DEFAULT).unwrap();
        zip.write_all(&bytes).unwrap();
    }
    store(&home.join(format!("packs/art-{number}.zip")), &zip.finish().unwrap().into_inner()).unwrap();
}

fn main() {
    let folder = tempfile::tempdir().unwrap();
    let home = folder.path();
    println!("3,000 choices among 1,000 things: {}", play(home, &dungeon(1_000, '#'), 3_000).2);
    for sleepers in [9_000, 90_000] {
        let (seconds, _, memory) = play(home, &dungeon(sleepers, '#'), 1);
        println!("starting with {sleepers} sleepers: {seconds:.2} s, {memory}");
    }
    for awake in [200, 2_000] {
        println!("a round with {awake} awake, of the first five: {:.3} s", play(home, &dungeon(awake, '.'), 5).1 / 5.0);
    }
    let alone = play(home, &dungeon(1, '#'), 1).2;
    (0..10).for_each(|number| install_art(home, number));
    println!("with no pack installed: {alone}; with ten of 20 MB: {}", play(home, &dungeon(1, '#'), 1).2);
}
