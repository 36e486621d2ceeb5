//! A dungeon file as the editor draws it. Anything unknown or broken is shown as far as it can be.

use std::collections::BTreeSet;
use std::sync::{Arc, OnceLock};

use delvekit_game::game::{Background, Look};
use delvekit_game::grid::{Rect, Square};
use delvekit_game::name::{Name, bare, name, qualify};
use delvekit_game::pack::{Pose, Yaml};
use delvekit_game::value::Value;
use rustc_hash::FxHashMap;

use crate::labels::Label;
use crate::rows::Rows;
use crate::{Catalogue, Item, Piece, Refers, Section, Terrain};

/// A place that an item names, which can be dragged by itself.
#[derive(Clone, Debug)]
pub struct Spot {
    /// The item that names it, with `spot` saying which of that item's places this is.
    pub item: Item,
    /// The squares that are named. For a spawn, only its top left square.
    pub rect: Rect,
    /// What the place is for.
    pub kind: SpotKind,
}

/// What a spot is for, which decides how it is drawn.
#[derive(Clone, Debug)]
pub enum SpotKind {
    /// Something that a step brings in.
    Spawn(Box<Piece>),
    /// One end of a link.
    Stairs,
    /// A puzzle's square, with its icon.
    PuzzleSquare(Option<String>),
    /// The square that marks a room, with its entry.
    Room(Yaml),
    /// Any other square or rectangle, such as one that a trigger watches.
    Place,
}

/// A region, or a tile.
#[derive(Clone, Debug)]
pub struct Zone {
    /// None for a region that a tile brings.
    pub item: Option<Item>,
    /// A region's key in `regions`, or a tile's name as people see it.
    pub name: String,
    /// The squares that it covers. A tile has exactly one rectangle.
    pub rects: Vec<Rect>,
}

/// What sets an item off and what it acts on. For a puzzle, `to` is its steps in order.
#[derive(Clone, Debug)]
pub struct Wiring {
    /// The trigger, puzzle, link or thing that is wired.
    pub item: Item,
    /// The places that a trigger's `when` names, or a thing's own squares. Empty for a link or a puzzle.
    pub from: Vec<Rect>,
    /// The places that it acts on. An entry is None only for a puzzle's step that is nowhere on the board.
    pub to: Vec<Option<Rect>>,
    /// Every part of the item that refers to something, on the board or not, in the order written.
    pub references: Vec<(Refers, Yaml)>,
}

/// All that the editor draws of one dungeon, worked out from its YAML. Each edit calls for a new one.
#[derive(Default)]
pub struct Blueprint {
    /// The YAML that it was worked out from.
    pub root: Yaml,
    /// The ground and thin walls, shared with the blueprint before if the edit left them alone.
    pub terrain: Arc<Terrain>,
    /// The picture under the map, if the file names one.
    pub background: Option<Background>,
    /// In the order that they are drawn.
    pub pieces: Vec<Piece>,
    /// What triggers bring in, or turn something into. One with no square of its own is at 0,0.
    pub(super) arrivals: Vec<Piece>,
    /// The tiles that the file lays, in the order written. One with no square is left out.
    pub stamps: Vec<Zone>,
    /// The regions that tiles bring, and then the file's own, which replace any of the same name.
    pub regions: Vec<Zone>,
    /// The places that items name, apart from the squares on which things and heroes stand.
    pub spots: Vec<Spot>,
    /// One for each link, puzzle and trigger, and for each listed thing or hero that has more than the basic fields.
    pub wirings: Vec<Wiring>,
    /// What people call each thing, by its id. It is worked out when it is first wanted.
    pub(super) labels: OnceLock<FxHashMap<Name, Label>>,
}

impl Catalogue {
    /// The look that a map of fields gives by itself.
    pub fn look_of(&self, fields: &Yaml) -> Look {
        delvekit_game::game::look(|key| match fields.get(&key).as_str() {
            Some(path) if key == "art" => Value::text(qualify(&self.pack, path)),
            text => text.into(),
        })
    }

