//! The one way of measuring a board: what is next to what, how far apart, and which way is straight on.

use super::lattice::STEPS;
use super::{Lattice, Rect, Square};

/// What a diagonal step costs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Diagonals {
    /// One square, the same as a straight step.
    #[default]
    Equal,
    /// One, then two, then one.
    Alternate,
    /// Two squares.
    Double,
    /// No diagonal step is allowed, and distance is counted along rows and columns.
    Never,
}

/// The map's lattice, and the rule set's way with the diagonals of squares.
#[derive(Clone, Copy, Debug, Default)]
pub struct Geometry {
    /// Squares or hexes.
    pub lattice: Lattice,
    /// What a diagonal step costs, and whether one may be taken at all.
    pub diagonals: Diagonals,
    /// Whether a diagonal step may brush one wall's corner. None ever squeezes between two.
    pub cut_corners: bool,
}

impl Geometry {
    /// The price of a diagonal step, in half squares.
    pub(super) fn diagonal_halves(self) -> i32 {
        match self.diagonals {
            _ if self.lattice.is_hexes() => 2,
            Diagonals::Equal => 2,
            Diagonals::Alternate => 3,
            Diagonals::Double | Diagonals::Never => 4,
        }
    }

    /// Squares between the nearest parts of two rectangles, ignoring walls: 1 if side by side, and 0 if they overlap.
    #[inline]
    pub fn distance(self, a: Rect, b: Rect) -> i32 {
        if self.lattice.is_hexes() {
            return self.lattice.hexes_apart(a.min, b.min);
        }
        let (dx, dy) = a.gap(b);
        (dx - dy).abs() + dx.min(dy) * self.diagonal_halves() / 2
    }

    /// The places that one step leads to from another, were there no walls.
    pub fn neighbours(self, square: Square) -> impl Iterator<Item = Square> {
        let has_corners = !self.lattice.is_hexes() && self.diagonals != Diagonals::Never;
        let corners = STEPS[4..].iter().filter(move |_| has_corners).map(move |(dx, dy)| square.offset(*dx, *dy));
        self.lattice.sides(square).chain(corners)
    }

    /// The steps that keep closest to a straight line from `start`, the way that leads from one body to another.
    /// There are none if the bodies have one centre, and otherwise no end to them.
    pub fn onward(self, start: Square, from: Rect, to: Rect) -> impl Iterator<Item = Square> {
        let lattice = self.lattice;
        let [near, far] = [lattice.heading(from.min, to.min), lattice.heading(from.max, to.max)];
        let way = [near[0] + far[0], near[1] + far[1]];
        let next = move |at: &Square| {
            let forward = self.neighbours(*at).filter(|next| lattice.compare(lattice.heading(*at, *next), way).0 > 0);
            forward.min_by_key(|next| {
                let (along, aside) = lattice.compare(lattice.heading(start, *next), way);
                (aside, -along)
            })
        };
        std::iter::successors(Some(start), next).skip(1)
    }
}
