//! Going from dungeon to dungeon: what carries, trying again, and undo and saves across the gap.

use delvekit_engine::{Adventure, Game, Outcome, Player, Request, Seat, Seats};

use crate::history::assert_twins;
use crate::support::{Pack, choose, thing};

const FIRST: &str = r#"
map: "...."
party: [{ is: basic-game:regdar, at: [0, 0], inventory: [] }]
things: [{ id: pet, is: basic-game:goblin-warrior, at: [3, 0] }]
triggers:
  - when: start
    run:
      - side: { who: pet, to: heroes }
      - damage: { who: regdar, amount: 5 }
      - give: { who: regdar, item: basic-game:magic-ring }
      - apply: { who: regdar, effect: basic-game:blessed }
      - flag: was-kind
leave: { run: [reward: { gold: 30 }] }
"#;

const SECOND: &str = r#"
map: "....."
party: [{ is: basic-game:cam, at: [4, 0] }]
things: [{ id: pit, is: core:trap, at: [2, 0], run: [finish: defeat] }]
triggers:
  - { when: start, if: [flag: was-kind], run: [say: Word has got round.] }
leave: { run: [] }
"#;

const CAMPAIGN: &str = "\
between:
  - choose: { text: Supper?, options: [{ label: Yes, run: [pay: 10] }, { label: No }] }
dungeons: [room, second]
";

fn pack() -> Pack {
    let pack = Pack::new(FIRST, "");
    pack.write("dungeons/second.yaml", SECOND);
    pack.write("campaigns/trip.yaml", CAMPAIGN);
    pack
}

fn start(pack: &Pack, seats: Seats) -> Game {
    let adventure = Adventure::load(&pack.library(), &Request::new("own:trip"));
    Game::start(&adventure.unwrap_or_else(|problems| panic!("{problems}")), 1, seats).unwrap()
}

fn take(game: &mut Game, id: &str) {
    choose(game, id).unwrap();
    game.advance().unwrap();
}

fn arrive(pack: &Pack) -> Game {
    let mut game = start(pack, Seats::default());
    for id in ["leave", "go-on", "1"] {
        take(&mut game, id);
    }
    game
}

#[test]
fn the_party_arrives_with_its_wounds_gear_gold_friends_and_flags() {
    let game = arrive(&pack());
    let regdar = thing(&game, "regdar");
    assert_eq!((regdar.at.x, regdar.hp), (4, Some(12 - 5)));
    let sheet = format!("{regdar:?}");
    assert!(sheet.contains("Magic ring") && sheet.contains("20 gold") && !sheet.contains("Bless"), "{sheet}");
    assert_eq!(thing(&game, "pet").side.as_deref(), Some("heroes"));
    assert!(game.view(Seat::Referee).thing("cam").is_none());
    assert!(game.story(Seat::Heroes).iter().any(|event| event.text == "Word has got round."));
}

#[test]
fn a_lost_dungeon_is_tried_again_as_the_party_arrived_in_it() {
    let mut game = arrive(&pack());
    take(&mut game, "move 2,0");
    assert_eq!(game.outcome(), None);
    take(&mut game, "retry");
    assert_eq!((thing(&game, "regdar").at.x, thing(&game, "regdar").hp), (4, Some(7)));
    take(&mut game, "move 2,0");
    take(&mut game, "give-up");
    assert_eq!(game.outcome(), Some(Outcome::Defeat));
}

#[test]
fn undo_goes_back_into_the_last_dungeon() {
    let pack = pack();
    let mut game = arrive(&pack);
    (0..3).for_each(|_| game.undo().unwrap());
    assert_eq!(game.hash(), start(&pack, Seats::default()).hash());
    assert_eq!(thing(&game, "regdar").at.x, 0);
}

#[test]
fn a_campaign_saved_after_every_choice_ends_as_its_twin_does() {
    let pack = pack();
    let script = ["leave", "go-on", "2", "move 2,0", "retry", "leave"];
    assert_twins(&pack.library(), start(&pack, Seats::default()), |game, count| take(game, script[count]));
}

#[test]
fn an_opening_may_ask_before_the_first_turn_and_a_hook_runs_only_between_dungeons() {
    let pack = pack();
    let opening = "opening: [choose: { text: Ready?, options: [{ label: Yes, run: [say: Off we go.] }] }]\n";
    pack.write("campaigns/trip.yaml", &format!("{opening}{CAMPAIGN}"));
    pack.write("init.lua", "rules.on('dungeon', { stage = 'between' }, function() game.say('A night passes.') end)");
    let script = ["1", "leave", "go-on", "2", "leave"];
    assert_twins(&pack.library(), start(&pack, Seats::default()), |game, count| take(game, script[count]));

    let mut game = start(&pack, Seats::default());
    script.iter().for_each(|id| take(&mut game, id));
    let told = game.story(Seat::Heroes).into_iter().filter(|event| event.kind == "story").map(|event| event.text);
    assert_eq!(told.collect::<Vec<_>>(), ["Off we go.", "A night passes.", "Word has got round."]);
}

#[test]
fn bots_play_it_to_the_end() {
    let mut game = start(&pack(), Seats::new(Player::Bot, Player::Bot));
    game.advance().unwrap();
    assert_eq!(game.outcome(), Some(Outcome::Victory));
    assert_eq!(thing(&game, "pit").at.x, 2);
}

#[test]
fn a_slip_in_a_campaign_file_names_its_line() {
    let pack = pack();
    for (text, line, words) in [
        (CAMPAIGN.replace("second", "secnod"), 3, "own:second"),
        (CAMPAIGN.replace("pay: 10", "remove: pti"), 2, "`pit`"),
        (CAMPAIGN.replace("second", "room"), 3, "twice"),
    ] {
        pack.write("campaigns/trip.yaml", &text);
        let problems = Adventure::load(&pack.library(), &Request::new("own:trip")).err().unwrap().to_string();
        assert!(problems.contains(&format!("trip.yaml:{line}")) && problems.contains(words), "{problems}");
    }
}
