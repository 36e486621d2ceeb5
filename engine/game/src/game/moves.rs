//! What a choice means, and a choice that is waiting for an answer.

use crate::grid::Square;
use crate::pack::Origin;
use crate::rules::{Answer, Choice, File, Question, RuleResult, Rules};
use crate::value::{ThingId, Value};
use crate::world::Snapshot;

/// Anything that moves the game on, and so has a line in the log.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    /// Starts the dungeon, and plays up to its first choice.
    Begin {
        /// The whole map starts as seen, so nothing is left to explore.
        revealed: bool,
    },
    /// An action by the thing whose turn it is.
    Act(Choice),
    /// A walk by that thing, on which these then close up.
    March(Choice, File),
    /// An action, once its player has been asked what to do it with.
    ActWithWhat(Choice),
    /// Ends the turn in progress, running its handlers and triggers.
    EndTurn,
    /// Ends the turn with no handler or trigger, because with them it fails.
    Skip,
    /// Ends the game as stalled, because the bots are getting nowhere.
    Stall,
    /// Brings the world into line with packs that have changed.
    Rejoin,
    /// The steps that follow a victory in a campaign, and then the way into its next dungeon.
    GoOn,
    /// Takes the party into a campaign's next dungeon.
    Enter,
    /// After a defeat in a campaign, goes back to the start of the same dungeon.
    Retry,
    /// After a defeat in a campaign, accepts it as the end.
    GiveUp,
    /// One of the declared rulings.
    Rule {
        /// An index into the declared rulings.
        ruling: usize,
        /// The thing that the ruling is about, if it takes one.
        thing: Option<ThingId>,
        /// The square that the ruling is about, if it takes one.
        at: Option<Square>,
        /// The definition that it is made with, if it takes one.
        with: Option<crate::name::Name>,
    },
    /// A failing rule, or its pack.
    SetAside(crate::name::Name),
    /// Sets out the dungeon's things and no more.
    Gather,
    /// For the launcher: has the packs make a hero.
    Recruit,
}

/// A transaction that is waiting for a person's answer. Meanwhile the world shows the transaction so far.
pub struct Pending {
    pub before: Snapshot,
    pub chosen: Move,
    pub answers: Vec<Answer>,
    pub question: Question,
    /// How many of the transaction's events are already in the story.
    pub told: usize,
}

/// A campaign's steps, before its first dungeon or after a victory.
pub(super) struct Passage {
    pub(super) steps: Value,
    pub(super) origin: Origin,
    /// Another dungeon follows.
    pub leads_on: bool,
}

impl Passage {
    pub fn run(&self, rules: Rules) -> RuleResult {
        rules.run_steps(&self.steps, &Value::list([])).map_err(|halt| rules.blame(halt, &self.origin))
    }
}

impl Move {
    /// Nobody chooses it: it is simply what comes next.
    pub(super) fn is_due(self) -> bool {
        matches!(self, Move::Begin { .. } | Move::Enter)
    }
}
