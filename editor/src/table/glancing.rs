//! Has another thread work out a turn's options, the moves on offer, and what to say of the thing that is pointed at.

use delvekit_table::{Foresight, Glance, PlayerId, Table, Thinker};
use eframe::egui::Context;

use crate::worker::Worker;

#[derive(Default)]
pub struct Glancing(Option<Worker<Glance, Foresight>>);

impl Glancing {
    pub fn is_busy(&self) -> bool {
        self.0.as_ref().is_some_and(Worker::is_busy)
    }

    /// A board asks in every frame until it has its answer, so one that comes at a busy time is simply passed over.
    /// Gives whether it has set the thread to work.
    pub fn ask(&mut self, context: &Context, table: &Table, player: PlayerId, thing: Option<&str>) -> bool {
        let is_wanted = !self.is_busy() && table.wants_foresight(player, thing);
        let Some(glance) = is_wanted.then(|| table.glance(player, thing)).flatten() else { return false };
        self.0.get_or_insert_with(|| Worker::keeping(context, Thinker::foresee)).ask(glance);
        true
    }

    /// For when another table takes this one's place.
    pub fn forget(&mut self) {
        self.0 = None;
    }

    /// Gives whether that has been a frame's work.
    pub fn follow(&mut self, table: &Table) -> bool {
        let Some(foresight) = self.0.as_mut().and_then(Worker::take) else { return false };
        let is_much = foresight.is_of_a_decision();
        table.take_foresight(foresight);
        is_much
    }
}
