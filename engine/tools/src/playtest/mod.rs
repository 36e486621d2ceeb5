//! Many games between bots, on as many threads as are wanted.
//!
//! A [`Playtest`] plays them and adds up their `findings` in the order of their seeds, so that nothing depends on the
//! threads. A `summary` is those findings as they are reported, with the `omissions` of its win rate, and the `toll` on the
//! party. `rates` has the statistics.

mod findings;
mod floorplan;
mod omissions;
mod playing;
mod rates;
mod report;
mod summary;
mod toll;

pub use delvekit_game::rules::{Bots, PartKind, Skill};

pub use findings::{Ending, Played};
pub use floorplan::{Floorplan, Marker};
pub use omissions::{Omission, Omissions, UnusedAction};
pub use playing::{Playtest, simulate};
pub use rates::{Difference, Rate, doubt, grouped, nearest, percent};
pub use report::Report;
pub use summary::{Asked, Bar, CAVEAT, Example, Heat, Part, Ranking, Spread, Summary};
pub use toll::Toll;
