//! A frame of the editor on a large map, and how long a saved file takes to reach the screen.

use std::fmt::Write;
use std::path::Path;
use std::time::{Duration, Instant};

use delvekit_editor::Opening;
use delvekit_engine::{Adventure, Game, Library, Request, Seat, Seats, Square};
use eframe::egui::{Event, Key, Modifiers, PointerButton};

use crate::rig::{Window, report};

impl Window {
    fn drag(&mut self, from: Square, to: Square) {
        let [from, to] = [from, to].map(|square| self.app.place_of(square).unwrap());
        let button = |pos, pressed| Event::PointerButton {
            pos,
            button: PointerButton::Primary,
            pressed,
            modifiers: Modifiers::NONE,
        };
        self.frame(vec![Event::PointerMoved(from)]);
        self.frame(vec![button(from, true)]);
        (1..=10).for_each(|step| self.frame(vec![Event::PointerMoved(from.lerp(to, step as f32 / 10.0))]));
        self.frame(vec![button(to, false)]);
    }
}

fn write(home: &Path, path: &str, text: &str) {
    std::fs::create_dir_all(home.join("mine").join(path).parent().unwrap()).unwrap();
    std::fs::write(home.join("mine").join(path), text).unwrap();
}

/// 200 by 200 squares in 400 rooms, each with five things.
fn large_dungeon() -> String {
    let letter = |x: i32, y: i32| if x % 10 == 0 && y % 10 != 5 || y % 10 == 0 && x % 10 != 5 { '#' } else { '.' };
    let rows: String =
        (0..200).map(|y| format!("  {}\n", (0..200).map(|x| letter(x, y)).collect::<String>())).collect();
    let mut text = format!("map: |\n{rows}party: [[1, 1]]\nvictory: all-defeated\nthings:\n");
    let kinds = ["core:chest", "core:barrel", "basic-game:orc-mauler", "basic-game:skeleton", "basic-game:dart-trap"];
    for (room, (place, is)) in (0..400).flat_map(|room| (2..).zip(kinds).map(move |thing| (room, thing))) {
        writeln!(
            text,
            "  - {{ id: t{room}-{place}, is: {is}, at: [{}, {}] }}",
            room % 20 * 10 + place,
            room / 20 * 10 + 2
        )
        .unwrap();
    }
    text
}

/// The frames at one zoom.
#[derive(Default)]
struct Frames {
    size: f32,
    all: Vec<Duration>,
    /// Those that the script makes, and for each wait after an edit its slowest. So every run has the same.
    scripted: Vec<Duration>,
    edits: Vec<Duration>,
}

impl Frames {
    /// Takes the frames of an edit that has just been made, and of the wait until it has been checked.
    fn take(&mut self, window: &mut Window) {
        self.edits.extend(window.frames.last());
        let made = window.frames.len();
        window.settle();
        self.scripted.extend(window.frames[..made].iter().chain(window.frames[made..].iter().max()));
        self.all.append(&mut window.frames);
    }
}

fn run(home: &Path) -> [Frames; 4] {
    let mut window = Window::new(home, |_| Opening::Editor(Some("mine:large".into())));
    [0, 6, 2, 4].map(|zooms| {
        (0..zooms).for_each(|_| window.press(Key::Plus, Modifiers::NONE));
        window.settle();
        window.frames.clear();
        let [left, right] = [0, 1].map(|x| window.app.place_of(Square::new(x, 0)).unwrap().x);
        let mut frames = Frames { size: right - left, ..Frames::default() };
        for _ in 0..10 {
            for (tool, from, to) in [(Key::B, [96, 100], [106, 100]), (Key::V, [102, 102], [103, 107])] {
                window.press(tool, Modifiers::NONE);
                window.drag(from.into(), to.into());
                frames.take(&mut window);
                window.press(Key::Z, Modifiers::COMMAND);
                frames.take(&mut window);
            }
        }
        frames
    })
}

fn frames(home: &Path) {
    write(home, "dungeons/large.yaml", &large_dungeon());
    let runs = [0; 3].map(|_| run(home));
    for zoom in 0..4 {
        let runs = runs.each_ref().map(|run| &run[zoom]);
        let best = |place: usize| runs.iter().map(|run| run.scripted[place]).min();
        let what = format!("every frame, at {:.0} points a square", runs[0].size);
        report(&what, runs.iter().flat_map(|run| run.all.clone()).collect());
        report("  those that paint, move a thing or undo", runs.iter().flat_map(|run| run.edits.clone()).collect());
        report("  each frame at the best of its three runs", (0..runs[0].scripted.len()).filter_map(best).collect());
    }
    std::fs::remove_file(home.join("mine/dungeons/large.yaml")).unwrap();
}

/// A path, and the file's text with a number in it.
type Saved = (&'static str, fn(i32) -> String);

const SAVED: [Saved; 4] = [
    ("init.lua", |number| format!("rules.on('status', function(status) status:note('note {number}') end)")),
    ("content/mine.yaml", |number| {
        format!("monsters: {{ pet: {{ extends: basic-game:skeleton, art: art/pet.svg, hp: {number} }} }}")
    }),
    ("dungeons/small.yaml", |number| {
        format!(
            "map: '....'\nparty: [[0, 0]]\nthings: [{{ id: pet, is: pet, side: neutral, name: Pet {number}, at: [2, 0] }}]"
        )
    }),
    ("art/pet.svg", |number| {
        format!("<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 99 99'><circle r='{number}'/></svg>")
    }),
];

fn reloads(home: &Path, place: &str, window: &mut Window) {
    for (path, text) in SAVED {
        let time = |number: i32| {
            std::thread::sleep(Duration::from_millis(150));
            window.settle();
            let started = Instant::now();
            write(home, path, &text(number));
            window.until(|window| {
                let pet = window.app.game().unwrap().view(Seat::Referee).thing("pet").cloned().unwrap();
                match path {
                    "init.lua" => pet.status.contains(&format!("note {number}")),
                    "content/mine.yaml" => pet.max_hp == Some(number),
                    "dungeons/small.yaml" => pet.name == format!("Pet {number}"),
                    _ => window.uploads > 0,
                }
            });
            started.elapsed()
        };
        report(&format!("from saving {path} to the {place}"), (10..30).map(time).collect());
    }
}

pub fn measure() {
    let home = tempfile::tempdir().unwrap();
    let home = home.path();
    write(home, "pack.yaml", "id: mine\nversion: 1.0.0\napi: 1\nrequires: [basic-game, homebrew-counters]\n");
    frames(home);
    SAVED.iter().for_each(|(path, text)| write(home, path, &text(5)));
    let mut editor = Window::new(home, |_| Opening::Editor(Some("mine:small".into())));
    editor.press(Key::F5, Modifiers::NONE);
    editor.settle();
    reloads(home, "editor's game", &mut editor);
    drop(editor);
    let game = |library: &Library| {
        Game::start(&Adventure::load(library, &Request::new("mine:small")).unwrap(), 1, Seats::default())
    };
    reloads(home, "table", &mut Window::new(home, |library| Opening::Table(game(library).unwrap().into())));
}
