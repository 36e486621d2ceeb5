//! What the window is given to start games with.

use std::path::PathBuf;

use delvekit_engine::{Library, Request};

/// What games are started with.
#[derive(Clone, Debug, Default)]
pub struct Setup {
    /// Where to find packs.
    pub library: Library,
    /// Further packs and settings for every game. Its target is not used.
    pub request: Request,
    /// The first game's seed. Each later game takes the next.
    pub seed: u64,
    /// The user's data folder, if there is one: for saves, new packs and copies of unsaved work.
    pub home: Option<PathBuf>,
    /// The code of a language to speak, whatever the options say.
    pub language: Option<String>,
    /// The codes of the system's languages, with commas between.
    pub system_languages: String,
}
