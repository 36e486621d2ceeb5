//! Lets the packs' bot choose for the seats that it holds, and knows when to give up on it.

use serde::{Deserialize, Serialize};

use super::{Failure, Game, Move};
use crate::limits;
use crate::problem::Problem;
use crate::rules::Player;

/// How long the bots have been at it.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Patience {
    last_progress: u32,
    last_person: u32,
    /// Choices in a row within one turn.
    choices: u32,
}

impl Patience {
    /// After a person's choice in this round.
    pub fn since(round: u32) -> Patience {
        Patience { last_progress: round, last_person: round, choices: 0 }
    }
}

impl Game {
    /// Plays the bots' turns until a person must choose or the game ends.
    ///
    /// # Errors
    /// When a bot's step fails. That step is undone; call this again and the bot's turn ends instead.
    pub fn advance(&mut self) -> Result<(), Box<Problem>> {
        while self.step_bot()? {}
        Ok(())
    }

    /// Makes one choice for a bot. Gives false if it is not a bot's choice.
    ///
    /// # Errors
    /// As for [`Game::advance`].
    pub fn step_bot(&mut self) -> Result<bool, Box<Problem>> {
        if self.waiting_for().is_none_or(|(_, player)| player != Player::Bot) {
            return Ok(false);
        }
        if self.pending.is_some() {
            // The seat has passed to a bot since the question was put.
            return self.run_again(None).map(|()| true).map_err(Failure::into_problem);
        }
        if let Some(&(next, _)) = self.crossroads().last() {
            let next = match self.failures {
                0 => next,
                _ if next == Move::GoOn => Move::Skip,
                _ => Move::Stall,
            };
            return self.take_step(Some(next), Vec::new(), 0).map(|()| true).map_err(Failure::into_problem);
        }
        let (round, turn) = (self.round(), self.play().turns.get());
        let forced = match self.failures {
            _ if round.saturating_sub(self.patience.last_progress) > limits::STALL_ROUNDS => Some(Move::Stall),
            _ if round.saturating_sub(self.patience.last_person) > limits::BOT_ROUNDS => Some(Move::Stall),
            0 => (self.patience.choices >= limits::BOT_CHOICES).then_some(Move::EndTurn),
            1 => Some(Move::EndTurn),
            2 => Some(Move::Skip),
            _ => Some(Move::Stall),
        };
        self.play().progress.set(false);
        self.take_step(forced, Vec::new(), 0).map_err(|failure| match failure {
            Failure::Fault(problem) => problem,
            Failure::Refused(refusal) => {
                self.failures += 1;
                self.bot_problem(&format!("its bot chose something that is not legal: {refusal}"))
            }
        })?;
        self.patience.choices = if self.play().turns.get() == turn { self.patience.choices + 1 } else { 0 };
        if self.play().progress.get() {
            self.patience.last_progress = round;
        }
        Ok(true)
    }

    /// A problem at the definition of the thing whose turn it is.
    fn bot_problem(&self, cause: &str) -> Box<Problem> {
        let world = self.play().world();
        let sheet = world.clock().current.map(|current| world.sheet(current));
        let message = format!("{}: {cause}", sheet.map_or("a thing", |sheet| &sheet.name));
        Box::new(
            sheet
                .and_then(|sheet| sheet.def.origin.as_ref())
                .map_or_else(|| Problem::new(&message), |at| at.problem(&message)),
        )
    }
}
