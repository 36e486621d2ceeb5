//! Edits that reach beyond the dungeon on the map: a definition's new id, and changes to a tile.

use delvekit_document::DungeonEdit;
use delvekit_game::language;
use delvekit_game::name::{Name, bare, qualify};
use delvekit_game::tr;

use super::editor::Editor;
use crate::edit::state::command::Page;
use crate::theme;

impl Editor {
    pub(super) fn warn_of_scripts(&mut self, old: &str) {
        if let scripts @ [_, ..] = &self.open_pack.project.scripts_naming(old)[..] {
            self.tell(
                tr!("“%s” is still written in %s, which was not changed", old, language::listed(scripts)),
                theme::GOLD,
            );
        }
    }

    pub(super) fn rename_definition(&mut self, old: Name, new: &str) {
        let change = self.open_pack.project.rename_definition(&self.open_pack.catalogue, old, new);
        if self.add((&tr!("Rename"), None), change).is_some() {
            self.page = Page::Definition(qualify(&self.open_pack.catalogue.pack, new).as_str().into());
            self.warn_of_scripts(bare(&old));
        }
    }

    pub(super) fn retouch_tile(&mut self) {
        let Some(item) = self.selection.only() else { return };
        let mut edit = DungeonEdit::new(&self.open_pack.catalogue, &self.open_pack.blueprint, self.selection.clone());
        match self.open_pack.project.retouch_tile(&mut edit, item) {
            Ok(file) => {
                let root = edit.root;
                self.edit((&tr!("Change a tile"), None), vec![file], |edit| edit.root = root);
                self.tell(tr!("The tile has changed, wherever it is laid"), theme::GOOD);
            }
            Err(cause) => self.tell(cause, theme::GOLD),
        }
    }
}
