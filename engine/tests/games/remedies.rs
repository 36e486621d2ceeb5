//! A rule that fails every time does not trap the player.

use delvekit_engine::{Adventure, Failure, Game, Outcome, Remedy, Request, Seat, Seats};

use crate::history::through_text;
use crate::support::{DUEL, Pack, choose};

const FAILING: &str = "\
rules.on('attack', { actor = 'hero' }, function() game.say('Sound') end)
rules.on('check', { stage = 'after', actor = 'hero' }, function() error('Broken') end)";

const SLIP: &str = "rules.step('slip', { run = function() error('Broken') end })";

fn remedies(game: &mut Game, choice: &str) -> Vec<Remedy> {
    match choose(game, choice) {
        Err(Failure::Fault(problem)) => problem.remedies,
        other => panic!("{other:?}"),
    }
}

fn says_sound(game: &mut Game) -> bool {
    choose(game, "attack").unwrap().iter().any(|event| event.text == "Sound")
}

#[test]
fn one_handler_is_skipped_or_all_of_its_packs() {
    let pack = Pack::new(DUEL, FAILING);
    let mut game = pack.game(1);
    let [skip, switch_off] = &remedies(&mut game, "attack")[..] else { panic!() };
    assert_eq!([&skip.id, &switch_off.label], ["!set-aside own/init.lua:2", "Switch off the rules of Own"]);
    game.choose(&skip.id).unwrap();
    assert!(says_sound(&mut through_text(&game).open(&pack.library()).unwrap()));
    assert_eq!(through_text(&game).replay(&pack.library()).unwrap().hash, game.hash());
    game.undo().unwrap();
    remedies(&mut game, "attack");
    game.choose(&switch_off.id).unwrap();
    assert!(!says_sound(&mut game));
    for id in ["!set-aside basic-game", "!set-aside core", "!set-aside own/init.lua:9"] {
        assert!(matches!(game.choose(id), Err(Failure::Refused(_))), "{id}");
    }
}

#[test]
fn a_skipped_handler_runs_again_once_its_file_is_changed() {
    let pack = Pack::new(DUEL, FAILING);
    let mut game = pack.game(1);
    let skip = remedies(&mut game, "attack").remove(0);
    game.choose(&skip.id).unwrap();
    pack.write("init.lua", &FAILING.replace("error('Broken')", "game.say('Mended')"));
    game.reload().unwrap();
    assert!(choose(&mut game, "attack").unwrap().iter().any(|event| event.text == "Mended"));
}

#[test]
fn a_trigger_that_fails_in_a_bots_turn_is_skipped_too() {
    let dungeon = format!("{DUEL}triggers: [{{ when: {{ round: 2 }}, repeats: true, run: [slip] }}]\n");
    let pack = Pack::new(&dungeon, SLIP);
    let mut game = pack.game(1);
    game.choose("end-turn").unwrap();
    let problem = game.advance().unwrap_err();
    let [skip, _] = &problem.remedies[..] else { panic!("{problem:?}") };
    game.choose(&skip.id).unwrap();
    game.advance().unwrap();
    assert_eq!(game.round(), 2);
    assert!(game.story(Seat::Heroes).iter().any(|event| event.text.contains("`slip` step is skipped")));
}

#[test]
fn only_the_failing_step_is_lost_and_not_the_rule_that_ran_it() {
    let trap = "{ is: core:trap, at: [2, 1], run: [slip, say: Sound] }";
    let pack = Pack::new(&DUEL.replace("at: [2, 1], hp: 100 }", &format!("at: [3, 1] }}, {trap}")), SLIP);
    let mut game = pack.game(1);
    let skip = remedies(&mut game, "move 2,1").remove(0);
    assert_eq!(skip.label, "Skip this `slip` step");
    game.choose(&skip.id).unwrap();
    let mut game = through_text(&game).open(&pack.library()).unwrap();
    assert!(choose(&mut game, "move 2,1").unwrap().iter().any(|event| event.text == "Sound"));
}

#[test]
fn a_replaced_action_comes_back_when_its_replacement_is_skipped() {
    let replacing = "rules.action('attack', { replace = true, run = function() error('Broken') end })";
    let pack = Pack::new(DUEL, replacing);
    let mut game = pack.game(1);
    for remedy in 0..2 {
        let id = remedies(&mut game, "attack").remove(remedy).id;
        game.choose(&id).unwrap();
        assert!(choose(&mut game, "attack").unwrap().iter().any(|event| event.kind == "check"), "{id}");
        assert_eq!(through_text(&game).replay(&pack.library()).unwrap().hash, game.hash());
        (0..2).for_each(|_| game.undo().unwrap());
    }
}

