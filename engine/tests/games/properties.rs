//! What holds at every decision of random legal play, on every shipped dungeon. `DELVEKIT_CHOICES` makes it longer.

use delvekit_engine::{Adventure, Decision, Game, Library, Player, Request, Seats};
use proptest::prelude::Rng;
use proptest::test_runner::{RngAlgorithm, TestRng};

use crate::history::through_text;

/// An action first, or nearly every choice would be one of the many moves.
fn pick(decision: &Decision, random: &mut TestRng) -> String {
    let kinds: Vec<_> = decision.options.chunk_by(|a, b| a.action == b.action).collect();
    let kind = kinds[random.next_u32() as usize % kinds.len()];
    kind[random.next_u32() as usize % kind.len()].id.clone()
}

/// Gives how many questions came up.
fn play(library: &Library, request: &Request, seed: u8) -> usize {
    let choices = std::env::var("DELVEKIT_CHOICES").map_or(10, |choices| choices.parse().unwrap());
    let mut random = TestRng::from_seed(RngAlgorithm::ChaCha, &[seed; 32]);
    let adventure = Adventure::load(library, request).unwrap();
    let mut game = Game::start(&adventure, seed.into(), Seats::new(Player::Bot, Player::Bot)).unwrap();
    let mut questions = 0;
    // Random play would seldom leave the first room, so bots take it some way in.
    (0..random.next_u32() % 60).for_each(|_| _ = game.step_bot().unwrap());
    game.set_seats(Seats::new(Player::Person, if seed.is_multiple_of(3) { Player::Person } else { Player::Bot }));
    game.advance().unwrap();
    let mut twin = through_text(&game).open(library).unwrap();
    for count in 0..choices {
        let Some(decision) = game.decision() else { break };
        let (place, before) = (format!("{request:?}, seed {seed}, choice {count}"), game.hash());
        assert!(!decision.options.is_empty() && decision.problems.is_empty(), "{place}: {decision:?}");
        questions += usize::from(decision.question.is_some());
        twin = through_text(&twin).open(library).unwrap();
        if count % 5 == 0 {
            twin.reload().unwrap();
        }
        assert_eq!((twin.hash(), twin.decision()), (before.clone(), Some(decision.clone())), "{place}");

        let id = pick(&decision, &mut random);
        let take = |game: &mut Game| {
            game.choose(&id).unwrap_or_else(|failure| panic!("{place}: {id}: {failure}"));
            game.advance().unwrap_or_else(|problem| panic!("{place}: after {id}: {problem}"));
            game.hash()
        };
        let after = take(&mut game);
        game.undo().unwrap();
        assert_eq!(game.hash(), before, "{place}: undoing {id}");
        assert_eq!([take(&mut game), take(&mut twin)], [after.as_str(); 2], "{place}: {id}");
    }
    assert_eq!(through_text(&game).replay(library).unwrap().hash, game.hash());
    questions
}

fn play_every_dungeon(overlay: Option<&str>) -> usize {
    let library = Library::new(delvekit_mods::FILES);
    let requests = library.dungeons().into_iter().map(|listing| Request::new(listing.target));
    let requests = requests.map(|request| overlay.into_iter().fold(request, Request::with));
    let counts = requests.zip(u8::from(overlay.is_some())..).map(|(request, seed)| play(&library, &request, seed));
    counts.sum()
}

#[test]
fn random_play_keeps_every_promise() {
    play_every_dungeon(None);
}

#[test]
fn so_it_does_under_the_overlay() {
    assert!(play_every_dungeon(Some("homebrew-counters")) > 0, "some saves were made at questions");
}
