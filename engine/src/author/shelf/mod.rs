//! The packs on offer, as the launcher shows and manages them.

mod cards;
mod effects;
mod install;
mod random;

pub use cards::{Card, Cards, Setting, SettingKind};
pub use effects::{Effects, effects};
pub use install::install;
pub use random::{random_dungeon, random_options};
