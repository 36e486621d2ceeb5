//! What loading, saving and checking cost as a dungeon grows tenfold, and tenfold again.
#![allow(
    clippy::unwrap_used,
    clippy::disallowed_methods,
    reason = "a benchmark reads the clock, and fails by panicking"
)]

use std::time::Instant;

use delvekit_engine::{Adventure, Game, Library, Request, Save, Seats, check};
use delvekit_game::pack::store;

/// Rooms of 10 by 10 in rows, each with two doors, a monster, a chest and a trigger.
fn dungeon(rooms: usize) -> String {
    let is_wall = |x: usize, y: usize| (x % 10 == 9 || y % 10 == 9) && x % 10 != 4 && y % 10 != 4;
    let row = |y| format!("  {}\n", (0..rooms * 10).map(|x| if is_wall(x, y) { '#' } else { '.' }).collect::<String>());
    let (mut things, mut triggers) = (String::new(), String::new());
    for (room, (x, y)) in (0..rooms * rooms).map(|room| (room % rooms * 10, room / rooms * 10)).enumerate() {
        for (is, dx, dy) in
            [("core:door", 9, 4), ("core:door", 4, 9), ("basic-game:skeleton", 6, 6), ("core:chest", 7, 1)]
        {
            things += &format!("  - {{ is: {is}, at: [{}, {}] }}\n", x + dx, y + dy);
        }
        triggers += &format!("  - {{ id: room-{room}, when: {{ entered: [{x}, {y}] }}, run: [say: Dust.] }}\n");
    }
    let map: String = (0..rooms * 10).map(row).collect();
    format!("map: |\n{map}party: [[2, 2]]\nvictory: all-defeated\nthings:\n{things}triggers:\n{triggers}")
}

fn median<T>(work: impl Fn() -> T) -> f64 {
    let mut times = [(); 5].map(|()| {
        let start = Instant::now();
        std::hint::black_box(work());
        start.elapsed()
    });
    times.sort();
    times[2].as_secs_f64() * 1000.0
}

fn main() {
    let folder = tempfile::tempdir().unwrap();
    let (pack, file) = (folder.path().join("big"), folder.path().join("save.json"));
    let (library, request) = (Library::new(delvekit_mods::FILES).folder(&pack), Request::new("big"));
    store(&pack.join("pack.yaml"), b"{ id: big, version: 1.0.0, api: 1, requires: [basic-game] }").unwrap();
    for rooms in [5, 16, 50] {
        store(&pack.join("dungeons/halls.yaml"), dungeon(rooms).as_bytes()).unwrap();
        assert_eq!(check(&library, &request), []);
        let start = || Game::start(&Adventure::load(&library, &request).unwrap(), 1, Seats::default()).unwrap();
        let game = start();
        println!(
            "{0} by {0}, {1} things: start {2:.1} ms, save {3:.1} ms, open {4:.1} ms, check {5:.1} ms",
            rooms * 10,
            rooms * rooms * 4,
            median(start),
            median(|| game.save().write(&file).unwrap()),
            median(|| Save::read(&file).unwrap().open(&library).unwrap()),
            median(|| check(&library, &request)),
        );
    }
}
