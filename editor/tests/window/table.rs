//! Playing at the table.

use delvekit_engine::{Outcome, Seat, Seats, Square};
use delvekit_game::game::hosting::{Phase, phase};
use eframe::egui::{Key, Modifiers};
use egui_kittest::kittest::Queryable;

use crate::support::{DUNGEON, Window, home_with};

const SKIRMISH: &str = "map: |\n  ........\n  ........\nparty: [{ is: basic-game:regdar, at: [0, 0], hp: 200 }]
things: [{ id: foe, is: basic-game:goblin-warrior, at: [4, 0] }]\nvictory: all-defeated";

fn on<'a>(dungeon: &str) -> Window<'a> {
    Window::playing(home_with(&[(DUNGEON, dungeon)]), "mine", Seats::default())
}

fn fight_by_keyboard(window: &mut Window) {
    while window.game().outcome().is_none() && phase(window.game()) != Phase::Exploring {
        let turn = window.game().decision().map(|decision| (decision.actor, window.game().round()));
        [Key::N, Key::Enter].into_iter().for_each(|key| window.press(key));
        window.press(if window.shows("Magic Missile") { Key::Num1 } else { Key::Space });
        window.settle();
        if window.game().decision().map(|decision| (decision.actor, window.game().round())) == turn {
            window.press(Key::E);
            window.settle();
        }
    }
}

#[test]
fn a_newcomer_goes_from_the_launcher_to_the_first_fight_and_wins_it() {
    let mut window = Window::launcher(home_with(&[]));
    ["The Dragon Doors", "Gentle", "Play"].into_iter().for_each(|label| window.pick(label));
    assert!(window.shows("Click the floor to walk there"));
    ["Square [2, 4]", "Double doors [3, 4]", "Open", "Square [7, 4]"].into_iter().for_each(|label| window.pick(label));
    assert!(window.shows("Goblin Archer [") && window.shows("A fight!"));
    fight_by_keyboard(&mut window);
    assert!(window.shows("The fight is over"));
    assert_eq!(window.thing("regdar").unwrap().hp, Some(12));
}

#[test]
fn a_click_on_a_foe_closes_in_and_strikes_at_the_chance_that_was_shown() {
    let mut window = on(SKIRMISH);
    let start = window.game().hash();
    window.harness.get_by_label("Goblin Warrior [4, 0]").hover();
    window.settle();
    // +3 against an Armor Class of 14.
    assert!(
        window.shows("Move 3, then Attack: Longsword") && window.shows("50% to hit") && window.shows("+3 Attack bonus")
    );
    window.pick("Attack");
    assert!(window.shows("Attack: No foe is next to you"));
    window.pick("Goblin Warrior [4, 0]");
    assert_eq!(window.thing("regdar").unwrap().at.x, 3);
    assert!(window.shows("against 14") || window.shows("Regdar hits") || window.shows("Regdar misses"));
    window.chord(Modifiers::COMMAND, Key::Z);
    assert_eq!(window.game().hash(), start);
}

#[test]
fn a_won_game_has_a_summary_can_be_stepped_through_and_fills_the_roster() {
    let mut window = on(SKIRMISH);
    fight_by_keyboard(&mut window);
    assert!(window.shows("Victory") && window.shows("Foes felled"));
    window.pick("Keep these heroes");
    window.pick("Step through the game");
    assert_eq!(window.thing("foe").unwrap().hp, Some(8));
    window.press(Key::ArrowRight);
    assert_eq!(window.thing("regdar").unwrap().at.x, 3);
    window.press(Key::ArrowLeft);
    assert_eq!(window.thing("regdar").unwrap().at.x, 0);
    window.pick("Play (Space)");
    assert_eq!(window.game().outcome(), Some(Outcome::Victory));
    ["Done", "Back to the adventures", "The Dragon Doors"].into_iter().for_each(|label| window.pick(label));
    assert!(window.shows("Regdar, from your roster"));
}

