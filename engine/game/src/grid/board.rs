//! What blocks each square and edge, and which single steps that leaves open.

use std::collections::BTreeMap;

use super::{Diagonals, Edge, Geometry, Grid, Rect, Square};

/// What is trying to get through.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Passing {
    /// Anything that walks or is moved across the board.
    Bodies = 0,
    /// A line of sight.
    Sight = 5,
    /// Bodies, with only walls and doors in the way: a chest has no corner to go around, and can be flown over.
    Corners = 10,
}

/// For each way of passing, one bit for the square and one for each edge.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cell(u16);

impl Cell {
    /// A square that is closed to every way of passing, as is all that lies off the board.
    pub const ROCK: Cell = Cell(1 | 1 << 5 | 1 << 10);

    /// Blocks the whole square, or one edge of it.
    pub fn block(&mut self, passing: Passing, edge: Option<Edge>) {
        self.0 |= Cell::bit(passing, edge);
    }

    pub(crate) fn blocks(self, passing: Passing, edge: Option<Edge>) -> bool {
        self.0 & Cell::bit(passing, edge) != 0
    }

    fn bit(passing: Passing, edge: Option<Edge>) -> u16 {
        1 << (passing as u16 + edge.map_or(0, |edge| edge as u16 + 1))
    }
}

/// The map as movement and sight meet it: what is blocked, and which squares are linked.
#[derive(Clone, Debug)]
pub struct Board {
    /// A blocked edge is marked in both of its squares.
    pub cells: Grid<Cell>,
    /// Stairs, pits and portals: the squares that one step leads to from each.
    pub links: BTreeMap<Square, Vec<Square>>,
    pub(crate) geometry: Geometry,
}

impl Board {
    /// What blocks a square and its edges. Off the board it is solid rock.
    pub fn cell(&self, square: Square) -> Cell {
        self.cells.get(square).copied().unwrap_or(Cell::ROCK)
    }

    /// Whether the square itself lets this through, whatever is on its edges. False off the board.
    pub fn is_open(&self, square: Square, passing: Passing) -> bool {
        !self.cell(square).blocks(passing, None)
    }

    /// Whether the edge between two squares that share one is open.
    fn edge_open(&self, from: Square, to: Square, passing: Passing) -> bool {
        let edge = match (to.x - from.x, to.y - from.y) {
            (0, -1) => Edge::North,
            (1, 0) => Edge::East,
            (0, 1) => Edge::South,
            _ => Edge::West,
        };
        !self.cell(from).blocks(passing, Some(edge))
    }

    /// For two squares that touch at a corner: whether each of the two ways around it is open.
    fn ways_around(&self, from: Square, to: Square, passing: Passing) -> [bool; 2] {
        [Square::new(to.x, from.y), Square::new(from.x, to.y)].map(|beside| {
            self.is_open(beside, passing)
                && self.edge_open(from, beside, passing)
                && self.edge_open(beside, to, passing)
        })
    }

    /// Whether nothing lies between two neighbouring squares. What stands in them does not count.
    pub(super) fn joined(&self, from: Square, to: Square, passing: Passing) -> bool {
        if self.geometry.lattice.is_hexes() {
            return self.geometry.lattice.hexes_apart(from, to) <= 1;
        } else if from.x == to.x || from.y == to.y {
            return from == to || self.edge_open(from, to, passing);
        }
        self.ways_around(from, to, passing).contains(&true)
    }

    /// Whether a body can step from a square into its neighbour.
    pub fn can_step(&self, from: Square, to: Square) -> bool {
        self.can_pass(from, to, Passing::Bodies)
    }

    /// The same, for one that walks or one that flies.
    #[inline]
    pub fn can_pass(&self, from: Square, to: Square, passing: Passing) -> bool {
        if !self.is_open(to, passing) {
            return false;
        } else if self.geometry.lattice.is_hexes() {
            return self.joined(from, to, passing);
        } else if from.x == to.x || from.y == to.y {
            return self.edge_open(from, to, passing);
        }
        let corners = self.ways_around(from, to, Passing::Corners);
        self.geometry.diagonals != Diagonals::Never
            && (corners == [true, true] || self.geometry.cut_corners && corners != [false, false])
    }

    /// Whether a body fits with its top left at `at`, with no wall through it.
    pub fn fits(&self, at: Square, size: i32) -> bool {
        self.fits_passing(at, size, Passing::Bodies)
    }

    /// The same, for one that walks or one that flies.
    #[inline]
    pub fn fits_passing(&self, at: Square, size: i32, passing: Passing) -> bool {
        let body = Rect::sized(at, size);
        body.squares().all(|square| {
            let cell = self.cell(square);
            let cut = |edge: Edge| body.contains(edge.beyond(square)) && cell.blocks(passing, Some(edge));
            !cell.blocks(passing, None) && !cut(Edge::East) && !cut(Edge::South)
        })
    }

    /// For two neighbouring squares. Where nobody steps diagonally, corners do not touch.
    fn adjoins(&self, a: Square, b: Square) -> bool {
        (a.x == b.x || a.y == b.y || self.geometry.diagonals != Diagonals::Never || self.geometry.lattice.is_hexes())
            && self.joined(a, b, Passing::Corners)
    }

    /// Whether two bodies are side by side or corner to corner, with no wall between.
    pub fn touching(&self, a: Rect, b: Rect) -> bool {
        let (dx, dy) = a.gap(b);
        if dx > 1 || dy > 1 {
            return false;
        } else if a.min == a.max && b.min == b.max {
            return self.adjoins(a.min, b.min);
        }
        let near = |from: Square| b.clipped(Rect::sized(from, 1).grown(1)).squares().any(|to| self.adjoins(from, to));
        a.clipped(b.grown(1)).squares().any(near)
    }

    /// Whether a wall's corner lies between two squares that touch diagonally.
    pub fn corner_between(&self, a: Square, b: Square) -> bool {
        !self.geometry.lattice.is_hexes()
            && (a.x - b.x).abs() == 1
            && (a.y - b.y).abs() == 1
            && self.ways_around(a, b, Passing::Corners) != [true, true]
    }
}
