//! The questions that the editor stops to ask, and their answers.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use delvekit_document::{Abandoned, Catalogue, Item, Resolution, Version};
use delvekit_engine::{Generated, Library, Listing, Problem, Problems};
use delvekit_game::pack::Yaml;
use delvekit_game::rules::SourceLine;
use delvekit_game::translatable;
use delvekit_tools::import::{Imported, Withheld};
use delvekit_tools::render::Paper;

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
    /// Its title, why it takes a while, who will answer it, and how that is told to give up.
    Working(&'static str, &'static str, Worker<(), Answer>, Stop),
    /// Its title, what was done, and what else there is to know.
    Done(&'static str, String, Vec<String>),
    Zipped(PathBuf, Vec<String>),
    /// The version that has been shared before, and the next.
    SharedBefore(String, String),
    Print(Printing),
    /// The file, and what could not be drawn.
    Printed(PathBuf, Vec<String>),
    Frame(Framing),
    /// A map's layers, each with what it is taken for.
    Layers(MapFile, Vec<(String, Option<String>)>),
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

    /// As it is written here, like the titles that some dialogs hold. It is translated where it is shown.
    pub fn title(&self) -> &'static str {
        match self {
            Dialog::NewDungeon(..) => translatable!("A new dungeon"),
            Dialog::Zipped(..) => translatable!("The pack is zipped"),
            Dialog::SharedBefore(..) => translatable!("This version has been shared before"),
            Dialog::Print(_) => translatable!("Print or export"),
            Dialog::Printed(..) => translatable!("It is ready"),
            Dialog::Frame(_) => translatable!("Frame the picture"),
            Dialog::Layers(..) => translatable!("What is on each layer?"),
            Dialog::Elsewhere(..) => translatable!("The map uses files from outside its folder"),
            Dialog::Earlier(_) => translatable!("Bring back a deleted or earlier file"),
            Dialog::CopyDungeon(_) => translatable!("Copy a dungeon into this pack"),
            Dialog::Name(Naming::Campaign, _) => translatable!("A new campaign"),
            Dialog::Name(Naming::Tile(_), _) => translatable!("A new tile"),
            Dialog::Name(Naming::Definition(_), _) => translatable!("A new definition"),
            Dialog::Unsaved { .. } | Dialog::SaveFirst(_) => translatable!("Save your changes?"),
            Dialog::Recover(_) => translatable!("Unsaved work was found"),
            Dialog::TextEditor(..) => translatable!("Your text editor"),
            Dialog::Trouble(title, _) | Dialog::Working(title, ..) | Dialog::Done(title, ..) => title,
            Dialog::Search => translatable!("Commands"),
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
    SharedBefore(String, String),
    Printed(PathBuf, Vec<String>),
    Layers(MapFile, Vec<(String, Option<String>)>),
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
    /// What its layers are. None until the user has been asked.
    pub meanings: Option<BTreeMap<String, String>>,
}

/// Set to have a slow job give up.
pub type Stop = Arc<AtomicBool>;

/// What is to be made of the dungeon, for use away from the screen.
#[derive(Clone, Copy, Default)]
pub struct Printing {
    /// Its place among a PDF, a picture, a vector picture and a Universal VTT file.
    pub sort: usize,
    pub paper: Paper,
    pub for_players: bool,
}

/// A square that is being chosen from a picture.
pub struct Framing {
    pub control: eframe::egui::Id,
    /// As `pack:path`.
    pub art: String,
    /// In shares of the picture's width and height.
    pub middle: [f32; 2],
    /// How many times it would fit along the picture's shorter side.
    pub zoom: f32,
}

impl Framing {
    /// The square's left, top and side, in a picture of some size.
    pub fn square(&self, size: [f32; 2]) -> [f32; 3] {
        let side = size[0].min(size[1]) / self.zoom;
        let [left, top] =
            [0, 1].map(|axis| (self.middle[axis] * size[axis] - side / 2.0).min(size[axis] - side).max(0.0));
        [left, top, side]
    }
}
