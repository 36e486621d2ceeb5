//! What the launcher's pages are given, and what they may ask for.

use std::path::PathBuf;

use delvekit_engine::{Game, Listing, Problem};
use delvekit_game::game::Hero;
use delvekit_tools::packages::Cards;

use super::saved::Saved;
use crate::pictures::Art;
use crate::setup::Setup;

pub enum Launch {
    /// A game, and the save that it is from.
    Game(Box<Game>, Option<PathBuf>),
    /// The editor, on this dungeon if one is named.
    Editor(Option<String>),
}

/// The pages that the rail leads to.
pub enum Section {
    Home,
    Saves,
    Packs,
    Options,
}

pub enum Command {
    Show(Section),
    /// Get a party together for this target, with these heroes of the roster in it.
    Prepare(String, Vec<Hero>),
    Random,
    /// Try a fight, under these rules or the last.
    Fight(Option<String>),
    /// Open a save, asking first if its packs have newer versions.
    Open(PathBuf),
    Resume(PathBuf),
    Migrate(PathBuf),
    Install(PathBuf),
    /// Without asking, and with `true` even over other files of the same version.
    InstallOver(PathBuf, bool),
    Launch(Launch),
    /// A title that is still to be translated, and what went wrong.
    Trouble(&'static str, Vec<Problem>),
    /// The files have changed.
    Refresh,
}

/// What is on offer.
#[derive(Default)]
pub struct Catalog {
    pub cards: Cards,
    pub listings: Vec<Listing>,
    pub saves: Vec<Saved>,
    pub deleted_saves: Vec<PathBuf>,
    pub edition: u64,
}

/// What every page is given.
pub struct Scene<'a> {
    pub setup: &'a Setup,
    pub catalog: &'a Catalog,
    pub art: Art<'a>,
    pub commands: Vec<Command>,
}
