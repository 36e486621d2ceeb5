//! A piece of dungeon that can be put down: what is copied, a kit, a tile, or one thing from the palette.
//!
//! It is written as a dungeon is, with ids in full. `area` bounds the squares that move with it; left out, all do.

use std::collections::BTreeSet;
use std::sync::Arc;

use delvekit_game::grid::{Rect, Square};
use delvekit_game::name::{bare, name};
use delvekit_game::pack::{CONTEXT_WORDS, Type, Yaml};
use delvekit_game::translatable;

use crate::dungeon_edit::Renames;
use crate::item::fresh;
use crate::motion::holds;
use crate::{Blueprint, Catalogue, Document, DungeonEdit, Item, Motion, Refers, Section, Selection};

/// A piece of dungeon that can be pasted: a copied selection, a kit, a tile or a single thing.
#[derive(Clone)]
pub struct Clip {
    /// Its contents, read as a small dungeon whose definitions have their ids in full.
    pub blueprint: Arc<Blueprint>,
    /// The squares that move with it. A place that it names outside them stays where it is.
    pub area: Rect,
}

impl Clip {
    pub(super) fn new(catalogue: &Catalogue, root: Yaml) -> Clip {
        let blueprint = Arc::new(Blueprint::of(catalogue, &root, None));
        Clip {
            area: root.get("area").as_rect().or(blueprint.bounds()).unwrap_or(Rect::sized(Square::default(), 1)),
            blueprint,
        }
    }

    /// Every tile of the active packs.
    pub fn tiles(catalogue: &Catalogue) -> Vec<Clip> {
        catalogue.tiles.iter().map(|root| Clip::new(catalogue, root.clone())).collect()
    }

    /// Every kit of the active packs.
    pub fn kits(catalogue: &Catalogue) -> Vec<Clip> {
        catalogue.kits.iter().map(|root| Clip::new(catalogue, root.clone())).collect()
    }

    /// One thing, by its full id.
    pub fn thing(catalogue: &Catalogue, id: &str) -> Clip {
        let in_party = catalogue.entry(id).is_some_and(|entry| entry.side == Some(name!("heroes")));
        let placement = Yaml::map([("is", id.into()), ("at", Square::default().into())]);
        Clip::new(catalogue, Yaml::map([(if in_party { "party" } else { "things" }, Yaml::list([placement]))]))
    }

    /// What can be put in a room: a label, darkness, and each sound that suits a place.
    pub fn rooms(catalogue: &Catalogue) -> Vec<Clip> {
        let clip = |words: [&str; 4], fields: Yaml| {
            let words = ["name", "icon", "keywords", "description"].into_iter().zip(words.map(Yaml::text));
            let rooms = Yaml::list([fields.with("at", Square::default().into())]);
            Clip::new(catalogue, Yaml::map(words.chain([("rooms", rooms)])))
        };
        let suited =
            catalogue.item_format(Section::Rooms).fields().get(&name!("sound")).map_or(&[][..], |field| &field.suits);
        let sounds = catalogue.of_kind(name!("sounds")).filter(|sound| sound.suits(suited)).map(|sound| {
            let words = [
                &sound.name,
                "volume-high",
                translatable!("sound ambience noise"),
                translatable!("It is heard while a hero is in the room."),
            ];
            clip(words, Yaml::map([("sound", Yaml::text(sound.id))]))
        });
        let label = [
            translatable!("Room label"),
            "label",
            translatable!("note name number key text"),
            translatable!("A name and notes, for the printed key."),
        ];
        let dark = [
            translatable!("Darkness"),
            "weather-night",
            translatable!("light unlit"),
            translatable!("Nothing is seen in the room but by a light."),
        ];
        [clip(label, Yaml::empty()), clip(dark, Yaml::map([("dark", Yaml::bare(true))]))]
            .into_iter()
            .chain(sounds)
            .collect()
    }

    /// Start squares, two abreast.
    pub fn starts(catalogue: &Catalogue, count: usize) -> Clip {
        let squares = (0..count as i32).map(|index| Square::new(index % 2, index / 2).into());
        Clip::new(catalogue, Yaml::map([("party", Yaml::list(squares))]))
    }

