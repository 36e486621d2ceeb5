//! Squares, their edges, rectangles of them, and a value for each square of a rectangle.

use std::fmt;

use serde::{Deserialize, Serialize};

/// One square of the board, written `[column, row]`. Squares sort in reading order.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(from = "[i32; 2]", into = "[i32; 2]")]
pub struct Square {
    /// The row, growing downward.
    pub y: i32,
    /// The column, growing to the right.
    pub x: i32,
}

impl Square {
    /// The square at a column and row.
    pub const fn new(x: i32, y: i32) -> Square {
        Square { y, x }
    }

    /// The square so many columns and rows away.
    #[must_use]
    pub const fn offset(self, dx: i32, dy: i32) -> Square {
        Square::new(self.x.saturating_add(dx), self.y.saturating_add(dy))
    }
}

impl From<[i32; 2]> for Square {
    fn from([x, y]: [i32; 2]) -> Square {
        Square::new(x, y)
    }
}

impl From<Square> for [i32; 2] {
    fn from(square: Square) -> [i32; 2] {
        [square.x, square.y]
    }
}

impl fmt::Display for Square {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "[{}, {}]", self.x, self.y)
    }
}

/// One of a square's four edges.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Edge {
    /// The top.
    North,
    /// The right.
    East,
    /// The bottom.
    South,
    /// The left.
    West,
}

impl Edge {
    /// All four, clockwise from the top.
    pub const ALL: [Edge; 4] = [Edge::North, Edge::East, Edge::South, Edge::West];
    /// The words that packs use for the edges, in the order of [`Edge::ALL`].
    pub const NAMES: [&str; 4] = ["north", "east", "south", "west"];

    /// The edge that one of [`Edge::NAMES`] stands for, or `None` for any other word.
    pub fn named(name: &str) -> Option<Edge> {
        Edge::NAMES.iter().position(|known| *known == name).map(|index| Edge::ALL[index])
    }

    /// The square on the other side of this edge of `square`.
    pub fn beyond(self, square: Square) -> Square {
        let (dx, dy) = [(0, -1), (1, 0), (0, 1), (-1, 0)][self as usize];
        square.offset(dx, dy)
    }

    /// The edge of one square that another is beyond, if they share one.
    pub fn between(square: Square, other: Square) -> Option<Edge> {
        Edge::ALL.into_iter().find(|edge| edge.beyond(square) == other)
    }

    /// This edge after so many quarter turns clockwise.
    pub fn turned(self, quarters: usize) -> Edge {
        Edge::ALL[(self as usize + quarters) % 4]
    }
}

/// A rectangle of squares, both corners included.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rect {
    /// The top left square.
    pub min: Square,
    /// The bottom right square.
    pub max: Square,
}

impl Rect {
    /// The one of its squares that is nearest to another.
    pub fn nearest_to(self, square: Square) -> Square {
        Square::new(square.x.clamp(self.min.x, self.max.x), square.y.clamp(self.min.y, self.max.y))
    }

    /// The smallest rectangle that holds both squares.
    pub fn spanning(a: Square, b: Square) -> Rect {
        Rect { min: Square::new(a.x.min(b.x), a.y.min(b.y)), max: Square::new(a.x.max(b.x), a.y.max(b.y)) }
    }

    /// The squares under something `size` squares wide whose top left is `at`.
    pub fn sized(at: Square, size: i32) -> Rect {
        Rect { min: at, max: at.offset(size - 1, size - 1) }
    }

    /// Squares across.
    pub fn width(self) -> i32 {
        self.max.x - self.min.x + 1
    }

    /// Squares down.
    pub fn height(self) -> i32 {
        self.max.y - self.min.y + 1
    }

    /// Whether the square is inside.
    pub fn contains(self, square: Square) -> bool {
        (self.min.x..=self.max.x).contains(&square.x) && (self.min.y..=self.max.y).contains(&square.y)
    }

    /// Every square, in reading order.
    pub fn squares(self) -> impl Iterator<Item = Square> {
        // Most rectangles are one square, for which two nested ranges cost several times as much as this.
        let first = (self.min.x <= self.max.x && self.min.y <= self.max.y).then_some(self.min);
        std::iter::successors(first, move |at| match at.x < self.max.x {
            true => Some(Square::new(at.x + 1, at.y)),
            false => (at.y < self.max.y).then(|| Square::new(self.min.x, at.y + 1)),
        })
    }

    /// The smallest rectangle that holds both.
    #[must_use]
    pub fn union(self, other: Rect) -> Rect {
        Rect { min: Rect::spanning(self.min, other.min).min, max: Rect::spanning(self.max, other.max).max }
    }

    /// This rectangle with a margin on every side.
    #[must_use]
    pub fn grown(self, margin: i32) -> Rect {
        Rect { min: self.min.offset(-margin, -margin), max: self.max.offset(margin, margin) }
    }

    /// The squares in both; none if they do not meet.
    pub fn clipped(self, other: Rect) -> Rect {
        Rect { min: Rect::spanning(self.min, other.min).max, max: Rect::spanning(self.max, other.max).min }
    }

    /// Columns and rows from the nearest square of one to the nearest of the other.
    pub fn gap(self, other: Rect) -> (i32, i32) {
        (
            (other.min.x - self.max.x).max(self.min.x - other.max.x).max(0),
            (other.min.y - self.max.y).max(self.min.y - other.max.y).max(0),
        )
    }
}

/// A value for each square of a rectangle.
#[derive(Clone, Debug, PartialEq)]
pub struct Grid<T> {
    bounds: Rect,
    cells: Vec<T>,
}

impl<T: Clone> Grid<T> {
    /// A grid with a copy of `fill` in every square of `bounds`.
    pub fn new(bounds: Rect, fill: T) -> Grid<T> {
        Grid { bounds, cells: vec![fill; (bounds.width() * bounds.height()) as usize] }
    }
}

impl<T> Grid<T> {
    /// The squares that it has a value for.
    pub fn bounds(&self) -> Rect {
        self.bounds
    }

    /// A square's number, in reading order.
    pub fn place(&self, square: Square) -> Option<usize> {
        let Rect { min, .. } = self.bounds;
        self.bounds.contains(square).then(|| ((square.y - min.y) * self.bounds.width() + square.x - min.x) as usize)
    }

    /// The square that has this number: the inverse of [`Grid::place`]. The number is not checked against the bounds.
    pub fn square(&self, place: usize) -> Square {
        let width = self.bounds.width() as u32;
        self.bounds.min.offset((place as u32 % width) as i32, (place as u32 / width) as i32)
    }

    /// A square's value, or `None` outside the bounds.
    pub fn get(&self, square: Square) -> Option<&T> {
        self.cells.get(self.place(square)?)
    }

    /// A square's value to change, or `None` outside the bounds.
    pub fn get_mut(&mut self, square: Square) -> Option<&mut T> {
        let index = self.place(square)?;
        self.cells.get_mut(index)
    }

    /// Does nothing outside the bounds.
    pub fn set(&mut self, square: Square, value: T) {
        if let Some(cell) = self.get_mut(square) {
            *cell = value;
        }
    }

    /// Every square with its value, in reading order.
    pub fn iter(&self) -> impl Iterator<Item = (Square, &T)> {
        self.bounds.squares().zip(&self.cells)
    }
}

impl<T> std::ops::Index<usize> for Grid<T> {
    type Output = T;

    fn index(&self, place: usize) -> &T {
        &self.cells[place]
    }
}

impl<T> std::ops::IndexMut<usize> for Grid<T> {
    fn index_mut(&mut self, place: usize) -> &mut T {
        &mut self.cells[place]
    }
}
