//! Which actions are possible now, and the commands that keys give.

use delvekit_document::Section;
use eframe::egui::{self, Event, Key, KeyboardShortcut, Modifiers};

use super::editor::Editor;
use crate::edit::state::actions::{Action, CTRL, Listed, UNLISTED, listed};
use crate::edit::state::command::{Command, Page};

impl Editor {
    pub(super) fn enabled_actions(&self) -> Vec<Action> {
        listed().map(|listed| listed.action).filter(|action| self.can(*action)).collect()
    }

    fn can(&self, action: Action) -> bool {
        let editing = !self.test_play.showing;
        let on_map = editing && self.open_pack.has_map();
        let only = self.selection.only().map(|item| item.section);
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
            Action::Turn | Action::Flip => chosen || on_map && self.held.is_some(),
            Action::SaveTile => on_map && (self.selection.area.is_some() || only == Some(Section::Tiles)),
            Action::RetouchTile => on_map && only == Some(Section::Tiles),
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
