//! How long a designer waits for a win rate that is known to 5 points: at first, and after an edit.
#![allow(
    clippy::unwrap_used,
    clippy::disallowed_methods,
    reason = "a benchmark reads the clock, and fails by panicking"
)]

use std::sync::atomic::AtomicBool;
use std::time::Instant;

use delvekit_document::{Figure, Sweep};
use delvekit_engine::{Adventure, Library, Request};
use delvekit_tools::playtest::{Bots, Playtest, percent};

#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

/// A dungeon of each rule set, and the monster whose hit points are edited.
const EDITED: [(&str, &str); 3] = [
    ("basic-game:encounter-2", "gorg"),
    ("dungeon-squad:delve-1", "chief"),
    ("fifth-edition:the-drowned-bell", "corley"),
];

fn main() {
    let (library, threads) = (Library::new(delvekit_mods::FILES), std::thread::available_parallelism().unwrap().get());
    for (dungeon, monster) in EDITED {
        for (more, when) in [(0, "at first"), (2, "after an edit")] {
            let started = Instant::now();
            let loaded = Adventure::load(&library, &Request::new(dungeon)).unwrap();
            let figure = Figure { of: monster.into(), field: "hp".into(), dice: Vec::new() };
            let sweep = Sweep::new(&loaded, None, figure).unwrap();
            let mut playtest = Playtest::new(sweep.at(sweep.now + more).unwrap(), Bots::default(), 0);
            while playtest.games_for(0.05) > playtest.games() {
                playtest.play(playtest.games_for(0.05), threads, &AtomicBool::new(false), |_, _| {}).unwrap();
            }
            let (seconds, won) = (started.elapsed().as_secs_f64(), percent(playtest.rate().share));
            println!("{dungeon}, {when}: {seconds:.1} s for {} games, {won} won", playtest.games());
        }
    }
}
