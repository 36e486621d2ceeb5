//! What the front ends add to a game: rulings, standing answers, the roster, recordings and templates.

use delvekit_engine::{Adventure, Game, Player, Request, Seat, Seats, Square};
use delvekit_game::game::{Hero, Recording, Roster, Tally, hosting};

use crate::support::{DUEL, Pack, choose, option, thing};

#[test]
fn rulings_are_logged_choices_that_replay_and_undo() {
    let pack = Pack::new(&DUEL.replace("#...#", "#.....#"), "");
    let mut game = pack.game(1);
    assert!(hosting::rule(&mut game, "narrate", None, None, None).unwrap_err().to_string().contains("Only a person"));
    game.set_seats(Seats::new(Player::Person, Player::Person));
    let start = game.hash();
    hosting::rule(&mut game, "move", Some("foe"), Some(Square::new(4, 1)), None).unwrap();
    let asked = [
        ("health", Some("foe"), None, &["=9"][..]),
        ("health", Some("foe"), None, &["=-3"]),
        ("health", Some("foe"), None, &["=+1"]),
        ("narrate", None, None, &["=A bell rings."]),
        ("spawn", None, Some(Square::new(3, 1)), &["basic-game:orc-mauler"]),
        ("check", Some("regdar"), None, &["fortitude 20"]),
    ];
    for (ruling, thing, at, answers) in asked {
        hosting::rule(&mut game, ruling, thing, at, None).unwrap();
        assert_eq!(game.decision().unwrap().seat, Seat::Referee);
        answers.iter().for_each(|answer| game.choose(answer).unwrap());
    }
    assert_eq!(
        (thing(&game, "foe").at.x, thing(&game, "foe").hp, thing(&game, "orc-mauler-3-1").at.x),
        (4, Some(7), 3)
    );
    let story = game.story(Seat::Heroes);
    assert!(story.iter().any(|event| event.text == "A bell rings."));
    assert_eq!(story.last().unwrap().roll.as_ref().unwrap().against, Some(20));
    assert_eq!(game.decision().unwrap().actor.as_deref(), Some("regdar"));
    assert_eq!(game.save().replay(&pack.library()).unwrap().hash, game.hash());
    assert!(
        game.choose("!rule narrate").is_err()
            && hosting::rule(&mut game, "move", Some("foe"), Some(Square::new(0, 0)), None).is_err()
    );
    while game.undo().is_ok() {}
    assert_eq!(game.hash(), start);
}

#[test]
fn a_standing_answer_is_given_unasked_and_is_in_the_log() {
    let script = "rules.on('attack', { stage = 'before', actor = 'hero' }, function(attack)
      if game.ask({ actor = attack.actor, text = 'Shout?', reaction = 'Shout' }) then game.say('Hah!') end
    end)";
    let pack = Pack::new(DUEL, script);
    let mut game = pack.game(1);
    choose(&mut game, "attack").unwrap();
    let (key, mut seats) = (game.decision().unwrap().reaction.unwrap().key, game.seats());
    game.undo().unwrap();
    seats.standing.insert(key, true);
    game.set_seats(seats);
    assert!(choose(&mut game, "attack").unwrap().iter().any(|event| event.text == "Hah!"));
    assert_eq!(game.save().open(&pack.library()).unwrap().seats(), game.seats());
    assert_eq!(game.save().replay(&pack.library()).unwrap().hash, game.hash());
}

