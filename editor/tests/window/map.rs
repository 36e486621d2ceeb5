//! Each of the map's tools.

use eframe::egui::{Event, Key, Modifiers, OutputCommand};
use egui_kittest::kittest::Queryable;

use crate::support::{HALL, Window};

fn with_rows(rows: [&str; 4]) -> String {
    HALL.replace(&"  #........#\n".repeat(4), &rows.map(|row| format!("  {row}\n")).concat())
}

#[test]
fn a_stroke_of_the_brush_is_one_step_that_undo_takes_back() {
    let mut window = Window::on(HALL);
    window.take("Wall");
    window.drag(&[(2, 2), (4, 2), (4, 3)]);
    assert_eq!(window.saved(), with_rows(["#........#", "#.###....#", "#...#....#", "#........#"]));
    window.chord(Modifiers::COMMAND, Key::Z);
    assert_eq!(window.saved(), HALL);
    window.click("Redo");
    window.expect_saved("#.###....#");
}

#[test]
fn line_rectangle_fill_and_pick_paint_the_chosen_terrain() {
    let mut window = Window::on(HALL);
    window.take("Wall");
    window.click("Line");
    window.drag(&[(4, 1), (7, 3), (4, 4)]);
    window.take("Moss");
    window.press(Key::R);
    window.drag(&[(1, 3), (2, 4)]);
    window.press(Key::I);
    window.tap(1, 1);
    window.tap(1, 4);
    window.press(Key::I);
    window.tap(2, 4);
    window.press(Key::F);
    window.tap(6, 2);
    let expected = with_rows(["#...#mmmm#", "#...#mmmm#", "#mm.#mmmm#", "#.m.#mmmm#"]);
    assert_eq!(window.saved(), expected.replace("party:", "legend: { m: core:moss }\nparty:"));
}

#[test]
fn the_eraser_takes_a_thing_first_and_then_the_ground() {
    let mut window = Window::on(HALL);
    window.press(Key::E);
    window.tap(8, 4);
    let without = |text: String| text.replace("  - { id: orc, is: basic-game:orc-mauler, at: [8, 4] }\n", "");
    assert_eq!(window.saved(), without(HALL.to_owned()));
    window.drag(&[(8, 1), (8, 4)]);
    assert_eq!(window.saved(), without(with_rows(["#.......#"; 4]).replace("##########", "#########")));
}

#[test]
fn a_thin_wall_is_drawn_broken_and_given_a_door() {
    let mut window = Window::on(HALL);
    window.press(Key::W);
    window.drag_with(Modifiers::NONE, &[window.point((6.5, 0.5)), window.point((6.5, 4.5))]);
    window.expect_saved("walls:\n  - { at: [7, 1], edge: west, length: 4 }\n");
    window.drag_with(Modifiers::NONE, &[window.point((6.6, 4.0))]);
    window.expect_saved("edge: west, length: 3 }\n");
    window.take("Door");
    window.drag_with(Modifiers::NONE, &[window.point((6.6, 2.0))]);
    window.expect_saved("  - { at: [7, 1], edge: west }\n  - { at: [7, 3], edge: west }\n");
    window.expect_saved("{ id: door, is: core:door, at: [7, 2], edge: west }");
}

#[test]
fn a_tile_is_stamped_turned_and_moved_with_what_is_on_it() {
    let mut window = Window::on("name: Empty\n");
    window.take("The platform");
    window.press(Key::T);
    window.tap(10, 10);
    window.take("Chest");
    window.tap(8, 8);
    window.press(Key::Escape);
    window.tap(12, 12);
    window.drag(&[(12, 12), (14, 11)]);
    // Turned, the tile is 10 by 12, and is held by its square [4, 5].
    window.expect_saved("{ is: basic-game:4a, at: [8, 4], turn: 90 }");
    window.expect_saved("{ id: chest, is: core:chest, at: [10, 7] }");
}

#[test]
fn selected_ground_is_moved_and_saved_as_a_tile() {
    let mut window = Window::on(HALL);
    window.press(Key::M);
    window.drag(&[(7, 3), (9, 5)]);
    window.click("Save as a tile");
    window.finish("Nook");
    window.drag(&[(8, 3), (8, 6)]);
    window.expect_saved("at: [8, 7] }");
    window.expect_saved("  #......\n  #######\n         ..#\n         ..#\n         ###\n");
    assert_eq!(window.read("tiles/nook.yaml"), "name: Nook\n\nmap: |\n  ..#\n  ..#\n  ###\n");
    window.settle();
    window.take("Nook");
    window.tap(2, 7);
    window.expect_saved("{ is: nook, at: [1, 6] }");
}