#[test]
fn the_seats_page_sets_how_well_the_monsters_play() {
    let mut window = on(SKIRMISH);
    ["Menu", "Seats", "Monsters' skill: Expert"].into_iter().for_each(|label| window.pick(label));
    assert_eq!(window.game().seats().bots.monsters.word(), "expert");
}

#[test]
fn a_game_saves_itself_and_by_name() {
    let mut window = Window::playing(home_with(&[]), "basic-game:encounter-1", Seats::default());
    window.pick("Square [2, 6]");
    window.chord(Modifiers::COMMAND, Key::S);
    window.finish("../By the door");
    ["Square [2, 3]", "Wait"].into_iter().for_each(|label| window.pick(label));
    window.until("it is saved", |window| window.home.path().join("saves/auto/The Dragon Doors.json").exists());
    for (save, row) in [("Continue By the door", 6), ("Continue The Dragon Doors", 3)] {
        let mut later = Window::launcher(window.home.clone());
        later.pick(save);
        assert_eq!(later.thing("cam").unwrap().at, Square::new(2, row));
    }
}

#[test]
fn the_sheet_and_the_journal_tell_what_is_known() {
    let mut window = on("map: ....\nparty: [{ is: basic-game:lanin, at: [0, 0] }]
triggers: [{ when: start, run: [say: The key is under the mat., apply: { effect: basic-game:mage-armored, who: lanin, rounds: 3 }] }]");
    window.press(Key::C);
    for line in ["Armor Class 19", "Magic Missile 1 of 1", "(2 more rounds)"] {
        assert!(window.shows(line), "{line}: {:?}", window.labels());
    }
    window.press(Key::Escape);
    window.press(Key::J);
    assert_eq!(window.labels().iter().filter(|label| *label == "The key is under the mat.").count(), 2);
}

#[test]
fn nothing_unseen_shows_wherever_the_player_points() {
    let mut window = on("map: |\n  ......#...\n  ..........\n  ......#...\nparty: [[0, 0], [0, 1]]\nthings:
  - { is: core:trap, name: SECRET pit, at: [3, 1], hazard: 9, run: [damage: 1] }
  - { is: core:secret-door, name: SECRET door, at: [6, 1] }
  - { is: basic-game:orc-mauler, name: SECRET orc, at: [8, 1], alert: true, tactics: [core:patrol], route: [[8, 0], [8, 2]] }
  - { is: basic-game:skeleton, name: SECRET lurker, at: [4, 0], hidden: true }
  - { is: core:chest, at: [2, 2], inventory: [{ is: core:key, name: SECRET key }] }");
    window.pick("Wait");
    assert!(window.game().story(Seat::Referee).iter().any(|event| event.text.contains("SECRET")));
    let places: Vec<String> = window.labels().into_iter().filter(|label| label.ends_with(']')).collect();
    assert_eq!(places.len(), 18 + 3);
    for place in places {
        window.harness.get_by_label(&place).hover();
        window.harness.run_steps(3);
        assert!(
            !window.labels().iter().any(|label| label.contains("SECRET") || label.contains("crosses")),
            "at {place}"
        );
    }
}

/// A small generator, so that a failure can be repeated.
fn numbers(mut state: u64) -> impl FnMut(usize) -> usize {
    move |below| {
        state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        (state >> 33) as usize % below
    }
}

#[test]
fn no_run_of_clicks_and_keys_breaks_the_table() {
    let keys = [
        Key::N,
        Key::Enter,
        Key::M,
        Key::E,
        Key::Num1,
        Key::Num2,
        Key::Num3,
        Key::L,
        Key::R,
        Key::C,
        Key::Escape,
        Key::ArrowRight,
    ];
    let refereed = Seats::new(delvekit_engine::Player::Person, delvekit_engine::Player::Person);
    let games = [
        ("basic-game:encounter-6", Seats::default()),
        ("dungeon-squad:first-delve", Seats::default()),
        ("homebrew-counters:the-warrens", refereed),
    ];
    for (target, seats) in games {
        let (mut window, mut number) = (Window::playing(home_with(&[]), target, seats), numbers(7));
        // A replay may be on the screen at the end.
        let mut farthest = 0;
        for _ in 0..250 {
            let is_fair = |label: &str| {
                !["Leave the game", "Back to the adventures", "Undo", "Text size"]
                    .iter()
                    .any(|word| label.starts_with(word))
            };
            let buttons: Vec<_> = window
                .harness
                .query_all_by(|node| {
                    node.role() == eframe::egui::Role::Button && node.label().is_some_and(|label| is_fair(&label))
                })
                .collect();
            // Dialogs come last, so the end of the list is favoured.
            match number(4) {
                0 => window.harness.key_press(keys[number(keys.len())]),
                1 => buttons[number(buttons.len())].click(),
                _ => buttons[buttons.len() - 1 - number(buttons.len().min(12))].click(),
            }
            window.let_all_pass();
            assert!(
                !window.shows("A rule failed") && !window.shows("A rule has an error"),
                "{target}: {:?}",
                window.labels()
            );
            farthest = window.game().rounds().max(farthest);
            if window.shows("Leave the game") {
                window.press(Key::Escape);
            }
        }
        assert!(farthest > 1, "{target}: {:?}", window.labels());
    }
}

#[test]
fn a_rule_that_fails_every_time_can_be_switched_off() {
    let script = "rules.on('turn', { stage = 'after', actor = 'hero' }, function() error('Broken') end)";
    let home = home_with(&[(crate::support::DUNGEON, crate::support::HALL), ("init.lua", script)]);
    let mut window = Window::playing(home, "mine:hall", Seats::default());
    window.pick("End turn");
    assert!(window.shows("Broken") && window.shows("Skip this rule") && window.game().round() == 1);
    ["Switch off the rules of Mine", "End turn"].into_iter().for_each(|label| window.pick(label));
    assert!(!window.shows("Broken") && window.game().round() == 2);
}

#[test]
fn a_hint_says_what_to_do_and_why_and_changes_nothing() {
    let mut window = on(SKIRMISH);
    let start = window.game().hash();
    window.pick("Hint");
    assert!(window.shows("Attack: Goblin") && window.shows("health on average"), "{:?}", window.labels());
    assert_eq!(window.game().hash(), start);
}

#[test]
fn a_card_is_picked_up_and_played_on_a_foe_and_several_are_ticked() {
    let cards = "
cards:
  jab: { name: Jab, aim: foe, range: 9, takes: nothing, run: [damage: 1] }
  sort: { name: Sort, takes: nothing, run: [discard: { deck: tricks, count: 2 }] }
  dud: { name: Dud, if: [flag: never] }
  bluff: { name: Bluff }
  feint: { name: Feint }
decks: { tricks: { name: Tricks, personal: true, hand: 5, cards: [jab, sort, dud, bluff, feint] } }
patches: { basic-game:regdar: { draws_from: [tricks] } }";
    let home = home_with(&[(DUNGEON, SKIRMISH), ("content/cards.yaml", cards)]);
    let mut window = Window::playing(home, "mine", Seats::default());
    let hand = |window: &Window| window.labels().into_iter().filter(|it| it.starts_with("Card: ")).collect::<Vec<_>>();
    assert_eq!(hand(&window).len(), 5);
    ["Card: Jab", "Goblin Warrior [4, 0]"].into_iter().for_each(|label| window.pick(label));
    assert_eq!(window.thing("foe").unwrap().hp, Some(8 - 1));
    ["Card: Sort", "Dud", "Bluff", "Feint", "Bluff", "Done"].into_iter().for_each(|label| window.pick(label));
    assert_eq!(hand(&window), ["Card: Bluff"]);
}
