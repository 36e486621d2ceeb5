//! Hands at a table of several people: who sees them, and how they are played.

use delvekit_game::game::{Gauge, Save};
use delvekit_game::grid::Square;
use delvekit_game::rules::{Seat, Seats};
use delvekit_table::{Command, Holding, Intent, PlayerId, Table, Update};

use crate::support::{Room, actor, choose, give, guest, play_on, thing};

const PAIR: &str = "\
map: |
  .....
  .....
party:
  - { is: basic-game:cam, at: [0, 0], draws_from: [cams] }
  - { is: basic-game:regdar, at: [0, 1], draws_from: [regdars] }
things: [{ id: foe, is: basic-game:goblin-warrior, at: [1, 0], hp: 100, attack: -30 }]
";

const CARDS: &str = "
cards:
  jab: { name: Jab, aim: foe, takes: nothing, run: [damage: 1] }
  sort: { name: Sort, takes: nothing, run: [discard: { deck: cams, count: 2 }] }
  duel: { name: Duel, takes: nothing, run: [play-together: { deck: stances, who: party }] }
  dud: { name: Dud, if: [flag: never] }
  ace: { name: Ace }
  king: { name: King }
  queen: { name: Queen }
decks:
  cams: { personal: true, hand: 4, cards: [jab, sort, duel, dud] }
  regdars: { personal: true, hand: 1, cards: [SECRET, queen, SECRET] }
  stances: { personal: true, hand: 2, cards: [ace, king] }
";

const DASH: &str = r#"
local cards = require("core").cards
rules.action("dash", {
  target = "square",
  with = function(actor) return cards.pile("own:cams", "hand", actor) end,
  run = function(deed)
    cards.discard("own:cams", deed.actor, deed.with)
    deed.actor:put(deed.at)
  end,
})"#;

fn room(dungeon: &str, secret: &str, script: &str) -> Room {
    let cards = CARDS.replace("SECRET", secret).replace("king, queen, king", "king, king, king");
    let files = [("dungeons/room.yaml", dungeon), ("content/cards.yaml", &cards), ("init.lua", script)];
    Room::of_files("basic-game", &files)
}

fn of_two(room: &Room) -> (Table, [PlayerId; 2]) {
    let mut table = room.table(Seats::default());
    let players = ["cam", "regdar"].map(|hero| guest(&mut table, hero));
    play_on(&mut table);
    (table, players)
}

/// How many cards a hero holds, and the names of those that the player sees.
fn hand(update: &Update, hero: &str) -> (usize, Vec<String>) {
    let panels = || update.view.panels.iter().filter(|panel| panel.owner.as_deref() == Some(hero));
    let counts = panels().flat_map(|panel| &panel.parts).map(|part| match part.gauge {
        Gauge::Cards { count, hand: true, .. } => count,
        _ => 0,
    });
    let mut names: Vec<String> = panels().flat_map(|panel| panel.hand()).map(|card| card.name.clone()).collect();
    names.sort();
    (counts.sum(), names)
}

/// The id of the option with a card's name, or else the name.
fn option(table: &Table, card: &str) -> String {
    let options = table.game().decision().unwrap().options;
    options.into_iter().find(|offer| offer.label == card).map_or(card.to_owned(), |offer| offer.id)
}

#[test]
fn a_hand_is_seen_by_its_holder_and_the_referee_and_counted_by_the_rest() {
    let (mut table, [ann, bob]) = of_two(&room(PAIR, "king", ""));
    let [onlooker, referee] = [Holding::Nothing, Holding::Everything].map(|holding| table.join(holding));
    let [ann, bob, onlooker] = [ann, bob, onlooker].map(|player| table.update(player));
    assert_eq!(hand(&bob, "regdar"), (1, vec!["King".to_owned()]));
    assert_eq!([hand(&ann, "regdar"), hand(&onlooker, "regdar"), hand(&bob, "cam")].map(|it| it.1.len()), [0; 3]);
    assert_eq!([hand(&ann, "regdar").0, hand(&onlooker, "regdar").0, hand(&bob, "cam").0], [1, 1, 4]);
    assert_eq!(table.widest_view(referee).panels.iter().flat_map(|panel| panel.hand()).count(), 5);
}

