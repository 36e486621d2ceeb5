//! Bots' choices worked out in a twin of the game, which may be on another thread, and then made in the game itself.
//!
//! A bot's choice follows from the game alone. So a game that takes a thought goes as it would have without it, and one
//! that has gone another way meanwhile just thinks for itself.

use std::collections::VecDeque;
use std::sync::Arc;

use super::log::{Log, Moment, Since};
use super::story::Story;
use super::{Adventure, Failure, Game};
use crate::rules::{Answer, BotMind, Player, Seats};

/// A game in which somebody is about to choose, as plain data.
pub struct Position {
    adventure: Adventure,
    seed: u64,
    seats: Seats,
    moment: Moment,
    era: u32,
}

/// One choice of a bot's, and what it was made in.
pub struct Thought {
    occasion: Occasion,
    /// As the log has them.
    choice: String,
    answers: Vec<Answer>,
    /// What the bots remember afterwards.
    mind: BotMind,
}

/// The state's hash, who sat where, and how often the packs had changed.
#[derive(PartialEq)]
struct Occasion(String, Seats, u32);

/// What a game has to do with thoughts.
pub(super) enum Forethought {
    /// It takes these, for as long as they fit.
    Takes(VecDeque<Thought>),
    /// It is a twin, and has made these.
    Gives(Vec<Thought>),
}

impl Default for Forethought {
    fn default() -> Forethought {
        Forethought::Takes(VecDeque::new())
    }
}

/// Whether such a player has a turn to play, with nothing gone wrong.
pub fn is_a_turn_of(game: &Game, player: Player) -> bool {
    let is_a_turn = game.pending.is_none() && game.campaign_choices().is_empty() && game.failures == 0;
    is_a_turn && game.waiting_for().is_some_and(|(_, waited_for)| waited_for == player)
}

/// What a twin needs. None unless it is such a player's turn.
pub fn position(game: &Game, player: Player) -> Option<Position> {
    is_a_turn_of(game, player).then(|| Position {
        adventure: game.adventure.clone(),
        seed: game.seed,
        seats: game.seats(),
        moment: game.moment(),
        era: game.log.era,
    })
}

/// A game in that position, which keeps its bots' choices. An earlier twin is used again, if it has the same packs.
pub fn twin(position: &Position, earlier: Option<Game>) -> Option<Game> {
    let fits = |twin: &Game| Arc::ptr_eq(&twin.adventure.chapters, &position.adventure.chapters);
    let fresh = || Game::blank(&position.adventure, position.seed, Seats::default(), true).ok();
    let mut twin = earlier.filter(fits).or_else(fresh)?;
    twin.set_seats(position.seats.clone());
    twin.resume(&position.moment, Since::Unchanged).ok()?;
    twin.log = Log { era: position.era, ..Log::default() };
    twin.story = Story::default();
    twin.forethought = Forethought::Gives(Vec::new());
    Some(twin)
}

/// The choices that a twin has made. There are none if a script has printed, which it must then do in the game itself.
pub fn thoughts(twin: &mut Game) -> Vec<Thought> {
    let has_printed = twin.story.since(0).iter().any(|record| record.event.kind == "print");
    match std::mem::take(&mut twin.forethought) {
        Forethought::Gives(thoughts) if !has_printed => thoughts,
        _ => Vec::new(),
    }
}

/// Has a game's bots go by these.
pub fn offer(game: &mut Game, thoughts: Vec<Thought>) {
    game.forethought = Forethought::Takes(thoughts.into());
}

impl Game {
    fn occasion(&self) -> Occasion {
        Occasion(self.hash(), self.seats(), self.log.era)
    }

    /// Has a bot make its next choice, or makes the one that has been thought of for it.
    pub(super) fn make_bots_move(&mut self) -> Result<(), Failure> {
        let occasion = match &self.forethought {
            Forethought::Takes(thoughts) if thoughts.is_empty() => return self.make_move(None, Vec::new(), 0),
            _ => self.occasion(),
        };
        if let Forethought::Takes(thoughts) = &mut self.forethought {
            let Some(thought) = thoughts.pop_front_if(|thought| thought.occasion == occasion) else {
                thoughts.clear();
                return self.make_move(None, Vec::new(), 0);
            };
            self.play_logged(&thought.choice, &thought.answers)?;
            *self.state().bots.borrow_mut() = thought.mind;
            return Ok(());
        }
        self.make_move(None, Vec::new(), 0)?;
        let mind = self.state().bots.borrow().clone();
        let made = match &self.pending {
            Some(pending) => Some((self.id_of(pending.chosen), pending.answers.clone())),
            None => self.log.entries.pop().map(|entry| (entry.choice, entry.answers)),
        };
        if let (Forethought::Gives(thoughts), Some((choice, answers))) = (&mut self.forethought, made) {
            thoughts.push(Thought { occasion, choice, answers, mind });
        }
        Ok(())
    }
}
