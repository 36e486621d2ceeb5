//! A table whose bots think on another thread.

use delvekit_game::game::hosting::Hint;
use delvekit_game::game::{Adventure, Game, Request};
use delvekit_game::pack::Library;
use delvekit_game::rules::{Player, Seat, Seats};
use delvekit_table::{Aiming, Holding, Pointer, Table, Thinker};

use crate::support::{DUEL, Room};

fn bots() -> Seats {
    Seats::new(Player::Bot, Player::Bot)
}

fn step_with(thinker: &mut Thinker, table: &mut Table) -> bool {
    let thoughts = table.position().map(|position| thinker.think(&position));
    table.take_thoughts(thoughts.unwrap_or_default());
    table.step().unwrap()
}

#[test]
fn a_game_goes_the_same_with_a_thinker_as_without() {
    let mut thinker = Thinker::default();
    for target in ["basic-game:encounter-2", "dungeon-squad:delve-1"] {
        let adventure = Adventure::load(&Library::new(delvekit_mods::FILES), &Request::new(target)).unwrap();
        let [mut helped, mut alone] = [0, 1].map(|_| Table::new(Game::start(&adventure, 3, bots()).unwrap()));
        while step_with(&mut thinker, &mut helped) {}
        while alone.step().unwrap() {}
        assert!(alone.game().outcome().is_some());
        let [helped, alone] = [helped, alone].map(|table| serde_json::to_value(table.game().save()).unwrap());
        assert_eq!(helped, alone, "{target}");
    }
}

#[test]
fn a_thought_is_taken_only_in_the_position_that_it_is_for() {
    // The two have one state and different bots, which shows whose choice has been made.
    let [fighter, idler] = ["", "rules.bot(function() return 'end-turn' end)"].map(|script| Room::new(DUEL, script));
    let think = |table: &Table| Thinker::default().think(&table.position().unwrap());
    let rolls = |table: &Table| {
        table
            .game()
            .story(Seat::Referee)
            .iter()
            .filter(|event| event.text.contains("Goblin") && event.text.contains("Regdar"))
            .count()
    };
    let mut table = idler.table(bots());
    table.take_thoughts(think(&fighter.table(bots())));
    table.step().unwrap();
    assert_eq!(rolls(&table), 1);
    table.take_thoughts(think(&fighter.table(bots())));
    table.step().unwrap();
    assert_eq!(rolls(&table), 1);
}

#[test]
fn what_a_bot_prints_is_still_told() {
    let mut table = Room::new(DUEL, "rules.bot(function() print('pondering') end)").table(bots());
    step_with(&mut Thinker::default(), &mut table);
    assert!(table.game().story(Seat::Referee).iter().any(|event| event.text == "pondering"));
}

#[test]
fn a_thinker_gives_the_hint_that_the_table_would() {
    let room = Room::new(DUEL, "");
    let [(helped, player), (alone, _)] = [0, 1].map(|_| room.alone());
    let hint = Thinker::default().advise(&helped.position_to_advise(player).unwrap()).unwrap();
    assert_eq!(hint, alone.hint(player).unwrap());
    helped.take_hint(player, Hint { reason: "Taken".into(), ..hint });
    assert_eq!(helped.hint(player).unwrap().reason, "Taken");
    assert!(helped.position_to_advise(player).is_none());
}

#[test]
fn a_click_is_the_same_whether_or_not_a_thinker_has_foreseen_it() {
    let adventure =
        Adventure::load(&Library::new(delvekit_mods::FILES), &Request::new("basic-game:encounter-2")).unwrap();
    let (mut game, mut thinker) = (Game::start(&adventure, 1, bots()).unwrap(), Thinker::default());
    let (mut with_odds, mut walks, mut decisions) = (0, 0, 0);
    while (0..25).all(|_| game.step_bot().unwrap()) {
        let [(mut helped, player), (mut alone, _)] = [0, 1].map(|_| {
            let copy = game.save().open(&Library::new(delvekit_mods::FILES)).unwrap();
            copy.set_seats(Seats::default());
            let mut table = Table::new(copy);
            let player = table.join(Holding::Party);
            (table, player)
        });
        if helped.wants_decision(player) {
            helped.take_foresight(thinker.foresee(helped.glance(player, None).unwrap()));
            assert!(!helped.wants_decision(player));
            decisions += 1;
        }
        assert_eq!(helped.update(player), alone.update(player));
        if helped.wants_foresight(player, None) {
            helped.take_foresight(thinker.foresee(helped.glance(player, None).unwrap()));
            assert!(!helped.wants_foresight(player, None));
            assert_eq!(helped.walks(player), alone.walks(player));
            walks += helped.walks(player).len();
        }
        for token in alone.update(player).view.things {
            if helped.wants_foresight(player, Some(&token.id)) {
                helped.take_foresight(thinker.foresee(helped.glance(player, Some(&token.id)).unwrap()));
                assert!(!helped.wants_foresight(player, Some(&token.id)));
                let pointer = Pointer { at: token.at, thing: Some(token.id), aiming: Aiming::Nothing, aloud: false };
                let click = helped.click(player, &pointer);
                assert_eq!(click, alone.click(player, &pointer));
                with_odds += usize::from(click.preview.check.is_some());
            }
        }
    }
    assert!(with_odds > 0 && walks > 0 && decisions > 0);
}

#[test]
fn foresight_that_comes_after_a_change_is_dropped() {
    let (mut table, player) = Room::new(DUEL, "").alone();
    let thing = table.update(player).view.things.pop().unwrap().id;
    let foresight = Thinker::default().foresee(table.glance(player, Some(&thing)).unwrap());
    table.amend(|_| ());
    table.take_foresight(foresight);
    assert!(table.wants_foresight(player, Some(&thing)));
}
