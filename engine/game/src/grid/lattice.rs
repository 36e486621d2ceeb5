//! How a map's columns and rows lie: as squares, or as hexes with every other row or column shifted by half.
//!
//! A hex's six neighbours are always among the eight that a square has in the same column and row. So a rectangle
//! grown by one still holds all that is next to it, and one search for paths serves both.

use serde::{Deserialize, Serialize};

use super::{Rect, Square};

/// The steps to a square's neighbours: first across its sides, then past its corners.
pub(super) const STEPS: [(i32, i32); 8] = [(0, -1), (1, 0), (0, 1), (-1, 0), (1, -1), (1, 1), (-1, 1), (-1, -1)];

/// How far apart the rows of hexes are, and how far a hex's corner is from its centre, where neighbours are 1 apart.
const ROW: f32 = 0.866_025_4;
const RADIUS: f32 = 0.577_350_3;

/// The shape of a map's places. Whatever it is, each is a [`Square`]: a column and a row.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Lattice {
    /// Squares.
    #[default]
    Squares,
    /// Pointy-topped hexes, with the odd rows shifted right.
    HexRows,
    /// Flat-topped hexes, with the odd columns shifted down.
    HexColumns,
}

/// A hex on three axes that add up to zero.
type Cube = [i64; 3];

impl Lattice {
    /// All three.
    pub const ALL: [Lattice; 3] = [Lattice::Squares, Lattice::HexRows, Lattice::HexColumns];

