//! The ground that a tile covers. A dungeon's own map is drawn over its tiles, so it has to make way where one lands.
//! What made way is kept with that tile, as its `under`, and comes back when the tile leaves.

use std::collections::BTreeSet;

use delvekit_game::grid::{Edge, Rect, Square};
use delvekit_game::pack::Yaml;

use crate::rows::Rows;
use crate::{DungeonEdit, Item, Section, Terrain};

/// Letters of the map and thin walls that are not on show.
struct Covered {
    letters: Vec<(Square, char)>,
    walls: Vec<(Square, Edge)>,
}

impl Covered {
    fn of(stamp: &Yaml) -> Covered {
        let under = stamp.get("under");
        let wall = |wall: &Yaml| Some((wall.get("at").as_square()?, Edge::named(wall.get("edge").word())?));
        Covered { letters: Rows::read(under).letters(), walls: under.get("walls").items().filter_map(wall).collect() }
    }

    /// As a stamp's `under`, with the names of what stands on it.
    fn written(self, stays: Vec<Yaml>) -> Yaml {
        let mut rows = Rows::read(Yaml::nothing());
        rows.write(self.letters);
        let wall =
            |(at, edge): (Square, Edge)| Yaml::map([("at", at.into()), ("edge", Edge::NAMES[edge as usize].into())]);
        let walls = Yaml::list(self.walls.into_iter().map(wall));
        let under = rows.written_into(Yaml::nothing()).with_any("walls", walls).with_any("stays", Yaml::list(stays));
        if under.keys().next().is_some() { under } else { Yaml::empty() }
    }
}

impl DungeonEdit<'_> {
    fn stamp(&self, item: Item) -> &Yaml {
        self.root.get("tiles").item(item.index)
    }

    fn put_stamp(&mut self, item: Item, stamp: Yaml) {
        self.put("tiles", self.root.get("tiles").with_item(item.index, stamp));
    }

    /// The squares that a stamp draws, which need not be all of its rectangle.
    pub(super) fn drawn_by(&self, stamp: &Yaml) -> BTreeSet<Square> {
        let alone = Yaml::map([("tiles", Yaml::list([stamp.clone()]))]);
        Terrain::of(self.catalogue, &alone).tiled.into_keys().collect()
    }

    /// Whether an item lay on a stamp's ground before the stamp did, and so is not taken along by it.
    pub(super) fn is_left_behind(&self, item: Item, stamp: Item) -> bool {
        let stamp = self.blueprint.value(stamp);
        self.label(item).is_some_and(|label| stamp.get("under").get("stays").items().any(|id| id.word() == label))
    }

    fn label(&self, item: Item) -> Option<String> {
        self.blueprint.name_of(item).map(|(_, name)| name)
    }

    /// Puts what was under the stamps among some items back on the map, wherever nothing has been painted since.
    pub(super) fn uncover(&mut self, items: &BTreeSet<Item>) {
        for &item in stamps_among(items) {
            self.bring_back(Covered::of(self.stamp(item)));
            self.put_stamp(item, self.stamp(item).with("under", Yaml::empty()));
        }
    }

    fn bring_back(&mut self, ground: Covered) {
        let rows = Rows::read(&self.root);
        self.write_letters(ground.letters.into_iter().filter(|(at, _)| rows.get(*at) == ' ').collect());
        self.build_walls(ground.walls);
    }

    /// Has the map make way for the stamps among some items, which have just landed.
    pub(super) fn cover(&mut self, items: &BTreeSet<Item>) {
        for &item in stamps_among(items) {
            let drawn = self.drawn_by(self.stamp(item));
            let rows = Rows::read(&self.root);
            let letters: Vec<_> = drawn.iter().map(|at| (*at, rows.get(*at))).filter(|(_, it)| *it != ' ').collect();
            self.write_letters(letters.iter().map(|(at, _)| (*at, ' ')).collect());
            let walls = self.take_walls(|at, edge| drawn.contains(&at) || drawn.contains(&edge.beyond(at)));
            let area: Vec<Rect> = self.catalogue.stamp_rect(self.stamp(item)).into_iter().collect();
            let others = self.riders(&area, false).into_iter().filter(|rider| !items.contains(rider));
            let stays = others.filter_map(|rider| self.label(rider)).map(Yaml::text).collect();
            self.put_stamp(item, self.stamp(item).with("under", Covered { letters, walls }.written(stays)));
        }
    }
}

pub(super) fn stamps_among(items: &BTreeSet<Item>) -> impl Iterator<Item = &Item> {
    items.iter().filter(|item| item.section == Section::Tiles && item.spot.is_none())
}
