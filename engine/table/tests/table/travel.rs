//! One order for the whole party, and walking up to a foe to strike it.

use delvekit_game::grid::Square;
use delvekit_table::{Aiming, Click, Command, Intent, PlayerId, Pointer, Table};

use crate::support::{Room, actor, choose, give, thing};

const HEROES: [&str; 4] = ["cam", "lanin", "regdar", "dothal"];

pub fn corridor(more: &str) -> Room {
    Room::new(&format!("sight: 40\nmap: |\n  {}\nparty: [[3, 0], [2, 0], [1, 0], [0, 0]]\n{more}", ".".repeat(30)), "")
}

pub fn columns(table: &Table) -> [i32; 4] {
    HEROES.map(|hero| thing(table, hero).at.x)
}

pub fn walk(column: i32) -> Command {
    Command::Walk(Square::new(column, 0))
}

fn click(table: &Table, player: PlayerId, at: [i32; 2], thing: Option<&str>) -> Click {
    table.click(
        player,
        &Pointer { at: at.into(), thing: thing.map(str::to_owned), aiming: Aiming::Nothing, aloud: false },
    )
}

fn command(intent: Option<Intent>) -> Command {
    let Some(Intent::Send(command)) = intent else { panic!("{intent:?} is no command") };
    command
}

#[test]
fn the_party_follows_in_file_and_one_undo_takes_it_all_back() {
    let room = corridor("");
    let (mut table, player) = room.alone();
    let start = table.game().hash();
    let update = give(&mut table, player, walk(25)).unwrap();
    let [leader, others @ ..] = columns(&table);
    assert!(leader == 25 && others.iter().all(|column| (20..25).contains(column)), "{others:?}");
    assert_eq!((actor(&update), update.notices.len()), (Some("cam"), 0));
    assert!(update.view.round >= 4, "22 squares at 6 a round");
    assert_eq!(table.game().save().replay(&room.library).unwrap().hash, table.game().hash());
    let update = give(&mut table, player, Command::Undo).unwrap();
    assert_eq!((table.game().hash(), update.may_undo), (start, false));
}

#[test]
fn alone_the_leader_leaves_the_others_standing() {
    let (mut table, player) = corridor("").alone();
    for command in [Command::Together(false), Command::Lead("regdar".into()), walk(20)] {
        give(&mut table, player, command).unwrap();
    }
    assert_eq!(columns(&table), [3, 2, 20, 0]);
}

#[test]
fn outside_a_fight_the_turn_comes_round_to_the_leader_unless_the_player_says_not() {
    let (mut table, player) = corridor("").alone();
    let update = give(&mut table, player, choose("end-turn")).unwrap();
    assert_eq!((actor(&update), update.view.round), (Some("cam"), 2));
    give(&mut table, player, Command::Assist(false)).unwrap();
    let update = give(&mut table, player, choose("end-turn")).unwrap();
    assert_eq!((actor(&update), update.view.round), (Some("lanin"), 2));
}

#[test]
fn a_hidden_trap_bends_no_route_and_stops_the_walk() {
    let (mut table, player) = corridor("things: [{ is: core:trap, at: [8, 0], run: [damage: 1] }]").alone();
    assert_eq!(click(&table, player, [25, 0], None).route.unwrap().danger, None);
    assert_eq!(give(&mut table, player, walk(25)).unwrap().notices, ["The party stops short: something has happened"]);
    assert!(columns(&table)[0] < 12);
    assert_eq!(thing(&table, "cam").hp, Some(8));
}

#[test]
fn the_others_do_not_follow_onto_a_puzzle() {
    let (mut table, player) = corridor("puzzles: [{ id: runes, name: Runes, steps: [[10, 0], [28, 0]] }]").alone();
    assert_eq!(click(&table, player, [20, 0], None).route.unwrap().danger.as_deref(), Some("The way crosses: Runes"));
    give(&mut table, player, walk(20)).unwrap();
    let [leader, others @ ..] = columns(&table);
    assert!(leader == 20 && others.iter().all(|column| *column < 10), "{others:?}");
}

#[test]
fn a_far_door_is_forced_by_the_strongest() {
    let (mut table, player) =
        corridor("things: [{ id: door, is: core:door, at: [15, 0], lock: { force: 2 } }]").alone();
    let row = |table: &Table, label: &str| {
        table.thing_menu(player, "door").rows.into_iter().find(|row| row.label == label).unwrap()
    };
    let (open, force) = (row(&table, "Open"), row(&table, "Force"));
    assert_eq!((open.intent, open.help.as_deref()), (None, Some("It is locked")));
    assert_eq!(force.help.as_deref(), Some("Regdar has the best chance"));
    give(&mut table, player, command(force.intent)).unwrap();
    assert_eq!(thing(&table, "regdar").at.x, 14);
    assert!(row(&table, "Open").intent.is_some());
}

#[test]
fn a_blow_after_a_move_counts_the_flank_that_the_move_gains() {
    let room = "map: |\n  .......\n  .......\n  .......\nparty: [{ is: basic-game:regdar, at: [1, 0] }, { is: basic-game:dothal, at: [3, 1] }]
things: [{ id: foe, is: basic-game:goblin-warrior, at: [4, 1], hp: 100, ac: 14 }]";
    let (mut table, player) = Room::new(room, "").alone();
    let start = table.game().hash();
    let blow = click(&table, player, [4, 1], Some("foe"));
    assert_eq!(blow.route.unwrap().path.last(), Some(&Square::new(5, 1)));
    // +3, and +2 for flanking, against 14 takes a 9.
    assert_eq!((blow.preview.percent(), table.game().hash()), ("60%".to_owned(), start.clone()));
    let events = give(&mut table, player, command(Some(blow.intent))).unwrap().events;
    assert!(events.iter().any(|event| event.kind == "check" && event.actor.as_deref() == Some("regdar")));
    give(&mut table, player, Command::Undo).unwrap();
    assert_eq!(table.game().hash(), start);
}

#[test]
fn a_foe_beyond_one_move_cannot_be_struck() {
    let far = "map: ..........\nparty: [{ is: basic-game:regdar, at: [0, 0] }]\nthings: [{ id: foe, is: basic-game:goblin-warrior, at: [8, 0] }]";
    let (table, player) = Room::new(far, "").alone();
    assert!(table.strike(player, "foe").unwrap_err().to_string().contains("cannot be reached this turn"));
}

#[test]
fn an_action_that_is_listed_first_does_not_become_the_way_to_walk() {
    let script = "rules.action('point', { order = -1, target = 'square', run = function() game.say('There!') end })";
    let (mut table, player) = Room::new("map: ......\nparty: [{ is: basic-game:regdar, at: [0, 0] }]", script).alone();
    give(&mut table, player, walk(4)).unwrap();
    assert_eq!(thing(&table, "regdar").at.x, 4);
}

#[test]
fn the_rules_alone_say_whether_a_fight_is_on() {
    let script = "rules.fighting(function() return game.round() >= 2 end)";
    let (mut table, player) = Room::new("map: ......\nparty: [{ is: basic-game:regdar, at: [0, 0] }]", script).alone();
    assert!(table.update(player).is_exploring());
    assert!(!give(&mut table, player, choose("end-turn")).unwrap().is_exploring());
}
