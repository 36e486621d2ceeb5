//! A party of several people: exploring with no turns, following, shopping, and asking to undo.

use delvekit_game::game::hosting;
use delvekit_game::limits::HOSTED_UNDO;
use delvekit_game::rules::{Seat, Seats};
use delvekit_table::{Aiming, Command, Holding, Intent, PlayerId, Pointer, Table};

use crate::support::{DUEL, Room, actor, choose, give, play_on, thing};
use crate::travel::{columns, corridor, walk};

/// Ann has Cam, who leads, and Bob has Dothal. Bots have the other two.
fn group(room: &Room) -> (Table, [PlayerId; 2]) {
    let mut table = room.table(Seats::default());
    let players = ["cam", "dothal"].map(|hero| {
        let player = table.join_as_guest(Holding::Nothing);
        table.submit(player, Command::Claim(hero.into()), None).unwrap();
        player
    });
    table.leave_the_rest_to_bots();
    play_on(&mut table);
    (table, players)
}

#[test]
fn while_exploring_everyone_has_options_and_nobody_is_waited_for() {
    let (mut table, [ann, bob]) = group(&corridor(""));
    for (player, hero) in [(ann, "cam"), (bob, "dothal")] {
        let update = table.update(player);
        assert_eq!((actor(&update), update.waiting_for), (Some(hero), None));
        let pointer = Pointer { at: [9, 0].into(), thing: None, aiming: Aiming::Nothing, aloud: false };
        let click = table.click(player, &pointer);
        assert_eq!((click.intent, click.route.unwrap().from), (Intent::Send(walk(9)), thing(&table, hero).at));
    }
    give(&mut table, bob, choose("search")).unwrap();
    assert!(table.story(ann).iter().any(|event| event.kind == "search" && event.actor.as_deref() == Some("dothal")));
}

#[test]
fn orders_given_at_once_are_all_carried_out_and_each_is_its_givers_to_undo() {
    let (mut table, [ann, bob]) = group(&corridor(""));
    give(&mut table, bob, Command::Together(false)).unwrap();
    let revisions = [ann, bob].map(|player| table.update(player).revision);
    table.submit(ann, walk(20), Some(revisions[0])).unwrap();
    table.step().unwrap();
    table.submit(bob, walk(8), Some(revisions[1])).unwrap();
    play_on(&mut table);
    assert_eq!([columns(&table)[0], columns(&table)[3]], [20, 8]);
    assert_eq!([ann, bob].map(|player| table.update(player).may_undo), [false, true]);
    give(&mut table, bob, Command::Undo).unwrap();
    assert_eq!([columns(&table)[0], columns(&table)[3]], [20, 0]);
}

#[test]
fn a_follower_goes_with_the_leader_until_it_walks_off_and_catches_up_when_it_follows_again() {
    let (mut table, [ann, bob]) = group(&corridor(""));
    give(&mut table, ann, walk(12)).unwrap();
    assert!(columns(&table).iter().all(|column| *column > 6), "{:?}", columns(&table));
    let others = columns(&table)[..3].to_vec();
    assert!(!give(&mut table, bob, walk(2)).unwrap().together);
    assert_eq!(columns(&table)[..3], others);
    give(&mut table, ann, walk(20)).unwrap();
    assert_eq!(columns(&table)[3], 2);
    give(&mut table, bob, Command::Together(true)).unwrap();
    assert!(columns(&table)[3] > 15, "{:?}", columns(&table));
}

#[test]
fn the_leader_can_send_a_bots_hero_to_do_what_it_does_best_and_nobody_another_players() {
    let mut table = corridor("things: [{ id: door, is: core:door, at: [8, 0] }]").table(Seats::default());
    let [ann, bob] = ["regdar", "dothal"].map(|hero| crate::support::guest(&mut table, hero));
    table.leave_the_rest_to_bots();
    play_on(&mut table);
    let search =
        |table: &Table, player| table.thing_menu(player, "door").rows.into_iter().find(|row| row.label == "Search");
    assert_eq!(search(&table, bob).unwrap().intent, None);
    let by = |doer: &str| Command::Do { doer: doer.into(), walk: None, option: "search door".into() };
    assert_eq!(search(&table, ann).unwrap().intent, Some(Intent::Send(by("cam"))));
    assert!(give(&mut table, bob, by("cam")).is_err() && give(&mut table, ann, by("dothal")).is_err());
    give(&mut table, ann, by("cam")).unwrap();
    assert_eq!(thing(&table, "cam").at.x, 7);
}

