//! Thin walls: one name for each edge, and edges joined into straight runs.

use std::collections::BTreeSet;

use super::{Edge, Square};

/// An edge as the north or west one of a square.
pub fn northwest(square: Square, edge: Edge) -> (Square, Edge) {
    if matches!(edge, Edge::North | Edge::West) { (square, edge) } else { (edge.beyond(square), edge.turned(2)) }
}

/// The same edge of the next square, to the right or below.
pub fn next_along((square, edge): (Square, Edge)) -> (Square, Edge) {
    (if matches!(edge, Edge::North | Edge::South) { square.offset(1, 0) } else { square.offset(0, 1) }, edge)
}

/// Each run's first square, its edge and its length.
pub fn runs(mut edges: BTreeSet<(Square, Edge)>) -> Vec<(Square, Edge, i32)> {
    let mut runs = Vec::new();
    while let Some(first @ (at, edge)) = edges.pop_first() {
        runs.push((at, edge, std::iter::successors(Some(first), |last| edges.take(&next_along(*last))).count() as i32));
    }
    runs
}
