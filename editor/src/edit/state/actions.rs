//! Everything that the editor can be told to do. This one list makes the menu, the shortcuts and the command search.

use delvekit_game::translatable;
use eframe::egui::{self, Key, KeyboardShortcut, Modifiers};

use super::tool::Tool;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Save,
    NewDungeon,
    CopyDungeon,
    Import,
    NewCampaign,
    Zip,
    Print,
    DeleteFile,
    BringBack,
    PackSettings,
    OpenText,
    ChooseTextEditor,
    Close,
    Undo,
    Redo,
    Cut,
    Copy,
    Paste,
    Duplicate,
    Delete,
    Turn,
    Flip,
    Nudge(i32, i32),
    SelectAll,
    Cancel,
    NewTrigger,
    NewPuzzle,
    SaveTile,
    RetouchTile,
    SaveDefinition,
    Background,
    Use(Tool),
    Fit,
    Zoom(i32),
    Search,
    FindInPalette,
    Dock(Tab),
    Playtest,
    Play,
    Restart,
    PlayHere,
    Stop,
}

pub struct Listed {
    pub action: Action,
    /// As it is written here. It is translated where it is shown.
    pub label: &'static str,
    pub icon: &'static str,
    pub shortcut: Option<KeyboardShortcut>,
}

const PLAIN: Modifiers = Modifiers::NONE;
pub const CTRL: Modifiers = Modifiers::COMMAND;
const CTRL_SHIFT: Modifiers = Modifiers::COMMAND.plus(Modifiers::SHIFT);

pub const fn keyed(action: Action, label: &'static str, icon: &'static str, modifiers: Modifiers, key: Key) -> Listed {
    Listed { action, label, icon, shortcut: Some(KeyboardShortcut::new(modifiers, key)) }
}

const fn plain(action: Action, label: &'static str, icon: &'static str) -> Listed {
    Listed { action, label, icon, shortcut: None }
}

pub const TOOLS: &[Listed] = &[
    keyed(Action::Use(Tool::Select), translatable!("Select"), "cursor-default", PLAIN, Key::V),
    keyed(Action::Use(Tool::Brush), translatable!("Brush"), "brush", PLAIN, Key::B),
    keyed(Action::Use(Tool::Line), translatable!("Line"), "vector-line", PLAIN, Key::L),
    keyed(Action::Use(Tool::Rectangle), translatable!("Rectangle"), "vector-rectangle", PLAIN, Key::R),
    keyed(Action::Use(Tool::Fill), translatable!("Fill"), "format-color-fill", PLAIN, Key::F),
    keyed(Action::Use(Tool::Erase), translatable!("Erase"), "eraser", PLAIN, Key::E),
    keyed(Action::Use(Tool::Pick), translatable!("Pick terrain"), "eyedropper", PLAIN, Key::I),
    keyed(Action::Use(Tool::Wall), translatable!("Thin wall"), "wall", PLAIN, Key::W),
    keyed(Action::Use(Tool::Region), translatable!("Region"), "selection-marker", PLAIN, Key::N),
    keyed(Action::Use(Tool::Room), translatable!("Room label"), "label", PLAIN, Key::A),
    keyed(Action::Use(Tool::Stairs), translatable!("Stairs"), "stairs", PLAIN, Key::S),
    keyed(Action::Use(Tool::Ground), translatable!("Select ground"), "select", PLAIN, Key::M),
];

pub const EDITS: &[Listed] = &[
    keyed(Action::Undo, translatable!("Undo"), "undo", CTRL, Key::Z),
    keyed(Action::Redo, translatable!("Redo"), "redo", CTRL_SHIFT, Key::Z),
    keyed(Action::Cut, translatable!("Cut"), "", CTRL, Key::X),
    keyed(Action::Copy, translatable!("Copy"), "", CTRL, Key::C),
    keyed(Action::Paste, translatable!("Paste"), "", CTRL, Key::V),
    keyed(Action::Duplicate, translatable!("Duplicate"), "content-copy", CTRL, Key::D),
    keyed(Action::Delete, translatable!("Delete"), "delete", PLAIN, Key::Delete),
    keyed(Action::Turn, translatable!("Turn"), "rotate-right", PLAIN, Key::T),
    keyed(Action::Flip, translatable!("Flip"), "flip-horizontal", PLAIN, Key::X),
    keyed(Action::SelectAll, translatable!("Select all"), "", CTRL, Key::A),
];

