//! The log of choices, and the moments of a game that it leads through.

use serde::{Deserialize, Serialize};

use super::stall_guard::StallGuard;
use crate::rules::{Answer, BotMind};
use crate::world::Snapshot;

/// One finished step.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct LogEntry {
    pub choice: String,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub answers: Vec<Answer>,
    /// The state's hash after it. In a very large game, most are empty.
    pub hash: String,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Log {
    /// The state when the packs last changed. Without one, the log starts from the seed.
    pub checkpoint: Option<Snapshot>,
    pub entries: Vec<LogEntry>,
    /// How many checkpoints there have been.
    #[serde(skip)]
    pub(super) era: u32,
}

/// A transaction that is open at a question.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Open {
    pub choice: String,
    pub answers: Vec<Answer>,
    pub(super) told: usize,
}

/// All that it takes to go on from here. At a question, the state is the one before the transaction.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Moment<State = Snapshot> {
    pub state: State,
    pub open: Option<Open>,
    pub(super) bots: BotMind,
    #[serde(rename = "patience")]
    pub(super) stall_guard: StallGuard,
}

impl<State> Moment<State> {
    /// The same moment, with its state in another form.
    pub fn map<Other>(self, change: impl FnOnce(State) -> Other) -> Moment<Other> {
        Moment { state: change(self.state), open: self.open, bots: self.bots, stall_guard: self.stall_guard }
    }
}

pub fn hash_of(state: &Snapshot, open: Option<&Open>) -> String {
    let bytes = serde_json::to_vec(&(state, open.map(|open| (&open.choice, &open.answers)))).unwrap_or_default();
    format!("{:016x}", xxhash_rust::xxh3::xxh3_64(&bytes))
}

/// What has become of the packs since a moment was kept.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Since {
    Unchanged,
    Unknown,
    Changed,
}
