//! Lines, cones and bursts. Each stops at walls and holds only open squares.

use super::sight::ray;
use super::{Board, Passing, Rect, Square};

impl Board {
    fn apart(&self, a: Square, b: Square) -> i32 {
        self.geometry.distance(Rect::sized(a, 1), Rect::sized(b, 1))
    }

    /// A line one square wide from `from` through `toward`, nearest first, without its origin.
    pub fn line(&self, from: Square, toward: Square, length: i32) -> Vec<Square> {
        if self.geometry.lattice.is_hexes() {
            let [one, other] = [1, -1].map(|side| {
                let hexes = self.geometry.lattice.hex_line(from, toward, side).take(length as usize);
                hexes.take_while(|hex| self.is_open(*hex, Passing::Sight)).collect::<Vec<_>>()
            });
            return if other.len() > one.len() { other } else { one };
        }
        let (dx, dy) = (toward.x - from.x, toward.y - from.y);
        let run = i64::from(dx.abs().max(dy.abs()));
        let mut last = from;
        let unblocked = ray(from, toward).take_while(|&square| {
            let open = self.joined(last, square, Passing::Sight) && self.is_open(square, Passing::Sight);
            last = square;
            open && self.apart(from, square) <= length
        });
        // A slanting ray clips two squares in some columns; keep the one that holds its middle.
        let central = |square: &Square| {
            let aside =
                2 * (i64::from(square.x - from.x) * i64::from(dy) - i64::from(square.y - from.y) * i64::from(dx));
            -run < aside && aside <= run
        };
        unblocked.filter(central).collect()
    }

    /// Every square within `radius` that the centre sees, the centre included.
    pub fn burst(&self, centre: Square, radius: i32) -> Vec<Square> {
        self.part_of_burst(centre, radius, |_| true)
    }

    fn part_of_burst(&self, centre: Square, radius: i32, wanted: impl Fn(Square) -> bool) -> Vec<Square> {
        let near = Rect::sized(centre, 1).grown(radius).clipped(self.cells.bounds());
        let inside = |&square: &Square| {
            self.is_open(square, Passing::Sight)
                && wanted(square)
                && self.apart(centre, square) <= radius
                && self.sees(centre, square)
        };
        near.squares().filter(inside).collect()
    }

    /// The part of a burst about the way to `toward`: less than 45 degrees to either side, or on hexes at most 30.
    pub fn cone(&self, from: Square, toward: Square, length: i32) -> Vec<Square> {
        let lattice = self.geometry.lattice;
        let aim = lattice.heading(from, toward);
        self.part_of_burst(from, length, |square| {
            let (along, aside) = lattice.compare(lattice.heading(from, square), aim);
            along > aside || lattice.is_hexes() && along == aside && along > 0
        })
    }
}
