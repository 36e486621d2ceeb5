//! Everything that the editor can be told to do. This one list makes the menu, the shortcuts and the command search.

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
    keyed(Action::Use(Tool::Select), "Select", "cursor-default", PLAIN, Key::V),
    keyed(Action::Use(Tool::Brush), "Brush", "brush", PLAIN, Key::B),
    keyed(Action::Use(Tool::Line), "Line", "vector-line", PLAIN, Key::L),
    keyed(Action::Use(Tool::Rectangle), "Rectangle", "vector-rectangle", PLAIN, Key::R),
    keyed(Action::Use(Tool::Fill), "Fill", "format-color-fill", PLAIN, Key::F),
    keyed(Action::Use(Tool::Erase), "Erase", "eraser", PLAIN, Key::E),
    keyed(Action::Use(Tool::Pick), "Pick terrain", "eyedropper", PLAIN, Key::I),
    keyed(Action::Use(Tool::Wall), "Thin wall", "wall", PLAIN, Key::W),
    keyed(Action::Use(Tool::Region), "Region", "selection-marker", PLAIN, Key::N),
    keyed(Action::Use(Tool::Room), "Room label", "label", PLAIN, Key::A),
    keyed(Action::Use(Tool::Stairs), "Stairs", "stairs", PLAIN, Key::S),
    keyed(Action::Use(Tool::Ground), "Select ground", "select", PLAIN, Key::M),
];

pub const EDITS: &[Listed] = &[
    keyed(Action::Undo, "Undo", "undo", CTRL, Key::Z),
    keyed(Action::Redo, "Redo", "redo", CTRL_SHIFT, Key::Z),
    keyed(Action::Cut, "Cut", "", CTRL, Key::X),
    keyed(Action::Copy, "Copy", "", CTRL, Key::C),
    keyed(Action::Paste, "Paste", "", CTRL, Key::V),
    keyed(Action::Duplicate, "Duplicate", "content-copy", CTRL, Key::D),
    keyed(Action::Delete, "Delete", "delete", PLAIN, Key::Delete),
    keyed(Action::Turn, "Turn", "rotate-right", PLAIN, Key::T),
    keyed(Action::Flip, "Flip", "flip-horizontal", PLAIN, Key::X),
    keyed(Action::SelectAll, "Select all", "", CTRL, Key::A),
];

const PACK: &[Listed] = &[
    keyed(Action::Save, "Save", "content-save", CTRL, Key::S),
    keyed(Action::NewDungeon, "New dungeon", "plus", CTRL, Key::N),
    plain(Action::CopyDungeon, "Copy another pack's dungeon", "content-copy"),
    plain(Action::Import, "Import a map or a bestiary", "import"),
    plain(Action::NewCampaign, "New campaign", "plus"),
    plain(Action::DeleteFile, "Delete from the pack", "delete"),
    plain(Action::BringBack, "Bring back a deleted or earlier file", "restore"),
    plain(Action::PackSettings, "Pack details", "package-variant-closed"),
    plain(Action::Zip, "Zip the pack to share it", "share-variant"),
    keyed(Action::OpenText, "Open in the text editor", "code-braces", CTRL, Key::E),
    plain(Action::ChooseTextEditor, "Choose the text editor", "code-braces"),
    keyed(Action::Close, "Close the pack, or open another", "folder-open", CTRL, Key::O),
];

const DUNGEON: &[Listed] = &[
    keyed(Action::Print, "Print, or export a picture", "printer", CTRL, Key::P),
    keyed(Action::NewTrigger, "New trigger", "lightning-bolt", CTRL, Key::T),
    plain(Action::NewPuzzle, "New puzzle", "puzzle"),
    plain(Action::SaveTile, "Save as a tile", "view-grid"),
    plain(Action::RetouchTile, "Put what is painted on it into the tile", "pencil"),
    plain(Action::SaveDefinition, "Save as a new definition", "content-save"),
    plain(Action::Background, "Background picture", "image"),
];

const PLAY: &[Listed] = &[
    keyed(Action::Play, "Play, or go back to editing", "play", PLAIN, Key::F5),
    keyed(Action::Restart, "Play from the start", "restore", Modifiers::SHIFT, Key::F5),
    keyed(Action::PlayHere, "Play from the square under the pointer", "play", PLAIN, Key::F6),
    keyed(Action::Playtest, "Have bots playtest it", "chart-bar", PLAIN, Key::F7),
    plain(Action::Stop, "End the game", "close"),
];

const VIEW: &[Listed] = &[
    keyed(Action::Search, "Search the commands", "magnify", CTRL, Key::K),
    keyed(Action::FindInPalette, "Search the palette", "magnify", CTRL, Key::F),
    keyed(Action::Fit, "Fit the map", "fit-to-screen", PLAIN, Key::Num0),
    keyed(Action::Zoom(1), "Zoom in", "plus", PLAIN, Key::Plus),
    keyed(Action::Zoom(-1), "Zoom out", "minus", PLAIN, Key::Minus),
    keyed(Action::Dock(Tab::Problems), "Show the problems", "alert", PLAIN, Key::F8),
    keyed(Action::Dock(Tab::Trace), "Show the trace", "script-text", PLAIN, Key::F9),
    keyed(Action::Dock(Tab::Console), "Show the Lua console", "code-braces", PLAIN, Key::F10),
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

pub const MENUS: [(&str, &[Listed]); 6] =
    [("Pack", PACK), ("Dungeon", DUNGEON), ("Edit", EDITS), ("Play", PLAY), ("Tools", TOOLS), ("View", VIEW)];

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
