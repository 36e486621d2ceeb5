//! A dungeon built from the palette, wired by dragging, changed while it is played, and sent out.

use eframe::egui::{Key, Modifiers};

use crate::support::{DUNGEON, HALL, Window, home_with};

const ROOMS: &str = "\
name: Hall
map: |
  ###########
  #....#....#
  #....#....#
  #....#....#
  ###########
party: [[1, 1]]
victory: all-defeated
";

fn put(window: &mut Window, what: &str, (x, y): (i16, i16)) {
    window.take(what);
    window.tap(x, y);
    window.press(Key::Escape);
}

#[test]
fn the_staples_are_found_by_the_words_that_people_type() {
    let mut window = Window::on(ROOMS);
    let words = [
        ("npc", "Stranger"),
        ("gate", "Portcullis"),
        ("hole", "Pit"),
        ("plates", "Pressure plate"),
        ("portal", "Teleporter"),
    ];
    for (typed, found) in
        words.into_iter().chain([("chest key", "Locked chest"), ("light", "Torch"), ("sound", "Dripping")])
    {
        window.chord(Modifiers::COMMAND, Key::F);
        window.finish(typed);
        assert!(window.labels().iter().any(|label| label == found), "{typed}");
    }
    put(&mut window, "Double doors", (5, 1));
    put(&mut window, "Trap", (2, 3));
    for part in [
        "is: core:double-door, at: [5, 1]",
        "is: core:double-door, at: [5, 2]",
        "#.........#\n  #.........#",
        "disarm: normal",
    ] {
        window.expect_saved(part);
    }
}

#[test]
fn one_drag_wires_a_lever_a_key_or_a_puzzle() {
    let mut window = Window::on(ROOMS);
    let things = [
        ("Door", (5, 2)),
        ("Lever", (3, 1)),
        ("Chest", (9, 3)),
        ("Brass key", (1, 3)),
        ("Skeleton", (9, 1)),
        ("Pit", (7, 3)),
    ];
    things.into_iter().for_each(|(what, at)| put(&mut window, what, at));
    for (from, to) in [((3, 1), (5, 2)), ((1, 3), (9, 3)), ((3, 1), (9, 1)), ((3, 1), (7, 3))] {
        window.drag(&[from, to]);
    }
    let parts = [
        "at: [5, 2], sealed: true",
        "at: [3, 1], opens: [door]",
        "lock: { key: core:brass-key }",
        "is: core:brass-key, at: [1, 3]",
        "when: { used: lever }",
        "spawn: { id: skeleton, is: basic-game:skeleton, at: [9, 1] }\n      - spring: pit",
    ];
    parts.into_iter().for_each(|part| window.expect_saved(part));
    window.settle();
    assert!(
        window.shows("No problems")
            && window.shows("When a hero uses Lever")
            && window.shows("Bring in Skeleton at [9, 1]")
    );

    put(&mut window, "Rune puzzle", (3, 2));
    window.drag(&[(2, 1), (9, 3)]);
    window.expect_saved("when: { solved: runes }, run: [{ open: chest }]");
}

#[test]
fn a_gates_lever_lands_on_the_floor_whichever_way_the_wall_runs() {
    let mut window =
        Window::on("map: |\n  #######\n  #.....#\n  #.....#\n  #######\n  #.....#\n  #######\nparty: [[1, 1]]\n");
    put(&mut window, "Lever and gate", (4, 3));
    window.expect_saved("is: core:lever, at: [4, 1]");
    window.expect_saved("is: core:portcullis, at: [4, 3]");
}

#[test]
fn a_key_goes_inside_if_shift_is_held_from_the_start() {
    let things = "things: [{ is: core:brass-key, at: [1, 3] }, { is: core:chest, at: [3, 3] }]\n";
    let mut window = Window::on(&format!("{ROOMS}{things}"));
    window.drag_with(Modifiers::SHIFT, &[(1.0, 3.0), (3.0, 3.0)].map(|at| window.point(at)));
    window.expect_saved("inventory: [{ is: core:brass-key }]");
}

#[test]
fn a_monster_has_its_stat_block_and_several_are_changed_together() {
    let mut window = Window::on(&format!(
        "{ROOMS}things:\n  - {{ is: basic-game:goblin-warrior, at: [7, 1] }}\n  - {{ is: basic-game:orc-mauler, at: [8, 1], hp: 30 }}\n"
    ));
    window.tap(7, 1);
    window.settle();
    assert!(window.shows("Armor\u{a0}Class\u{a0}14"), "{:?}", window.labels());
    window.drag(&[(6, 2), (9, 0)]);
    window.enter("Hit points", "5");
    assert_eq!(window.saved().matches("hp: 5 }").count(), 2);
}

#[test]
fn a_room_takes_a_name_darkness_and_a_sound_in_one_label() {
    let mut window = Window::on(ROOMS);
    window.press(Key::A);
    window.tap(7, 2);
    window.settle();
    window.finish("The well");
    put(&mut window, "Darkness", (9, 3));
    put(&mut window, "Dripping", (6, 1));
    window.expect_saved("rooms:\n  - { name: The well, at: [7, 2], dark: true, sound: core:drips }\nparty");
}

