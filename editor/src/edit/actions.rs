//! Everything that the editor can be told to do. This one list makes the menu, the shortcuts and the command search.

use delvekit_document::Section;
use eframe::egui::{self, Event, Key, KeyboardShortcut, Modifiers, Ui};

use super::canvas::Tool;
use super::dock::Tab;
use super::{Command, Editor, Page, Scene};
use crate::{theme, widgets};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Save,
    NewDungeon,
    CopyDungeon,
    Import,
    NewCampaign,
    Zip,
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
    Nudge(i32, i32),
    SelectAll,
    Cancel,
    NewTrigger,
    NewPuzzle,
    SaveTile,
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
    shortcut: Option<KeyboardShortcut>,
}

const PLAIN: Modifiers = Modifiers::NONE;
const CTRL: Modifiers = Modifiers::COMMAND;
const CTRL_SHIFT: Modifiers = Modifiers::COMMAND.plus(Modifiers::SHIFT);

const fn keyed(action: Action, label: &'static str, icon: &'static str, modifiers: Modifiers, key: Key) -> Listed {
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
    keyed(Action::SelectAll, "Select all", "", CTRL, Key::A),
];

const PACK: &[Listed] = &[
    keyed(Action::Save, "Save", "content-save", CTRL, Key::S),
    keyed(Action::NewDungeon, "New dungeon", "plus", CTRL, Key::N),
    plain(Action::CopyDungeon, "Copy another pack's dungeon", "content-copy"),
    plain(Action::Import, "Import a map", "import"),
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
    keyed(Action::NewTrigger, "New trigger", "lightning-bolt", CTRL, Key::T),
    plain(Action::NewPuzzle, "New puzzle", "puzzle"),
    plain(Action::SaveTile, "Save as a tile", "view-grid"),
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
const UNLISTED: &[Listed] = &[
    keyed(Action::Redo, "", "", CTRL, Key::Y),
    keyed(Action::Search, "", "", CTRL, Key::P),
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

    /// Its line in a menu.
    pub fn row(&self, ui: &mut Ui, scene: &mut Scene) {
        let icon = (if self.icon.is_empty() { " " } else { self.icon }, theme::MUTED);
        let row = |ui: &mut Ui| widgets::list_row(ui, icon, self.label, &self.keys(ui.ctx()), false);
        if ui.add_enabled_ui(scene.enabled.contains(&self.action), row).inner.clicked() {
            scene.ask(Command::Do(self.action));
            ui.close();
        }
    }
}

impl Editor {
    pub(super) fn enabled_actions(&self) -> Vec<Action> {
        listed().map(|listed| listed.action).filter(|action| self.can(*action)).collect()
    }

    fn can(&self, action: Action) -> bool {
        let editing = !self.test_play.showing;
        let (on_map, only) = (editing && self.open_pack.has_map(), self.selection.only().map(|item| item.section));
        let chosen = on_map && !self.selection.is_empty();
        match action {
            Action::Save
            | Action::Search
            | Action::Dock(_)
            | Action::Close
            | Action::OpenText
            | Action::ChooseTextEditor => true,
            Action::Play | Action::Restart => {
                !editing || self.open_pack.has_map() || matches!(self.page, Page::Campaign(_))
            }
            Action::Playtest => editing && (self.open_pack.has_map() || matches!(self.page, Page::Campaign(_))),
            Action::DeleteFile => {
                let has_file = matches!(&self.page, Page::Dungeon(path) | Page::Campaign(path) if self.open_pack.project.has(path));
                editing && (has_file || matches!(self.page, Page::Definition(_)))
            }
            Action::Stop => self.test_play.table.is_some(),
            Action::Undo | Action::Redo => {
                editing && self.open_pack.project.next_step(action == Action::Undo).is_some()
            }
            Action::NewDungeon
            | Action::CopyDungeon
            | Action::NewCampaign
            | Action::PackSettings
            | Action::Cancel
            | Action::Import
            | Action::BringBack
            | Action::Zip => editing,
            Action::Cut | Action::Copy | Action::Duplicate | Action::Delete | Action::Nudge(..) => chosen,
            Action::Turn => chosen || on_map && self.held.is_some(),
            Action::SaveTile => on_map && (self.selection.area.is_some() || only == Some(Section::Tiles)),
            Action::SaveDefinition => on_map && matches!(only, Some(Section::Things | Section::Drawn | Section::Party)),
            _ => on_map,
        }
    }

    /// The commands that keys have given. Keys that a text box or a dialog may want are left to it.
    pub(super) fn shortcuts(&self, context: &egui::Context) -> Vec<Command> {
        if self.dialog.is_some() || self.open_pack.project.conflict().is_some() {
            return Vec::new();
        }
        let focused = context.memory(|memory| memory.focused());
        let in_a_form = focused.is_some_and(|id| Some(id.value()) == self.typed);
        let is_ours = |listed: &&Listed| match (listed.action, listed.shortcut) {
            (Action::Play | Action::Restart | Action::PlayHere | Action::Playtest | Action::Dock(_), _) => true,
            (Action::Undo | Action::Redo, _) => !self.typing || in_a_form,
            (Action::Nudge(..), _) => focused.is_none() && !self.typing,
            (Action::Cut | Action::Copy | Action::Paste | Action::SelectAll, _) => !self.typing,
            (_, shortcut) => !self.typing || shortcut.is_some_and(|shortcut| shortcut.modifiers.command),
        };
        let mut all: Vec<&Listed> =
            listed().chain(UNLISTED).filter(is_ours).filter(|listed| self.can(listed.action)).collect();
        // A shortcut also matches with Shift held, so those that want it go first.
        all.sort_by_key(|listed| !listed.shortcut.is_some_and(|shortcut| shortcut.modifiers.shift));
        context.input_mut(|input| {
            let mut pressed = Vec::new();
            input.events.retain(|event| {
                let keyed = |key: Key, held: Modifiers| {
                    let fits = |shortcut: KeyboardShortcut| {
                        shortcut.logical_key == key && held.matches_logically(shortcut.modifiers)
                    };
                    all.iter().find(|listed| listed.shortcut.is_some_and(fits)).map(|listed| Command::Do(listed.action))
                };
                let command = match event {
                    Event::Key { key, modifiers, pressed: true, .. } => keyed(*key, *modifiers),
                    Event::Copy => keyed(Key::C, CTRL),
                    Event::Cut => keyed(Key::X, CTRL),
                    Event::Paste(text) => keyed(Key::V, CTRL).map(|_| Command::Paste(text.clone())),
                    _ => None,
                };
                command.map(|command| pressed.push(command)).is_none()
            });
            pressed
        })
    }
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
