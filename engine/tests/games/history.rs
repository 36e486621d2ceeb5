//! Saves, undo, replay and reloads, at plain decisions and at questions.

use delvekit_engine::{Adventure, Game, Library, Player, Request, Save, Seat, Seats};

use crate::support::{DUEL, Pack, choose, thing};

const LUCK: &str = r#"
rules.on("check", { stage = "judge", actor = "hero" }, function(check)
  storage.asked = (storage.asked or 0) + 1
  if game.ask({ actor = check.actor, text = "Roll again?" }) then
    check:reroll("Luck")
    game.ask({ text = "How loudly do you cheer?", min = 1, max = 3 })
  end
end)
"#;

pub fn through_text(game: &Game) -> Save {
    serde_json::from_str(&serde_json::to_string(&game.save()).unwrap()).unwrap()
}

/// Plays two games alike, but for one being saved and opened again after every choice.
pub fn assert_twins(library: &Library, mut game: Game, mut step: impl FnMut(&mut Game, usize)) {
    let mut twin = through_text(&game).open(library).unwrap();
    for count in 0.. {
        if game.outcome().is_some() {
            break;
        }
        [&mut game, &mut twin].into_iter().for_each(|game| step(game, count));
        twin = through_text(&twin).open(library).unwrap();
        assert_eq!(twin.hash(), game.hash(), "after step {count}");
    }
    assert_eq!(twin.outcome(), game.outcome());
    assert_eq!(through_text(&twin).replay(library).unwrap().hash, game.hash());
}

#[test]
fn a_game_saved_after_every_choice_ends_as_its_twin_does() {
    let library = Library::new(delvekit_mods::FILES).folder(concat!(env!("CARGO_MANIFEST_DIR"), "/../examples"));
    for target in ["basic-game:encounter-1", "basic-game:encounter-5", "bone-gate:gate", "dice-pool:granary"] {
        let plain = Request::new(target);
        let request = if target.starts_with("dice-pool") { plain.with("homebrew-counters") } else { plain };
        let adventure = Adventure::load(&library, &request).unwrap();
        let game = Game::start(&adventure, 11, Seats::new(Player::Bot, Player::Bot)).unwrap();
        assert_twins(&library, game, |game, _| assert!(game.step_bot().unwrap()));
    }
}

#[test]
fn so_does_one_saved_at_questions() {
    let pack = Pack::new(&DUEL.replace("hp: 100", "hp: 20"), LUCK);
    let mut questions = 0;
    assert_twins(&pack.library(), pack.game(1), |game, count| {
        let decision = game.decision().unwrap();
        questions += usize::from(decision.question.is_some());
        let attack = decision.options.iter().find(|offer| offer.id.starts_with("attack"));
        let offer = if decision.question.is_some() { decision.options.get(count % 2) } else { attack };
        game.choose(offer.map_or("end-turn", |offer| &offer.id)).unwrap();
        game.advance().unwrap();
    });
    assert!(questions > 4);
}

#[test]
fn a_question_shows_the_step_so_far_once_and_undo_takes_back_one_answer() {
    let pack = Pack::new(DUEL, LUCK);
    let mut game = pack.game(1);
    let mut hashes = vec![game.hash()];
    let mut checks = 0;
    for id in ["attack", "yes", "2"] {
        checks += choose(&mut game, id).unwrap().iter().filter(|event| event.kind == "check").count();
        hashes.push(game.hash());
    }
    assert_eq!(checks, 2, "the first roll, and the second");
    while let Some(expected) = hashes.pop() {
        assert_eq!(game.hash(), expected);
        assert_eq!(game.undo().is_ok(), !hashes.is_empty());
    }
}

#[test]
fn pcall_cannot_swallow_a_question() {
    let pack = Pack::new(DUEL, "rules.on('attack', function() pcall(game.ask, { text = 'Well?' }) end)");
    let mut game = pack.game(1);
    choose(&mut game, "attack").unwrap();
    assert_eq!(game.decision().unwrap().question.as_deref(), Some("Well?"));
}

#[test]
fn a_reload_that_changes_a_question_asks_it_again() {
    let pack = Pack::new(DUEL, LUCK);
    let mut game = pack.game(1);
    choose(&mut game, "attack").unwrap();
    choose(&mut game, "yes").unwrap();
    let before = game.hash();
    game.reload().unwrap();
    assert_eq!(game.hash(), before);
    pack.write("init.lua", &LUCK.replace("Roll again?", "Push your luck?"));
    game.reload().unwrap();
    assert_eq!(game.decision().unwrap().question.as_deref(), Some("Push your luck?"));
}

#[test]
fn a_changed_dungeon_enters_by_id_and_replay_starts_from_there() {
    let pack = Pack::new(DUEL, "rules.on('check', function(check) check:add(50, 'Sure') end)");
    let mut game = pack.game(1);
    choose(&mut game, "attack").unwrap();
    let wounds = 100 - thing(&game, "foe").hp.unwrap();
    pack.write(
        "dungeons/room.yaml",
        &DUEL.replace("hp: 100", "hp: 60").replace("things: [", "things: [{ id: box, is: core:chest, at: [3, 1] }, "),
    );
    game.reload().unwrap();
    assert_eq!((thing(&game, "foe").hp, thing(&game, "box").name.as_str()), (Some(60 - wounds), "Chest"));
    choose(&mut game, "end-turn").unwrap();
    assert_eq!(through_text(&game).replay(&pack.library()).unwrap().steps, 1);
    game.undo().unwrap();
    game.undo().unwrap();
    assert_eq!(thing(&game, "foe").hp, Some(60));
    assert!(game.story(Seat::Heroes).iter().all(|event| event.kind != "damage"));
}