#[test]
fn regions_and_stairs_are_dragged_and_clicked_out() {
    let mut window = Window::on(HALL);
    window.press(Key::N);
    window.drag(&[(1, 3), (2, 4)]);
    window.drag_with(Modifiers::SHIFT, &[window.point((4.0, 4.0))]);
    window.enter("Id", "damp corner");
    window.expect_saved("damp-corner: [{ from: [1, 3], to: [2, 4] }, [4, 4]]");
    window.press(Key::S);
    window.tap(2, 2);
    window.tap(7, 2);
    window.click("One way");
    window.drag(&[(7, 2), (7, 3)]);
    window.expect_saved("- { from: [2, 2], to: [7, 3], one_way: true }");
}

#[test]
fn a_boxed_group_is_dragged_copied_with_its_trigger_and_deleted() {
    let mut window = Window::on(HALL);
    window.drag(&[(2, 2), (6, 0)]);
    window.drag(&[(3, 1), (3, 2)]);
    let moved = HALL.replace("[3, 1]", "[3, 2]").replace("[5, 1]", "[5, 2]");
    assert_eq!(window.saved(), moved);
    window.harness.event(Event::Copy);
    window.harness.step();
    let copied = window.harness.output().platform_output.commands.iter().find_map(|command| match command {
        OutputCommand::CopyText(text) => Some(text.clone()),
        _ => None,
    });
    window.harness.event(Event::Paste(copied.unwrap()));
    window.tap(4, 4);
    window.expect_saved("{ id: lever-2, is: core:lever, at: [3, 4] }");
    window.expect_saved("{ id: pull-2, when: { used: lever-2 }, run: [{ open: gate-2 }] }");
    window.press(Key::Delete);
    assert_eq!(window.saved(), moved);
    window.tap(8, 4);
    window.press(Key::ArrowLeft);
    window.chord(Modifiers::COMMAND, Key::D);
    window.expect_saved("at: [7, 4] }\n  - { id: orc-2, is: basic-game:orc-mauler, at: [8, 4] }");
}

#[test]
fn a_thing_is_dragged_from_the_palette() {
    let mut window = Window::on(HALL);
    let card = window.harness.get_by_label("Start square").rect().center();
    window.drag_with(
        Modifiers::NONE,
        &[card, window.point((0.0, 3.0)), window.point((1.0, 3.0)), window.point((2.0, 3.0))],
    );
    window.tap(4, 4);
    assert_eq!(window.saved(), HALL.replace("[[1, 1]]", "[[1, 1], [2, 3]]"));
}

#[test]
fn a_locked_or_hidden_layer_is_left_alone() {
    let mut window = Window::on(HALL);
    for label in ["Layers", "Lock Ground", "Hide Creatures", "Layers"] {
        window.click(label);
    }
    window.tap(8, 4);
    window.press(Key::Delete);
    window.take("Wall");
    window.tap(2, 2);
    assert!(window.shows("The layer Ground is locked"));
    assert_eq!(window.saved(), HALL);
}

#[test]
fn the_view_zooms_and_fits_and_an_idle_window_asks_for_no_frames() {
    let mut window = Window::on(HALL);
    let fitted = window.point((1.0, 1.0));
    window.press(Key::Minus);
    assert!(window.point((1.0, 1.0)).x > fitted.x);
    window.command("fit");
    assert_eq!(window.point((1.0, 1.0)), fitted);
    window.harness.run_steps(8);
    assert!(!window.harness.ctx.has_requested_repaint(), "{:?}", window.harness.ctx.repaint_causes());
}

#[test]
fn ground_that_is_moved_by_the_arrows_harms_nothing_that_it_passes_over() {
    let mut window = Window::on(HALL);
    window.press(Key::M);
    window.drag(&[(1, 3), (2, 4)]);
    (0..3).for_each(|_| window.press(Key::ArrowUp));
    assert_ne!(window.saved(), HALL);
    (0..3).for_each(|_| window.press(Key::ArrowDown));
    assert_eq!(window.saved(), HALL);
}

#[test]
fn a_door_that_is_moved_along_a_wall_takes_its_doorway() {
    let mut window =
        Window::on("map: |\n  .#.\n  ...\n  .#.\n  .#.\nthings: [{ id: gate, is: core:door, at: [1, 1] }]\n");
    window.drag(&[(1, 1), (1, 2)]);
    window.expect_saved("  .#.\n  .#.\n  ...\n  .#.\n");
}

#[test]
fn the_brush_paints_the_hexes_under_it() {
    let of_hexes = |text: &str| format!("grid: hex-rows\n{text}");
    let mut window = Window::on(&of_hexes(HALL));
    window.take("Wall");
    // A straight line down and to the right, which bends through the columns.
    window.drag(&[(3, 1), (5, 4)]);
    assert_eq!(window.saved(), of_hexes(&with_rows(["#..#.....#", "#...#....#", "#...#....#", "#....#...#"])));
}
