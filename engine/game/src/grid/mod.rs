//! Geometry: squares and hexes, walls, sight, shapes and paths. Knows nothing of what stands on the board.

mod board;
mod edges;
mod geometry;
mod lattice;
mod paths;
mod shapes;
mod sight;
mod square;

pub use board::{Board, Cell, Passing};
pub use edges::{next_along, northwest, runs};
pub use geometry::{Diagonals, Geometry};
pub use lattice::Lattice;
pub use paths::{EntryCost, Flood, Stride};
pub use square::{Edge, Grid, Rect, Square};

#[cfg(test)]
mod tests;
