//! The inspector's forms.

use delvekit_game::name::title;
use delvekit_game::pack::Yaml;
use eframe::egui::{Key, Modifiers};

use crate::support::{DUNGEON, HALL, Window, home_with};

const PICTURE: &[u8] = br#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 4 4"><path d="M0 0h4v4z"/></svg>"#;

#[test]
fn a_rename_is_followed_and_a_taken_id_is_refused() {
    let mut window = Window::on(HALL);
    window.tap(5, 1);
    for taken in ["lever", "party", "self"] {
        window.click("Id");
        taken.chars().for_each(|letter| window.write(&letter.to_string()));
        window.press(Key::Enter);
        assert_eq!(window.saved(), HALL);
    }
    window.click("Id");
    "way".chars().for_each(|letter| window.write(&letter.to_string()));
    window.press(Key::Enter);
    window.chord(Modifiers::COMMAND, Key::Z);
    assert_eq!(window.saved(), HALL);
    window.click("Redo");
    assert_eq!(window.saved(), HALL.replace("gate", "way"));
}

#[test]
fn an_inherited_value_is_overridden_reset_and_saved_as_a_definition() {
    let mut window = Window::on(HALL);
    window.tap(8, 4);
    window.click("Change its figures");
    window.enter("Speed", "3");
    window.enter("Hit points", "30");
    window.expect_saved("at: [8, 4], speed: 3, hp: 30 }");
    window.click("Reset Speed");
    window.click("Save as a new definition");
    window.finish("Big Orc");
    assert_eq!(window.saved(), HALL.replace("basic-game:orc-mauler", "big-orc"));
    assert_eq!(
        window.read("content/monsters.yaml"),
        "monsters:\n  big-orc: { extends: basic-game:orc-mauler, name: Big Orc, hp: 30 }\n"
    );
    window.settle();
    window.click("Pack");
    window.click("Big Orc");
    window.enter("Hit points", "31");
    window.saved();
    assert!(window.read("content/monsters.yaml").contains("hp: 31"));
}

#[test]
fn a_bribable_guard_is_made_with_forms_alone() {
    let mut window = Window::on(HALL);
    window.tap(8, 4);
    window.enter("More fields", "talk");
    window.enter("Add step to Talk", "choose");
    window.finish("Toll: pay up");
    window.click("Add to Options");
    window.finish("Pay");
    window.click("Remove 1 Say");
    window.enter("Add condition to Only if", "gold");
    window.finish("20");
    window.enter("Add step to Do", "flee");
    window.click("Pick Who on the map");
    window.tap(8, 4);
    window.click("Pick To on the map");
    window.drag(&[(1, 3), (2, 4)]);
    let talk = Yaml::parse(&window.saved()).unwrap().get("things").item(2).get("talk").to_string();
    let option = "{ if: [{ gold: 20 }], label: Pay, run: [{ flee: { who: orc, to: { from: [1, 3], to: [2, 4] } } }] }";
    assert_eq!(talk, format!("[{{ choose: {{ text: \"Toll: pay up\", options: [{option}] }} }}]"));
    window.settle();
    assert!(window.shows("Problems 0"));
}

#[test]
fn a_puzzle_is_clicked_out_and_its_trigger_summons() {
    let mut window = Window::on(HALL);
    window.command("new puzzle");
    window.click("Add from the map");
    [(2, 3), (3, 1), (6, 3)].into_iter().for_each(|(x, y)| window.tap(x, y));
    window.press(Key::Escape);
    window.click("Move Steps 3 up");
    window.expect_saved("steps: [[2, 3], [6, 3], lever]");
    window.enter("New trigger on it", "solved");
    window.enter("Add step to Do", "spawn");
    window.enter("Spawn", "skeleton");
    window.click("Pick Where on the map");
    window.tap(4, 4);
    window.drag(&[(4, 4), (5, 4)]);
    window.enter("Delay", "2");
    window.expect_saved("when: { solved: puzzle }\n    delay: 2\n    run:\n      - spawn: { id: skeleton, is: basic-game:skeleton, at: [5, 4] }");
}

#[test]
fn a_step_that_a_pack_declares_has_a_form_as_soon_as_it_is_saved() {
    let mut window = Window::on(HALL);
    let script =
        "rules.step('quake', { value = { type = 'record', fields = { force = 'whole' } }, run = function() end })";
    std::fs::write(window.path("init.lua"), script).unwrap();
    window.until("the script reloads", |window| window.shows("init.lua reloaded"));
    window.click("Dungeon");
    window.click("When a hero uses Lever");
    window.enter("Add step to Do", "quake");
    window.enter("Force", "7");
    window.expect_saved("run: [open: gate, { quake: { force: 7 } }]");
}

