//! A map's lines, and the parts that its walls divide it into.

use std::collections::BTreeSet;

use delvekit_game::grid::{Edge, Grid, Rect, Square, northwest};
use delvekit_game::limits;

use super::lines::Point;

pub(super) type Wall = (Square, Edge);

/// The map's own lines, those beyond a cropped edge included.
pub struct Outlines {
    pub walls: Vec<Vec<Point>>,
    pub doors: Vec<[Point; 2]>,
}

impl Outlines {
    pub(super) fn segments(&self) -> impl Iterator<Item = [Point; 2]> {
        let walls = self.walls.iter().flat_map(|line| line.windows(2)).map(|ends| [ends[0], ends[1]]);
        walls.chain(self.doors.iter().copied())
    }

    /// The map, what lies beyond its edges, and a margin that is outside everything.
    pub(super) fn canvas(&self, bounds: Rect) -> Rect {
        let farthest = bounds.grown((limits::MAP_SIDE - bounds.width().max(bounds.height())) / 2);
        let corners = self.segments().flatten().map(|[x, y]| farthest.nearest_to(Square::new(x as i32, y as i32)));
        corners.fold(bounds, |canvas, corner| canvas.union(Rect::sized(corner, 1))).grown(2)
    }
}

/// The parts that walls divide some squares into. Parts can be joined afterwards.
pub(super) struct Parts {
    numbers: Grid<usize>,
    /// Each part's leader, or one nearer to it.
    joined: Vec<usize>,
    pub(super) sizes: Vec<usize>,
}

impl Parts {
    pub(super) fn of(bounds: Rect, walls: &BTreeSet<Wall>) -> Parts {
        let mut parts = Parts { numbers: Grid::new(bounds, usize::MAX), joined: Vec::new(), sizes: Vec::new() };
        for start in bounds.squares() {
            let number = parts.sizes.len();
            let mut waiting = vec![start];
            let mut size = 0;
            while let Some(square) = waiting.pop() {
                if parts.numbers.get(square) == Some(&usize::MAX) {
                    parts.numbers.set(square, number);
                    size += 1;
                    let ways = Edge::ALL.into_iter().filter(|edge| !walls.contains(&northwest(square, *edge)));
                    waiting.extend(ways.map(|edge| edge.beyond(square)));
                }
            }
            if size > 0 {
                parts.joined.push(number);
                parts.sizes.push(size);
            }
        }
        parts
    }

    pub(super) fn at(&self, square: Square) -> Option<usize> {
        let mut part = *self.numbers.get(square)?;
        while self.joined[part] != part {
            part = self.joined[part];
        }
        Some(part)
    }

    /// Those on each side of an edge, if they are two.
    pub(super) fn across(&self, (at, edge): Wall) -> Option<[usize; 2]> {
        Some([self.at(at)?, self.at(edge.beyond(at))?]).filter(|[a, b]| a != b)
    }

    pub(super) fn join(&mut self, (at, edge): Wall) {
        self.unite(at, edge.beyond(at));
    }

    pub(super) fn unite(&mut self, a: Square, b: Square) {
        if let Some(mut two) = self.at(a).zip(self.at(b)).map(<[usize; 2]>::from).filter(|[a, b]| a != b) {
            two.sort_by_key(|part| self.sizes[*part]);
            self.joined[two[0]] = two[1];
            self.sizes[two[1]] += self.sizes[two[0]];
        }
    }
}
