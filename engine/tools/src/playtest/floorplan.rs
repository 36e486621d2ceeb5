//! A dungeon's ground in outline, for a report to draw its heat maps on.

use delvekit_game::game::{AdventureInternals, Chapter};
use delvekit_game::grid::{Edge, Lattice, Rect, Square};
use delvekit_game::name::{Name, name};
use delvekit_game::pack::Base;
use delvekit_game::value::field;

use super::playing::Playtest;

/// One dungeon's floor, walls and things, as they are before play begins.
pub struct Floorplan {
    /// The dungeon's id, as a summary's `heat` gives it.
    pub dungeon: Name,
    /// The dungeon's name, as people see it.
    pub name: String,
    /// The rectangle around the whole map, solid squares included.
    pub bounds: Rect,
    /// Squares or hexes.
    pub lattice: Lattice,
    /// Every square that is not solid, in reading order.
    pub floor: Vec<Square>,
    /// Thin walls, each under both of its squares.
    pub walls: Vec<(Square, Edge)>,
    /// The things and heroes that are placed at the start, hidden ones included.
    pub markers: Vec<Marker>,
}

/// Something that the dungeon's file places.
pub struct Marker {
    /// Its top left square.
    pub at: Square,
    /// What players see it called.
    pub name: String,
    /// `hero`, `monster`, `trap` or `counter`.
    pub sort: &'static str,
}

impl Floorplan {
    /// Whether a square is among `floor`. False for one that is solid or off the map.
    pub fn has_floor(&self, square: Square) -> bool {
        self.floor.binary_search(&square).is_ok()
    }
}

impl Playtest {
    /// One for each dungeon.
    pub fn floorplans(&self) -> Vec<Floorplan> {
        self.adventure.chapters().iter().map(floorplan).collect()
    }
}

fn floorplan(Chapter { packs, dungeon }: &Chapter) -> Floorplan {
    let is_open = |id: Name| packs.content.def(id).is_some_and(|def| def.get(name!("blocks")).as_str() != Some("all"));
    let markers = dungeon.things.iter().filter_map(|placement| {
        let def = packs.content.def(placement.is)?;
        let sort = match def.base {
            _ if placement.in_party => "hero",
            Base::Creature => "monster",
            Base::Trap => "trap",
            _ => "counter",
        };
        let name = field(&placement.fields, name!("name")).as_str().unwrap_or(&def.name);
        Some(Marker { at: placement.at, name: name.to_owned(), sort })
    });
    Floorplan {
        dungeon: dungeon.id,
        name: dungeon.name.clone(),
        lattice: dungeon.layout.lattice,
        bounds: dungeon.layout.terrain.bounds(),
        floor: dungeon.layout.terrain.iter().filter(|(_, id)| is_open(**id)).map(|(square, _)| square).collect(),
        walls: dungeon.layout.walls.iter().copied().collect(),
        markers: markers.collect(),
    }
}