#[test]
fn a_paused_game_takes_a_new_id_and_a_change_to_what_was_summoned() {
    let summoning =
        "triggers: [{ when: start, run: [spawn: { id: imp, is: basic-game:skeleton, at: [9, 1], hp: 10 }] }]\n";
    let mut window = Window::on(&format!(
        "{ROOMS}things: [{{ id: orc, is: basic-game:orc-mauler, at: [7, 1], hp: 20 }}]\n{summoning}"
    ));
    window.press(Key::F5);
    window.settle();
    window.press(Key::F10);
    window.finish("game.thing('orc'):set_hp(3)");
    window.press(Key::F5);
    window.tap(7, 1);
    window.enter("Id", "chief");
    window.drag(&[(7, 1), (7, 3)]);
    window.tap(9, 1);
    window.settle();
    window.enter("Hit points", "25");
    window.settle();
    window.press(Key::F5);
    window.settle();
    assert_eq!((window.thing("orc"), window.thing("chief").unwrap().hp), (None, Some(3)));
    assert_eq!(window.thing("imp").unwrap().max_hp, Some(25));
}

#[test]
fn a_new_id_reaches_the_whole_pack() {
    let content = "monsters:\n  keeper: { extends: basic-game:skeleton, when_defeated: [open: gate] }\n  elder: { extends: keeper }\n";
    let dungeon = HALL.replace("basic-game:orc-mauler", "keeper");
    let mut window = Window::open(home_with(&[(DUNGEON, &dungeon), ("content/monsters.yaml", content)]), Some("mine"));
    window.tap(5, 1);
    window.enter("Id", "bars");
    window.settle();
    window.click("Pack");
    window.click("Skeleton");
    window.settle();
    let old = window.value("Id");
    window.enter("Id", "warden");
    window.settle();
    let (dungeon, content) = (window.saved(), window.read("content/monsters.yaml"));
    assert!(content.contains("[open: bars]") && content.contains("  warden:"), "{content}");
    assert!(
        old == "keeper" && content.contains("extends: warden") && dungeon.contains("is: warden"),
        "{old} {content}"
    );
    assert!(window.read("pack.yaml").contains("keeper: warden") && window.shows("No problems"));
}

#[test]
fn a_flipped_tile_is_changed_in_place() {
    let tile = "name: Nook\nmap: |\n  ####\n  #...\n  #..#\n  ####\n";
    let dungeon = "tiles: [{ is: nook, at: [0, 0] }]\nparty: [[2, 1]]\nvictory: all-defeated\n";
    let mut window = Window::open(home_with(&[(DUNGEON, dungeon), ("tiles/nook.yaml", tile)]), Some("mine"));
    window.tap(1, 2);
    window.press(Key::X);
    window.expect_saved("flip: true }]\nparty: [[1, 1]]");
    put(&mut window, "Wall", (2, 2));
    window.press(Key::V);
    window.tap(0, 0);
    window.command("Put what is painted");
    window.settle();
    assert!(!window.saved().contains("map:"));
    assert_eq!(window.read("tiles/nook.yaml"), tile.replace("#..#", "##.#"));
}

#[test]
fn it_prints_from_the_menu_and_sharing_again_raises_the_version() {
    let mut window = Window::on(HALL);
    window.chord(Modifiers::COMMAND, Key::P);
    window.pick("Make it");
    let exported = |window: &Window, name: &str| std::fs::read(window.home.path().join("exports").join(name)).unwrap();
    assert!(exported(&window, "mine-hall-referee.pdf").starts_with(b"%PDF"));
    window.click("OK");
    window.pick("Zip the pack to share it");
    window.click("OK");
    let first = exported(&window, "mine-1.0.0.zip");
    put(&mut window, "Pit", (2, 3));
    window.pick("Zip the pack to share it");
    window.pick("Raise it to 1.0.1");
    let second = exported(&window, "mine-1.0.1.zip");
    assert!(exported(&window, "mine-1.0.0.zip") == first && window.read("pack.yaml").contains("version: 1.0.1"));

    let mut friend = Window::launcher(tempfile::tempdir().unwrap().into());
    friend.drop_file("first.zip", &first);
    friend.drop_file("second.zip", &second);
    assert!(friend.shows("You have Mine 1.0.0. This zip is 1.0.1."), "{:?}", friend.labels());
    friend.pick("Update");
    assert!(friend.shows("mine 1.0.1"));
}

#[test]
fn the_import_dialog_maps_a_layer_and_undo_goes_back_to_the_dungeon_before() {
    let layer = |name: &str, data: &str| {
        format!(r#"<layer name="{name}" width="4" height="3"><data encoding="csv">{data}</data></layer>"#)
    };
    let layers = layer("Ground", "1,1,1,1,1,1,1,1,1,1,1,1") + &layer("Rocks", "1,1,1,1,0,0,0,0,0,0,1,1");
    let map =
        format!(r#"<map orientation="orthogonal" width="4" height="3" tilewidth="8" tileheight="8">{layers}</map>"#);
    let mut window = Window::on(HALL);
    window.drop_file("keep.tmx", map.as_bytes());
    window.enter("Rocks", "wall");
    window.pick("Import");
    window.click("OK");
    window.saved();
    assert!(window.read("dungeons/keep.yaml").contains("####\n  ....\n  ..##"));
    window.chord(Modifiers::COMMAND, Key::Z);
    window.settle();
    assert_eq!(window.value("Name"), "Hall");
}

#[test]
fn a_stat_block_has_a_changed_attack_and_its_form_is_drawn_once() {
    let boss = "things: [{ is: fifth-edition:thug, at: [7, 1], attacks: { mace: { to_hit: 4, damage: { bludgeoning: 3d6+2 } } } }]\n";
    let manifest = "id: mine\nversion: 1.0.0\napi: 1\nrequires: [fifth-edition]\n";
    let mut window =
        Window::open(home_with(&[("pack.yaml", manifest), (DUNGEON, &format!("{ROOMS}{boss}"))]), Some("mine"));
    window.tap(7, 1);
    window.settle();
    assert!(window.shows("+4 to hit, 3d6+2"), "{:?}", window.labels());
    assert_eq!(window.labels().iter().filter(|label| *label == "Add to Multiattack 1").count(), 1);
}
