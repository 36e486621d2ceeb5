//! How soon the launcher is drawn, and a frame of the table on the largest shipped dungeon.

use std::time::{Duration, Instant};

use delvekit_editor::Opening;
use delvekit_engine::{Adventure, Game, Library, Player, Request, Seat, Seats};
use delvekit_game::game::hosting::{self, Phase, phase};
use eframe::egui::{Event, Key, Modifiers, pos2};

use crate::rig::{Window, report, rest};

/// Bots play this many rounds first, so that the log is full and much of the map is known.
const ROUNDS: u32 = 30;
const FRAMES: usize = 1200;

/// How many frames go by between one key and the next.
const KEY_FRAMES: usize = 5;

/// What goes on while the frames are timed.
#[derive(Clone, Copy, PartialEq)]
enum Play {
    Pointing,
    Bots,
    Fighting,
    Exploring,
}

fn under_way(library: &Library, play: Play) -> Opening {
    let adventure = Adventure::load(library, &Request::new("basic-game:encounter-6")).unwrap();
    let played = |seed| {
        let mut game = Game::start(&adventure, seed, Seats::new(Player::Bot, Player::Bot)).unwrap();
        let is_there = |game: &Game| {
            game.round() > ROUNDS
                && (phase(game) == Phase::Exploring) == (play == Play::Exploring)
                && game.waiting_for() == Some((Seat::Heroes, Player::Bot))
        };
        while !is_there(&game) && game.step_bot().unwrap() {}
        game.outcome().is_none().then_some(game)
    };
    let game = (0..).find_map(played).unwrap();
    game.set_seats(if play == Play::Bots { Seats::new(Player::Bot, Player::Bot) } else { Seats::default() });
    Opening::Table(game.into())
}

/// A person who goes for the next thing, ends the turn, takes the first answer, and waits for no animation.
fn next_key(window: &Window, turn: &mut impl Iterator<Item = Key>) -> Key {
    match hosting::is_asking(window.app.game().unwrap()) {
        _ if window.app.is_busy() => Key::Space,
        true => Key::Num1,
        false => turn.next().unwrap(),
    }
}

/// Each frame's time, and how much it drew. Other threads finish between frames, so every run has the same frames.
fn run(play: Play) -> (Vec<Duration>, Vec<usize>) {
    let home = tempfile::tempdir().unwrap();
    let mut window = Window::open(home.path(), Some(1.0 / 60.0), |library| under_way(library, play));
    window.frames.clear();
    let mut turn = [Key::N, Key::Enter, Key::Space, Key::E].into_iter().cycle();
    let mut frame = |step: usize| {
        match play {
            Play::Pointing | Play::Bots => {
                let at = pos2(270.0 + (step % 40 * 20) as f32, 70.0 + (step / 40 * 22) as f32);
                window.frame(vec![Event::PointerMoved(at)]);
            }
            _ if step.is_multiple_of(KEY_FRAMES) => window.press(next_key(&window, &mut turn), Modifiers::NONE),
            _ => window.frame(Vec::new()),
        }
        rest();
        (window.corners, window.app.game().unwrap().rounds())
    };
    let (corners, rounds): (Vec<usize>, Vec<u32>) = (0..FRAMES).map(&mut frame).unzip();
    assert!(play == Play::Pointing || rounds[FRAMES - 1] > rounds[0], "nothing has been played");
    (window.frames, corners)
}

/// A busy machine holds up a frame here and there, whatever is in it. The best of three runs tells those from slow ones.
fn frames(what: &str, play: Play) {
    let runs = [0; 3].map(|_| run(play));
    let is_alike = |frame: &usize| runs.iter().all(|(_, corners)| corners[*frame] == runs[0].1[*frame]);
    let time = |frame: usize| {
        let times = runs.iter().map(|(times, _)| times[frame]);
        if is_alike(&frame) { times.min() } else { times.max() }
    };
    report(what, runs.iter().flat_map(|(times, _)| times.clone()).collect());
    report("  each frame at the best of its three runs", (0..FRAMES).filter_map(time).collect());
    println!(
        "  {} frames differed between the runs, and count at their worst",
        FRAMES - (0..FRAMES).filter(is_alike).count()
    );
}

pub fn measure() {
    let home = tempfile::tempdir().unwrap();
    let launch = |_| {
        let started = Instant::now();
        drop(Window::new(home.path(), |_| Opening::Launcher));
        started.elapsed()
    };
    report("from nothing to the launcher with its covers", (0..10).map(launch).collect());
    frames("a frame of Encounter Six, pointing all over it", Play::Pointing);
    frames("the same with bots playing, and animations", Play::Bots);
    frames("the same with a person fighting", Play::Fighting);
    frames("the same with a person exploring", Play::Exploring);
}
