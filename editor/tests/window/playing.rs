//! Playing inside the editor: edits and reloads in a running game, the trace and the console.

use delvekit_engine::{Seat, Square};
use eframe::egui::Key;

use crate::support::{DUNGEON, HALL, Window, home_with};

fn console(window: &mut Window, line: &str) {
    window.press(Key::F10);
    window.finish(line);
    window.press(Key::Escape);
}

fn play(window: &mut Window) {
    window.press(Key::F5);
    window.settle();
}

#[test]
fn an_edit_enters_the_paused_game_which_keeps_its_wounds_and_open_doors() {
    let mut window = Window::on(HALL);
    play(&mut window);
    console(&mut window, "game.thing('orc'):set_hp(game.thing('orc').max_hp - 2) game.run({ { open = 'gate' } })");
    window.press(Key::F5);
    window.tap(8, 4);
    window.enter("Hit points", "30");
    window.take("Chest");
    window.tap(2, 4);
    play(&mut window);
    let orc = window.thing("orc").unwrap();
    assert_eq!((orc.hp, orc.max_hp), (Some(28), Some(30)));
    assert!(!window.thing("gate").unwrap().blocks);
    assert_eq!(window.thing("chest").unwrap().at, Square::new(2, 4));
    assert_eq!(window.read(DUNGEON), HALL);
}

#[test]
fn the_party_starts_at_the_square_under_the_pointer_and_the_file_is_left_alone() {
    let mut window = Window::on(HALL);
    window.harness.hover_at(window.point((4.0, 3.0)));
    window.press(Key::F6);
    window.settle();
    assert_eq!(window.thing("cam").unwrap().at, Square::new(4, 3));
    assert_eq!(window.saved(), HALL);
}

#[test]
fn a_broken_script_leaves_the_last_sound_packs_running() {
    let status = |word: &str| format!("rules.on('status', function(status)\n  status:note('{word}')\nend)\n");
    let mut window = Window::open(home_with(&[(DUNGEON, HALL), ("init.lua", &status("first"))]), Some("mine"));
    let says = |window: &Window, word: &str| window.thing("cam").unwrap().status.iter().any(|note| note == word);
    play(&mut window);
    std::fs::write(window.path("init.lua"), status("second").replace("end)", "end))")).unwrap();
    window.until("the error shows", |window| window.shows("init.lua:3"));
    assert!(says(&window, "first"));
    std::fs::write(window.path("init.lua"), status("second")).unwrap();
    window.until("the rule changes", |window| says(window, "second"));
}

#[test]
fn the_trace_names_the_condition_that_stopped_a_trigger() {
    let triggers = "  - { id: greet, when: start, run: [flag: met] }\n  - { id: boast, when: start, if: [flag: met, gold: 9999], run: [say: Rich] }\n";
    let script = "rules.on('dungeon', { stage = 'start' }, function() end)";
    let mut window =
        Window::open(home_with(&[(DUNGEON, &format!("{HALL}{triggers}")), ("init.lua", script)]), Some("mine"));
    play(&mut window);
    let told: Vec<&str> = delvekit_game::game::trace(window.game()).iter().map(|line| line.what.as_str()).collect();
    assert!(
        told.windows(4).any(|four| four == ["dungeon.start", "greet", "flag: { name: met, to: true }", "boast"]),
        "{told:?}"
    );
    window.press(Key::F9);
    window.enter("Filter", "boast");
    window.click("boast is stopped by condition 2, gold: 9999");
    assert_eq!(window.value("Id"), "boast");
}

#[test]
fn the_console_answers_keeps_storage_and_survives_a_runaway() {
    let mut window = Window::on(HALL);
    play(&mut window);
    let start = window.game().hash();
    console(&mut window, "game.thing('lever').at, { 1 + 1, name = 'x' }");
    assert!(window.shows("[3, 1], { 2, name = \"x\" }"));
    console(&mut window, "game.say('half done') while true do end");
    assert!(window.shows("used up its budget"));
    assert_eq!(window.game().hash(), start);
    assert!(window.game().story(Seat::Referee).iter().all(|event| event.text != "half done"));
    console(&mut window, "storage.visits = 41");
    console(&mut window, "storage.visits + 1");
    assert!(window.shows("42"));
    window.click("Undo");
    assert_eq!(window.game().hash(), start);
}
