//! Lets the packs' bot choose for the seats that it holds, and knows when to give up on it.

use super::stall_guard::BUSY_CROSSINGS;
use super::{Failure, Game, GameInternals, Move};
use crate::limits;
use crate::problem::Problem;
use crate::rules::{Message, Part, Player};
use crate::translatable;
use crate::value::ThingId;
use crate::world::{Facts, Outcome};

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
        if let Some(&(next, _)) = self.campaign_choices().last() {
            let next = match self.failures {
                0 => next,
                _ if next == Move::GoOn => Move::Skip,
                _ => Move::Stall,
            };
            return self.make_move(Some(next), Vec::new(), 0).map(|()| true).map_err(Failure::into_problem);
        }
        let (round, turn) = (self.round(), self.state().turns.get());
        let forced = match self.failures {
            _ if self.limit_passed().is_some() => Some(Move::Stall),
            0 => (self.stall_guard.choices >= limits::BOT_CHOICES).then_some(Move::EndTurn),
            1 => Some(Move::EndTurn),
            2 => Some(Move::Skip),
            _ => Some(Move::Stall),
        };
        self.state().progress.set(false);
        let made = if forced.is_some() { self.make_move(forced, Vec::new(), 0) } else { self.make_bots_move() };
        made.map_err(|failure| match failure {
            Failure::Fault(problem) => problem,
            Failure::Refused(refusal) => {
                self.failures += 1;
                self.bot_problem(&format!("its bot chose something that is not legal: {refusal}"))
            }
        })?;
        if self.outcome() == Some(Outcome::Stalled) {
            let arguments = vec![Part::Text(self.stall_cause())];
            self.story.announce(
                "stall",
                Message { template: translatable!("The game has stalled: %s").to_owned(), arguments },
            );
        }
        self.stall_guard.choices = if self.state().turns.get() == turn { self.stall_guard.choices + 1 } else { 0 };
        if self.state().progress.get() {
            self.stall_guard.last_progress = round;
        }
        Ok(true)
    }

    /// The limit on the bots' rounds that the game has gone past, in words. A larger place takes longer to cross.
    pub(super) fn limit_passed(&self) -> Option<String> {
        let crossing = (self.state().world().seen_count() / limits::SQUARES_A_ROUND) as u32;
        let idle = limits::STALL_ROUNDS + crossing;
        let busy = limits::BOT_ROUNDS + crossing * BUSY_CROSSINGS;
        if self.round().saturating_sub(self.stall_guard.last_progress) > idle {
            Some(format!("the bots passed the limit of {idle} rounds with no progress"))
        } else if self.round().saturating_sub(self.stall_guard.last_person) > busy {
            Some(format!("the bots passed the limit of {busy} rounds with no person's choice"))
        } else {
            None
        }
    }

    /// What was left undone when a game was given up.
    pub(super) fn impasse(&self) -> String {
        let (world, dungeon) = (self.state().world(), &self.state().dungeon);
        let standing = || world.things().filter(|(_, facts)| facts.is_creature() && facts.standing());
        let list = |wanted: &dyn Fn(ThingId, &Facts) -> bool| {
            let mut all = standing().filter(|(thing, facts)| wanted(*thing, facts));
            let named = |(_, facts): (ThingId, Facts)| Some(format!("{} at {}", facts.name, facts.at()?));
            let first: Vec<String> = all.by_ref().take(3).filter_map(named).collect();
            let rest = Some(all.count()).filter(|rest| *rest > 0).map(|rest| format!(" and {rest} more"));
            (!first.is_empty()).then(|| first.join(", ") + &rest.unwrap_or_default())
        };
        let party = list(&|_, facts| facts.in_party()).unwrap_or_else(|| "no hero".to_owned());
        let unsolved = dungeon.puzzles.iter().find(|puzzle| world.next_step(puzzle).is_some());
        let undone = (list(&|thing, facts| facts.is_hostile() && world.party_knows(thing)))
            .map(|foes| format!("neither side could finish the fight with {foes}"))
            .or_else(|| list(&|_, facts| facts.is_hostile()).map(|foes| format!("the party never got to {foes}")))
            .or_else(|| {
                unsolved.map(|puzzle| format!("no foe was left, and the puzzle {} was not solved", puzzle.name))
            })
            .unwrap_or_else(|| "no foe was left, and nothing that the party could do ended the dungeon".to_owned());
        format!("{undone}; it ended with {party}")
    }

    /// A problem at the definition of the thing whose turn it is.
    fn bot_problem(&self, cause: &str) -> Box<Problem> {
        let world = self.state().world();
        let facts = world.clock().current.map(|current| world.stats(current));
        let message = format!("{}: {cause}", facts.map_or("a thing", |facts| &facts.name));
        Box::new(
            facts
                .and_then(|facts| facts.def.origin.as_ref())
                .map_or_else(|| Problem::new(&message), |at| at.problem(&message)),
        )
    }
}
