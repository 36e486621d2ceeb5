//! Drawing a board, for the table and the editor alike.

mod figures;
mod ground;
mod stone;

use delvekit_engine::{Edge, Lattice, Square};
use eframe::egui::{self, Color32, Mesh, Painter, Pos2, Rect, Shape, Stroke, Vec2};

pub use figures::Figure;
pub use ground::{Floor, paint_ground, paint_thin_walls};

/// A rectangle of squares, as against one of the screen.
pub type Squares = delvekit_engine::Rect;

/// Where each square is on the screen.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Camera {
    /// Where the top left corner of the square [0, 0] is.
    pub origin: Pos2,
    /// From the middle of one square or hex to that of the next.
    pub size: f32,
    pub lattice: Lattice,
}

/// The middle of a square or a hex, where neighbours are 1 apart.
pub fn centre(lattice: Lattice, square: Square) -> Vec2 {
    lattice.centre(square).into()
}

/// The box around some squares or hexes, likewise.
pub fn extent(lattice: Lattice, squares: Squares) -> Rect {
    let [least, most] = lattice.extent(squares);
    Rect::from_min_max(least.into(), most.into())
}

impl Camera {
    /// A square, or the square that a token fills in a hex.
    pub fn rect(self, square: Square) -> Rect {
        Rect::from_center_size(self.origin + centre(self.lattice, square) * self.size, Vec2::splat(self.size))
    }

    /// Where a pointer counts as being on a square or a hex. These meet with no gap and no overlap.
    pub fn cell(self, square: Square) -> Rect {
        Rect::from_center_size(self.rect(square).center(), Vec2::from(self.lattice.pitch()) * self.size)
    }

    pub fn area(self, squares: Squares) -> Rect {
        let Rect { min, max } = extent(self.lattice, squares);
        Rect::from_min_max(self.origin + min.to_vec2() * self.size, self.origin + max.to_vec2() * self.size)
    }

    /// The corners of a square or a hex, so many points in from its sides.
    pub fn corners(self, square: Square, inset: f32) -> Vec<Pos2> {
        let middle = self.rect(square).center();
        self.lattice
            .corners()
            .into_iter()
            .map(|corner| middle + Vec2::from(corner) * (self.size - 2.0 * inset))
            .collect()
    }

    /// Adds a square or a hex to a mesh.
    pub fn fill(self, mesh: &mut Mesh, square: Square, inset: f32, color: Color32) {
        if self.lattice.is_hexes() {
            add_polygon(mesh, &self.corners(square, inset), color, |_| egui::epaint::WHITE_UV);
        } else {
            mesh.add_colored_rect(self.rect(square).shrink(inset), color);
        }
    }

    /// Adds a whole one. Squares of one colour that come in a row are one rectangle, which keeps a large map's mesh small.
    pub fn fill_in_rows(self, mesh: &mut Mesh, square: Square, color: Color32) {
        let rect = self.rect(square);
        match &mut mesh.vertices[..] {
            [.., top, _, bottom]
                if !self.lattice.is_hexes() && top.color == color && top.pos.distance_sq(rect.left_top()) < 0.01 =>
            {
                top.pos.x = rect.right();
                bottom.pos.x = rect.right();
            }
            _ => self.fill(mesh, square, 0.0, color),
        }
    }

    pub fn outline(self, painter: &Painter, square: Square, stroke: Stroke) {
        painter.add(Shape::closed_line(self.corners(square, stroke.width / 2.0), stroke));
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
            None => self.rect(at).union(self.rect(Squares::sized(at, size).max)),
        }
    }

    /// A point of the screen as one of the map, where neighbours are 1 apart.
    pub fn point(self, at: Pos2) -> Vec2 {
        (at - self.origin) / self.size
    }

    pub fn square(self, at: Pos2) -> Square {
        self.lattice.square_at(self.point(at).into())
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

    /// One that draws at one square what this draws at another.
    #[must_use]
    pub fn shifted(self, from: Square, to: Square) -> Camera {
        Camera { origin: self.origin + (centre(self.lattice, to) - centre(self.lattice, from)) * self.size, ..self }
    }
}

/// Adds a convex shape to a mesh. `uv` gives the place in the mesh's texture of each corner.
fn add_polygon(mesh: &mut Mesh, corners: &[Pos2], color: Color32, uv: impl Fn(Pos2) -> Pos2) {
    let first = mesh.vertices.len() as u32;
    mesh.vertices.extend(corners.iter().map(|&pos| egui::epaint::Vertex { pos, uv: uv(pos), color }));
    for next in first + 2..first + corners.len() as u32 {
        mesh.add_triangle(first, next - 1, next);
    }
}
