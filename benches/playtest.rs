//! How fast `delvekit sim` plays, and how that and its memory change with threads, games, far-off things and packs.
//!
//! The two sides of each comparison take turns, since a shared machine's speed drifts.
#![allow(clippy::unwrap_used, reason = "a benchmark fails by panicking")]

use std::path::Path;
use std::process::{Command, Stdio};

const ROUNDS: usize = 3;
const SKIRMISH: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/benches/skirmish");
const ROOM: &str = include_str!("skirmish/dungeons/room.yaml");
const MANIFEST: &str = "version: 1.0.0\napi: 1\nrequires: { basic-game: ^1 }\n";

/// Gives the turns a second, and on Linux the most memory that was resident, in MB.
fn sim(arguments: &[String], games: u32) -> (f64, Option<f64>) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_delvekit"));
    command.args(["sim", "--json", "-n", &games.to_string()]).args(arguments).stdout(Stdio::piped());
    let (mut child, mut peak) = (command.spawn().unwrap(), None);
    let out = child.stdout.take().unwrap();
    let reader = std::thread::spawn(|| serde_json::from_reader::<_, serde_json::Value>(out).unwrap());
    while child.try_wait().unwrap().is_none() {
        let status = std::fs::read_to_string(format!("/proc/{}/status", child.id())).unwrap_or_default();
        let most =
            status.lines().find_map(|line| line.strip_prefix("VmHWM:")?.trim_end_matches("kB").trim().parse().ok());
        peak = most.map(|kilobytes: f64| kilobytes / 1024.0).or(peak);
        std::thread::sleep(std::time::Duration::from_millis(50));
    }
    let report = reader.join().unwrap();
    assert!(report["errors"] == 0 && report["stalled"] == 0, "{report}");
    (report["turns"].as_f64().unwrap() / report["seconds"].as_f64().unwrap(), peak)
}

fn on(target: &str, jobs: u32) -> Vec<String> {
    vec![target.to_owned(), "--jobs".to_owned(), jobs.to_string()]
}

fn median(mut figures: Vec<f64>) -> f64 {
    figures.sort_by(f64::total_cmp);
    figures[figures.len() / 2]
}

/// How many times as many turns a second the first plays as the second.
fn ratio(first: &[String], second: &[String]) -> f64 {
    median((0..ROUNDS).map(|_| sim(first, 2000).0 / sim(second, 2000).0).collect())
}

fn write(file: &Path, text: &str) {
    std::fs::create_dir_all(file.parent().unwrap()).unwrap();
    std::fs::write(file, text).unwrap();
}

/// The same fight, above a sealed hall of 60 squares across with a sleeping monster on one square in thirty.
fn with_hall(folder: &Path, rows: usize) -> Vec<String> {
    let hall = format!("  #{}#\n", ".".repeat(60)).repeat(rows);
    let sleeper = |index| {
        format!("  - {{ is: basic-game:goblin-warrior, at: [{}, {}] }}\n", 10 + 30 * (index % 2), 10 + index / 2)
    };
    let ending =
        (0..2 * rows).map(sleeper).collect::<String>() + "triggers: [{ when: fight-ends, run: [finish: victory] }]";
    let (above, below) = ROOM.split_once("\n\nparty:").unwrap();
    let pack = folder.join(format!("hall-{rows}"));
    write(&pack.join("pack.yaml"), &format!("id: hall\n{MANIFEST}"));
    write(
        &pack.join("dungeons/room.yaml"),
        &format!("{above}\n{hall}\nparty:{}", below.replace("victory: all-defeated", &ending)),
    );
    on(&pack.to_string_lossy(), 1)
}

/// Each pack has a handler on each of the six busiest hooks, for a tag that nothing has.
fn with_idle_packs(folder: &Path, count: usize) -> Vec<String> {
    let pack = |index| {
        let handler =
            |hook| format!("rules.on('{hook}', {{ tag = 'idle-{index}' }}, function() error('it applies') end)\n");
        let pack = folder.join(format!("idle-{index}"));
        write(&pack.join("pack.yaml"), &format!("id: idle-{index}\n{MANIFEST}"));
        write(&pack.join("init.lua"), &["check", "damage", "action", "turn", "step", "attack"].map(handler).concat());
        ["--with".to_owned(), pack.to_string_lossy().into_owned()]
    };
    on(SKIRMISH, 1).into_iter().chain((0..count).flat_map(pack)).collect()
}

/// The four heroes against a dragon two squares wide, who has a cone of six squares or has not.
fn with_dragon(folder: &Path, has_cone: bool) -> Vec<String> {
    let (pack, powers) = (folder.join(format!("dragon-{has_cone}")), if has_cone { "[gale]" } else { "[]" });
    let gale = "{ shape: { form: cone, length: 6, width: 6 }, run: [damage: { amount: d6, save: { skill: reflex, difficulty: 12, half: true } }] }";
    let dragon = format!("things: [{{ is: basic-game:blue-dragon, at: [8, 4], hp: 30, powers: {powers} }}]");
    write(&pack.join("pack.yaml"), &format!("id: dragon\n{MANIFEST}"));
    write(&pack.join("content/gale.yaml"), &format!("powers: {{ gale: {gale} }}"));
    let room = ROOM.split_once("things:").unwrap().0;
    write(&pack.join("dungeons/room.yaml"), &format!("{room}{dragon}\nvictory: all-defeated\n"));
    on(&pack.to_string_lossy(), 1)
}

fn main() {
    let (folder, alone) = (tempfile::tempdir().unwrap(), on(SKIRMISH, 1));
    let rate = |target: &[String], games| median((0..ROUNDS).map(|_| sim(target, games).0).collect());
    println!("the skirmish, on one thread: {:.0} turns a second", rate(&alone, 4000));
    for target in ["basic-game:encounter-2", "basic-game:encounter-6", "dungeon-squad:delve-2"] {
        println!("{target}, on one thread: {:.0} turns a second", sim(&on(target, 1), 500).0);
    }
    let share = ratio(&with_dragon(folder.path(), true), &with_dragon(folder.path(), false));
    println!("a large dragon with a cone of six squares: {share:.2} of the rate without it");
    println!("two threads: {:.2} times as fast", ratio(&on(SKIRMISH, 2), &alone));
    for rows in [10, 100] {
        let cost = ratio(&with_hall(folder.path(), rows), &with_hall(folder.path(), 10 * rows));
        println!(
            "from {} sleeping monsters to {}, with ten times the hall: {cost:.2} times the cost",
            2 * rows,
            20 * rows
        );
    }
    println!("fifty idle packs: {:.2} times the cost", ratio(&alone, &with_idle_packs(folder.path(), 50)));
    for games in [10_000, 100_000] {
        let peak = sim(&on(SKIRMISH, 2), games).1.map_or("not known here".to_owned(), |peak| format!("{peak:.1} MB"));
        println!("memory for {games} games on two threads: {peak}");
    }
}
