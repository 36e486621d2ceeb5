//! Keeps the bots' thinking off the window's thread, and has it done while the last move is still being shown.

use delvekit_game::game::forethought::{Position, Thought};
use delvekit_table::{Table, Thinker};
use eframe::egui::Context;

use crate::worker::Worker;

#[derive(Default)]
pub struct Thinking {
    worker: Option<Worker<Position, Vec<Thought>>>,
    /// The table has been given thoughts for its next step.
    is_done: bool,
}

impl Thinking {
    /// Sets the bots thinking, if the next step is theirs and they have yet to. Gives whether it has.
    pub fn start(&mut self, context: &Context, table: &Table) -> bool {
        let Some(position) = (!self.is_done && !self.is_busy()).then(|| table.position()).flatten() else {
            return false;
        };
        let start = || Worker::keeping(context, |thinker: &mut Thinker, position| thinker.think(&position));
        self.worker.get_or_insert_with(start).ask(position);
        true
    }

    /// Gives whether the table's next step can be taken without waiting for a bot.
    pub fn is_ready(&mut self, table: &mut Table) -> bool {
        if let Some(thoughts) = self.worker.as_mut().and_then(Worker::take) {
            table.take_thoughts(thoughts);
            self.is_done = true;
        }
        !self.is_busy()
    }

    fn is_busy(&self) -> bool {
        self.worker.as_ref().is_some_and(Worker::is_busy)
    }

    /// For once the step has been taken.
    pub fn go_on(&mut self) {
        self.is_done = false;
    }
}
