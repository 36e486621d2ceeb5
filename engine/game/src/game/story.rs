//! All that has happened in a game, and how much of it has been handed out.

use std::cell::Cell;

use crate::rules::{Message, Record};

#[derive(Clone, Default)]
pub(crate) struct Story {
    records: Vec<Record>,
    /// How much of it `Game::take_events` has handed out.
    taken: usize,
    /// The shortest that it has been since a table last asked.
    unchanged: Cell<usize>,
}

impl Story {
    /// One that has all been told already.
    pub fn resumed(records: Vec<Record>) -> Story {
        Story { taken: records.len(), records, unchanged: Cell::new(0) }
    }

    pub fn since(&self, place: usize) -> &[Record] {
        self.records.get(place..).unwrap_or_default()
    }

    pub fn len(&self) -> usize {
        self.records.len()
    }

    pub fn extend(&mut self, records: impl IntoIterator<Item = Record>) {
        self.records.extend(records);
    }

    pub fn announce(&mut self, kind: &str, message: Message) {
        self.records.push(Record::announcing(kind, message));
    }

    pub fn truncate(&mut self, length: usize) {
        self.records.truncate(length);
        self.taken = self.taken.min(length);
        self.unchanged.set(self.unchanged.get().min(length));
    }

    /// Gives where what has not been handed out begins, and counts it as handed out.
    pub fn take(&mut self) -> usize {
        std::mem::replace(&mut self.taken, self.records.len())
    }

    /// How much of it stands as it did when this was last asked.
    pub fn take_unchanged(&self) -> usize {
        self.unchanged.replace(self.records.len())
    }
}
