//! Tiles, thin walls, large things, and what the heroes may know of them.

use delvekit_engine::{Failure, Game, Refusal, Seat, Square};

use crate::support::{Pack, choose, thing};

fn moves(game: &Game) -> Vec<[i32; 2]> {
    game.decision().unwrap().options.iter().filter_map(|offer| offer.at).map(|at| [at.x, at.y]).collect()
}

#[test]
fn bots_go_and_look_at_a_door_round_a_corner() {
    let dungeon = "map: |\n  #####.#\n  #####.#\n  #.....#\n  #######\nparty: [[1, 2]]\nthings: [{ is: core:door, at: [5, 1] }]\n\
                   triggers: [{ when: opened, run: finish }]";
    let seats = delvekit_engine::Seats::new(delvekit_engine::Player::Bot, delvekit_engine::Player::Bot);
    let mut game = delvekit_engine::Game::start(&Pack::new(dungeon, "").adventure(), 1, seats).unwrap();
    game.advance().unwrap();
    assert_eq!(game.outcome(), Some(delvekit_engine::Outcome::Victory));
}

#[test]
fn in_the_dark_a_hero_sees_as_far_as_its_light_and_sees_lit_ground_beyond() {
    let seen = |light: &str| {
        let dungeon = format!(
            "map: '........'\ndark: {{ from: [0, 0], to: [5, 0] }}\nparty: [{{ is: basic-game:cam, at: [0, 0]{light} }}]"
        );
        let view = Pack::new(&dungeon, "").game(1).view(Seat::Heroes);
        (0..8).filter(|x| view.ground_at(Square::new(*x, 0)).is_some()).collect::<Vec<_>>()
    };
    assert_eq!(seen(""), [0, 1, 6, 7]);
    assert_eq!(seen(", light: 3"), [0, 1, 2, 3, 6, 7]);
}

#[test]
fn a_turned_tile_turns_its_things_and_walls() {
    let pack = Pack::new("tiles: [{ is: hook, at: [10, 10], turn: 90 }]\nparty: [[11, 10]]\n", "");
    pack.write(
        "tiles/hook.yaml",
        "map: |\n  ..X\n  .\nlegend: { X: core:chest }\nwalls: [{ at: [0, 0], edge: south }]\n",
    );
    let game = pack.game(1);
    assert_eq!(thing(&game, "chest-11-12").at, Square::new(11, 12));
    assert_eq!(moves(&game), [[11, 11]], "the wall is now to the west");
}

#[test]
fn a_large_creature_needs_room_and_is_touched_on_every_side() {
    let dungeon = "map: |\n  ....#..\n  .......\n  ....#..\nparty: [{ is: basic-game:regdar, at: [0, 0], size: 2 }]
things: [{ id: foe, is: basic-game:skeleton, at: [2, 2] }]\n";
    let pack = Pack::new(dungeon, "");
    let mut game = pack.game(1);
    assert_eq!(moves(&game), [[1, 0], [2, 0], [0, 1]]);
    assert!(choose(&mut game, "attack foe").is_ok());
}

#[test]
fn the_heroes_learn_nothing_that_they_have_not_seen() {
    let dungeon = "map: |\n  #######\n  #.....#\n  #######\nparty: [[1, 1]]
things:
  - { id: door, is: core:door, at: [3, 1] }
  - { id: pit, is: core:trap, at: [2, 1], find: 15 }
  - { id: foe, is: basic-game:skeleton, at: [5, 1], alert: true }\n";
    let pack = Pack::new(dungeon, "");
    let mut game = pack.game(1);
    choose(&mut game, "end-turn").unwrap();
    game.advance().unwrap();
    let view = game.view(Seat::Heroes);
    assert_eq!(view.things.iter().map(|token| token.id.as_str()).collect::<Vec<_>>(), ["cam", "door"]);
    assert!(view.order == ["cam"] && view.ground_at(Square::new(4, 1)).is_none());
    let mentions = |seat| game.story(seat).iter().any(|event| event.text.contains("Skeleton"));
    assert!(mentions(Seat::Referee) && !mentions(Seat::Heroes));
    for id in ["foe", "pit", "nothing"] {
        let option = format!("attack {id}");
        assert_eq!(game.choose(&option), Err(Failure::Refused(Refusal::UnknownOption(option))));
    }
}

#[test]
fn a_trap_shows_as_spent_once_it_has_sprung_unless_it_rearms() {
    for rearms in [false, true] {
        let trap = format!("{{ is: core:trap, id: pit, at: [1, 0], rearms: {rearms}, run: [say: Click] }}");
        let mut game = Pack::new(&format!("map: '...'\nparty: [[0, 0]]\nthings: [{trap}]"), "").game(1);
        assert!(!thing(&game, "pit").spent);
        choose(&mut game, "move 1,0").unwrap();
        assert_eq!(thing(&game, "pit").spent, !rearms);
    }
}

const OPEN: &str = "map: |\n  ......\n  ......\n  ......\n  ......\n  ......\n  ......\n";

#[test]
fn alternating_diagonals_count_across_the_pieces_of_a_move() {
    let dungeon = format!(
        "{OPEN}party: [{{ is: basic-game:regdar, at: [0, 0], speed: 6 }}]\nthings: [{{ is: basic-game:skeleton, at: [5, 0] }}]"
    );
    let mut game = Pack::new(&dungeon, "rules.board({ diagonals = 'alternate' })").game(1);
    for step in 1..=4 {
        game.choose(&format!("move {step},{step}")).unwrap();
    }
    let left = delvekit_game::game::evaluate(&mut game, "own", "require('core').movement_left(game.thing('regdar'))");
    assert_eq!(left.unwrap(), ["6"], "of two moves of 6, after 1 + 2 + 1 + 2");
}

#[test]
fn where_nobody_steps_diagonally_a_diagonal_foe_is_not_touching() {
    let dungeon = format!(
        "{OPEN}party: [{{ is: basic-game:regdar, at: [0, 0], inventory: [] }}]\nthings: [{{ id: foe, is: basic-game:skeleton, at: [1, 1] }}]"
    );
    for (diagonals, may_strike) in [("never", false), ("alternate", true)] {
        let mut game = Pack::new(&dungeon, &format!("rules.board({{ diagonals = '{diagonals}' }})")).game(1);
        assert_eq!(game.choose("attack foe").is_ok(), may_strike, "{diagonals}");
    }
}

#[test]
fn many_thousands_of_sleeping_monsters_do_not_keep_a_game_from_beginning() {
    let sleepers = format!("  ..#{}\n", "s".repeat(100)).repeat(90);
    let dungeon = format!("map: |\n{sleepers}legend: {{ s: basic-game:skeleton }}\nparty: [[0, 0]]");
    let mut game = Pack::new(&dungeon, "").game(1);
    choose(&mut game, "end-turn").unwrap();
    assert_eq!(game.view(Seat::Referee).things.iter().filter(|thing| thing.at.x > 2).count(), 9_000);
}
