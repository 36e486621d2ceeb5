//! Which way round a tile is laid.

use super::Yaml;
use crate::grid::{Edge, Square};

/// Perhaps flipped from left to right, and then turned clockwise.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Pose {
    /// Left and right change places.
    pub flip: bool,
    /// Quarter turns, from 0 to 3.
    pub quarters: usize,
}

impl Pose {
    /// That of an entry of `tiles`.
    pub fn of(stamp: &Yaml) -> Pose {
        let quarters = stamp.get("turn").as_whole().unwrap_or(0).max(0) as usize / 90 % 4;
        Pose { flip: stamp.get("flip").as_flag() == Some(true), quarters }
    }

    /// This, and after it another.
    #[must_use]
    pub fn then(self, next: Pose) -> Pose {
        let kept = if next.flip { 4 - self.quarters } else { self.quarters };
        Pose { flip: self.flip != next.flip, quarters: (kept + next.quarters) % 4 }
    }

    /// What takes it back.
    #[must_use]
    pub fn undone(self) -> Pose {
        if self.flip { self } else { Pose { flip: false, quarters: (4 - self.quarters) % 4 } }
    }

    /// Where a square of the rectangle from [0, 0] to `far` goes. The rectangle's top left stays.
    pub fn square(self, Square { x, y }: Square, far: Square) -> Square {
        let x = if self.flip { far.x - x } else { x };
        match self.quarters {
            0 => Square::new(x, y),
            1 => Square::new(far.y - y, x),
            2 => Square::new(far.x - x, far.y - y),
            _ => Square::new(y, far.x - x),
        }
    }

    /// Which edge of its square an edge becomes.
    pub fn edge(self, edge: Edge) -> Edge {
        edge.turned(self.quarters + if self.flip && matches!(edge, Edge::East | Edge::West) { 2 } else { 0 })
    }
}
