//! What the window and the terminal add to a game. All of it comes down to ordinary choices, so it is logged and replayed.
//!
//! An `order` walks the party outside a fight. `plans` says what could be done to a thing. `referee` overrules.
//! `records` keeps score, a `recording` is a game to step through, and the `roster` keeps heroes between games.

mod plans;
mod recording;
mod records;
mod referee;
mod roster;
mod travel;

pub use super::versions::{Upgrade, migrate, upgrades};
pub use crate::pack::Ruling;
pub use crate::rules::Line;
pub use plans::{Plan, Plans, Route};
pub use recording::{BotGame, Recording};
pub use records::{Caption, Score, Tally, is_for_the_journal};
pub use roster::{Hero, Roster};
pub use travel::{OrderStatus, PartyOrder};
