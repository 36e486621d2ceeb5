//! The launcher: making heroes, random dungeons, and the pack manager.

use std::io::Write;

use delvekit_engine::Seat;

use crate::support::{DUNGEON, HALL, Window, home_with};

fn zipped(files: &[(&str, &str)]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(std::io::Cursor::new(Vec::new()));
    for (path, text) in files {
        zip.start_file(*path, zip::write::SimpleFileOptions::default()).unwrap();
        zip.write_all(text.as_bytes()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

const GIANTS: [(&str, &str); 3] = [
    (
        "pack.yaml",
        "id: giants\nversion: 1.0.0\napi: 1\nrequires: [basic-game]\nsettings: { hp: { type: whole, default: 50 } }",
    ),
    ("init.lua", "rules.on('spawn', { target = 'hero' }, function(spawn) spawn.target:set('max_hp', settings.hp) end)"),
    ("README.md", "# Giants\n\nEveryone is **large**."),
];

#[test]
fn a_squad_is_made_by_hand_and_goes_shopping() {
    let mut window = Window::launcher(home_with(&[]));
    ["The First Delve", "New hero"].into_iter().for_each(|label| window.pick(label));
    window.finish("Zoë");
    window.click_containing("Ranger");
    ["Bow", "Go back", "Sword", "Armor", "Hooded", "Blue", "Play"].into_iter().for_each(|label| window.pick(label));
    window.write("banda");
    window.click_containing("Bandage, Zoë: ");
    window.settle();
    let view = window.game().view(Seat::Heroes);
    let party: Vec<_> = view.things.iter().filter(|thing| thing.creature).collect();
    assert_eq!(party.iter().map(|hero| &*hero.name).collect::<Vec<_>>(), ["Bruna", "Fennick", "Odile", "Zoë"]);
    assert_eq!(
        party[3].inventory.iter().map(|item| &*item.name).collect::<Vec<_>>(),
        ["Bandage", "Sword", "Armor", "Bandage"]
    );
    window.pick("Done");
    window.settle();
    assert!(window.shows("Exploring"));
}

#[test]
fn a_dropped_zip_is_installed_described_switched_on_and_set() {
    let mut window = Window::launcher(home_with(&[]));
    window.drop_file("download.zip", &zipped(&GIANTS));
    window.pick("Read its README");
    assert!(window.shows("Everyone is large.") && window.shows("spawn (1)") && window.shows("NEEDS"));
    window.enter("Hp", "70");
    ["Use in every adventure", "Adventures", "The Dragon Doors", "Play"]
        .into_iter()
        .for_each(|label| window.pick(label));
    assert_eq!(window.thing("cam").unwrap().max_hp, Some(70));
    let mut later = Window::launcher(window.home.clone());
    ["The Pie Thieves", "Play"].into_iter().for_each(|label| later.pick(label));
    assert_eq!(later.thing("bruna").unwrap().max_hp, Some(15), "it is for another rule set");
}

#[test]
fn a_broken_pack_is_not_installed_and_one_that_breaks_later_harms_no_other() {
    let mut window = Window::launcher(home_with(&[("init.lua", "")]));
    window.drop_file("bad.zip", &zipped(&[GIANTS[0], ("init.lua", "\nrules.on(")]));
    assert!(window.shows("Nothing was installed") && window.shows("init.lua:2"));
    assert!(!window.home.path().join("packs/giants.zip").exists());
    ["Packs", "Mine", "Use in every adventure"].into_iter().for_each(|label| window.pick(label));
    std::fs::write(window.path("init.lua"), "oops(").unwrap();
    let mut later = Window::launcher(window.home.clone());
    ["Packs", "Mine"].into_iter().for_each(|label| later.pick(label));
    assert!(later.shows("It cannot be loaded") && later.shows("init.lua:1"));
    ["Adventures", "The Dragon Doors"].into_iter().for_each(|label| later.pick(label));
    assert!(later.shows("Mine is left out"));
    later.pick("Play");
    assert_eq!(later.game().adventure().packs().count(), 2);
}

#[test]
fn a_random_dungeon_is_played_and_its_save_opens() {
    let mut window = Window::launcher(home_with(&[]));
    ["A random dungeon", "Rules: Dungeon Squad", "Size: Small", "Dig it", "Play", "Wait", "Menu", "Leave the game"]
        .into_iter()
        .for_each(|label| window.pick(label));
    let save = window.labels().into_iter().find(|label| label.starts_with("Continue ")).unwrap();
    window.pick(&save);
    assert_eq!((window.game().round(), window.thing("bruna").unwrap().hp), (2, Some(15)));
}

#[test]
fn a_deleted_save_can_be_brought_back() {
    let mut window = Window::launcher(home_with(&[(DUNGEON, HALL)]));
    ["Hall", "Play", "End turn", "Menu", "Leave the game", "Saved games"]
        .into_iter()
        .for_each(|label| window.pick(label));
    let starting = |window: &Window, words: &str| window.labels().into_iter().find(|label| label.starts_with(words));
    window.pick(&starting(&window, "Delete ").unwrap());
    assert_eq!(starting(&window, "Delete "), None);
    window.pick(&starting(&window, "Bring back ").unwrap());
    assert!(starting(&window, "Delete ").is_some() && starting(&window, "Bring back ").is_none());
}

#[test]
fn a_fight_is_put_together_tried_by_bots_and_then_played_or_edited() {
    let dummy = "monsters: { dummy: { name: Straw man, hp: 1, tactics: [], unplayed: [Burns well] } }";
    for (button, next) in [("Play it", "The party: 4 going"), ("Open in the editor", "Palette")] {
        let mut window = Window::launcher(home_with(&[("content/dummy.yaml", dummy)]));
        ["Try a fight", "Rules", "Mine"].into_iter().for_each(|label| window.pick(label));
        window.enter("Search the monsters", "straw");
        assert!(!window.shows("Add Skeleton"));
        ["Add Straw man", "One Straw man more", "One Straw man more", "One Straw man fewer"]
            .into_iter()
            .for_each(|label| window.pick(label));
        window.until("the figures", |window| window.shows("100") && window.shows("games. These are bots"));
        assert!(window.shows("Not played for Straw man: Burns well."));
        window.pick(button);
        window.until(next, |window| window.shows(next) || window.shows(&next.to_uppercase()));
        assert_eq!(
            window.read("../../fights/fights-mine/dungeons/2-straw-man.yaml").matches("is: mine:dummy").count(),
            2
        );
    }
}

#[test]
fn a_new_hero_with_a_picture_of_the_players_own_joins_a_fight() {
    let mut window = Window::launcher(home_with(&[]));
    ["Try a fight", "New hero", "Fighter", "1"].into_iter().for_each(|label| window.pick(label));
    window.finish("Zoë");
    window.drop_file("me.svg", br#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 4 3"><circle r="3"/></svg>"#);
    ["Blue", "Add Acolyte", "Play it"].into_iter().for_each(|label| window.pick(label));
    window.until("the party", |window| window.shows("5 going") || window.shows("5 GOING"));
    window.pick("Play");
    let zoe = window.game().view(Seat::Heroes).things.into_iter().find(|thing| thing.name == "Zoë").unwrap();
    assert!(zoe.look.art.unwrap().contains("data:image/jpeg"));
}