    /// The squares that one entry of `tiles` covers.
    pub(super) fn stamp_rect(&self, stamp: &Yaml) -> Option<Rect> {
        let at = stamp.get("at").as_square()?;
        let pose = Pose::of(stamp);
        let far = self
            .tile_shapes
            .get(&qualify(&self.pack, stamp.get("is").word()))
            .map_or(Square::default(), |shape| shape.1);
        let turned = Rect::spanning(pose.square(Square::default(), far), pose.square(far, far));
        Some(Rect { min: at, max: at.offset(turned.max.x, turned.max.y) })
    }
}

impl Blueprint {
    /// `earlier` is a blueprint made with the same catalogue, whose ground and things are kept if the edit has left them alone.
    pub fn of(catalogue: &Catalogue, root: &Yaml, earlier: Option<&Blueprint>) -> Blueprint {
        let terrain = earlier.map(|blueprint| blueprint.terrain.clone()).filter(|terrain| terrain.is_of(root));
        let terrain = terrain.unwrap_or_else(|| Arc::new(Terrain::of(catalogue, root)));
        let mut blueprint = Blueprint { root: root.clone(), terrain, ..Blueprint::default() };
        let picture = root.get("background");
        let art = if picture.is_map() { picture.get("art") } else { picture }.as_str();
        let corner = |key: &str| picture.get(key).as_square();
        blueprint.background = art.map(|art| {
            Background::new(qualify(&catalogue.pack, art), corner("from"), corner("to"), blueprint.terrain.bounds())
        });
        blueprint.read_pieces(catalogue, earlier);
        blueprint.read_arrivals(catalogue, root.get("triggers"));
        blueprint.read_zones(catalogue);
        blueprint.read_wirings(catalogue);
        blueprint
    }

    pub(super) fn listed(&self, section: Section) -> impl Iterator<Item = (Item, &Yaml)> {
        self.root.get(section.key()).items().enumerate().map(move |(index, value)| (Item::new(section, index), value))
    }

    /// An item as it is written. A thing of the legend is given as a placement.
    pub fn value(&self, item: Item) -> Yaml {
        let all = self.root.get(item.section.key());
        match (item.section, self.terrain.drawn.get(item.index)) {
            (Section::Regions, _) => all.entries().get(item.index).map(|(_, area)| (*area).clone()).unwrap_or_default(),
            (Section::Drawn, Some(&at)) => self.drawn_at(&Rows::read(&self.root), at),
            (Section::Drawn, None) => Yaml::empty(),
            _ => all.item(item.index).clone(),
        }
    }

    fn drawn_at(&self, rows: &Rows, at: Square) -> Yaml {
        self.root.get("legend").get(&rows.get(at).to_string()).as_placement().with("at", at.into())
    }

    fn read_arrivals(&mut self, catalogue: &Catalogue, value: &Yaml) {
        if value.is_map() && catalogue.entry(value.placed()).is_some() {
            self.arrivals.push(Piece::of(catalogue, value, value.get("at").as_square().unwrap_or_default(), None));
        } else {
            let inner = value.items().filter(|_| value.is_list()).chain(value.pairs().into_iter().map(|(_, one)| one));
            inner.for_each(|one| self.read_arrivals(catalogue, one));
        }
    }

    /// The piece of each entry of `things`, in the order written.
    fn listed_pieces(&self) -> Vec<Option<(&Yaml, &Piece)>> {
        let things = self.root.get(Section::Things.key());
        let mut listed = vec![None; things.items().count()];
        for piece in &self.pieces {
            if let Some(item) = piece.item.filter(|item| item.section == Section::Things) {
                listed[item.index] = Some((things.item(item.index), piece));
            }
        }
        listed
    }

