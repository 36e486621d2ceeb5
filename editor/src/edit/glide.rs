//! Moving by the arrows. A run of them is one move from where it began, so that ground harms nothing that it passes over.

use std::sync::Arc;

use delvekit_engine::edit::{Motion, Plan, Selection, Sketch, Yaml};

use super::Editor;

pub struct Glide {
    from: (Arc<Plan>, Selection),
    by: (i32, i32),
    /// How it left things. If they are otherwise, the run is over.
    left: (Yaml, Selection),
    /// Its step of the history.
    key: u64,
}

impl Editor {
    pub(super) fn nudge(&mut self, (dx, dy): (i32, i32)) {
        let (plan, catalogue) = (self.desk.plan.clone(), self.desk.catalogue.clone());
        let (from, by, key) = match self.glide.take() {
            Some(run) if run.left.0.is(&plan.root) && run.left.1 == self.selection => (run.from, run.by, run.key),
            earlier => ((plan, self.selection.clone()), (0, 0), earlier.map_or(1, |run| run.key + 1)),
        };
        let (by, mut moved) = ((by.0 + dx, by.1 + dy), Sketch::new(&catalogue, &from.0, from.1.clone()));
        if by != (0, 0) {
            moved.shift(Motion::shift(by));
        }
        let (root, selection) = (moved.root, moved.selection);
        self.edit(("Move", Some(key)), Vec::new(), |sketch| (sketch.root, sketch.selection) = (root, selection));
        self.glide = Some(Glide { from, by, key, left: (self.desk.plan.root.clone(), self.selection.clone()) });
    }
}
