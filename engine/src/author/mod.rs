//! A creator's tools: starting a pack, editing and generating its dungeons, checking it, and running its tests.

mod check;
#[doc(hidden)]
pub mod edit;
mod generate;
mod lint;
mod outline;
mod scaffold;
mod scenes;
#[doc(hidden)]
pub mod shelf;
mod test;
#[doc(hidden)]
mod text;
mod words;

pub use check::check;
pub use generate::{Generated, Wishes, generate};
pub use outline::Outline;
pub use scaffold::scaffold;
pub use test::{TestResult, test};
