//! Moves and turns what is selected. A tile or a stretch of ground takes along what is on it.

use std::collections::BTreeSet;

use delvekit_game::grid::{Edge, Rect, Square};
use delvekit_game::name::name;
use delvekit_game::pack::{Pose, Yaml};

use crate::covering::stamps_among;
use crate::rows::Rows;
use crate::{DungeonEdit, Item, Refers, Section};

/// A flip or some quarter turns within a rectangle whose top left stays, and then a shift.
#[derive(Clone, Copy, Debug)]
pub struct Motion {
    /// The rectangle that is turned. It has no effect on a plain shift.
    pub within: Rect,
    pub(crate) pose: Pose,
    /// The shift, in squares to the right and down.
    pub by: (i32, i32),
}

impl Motion {
    /// A move by so many squares to the right and down, with no turn.
    pub fn shift(by: (i32, i32)) -> Motion {
        Motion { within: Rect::sized(Square::default(), 1), pose: Pose::default(), by }
    }

    /// One quarter turn clockwise of this rectangle, whose top left stays where it is.
    pub fn turn(within: Rect) -> Motion {
        Motion { within, pose: Pose { flip: false, quarters: 1 }, by: (0, 0) }
    }

    /// Left and right change places within this rectangle.
    pub fn flip(within: Rect) -> Motion {
        Motion { within, pose: Pose { flip: true, quarters: 0 }, by: (0, 0) }
    }

    fn is_a_shift(self) -> bool {
        self.pose == Pose::default()
    }

    /// Where a square ends up.
    pub fn square(self, square: Square) -> Square {
        let Rect { min, max } = self.within;
        let turned = self.pose.square(square.offset(-min.x, -min.y), max.offset(-min.x, -min.y));
        turned.offset(min.x + self.by.0, min.y + self.by.1)
    }

    /// Where a rectangle ends up. A quarter turn swaps its width and height.
    pub fn rect(self, rect: Rect) -> Rect {
        Rect::spanning(self.square(rect.min), self.square(rect.max))
    }
}

pub(super) fn holds(outer: Rect, inner: Rect) -> bool {
    outer.union(inner) == outer
}

