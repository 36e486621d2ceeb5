//! Who plays what: bots in the party, standing answers, and a person who referees.

use delvekit_engine::{Player, Seat, Seats, Square};
use eframe::egui::Key;

use crate::support::{DUNGEON, Window, home_with};

#[test]
fn the_referee_sees_the_warrens_only_behind_the_cover_and_overrules() {
    let seats = Seats::new(Player::Person, Player::Person);
    let mut window = Window::playing(home_with(&[]), "homebrew-counters:the-warrens", seats);
    window.pick("Referee");
    assert!(window.shows("Pass the screen") && !window.shows("YOUR COUNTERS"));
    window.pick("I am the referee");
    assert!(window.shows("YOUR COUNTERS"));
    ["Set hit points", "Cam [5, 16]"].into_iter().for_each(|label| window.pick(label));
    window.finish("4");
    window.pick("Narrate");
    window.finish("You smell cheese.");
    ["Move a thing", "Cam [5, 16]", "Square [4, 16]", "Hand back"].into_iter().for_each(|label| window.pick(label));
    assert_eq!(window.thing("cam").map(|cam| (cam.hp, cam.at)), Some((Some(4), Square::new(4, 16))));
    assert!(window.shows("You smell cheese.") && !window.shows("YOUR COUNTERS") && !window.shows("Secret: "));
    ["Referee", "I am the referee", "Bring something in", "Square [5, 16]"]
        .into_iter()
        .for_each(|label| window.pick(label));
    window.enter("Search", "orc m");
    ["Orc Mauler", "Play Surprise", "Hand back", "Cam [4, 16]"].into_iter().for_each(|label| window.pick(label));
    assert!(
        window.shows("The referee plays a counter: Surprise")
            && (window.shows("hits Cam") || window.shows("misses Cam"))
    );
    while window.game().waiting_for().unwrap().0 == Seat::Referee || window.shows("Not now") {
        window.pick(if window.shows("Not now") { "Not now" } else { "End turn" });
    }
    while window.game().waiting_for().unwrap().0 == Seat::Heroes {
        window.pick(if window.shows("Let it stand") { "Let it stand" } else { "End turn" });
    }
    assert!(!window.shows("YOUR COUNTERS") && !window.shows("Secret: "));
    assert!(window.shows("End turn") != window.shows("Pass the screen"));
}

#[test]
fn a_known_monster_strikes_in_the_partys_view_and_the_referee_drags_it_away() {
    let hall = "map: ........\nparty: [{ is: basic-game:regdar, at: [0, 0], hp: 99 }]
things: [{ id: foe, is: basic-game:goblin-warrior, at: [1, 0] }, { is: core:chest, name: SECRET, at: [7, 0], hidden: true }]";
    let mut window = Window::playing(home_with(&[(DUNGEON, hall)]), "mine", Seats::new(Player::Person, Player::Person));
    if window.game().waiting_for().unwrap().0 == Seat::Heroes {
        window.pick("End turn");
    }
    assert!(!window.shows("Pass the screen") && !window.shows("SECRET"));
    window.pick("Regdar [0, 0]");
    assert!(window.shows("hits Regdar") || window.shows("misses Regdar"));
    ["Referee", "I am the referee"].into_iter().for_each(|label| window.pick(label));
    assert!(window.shows("SECRET"));
    window.drag_between("Goblin Warrior [1, 0]", "Square [4, 0]");
    assert_eq!(window.thing("foe").unwrap().at.x, 4);
}

#[test]
fn a_hero_given_to_a_bot_follows_when_exploring_and_fights_by_itself() {
    let hall = "map: ..................\nparty: [{ is: basic-game:cam, at: [1, 0] }, { is: basic-game:regdar, at: [0, 0] }]
triggers: [{ when: { entered: [12, 0] }, run: [spawn: { id: foe, is: basic-game:goblin-warrior, at: [13, 0], hp: 99, attack: -20 }] }]";
    let mut window = Window::playing(home_with(&[(DUNGEON, hall)]), "mine", Seats::default());
    ["Menu", "Seats", "Regdar: Bot", "Close", "Square [10, 0]"].into_iter().for_each(|label| window.pick(label));
    assert_eq!(window.thing("regdar").unwrap().at.x, 9);
    ["Square [12, 0]", "Square [8, 0]", "End turn"].into_iter().for_each(|label| window.pick(label));
    assert!(window.shows("Regdar hits") || window.shows("Regdar misses"));
}

#[test]
fn a_reaction_is_set_to_never_and_back_to_ask() {
    let script = "rules.on('round', function() if game.ask({ text = 'Whistle?', reaction = 'Whistle' }) then game.say('Tweet') end end)";
    let home = home_with(&[(DUNGEON, "map: ..\nparty: [[0, 0]]"), ("init.lua", script)]);
    let mut window = Window::playing(home, "mine", Seats::default());
    ["Wait", "Never", "Wait"].into_iter().for_each(|label| window.pick(label));
    assert!(window.game().round() == 3 && !window.shows("Whistle?") && !window.shows("Tweet"));
    ["Menu", "Seats", "Party: Whistle: Ask", "Close", "Wait"].into_iter().for_each(|label| window.pick(label));
    window.press(Key::Num1);
    window.settle();
    assert!(window.shows("Tweet"));
}
