//! Gear by dragging, keys of one's own, and a small screen.

use delvekit_engine::Seats;
use eframe::egui::{Key, Rect, Role, vec2};
use egui_kittest::kittest::Queryable;

use crate::support::{DUNGEON, Window, home_with};

fn at_the_doors<'a>() -> Window<'a> {
    Window::playing(home_with(&[]), "basic-game:encounter-1", Seats::default())
}

#[test]
fn an_item_is_dragged_to_a_friend() {
    let mut window = at_the_doors();
    let potions = |window: &Window| {
        window.thing("regdar").unwrap().inventory.iter().filter(|item| item.name == "Healing potion").count()
    };
    let before = potions(&window);
    window.drag_between("Healing potion", "Regdar [1, 5]");
    assert_eq!(potions(&window), before + 1);
}

#[test]
fn a_key_that_is_changed_stays_changed_and_the_old_one_does_nothing() {
    let mut window = at_the_doors();
    window.press(Key::F1);
    window.pick("End the turn, or wait a round: E");
    [Key::W, Key::Escape].into_iter().for_each(|key| window.press(key));
    let mut later = Window::playing(window.home.clone(), "basic-game:encounter-1", Seats::default());
    for (key, round) in [(Key::E, 1), (Key::W, 2)] {
        later.press(key);
        later.settle();
        assert_eq!(later.game().round(), round);
    }
}

#[test]
fn gentle_is_switched_on_in_the_middle_of_a_game() {
    let mut window = at_the_doors();
    ["Square [2, 6]", "Menu", "Rules", "Gentle"].into_iter().for_each(|label| window.pick(label));
    assert_eq!(window.thing("cam").unwrap().at, [2, 6].into());
    assert!(serde_json::to_string(&window.game().save()).unwrap().contains(r#"gentle":"true""#));
}

#[test]
fn no_button_of_a_fight_is_cut_off_on_a_small_screen_with_large_text() {
    let hall = "map: ....\nparty: [{ is: basic-game:lanin, at: [0, 0], hp: 99 }]
things: [{ is: basic-game:goblin-warrior, at: [3, 0] }]";
    let mut window = Window::playing(home_with(&[(DUNGEON, hall)]), "mine", Seats::default());
    window.harness.set_size(vec2(1024.0, 640.0) / 1.5);
    window.settle();
    let screen: Rect = window.harness.ctx.content_rect();
    for label in ["Menu", "Undo", "Cast", "End turn"] {
        let button = window.harness.get_by_role_and_label(Role::Button, label).rect();
        assert!(screen.contains_rect(button), "{label} is at {button:?}, and the screen is {screen:?}");
    }
}
