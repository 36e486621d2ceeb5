//! All that has happened in a game, and how much of it has been handed out.

use std::cell::Cell;

use crate::rules::{Message, Record};

#[derive(Clone, Default)]
pub(crate) struct Story {
    records: Vec<Record>,
    /// How many came before those, and the few of them that are still kept, each with its place.
    forgotten: usize,
    journal: Vec<(usize, Record)>,
    /// How much of it `Game::take_events` has handed out.
    taken: usize,
    /// The shortest that it has been since a table last asked.
    unchanged: Cell<usize>,
}

impl Story {
    /// One that has all been told already.
    pub fn resumed(records: Vec<Record>) -> Story {
        Story { taken: records.len(), records, ..Story::default() }
    }

    /// Any that have been forgotten are left out.
    pub fn since(&self, place: usize) -> &[Record] {
        self.records.get(place.saturating_sub(self.forgotten)..).unwrap_or_default()
    }

    /// All that is kept from a place on, each with its place.
    pub fn numbered(&self, from: usize) -> impl Iterator<Item = (usize, &Record)> {
        let kept = &self.journal[self.journal.partition_point(|(place, _)| *place < from)..];
        kept.iter().map(|(place, record)| (*place, record)).chain((from.max(self.forgotten)..).zip(self.since(from)))
    }

    /// Forgets so many more of the earliest, except for those that are wanted.
    pub fn forget(&mut self, count: usize, is_wanted: impl Fn(&Record) -> bool) {
        let old = (self.forgotten..).zip(self.records.drain(..count));
        self.journal.extend(old.filter(|(_, record)| is_wanted(record)));
        self.forgotten += count;
    }

    pub fn len(&self) -> usize {
        self.forgotten + self.records.len()
    }

    pub fn extend(&mut self, records: impl IntoIterator<Item = Record>) {
        self.records.extend(records);
    }

    pub fn announce(&mut self, kind: &str, message: Message) {
        self.records.push(Record::announcing(kind, message));
    }

    pub fn truncate(&mut self, length: usize) {
        self.records.truncate(length.saturating_sub(self.forgotten));
        self.taken = self.taken.min(length);
        self.unchanged.set(self.unchanged.get().min(length));
    }

    /// Gives where what has not been handed out begins, and counts it as handed out.
    pub fn take(&mut self) -> usize {
        let length = self.len();
        std::mem::replace(&mut self.taken, length)
    }

    /// How much of it stands as it did when this was last asked.
    pub fn take_unchanged(&self) -> usize {
        self.unchanged.replace(self.len())
    }
}
