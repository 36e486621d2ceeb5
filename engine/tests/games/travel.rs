//! One order for the whole party, and walking up to a foe to strike it.

use delvekit_engine::{Game, Seat, Square};
use delvekit_game::game::host::{OrderStatus, PartyOrder};

use crate::support::{Pack, thing};

const HEROES: [&str; 4] = ["cam", "lanin", "regdar", "dothal"];

fn corridor(more: &str) -> Pack {
    Pack::new(&format!("sight: 40\nmap: |\n  {}\nparty: [[3, 0], [2, 0], [1, 0], [0, 0]]\n{more}", ".".repeat(30)), "")
}

fn run(game: &mut Game, mut order: PartyOrder) -> OrderStatus {
    std::iter::repeat_with(|| game.follow_order(&mut order).unwrap()).find(|going| *going != OrderStatus::On).unwrap()
}

fn columns(game: &Game) -> [i32; 4] {
    HEROES.map(|hero| thing(game, hero).at.x)
}

#[test]
fn the_party_follows_in_file_and_one_undo_takes_it_all_back() {
    let pack = corridor("");
    let mut game = pack.game(1);
    let start = game.hash();
    assert_eq!(run(&mut game, PartyOrder::walk("cam", Square::new(25, 0), true)), OrderStatus::Done);
    let [leader, others @ ..] = columns(&game);
    assert!(leader == 25 && others.iter().all(|column| (20..25).contains(column)), "{others:?}");
    assert_eq!(game.decision().unwrap().actor.as_deref(), Some("cam"));
    assert!(game.round() >= 4, "22 squares at 6 a round");
    assert_eq!(game.save().replay(&pack.library()).unwrap().hash, game.hash());
    game.undo().unwrap();
    assert_eq!((game.hash(), game.can_undo()), (start, false));
}

#[test]
fn alone_the_leader_leaves_the_others_standing() {
    let mut game = corridor("").game(1);
    run(&mut game, PartyOrder::walk("regdar", Square::new(20, 0), false));
    assert_eq!(columns(&game), [3, 2, 20, 0]);
}

#[test]
fn a_hidden_trap_bends_no_route_and_stops_the_walk() {
    let mut game = corridor("things: [{ is: core:trap, at: [8, 0], run: [damage: 1] }]").game(1);
    assert_eq!(game.route("cam", Square::new(25, 0)).unwrap().danger, None);
    assert!(matches!(run(&mut game, PartyOrder::walk("cam", Square::new(25, 0), true)), OrderStatus::Stopped(_)));
    assert!(columns(&game)[0] < 12);
    assert_eq!(thing(&game, "cam").hp, Some(8));
}

#[test]
fn the_others_do_not_follow_onto_a_puzzle() {
    let mut game = corridor("puzzles: [{ id: runes, name: Runes, steps: [[10, 0], [28, 0]] }]").game(1);
    assert_eq!(game.route("cam", Square::new(20, 0)).unwrap().danger.as_deref(), Some("The way crosses: Runes"));
    assert_eq!(run(&mut game, PartyOrder::walk("cam", Square::new(20, 0), true)), OrderStatus::Done);
    let [leader, others @ ..] = columns(&game);
    assert!(leader == 20 && others.iter().all(|column| *column < 10), "{others:?}");
}

#[test]
fn a_far_door_is_forced_by_the_strongest() {
    let mut game = corridor("things: [{ id: door, is: core:door, at: [15, 0], lock: { force: 2 } }]").game(1);
    let plans = game.plans("door").unwrap();
    assert!(plans.refused.contains(&("Open".into(), "It is locked".into())));
    let force = plans.open.iter().find(|plan| plan.offer.action.as_deref() == Some("force")).unwrap();
    assert_eq!(force.doer, "regdar");
    run(&mut game, PartyOrder::carry_out(force, true));
    assert_eq!(thing(&game, "regdar").at.x, 14);
    assert!(game.plans("door").unwrap().open.iter().any(|plan| plan.offer.id == "open door"));
}

#[test]
fn a_blow_after_a_move_counts_the_flank_that_the_move_gains() {
    let room = "map: |\n  .......\n  .......\n  .......\nparty: [{ is: basic-game:regdar, at: [1, 0] }, { is: basic-game:dothal, at: [3, 1] }]
things: [{ id: foe, is: basic-game:goblin-warrior, at: [4, 1], hp: 100, ac: 14 }]";
    let mut game = Pack::new(room, "").game(1);
    let (start, plans) = (game.hash(), game.plans("foe").unwrap());
    let plan = plans.best_blow(false).unwrap();
    assert_eq!(plan.route.path.last(), Some(&Square::new(5, 1)));
    // +3, and +2 for flanking, against 14 takes a 9.
    assert!((plan.chance().unwrap() - 0.6).abs() < 1e-9);
    assert_eq!(game.hash(), start);
    game.carry_out(plan).unwrap();
    assert!(
        game.story(Seat::Heroes).iter().any(|event| event.kind == "check" && event.actor.as_deref() == Some("regdar"))
    );
    game.undo().unwrap();
    assert_eq!(game.hash(), start);
}

#[test]
fn a_foe_beyond_one_move_has_no_plan() {
    let far = "map: ..........\nparty: [{ is: basic-game:regdar, at: [0, 0] }]\nthings: [{ id: foe, is: basic-game:goblin-warrior, at: [8, 0] }]";
    assert!(Pack::new(far, "").game(1).plans("foe").unwrap().open.is_empty());
}
