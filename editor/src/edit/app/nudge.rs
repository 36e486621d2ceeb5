//! Moving by the arrows. A run of them is one move from where it began, so that ground harms nothing that it passes over.

use delvekit_document::{DungeonEdit, Motion};
use delvekit_game::tr;

use super::editor::{Editor, Nudge};

impl Editor {
    pub(super) fn nudge(&mut self, (dx, dy): (i32, i32)) {
        let blueprint = self.open_pack.blueprint.clone();
        let catalogue = self.open_pack.catalogue.clone();
        let (from, by, key) = match self.nudge.take() {
            Some(run) if run.left.0.is(&blueprint.root) && run.left.1 == self.selection => (run.from, run.by, run.key),
            earlier => ((blueprint, self.selection.clone()), (0, 0), earlier.map_or(1, |run| run.key + 1)),
        };
        let by = (by.0 + dx, by.1 + dy);
        let mut moved = DungeonEdit::new(&catalogue, &from.0, from.1.clone());
        if by != (0, 0) {
            moved.shift(Motion::shift(by));
        }
        let (root, selection) = (moved.root, moved.selection);
        self.edit((&tr!("Move"), Some(key)), Vec::new(), |edit| (edit.root, edit.selection) = (root, selection));
        self.nudge =
            Some(Nudge { from, by, key, left: (self.open_pack.blueprint.root.clone(), self.selection.clone()) });
    }
}
