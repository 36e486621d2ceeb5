//! What many games came to.

use delvekit_game::problem::Problem;
use serde::Serialize;

use super::rates::grouped;

/// What a run of games came to. It depends only on the packs, the first seed and the number of games.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Report {
    /// Games played.
    pub runs: u64,
    /// Games that the party won.
    pub wins: u64,
    /// Games that it lost.
    pub losses: u64,
    /// Games that went on with no progress.
    pub stalled: u64,
    /// Games that a script's failure ended.
    pub errors: u64,
    /// Turns taken by standing creatures, in all the games.
    pub turns: u64,
    /// Rounds, in all the games.
    pub rounds: u64,
    /// The lowest seed whose game failed, and why.
    #[serde(skip)]
    pub first_error: Option<(u64, Problem)>,
    /// The lowest seed whose game stalled.
    #[serde(skip)]
    pub first_stall: Option<u64>,
    /// The limit that that game reached.
    #[serde(skip)]
    pub stall_cause: Option<String>,
}

impl Report {
    /// How many games stalled or failed, in words, if any did.
    pub fn mishaps(&self) -> Option<String> {
        let all = [(self.stalled, "stalled"), (self.errors, "ended in a script error")];
        let some: Vec<String> = all
            .into_iter()
            .filter(|(count, _)| *count > 0)
            .map(|(count, how)| format!("{} {how}", grouped(count)))
            .collect();
        (!some.is_empty()).then(|| some.join(", and "))
    }
}
