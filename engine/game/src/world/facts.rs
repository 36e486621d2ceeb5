//! What rules most often ask of a thing, gathered from its components by one query.

use super::components::{Health, Notes, Position};
use super::stats::Stats;
use crate::grid::{Rect, Square};

pub(super) type FactsQuery = (&'static Stats, &'static Position, &'static Health, &'static Notes);

/// One thing as it is just now. It also reads as its [`Stats`].
#[derive(Clone, Copy, Debug)]
pub struct Facts<'w> {
    /// What is derived from its definition, gear and effects.
    pub stats: &'w Stats,
    /// Whether the party has noticed it, and when it last acted.
    pub notes: Notes,
    at: Option<Square>,
    health: Health,
}

impl std::ops::Deref for Facts<'_> {
    type Target = Stats;

    fn deref(&self) -> &Stats {
        self.stats
    }
}

impl<'w> Facts<'w> {
    #[inline(always)]
    pub(super) fn new((stats, position, health, notes): (&'w Stats, &Position, &Health, &Notes)) -> Facts<'w> {
        Facts { stats, at: position.0, health: *health, notes: *notes }
    }

    /// A standing thing keeps one point even if a reload lowered its maximum below its wounds.
    pub fn hp(&self) -> Option<i32> {
        self.max_hp.map(|max| if self.health.down { 0 } else { max.saturating_sub(self.health.wounds).clamp(1, max) })
    }

    /// Its top left square, if it is on the board.
    pub fn at(&self) -> Option<Square> {
        self.at
    }

    /// The squares that it covers.
    pub fn body(&self) -> Option<Rect> {
        self.at.map(|at| super::stats::body_at(at, self.size, self.edge))
    }

    /// It has been defeated, and has not been healed since.
    pub fn is_down(&self) -> bool {
        self.health.down
    }

    /// On the board and not defeated.
    pub fn standing(&self) -> bool {
        !self.health.down && self.at.is_some()
    }
}
