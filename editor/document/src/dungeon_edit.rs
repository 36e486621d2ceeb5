//! One edit of a dungeon: it starts from a blueprint and a selection, and gives a new file and a new selection.

use std::collections::{BTreeMap, BTreeSet};

use delvekit_game::grid::{Rect, Square};
use delvekit_game::name::name;
use delvekit_game::pack::Yaml;

use crate::item::fresh;
use crate::{Blueprint, Catalogue, Item, Refers, Section};

/// What is selected in a dungeon: some items, a rectangle of ground, or both.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Selection {
    /// The items that were picked, whole or by their spots. What merely lies in `area` need not be here.
    pub items: BTreeSet<Item>,
    /// The ground here is selected too, with all that is on it.
    pub area: Option<Rect>,
}

impl Selection {
    /// A selection of these items, and of no ground.
    pub fn of(items: impl IntoIterator<Item = Item>) -> Selection {
        Selection { items: items.into_iter().collect(), area: None }
    }

    /// Whether neither an item nor any ground is selected.
    pub fn is_empty(&self) -> bool {
        self.items.is_empty() && self.area.is_none()
    }

    /// The one item that is selected, or whose places are.
    pub fn only(&self) -> Option<Item> {
        let first = self.items.first()?.whole();
        (self.area.is_none() && self.items.iter().all(|item| item.whole() == first)).then_some(first)
    }

    /// The selected ground, or else the smallest rectangle around the items. None if nothing of it is on the board.
    pub fn bounds(&self, blueprint: &Blueprint) -> Option<Rect> {
        self.area.or_else(|| blueprint.rects(&self.items).into_iter().reduce(Rect::union))
    }
}

/// Old names and their new ones, by the sort of reference.
pub(super) type Renames = BTreeMap<(Refers, String), String>;

/// One edit in progress. Its methods change `root` and `selection`, which the caller then takes.
pub struct DungeonEdit<'a> {
    pub(super) catalogue: &'a Catalogue,
    /// The dungeon before this edit.
    pub(super) blueprint: &'a Blueprint,
    /// The dungeon's YAML, with the changes made so far.
    pub root: Yaml,
    /// What the edit acts on, and afterwards what should be selected.
    pub selection: Selection,
    /// The names that it has changed, which the rest of the pack may refer to.
    pub(super) renames: Renames,
}