    /// Text from the clipboard, if it is a piece of dungeon.
    pub fn parse(catalogue: &Catalogue, text: &str) -> Option<Clip> {
        let clip = Clip::new(catalogue, Yaml::parse(text)?);
        (clip.blueprint.root.is_map()
            && (clip.blueprint.terrain.bounds().is_some() || !clip.blueprint.everything().is_empty()))
        .then_some(clip)
    }

    /// Its YAML, for the clipboard. Empty if that cannot be written.
    pub fn text(&self) -> String {
        Document::new(self.blueprint.root.clone()).text().unwrap_or_default()
    }

    /// The name of a kit or a tile. Empty for a clip that has none.
    pub fn name(&self) -> &str {
        self.blueprint.root.get("name").word()
    }

    /// The square of it that is held under the pointer.
    pub fn grip(&self) -> Square {
        self.area.min.offset((self.area.width() - 1) / 2, (self.area.height() - 1) / 2)
    }

    /// A copy that is turned and shifted, with its area and all that is in it.
    #[must_use]
    pub fn moved(&self, catalogue: &Catalogue, motion: Motion) -> Clip {
        let mut edit =
            DungeonEdit::new(catalogue, &self.blueprint, Selection { items: BTreeSet::new(), area: Some(self.area) });
        edit.shift(motion);
        // Moving pins an id to a thing that had none; here it is still to be given a good one.
        let mut named = self.blueprint.root.get("things").items().map(|thing| !thing.get("id").is_empty());
        let things = edit
            .root
            .get("things")
            .map_items(|thing| (named.next() == Some(false)).then(|| thing.with("id", Yaml::empty())));
        if let Some(things) = things {
            edit.put("things", things);
        }
        Clip::new(catalogue, edit.root.with("area", motion.rect(self.area).into()))
    }
}

