//! Drawing a board, for the table and the editor alike.

mod figures;
mod ground;
mod stone;

use delvekit_engine::{Edge, Square};
use eframe::egui::{Pos2, Rect, Vec2, vec2};

pub use figures::Figure;
pub use ground::{Floor, paint_ground, paint_thin_walls};

/// A rectangle of squares, as against one of the screen.
pub type Squares = delvekit_engine::Rect;

/// Where each square is on the screen.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Camera {
    /// Where the top left corner of the square [0, 0] is.
    pub origin: Pos2,
    pub size: f32,
}

pub fn corner(square: Square) -> Vec2 {
    vec2(square.x as f32, square.y as f32)
}

impl Camera {
    pub fn rect(self, square: Square) -> Rect {
        Rect::from_min_size(self.origin + corner(square) * self.size, Vec2::splat(self.size))
    }

    pub fn area(self, squares: Squares) -> Rect {
        self.rect(squares.min).union(self.rect(squares.max))
    }

    /// A strip along one edge of a square.
    pub fn edge(self, square: Square, edge: Edge, thickness: f32) -> Rect {
        let here = self.rect(square);
        let beyond = self.rect(edge.beyond(square));
        here.expand(thickness / 2.0).intersect(beyond.expand(thickness / 2.0))
    }

    /// Where a thing is drawn.
    pub fn place(self, at: Square, size: i32, edge: Option<Edge>) -> Rect {
        match edge {
            Some(edge) => Rect::from_center_size(self.edge(at, edge, 1.0).center(), Vec2::splat(self.size * 0.6)),
            None => self.area(Squares::sized(at, size)),
        }
    }

    /// A point of the screen in columns and rows, with their fractions.
    pub fn point(self, at: Pos2) -> Vec2 {
        (at - self.origin) / self.size
    }

    pub fn square(self, at: Pos2) -> Square {
        let point = self.point(at).floor();
        Square::new(point.x as i32, point.y as i32)
    }

    /// Those of some squares that are in or beside a part of the screen.
    pub fn showing(self, screen: Rect, all: Squares) -> Squares {
        let min = self.square(screen.min).offset(-1, -1);
        let max = self.square(screen.max).offset(1, 1);
        Squares {
            min: Square::new(min.x.max(all.min.x), min.y.max(all.min.y)),
            max: Square::new(max.x.min(all.max.x), max.y.min(all.max.y)),
        }
    }

    #[must_use]
    pub fn shifted(self, (columns, rows): (i32, i32)) -> Camera {
        Camera { origin: self.origin + corner(Square::new(columns, rows)) * self.size, ..self }
    }
}
