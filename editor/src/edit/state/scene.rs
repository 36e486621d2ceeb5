//! What a panel draws from.

use delvekit_document::{DungeonEdit, Selection};
use delvekit_game::name::Name;

use super::actions::Action;
use super::command::{Command, Page};
use super::open_pack::OpenPack;
use super::tool::{Held, Tool};
use crate::pictures::Art;

/// What every panel is given.
pub struct Scene<'a> {
    pub open_pack: &'a OpenPack,
    pub selection: &'a Selection,
    pub page: &'a Page,
    pub art: Art<'a>,
    pub tool: Tool,
    pub brush: Name,
    pub held: Option<&'a Held>,
    pub enabled: &'a [Action],
    /// The paused game, as the referee sees it.
    pub paused: Option<&'a delvekit_engine::View>,
    pub commands: Vec<Command>,
}

impl Scene<'_> {
    pub fn edit(&mut self, label: impl Into<String>, change: impl FnOnce(&mut DungeonEdit) + 'static) {
        self.commands.push(Command::Edit(label.into(), None, Box::new(change)));
    }

    pub fn ask(&mut self, command: Command) {
        self.commands.push(command);
    }
}
