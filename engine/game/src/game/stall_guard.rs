//! Knows when bots have played too long with nothing gained.

use serde::{Deserialize, Serialize};

/// How many times bots that keep making progress may cross the ground that they have seen.
pub(super) const BUSY_CROSSINGS: u32 = 20;

/// How long the bots have been at it.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct StallGuard {
    pub(super) last_progress: u32,
    pub(super) last_person: u32,
    /// Choices in a row within one turn.
    pub(super) choices: u32,
}

impl StallGuard {
    /// After a person's choice in this round.
    pub fn since(round: u32) -> StallGuard {
        StallGuard { last_progress: round, last_person: round, choices: 0 }
    }
}
