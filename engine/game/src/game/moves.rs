//! What a choice means, and a choice that is waiting for an answer.

use crate::grid::Square;
use crate::pack::Origin;
use crate::rules::{Answer, Choice, Question, RuleResult, Rules};
use crate::value::{ThingId, Value};
use crate::world::Snapshot;

/// Anything that moves the game on, and so has a line in the log.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Move {
    Begin {
        revealed: bool,
    },
    Act(Choice),
    EndTurn,
    /// Ends the turn with no handler or trigger, because with them it fails.
    Skip,
    Stall,
    /// Brings the world into line with packs that have changed.
    Rejoin,
    /// The steps that follow a victory in a campaign, and then the way into its next dungeon.
    GoOn,
    Enter,
    Retry,
    GiveUp,
    /// One of the declared rulings.
    Rule {
        ruling: usize,
        thing: Option<ThingId>,
        at: Option<Square>,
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
