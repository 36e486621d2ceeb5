//! Cheapest paths, found outward from one square and only as far as anyone asks.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::lattice::STEPS;
use super::{Board, Grid, Passing, Rect, Square};

/// What entering a square means to one mover.
#[derive(Clone, Copy, Debug)]
pub struct EntryCost {
    /// Squares of movement that it uses.
    pub cost: i32,
    /// Extra squares that the mover would walk to stay out of it.
    pub hazard_cost: i32,
}

/// One square of a path.
#[derive(Clone, Copy, Debug)]
pub struct Stride {
    /// The square that this step enters. For a large body, it is the top left one.
    pub to: Square,
    /// The movement used so far.
    pub cost: i32,
    /// Half a square more has been used, which the next diagonal will pay for.
    pub half_step: bool,
}

#[derive(Clone, Copy, Debug, Default)]
struct Node {
    /// Which search wrote this, so that a new one need not clear the grid.
    search: u32,
    /// It has its cheapest way, or the mover cannot enter it.
    closed: bool,
    /// One bit for each of [`STEPS`] that the board leaves open to a walker. Unlike the rest, it lasts until the board changes here.
    exits: Option<u8>,
    entry: Option<EntryCost>,
    /// Cost and hazard in the high bits; below them the diagonals taken, so that straight paths win ties.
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
    passing: Passing,
    /// Each a weight, and below it a place in the grid: one number is quicker to compare than two.
    frontier: BinaryHeap<Reverse<u128>>,
    settled: Vec<(Square, i32)>,
    dreaded: bool,
}

impl Flood {
    /// Room for searches within `bounds`, which must be those of the board that is searched.
    pub fn new(bounds: Rect) -> Flood {
        Flood {
            nodes: Grid::new(bounds, Node::default()),
            search: 0,
            size: 1,
            passing: Passing::Bodies,
            frontier: BinaryHeap::new(),
            settled: Vec::new(),
            dreaded: false,
        }
    }

    /// Call it whenever a square's cell changes.
    pub fn reshape(&mut self, square: Square) {
        for near in Rect::sized(square, 1).grown(1).squares() {
            if let Some(node) = self.nodes.get_mut(near) {
                node.exits = None;
            }
        }
    }

    /// Begins a search for a body `size` squares wide, which may owe a `half_step` from its last walk.
    pub fn start(&mut self, from: Square, size: i32, passing: Passing, half_step: bool) {
        self.passing = passing;
        self.search = self.search.wrapping_add(1);
        self.size = size;
        self.dreaded = false;
        self.frontier.clear();
        self.settled.clear();
        if let Some(place) = self.nodes.place(from) {
            let node = &mut self.nodes[place];
            let entry = Some(EntryCost { cost: 0, hazard_cost: 0 });
            let halves = half_step.into();
            *node = Node { search: self.search, exits: node.exits, entry, halves, previous: from, ..Node::default() };
            self.frontier.push(Reverse(place as u128));
        }
    }

    /// Until it meets a square that the mover hazards, the easiest squares are also the cheapest.
    pub fn has_met_hazard(&self) -> bool {
        self.dreaded
    }

    /// The square that is `rank`th easiest to reach, with its cost. `enter` gives `None` where the mover cannot go.
    pub fn nth(
        &mut self,
        rank: usize,
        board: &Board,
        enter: &impl Fn(Square) -> Option<EntryCost>,
    ) -> Option<(Square, i32)> {
        while self.settled.len() <= rank {
            let place = self.frontier.pop()?.0 as u32 as usize;
            if !std::mem::replace(&mut self.nodes[place].closed, true) {
                self.settle(place, board, enter);
            }
        }
        Some(self.settled[rank])
    }

    fn settle(&mut self, place: usize, board: &Board, enter: &impl Fn(Square) -> Option<EntryCost>) {
        let square = self.nodes.square(place);
        let (size, passing) = (self.size, self.passing);
        let width = self.nodes.bounds().width();
        let exits = |size: i32| {
            let is_open = |&(dx, dy): &(i32, i32)| {
                board.fits_passing(square.offset(dx, dy), size, passing)
                    && Rect::sized(square, size)
                        .squares()
                        .all(|part| board.can_pass(part, part.offset(dx, dy), passing))
            };
            STEPS.iter().rev().fold(0, |bits, step| bits << 1 | u8::from(is_open(step)))
        };
        let exits = if size == 1 && passing == Passing::Bodies {
            *self.nodes[place].exits.get_or_insert_with(|| exits(1))
        } else {
            exits(size)
        };
        let Node { weight, halves, .. } = self.nodes[place];
        self.settled.push((square, halves / 2));
        let from = (square, weight, halves);
        for (bit, (dx, dy)) in STEPS.into_iter().enumerate().filter(|(bit, _)| exits >> bit & 1 == 1) {
            let price = if bit < 4 { 2 } else { board.geometry.diagonal_halves() };
            let next = place.wrapping_add_signed((dy * width + dx) as isize);
            self.offer(from, (next, Square::new(square.x + dx, square.y + dy)), price, bit >= 4, enter);
        }
        for &next in board.links.get(&square).into_iter().flatten().filter(|next| board.fits(**next, size)) {
            if let Some(place) = board.cells.place(next) {
                self.offer(from, (place, next), 2, false, enter);
            }
        }
    }

    /// A step from a settled square, with its weight and its cost in halves, to a place in the grid.
    #[inline(always)]
    fn offer(
        &mut self,
        (from, weight, halves): (Square, u64, i32),
        (place, to): (usize, Square),
        price: i32,
        diagonal: bool,
        enter: &impl Fn(Square) -> Option<EntryCost>,
    ) {
        let node = &mut self.nodes[place];
        if node.search != self.search {
            let entry = enter(to);
            node.search = self.search;
            node.entry = entry;
            node.closed = entry.is_none();
            node.weight = u64::MAX;
            self.dreaded |= entry.is_some_and(|entry| entry.hazard_cost > 0);
        }
        let Some(entry) = node.entry.filter(|_| !node.closed) else { return };
        let weight = weight + (((price * entry.cost + 2 * entry.hazard_cost) as u64) << 20) + u64::from(diagonal);
        if weight < node.weight {
            node.weight = weight;
            node.halves = halves.saturating_add(price * entry.cost);
            node.previous = from;
            self.frontier.push(Reverse(u128::from(weight) << 32 | place as u128));
        }
    }

    /// The way to a square that the search has reached, without the start.
    pub fn path(&self, to: Square) -> Vec<Stride> {
        let mut path = Vec::with_capacity(8);
        let mut at = to;
        while let Some(node) = self.nodes.get(at).filter(|node| node.search == self.search && node.previous != at) {
            path.push(Stride { to: at, cost: node.halves / 2, half_step: node.halves % 2 == 1 });
            at = node.previous;
        }
        path.reverse();
        path
    }
}
