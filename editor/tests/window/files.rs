//! Starting, saving, closing, crashing, and files that other programs save.

use eframe::egui::{Key, Modifiers, ViewportEvent, ViewportId};

use crate::support::{DUNGEON, HALL, Window, home_with};

fn move_the_orc(window: &mut Window) -> String {
    window.drag(&[(8, 4), (7, 4)]);
    HALL.replace("[8, 4]", "[7, 4]")
}

#[test]
fn a_new_pack_gets_a_blank_and_a_generated_dungeon_and_is_then_recent() {
    let mut window = Window::open(home_with(&[]), None);
    window.click("New pack");
    window.write("Odd Jobs");
    window.click("Dungeon Squad");
    window.click("Create");
    window.finish("The Attic");
    window.chord(Modifiers::COMMAND, Key::N);
    window.write("Pit");
    window.click("Generated");
    window.enter("Size", "small");
    window.click("Create");
    window.settle();
    window.chord(Modifiers::COMMAND, Key::S);
    let read = |path: &str| std::fs::read_to_string(window.home.path().join("packs/odd-jobs").join(path)).unwrap();
    assert_eq!(
        read("pack.yaml"),
        "id: odd-jobs\nname: Odd Jobs\nversion: 0.1.0\napi: 1\nrequires:\n  dungeon-squad: ^1\n"
    );
    assert_eq!(read("dungeons/the-attic.yaml"), "name: The Attic\n");
    assert!(read("dungeons/pit.yaml").contains("is: dungeon-squad:"));
    window.chord(Modifiers::COMMAND, Key::O);
    window.click("odd-jobs");
    assert!(window.shows("Map"));
}

#[test]
fn a_deleted_dungeon_comes_back_with_undo_even_after_a_save() {
    let mut window = Window::on(HALL);
    window.command("delete from the pack");
    window.chord(Modifiers::COMMAND, Key::S);
    assert!(!window.path(DUNGEON).exists());
    window.chord(Modifiers::COMMAND, Key::Z);
    assert_eq!(window.saved(), HALL);
}

#[test]
fn a_built_in_dungeon_is_offered_as_a_copy_that_plays() {
    let mut window = Window::open(home_with(&[]), Some("basic-game:encounter-6"));
    window.finish("Remix");
    window.settle();
    assert!(window.shows("Problems 0"));
    window.press(Key::F5);
    window.settle();
    assert_eq!(window.game().adventure().id(), "remix:encounter-6");
    assert_eq!(window.thing("grimp").unwrap().look.art.unwrap(), "remix:art/goblin-rogue.svg");
}

#[test]
fn closing_unsaved_work_asks_first() {
    let mut window = Window::on(HALL);
    let moved = move_the_orc(&mut window);
    window.harness.input_mut().viewports.entry(ViewportId::ROOT).or_default().events.push(ViewportEvent::Close);
    window.harness.run_steps(3);
    window.click("Cancel");
    assert_eq!(window.read(DUNGEON), HALL);
    window.chord(Modifiers::COMMAND, Key::O);
    window.click("Save and close");
    assert_eq!(window.read(DUNGEON), moved);
    assert!(window.shows("New pack"));
}

#[test]
fn work_is_recovered_after_a_crash_and_not_after_it_was_discarded() {
    let mut window = Window::on(HALL);
    let (moved, home) = (move_the_orc(&mut window), window.home.clone());
    window.settle();
    assert!(
        !Window::open(home.clone(), Some("mine")).shows("Unsaved work was found"),
        "the first editor is still running"
    );
    drop(window);
    std::fs::write(home.path().join("packs/mine").join(DUNGEON), format!("{HALL}# added since\n")).unwrap();
    // Its worker lets go of the lock a moment later.
    let mut window = std::iter::repeat_with(|| Window::open(home.clone(), Some("mine")))
        .take(20)
        .find(|window| window.shows("Unsaved work was found"))
        .unwrap();
    window.click("Recover");
    window.click_containing("Keep both");
    assert_eq!(window.saved(), format!("{moved}# added since\n"));
    window.chord(Modifiers::COMMAND, Key::Z);
    window.settle();
    window.chord(Modifiers::COMMAND, Key::O);
    window.click("Discard");
    assert!(!Window::open(home, Some("mine")).shows("Unsaved work was found"));
}

#[test]
fn a_file_saved_elsewhere_is_taken_in_unless_it_has_edits_and_then_the_editor_asks() {
    let mut window = Window::on(HALL);
    std::fs::write(window.path(DUNGEON), HALL.replace("Hall #", "Hull #")).unwrap();
    window.until("the name changes", |window| window.value("Name") == "Hull");
    let moved = move_the_orc(&mut window);
    std::fs::write(window.path(DUNGEON), HALL.replace("Hall #", "Hill #")).unwrap();
    window.until("it asks", |window| window.shows("A file has changed under your edits"));
    window.click("Keep both");
    assert_eq!(window.saved(), moved.replace("Hall #", "Hill #"));
}

#[test]
fn a_half_written_file_cannot_be_edited_until_it_is_finished() {
    let mut window = Window::on(HALL);
    let half = &HALL[..HALL.find("at: [5").unwrap()];
    std::fs::write(window.path(DUNGEON), half).unwrap();
    window.until("the error shows", |window| window.shows("hall.yaml:13"));
    move_the_orc(&mut window);
    assert_eq!(window.saved(), half);
    std::fs::write(window.path(DUNGEON), HALL).unwrap();
    window.until("the error goes", |window| window.shows("Problems 0"));
    assert_eq!(move_the_orc(&mut window), window.saved());
}

#[test]
fn a_problem_appears_with_the_edit_and_leads_to_its_cause() {
    let mut window = Window::on(HALL);
    window.drag(&[(8, 4), (9, 4)]);
    window.tap(3, 1);
    window.press(Key::Delete);
    window.settle();
    window.click("“Orc Mauler” cannot stand there: [9, 4] is inside a wall");
    assert_eq!(window.value("Id"), "orc");
    window.click_containing("nothing in this dungeon has the id “lever”");
    assert_eq!(window.value("Id"), "pull");
}

#[cfg(unix)]
#[test]
fn a_source_position_opens_in_the_chosen_text_editor() {
    let mut window = Window::on(&HALL.replace("[8, 4]", "[9, 4]"));
    window.command("choose the text editor");
    window.finish("touch {file}.at-{line}");
    window.click("hall.yaml:14");
    window.until("the command runs", |window| window.path("dungeons/hall.yaml.at-14").exists());
}

#[test]
fn the_question_at_closing_says_what_would_be_deleted() {
    let mut window = Window::on(HALL);
    window.command("Delete from the pack");
    window.command("Close the pack, or open another");
    assert!(window.shows("hall.yaml, which will be deleted"));
}