impl DungeonEdit<'_> {
    /// All that lies wholly on one of these stretches of ground.
    pub(super) fn riders(&self, zones: &[Rect], with_tiles: bool) -> BTreeSet<Item> {
        let blueprint = self.blueprint;
        let inside = |rect: &Rect| zones.iter().any(|zone| holds(*zone, *rect));
        let pieces = blueprint.pieces.iter().filter(|piece| inside(&piece.rect())).filter_map(|piece| piece.item);
        let zones = blueprint.stamps.iter().filter(|_| with_tiles).chain(&blueprint.regions);
        let zones = zones.filter(|zone| zone.rects.iter().all(inside)).filter_map(|zone| zone.item);
        pieces
            .chain(zones)
            .chain(blueprint.spots.iter().filter(|spot| inside(&spot.rect)).map(|spot| spot.item))
            .collect()
    }

    /// The selected ground, and every item that goes with the selection.
    pub fn moving(&self) -> (Vec<Rect>, BTreeSet<Item>) {
        let mut items = self.selection.items.clone();
        items.extend(self.selection.area.into_iter().flat_map(|area| self.riders(&[area], true)));
        let stamps = self.blueprint.stamps.iter().filter_map(|stamp| Some((stamp.item?, stamp.rects[0])));
        let stamps: Vec<(Item, Rect)> = stamps.filter(|(item, _)| items.contains(item)).collect();
        for (stamp, rect) in &stamps {
            items.extend(self.riders(&[*rect], false).into_iter().filter(|item| !self.is_left_behind(*item, *stamp)));
        }
        // What marks the end of a link, as a teleporter does, takes that end along.
        let marks = self.blueprint.pieces.iter().filter(|piece| !piece.blocks && !piece.creature && !piece.hidden);
        let marks: BTreeSet<Square> =
            marks.filter(|piece| piece.item.is_some_and(|item| items.contains(&item))).map(|piece| piece.at).collect();
        let ends = self
            .blueprint
            .spots
            .iter()
            .filter(|spot| spot.item.section == Section::Links && marks.contains(&spot.rect.min));
        items.extend(ends.map(|end| end.item));
        let zones = stamps.into_iter().map(|(_, rect)| rect).chain(self.selection.area).collect();
        (zones, items)
    }

    /// Moves or turns the selection, with all that stands on its ground or its tiles. It stays selected.
    pub fn shift(&mut self, motion: Motion) {
        let (zones, items) = self.moving();
        let lifted = self.lift(&items);
        if lifted != items {
            let chosen = items
                .iter()
                .filter(|item| item.section == Section::Drawn)
                .map(|item| self.selection.items.remove(item));
            let became = lifted.difference(&items).copied().zip(chosen.collect::<Vec<_>>());
            self.selection.items.extend(became.filter_map(|(item, chosen)| chosen.then_some(item)));
        }
        for section in Section::LISTED.into_iter().filter(|section| lifted.iter().any(|item| item.section == *section))
        {
            let (all, mut places) = (self.root.get(section.key()), 0..);
            let mut moved = |value: &Yaml| self.moved(Item::new(section, places.next()?), value, &lifted, motion);
            let all =
                if section == Section::Regions { all.map_entries(|_, area| moved(area)) } else { all.map_items(moved) };
            if let Some(all) = all {
                self.put(section.key(), all);
            }
        }
        if !zones.is_empty() {
            self.shift_ground(&items, motion);
        } else if let ([item], true) = (&items.iter().collect::<Vec<_>>()[..], motion.is_a_shift()) {
            self.carry_doorway(**item, motion);
        }
        self.selection.area = self.selection.area.map(|area| motion.rect(area));
    }

    /// A door that is moved into another piece of wall opens that, and closes the way that it stood in.
    fn carry_doorway(&mut self, item: Item, motion: Motion) {
        let blueprint = self.blueprint;
        let terrain = &self.blueprint.terrain;
        let Some(door) = blueprint.piece(item).filter(|piece| piece.entry.as_ref().is_some_and(|entry| entry.door))
        else {
            return;
        };
        let to = motion.square(door.at);
        let is_solid = |at: Square| terrain.at(at).is_some_and(|kind| kind.solid);
        match door.edge {
            Some(edge) if terrain.has_wall(to, edge) => {
                self.raze_walls(&[(to, edge)]);
                self.build_walls([(door.at, edge)]);
            }
            None if is_solid(to) => {
                let walled_in =
                    |(dx, dy): (i32, i32)| is_solid(door.at.offset(dx, dy)) && is_solid(door.at.offset(-dx, -dy));
                let closed = [(1, 0), (0, 1)].into_iter().any(walled_in).then_some((door.at, name!("wall")));
                self.lay(closed.into_iter().chain([(to, name!("floor"))]));
            }
            _ => {}
        }
    }

    fn moved(&self, item: Item, value: &Yaml, items: &BTreeSet<Item>, motion: Motion) -> Option<Yaml> {
        items.range(item..=Item { spot: Some(usize::MAX), ..item }).next()?;
        let whole = items.contains(&item);
        let stands = matches!(item.section, Section::Party | Section::Things);
        if item.section == Section::Tiles {
            let Pose { flip, quarters } = Pose::of(value).then(motion.pose);
            let value = value.with("at", motion.rect(self.catalogue.stamp_rect(value)?).min.into());
            let turn = if quarters == 0 { Yaml::empty() } else { Yaml::bare(90 * quarters) };
            let flip = if flip { Yaml::bare(true) } else { Yaml::empty() };
            return Some(if motion.is_a_shift() { value } else { value.with("turn", turn).with("flip", flip) });
        }
        // A thing's own square is known by being that very value, since it is not among its spots.
        let own = if value.is_map() { value.get("at") } else { value };
        let mut spots = 0..;
        let moved = self.catalogue.rewrite(value, self.catalogue.item_format(item.section), &mut |refers, part| {
            let rect = part.as_rect()?;
            let goes = match stands && part.is(own) {
                true => whole,
                false => items.contains(&Item { spot: spots.next(), ..item }) || whole && !stands,
            };
            let size = if let Refers::Standing(is) = refers {
                self.catalogue.entry(&is).map(|entry| entry.size)
            } else {
                None
            };
            let size = value.get("size").as_whole().filter(|_| part.is(own)).or(size);
            goes.then(|| {
                size.map_or_else(
                    || motion.rect(rect).into(),
                    |size| motion.rect(Rect::sized(rect.min, size)).min.into(),
                )
            })
        })?;
        let edge = Edge::named(value.get("edge").word()).filter(|_| whole && !motion.is_a_shift());
        let turned = edge
            .into_iter()
            .fold(moved, |moved, edge| moved.with("edge", Edge::NAMES[motion.pose.edge(edge) as usize].into()));
        Some(self.pinned(item, turned))
    }

    fn shift_ground(&mut self, items: &BTreeSet<Item>, motion: Motion) {
        let terrain = &self.blueprint.terrain;
        let rows = Rows::read(&self.root);
        let stamped: BTreeSet<Square> =
            stamps_among(items).flat_map(|stamp| self.drawn_by(&self.blueprint.value(*stamp))).collect();
        let area = self.selection.area;
        let selected = area.zip(terrain.bounds()).into_iter().flat_map(|(area, bounds)| area.clipped(bounds).squares());
        let squares: BTreeSet<Square> = selected.chain(stamped.iter().copied()).collect();
        let is_carried = |at: &&Square| rows.get(**at) != ' ' || !stamped.contains(at) && terrain.at(**at).is_some();
        let carried =
            squares.iter().filter(is_carried).map(|at| (motion.square(*at), Some(terrain.id_at(*at)))).collect();
        let is_inside = |at: Square| stamped.contains(&at) || area.is_some_and(|area| area.contains(at));
        let walls = self.take_walls(|at, edge| is_inside(at) || is_inside(edge.beyond(at)));

        self.write_squares(squares.iter().map(|square| (*square, None)).collect());
        self.uncover(items);
        self.cover(items);
        self.write_squares(carried);
        self.build_walls(walls.into_iter().map(|(square, edge)| (motion.square(square), motion.pose.edge(edge))));
    }
}
