//! Sight. A line joins the centres of two squares, so A sees B exactly when B sees A.

use std::cmp::Ordering;

use super::{Board, Edge, Passing, Rect, Square};

/// The squares that the line from the centre of `from` through the centre of `through` enters, without end.
/// Where it meets a corner exactly, it steps diagonally.
pub(super) fn ray(from: Square, through: Square) -> impl Iterator<Item = Square> {
    let (dx, dy) = (through.x - from.x, through.y - from.y);
    let across = i64::from(dx.abs());
    let down = i64::from(dy.abs());
    let (mut at, mut lead) = (from, down - across);
    std::iter::from_fn(move || {
        let order = lead.cmp(&0);
        if order != Ordering::Greater {
            at.x += dx.signum();
            lead += 2 * down;
        }
        if order != Ordering::Less {
            at.y += dy.signum();
            lead -= 2 * across;
        }
        (at != from).then_some(at)
    })
}

impl Board {
    /// Whether nothing between two squares blocks sight. A wall's own square can be seen.
    pub fn sees(&self, from: Square, to: Square) -> bool {
        if self.geometry.lattice.is_hexes() {
            return self.has_hex_line(from, to, |hex| self.is_open(hex, Passing::Sight));
        }
        let mut last = from;
        for square in ray(from, to) {
            if !self.joined(last, square, Passing::Sight) {
                return false;
            }
            if square == to {
                break;
            }
            if !self.is_open(square, Passing::Sight) {
                return false;
            }
            last = square;
        }
        true
    }

    /// Whether all the hexes between two are clear. A line that runs along their sides need be so on one hand only.
    fn has_hex_line(&self, from: Square, to: Square, is_clear: impl Fn(Square) -> bool) -> bool {
        let between = |side| self.geometry.lattice.hex_line(from, to, side).take_while(|hex| *hex != to);
        [1, -1].into_iter().any(|side| between(side).all(&is_clear))
    }

    /// Whether any square of one body sees any square of the other.
    pub fn sees_any(&self, a: Rect, b: Rect) -> bool {
        if a.min == a.max && b.min == b.max {
            return self.sees(a.min, b.min);
        }
        a.squares().any(|from| b.squares().any(|to| self.sees(from, to)))
    }

    /// The squares within `range` that `from` sees and that are `wanted`, which is asked first since it is cheap.
    pub fn in_view(&self, from: Square, range: i32, mut wanted: impl FnMut(Square) -> bool) -> Vec<Square> {
        if self.geometry.lattice.is_hexes() {
            let near = Rect::sized(from, 1).grown(range).clipped(self.cells.bounds().grown(1)).squares();
            let in_range = near.filter(|hex| self.geometry.lattice.hexes_apart(from, *hex) <= range);
            return in_range.filter(|hex| wanted(*hex) && self.sees(from, *hex)).collect();
        }
        let mut found = Vec::new();
        // A line never turns back, so only squares reached by stepping outward need one traced.
        for (dx, dy) in [(1, 1), (-1, 1), (1, -1), (-1, -1)] {
            let mut lit = vec![false; range as usize + 1];
            let mut last_lit = 0;
            for down in 0..=range {
                let mut left = down == 0;
                let mut above_left = false;
                let mut last_here = None;
                for across in 0..=range {
                    let above = lit[across as usize];
                    let square = from.offset(across * dx, down * dy);
                    let reached = left || above || above_left;
                    if !reached && across > last_lit {
                        break;
                    }
                    let repeated = across == 0 && dx < 0 || down == 0 && dy < 0;
                    if reached && !repeated && wanted(square) && self.sees(from, square) {
                        found.push(square);
                    }
                    left = reached && (square == from || self.is_open(square, Passing::Sight));
                    lit[across as usize] = left;
                    above_left = above;
                    last_here = if left { Some(across) } else { last_here };
                }
                let Some(last) = last_here else { break };
                last_lit = last;
            }
        }
        found
    }

    /// Whether, from one corner of `from`, the whole of `to` is clear of walls and of `screens`.
    /// A line that only grazes something is clear. On hexes it is the line between the centres that counts.
    pub fn clear_from_corner(&self, from: Square, to: Square, screens: impl Fn(Square) -> bool) -> bool {
        if self.geometry.lattice.is_hexes() {
            return self.has_hex_line(from, to, |hex| self.is_open(hex, Passing::Sight) && !screens(hex));
        }
        let corners = |square: Square| [(0, 0), (1, 0), (0, 1), (1, 1)].map(|(dx, dy)| square.offset(dx, dy));
        let clear_from = |eye: Square| {
            let fan: Vec<Square> = corners(to).into_iter().chain([eye]).collect();
            Rect::spanning(from, to).squares().all(|square| {
                let [nw, ne, sw, se] = corners(square);
                let filled =
                    square != from && square != to && (!self.is_open(square, Passing::Sight) || screens(square));
                let walled = |edge| self.cell(square).blocks(Passing::Sight, Some(edge));
                !(filled && overlap(&fan, &[nw, ne, sw, se])
                    || walled(Edge::East) && overlap(&fan, &[ne, se])
                    || walled(Edge::South) && overlap(&fan, &[sw, se]))
            })
        };
        // The fan from a far corner would slip through a wall along the shooter's own edge.
        self.sees(from, to) && corners(from).into_iter().any(clear_from)
    }
}

/// Whether the convex hulls of two sets of points cut into each other. Touching is not enough.
fn overlap(fan: &[Square], shape: &[Square]) -> bool {
    let eye = fan[fan.len() - 1];
    let sides = fan.iter().map(|corner| (i64::from(eye.y - corner.y), i64::from(corner.x - eye.x)));
    sides.chain([(1, 0), (0, 1)]).filter(|&axis| axis != (0, 0)).all(|(ax, ay)| {
        let span = |points: &[Square]| {
            let along = points.iter().map(|point| i64::from(point.x) * ax + i64::from(point.y) * ay);
            along.fold((i64::MAX, i64::MIN), |(low, high), at| (low.min(at), high.max(at)))
        };
        let (low, high) = span(fan);
        let (other_low, other_high) = span(shape);
        low < other_high && other_low < high
    })
}
