//! How soon the launcher is drawn, and a frame of the table on the largest shipped dungeon.

use std::path::Path;
use std::time::{Duration, Instant};

use delvekit_editor::Opening;
use delvekit_engine::{Adventure, Game, Library, Player, Request, Seat, Seats};
use delvekit_game::game::hosting::{Phase, phase};
use eframe::egui::{Event, pos2};

use crate::rig::{Window, report};

/// Bots play this many rounds first, so that the log is full and much of the map is known.
const ROUNDS: u32 = 30;

fn in_a_fight(library: &Library, seats: Seats) -> Opening {
    let adventure = Adventure::load(library, &Request::new("basic-game:encounter-6")).unwrap();
    let played = |seed| {
        let mut game = Game::start(&adventure, seed, Seats::new(Player::Bot, Player::Bot)).unwrap();
        let is_there = |game: &Game| {
            game.round() > ROUNDS
                && phase(game) != Phase::Exploring
                && game.waiting_for() == Some((Seat::Heroes, Player::Bot))
        };
        while !is_there(&game) && game.step_bot().unwrap() {}
        game.outcome().is_none().then_some(game)
    };
    let game = (0..).find_map(played).unwrap();
    game.set_seats(seats);
    Opening::Table(game.into())
}

fn frames(home: &Path, what: &str, seats: Seats) {
    let mut window = Window::open(home, |library| in_a_fight(library, seats));
    window.frames.clear();
    for step in 0..1200 {
        window.frame(vec![Event::PointerMoved(pos2(270.0 + (step % 40 * 20) as f32, 70.0 + (step / 40 * 22) as f32))]);
        std::thread::sleep(Duration::from_millis(12));
    }
    report(what, window.frames);
}

pub fn measure() {
    let home = tempfile::tempdir().unwrap();
    let launch = |_| {
        let started = Instant::now();
        drop(Window::new(home.path(), |_| Opening::Launcher));
        started.elapsed()
    };
    report("from nothing to the launcher with its covers", (0..10).map(launch).collect());
    frames(home.path(), "a frame of Encounter Six, pointing all over it", Seats::default());
    frames(home.path(), "  with bots playing, and animations", Seats::new(Player::Bot, Player::Bot));
}
