//! The launcher and the table.

use delvekit_editor::{App, Opening, Setup};
use delvekit_engine::{Game, Library, Request, Seat, Square};
use egui_kittest::Harness;
use egui_kittest::kittest::Queryable;

fn launch<'a>(saves: &tempfile::TempDir) -> Harness<'a, App> {
    let setup = Setup {
        library: Library::new(delvekit_mods::FILES),
        request: Request::default(),
        seed: 1,
        home: Some(saves.path().into()),
    };
    Harness::builder()
        .with_size([1440.0, 860.0])
        .build_eframe(|creation| App::new(&creation.egui_ctx, setup, Opening::Launcher))
}

fn click(window: &mut Harness<App>, label: &str) {
    window.get_by_label_contains(label).click();
    window.run_steps(6);
}

fn game<'a>(window: &'a Harness<App>) -> &'a Game {
    window.state().game().unwrap()
}

fn place_of_cam(window: &Harness<App>) -> Square {
    game(window).view(Seat::Heroes).thing("cam").unwrap().at
}

#[test]
fn a_player_walks_opens_the_doors_and_takes_it_back() {
    let saves = tempfile::tempdir().unwrap();
    let mut window = launch(&saves);
    click(&mut window, "The Dragon Doors");
    let start = game(&window).hash();
    click(&mut window, "Double doors [3, 4]");
    assert_eq!(place_of_cam(&window), Square::new(2, 4));
    assert!(window.query_by_label("Square [5, 4]").is_none());
    click(&mut window, "Double doors [3, 4]");
    window.get_all_by_label("Open").last().unwrap().click();
    window.run_steps(6);
    click(&mut window, "Square [4, 4]");
    assert!(window.query_by_label("Goblin Archer [10, 4]").is_some());
    (0..3).for_each(|_| click(&mut window, "Undo"));
    assert_eq!(game(&window).hash(), start);
}

#[test]
fn a_saved_game_is_offered_by_the_launcher() {
    let saves = tempfile::tempdir().unwrap();
    let mut window = launch(&saves);
    click(&mut window, "The Dragon Doors");
    click(&mut window, "Square [2, 6]");
    click(&mut window, "Save");
    let mut window = launch(&saves);
    click(&mut window, "round 1");
    assert_eq!(place_of_cam(&window), Square::new(2, 6));
}
