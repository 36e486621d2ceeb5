//! The window in another language.

use std::collections::BTreeSet;

use delvekit_engine::{Library, Player, Request, Seats};
use delvekit_game::game::hosting::{Phase, phase};
use delvekit_game::language::{Language, translate_own};
use delvekit_game::pack::Translations;
use eframe::egui::{Key, Shape, vec2};
use egui_kittest::kittest::Queryable;

use crate::support::{DUNGEON, HALL, Window, home_with};

const FIGHT: &str = "name: Fight\nmap: |\n  ........\n  ........
party: [{ is: dungeon-squad:bruna, at: [0, 0], hp: 200 }]
things: [{ is: dungeon-squad:goblin, at: [2, 0] }, { is: core:chest, at: [0, 1] }]\nvictory: all-defeated";
/// The id of a pack, and the names of keys, of languages and of the program, which are the same in every language.
const UNIVERSAL: [&str; 11] =
    ["dungeon", "squad", "Delvekit", "DELVEKIT", "English", "Español", "Ctrl", "Shift", "Enter", "Escape", "Tab"];

/// What has been drawn that is not of the made-up language, and what has been drawn only in part.
#[derive(Default)]
struct Proofreader {
    faults: BTreeSet<String>,
    lines: BTreeSet<String>,
}

/// A hero whose name is picked from a list has that one name for every reader.
fn is_a_heros_name(word: &str) -> bool {
    let sheets = include_str!("../../../mods/dungeon-squad/content/heroes.yaml");
    let names = sheets.lines().find_map(|line| line.trim().strip_prefix("names: [")).unwrap();
    names.trim_end_matches(']').split(", ").any(|name| name == word)
}

fn escaped(text: &str) -> bool {
    let mut depth = 0;
    let outside = text.chars().map(|letter| {
        depth += i32::from(letter == '«') - i32::from(letter == '»');
        if depth > 0 { ' ' } else { letter }
    });
    let outside: String = outside.collect();
    outside
        .split(|letter: char| !letter.is_alphabetic())
        .any(|word| word.chars().count() > 1 && !UNIVERSAL.contains(&word) && !is_a_heros_name(word))
}

impl Proofreader {
    fn read(&mut self, window: &Window) {
        let screen = window.harness.ctx.content_rect();
        let mut shapes = Vec::from_iter(window.harness.output().shapes.iter().map(|it| (it.clip_rect, &it.shape)));
        while let Some((clip, shape)) = shapes.pop() {
            match shape {
                Shape::Vec(inner) => shapes.extend(inner.iter().map(|shape| (clip, shape))),
                Shape::Text(text) if text.galley.text().contains('«') => {
                    // What is above or below its clip has only been scrolled.
                    let (room, drawn) = (clip.intersect(screen), text.visual_bounding_rect());
                    let is_clipped = drawn.left() < room.left() - 1.0 || drawn.right() > room.right() + 1.0;
                    if text.galley.elided || is_clipped && room.intersects(drawn) {
                        self.faults.insert(format!("cut off: {}", text.galley.text()));
                    }
                    self.lines.insert(text.galley.text().to_owned());
                }
                Shape::Text(text) => self.lines.extend([text.galley.text().to_owned()]),
                _ => {}
            }
        }
        self.lines.extend(window.labels());
    }

    #[track_caller]
    fn finish(mut self, least: usize) {
        self.faults.extend(self.lines.iter().filter(|line| escaped(line)).map(|line| format!("escaped: {line}")));
        assert!(self.faults.is_empty(), "{}", Vec::from_iter(self.faults).join("\n"));
        assert!(self.lines.len() >= least, "only {} lines were seen", self.lines.len());
    }
}