#[test]
fn anothers_choice_is_undone_only_with_their_consent() {
    let (mut table, [ann, bob]) = group(&corridor(""));
    let onlooker = table.join_as_guest(Holding::Nothing);
    let start = table.game().hash();
    give(&mut table, ann, walk(12)).unwrap();
    assert!(table.submit(bob, Command::Undo, None).is_err() && table.submit(onlooker, Command::AskUndo, None).is_err());
    give(&mut table, bob, Command::AskUndo).unwrap();
    assert_eq!(table.update(ann).undo_request, Some((bob, true)));
    assert!(table.submit(bob, Command::Consent(true), None).is_err());
    give(&mut table, ann, Command::Consent(false)).unwrap();
    assert_eq!((table.update(bob).notices, columns(&table)[0]), (vec!["The choice stands".to_owned()], 12));
    give(&mut table, bob, Command::AskUndo).unwrap();
    give(&mut table, ann, walk(14)).unwrap();
    assert!(table.submit(ann, Command::Consent(true), None).is_err(), "it was asked of another choice");
    give(&mut table, ann, Command::Undo).unwrap();
    give(&mut table, bob, Command::AskUndo).unwrap();
    give(&mut table, ann, Command::Consent(true)).unwrap();
    assert_eq!(table.game().hash(), start);
}

#[test]
fn in_a_shop_each_buys_for_its_own_hero_and_the_leader_says_when_to_go() {
    let dungeon = "map: |\n  .....\n  .....
party: [[0, 0], [1, 0], [0, 1], [1, 1]]
triggers: [{ when: round, run: [reward: { gold: 900, shared: true }, shop: { wares: [basic-game:healing-potion] }] }]";
    let room = Room::new(dungeon, "");
    let (mut table, [ann, bob]) = group(&room);
    if !table.is_asking() {
        give(&mut table, ann, choose("end-turn")).unwrap();
        give(&mut table, ann, choose("end-turn")).ok();
    }
    let seen = table.update(bob);
    assert!(seen.decision.is_none() && seen.party_question.unwrap().chart.is_some() && seen.waiting_for == Some(ann));
    let carried = thing(&table, "dothal").inventory.len();
    for id in ["cam/basic-game:healing-potion", "done"] {
        assert_eq!(give(&mut table, bob, choose(id)).unwrap_err().to_string(), "It is not your turn to choose");
    }
    give(&mut table, bob, choose("dothal/basic-game:healing-potion")).unwrap();
    assert_eq!(thing(&table, "dothal").inventory.len(), carried + 1);
    assert_eq!(give(&mut table, ann, choose("done")).unwrap().party_question, None);
}

#[test]
fn a_long_game_lets_go_of_its_past_but_not_of_its_journal_its_tally_or_its_log() {
    let script = "rules.on('turn', { actor = 'hero' }, function()
      if game.round() == 2 then game.report('story', 'A clue') end
      for _ = 1, 8 do game.report('print', 'Drip') end
    end)";
    let room = Room::new(&DUEL.replace("hp: 100", "hp: 9999, attack: -30, damage: 0"), script);
    let [(mut whole, _), (mut table, player)] = [room.alone(), room.alone()];
    for _ in 0..250 {
        for table in [&mut whole, &mut table] {
            give(table, player, choose("attack foe")).unwrap();
            give(table, player, choose("end-turn")).ok();
        }
        table.forget_early();
    }
    assert!(
        hosting::undo_depth(table.game()) == HOSTED_UNDO && 2 * table.story(player).len() < whole.story(player).len()
    );
    let save = table.game().save();
    for story in
        [table.story(player), &table.game().story(Seat::Heroes), &save.open(&room.library).unwrap().story(Seat::Heroes)]
    {
        assert!(story.iter().any(|event| event.text == "A clue"));
    }
    let dealt = |table: &Table| delvekit_game::game::Tally::so_far(table.game()).of("regdar").dealt;
    assert!(dealt(&table) == dealt(&whole) && dealt(&table) > 0);
    assert_eq!(save.replay(&room.library).unwrap().hash, whole.game().hash());
    for table in [&mut whole, &mut table] {
        (0..HOSTED_UNDO).for_each(|_| table.submit(player, Command::Undo, None).unwrap());
    }
    assert_eq!((table.game().hash(), table.story(player).last()), (whole.game().hash(), whole.story(player).last()));
}
