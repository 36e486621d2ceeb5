//! The outline of an object, and the squares and edges that it comes to.

use std::f64::consts::TAU;

use delvekit_game::grid::{Edge, Lattice, Rect, Square};

use super::format::Object;
use crate::import::json::{is_set, square};
use crate::import::lines::{Point, parted};

/// Corners of the polygon that stands for a curve.
const CURVE_CORNERS: u32 = 64;
/// In squares: a shape that is thinner than the first and longer than the second is a sliver.
const SLIVER: [f64; 2] = [0.45, 0.6];

/// Its points are in squares.
#[derive(Clone)]
pub struct Shape {
    corners: Vec<Point>,
    /// The line that it is, or that runs down the middle of it if it is a sliver.
    pub line: Option<Vec<Point>>,
    pub is_polygon: bool,
    lattice: Lattice,
}

/// A box with its corners rounded by so much.
fn rounded([width, height]: Point, [across, down]: Point) -> Vec<Point> {
    let corner = |step: u32| {
        let (sine, cosine) = (TAU * (f64::from(step) + 0.5) / f64::from(CURVE_CORNERS)).sin_cos();
        let middle =
            [if cosine > 0.0 { width - across } else { across }, if sine > 0.0 { height - down } else { down }];
        [middle[0] + across * cosine, middle[1] + down * sine]
    };
    (0..CURVE_CORNERS).map(corner).collect()
}

impl Shape {
    /// `size` is the object's in pixels, and `place` takes a point of its own frame to the map's squares.
    pub fn of(object: &Object, size: Point, place: impl Fn(Point) -> Point) -> Shape {
        // A quarter turn leaves a trace of error, which must not decide which side of a centre an outline is on.
        let place = |point: Point| place(point).map(|along| (along * 1e4).round() / 1e4);
        let all = |points: &[Point]| -> Vec<Point> { points.iter().copied().map(place).collect() };
        if let Some(points) = object.polyline.as_ref().or(object.polygon.as_ref()) {
            let corners = all(&Vec::from_iter(points.iter().map(|corner| corner.point())));
            let is_polygon = object.polyline.is_none();
            return Shape {
                line: (!is_polygon).then(|| corners.clone()),
                corners,
                is_polygon,
                lattice: Lattice::Squares,
            };
        }
        let [width, height] = size;
        let corners = if is_set(object.ellipse) {
            rounded(size, [width / 2.0, height / 2.0])
        } else if is_set(object.capsule) {
            rounded(size, [width.min(height) / 2.0; 2])
        } else {
            vec![[0.0, 0.0], [width, 0.0], [width, height], [0.0, height]]
        };
        let across = all(&[[0.0, height / 2.0], [width, height / 2.0]]);
        let down = all(&[[width / 2.0, 0.0], [width / 2.0, height]]);
        let length = |line: &[Point]| (line[1][0] - line[0][0]).hypot(line[1][1] - line[0][1]);
        let (long, short) = if length(&across) > length(&down) { (across, down) } else { (down, across) };
        let is_sliver = length(&short) < SLIVER[0] && length(&long) > SLIVER[1];
        Shape { corners: all(&corners), line: is_sliver.then_some(long), is_polygon: false, lattice: Lattice::Squares }
    }

    /// The same, where its points are those of a lattice's drawing. Hexes have no edges for it to lie along.
    pub fn among(self, lattice: Lattice) -> Shape {
        Shape { lattice, ..self }
    }

    /// The hex that has one corner of the box around it, or with `0.5` its middle.
    fn hex_at(&self, share: f64) -> Square {
        let most = f64::from(delvekit_game::limits::COORDINATE);
        let along = |[first, last]: Point| (first + share * (last - first)).clamp(-most, most) as f32;
        self.lattice.square_at([0, 1].map(|axis| along(self.span(axis))))
    }

    /// The hexes whose centres it covers, or else the one that its middle is in.
    fn hexes(&self, map: Rect) -> Vec<Rect> {
        let is_inside = |hex: &Square| {
            let [x, y] = self.lattice.centre(*hex).map(f64::from);
            let crossing = self.sides().filter(|(from, to)| (from[1] <= y) != (to[1] <= y));
            crossing.filter(|(from, to)| x < from[0] + (y - from[1]) * (to[0] - from[0]) / (to[1] - from[1])).count()
                % 2
                == 1
        };
        let near = Rect::spanning(self.hex_at(0.0), self.hex_at(1.0)).grown(1).clipped(map);
        let mut hexes: Vec<Square> = near.squares().filter(is_inside).collect();
        hexes.extend(Some(self.hex_at(0.5)).filter(|middle| hexes.is_empty() && map.contains(*middle)));
        hexes.into_iter().map(|hex| Rect::sized(hex, 1)).collect()
    }

