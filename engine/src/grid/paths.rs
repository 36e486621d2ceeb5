//! Cheapest paths, found outward from one square and only as far as anyone asks.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::{Board, Grid, Rect, Square};

/// What entering a square means to one mover.
#[derive(Clone, Copy, Debug)]
pub struct Entry {
    /// Squares of movement that it uses.
    pub cost: i32,
    /// Extra squares that the mover would walk to stay out of it.
    pub dread: i32,
}

#[derive(Clone, Copy, Debug, Default)]
struct Node {
    /// Which search wrote this, so that a new one need not clear the grid.
    search: u32,
    settled: bool,
    /// Cost and dread in the high bits; below them the diagonals taken, so that straight paths win ties.
    weight: u64,
    halves: i32,
    previous: Square,
}

/// One search at a time, reusing its memory.
#[derive(Debug)]
pub struct Flood {
    nodes: Grid<Node>,
    search: u32,
    size: i32,
    frontier: BinaryHeap<Reverse<(u64, Square)>>,
    settled: Vec<Square>,
}

const STEPS: [(i32, i32); 8] = [(0, -1), (1, 0), (0, 1), (-1, 0), (1, -1), (1, 1), (-1, 1), (-1, -1)];

impl Flood {
    pub fn new(bounds: Rect) -> Flood {
        Flood {
            nodes: Grid::new(bounds, Node::default()),
            search: 0,
            size: 1,
            frontier: BinaryHeap::new(),
            settled: Vec::new(),
        }
    }

    /// Begins a search for a body `size` squares wide.
    pub fn start(&mut self, from: Square, size: i32) {
        self.search = self.search.wrapping_add(1);
        self.size = size;
        self.frontier.clear();
        self.settled.clear();
        self.nodes.set(from, Node { search: self.search, previous: from, ..Node::default() });
        self.frontier.push(Reverse((0, from)));
    }

    /// The square that is `rank`th easiest to reach, with its cost. `enter` gives `None` where the mover cannot go.
    pub fn nth(
        &mut self,
        rank: usize,
        board: &Board,
        enter: &impl Fn(Square) -> Option<Entry>,
    ) -> Option<(Square, i32)> {
        while self.settled.len() <= rank {
            let Reverse((_, square)) = self.frontier.pop()?;
            let node = self.nodes.get_mut(square)?;
            if std::mem::replace(&mut node.settled, true) {
                continue;
            }
            let node = *node;
            self.settled.push(square);
            for (dx, dy) in STEPS {
                let next = square.offset(dx, dy);
                let shift = |part: Square| board.can_step(part, part.offset(dx, dy));
                let open = || match self.size {
                    1 => shift(square),
                    size => board.fits(next, size) && Rect::sized(square, size).squares().all(shift),
                };
                if !self.is_settled(next) && open() {
                    let halves = if dx != 0 && dy != 0 { board.geometry.diagonal_halves() } else { 2 };
                    self.offer(square, node, next, (halves, dx != 0 && dy != 0), enter);
                }
            }
            for &next in board.links.get(&square).into_iter().flatten() {
                if !self.is_settled(next) && board.fits(next, self.size) {
                    self.offer(square, node, next, (2, false), enter);
                }
            }
        }
        let square = self.settled[rank];
        Some((square, self.cost(square)?))
    }

    fn is_settled(&self, square: Square) -> bool {
        self.nodes.get(square).is_some_and(|node| node.search == self.search && node.settled)
    }

    fn offer(
        &mut self,
        from: Square,
        node: Node,
        to: Square,
        (halves, diagonal): (i32, bool),
        enter: &impl Fn(Square) -> Option<Entry>,
    ) {
        let (Some(entry), Some(old)) = (enter(to), self.nodes.get_mut(to)) else { return };
        let halves = halves * entry.cost;
        let weight = node.weight + (((halves + 2 * entry.dread) as u64) << 20) + u64::from(diagonal);
        if old.search != self.search || weight < old.weight {
            *old = Node {
                search: self.search,
                settled: false,
                weight,
                halves: node.halves.saturating_add(halves),
                previous: from,
            };
            self.frontier.push(Reverse((weight, to)));
        }
    }

    /// The cost of a square that the search has reached.
    pub fn cost(&self, square: Square) -> Option<i32> {
        self.nodes.get(square).filter(|node| node.search == self.search && node.settled).map(|node| node.halves / 2)
    }

    /// The way to a square that the search has reached, without the start: each square and the cost so far.
    pub fn path(&self, to: Square) -> Vec<(Square, i32)> {
        let mut path = Vec::new();
        let mut at = to;
        while let Some(node) = self.nodes.get(at).filter(|node| node.search == self.search && node.previous != at) {
            path.push((at, node.halves / 2));
            at = node.previous;
        }
        path.reverse();
        path
    }
}