#[test]
fn a_new_hero_is_kept_and_takes_another_dungeons_start_square() {
    let (pack, home) = (Pack::new(DUEL, ""), tempfile::tempdir().unwrap());
    let mut making = Hero::recruit(&pack.adventure(), 1).unwrap();
    making.choose("basic-game:lanin").unwrap();
    assert!(making.choose(&format!("={}", "x".repeat(25))).is_err());
    ["=花子", "core:face-hooded", "core:hero-blue"].iter().for_each(|answer| making.choose(answer).unwrap());
    let roster = Roster::at(home.path());
    let twins = [(); 2].map(|()| roster.keep(&Hero::party_of(&making)[0]).unwrap());
    assert_eq!(roster.heroes("basic-game").0.len(), 2);
    let load = |target| Adventure::load(&pack.library(), &Request::new(target)).unwrap();
    let mut game =
        Game::start(&Hero::send(twins.to_vec(), &load("basic-game:encounter-1")).unwrap(), 1, Seats::default())
            .unwrap();
    let party: Vec<_> = game.view(Seat::Heroes).things.into_iter().filter(|thing| thing.creature).collect();
    assert_eq!(
        party.iter().map(|hero| (&*hero.name, hero.at.y, hero.inventory.len())).collect::<Vec<_>>(),
        [("花子", 4, 2), ("花子", 3, 2)]
    );
    game.choose("end-turn").unwrap();
    assert_eq!(game.save().replay(&pack.library()).unwrap().hash, game.hash());
    assert_eq!(game.save().open(&pack.library()).unwrap().hash(), game.hash());
    Hero::party_of(&game).iter().for_each(|hero| drop(roster.keep(hero).unwrap()));
    assert_eq!(roster.heroes("basic-game").0.len(), 2, "they are brought up to date, not added");
    assert!(Hero::send(twins.to_vec(), &load("dungeon-squad:delve-1")).is_err());
}

#[test]
fn a_kept_hero_sets_out_healed_and_with_its_spells() {
    let pack = Pack::new(&DUEL.replace("regdar", "lanin"), "rules.on('cast', function(cast) cast.actor:set_hp(1) end)");
    let mut game = pack.game(1);
    choose(&mut game, "cast foe with basic-game:magic-missile").unwrap();
    assert_eq!(thing(&game, "lanin").hp, Some(1));
    let again =
        Game::start(&Hero::send(Hero::party_of(&game), &pack.adventure()).unwrap(), 1, Seats::default()).unwrap();
    assert_eq!(thing(&again, "lanin").hp, Some(7));
    option(&again, "cast foe with basic-game:magic-missile");
}

#[test]
fn a_recording_goes_both_ways_and_a_saved_tally_is_whole() {
    let pack = Pack::new(&DUEL.replace("hp: 100", "hp: 900, attack: -30"), "");
    let mut game = Game::start(&pack.adventure(), 1, Seats::new(Player::Bot, Player::Bot)).unwrap();
    let start = game.hash();
    game.advance().unwrap();
    assert!(game.story(Seat::Referee).len() > 400);
    let (score, opened) = (Tally::so_far(&game).of("regdar"), game.save().open(&pack.library()).unwrap());
    assert!((900..910).contains(&score.dealt) && score.felled == 1, "{score:?}");
    assert_eq!(Tally::so_far(&opened).of("regdar").dealt, score.dealt);
    let mut recording = Recording::of(&opened).unwrap();
    for (place, hash) in [(usize::MAX, game.hash()), (0, start), (usize::MAX, game.hash())] {
        recording.seek(place).unwrap();
        assert_eq!(recording.game().hash(), hash);
    }
    assert_eq!(recording.game().story(Seat::Referee), game.story(Seat::Referee));
}

#[test]
fn a_burst_shows_its_template_and_names_a_friend_in_it() {
    let room = "map: .......\nparty: [{ is: basic-game:lanin, at: [0, 0], spells: [boom] }, { is: basic-game:regdar, at: [3, 0] }]
things: [{ id: foe, is: basic-game:goblin-warrior, at: [4, 0] }]";
    let pack = Pack::new(room, "");
    pack.write(
        "content/spells.yaml",
        "spells: { boom: { aim: foe, shape: { form: burst, length: 1 }, run: [damage: d6] } }",
    );
    let forecast = pack.game(1).preview("cast foe with own:boom").unwrap();
    let of_kind = |kind: &str| forecast.iter().find(|event| event.kind == kind).unwrap();
    assert_eq!(of_kind("area").path, [3, 4, 5].map(|column| Square::new(column, 0)));
    assert_eq!((&*of_kind("warning").text, of_kind("damage").mean), ("It also catches Regdar", Some(3.5)));
}

#[test]
fn the_heroes_read_only_their_own_sheets() {
    let game = Pack::new(DUEL, "").game(1);
    let armor = |id, seat| {
        hosting::sheet(&game, id, seat).into_iter().find(|line| line.label == "Armor Class").map(|line| line.value)
    };
    assert_eq!(
        [armor("regdar", Seat::Heroes), armor("foe", Seat::Referee), armor("foe", Seat::Heroes)],
        [Some("17".into()), Some("14".into()), None]
    );
}