    fn read_pieces(&mut self, catalogue: &Catalogue, earlier: Option<&Blueprint>) {
        let piece =
            |placement: &Yaml, item| Some(Piece::of(catalogue, placement, placement.get("at").as_square()?, item));
        let of_tile = |fields: &delvekit_game::value::Fields| {
            let plain = fields.iter().filter_map(|(key, value)| Some((key, Yaml::try_from(value).ok()?)));
            piece(&Yaml::map(plain), None)
        };
        let mut pieces: Vec<Piece> = self.terrain.tile_things.iter().filter_map(of_tile).collect();
        if !self.terrain.drawn.is_empty() {
            let rows = Rows::read(&self.root);
            let drawn = self.terrain.drawn.iter().enumerate();
            pieces.extend(
                drawn.filter_map(|(index, at)| {
                    piece(&self.drawn_at(&rows, *at), Some(Item::new(Section::Drawn, index)))
                }),
            );
        }
        let (before, count) =
            (earlier.map(Blueprint::listed_pieces).unwrap_or_default(), self.listed(Section::Things).count());
        pieces.extend(self.listed(Section::Things).filter_map(|(item, placement)| {
            // One that an edit has left alone is as far from the start of the list as it was, or from its end.
            let places = [Some(item.index), (item.index + before.len()).checked_sub(count)].into_iter().flatten();
            let kept = places.filter_map(|place| *before.get(place)?).find(|(written, _)| written.is(placement));
            kept.map(|(_, piece)| Piece { item: Some(item), ..piece.clone() }).or_else(|| piece(placement, Some(item)))
        }));
        let mut members = catalogue.party().into_iter();
        for (item, entry) in self.listed(Section::Party) {
            let Some(at) = entry.as_square().or(entry.get("at").as_square()) else { continue };
            let member = entry.placed().is_empty().then(|| members.next().flatten()).flatten();
            let placement = member.map_or_else(|| entry.as_placement(), |member| Yaml::text(member.id).as_placement());
            let mut piece = Piece::of(catalogue, &placement, at, Some(item));
            piece.creature = true;
            piece.side = Some(name!("heroes"));
            if placement.placed().is_empty() {
                piece.name = Piece::START.into();
                piece.own_look = Some(Box::new(Look::of_icon("flag")));
            } else if entry.get("id").is_empty() {
                piece.id = bare(placement.placed()).into();
            }
            pieces.push(piece);
        }
        pieces.sort_by_key(|piece| (piece.creature, !piece.hidden && !piece.blocks, piece.hidden && !piece.blocks));
        self.pieces = pieces;
    }

    fn read_zones(&mut self, catalogue: &Catalogue) {
        let stamp = |(item, stamp): (Item, &Yaml)| {
            let is = stamp.get("is").word();
            let name = catalogue.tile_shapes.get(&qualify(&catalogue.pack, is)).map_or(is, |shape| &shape.0);
            Some(Zone { item: Some(item), name: name.to_owned(), rects: vec![catalogue.stamp_rect(stamp)?] })
        };
        self.stamps = self.listed(Section::Tiles).filter_map(stamp).collect();
        let brought =
            self.terrain.tile_regions.iter().filter(|(name, _)| self.root.get("regions").get(name).is_empty());
        let brought = brought.map(|(name, rects)| Zone { item: None, name: name.to_string(), rects: rects.clone() });
        let own = self.root.get("regions").entries().into_iter().enumerate();
        let own = own.map(|(index, (name, area))| Zone {
            item: Some(Item::new(Section::Regions, index)),
            name: name.to_owned(),
            rects: area.rects(),
        });
        self.regions = brought.chain(own).collect();
    }

