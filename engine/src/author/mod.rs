//! A creator's tools: starting a pack, making and drawing its dungeons, checking and testing it, and sharing it.

mod aids;
mod check;
#[doc(hidden)]
pub mod edit;
#[doc(hidden)]
mod explain;
mod files;
mod formats;
#[doc(hidden)]
pub mod fuzz;
mod generate;
#[doc(hidden)]
mod icons;
#[doc(hidden)]
mod import;
mod lint;
mod outline;
#[doc(hidden)]
pub mod reference;
#[doc(hidden)]
mod render;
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

/// The tools that only the program's own front ends use.
pub mod tools {
    pub use super::aids::refresh;
    pub use super::explain::{Explanation, Hooked, Place, explain};
    pub use super::files::unread_in;
    pub use super::icons::{icon_names, icon_paths};
    pub use super::import::{Imported, Importing, Withheld, import, withheld_from};
    pub use super::reference;
    pub use super::render::{Drawing, Drawn, Medium, escaped, render};
    pub use super::scaffold::{Template, start_pack};
    pub use super::test::watch_tests;
}