impl<'a> DungeonEdit<'a> {
    /// Starts an edit of the dungeon that `blueprint` shows, with nothing changed yet.
    pub fn new(catalogue: &'a Catalogue, blueprint: &'a Blueprint, selection: Selection) -> DungeonEdit<'a> {
        DungeonEdit { catalogue, blueprint, root: blueprint.root.clone(), selection, renames: Renames::new() }
    }

    /// The ids and names that it has replaced.
    pub fn renamed(&self) -> impl Iterator<Item = &str> {
        self.renames.keys().map(|(_, old)| old.as_str())
    }

    pub(super) fn put(&mut self, key: &str, value: Yaml) {
        self.root = self.root.with_any(key, value);
    }

    /// Adds to a section that is a list, and gives the new items.
    pub(super) fn append(&mut self, section: Section, values: Vec<Yaml>) -> Vec<Item> {
        let (first, count) = (section.count(&self.root), values.len());
        if count > 0 {
            self.put(section.key(), self.root.get(section.key()).with_more(values));
        }
        (first..first + count).map(|index| Item::new(section, index)).collect()
    }

    /// Adds a link, a puzzle or a trigger, and selects it. If it has an id, that is made its own.
    pub fn add(&mut self, section: Section, value: Yaml) {
        let taken = self.blueprint.ids(section);
        let id = value.get("id").as_str().map(|id| Yaml::text(fresh(id, |id| taken.contains(id))));
        self.selection = Selection::of(self.append(section, vec![value.with("id", id.unwrap_or_default())]));
    }

    /// Names a new region, or with `to` makes one larger.
    pub fn add_region(&mut self, rect: Rect, to: Option<Item>) {
        if let Some(item) = to {
            let rects: Vec<Rect> = self.blueprint.value(item).rects().into_iter().chain([rect]).collect();
            return self.set(item, Yaml::area(&rects));
        }
        let taken = self.blueprint.names(Refers::Region);
        let name = fresh("region", |name| taken.contains(name));
        self.put("regions", self.root.get("regions").with(&name, rect.into()));
        let index = self.root.get("regions").entries().iter().position(|(key, _)| *key == name);
        self.selection = Selection::of(index.map(|index| Item::new(Section::Regions, index)));
    }

    /// Takes things that the legend draws off the map and lists them, so that they can differ from their letter.
    /// Gives the items that they have become.
    pub(super) fn lift(&mut self, items: &BTreeSet<Item>) -> BTreeSet<Item> {
        let (drawn, rest): (Vec<Item>, Vec<Item>) = items.iter().partition(|item| item.section == Section::Drawn);
        let squares = drawn.iter().filter_map(|item| self.blueprint.terrain.drawn.get(item.index));
        self.write_squares(squares.map(|square| (*square, Some(name!("floor")))).collect());
        let values = drawn.iter().map(|item| self.pinned(*item, self.blueprint.value(*item))).collect();
        rest.into_iter().chain(self.append(Section::Things, values)).collect()
    }

    /// A placement with the id that it has had so far, which would otherwise change with its square.
    pub(super) fn pinned(&self, item: Item, value: Yaml) -> Yaml {
        let unnamed = matches!(item.section, Section::Things | Section::Drawn) && value.get("id").is_empty();
        match unnamed.then(|| self.blueprint.piece(item)).flatten() {
            Some(piece) => value.as_placement().with("id", Yaml::text(piece.id)),
            None => value,
        }
    }

    /// Replaces an item. Whatever referred to an id that this changes follows it.
    pub fn set(&mut self, item: Item, value: Yaml) {
        let value = self.pinned(item, value);
        let old = self.blueprint.value(item);
        let name = self.blueprint.name_of(item);
        let ids = |value: &Yaml| {
            let inner =
                self.catalogue.references(&value.with("id", Yaml::empty()), self.catalogue.item_format(item.section));
            inner
                .into_iter()
                .filter(|(refers, _)| *refers == Refers::NewThing)
                .map(|(_, id)| id.word().to_owned())
                .collect()
        };
        let (before, after): (Vec<String>, Vec<String>) = (ids(&old), ids(&value));
        let changed = before.iter().zip(&after).filter(|(old, _)| before.len() == after.len() && !after.contains(old));
        let mut renames: Renames = changed.map(|(old, new)| ((Refers::Thing, old.clone()), new.clone())).collect();
        renames
            .extend(name.clone().zip(value.get("id").as_str().map(str::to_owned)).filter(|((_, old), new)| old != new));
        let is_reshaped = item.section == Section::Tiles
            && ["is", "at", "turn", "flip"].iter().any(|key| old.get(key) != value.get(key));
        let lifted = self.lift(&[item.whole()].into()).first().copied().unwrap_or(item);
        if lifted.section != item.section {
            self.selection = Selection::of([lifted]);
        }
        let all = self.root.get(lifted.section.key());
        let all = match name.filter(|_| item.section == Section::Regions) {
            Some((_, name)) => all.with(&name, value),
            None => all.with_item(lifted.index, value),
        };
        self.put(lifted.section.key(), all);
        if is_reshaped && !old.get("under").is_empty() {
            self.uncover(&[lifted].into());
            self.cover(&[lifted].into());
        }
        self.follow(&renames);
    }

    /// Gives every selected thing the same fields. An empty one is taken away.
    pub fn set_on_all(&mut self, fields: &[(String, Yaml)]) {
        let items = self.lift(&self.selection.items.iter().map(|item| item.whole()).collect());
        for item in &items {
            let all = self.root.get(item.section.key());
            let placed = self.pinned(*item, all.item(item.index).as_placement());
            let changed = fields.iter().fold(placed, |placed, (key, value)| placed.with(key, value.clone()));
            self.put(item.section.key(), all.with_item(item.index, changed));
        }
        self.selection = Selection::of(items);
    }

    /// Labels the room that a square is in. If it has a label, and the new one has something to say, that one gets it.
    pub fn label_room(&mut self, at: Square, fields: &Yaml) {
        let doors = self.blueprint.pieces.iter().filter(|piece| piece.entry.as_ref().is_some_and(|entry| entry.door));
        let doorways: BTreeSet<Square> =
            doors.flat_map(|door| [door.at, door.edge.map_or(door.at, |edge| edge.beyond(door.at))]).collect();
        let terrain = &self.blueprint.terrain;
        let is_inside =
            |square| square == at || terrain.at(square).is_some_and(|kind| !kind.solid) && !doorways.contains(&square);
        let labels: BTreeMap<Square, Item> = self
            .blueprint
            .listed(Section::Rooms)
            .filter_map(|(item, room)| Some((room.get("at").as_square()?, item)))
            .collect();
        let nearest = terrain.spread(at, is_inside).into_iter().find_map(|square| labels.get(&square).copied());
        let with =
            |room: Yaml| fields.entries().into_iter().fold(room, |room, (key, value)| room.with(key, value.clone()));
        match nearest.filter(|_| fields.keys().next().is_some()) {
            Some(item) => {
                self.set(item, with(self.blueprint.value(item)));
                self.selection = Selection::of([item]);
            }
            None => self.add(Section::Rooms, with(Yaml::map([("at", at.into())]))),
        }
    }

    /// Renames one of the file's own regions, and every reference to it. The caller sees that `new` is free.
    pub fn rename_region(&mut self, old: &str, new: &str) {
        self.put("regions", self.root.get("regions").with_key(old, new));
        self.follow(&[((Refers::Region, old.to_owned()), new.to_owned())].into());
    }

    /// Points every reference at its new name.
    pub(super) fn follow(&mut self, renames: &Renames) {
        if !renames.is_empty() {
            let mut renamed = |refers, part: &Yaml| renames.get(&(refers, part.word().to_owned())).map(Yaml::text);
            self.root = self.catalogue.rewrite_dungeon(&self.root, &mut renamed);
            self.renames.extend(renames.clone());
        }
    }

    /// Deletes what is selected. One place of a puzzle or a route goes by itself; a link goes whole.
    pub fn delete(&mut self) {
        let Selection { mut items, area } = std::mem::take(&mut self.selection);
        if let Some(area) = area {
            items.extend(
                self.riders(&[area], true)
                    .into_iter()
                    .filter(|item| item.spot.is_none() || matches!(item.section, Section::Links | Section::Rooms)),
            );
        }
        let items = self.lift(&items);
        for item in items.iter().rev().filter(|item| item.section == Section::Puzzles && item.spot.is_some()) {
            let puzzle = self.root.get("puzzles").item(item.index).clone();
            let mut squares = puzzle.get("steps").items().enumerate().filter(|(_, step)| step.as_square().is_some());
            let place = item.spot.and_then(|spot| squares.nth(spot)).map(|(place, _)| place);
            let fewer = puzzle.with("steps", puzzle.get("steps").keeping(|step| Some(step) != place));
            self.put("puzzles", self.root.get("puzzles").with_item(item.index, fewer));
        }
        let goes_whole = |item: &&Item| {
            item.spot.is_none() || matches!(item.section, Section::Links | Section::Triggers | Section::Rooms)
        };
        // Ground that is deleted with a tile goes with all that is under it.
        if area.is_none() {
            self.uncover(&items);
        }
        self.remove(&items.iter().filter(goes_whole).map(|item| item.whole()).collect());
        if let Some(area) = area {
            self.take_walls(|square, edge| area.contains(square) && area.contains(edge.beyond(square)));
            let tiled = |square: &Square| self.blueprint.terrain.tiled.contains_key(square);
            let kept: Vec<Rect> = self
                .blueprint
                .stamps
                .iter()
                .filter(|stamp| stamp.item.is_some_and(|item| !items.contains(&item)))
                .map(|stamp| stamp.rects[0])
                .collect();
            let cover = |square: Square| {
                (square, (tiled(&square) && kept.iter().any(|rect| rect.contains(square))).then_some(name!("nothing")))
            };
            self.write_squares(
                self.blueprint
                    .terrain
                    .bounds()
                    .into_iter()
                    .flat_map(|bounds| area.clipped(bounds).squares())
                    .map(cover)
                    .collect(),
            );
        }
    }

    pub(super) fn remove(&mut self, items: &BTreeSet<Item>) {
        for section in Section::LISTED.into_iter().filter(|section| items.iter().any(|item| item.section == *section)) {
            let all = self.root.get(section.key()).clone();
            let goes = |index| items.contains(&Item::new(section, index));
            let names = all.entries().into_iter().enumerate().filter(|(index, _)| goes(*index));
            let rest = match section {
                Section::Regions => names.fold(all.clone(), |rest, (_, (name, _))| rest.with(name, Yaml::empty())),
                _ => all.keeping(|index| !goes(index)),
            };
            self.put(section.key(), rest);
        }
    }

    /// Stands the party on the free squares nearest to one, and gives whether there is room.
    pub fn gather_party(&mut self, around: Square) -> bool {
        let in_party = |item: Option<Item>| item.is_some_and(|item| item.section == Section::Party);
        let others = self.blueprint.pieces.iter().filter(|piece| !in_party(piece.item) && piece.edge.is_none());
        let taken: BTreeSet<Square> =
            others.filter(|piece| piece.blocks || piece.creature).flat_map(|piece| piece.rect().squares()).collect();
        let free = self
            .blueprint
            .terrain
            .spread(around, |square| self.blueprint.terrain.is_open(square) && !taken.contains(&square));
        let mut places = free.iter().copied().map(Yaml::from);
        let moved = self
            .root
            .get("party")
            .map_items(|entry| places.next().map(|at| if entry.is_map() { entry.with("at", at) } else { at }));
        if let Some(party) = moved {
            self.put("party", party);
        }
        free.len() >= Section::Party.count(&self.root)
    }
}
