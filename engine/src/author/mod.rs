//! A creator's tools: starting a pack, checking it, and running its tests.

mod check;
mod lint;
mod scaffold;
mod scenes;
mod test;
mod words;

pub use check::check;
pub use scaffold::scaffold;
pub use test::{TestResult, test};
