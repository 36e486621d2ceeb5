//! A frame of the editor on a large map, and how long a saved file takes to reach the screen.

use std::fmt::Write;
use std::path::Path;
use std::time::{Duration, Instant};

use delvekit_editor::Opening;
use delvekit_engine::{Adventure, Game, Library, Request, Seat, Seats, Square};
use eframe::egui::{Event, Key, Modifiers, PointerButton};

use crate::rig::{Window, report};

impl Window {
    /// Gives the frame in which the button is let go, and so the edit is made.
    fn drag(&mut self, from: Square, to: Square) -> Duration {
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
        let release = self.frames[self.frames.len() - 1];
        self.settle();
        release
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

fn frames(home: &Path) {
    write(home, "dungeons/large.yaml", &large_dungeon());
    let mut window = Window::new(home, |_| Opening::Editor(Some("mine:large".into())));
    for zooms in [0, 6, 2, 4] {
        (0..zooms).for_each(|_| window.press(Key::Plus, Modifiers::NONE));
        window.settle();
        window.frames.clear();
        let mut edits = Vec::new();
        for _ in 0..10 {
            for (tool, from, to) in [(Key::B, [96, 100], [106, 100]), (Key::V, [102, 102], [103, 107])] {
                window.press(tool, Modifiers::NONE);
                edits.push(window.drag(from.into(), to.into()));
                window.press(Key::Z, Modifiers::COMMAND);
                edits.extend(window.frames.last());
                window.settle();
            }
        }
        let size =
            window.app.place_of(Square::new(1, 0)).unwrap().x - window.app.place_of(Square::new(0, 0)).unwrap().x;
        report(&format!("every frame, at {size:.0} points a square"), std::mem::take(&mut window.frames));
        report("  those that paint, move a thing or undo", edits);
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