#[test]
fn an_added_action_that_cannot_be_listed_is_taken_away() {
    let pack = Pack::new(DUEL, "rules.action('juggle', { refuse = function() error('Broken') end, run = print })");
    let mut game = pack.game(1);
    let [problem] = &game.decision().unwrap().problems[..] else { panic!() };
    game.choose(&problem.remedies[0].id).unwrap();
    let decision = game.decision().unwrap();
    assert!(decision.problems.is_empty() && decision.actions.iter().all(|action| action.name != "juggle"));
}

#[test]
fn a_handler_that_fails_for_every_action_is_reported_once() {
    let pack = Pack::new(DUEL, "rules.on('action', { stage = 'allow' }, function() error('Broken') end)");
    assert_eq!(pack.game(1).decision().unwrap().problems.len(), 1);
}

#[test]
fn a_displaced_handler_comes_back_when_its_replacement_is_skipped() {
    let script = "\
rules.on('attack', { id = 'first' }, function() game.say('Sound') end)
rules.on('attack', { replaces = 'first' }, function() error('Broken') end)";
    let pack = Pack::new(DUEL, script);
    let mut game = pack.game(1);
    let skip = remedies(&mut game, "attack").remove(0);
    game.choose(&skip.id).unwrap();
    assert!(says_sound(&mut game));
}

#[test]
fn the_rule_sets_bot_takes_over_from_one_that_fails() {
    let pack = Pack::new(DUEL, "rules.bot(function() error('Broken') end)");
    let mut game = pack.game(1);
    game.choose("end-turn").unwrap();
    let skip = game.advance().unwrap_err().remedies.remove(0);
    game.choose(&skip.id).unwrap();
    game.take_events(Seat::Heroes);
    game.advance().unwrap();
    assert!(game.take_events(Seat::Heroes).iter().any(|event| event.kind == "check"));
}

#[test]
fn a_replaced_step_comes_back_when_its_replacement_is_skipped() {
    let dungeon = format!("{DUEL}triggers: [{{ when: {{ round: 2 }}, run: [finish: victory] }}]\n");
    let pack = Pack::new(&dungeon, "rules.step('finish', { replace = true, value = 'word', run = error })");
    let mut game = pack.game(1);
    game.choose("end-turn").unwrap();
    let skip = game.advance().unwrap_err().remedies.remove(0);
    game.choose(&skip.id).unwrap();
    game.advance().unwrap();
    assert_eq!(game.outcome(), Some(Outcome::Victory));
}

#[test]
fn a_campaign_waits_at_a_dungeon_that_fails_to_begin() {
    let starting = |step: &str| format!("{DUEL}triggers: [{{ when: start, run: [{step}] }}]\n");
    let pack = Pack::new(&starting("finish: victory"), SLIP);
    pack.write("dungeons/next.yaml", &starting("slip"));
    pack.write("campaigns/both.yaml", "dungeons: [room, next]");
    let adventure = Adventure::load(&pack.library(), &Request::new("own:both")).unwrap();
    let mut game = Game::start(&adventure, 1, Seats::default()).unwrap();
    game.choose("go-on").unwrap();
    let problem = game.advance().unwrap_err();
    game.advance().unwrap();
    assert_eq!(game.outcome(), None::<Outcome>);
    assert_eq!(game.decision().unwrap().options.len(), 1);
    let save = through_text(&game);

    game.choose(&problem.remedies[0].id).unwrap();
    game.advance().unwrap();
    assert_eq!(game.round(), 1);
    assert_eq!(through_text(&game).replay(&pack.library()).unwrap().hash, game.hash());

    pack.write("dungeons/next.yaml", DUEL);
    let mut mended = save.open(&pack.library()).unwrap();
    mended.advance().unwrap();
    assert_eq!(mended.round(), 1);
}

#[test]
fn no_rule_is_set_aside_until_it_has_failed() {
    let mut game = Pack::new(DUEL, FAILING).game(1);
    let refused = |game: &mut Game, id: &str| matches!(game.choose(id), Err(Failure::Refused(_)));
    assert!(refused(&mut game, "!set-aside own/init.lua:2") && refused(&mut game, "!set-aside own"));
    remedies(&mut game, "attack");
    assert!(refused(&mut game, "!set-aside own/init.lua:1"), "the sound one stays");
    assert!(!refused(&mut game, "!set-aside own/init.lua:2"));
}
