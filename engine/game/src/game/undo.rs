//! The moments that a person can go back to. Only the latest is whole: each before it is kept as what differs from the next.

use super::log::Moment;
use crate::world::{Difference, Snapshot};

/// How far the log and the story had got.
#[derive(Clone, Copy)]
pub struct Bookmark {
    /// How many checkpoints the log had had.
    pub era: u32,
    pub entries: usize,
    pub story: usize,
}

/// Where one undo goes back to.
pub struct Point<State = Snapshot> {
    pub moment: Moment<State>,
    pub bookmark: Bookmark,
}

#[derive(Default)]
pub struct UndoStack {
    earlier: Vec<Point<Difference>>,
    latest: Option<Point>,
}

impl UndoStack {
    pub fn latest(&self) -> Option<&Point> {
        self.latest.as_ref()
    }

    pub fn depth(&self) -> usize {
        self.earlier.len() + usize::from(self.latest.is_some())
    }

    pub fn earliest(&self) -> Option<Bookmark> {
        self.earlier.first().map(|point| point.bookmark).or(self.latest.as_ref().map(|point| point.bookmark))
    }

    pub fn keep_latest(&mut self, count: usize) {
        self.earlier.drain(..self.depth().saturating_sub(count.max(1)));
    }

    pub fn push(&mut self, point: Point) {
        if let Some(Point { moment, bookmark }) = self.latest.take() {
            let moment = moment.map(|state| Difference::between(state, &point.moment.state));
            self.earlier.push(Point { moment, bookmark });
        }
        self.latest = Some(point);
    }

    pub fn pop(&mut self) -> Option<Point> {
        let point = self.latest.take()?;
        if let Some(Point { moment, bookmark }) = self.earlier.pop() {
            let moment = moment.map(|difference| difference.applied_to(point.moment.state.clone()));
            self.latest = Some(Point { moment, bookmark });
        }
        Some(point)
    }
}
