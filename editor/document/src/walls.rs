//! Thin walls. The file has them as runs, which are split and joined here.

use std::collections::BTreeSet;

use delvekit_game::grid::{Edge, Square, next_along, northwest};
use delvekit_game::pack::Yaml;

use crate::DungeonEdit;

type Wall = (Square, Edge);

fn pieces(run: &Yaml) -> Vec<Wall> {
    let first = run.get("at").as_square().zip(Edge::named(run.get("edge").word()));
    let length = run.get("length").as_whole().unwrap_or(1).clamp(1, delvekit_game::limits::MAP_SIDE);
    std::iter::successors(first, |wall| Some(next_along(*wall))).take(length as usize).collect()
}

fn runs(walls: BTreeSet<Wall>) -> Vec<Yaml> {
    let written = |(at, edge, length): (Square, Edge, i32)| {
        let length = if length > 1 { Yaml::bare(length) } else { Yaml::empty() };
        Yaml::map([("at", at.into()), ("edge", Edge::NAMES[edge as usize].into()), ("length", length)])
    };
    delvekit_game::grid::runs(walls).into_iter().map(written).collect()
}

impl DungeonEdit<'_> {
    /// Builds those that are not there yet.
    pub fn build_walls(&mut self, walls: impl IntoIterator<Item = Wall>) {
        let own: BTreeSet<Wall> =
            self.root.get("walls").items().flat_map(pieces).map(|(at, edge)| northwest(at, edge)).collect();
        let new =
            runs(walls.into_iter().map(|(at, edge)| northwest(at, edge)).filter(|wall| !own.contains(wall)).collect());
        if !new.is_empty() {
            self.put("walls", self.root.get("walls").with_more(new));
        }
    }

    /// Takes down these thin walls, each named from either side. Those that a tile brings stay.
    pub fn raze_walls(&mut self, walls: &[Wall]) {
        self.take_walls(|at, edge| walls.iter().any(|&(other, side)| northwest(other, side) == northwest(at, edge)));
    }

    /// Takes down the dungeon's own walls that `goes` picks, and gives them.
    pub(super) fn take_walls(&mut self, goes: impl Fn(Square, Edge) -> bool) -> Vec<Wall> {
        let mut taken = Vec::new();
        let mut left = BTreeSet::new();
        let mut broken = BTreeSet::new();
        for (index, run) in self.root.get("walls").items().enumerate() {
            let (gone, rest): (Vec<Wall>, Vec<Wall>) = pieces(run).into_iter().partition(|&(at, edge)| goes(at, edge));
            if !gone.is_empty() {
                broken.insert(index);
                taken.extend(gone);
                left.extend(rest);
            }
        }
        if !taken.is_empty() {
            self.put("walls", self.root.get("walls").keeping(|index| !broken.contains(&index)).with_more(runs(left)));
        }
        taken
    }
}