#[test]
fn packs_are_shown_by_name_and_no_second_rule_set_is_offered() {
    let mut window = Window::on(HALL);
    window.command("pack details");
    assert!(window.shows("Basic Game") && !window.shows("basic-game"), "{:?}", window.labels());
    window.click("Add to Requires");
    assert!(window.shows("Homebrew Counters") && !window.shows("Dungeon Squad"), "{:?}", window.labels());
    window.pick("Homebrew Counters");
    window.saved();
    let manifest = window.read("pack.yaml");
    assert!(manifest.contains("basic-game") && manifest.contains("homebrew-counters"), "{manifest}");
    window.until("the pack is in play", |window| window.shows("Homebrew Counters, version 1"));
}

#[test]
fn a_dropped_picture_becomes_a_token_a_background_or_the_cover() {
    let mut window = Window::on(HALL);
    window.drop_file("Floor Plan.svg", PICTURE);
    window.expect_saved("background: { art: art/floor-plan.svg, from: [0, 0], to: [9, 5] }");
    let mut png = std::io::Cursor::new(Vec::new());
    image::RgbaImage::new(3, 2).write_to(&mut png, image::ImageFormat::Png).unwrap();
    window.tap(8, 4);
    window.drop_file("orc.png", png.get_ref());
    window.expect_saved("at: [8, 4], art: art/orc.png }");
    assert_eq!(&std::fs::read(window.path("art/orc.png")).unwrap(), png.get_ref());
    window.drop_file("notes.png", b"not a picture");
    assert!(window.shows("notes.png is not an SVG, PNG, JPEG or WebP picture"));
    window.command("pack details");
    window.drop_file("cover.svg", PICTURE);
    window.enter("Licence", "CC0-1.0");
    window.click("Add to Authors");
    window.finish("Me");
    window.saved();
    assert!(
        window.read("pack.yaml").contains("api: 1\nauthors: [Me]\nlicense: CC0-1.0\ncover: art/cover.svg\n"),
        "{}",
        window.read("pack.yaml")
    );
    window.settle();
    assert!(window.shows("Problems 0"));
}

#[test]
fn a_campaign_is_made_and_ordered() {
    let mut window = Window::open(home_with(&[(DUNGEON, HALL), ("dungeons/well.yaml", HALL)]), Some("mine"));
    window.command("new campaign");
    window.finish("Down");
    window.click("Move Dungeons 2 up");
    window.enter("Add step to Between", "rest");
    window.saved();
    assert_eq!(window.read("campaigns/down.yaml"), "name: Down\ndungeons: [well, hall]\nbetween: [rest]\n");
}

#[test]
fn every_shipped_trigger_opens_as_a_form_and_nothing_is_changed_by_looking() {
    let mut opened = 0;
    for (path, bytes) in delvekit_mods::FILES.iter().filter(|(path, _)| path.contains("/dungeons/")) {
        let (home, (pack, _)) = (home_with(&[]), path.split_once('/').unwrap());
        for (path, bytes) in delvekit_mods::FILES.iter().filter(|(path, _)| path.starts_with(pack)) {
            let file = home.path().join("packs").join(path);
            std::fs::create_dir_all(file.parent().unwrap()).unwrap();
            std::fs::write(file, bytes).unwrap();
        }
        let (file, root) =
            (home.path().join("packs").join(path), Yaml::parse(&String::from_utf8_lossy(bytes)).unwrap());
        let mut window = Window::open(home, file.to_str());
        window.click("Dungeon");
        let names: Vec<String> = window.labels().into_iter().filter(|label| label.starts_with("When")).collect();
        for (index, trigger) in root.get("triggers").items().enumerate() {
            window.click_nth(&names[index], names[..index].iter().filter(|other| **other == names[index]).count());
            assert_eq!(window.value("Event"), title(trigger.get("when").as_phrase().0), "{path}");
            // A sentence has no gap, and nothing of YAML but for the step `set`, which takes a value of any type.
            let is_raw = |label: &String| label.contains("{ ") || label.ends_with(" …");
            let raw = window.labels().into_iter().find(is_raw);
            assert!(raw.is_none() || trigger.to_string().contains("set: "), "{path}: {raw:?}");
            opened += 1;
        }
        window.chord(Modifiers::COMMAND, Key::S);
        assert_eq!(std::fs::read(file).unwrap(), *bytes);
    }
    assert!(opened > 60, "{opened}");
}
