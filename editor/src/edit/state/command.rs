//! What a panel or a key may ask of the editor.

use delvekit_document::{DungeonEdit, Item, Selection};
use delvekit_engine::Square;
use delvekit_game::name::Name;
use delvekit_game::pack::Yaml;
use delvekit_game::rules::SourceLine;
use eframe::egui;

use super::actions::Action;
use super::dialog::Answer;
use super::tool::Held;

pub enum Command {
    Do(Action),
    /// One step of the history, with its label. Steps with the same key run together.
    Edit(String, Option<u64>, Box<dyn FnOnce(&mut DungeonEdit)>),
    /// A whole file's new contents: its path, the step's key, and those.
    Rewrite(String, Option<u64>, Yaml),
    Select(Selection),
    /// Selects something, and brings it into view.
    Reveal(Item),
    Show(Page),
    Brush(Name),
    Hold(Held),
    Paste(String),
    Answer(Answer),
    Finding(usize),
    Source(SourceLine),
    PlayFrom(Square),
    Evaluate(String),
    /// Asks for a picture's file, for the control with this id.
    Browse(egui::Id),
    /// Has a picture of the packs framed, for the control with this id.
    Frame(egui::Id, String),
    /// Gives one of the pack's definitions another id.
    RenameDefinition(Name, String),
    /// Says what has been done.
    Tell(String),
    Notice(String),
}

/// What the inspector shows when nothing is selected.
#[derive(Clone, Debug, PartialEq)]
pub enum Page {
    /// The dungeon at this path, which is then the one on the map.
    Dungeon(String),
    Pack,
    Campaign(String),
    Definition(Name),
}