fn made_up(dungeon: &str) -> (std::rc::Rc<tempfile::TempDir>, Language) {
    let manifest = "id: mine\nname: Mine\nversion: 1.0.0\napi: 1\nrequires: [dungeon-squad]\n";
    let home = home_with(&[(DUNGEON, dungeon), ("pack.yaml", manifest)]);
    std::fs::write(home.path().join("options.json"), r#"{ "language": "en_XA" }"#).unwrap();
    let library = Library::new(delvekit_mods::FILES).installed_in(home.path());
    for pack in ["delvekit", "core", "dungeon-squad", "mine"] {
        delvekit_tools::translate::translate(&library, &Request::new(pack), "en_XA", Some("mine")).unwrap();
    }
    let language = Translations::in_library(&library).language("en_XA");
    (home, language)
}

fn translate_in(language: &Language, label: &str) -> String {
    let _speaking = language.speak();
    translate_own(label)
}

fn pick(window: &mut Window, reader: &mut Proofreader, language: &Language, label: &str) {
    window.pick(&translate_in(language, label));
    reader.read(window);
}

/// Points at every control, for its tooltip.
fn hover_all(window: &mut Window, reader: &mut Proofreader) {
    let buttons = window.harness.query_all_by_role(eframe::egui::Role::Button);
    for middle in Vec::from_iter(buttons.map(|button| button.rect().center())) {
        window.harness.hover_at(middle);
        window.harness.run_steps(6);
        reader.read(window);
    }
}

#[test]
fn nothing_at_the_table_escapes_a_made_up_language_or_is_cut_off_by_it() {
    for (size, referee) in [(vec2(1280.0, 720.0), Player::Bot), (vec2(1024.0, 640.0), Player::Person)] {
        let (home, language) = made_up(FIGHT);
        let mut window = Window::playing(home, "mine", Seats::new(Player::Person, referee));
        window.harness.set_size(size);
        window.settle();
        let mut reader = Proofreader::default();
        hover_all(&mut window, &mut reader);
        for page in ["Options", "Rules"] {
            pick(&mut window, &mut reader, &language, "Menu");
            pick(&mut window, &mut reader, &language, page);
            window.press(Key::Escape);
        }
        for key in [Key::F1, Key::C, Key::J] {
            window.press(key);
            reader.read(&window);
            window.press(Key::Escape);
        }
        for _ in 0..if referee == Player::Bot { 40 } else { 3 } {
            for key in [Key::N, Key::Enter, Key::Num1, Key::E] {
                if window.game().outcome().is_none() && phase(window.game()) != Phase::Away {
                    window.press(key);
                    reader.read(&window);
                    window.settle();
                    reader.read(&window);
                }
            }
        }
        assert!(window.game().outcome().is_some() || referee == Player::Person);
        reader.finish(120);
    }
}

#[test]
fn nor_does_anything_in_a_story_a_shop_or_the_making_of_a_hero() {
    let market = format!("{FIGHT}\ntriggers: [{{ id: go, when: start, run: [do: dungeon-squad:market] }}]");
    let (home, language) = made_up(&market);
    let mut reader = Proofreader::default();
    let mut shop = Window::playing(home.clone(), "mine", Seats::default());
    hover_all(&mut shop, &mut reader);
    assert!(shop.game().decision().unwrap().chart.is_some());
    let mut window = Window::playing(home, "dungeon-squad:first-delve", Seats::default());
    for _ in 0..16 {
        reader.read(&window);
        let last = window.game().decision().filter(|it| it.question.is_some()).and_then(|mut it| it.options.pop());
        let label =
            last.map(|offer| translate_in(&language, &offer.label)).filter(|label| window.labels().contains(label));
        match label {
            Some(label) => window.pick(&label),
            None => window.press(Key::Enter),
        }
        window.settle();
    }
    // A new hero's name is its player's own.
    let heroes = delvekit_game::game::Hero::party_of(window.game());
    reader.lines.retain(|line| heroes.iter().all(|hero| !line.starts_with(&hero.name)));
    reader.finish(120);
}

#[test]
fn a_language_is_chosen_in_the_options_and_a_saved_file_changes_the_running_game() {
    let home = home_with(&[(DUNGEON, HALL)]);
    let mut launcher = Window::launcher(home.clone());
    ["Options", "Language", "Español"].into_iter().for_each(|label| launcher.pick(label));
    assert!(launcher.shows("Opciones") && !launcher.shows("Options"));

    let mut window = Window::playing(home, "mine", Seats::default());
    let save = serde_json::to_string(&window.game().save()).unwrap();
    assert!(window.shows("Palanca") && window.shows("Cam"));
    std::fs::create_dir_all(window.path("lang/core")).unwrap();
    std::fs::write(window.path("lang/core/es.po"), "msgctxt \"name\"\nmsgid \"Lever\"\nmsgstr \"Manivela\"\n").unwrap();
    window.until("the translation arrives", |window| window.shows("Manivela"));
    std::fs::write(window.path("lang/core/es.po"), "msgid \"Lever\"\nmsgstr \"Manivela\n").unwrap();
    window.until("the mistake is shown", |window| window.shows("es.po:2"));
    assert_eq!(serde_json::to_string(&window.game().save()).unwrap(), save);
}
