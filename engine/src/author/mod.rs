//! A creator's tools: starting a pack, generating its dungeons, checking it, and running its tests.

mod check;
mod generate;
mod lint;
mod outline;
mod scaffold;
mod scenes;
mod test;
mod words;
mod writer;

pub use check::check;
pub use generate::{Generated, Wishes, generate};
pub use outline::Outline;
pub use scaffold::scaffold;
pub use test::{TestResult, test};