    fn read_wirings(&mut self, catalogue: &Catalogue) {
        let (mut spots, mut found) = (Vec::new(), Vec::new());
        for section in
            [Section::Party, Section::Things, Section::Links, Section::Puzzles, Section::Triggers, Section::Rooms]
        {
            let stands = matches!(section, Section::Party | Section::Things);
            let is_plain =
                |value: &Yaml| stands && value.keys().all(|key| matches!(key, "id" | "is" | "at" | "hp" | "name"));
            for (item, value) in self.listed(section).filter(|(_, value)| !is_plain(value)) {
                // A thing's own square and id are its piece, and no part of its wiring.
                let value =
                    if stands { value.with("at", Yaml::empty()).with("id", Yaml::empty()) } else { value.clone() };
                let references = catalogue.references(&value, catalogue.item_format(section));
                spots.extend(spots_of(catalogue, item, &value, &references));
                found.push((item, value, references));
            }
        }
        self.spots = spots;
        let things: FxHashMap<Name, Rect> = if found.is_empty() {
            FxHashMap::default()
        } else {
            self.all_pieces().map(|piece| (piece.id, piece.rect())).collect()
        };
        let thing = |part: &Yaml| things.get(&part.word().into()).copied();
        let steps = |puzzle: &Yaml| {
            puzzle.get("steps").items().map(|step| step.as_rect().or_else(|| thing(step))).collect::<Vec<_>>()
        };
        let place = |(refers, part): &(Refers, Yaml)| match refers {
            Refers::Thing => thing(part),
            Refers::Region => self.regions.iter().find(|region| region.name == part.word())?.rects.first().copied(),
            Refers::Puzzle => {
                steps(self.listed(Section::Puzzles).find(|(_, one)| one.get("id").word() == part.word())?.1)
                    .into_iter()
                    .flatten()
                    .last()
            }
            Refers::Place | Refers::Standing(_) => part.as_rect(),
            _ => None,
        };
        let wiring = |(item, value, references): (Item, Yaml, Vec<(Refers, Yaml)>)| {
            let from: Vec<Rect> = match item.section {
                Section::Triggers => catalogue
                    .references(value.get("when"), &delvekit_game::pack::Type::TriggerEvent.into())
                    .iter()
                    .filter_map(place)
                    .collect(),
                Section::Party | Section::Things => self.piece(item).map(Piece::rect).into_iter().collect(),
                _ => Vec::new(),
            };
            let targets =
                || references.iter().filter_map(place).filter(|rect| !from.contains(rect)).map(Some).collect();
            Wiring {
                item,
                to: if item.section == Section::Puzzles { steps(&value) } else { targets() },
                from,
                references,
            }
        };
        self.wirings = found.into_iter().map(wiring).collect();
    }

    /// The things on the board, and those that steps will bring.
    pub fn all_pieces(&self) -> impl Iterator<Item = &Piece> {
        let spawned = self
            .spots
            .iter()
            .filter_map(|spot| if let SpotKind::Spawn(piece) = &spot.kind { Some(&**piece) } else { None });
        self.pieces.iter().chain(spawned)
    }

    /// The piece that an item places. None if it places none, or if the item is only one of an entry's spots.
    pub fn piece(&self, item: Item) -> Option<&Piece> {
        self.pieces.iter().find(|piece| piece.item == Some(item))
    }

    /// The names of one sort that are in use.
    pub fn names(&self, sort: Refers) -> BTreeSet<&str> {
        let parts = |sort: Refers| {
            let all = self.wirings.iter().flat_map(|wiring| &wiring.references);
            all.filter(move |(refers, _)| *refers == sort).map(|(_, part)| part.word())
        };
        match sort {
            Refers::Thing | Refers::NewThing => {
                self.pieces.iter().map(|piece| piece.id.as_str()).chain(parts(Refers::NewThing)).collect()
            }
            Refers::Region => self.regions.iter().map(|region| region.name.as_str()).collect(),
            Refers::Puzzle => self.ids(Section::Puzzles),
            _ => parts(sort).collect(),
        }
    }

    /// An id for a new thing of this definition.
    pub fn free_id(&self, catalogue: &Catalogue, is: &str) -> String {
        let taken = self.names(Refers::Thing);
        crate::item::fresh(bare(is), |id| taken.contains(id) || catalogue.is_reserved(id))
    }

    /// The ids written in a section's entries. Those that are made up for entries with no `id` are not among them.
    pub fn ids(&self, section: Section) -> BTreeSet<&str> {
        self.listed(section).filter_map(|(_, value)| value.get("id").as_str()).collect()
    }

