//! A game to step through, backward and forward. Its log is played only as far as anyone has looked.

use super::log::{Log, LogEntry};
use super::{Adventure, Game};
use crate::problem::Problem;
use crate::rules::{Event, Record, Seat, Seats};
use crate::world::Snapshot;

/// A game that bots have played, in a form that can leave its thread.
pub struct BotGame {
    adventure: Adventure,
    seed: u64,
    seats: Seats,
    log: Log,
    /// All that happened, as the referee is told it. Empty if the game could not start.
    pub story: Vec<Event>,
    /// What ended it, if a script failed.
    pub failure: Option<Box<Problem>>,
}

impl BotGame {
    /// Starts a game and plays until it ends or a person must choose. An error is kept in `failure`.
    pub fn of_bots(adventure: &Adventure, seed: u64, seats: Seats) -> BotGame {
        let (log, story, failure) = match Game::start(adventure, seed, seats.clone()) {
            Ok(mut game) => {
                let failure = game.advance().err();
                let story = game.story(Seat::Referee);
                (game.log, story, failure)
            }
            Err(problem) => (Log::default(), Vec::new(), Some(problem)),
        };
        BotGame { adventure: adventure.clone(), seed, seats, log, story, failure }
    }

    /// Its recording, at the start.
    pub fn open(&self) -> Result<Recording, Box<Problem>> {
        Recording::of_log(&Game::start(&self.adventure, self.seed, self.seats.clone())?, &self.log)
    }
}

/// A played game that can be shown as it stood after any step of its log.
pub struct Recording {
    game: Game,
    entries: Vec<LogEntry>,
    /// The state and the story's length before each transaction that has been played, and after the last.
    marks: Vec<(Snapshot, usize)>,
    story: Vec<Record>,
    place: usize,
    first: usize,
}

impl Recording {
    /// It starts at the game's beginning, or at the last time that its packs changed.
    pub fn of(played: &Game) -> Result<Recording, Box<Problem>> {
        Recording::of_log(played, &played.log)
    }

    fn of_log(played: &Game, log: &Log) -> Result<Recording, Box<Problem>> {
        let mut game = Game::blank(&played.adventure, played.seed, played.seats(), true)?;
        game.state().asking.borrow_mut().replaying = true;
        log.checkpoint.iter().try_for_each(|checkpoint| game.restore(checkpoint))?;
        let marks = vec![(game.state().world().snapshot(), 0)];
        let first = usize::from(game.round() == 0);
        let entries = log.entries.clone();
        let mut recording = Recording { game, entries, marks, story: Vec::new(), place: 0, first };
        recording.seek(0)?;
        Ok(recording)
    }

    /// The game as it stands at the step that was last sought.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// How many steps are behind, and how many there are.
    pub fn progress(&self) -> (usize, usize) {
        (self.place.saturating_sub(self.first), self.entries.len().saturating_sub(self.first))
    }

    /// Goes to the moment after so many steps. If one no longer comes out as it did, the recording ends before it.
    pub fn seek(&mut self, steps: usize) -> Result<(), Box<Problem>> {
        let wanted = steps.saturating_add(self.first).min(self.entries.len());
        self.show(wanted.min(self.marks.len() - 1))?;
        while self.place < wanted {
            let LogEntry { choice, answers, hash } = &self.entries[self.place];
            if self.game.play_logged(choice, answers).is_err() || !hash.is_empty() && self.game.hash() != *hash {
                self.entries.truncate(self.place);
                self.show(self.place)?;
                return Err(Problem::new("the rules have changed since, so the game can be followed no further").into());
            }
            self.story.extend_from_slice(self.game.story.since(self.story.len()));
            self.marks.push((self.game.state().world().snapshot(), self.story.len()));
            self.place += 1;
        }
        Ok(())
    }

    fn show(&mut self, place: usize) -> Result<(), Box<Problem>> {
        let (state, told) = &self.marks[place];
        self.game.restore(state)?;
        self.game.story.truncate(*told);
        self.game.story.extend(self.story[self.game.story.len()..*told].iter().cloned());
        self.place = place;
        Ok(())
    }
}
