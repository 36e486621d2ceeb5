//! A dungeon's background, cut into pieces that hold only the squares that a guest knows.

use std::collections::BTreeMap;

use delvekit_game::game::{Background, View};
use delvekit_game::grid::{Lattice, Rect, Square};
use image::RgbaImage;

/// Squares along one side of a piece, and pixels along one side of a square.
const SIDE: i32 = 4;
const PIXELS: f32 = 72.0;

#[derive(Clone, Debug, PartialEq)]
pub struct Piece {
    pub background: Background,
    lattice: Lattice,
    /// Its top left square.
    pub corner: Square,
    /// A bit for each of its squares that is known, in reading order.
    pub known: u16,
}

fn corner_of(square: Square) -> Square {
    Square::new(square.x.div_euclid(SIDE) * SIDE, square.y.div_euclid(SIDE) * SIDE)
}

fn bit_of(square: Square) -> u16 {
    1 << (square.y.rem_euclid(SIDE) * SIDE + square.x.rem_euclid(SIDE))
}

impl Piece {
    pub fn all_of(view: &View) -> Vec<Piece> {
        let Some(background) = &view.background else { return Vec::new() };
        let mut masks: BTreeMap<Square, u16> = BTreeMap::new();
        for ground in view.ground.iter().filter(|ground| background.area.contains(ground.at)) {
            *masks.entry(corner_of(ground.at)).or_default() |= bit_of(ground.at);
        }
        let piece = |(corner, known)| Piece { background: background.clone(), lattice: view.grid, corner, known };
        masks.into_iter().map(piece).collect()
    }

    /// Its top left and its bottom right, where neighbours are 1 apart.
    pub fn extent(&self) -> [[f32; 2]; 2] {
        self.lattice.extent(Rect::sized(self.corner, SIDE))
    }

    /// Each pixel is the mean of four points of the whole. Only points in known squares are looked at.
    pub fn cut_from(&self, whole: &RgbaImage) -> RgbaImage {
        let ([left, top], [right, bottom]) = self.extent().into();
        let (from, to) = self.lattice.extent(self.background.area).into();
        let sample = |point: [f32; 2]| {
            let square = self.lattice.square_at(point);
            let along =
                |axis: usize, size: u32| ((point[axis] - from[axis]) / (to[axis] - from[axis]) * size as f32) as u32;
            let is_known = corner_of(square) == self.corner && self.known & bit_of(square) != 0;
            whole.get_pixel_checked(along(0, whole.width()), along(1, whole.height())).filter(|_| is_known)
        };
        let [width, height] = [right - left, bottom - top].map(|side| (side * PIXELS).round() as u32);
        RgbaImage::from_fn(width, height, |x, y| {
            let points = [[0.25, 0.25], [0.75, 0.25], [0.25, 0.75], [0.75, 0.75]];
            let found =
                points.map(|[dx, dy]| sample([left + (x as f32 + dx) / PIXELS, top + (y as f32 + dy) / PIXELS]));
            let count = found.iter().flatten().count().max(1) as u32;
            let mean = |channel: usize| found.iter().flatten().map(|it| u32::from(it[channel])).sum::<u32>() / count;
            [0, 1, 2, 3].map(|channel| mean(channel) as u8).into()
        })
    }
}