    /// What others call an item, and the sort of reference that they do it with.
    pub fn name_of(&self, item: Item) -> Option<(Refers, String)> {
        let id = || self.value(item).get("id").as_str().map(str::to_owned);
        match item.section {
            Section::Party | Section::Things | Section::Drawn => {
                Some((Refers::Thing, self.piece(item.whole())?.id.to_string()))
            }
            Section::Regions => {
                Some((Refers::Region, self.root.get("regions").entries().get(item.index)?.0.to_owned()))
            }
            Section::Tiles => Some((Refers::Region, id()?)),
            Section::Puzzles => Some((Refers::Puzzle, id()?)),
            Section::Links | Section::Triggers | Section::Rooms => None,
        }
    }

    /// The squares of each of these items that is on the board.
    pub fn rects(&self, items: &BTreeSet<Item>) -> Vec<Rect> {
        let chosen = |item: Option<Item>| item.is_some_and(|item| items.contains(&item));
        let pieces = self.pieces.iter().filter(|piece| chosen(piece.item)).map(Piece::rect);
        let zones = self
            .stamps
            .iter()
            .chain(&self.regions)
            .filter(|zone| chosen(zone.item))
            .flat_map(|zone| zone.rects.iter().copied());
        let stands_apart = |spot: &Spot| !matches!(spot.item.section, Section::Things | Section::Party);
        let spots = self
            .spots
            .iter()
            .filter(|spot| items.contains(&spot.item) || items.contains(&spot.item.whole()) && stands_apart(spot));
        pieces.chain(zones).chain(spots.map(|spot| spot.rect)).collect()
    }

    /// The smallest rectangle around everything.
    pub fn bounds(&self) -> Option<Rect> {
        let zones = self.regions.iter().flat_map(|zone| zone.rects.iter().copied());
        let marks = self.pieces.iter().map(Piece::rect).chain(self.spots.iter().map(|spot| spot.rect));
        marks
            .chain(zones)
            .chain(self.terrain.bounds())
            .chain(self.background.as_ref().map(|picture| picture.area))
            .reduce(Rect::union)
    }

    /// Every item, whole.
    pub fn everything(&self) -> BTreeSet<Item> {
        let counts = Section::LISTED.map(|section| (section, section.count(&self.root)));
        let counts = counts.into_iter().chain([(Section::Drawn, self.terrain.drawn.len())]);
        counts.flat_map(|(section, count)| (0..count).map(move |index| Item::new(section, index))).collect()
    }
}

fn spots_of(catalogue: &Catalogue, item: Item, value: &Yaml, references: &[(Refers, Yaml)]) -> Vec<Spot> {
    let mut spots = Vec::new();
    for (refers, part) in references {
        let Some(rect) = part.as_rect() else { continue };
        let kind = match (refers, item.section) {
            (Refers::Standing(is), _) => {
                let placement = placement_at(value, part).unwrap_or_else(|| Yaml::text(is));
                SpotKind::Spawn(Box::new(Piece::of(catalogue, &placement, rect.min, None)))
            }
            (_, Section::Links) => SpotKind::Stairs,
            (_, Section::Rooms) => SpotKind::Room(value.clone()),
            (_, Section::Puzzles) => SpotKind::PuzzleSquare(value.get("icon").as_str().map(str::to_owned)),
            _ => SpotKind::Place,
        };
        spots.push(Spot { item: Item { spot: Some(spots.len()), ..item }, rect, kind });
    }
    spots
}

/// The placement within a value whose `at` is this very node.
fn placement_at(value: &Yaml, at: &Yaml) -> Option<Yaml> {
    if value.get("at").is(at) {
        return Some(value.clone());
    }
    let inner = value.items().filter(|_| value.is_list()).chain(value.pairs().into_iter().map(|(_, one)| one));
    inner.into_iter().find_map(|one| placement_at(one, at))
}
