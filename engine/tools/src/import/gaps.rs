//! Walls run between squares, so they close any opening or passage that is narrower than one. This opens those again.

use std::collections::{BTreeSet, VecDeque};

use delvekit_game::grid::{Edge, Rect, Square, northwest};
use rustc_hash::FxHashMap;

use super::imported_map::ImportedMap;
use super::lines::{Point, length};
use super::outlines::{Outlines, Parts, Wall};

/// Gaps are sought on a grid with so many cells along a square's side. One that holds no whole cell is a careless
/// joint, and not a way through.
const FINE: i32 = 5;

fn square_of(cell: Square) -> Square {
    Square::new(cell.x.div_euclid(FINE), cell.y.div_euclid(FINE))
}

/// Opens one way between any two `parts` that the map's own lines leave one between. None crosses a `fixed` edge.
pub fn open(imported_map: &mut ImportedMap, outlines: &Outlines, fixed: &BTreeSet<Wall>, mut parts: Parts) {
    let bounds = imported_map.ground.bounds();
    let drawn = cells_drawn(outlines, bounds);
    let crossed: BTreeSet<Square> = drawn.iter().copied().map(square_of).collect();
    let near: BTreeSet<Square> =
        crossed.into_iter().flat_map(|at| Rect::sized(at, 1).grown(1).clipped(bounds).squares()).collect();
    let middles = near.iter().map(|at| Square::new(at.x * FINE + FINE / 2, at.y * FINE + FINE / 2));
    // The middle of every square spreads at once. For each cell: the one that it was reached from, and where that began.
    let mut waiting: VecDeque<Square> = middles.filter(|cell| !drawn.contains(cell)).collect();
    let mut reached: FxHashMap<Square, (Square, Square)> =
        waiting.iter().map(|&cell| (cell, (cell, square_of(cell)))).collect();
    let mut ways = Vec::new();
    while let Some(cell) = waiting.pop_front() {
        let source = reached[&cell].1;
        for (edge, next) in Edge::ALL.map(|edge| (edge, edge.beyond(cell))) {
            let is_barred = square_of(next) != square_of(cell) && fixed.contains(&northwest(square_of(cell), edge));
            match reached.get(&next) {
                _ if is_barred => {}
                None if drawn.contains(&next) || !near.contains(&square_of(next)) => {}
                None => {
                    reached.insert(next, (cell, source));
                    waiting.push_back(next);
                }
                Some(&(_, other)) if parts.at(other) != parts.at(source) => {
                    parts.unite(source, other);
                    let back = |from| std::iter::successors(Some(from), |at| Some(reached[at].0).filter(|it| it != at));
                    let mut way: Vec<Square> = back(cell).map(square_of).collect();
                    way.reverse();
                    way.extend(back(next).map(square_of));
                    way.dedup();
                    ways.push(way);
                }
                Some(_) => {}
            }
        }
    }
    // A passage takes its squares from what lies around it, and is walled off from that.
    let taken = ways.iter().flat_map(|way| way.iter().filter(|at| parts.at(**at) != parts.at(way[0])));
    imported_map
        .walls
        .extend(taken.flat_map(|at| Edge::ALL.map(|edge| northwest(*at, edge))).filter(|wall| !fixed.contains(wall)));
    for step in ways.iter().flat_map(|way| way.windows(2)) {
        let edge = Edge::ALL.into_iter().find(|edge| edge.beyond(step[0]) == step[1]);
        edge.into_iter().for_each(|edge| _ = imported_map.walls.remove(&northwest(step[0], edge)));
    }
    let places: Vec<String> = ways.iter().map(|way| way[way.len() / 2].to_string()).collect();
    imported_map.warn_named("opening(s) narrower than a square, widened to one", &places);
}

fn cells_drawn(outlines: &Outlines, bounds: Rect) -> BTreeSet<Square> {
    let mut drawn = BTreeSet::new();
    for [from, to] in outlines.segments().filter_map(|ends| clipped(ends, bounds)) {
        let steps = (length(from, to) * f64::from(2 * FINE)).ceil().max(1.0);
        for step in 0..=steps as u32 {
            let along = |axis: usize| from[axis] + (to[axis] - from[axis]) * f64::from(step) / steps;
            let [x, y] = [0, 1].map(|axis| (along(axis) * f64::from(FINE)).floor() as i32);
            drawn.insert(Square::new(x, y));
        }
    }
    drawn
}

/// The part of a line that is on the map, or just off it.
fn clipped([from, to]: [Point; 2], bounds: Rect) -> Option<[Point; 2]> {
    let (mut first, mut last) = (0.0_f64, 1.0_f64);
    let [least, most] = [bounds.min.offset(-1, -1), bounds.max.offset(2, 2)].map(|at| [at.x, at.y].map(f64::from));
    for axis in 0..2 {
        let run = to[axis] - from[axis];
        if run == 0.0 && !(least[axis]..=most[axis]).contains(&from[axis]) {
            return None;
        } else if run != 0.0 {
            let [a, b] = [least[axis], most[axis]].map(|side| (side - from[axis]) / run);
            first = first.max(a.min(b));
            last = last.min(a.max(b));
        }
    }
    let along =
        |share: f64| [0, 1].map(|axis| (from[axis] + (to[axis] - from[axis]) * share).clamp(least[axis], most[axis]));
    (first <= last).then(|| [along(first), along(last)])
}