#[test]
fn games_that_differ_in_another_heros_card_give_a_player_the_same_bytes() {
    let [of_kings, of_queens] = ["king", "queen"].map(|secret| {
        let (mut table, [ann, bob]) = of_two(&room(PAIR, secret, ""));
        let mut updates = vec![table.update(ann), give(&mut table, ann, choose("end-turn")).unwrap()];
        give(&mut table, bob, choose("end-turn")).unwrap();
        updates.push(table.update(ann));
        serde_json::to_string(&(updates, table.sheet_panels(ann, "regdar"))).unwrap()
    });
    assert_eq!(of_kings, of_queens);
}

#[test]
fn picking_up_a_card_plays_it_aims_it_or_says_why_not() {
    let (table, player) = room(PAIR, "king", "").alone();
    assert_eq!(table.press_card(player, "own:sort"), Intent::Send(choose("play-card with own:sort")));
    assert!(matches!(table.press_card(player, "own:jab"), Intent::Aim(_)));
    assert!(matches!(table.press_card(player, "own:dud"), Intent::Refuse(_)));
    assert_eq!(["own:jab", "own:dud", "own:king"].map(|card| table.is_playable(player, card)), [true, false, false]);
}

#[test]
fn a_question_for_several_takes_just_so_many_and_is_undone_as_one() {
    let (mut table, player) = room(PAIR, "king", "").alone();
    give(&mut table, player, choose("play-card with own:sort")).unwrap();
    let asked = table.game().hash();
    let [jab, duel, dud] = ["Jab", "Duel", "Dud"].map(|card| option(&table, card));
    let pick = |ids: &[&str]| Command::Pick(ids.iter().map(ToString::to_string).collect());
    for wrong in [&[&*jab][..], &[&jab, &jab], &[&jab, &duel, &dud], &[&jab, "King"]] {
        assert!(give(&mut table, player, pick(wrong)).is_err(), "{wrong:?}");
        assert_eq!(table.game().hash(), asked);
    }
    assert_eq!(hand(&give(&mut table, player, pick(&[&dud, &jab])).unwrap(), "cam").1, ["Duel"]);
    give(&mut table, player, Command::Undo).unwrap();
    assert!(hand(&table.update(player), "cam").1.contains(&"Jab".to_owned()));
}

#[test]
fn cards_chosen_together_stay_secret_until_all_have_chosen() {
    let dungeon = PAIR.replace("[cams]", "[cams, stances]").replace("[regdars]", "[stances]");
    let [after_ace, after_king] = ["Ace", "King"].map(|first| {
        let (mut table, [ann, bob]) = of_two(&room(&dungeon, "king", ""));
        give(&mut table, ann, choose("play-card with own:duel")).unwrap();
        assert_eq!(table.update(bob).decision, None);
        let first = option(&table, first);
        give(&mut table, ann, choose(&first)).unwrap();
        let asked = table.update(bob);
        assert_eq!(actor(&asked), Some("regdar"));
        let second = option(&table, "King");
        let told = give(&mut table, bob, choose(&second)).unwrap().events;
        (asked, told.iter().any(|event| event.text.contains("Ace")))
    });
    assert_eq!(after_ace.0, after_king.0);
    assert_eq!((after_ace.1, after_king.1), (true, false));
}

#[test]
fn a_move_that_any_card_could_pay_for_asks_which() {
    let (mut table, player) = room(PAIR, "king", DASH).alone();
    let asked = give(&mut table, player, choose("dash 2,1 with ?")).unwrap().decision.unwrap();
    assert_eq!((asked.question.is_some(), thing(&table, "cam").at), (true, Square::new(0, 0)));
    let dud = asked.options.iter().find(|offer| offer.label.contains("Dud")).unwrap();
    let update = give(&mut table, player, choose(&dud.id)).unwrap();
    assert_eq!(thing(&table, "cam").at, Square::new(2, 1));
    assert_eq!(hand(&update, "cam").1, ["Duel", "Jab", "Sort"]);
}

#[test]
fn a_save_keeps_hands_discards_and_a_half_made_pick() {
    let room = room(PAIR, "king", "");
    let (mut table, player) = room.alone();
    for option in ["play-card foe with own:jab", "play-card with own:sort"] {
        give(&mut table, player, choose(option)).unwrap();
    }
    let folder = tempfile::tempdir().unwrap();
    table.game().save().write(&folder.path().join("game.json")).unwrap();
    let again = Save::read(&folder.path().join("game.json")).unwrap().open(&room.library).unwrap();
    assert_eq!(again.hash(), table.game().hash());
    assert_eq!(again.decision(), table.game().decision());
    assert_eq!(again.view(Seat::Referee).panels, table.game().view(Seat::Referee).panels);
}
