//! Geometry: squares, walls, sight, shapes and paths. Knows nothing of what stands on the board.

mod board;
mod edges;
mod paths;
mod shapes;
mod sight;
mod square;

pub use board::{Board, Cell, Diagonals, Geometry, Passing};
pub use edges::{next_along, northwest, runs};
pub use paths::{EntryCost, Flood, Stride};
pub use square::{Edge, Grid, Rect, Square};

#[cfg(test)]
mod tests;
