//! Moving by the arrows. A run of them is one move from where it began, so that ground harms nothing that it passes over.

use std::sync::Arc;

use delvekit_document::{Blueprint, DungeonEdit, Motion, Selection};
use delvekit_game::pack::Yaml;

use super::Editor;

pub struct Nudge {
    from: (Arc<Blueprint>, Selection),
    by: (i32, i32),
    /// How it left things. If they are otherwise, the run is over.
    left: (Yaml, Selection),
    /// Its step of the history.
    key: u64,
}

impl Editor {
    pub(super) fn nudge(&mut self, (dx, dy): (i32, i32)) {
        let (blueprint, catalogue) = (self.open_pack.blueprint.clone(), self.open_pack.catalogue.clone());
        let (from, by, key) = match self.nudge.take() {
            Some(run) if run.left.0.is(&blueprint.root) && run.left.1 == self.selection => (run.from, run.by, run.key),
            earlier => ((blueprint, self.selection.clone()), (0, 0), earlier.map_or(1, |run| run.key + 1)),
        };
        let (by, mut moved) = ((by.0 + dx, by.1 + dy), DungeonEdit::new(&catalogue, &from.0, from.1.clone()));
        if by != (0, 0) {
            moved.shift(Motion::shift(by));
        }
        let (root, selection) = (moved.root, moved.selection);
        self.edit(("Move", Some(key)), Vec::new(), |edit| (edit.root, edit.selection) = (root, selection));
        self.nudge =
            Some(Nudge { from, by, key, left: (self.open_pack.blueprint.root.clone(), self.selection.clone()) });
    }
}