    /// What a file's `grid` calls it.
    pub fn word(self) -> &'static str {
        ["squares", "hex-rows", "hex-columns"][self as usize]
    }

    /// The one that a word stands for, in capitals or not.
    pub fn named(word: &str) -> Option<Lattice> {
        Lattice::ALL.into_iter().find(|lattice| lattice.word().eq_ignore_ascii_case(word.trim()))
    }

    /// Whether it is either sort of hexes.
    #[inline]
    pub fn is_hexes(self) -> bool {
        self != Lattice::Squares
    }

    /// Columns of hexes are rows of them with the axes exchanged.
    fn as_rows<T>(self, [x, y]: [T; 2]) -> [T; 2] {
        if self == Lattice::HexColumns { [y, x] } else { [x, y] }
    }

    /// Whether a place is in a shifted row or column. A drawing keeps its shape only if it is moved by one that is not.
    pub fn is_shifted(self, square: Square) -> bool {
        self.is_hexes() && self.as_rows(square.into())[1] & 1 == 1
    }

    fn cube(self, square: Square) -> Cube {
        let [along, row] = self.as_rows(square.into()).map(|part: i32| i64::from(part));
        let slant = along - (row >> 1);
        [slant, row, -slant - row]
    }

    fn uncube(self, [slant, row, _]: Cube) -> Square {
        self.as_rows([(slant + (row >> 1)) as i32, row as i32]).into()
    }

    pub(super) fn hexes_apart(self, a: Square, b: Square) -> i32 {
        let (a, b) = (self.cube(a), self.cube(b));
        (0..3).map(|axis| (a[axis] - b[axis]).abs()).max().unwrap_or(0).min(i32::MAX.into()) as i32
    }

    /// The places that share a side with one: four squares, or six hexes.
    pub fn sides(self, square: Square) -> impl Iterator<Item = Square> {
        let corners = STEPS[4..].iter().take(if self.is_hexes() { 4 } else { 0 });
        let corners = corners.filter(move |(dx, dy)| self.hexes_apart(square, square.offset(*dx, *dy)) == 1);
        STEPS[..4].iter().chain(corners).map(move |(dx, dy)| square.offset(*dx, *dy))
    }

    /// The hexes on the straight line between two centres, without the first and with no end. Where it runs between two
    /// hexes it takes the one on its `side`, 1 or -1, which is the same hex whichever end it starts from.
    pub(super) fn hex_line(self, from: Square, through: Square, side: i64) -> impl Iterator<Item = Square> {
        let (a, b) = (self.cube(from), self.cube(through));
        let steps = i64::from(self.hexes_apart(from, through));
        // In sixteenths of a step, so that the nudge only ever breaks a tie.
        let scale = 16 * steps;
        (1..).take_while(move |_| steps > 0).map(move |step: i64| {
            let exact = [0, 1, 2].map(|axis| 16 * step * (b[axis] - a[axis]) + side * [1, 2, -3][axis]);
            let mut near = exact.map(|part| (2 * part + scale).div_euclid(2 * scale));
            let worst = (0..3).max_by_key(|&axis| (near[axis] * scale - exact[axis]).abs()).unwrap_or(0);
            near[worst] -= near.iter().sum::<i64>();
            self.uncube([0, 1, 2].map(|axis| a[axis] + near[axis]))
        })
    }

    /// The way from one place to another, for [`Lattice::compare`].
    pub(super) fn heading(self, from: Square, to: Square) -> [i64; 2] {
        if !self.is_hexes() {
            return [i64::from(to.x) - i64::from(from.x), i64::from(to.y) - i64::from(from.y)];
        }
        let (a, b) = (self.cube(from), self.cube(to));
        [2 * (b[0] - a[0]) + b[1] - a[1], b[1] - a[1]]
    }

    /// How far one heading goes along another, and how far aside from it. They are equal at the edge of a cone: 45
    /// degrees on squares, and 30 on hexes.
    pub(super) fn compare(self, [x, y]: [i64; 2], [dx, dy]: [i64; 2]) -> (i64, i64) {
        let stretch = if self.is_hexes() { 3 } else { 1 };
        (x * dx + stretch * y * dy, stretch * (x * dy - y * dx).abs())
    }

    /// Where a place's centre is drawn, if neighbours are 1 apart and the place [0, 0] touches both axes.
    pub fn centre(self, square: Square) -> [f32; 2] {
        let [along, row] = self.as_rows(square.into()).map(|part: i32| part as f32);
        match self {
            Lattice::Squares => [along + 0.5, row + 0.5],
            _ => self.as_rows([along + if self.is_shifted(square) { 1.0 } else { 0.5 }, row * ROW + RADIUS]),
        }
    }

    /// The place that a point of such a drawing is in.
    pub fn square_at(self, point: [f32; 2]) -> Square {
        let [along, across] = self.as_rows(point);
        if !self.is_hexes() {
            return Square::new(along.floor() as i32, across.floor() as i32);
        }
        let near = Square::from(self.as_rows([along.floor() as i32, (across / ROW).floor() as i32]));
        let apart = |square: &Square| {
            let [x, y] = self.centre(*square);
            (x - point[0]).hypot(y - point[1])
        };
        Rect::sized(near, 1).grown(1).squares().min_by(|a, b| apart(a).total_cmp(&apart(b))).unwrap_or(near)
    }

    /// The corners of a place around its centre, in order.
    pub fn corners(self) -> Vec<[f32; 2]> {
        let half = RADIUS / 2.0;
        match self {
            Lattice::Squares => vec![[-0.5, -0.5], [0.5, -0.5], [0.5, 0.5], [-0.5, 0.5]],
            Lattice::HexRows => {
                vec![[0.0, -RADIUS], [0.5, -half], [0.5, half], [0.0, RADIUS], [-0.5, half], [-0.5, -half]]
            }
            Lattice::HexColumns => {
                vec![[RADIUS, 0.0], [half, 0.5], [-half, 0.5], [-RADIUS, 0.0], [-half, -0.5], [half, -0.5]]
            }
        }
    }

    /// The ends of the side that two hexes share.
    pub fn shared_side(self, hex: Square, other: Square) -> [[f32; 2]; 2] {
        let ([x, y], [far_x, far_y]) = (self.centre(hex), self.centre(other));
        [RADIUS, -RADIUS].map(|way| [(x + far_x + way * (far_y - y)) / 2.0, (y + far_y - way * (far_x - x)) / 2.0])
    }

    /// How far apart the columns are drawn, and the rows.
    pub fn pitch(self) -> [f32; 2] {
        if self.is_hexes() { self.as_rows([1.0, ROW]) } else { [1.0, 1.0] }
    }

    /// The top left and the bottom right of the drawing of some places.
    pub fn extent(self, Rect { min, max }: Rect) -> [[f32; 2]; 2] {
        let [x, y] = if self.is_hexes() { self.as_rows([0.5, RADIUS]) } else { [0.5, 0.5] };
        // The next row or column in may be the shifted one.
        let outermost = |corner: Square, way: i32, pick: fn(f32, f32) -> f32| {
            let next = Rect { min, max }.nearest_to(corner.offset(way, way));
            let [own, below, beside] =
                [corner, Square::new(corner.x, next.y), Square::new(next.x, corner.y)].map(|at| self.centre(at));
            [pick(own[0], below[0]) - way as f32 * x, pick(own[1], beside[1]) - way as f32 * y]
        };
        [outermost(min, 1, f32::min), outermost(max, -1, f32::max)]
    }
}