impl DungeonEdit<'_> {
    /// The selection, with the puzzles that it holds every step of and the triggers that it sets off.
    fn group(&self) -> BTreeSet<Item> {
        let (zones, moving) = self.moving();
        let blueprint = self.blueprint;
        let (spots, mut group): (BTreeSet<Item>, BTreeSet<Item>) = moving.iter().partition(|item| item.spot.is_some());
        group.extend(self.selection.only());
        let mut names: BTreeSet<(Refers, String)> = BTreeSet::new();
        let pieces = blueprint.pieces.iter().filter(|piece| {
            piece.item.map_or(zones.iter().any(|zone| holds(*zone, piece.rect())), |item| group.contains(&item))
        });
        names.extend(pieces.map(|piece| (Refers::Thing, piece.id.to_string())));
        let chosen: Vec<Rect> = zones.into_iter().chain(blueprint.rects(&spots)).collect();
        loop {
            let before = (group.len(), names.len());
            names.extend(
                group
                    .iter()
                    .filter(|item| matches!(item.section, Section::Regions | Section::Puzzles | Section::Tiles))
                    .filter_map(|item| blueprint.name_of(*item)),
            );
            for (refers, part) in blueprint
                .wirings
                .iter()
                .filter(|wiring| group.contains(&wiring.item))
                .flat_map(|wiring| &wiring.references)
            {
                let given = [(Refers::NewThing, Refers::Thing), (Refers::Names, Refers::Reads)]
                    .into_iter()
                    .find(|pair| pair.0 == *refers);
                names.extend(given.map(|(_, sort)| (sort, part.word().to_owned())));
            }
            let is_ours = |(refers, part): &(Refers, Yaml)| match (refers, part.as_rect()) {
                (_, Some(rect)) => Some(chosen.iter().any(|zone| holds(*zone, rect))),
                (Refers::Thing, _) if CONTEXT_WORDS.contains(&part.word()) => None,
                (Refers::Thing | Refers::Region | Refers::Puzzle | Refers::Reads, _) => {
                    Some(names.contains(&(*refers, part.word().to_owned())))
                }
                _ => None,
            };
            for wiring in blueprint
                .wirings
                .iter()
                .filter(|wiring| !matches!(wiring.item.section, Section::Things | Section::Party))
            {
                let waits =
                    self.catalogue.references(blueprint.value(wiring.item).get("when"), &Type::TriggerEvent.into());
                let mut deciding: Vec<bool> = waits.iter().filter_map(is_ours).collect();
                if deciding.is_empty() {
                    deciding.extend(
                        wiring.references.iter().filter(|(refers, _)| *refers != Refers::Reads).filter_map(is_ours),
                    );
                }
                group.extend((!deciding.is_empty() && deciding.iter().all(|ours| *ours)).then_some(wiring.item));
            }
            if before == (group.len(), names.len()) {
                return group;
            }
        }
    }

    /// The selection as a clip, with the puzzles and triggers that belong to it. The dungeon is left as it is.
    pub fn copy(&self) -> Clip {
        let blank = Blueprint::default();
        let group = self.group();
        let (zones, moving) = self.moving();
        let mut copy = DungeonEdit::new(self.catalogue, &blank, Selection::default());
        let stamps =
            self.blueprint.rects(&group.iter().filter(|item| item.section == Section::Tiles).copied().collect());
        let terrain = &self.blueprint.terrain;
        let inside = |square: Square| zones.iter().any(|zone| zone.contains(square));
        let is_stamped = |at: &Square| {
            stamps.iter().any(|rect| rect.contains(*at)) && terrain.tiled.get(at) == Some(&terrain.id_at(*at))
        };
        let squares = terrain.bounds().into_iter().flat_map(Rect::squares).filter(|at| inside(*at) && !is_stamped(at));
        copy.lay(squares.map(|square| (square, terrain.id_at(square))));
        let mut own = DungeonEdit::new(self.catalogue, self.blueprint, Selection::default());
        copy.build_walls(own.take_walls(|square, edge| inside(square) || inside(edge.beyond(square))));
        for section in Section::LISTED.into_iter().chain([Section::Drawn]) {
            let items = group.iter().filter(|item| item.section == section);
            if section == Section::Regions {
                copy.put(
                    "regions",
                    Yaml::map(
                        items.filter_map(|item| Some((self.blueprint.name_of(*item)?.1, self.blueprint.value(*item)))),
                    ),
                );
            } else {
                let is_named =
                    |item: &Item| self.blueprint.piece(*item).is_some_and(|piece| self.is_referred_to(&piece.id));
                let value = |item: &Item| {
                    if self.blueprint.value(*item).get("id").is_empty() && is_named(item) {
                        self.pinned(*item, self.blueprint.value(*item))
                    } else if section == Section::Tiles {
                        self.blueprint.value(*item).with("under", Yaml::empty())
                    } else {
                        self.blueprint.value(*item)
                    }
                };
                copy.append(
                    if section == Section::Drawn { Section::Things } else { section },
                    items.map(value).collect(),
                );
            }
        }
        let chosen = self.blueprint.rects(&moving.into_iter().chain(self.selection.only()).collect());
        let area = zones.iter().copied().chain(chosen).reduce(Rect::union).map(Yaml::from).unwrap_or_default();
        Clip::new(self.catalogue, self.catalogue.qualified(&copy.root, self.catalogue.pack).with("area", area))
    }

    fn is_referred_to(&self, id: &str) -> bool {
        let mut all = self.blueprint.wirings.iter().flat_map(|wiring| &wiring.references);
        all.any(|(refers, part)| *refers == Refers::Thing && part.word() == id)
    }

    /// Deletes what [`DungeonEdit::copy`] would take.
    pub fn cut(&mut self) {
        self.selection.items = self.group();
        self.delete();
    }

    /// Puts the selected door on a square where a wall is: in place of a thin one on this edge, or else through a solid one.
    pub fn hang_door(&mut self, at: Square, edge: Option<delvekit_game::grid::Edge>) {
        let things = self.root.get("things");
        let is_it = |item: &&Item| {
            let thing = things.item(item.index);
            item.section == Section::Things
                && thing.get("at").as_square() == Some(at)
                && self.catalogue.entry(thing.placed()).is_some_and(|entry| entry.door)
        };
        match (edge, self.selection.items.iter().find(is_it)) {
            (Some(edge), Some(door)) => {
                let hung = things.item(door.index).with("edge", delvekit_game::grid::Edge::NAMES[edge as usize].into());
                self.put("things", things.with_item(door.index, hung));
                self.raze_walls(&[(at, edge)]);
            }
            _ if self.blueprint.terrain.at(at).is_some_and(|kind| kind.solid) => self.lay([(at, name!("floor"))]),
            _ => {}
        }
    }

    /// New names for whatever a clip declares that this dungeon already has.
    fn renames(&self, clip: &Blueprint) -> Renames {
        let mut renames = Renames::new();
        let tile_regions: BTreeSet<&str> = clip.terrain.tile_regions.keys().map(|name| name.as_str()).collect();
        for (sort, others) in [
            (Refers::Thing, Refers::NewThing),
            (Refers::Region, Refers::Region),
            (Refers::Puzzle, Refers::Puzzle),
            (Refers::Reads, Refers::Names),
        ] {
            let taken = self.blueprint.names(others);
            let own = clip.names(others);
            let mut given: BTreeSet<String> = own.iter().map(|name| (*name).to_owned()).collect();
            // A flag that the clip only sets is for others to read, and a tile's own regions keep their names.
            let is_private = |name: &&str| match sort {
                Refers::Reads => clip.names(sort).contains(name),
                Refers::Region => !tile_regions.contains(name) || clip.ids(Section::Tiles).contains(name),
                _ => true,
            };
            for old in own.intersection(&taken).copied().filter(is_private) {
                let new = fresh(old, |name| taken.contains(name) || given.contains(name));
                given.insert(new.clone());
                renames.extend([sort, others].map(|sort| ((sort, old.to_owned()), new.clone())));
            }
        }
        renames
    }

    /// Puts a clip down so many squares from where it was, with ids of its own, and selects it.
    pub fn paste(&mut self, clip: &Clip, by: (i32, i32)) {
        let catalogue = self.catalogue;
        let clip = clip.moved(self.catalogue, Motion::shift(by));
        let renames = self.renames(&clip.blueprint);
        let root = catalogue.rewrite_dungeon(&clip.blueprint.root, &mut |refers, part| match refers {
            Refers::Definition => Some(Yaml::text(catalogue.written(part.word()))),
            _ => renames.get(&(refers, part.word().to_owned())).map(Yaml::text),
        });
        let renamed =
            |sort: Refers, name: &str| renames.get(&(sort, name.to_owned())).map_or(name, String::as_str).to_owned();
        let mut items = BTreeSet::new();
        for section in Section::LISTED.into_iter().filter(|section| *section != Section::Regions) {
            let taken = if section == Section::Things {
                self.blueprint.names(Refers::Thing)
            } else {
                self.blueprint.ids(section)
            };
            let mut given: BTreeSet<String> =
                root.get(section.key()).items().map(|value| value.get("id").word().to_owned()).collect();
            let named = |value: &Yaml| {
                let id = match (section, value.get("id").as_str()) {
                    (Section::Tiles, Some(id)) => renamed(Refers::Region, id),
                    (Section::Puzzles, Some(id)) => renamed(Refers::Puzzle, id),
                    (Section::Triggers, Some(id)) if taken.contains(id) => {
                        fresh(id, |id| taken.contains(id) || given.contains(id))
                    }
                    (Section::Things, None) => fresh(bare(value.placed()), |id| {
                        taken.contains(id) || given.contains(id) || CONTEXT_WORDS.contains(&id)
                    }),
                    _ => return value.clone(),
                };
                given.insert(id.clone());
                value.with("id", Yaml::text(id))
            };
            items.extend(self.append(section, root.get(section.key()).items().map(named).collect()));
        }
        for (name, area) in root.get("regions").entries() {
            let name = renamed(Refers::Region, name);
            self.put("regions", self.root.get("regions").with(&name, area.clone()));
            let place = self.root.get("regions").entries().iter().position(|(key, _)| *key == name);
            items.extend(place.map(|index| Item::new(Section::Regions, index)));
        }
        self.cover(&items);
        let ground = &clip.blueprint.terrain;
        let own =
            |square: Square| (square, Some(ground.id_at(square)).filter(|id| ground.tiled.get(&square) != Some(id)));
        self.write_squares(
            ground
                .bounds()
                .into_iter()
                .flat_map(Rect::squares)
                .filter(|at| ground.at(*at).is_some())
                .map(own)
                .collect(),
        );
        self.build_walls(DungeonEdit::new(catalogue, &clip.blueprint, Selection::default()).take_walls(|_, _| true));
        self.selection = Selection {
            items,
            area: (!root.get("map").is_empty() && root.get("tiles").is_empty()).then_some(clip.area),
        };
    }
}
