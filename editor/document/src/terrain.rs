//! A dungeon's ground as the editor draws it: whatever of it can be read, errors or no.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use delvekit_game::grid::{Edge, Grid, Lattice, Rect, Square, northwest};
use delvekit_game::limits;
use delvekit_game::name::{Name, name};
use delvekit_game::pack::{Drawing, Validator, Yaml};
use delvekit_game::value::{Fields, field};
use rustc_hash::FxHashMap;

use crate::{Catalogue, CatalogueEntry};

/// The keys of a dungeon that its ground is read from.
const KEYS: [&str; 6] = ["tiles", "grid", "origin", "map", "legend", "walls"];

/// What each square of a dungeon is made of, and its thin walls, from the tiles and the map together.
#[derive(Default)]
pub struct Terrain {
    source: [Yaml; 6],
    /// Squares or hexes.
    pub lattice: Lattice,
    /// Each square's place in `kinds`, counted from 1; 0 is nothing.
    cells: Option<Grid<u16>>,
    /// Each terrain that the tiles or the map draw, once, in the order first met.
    pub kinds: Vec<Arc<CatalogueEntry>>,
    /// What the tiles alone draw.
    pub(super) tiled: FxHashMap<Square, Name>,
    /// Thin walls, each as the north or the west edge of a square.
    pub walls: BTreeSet<(Square, Edge)>,
    pub(super) tile_regions: BTreeMap<Name, Vec<Rect>>,
    pub(super) tile_things: Vec<Fields>,
    /// Where the map's own legend draws things.
    pub(super) drawn: Vec<Square>,
}

/// What some keys of a dungeon's file draw.
fn draw(catalogue: &Catalogue, root: &Yaml, keys: &[&str]) -> Drawing {
    let (content, origin) = (&*catalogue.content, root.get("origin").as_square().unwrap_or_default());
    let part = Yaml::map(keys.iter().map(|key| (key, root.get(key).clone()))).all_placed_at(&catalogue.nowhere());
    Drawing::of_dungeon(&part, origin, content, &mut Validator::new(content, &mut Vec::new()))
}

/// The things of one entry of `tiles`.
pub(super) fn brought_by(catalogue: &Catalogue, stamp: &Yaml) -> impl Iterator<Item = Fields> + use<> {
    let alone = Yaml::map([("tiles", Yaml::list([stamp.clone()]))]);
    draw(catalogue, &alone, &KEYS[..1]).things.into_iter().map(|(thing, _)| thing)
}

impl Terrain {
    pub(super) fn is_of(&self, root: &Yaml) -> bool {
        KEYS.iter().zip(&self.source).all(|(key, was)| was.is(root.get(key)))
    }

    pub(super) fn of(catalogue: &Catalogue, root: &Yaml) -> Terrain {
        let (tiles, own) = (draw(catalogue, root, &KEYS[..1]), draw(catalogue, root, &KEYS[1..]));
        let bounds = tiles.bounds().into_iter().chain(own.bounds()).reduce(Rect::union);
        let limit = |bounds: Rect| bounds.clipped(Rect::sized(bounds.min, limits::MAP_SIDE + 1));
        let mut cells = bounds.map(|bounds| Grid::new(limit(bounds), 0));
        let mut kinds = Vec::<Arc<CatalogueEntry>>::new();
        for (square, id) in tiles.squares.iter().chain(&own.squares) {
            let known = kinds.iter().position(|kind| kind.id == *id).or_else(|| {
                kinds.push(catalogue.entry(id).filter(|_| *id != name!("nothing"))?.clone());
                Some(kinds.len() - 1)
            });
            if let Some(cells) = &mut cells {
                cells.set(*square, known.map_or(0, |index| index as u16 + 1));
            }
        }
        Terrain {
            source: KEYS.map(|key| root.get(key).clone()),
            lattice: own.lattice.or(tiles.lattice).unwrap_or_default(),
            cells,
            kinds,
            walls: tiles.walls.iter().chain(&own.walls).map(|&(square, edge)| northwest(square, edge)).collect(),
            drawn: own.things.iter().filter_map(|(thing, _)| field(thing, name!("at")).as_square()).collect(),
            tiled: tiles.squares.into_iter().collect(),
            tile_regions: tiles.regions,
            tile_things: tiles.things.into_iter().map(|(thing, _)| thing).collect(),
        }
    }

    /// The rectangle around all that is drawn, cut short if it is past the limit on maps. None if nothing is drawn.
    pub fn bounds(&self) -> Option<Rect> {
        self.cells.as_ref().map(Grid::bounds)
    }

    /// None where there is nothing.
    pub fn at(&self, square: Square) -> Option<&CatalogueEntry> {
        let place = self.cells.as_ref()?.get(square)?.checked_sub(1)?;
        self.kinds.get(usize::from(place)).map(|kind| &**kind)
    }

    pub(crate) fn id_at(&self, square: Square) -> Name {
        self.at(square).map_or(name!("nothing"), |kind| kind.id)
    }

    /// Whether something could stand there.
    pub fn is_open(&self, square: Square) -> bool {
        self.at(square).is_some_and(|kind| !kind.blocks)
    }

    /// Whether a thin wall stands on this edge, whichever of its two squares is given.
    pub fn has_wall(&self, square: Square, edge: Edge) -> bool {
        self.walls.contains(&northwest(square, edge))
    }

    /// The squares that can be come to from `start` through those that `passes` allows, nearest first.
    pub fn spread(&self, start: Square, passes: impl Fn(Square) -> bool) -> Vec<Square> {
        let Some(bounds) = self.bounds().filter(|bounds| bounds.contains(start) && passes(start)) else {
            return Vec::new();
        };
        let mut seen = Grid::new(bounds, false);
        let mut found = vec![start];
        let mut done = 0;
        seen.set(start, true);
        while let Some(&square) = found.get(done) {
            done += 1;
            for next in self.lattice.sides(square) {
                let is_walled = Edge::between(square, next).is_some_and(|edge| self.has_wall(square, edge));
                if seen.get(next) == Some(&false) && passes(next) && !is_walled {
                    seen.set(next, true);
                    found.push(next);
                }
            }
        }
        found
    }
}
