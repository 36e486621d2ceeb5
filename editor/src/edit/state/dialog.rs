//! The questions that the editor stops to ask, and their answers.

use std::path::PathBuf;

use delvekit_document::{Abandoned, Catalogue, Item, Resolution, Version};
use delvekit_engine::{Generated, Library, Listing, Problem, Problems};
use delvekit_game::pack::Yaml;
use delvekit_game::rules::SourceLine;
use delvekit_tools::import::{Imported, Withheld};

use crate::board::Squares;
use crate::worker::Worker;

#[derive(Clone, Copy)]
pub enum Naming {
    Campaign,
    Tile(Squares),
    Definition(Item),
}

pub enum Dialog {
    /// With the generator's options, if it is to be generated.
    NewDungeon(String, Option<Yaml>),
    /// Its title, why it takes a while, and who will answer it.
    Working(&'static str, &'static str, Worker<(), Answer>),
    /// Its title, what was done, and what else there is to know.
    Done(&'static str, String, Vec<String>),
    Zipped(PathBuf, Vec<String>),
    /// A map wants files from these folders.
    Elsewhere(MapFile, Withheld),
    /// Each with when it was replaced.
    Earlier(Vec<(Version, String)>),
    CopyDungeon(Vec<Listing>),
    Name(Naming, String),
    Unsaved {
        quit: bool,
    },
    SaveFirst(SourceLine),
    Recover(Abandoned),
    /// The command, and why the last did not work.
    TextEditor(String, Option<String>),
    Trouble(&'static str, Vec<Problem>),
    Search,
}

impl Dialog {
    /// A dungeon of another rule set could never load in this pack, so only those of the active packs are offered.
    pub fn copy_dungeon(library: &Library, catalogue: &Catalogue) -> Dialog {
        let ours = catalogue.dungeons();
        Dialog::CopyDungeon(library.dungeons().into_iter().filter(|listing| ours.contains(&listing.target)).collect())
    }

    pub fn title(&self) -> &'static str {
        match self {
            Dialog::NewDungeon(..) => "A new dungeon",
            Dialog::Zipped(..) => "The pack is zipped",
            Dialog::Elsewhere(..) => "The map uses files from outside its folder",
            Dialog::Earlier(_) => "Bring back a deleted or earlier file",
            Dialog::CopyDungeon(_) => "Copy a dungeon into this pack",
            Dialog::Name(Naming::Campaign, _) => "A new campaign",
            Dialog::Name(Naming::Tile(_), _) => "A new tile",
            Dialog::Name(Naming::Definition(_), _) => "A new definition",
            Dialog::Unsaved { .. } | Dialog::SaveFirst(_) => "Save your changes?",
            Dialog::Recover(_) => "Unsaved work was found",
            Dialog::TextEditor(..) => "Your text editor",
            Dialog::Trouble(title, _) | Dialog::Working(title, ..) | Dialog::Done(title, ..) => title,
            Dialog::Search => "Commands",
        }
    }
}

pub enum Answer {
    Cancel,
    Yes,
    No,
    Copy(String),
    /// With the name that it was asked for by.
    Generated(String, Generated),
    Imported(Imported),
    Bestiary(delvekit_tools::bestiary::Bestiary),
    Elsewhere(MapFile, Withheld),
    BringBack(Version),
    Zipped(PathBuf, Vec<String>),
    Failed(&'static str, Problems),
    Conflict(Resolution),
}

/// A map that is to be imported, and the folders besides its own that it may take files from.
#[derive(Clone)]
pub struct MapFile {
    pub file: PathBuf,
    pub allowed: Vec<PathBuf>,
    /// The user is asked about any other folder that it wants.
    pub asks: bool,
}