    fn span(&self, axis: usize) -> Point {
        [f64::min, f64::max].map(|end| self.corners.iter().map(|point| point[axis]).reduce(end).unwrap_or(0.0))
    }

    /// The squares around it.
    pub fn bounds(&self) -> Option<Rect> {
        if self.lattice.is_hexes() {
            return Some(Rect::spanning(self.hex_at(0.0), self.hex_at(1.0)));
        }
        let ends = |axis: usize| {
            let [least, most] = self.span(axis);
            match (first_centre_from(least), first_centre_from(most) - 1.0) {
                (first, last) if first <= last => [first, last],
                _ => [least.midpoint(most).floor(); 2],
            }
        };
        Some(Rect::spanning(square([ends(0)[0], ends(1)[0]])?, square([ends(0)[1], ends(1)[1]])?))
    }

    fn sides(&self) -> impl Iterator<Item = (Point, Point)> {
        self.corners.iter().copied().zip(self.corners.iter().copied().cycle().skip(1))
    }

    /// About how many steps it takes to lay it on a map.
    pub fn work(&self, map: Rect) -> u64 {
        let area = self.bounds().map_or(map, |bounds| bounds.clipped(map));
        let [width, height] = [area.width(), area.height()].map(|side| side.max(1) as u64);
        if self.lattice.is_hexes() {
            return width * height * (1 + self.corners.len() as u64 / 4);
        }
        width * height + self.corners.len().saturating_sub(4) as u64 * width.max(height) / 4
    }

    /// The squares of a map whose centres it covers, as runs along its rows.
    pub fn covered(&self, map: Rect) -> Vec<Rect> {
        let column = |x: f64| first_centre_from(x).clamp(f64::from(map.min.x), f64::from(map.max.x) + 1.0) as i32;
        let rows = self.bounds().map_or(map, |bounds| bounds.clipped(map));
        let mut runs = Vec::new();
        for row in rows.min.y..=rows.max.y {
            let y = f64::from(row) + 0.5;
            let crossing = self.sides().filter(|(from, to)| (from[1] <= y) != (to[1] <= y));
            let crossings = crossing.map(|(from, to)| from[0] + (y - from[1]) * (to[0] - from[0]) / (to[1] - from[1]));
            let mut columns: Vec<i32> = crossings.map(column).collect();
            columns.sort_unstable();
            for &[first, end] in columns.as_chunks().0.iter().filter(|[first, end]| first < end) {
                runs.push(Rect::spanning(Square::new(first, row), Square::new(end - 1, row)));
            }
        }
        runs
    }

    /// As [`Shape::covered`], but one too small or thin to cover a centre has the squares that it lies in.
    pub fn squares(&self, map: Rect) -> Vec<Rect> {
        if self.lattice.is_hexes() {
            return self.hexes(map);
        }
        let covered = if self.line.is_some() { Vec::new() } else { self.covered(map) };
        if !covered.is_empty() {
            return covered;
        }
        match self.bounds() {
            Some(bounds) if bounds.width().min(bounds.height()) == 1 => {
                Vec::from_iter(Some(bounds.clipped(map)).filter(|area| area.squares().next().is_some()))
            }
            _ => self
                .edges(map)
                .into_iter()
                .filter(|(at, _)| map.contains(*at))
                .map(|(at, _)| Rect::sized(at, 1))
                .collect(),
        }
    }

    /// The edges that its line lies along, or else its outline.
    pub fn edges(&self, map: Rect) -> Vec<(Square, Edge)> {
        match &self.line {
            _ if self.lattice.is_hexes() => Vec::new(),
            Some(line) => line.windows(2).flat_map(|ends| parted(ends[0], ends[1], map)).collect(),
            None => self.sides().flat_map(|(from, to)| parted(from, to, map)).collect(),
        }
    }
}

/// The first square along an axis whose centre is not before a point.
fn first_centre_from(along: f64) -> f64 {
    (along - 0.5).ceil()
}
