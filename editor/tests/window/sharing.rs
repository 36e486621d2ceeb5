//! Maps come into the editor, packs go out of it, and saves meet their packs' new versions.

use delvekit_engine::Library;

use crate::support::{DUNGEON, HALL, Window, home_with};

#[test]
fn a_dropped_map_opens_at_once_and_overwrites_nothing() {
    let mut window = Window::on(HALL);
    let map = r#"{ "title": "The Tomb", "rects": [{ "x": 0, "y": 0, "w": 4, "h": 3 }], "columns": [{}] }"#;
    window.drop_file("hall.json", map.as_bytes());
    assert!(window.shows("12 of them open") && window.shows("1 column"));
    window.pick("OK");
    assert_eq!(window.saved(), HALL);
    assert!(window.read("dungeons/hall-2.yaml").contains("name: The Tomb"));
    window.drop_file("notes.txt", b"turnips");
    assert!(window.shows("It could not be imported") && window.shows("neither JSON nor XML"));
}

#[test]
fn the_zip_holds_what_was_not_yet_saved() {
    let mut window = Window::on(HALL);
    window.tap(8, 4);
    window.press(eframe::egui::Key::Delete);
    window.pick("Zip the pack to share it");
    assert!(window.shows("The pack is zipped"));
    let file = std::fs::File::open(window.home.path().join("exports/mine-1.0.0.zip")).unwrap();
    let zipped = std::io::read_to_string(zip::ZipArchive::new(file).unwrap().by_name(DUNGEON).unwrap()).unwrap();
    assert!(zipped.contains("core:lever") && !zipped.contains("orc-mauler"));
}

#[test]
fn a_save_of_an_upgraded_pack_stays_or_is_migrated() {
    let (home, source) = (home_with(&[]), tempfile::tempdir().unwrap());
    let install = |version: &str, hp: &str| {
        let manifest = format!("id: keep\nversion: {version}\napi: 1\nrequires: [basic-game]\n");
        delvekit_game::pack::store(&source.path().join("pack.yaml"), manifest.as_bytes()).unwrap();
        let hall = HALL.replace("at: [8, 4]", "at: [8, 4], hp: HP").replace("HP", hp);
        delvekit_game::pack::store(&source.path().join(DUNGEON), hall.as_bytes()).unwrap();
        delvekit_tools::packages::install(&Library::new(delvekit_mods::FILES), home.path(), source.path(), false)
            .unwrap();
    };
    install("1.0.0", "50");
    let mut window = Window::launcher(home.clone());
    ["Hall", "Play", "End turn", "Menu", "Leave the game"].into_iter().for_each(|label| window.pick(label));
    install("1.1.0", "70");
    for (answer, hp) in [("Stay on the old", 50), ("Migrate a copy", 70)] {
        let mut window = Window::launcher(home.clone());
        let save = window.labels().into_iter().find(|label| label.starts_with("Continue ")).unwrap();
        window.pick(&save);
        assert!(window.shows("You now have 1.1.0"));
        window.pick(answer);
        assert_eq!(window.thing("orc").unwrap().max_hp, Some(hp));
    }
}

#[test]
fn a_failed_share_changes_nothing_and_a_deleted_file_can_be_brought_back() {
    let campaign = "dungeons: [hall]\n";
    let mut window = Window::open(home_with(&[(DUNGEON, HALL), ("campaigns/tour.yaml", campaign)]), Some("mine"));
    window.command("Delete from the pack");
    window.pick("Zip the pack to share it");
    assert!(window.shows("It was not zipped"));
    assert_eq!(window.read(DUNGEON), HALL);
    window.pick("OK");
    window.command("Save");
    assert!(!window.path(DUNGEON).exists());
    window.command("Bring back");
    window.click_containing(DUNGEON);
    assert_eq!(window.saved(), HALL);
}

#[test]
fn a_map_takes_from_another_folder_only_when_allowed() {
    let (mut window, sets) = (Window::on(HALL), tempfile::tempdir().unwrap());
    let set = sets.path().join("set.tsx");
    std::fs::write(&set, r#"<tileset tilewidth="8" tileheight="8"><tile id="0" type="floor"/></tileset>"#).unwrap();
    let map = format!(
        r#"<map width="2" height="1" tilewidth="8" tileheight="8"><tileset firstgid="1" source="{}"/>
        <layer width="2" height="1"><data encoding="csv">1,1</data></layer></map>"#,
        set.display()
    );
    window.drop_file("cell.tmx", map.as_bytes());
    assert!(window.shows("would be copied into your pack") && !window.path("dungeons/cell.yaml").exists());
    window.pick("Allow");
    assert!(window.shows("2 of them open"));
}

/// Windows and macOS always have a dialog, which a test must not open.
#[cfg(target_os = "linux")]
#[test]
fn a_path_can_be_typed_where_there_is_no_file_dialog() {
    let mut window = Window::on(HALL);
    let file = window.home.path().join("tomb.json");
    std::fs::write(&file, r#"{ "rects": [{ "x": 0, "y": 0, "w": 4, "h": 3 }] }"#).unwrap();
    window.command("Import a map");
    window.finish(&format!("\"{}\"", file.display()));
    window.until("the import", |window| window.shows("12 of them open"));
}

#[test]
fn a_dropped_bestiary_joins_the_palette_and_says_what_is_not_played() {
    let mut window = Window::on(HALL);
    window.drop_file("beasts.csv", b"Name;HP;Unplayed\nMarsh newt;3;Swims\n");
    window.until("the report", |window| window.shows("Marsh newt: not played: Swims"));
    window.click("OK");
    window.take("Marsh newt");
    window.tap(3, 3);
    window.expect_saved("is: marsh-newt, at: [3, 3]");
    assert!(window.read("content/beasts.yaml").contains("marsh-newt: { name: Marsh newt, hp: 3,"));
}