const PACK: &[Listed] = &[
    keyed(Action::Save, translatable!("Save"), "content-save", CTRL, Key::S),
    keyed(Action::NewDungeon, translatable!("New dungeon"), "plus", CTRL, Key::N),
    plain(Action::CopyDungeon, translatable!("Copy another pack's dungeon"), "content-copy"),
    plain(Action::Import, translatable!("Import a map or a bestiary"), "import"),
    plain(Action::NewCampaign, translatable!("New campaign"), "plus"),
    plain(Action::DeleteFile, translatable!("Delete from the pack"), "delete"),
    plain(Action::BringBack, translatable!("Bring back a deleted or earlier file"), "restore"),
    plain(Action::PackSettings, translatable!("Pack details"), "package-variant-closed"),
    plain(Action::Zip, translatable!("Zip the pack to share it"), "share-variant"),
    keyed(Action::OpenText, translatable!("Open in the text editor"), "code-braces", CTRL, Key::E),
    plain(Action::ChooseTextEditor, translatable!("Choose the text editor"), "code-braces"),
    keyed(Action::Close, translatable!("Close the pack, or open another"), "folder-open", CTRL, Key::O),
];

const DUNGEON: &[Listed] = &[
    keyed(Action::Print, translatable!("Print, or export a picture"), "printer", CTRL, Key::P),
    keyed(Action::NewTrigger, translatable!("New trigger"), "lightning-bolt", CTRL, Key::T),
    plain(Action::NewPuzzle, translatable!("New puzzle"), "puzzle"),
    plain(Action::SaveTile, translatable!("Save as a tile"), "view-grid"),
    plain(Action::RetouchTile, translatable!("Put what is painted on it into the tile"), "pencil"),
    plain(Action::SaveDefinition, translatable!("Save as a new definition"), "content-save"),
    plain(Action::Background, translatable!("Background picture"), "image"),
];

const PLAY: &[Listed] = &[
    keyed(Action::Play, translatable!("Play, or go back to editing"), "play", PLAIN, Key::F5),
    keyed(Action::Restart, translatable!("Play from the start"), "restore", Modifiers::SHIFT, Key::F5),
    keyed(Action::PlayHere, translatable!("Play from the square under the pointer"), "play", PLAIN, Key::F6),
    keyed(Action::Playtest, translatable!("Have bots playtest it"), "chart-bar", PLAIN, Key::F7),
    plain(Action::Stop, translatable!("End the game"), "close"),
];

const VIEW: &[Listed] = &[
    keyed(Action::Search, translatable!("Search the commands"), "magnify", CTRL, Key::K),
    keyed(Action::FindInPalette, translatable!("Search the palette"), "magnify", CTRL, Key::F),
    keyed(Action::Fit, translatable!("Fit the map"), "fit-to-screen", PLAIN, Key::Num0),
    keyed(Action::Zoom(1), translatable!("Zoom in"), "plus", PLAIN, Key::Plus),
    keyed(Action::Zoom(-1), translatable!("Zoom out"), "minus", PLAIN, Key::Minus),
    keyed(Action::Dock(Tab::Problems), translatable!("Show the problems"), "alert", PLAIN, Key::F8),
    keyed(Action::Dock(Tab::Trace), translatable!("Show the trace"), "script-text", PLAIN, Key::F9),
    keyed(Action::Dock(Tab::Console), translatable!("Show the Lua console"), "code-braces", PLAIN, Key::F10),
];

/// Other keys for the same things, and keys that need no menu.
pub const UNLISTED: &[Listed] = &[
    keyed(Action::Redo, "", "", CTRL, Key::Y),
    keyed(Action::Delete, "", "", PLAIN, Key::Backspace),
    keyed(Action::Zoom(1), "", "", PLAIN, Key::Equals),
    keyed(Action::Cancel, "", "", PLAIN, Key::Escape),
    keyed(Action::Nudge(-1, 0), "", "", PLAIN, Key::ArrowLeft),
    keyed(Action::Nudge(1, 0), "", "", PLAIN, Key::ArrowRight),
    keyed(Action::Nudge(0, -1), "", "", PLAIN, Key::ArrowUp),
    keyed(Action::Nudge(0, 1), "", "", PLAIN, Key::ArrowDown),
];

pub const MENUS: [(&str, &[Listed]); 6] = [
    (translatable!("Pack"), PACK),
    (translatable!("Dungeon"), DUNGEON),
    (translatable!("Edit"), EDITS),
    (translatable!("Play"), PLAY),
    (translatable!("Tools"), TOOLS),
    (translatable!("View"), VIEW),
];

pub fn listed() -> impl Iterator<Item = &'static Listed> {
    MENUS.iter().flat_map(|(_, actions)| *actions)
}

impl Listed {
    pub fn keys(&self, context: &egui::Context) -> String {
        self.shortcut.map(|shortcut| context.format_shortcut(&shortcut)).unwrap_or_default()
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Tab {
    Playtest,
    #[default]
    Problems,
    Trace,
    Console,
}

#[cfg(test)]
mod tests {
    #[test]
    fn every_action_that_names_an_icon_has_one() {
        for one in super::listed().filter(|one| !one.icon.is_empty()) {
            assert!(delvekit_tools::icons::icon_paths(one.icon).is_some(), "{}", one.label);
        }
    }
}
