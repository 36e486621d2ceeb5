//! donjon's random dungeons.

use std::collections::BTreeMap;

use delvekit_game::grid::{Rect, Square};
use serde::Deserialize;
use serde::de::IgnoredAny;

use super::imported_map::{Feature, ImportedMap, Surface};
use super::json::{ListOr, Number, Words, or_empty, square};

/// The bits of a cell, where the file does not name them.
const BITS: [(&str, u32); 9] = [
    ("room", 1 << 1),
    ("corridor", 1 << 2),
    ("door", 1 << 17),
    ("locked", 1 << 18),
    ("trapped", 1 << 19),
    ("secret", 1 << 20),
    ("portcullis", 1 << 21),
    ("stair_down", 1 << 22),
    ("stair_up", 1 << 23),
];

/// An empty map may be written as an empty list.
type Keyed<T> = ListOr<T, BTreeMap<String, T>>;

fn values<T>(all: &Keyed<T>) -> Vec<&T> {
    match all {
        ListOr::List(items) => items.iter().collect(),
        ListOr::Other(entries) => entries.values().collect(),
    }
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Map {
    cells: Vec<Vec<Number>>,
    #[serde(deserialize_with = "or_empty")]
    cell_bit: BTreeMap<String, Option<Number>>,
    #[serde(deserialize_with = "or_empty")]
    settings: Settings,
    #[serde(deserialize_with = "or_empty")]
    details: Details,
    /// The first is null.
    #[serde(deserialize_with = "or_empty")]
    rooms: Vec<Option<Room>>,
    #[serde(deserialize_with = "or_empty")]
    egress: Vec<Cell>,
    #[serde(deserialize_with = "or_empty")]
    corridor_features: Keyed<CorridorFeature>,
    #[serde(deserialize_with = "or_empty")]
    wandering_monsters: Keyed<IgnoredAny>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Settings {
    name: Words,
    /// Squares of margin, which `cells` has and most listed positions do not count.
    bleed: Option<Number>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Details {
    history: Words,
}

#[derive(Deserialize)]
struct Cell {
    col: Number,
    row: Number,
}

#[derive(Deserialize)]
struct Room {
    #[serde(default)]
    id: Words,
    west: Number,
    north: Number,
    east: Number,
    south: Number,
    /// By the side of the room.
    #[serde(default, deserialize_with = "or_empty")]
    doors: Keyed<Vec<Door>>,
    #[serde(default, deserialize_with = "or_empty")]
    contents: Contents,
}

#[derive(Deserialize)]
struct Door {
    col: Number,
    row: Number,
    #[serde(default)]
    desc: Words,
    #[serde(default)]
    secret: Words,
    #[serde(default)]
    trap: Words,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Contents {
    inhabited: Words,
    #[serde(deserialize_with = "or_empty")]
    detail: Detail,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Detail {
    room_features: Words,
    trap: Option<ListOr<Words, Words>>,
    hidden_treasure: Option<IgnoredAny>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct CorridorFeature {
    detail: Words,
    marks: Vec<Cell>,
}

impl Map {
    fn place(&self, column: Number, row: Number) -> Option<Square> {
        let Number(bleed) = self.settings.bleed.unwrap_or_default();
        square([column.0 + bleed, row.0 + bleed])
    }
}

/// A trap is described as its name, a colon, and its figures.
fn trap(at: Square, text: Option<&str>) -> Feature {
    let name = text.and_then(|text| text.split_once(':')).map(|(name, _)| name.to_owned());
    Feature { name, ..Feature::new("trap", at) }
}

pub fn read(map: &Map) -> Result<ImportedMap, String> {
    let width = map.cells.iter().map(Vec::len).max().unwrap_or(0) as i32;
    let bounds = Rect { min: Square::default(), max: Square::new(width - 1, map.cells.len() as i32 - 1) };
    let mut imported_map = ImportedMap::new(bounds, Surface::Wall)?;
    imported_map.title = map.settings.name.0.clone();
    imported_map.story = map.details.history.0.clone();
    read_cells(&mut imported_map, map);
    if imported_map.starts.is_empty() {
        imported_map.starts.extend(map.egress.iter().find_map(|way| map.place(way.col, way.row)));
    }
    read_rooms(&mut imported_map, map);
    for feature in values(&map.corridor_features) {
        let Some(text) = &feature.detail.0 else { continue };
        let is_trap = text.contains(": ") && [" DC ", " CR "].iter().any(|figure| text.contains(figure));
        // Unlike every other position, these already count the bleed.
        let marks = feature.marks.iter().filter_map(|mark| square([mark.col.0, mark.row.0]));
        for at in marks.filter(|at| bounds.contains(*at)) {
            match is_trap {
                true => imported_map.features.push(trap(at, Some(text))),
                false => imported_map.notes.push((Rect::sized(at, 1), text.clone())),
            }
        }
    }
    imported_map.drop_some(values(&map.wandering_monsters).len(), "wandering monster(s)");
    if imported_map.features.iter().any(|feature| feature.sort == "trap" || feature.marks.contains(&"locked")) {
        imported_map.warn("left out: the figures of locks and traps, which are for another game");
    }
    Ok(imported_map)
}

fn read_cells(imported_map: &mut ImportedMap, map: &Map) {
    let doors = map.rooms.iter().flatten().flat_map(|room| values(&room.doors)).flatten();
    let doors: BTreeMap<Square, &Door> =
        doors.filter_map(|door| Some((map.place(door.col, door.row)?, door))).collect();
    let named = |name: &str| map.cell_bit.get(name).copied().flatten().map(|bit| bit.0 as u32);
    let bits: BTreeMap<&str, u32> =
        BITS.into_iter().map(|(name, usual)| (name, named(name).unwrap_or(usual))).collect();
    for (y, row) in (0..).zip(&map.cells) {
        for (x, Number(flags)) in (0..).zip(row) {
            let at = Square::new(x, y);
            let has = |name: &str| *flags as i64 as u32 & bits[name] != 0;
            let is_door = ["door", "locked", "trapped", "secret", "portcullis"].into_iter().any(has);
            if has("room") || has("corridor") || is_door {
                imported_map.ground.set(at, Surface::Floor);
            }
            if is_door {
                hang_door(imported_map, at, has, doors.get(&at).copied());
            }
            if has("stair_down") {
                imported_map.features.push(Feature::new("stairs-down", at));
            }
            if has("stair_up") {
                imported_map.features.push(Feature::new("stairs-up", at));
                imported_map.starts.extend(imported_map.starts.is_empty().then_some(at));
            }
        }
    }
}

fn hang_door(imported_map: &mut ImportedMap, at: Square, has: impl Fn(&str) -> bool, listed: Option<&Door>) {
    let says = |word: &str| listed.and_then(|door| door.desc.0.as_ref()).is_some_and(|text| text.contains(word));
    let marks = [
        ("locked", has("locked") || says("Locked")),
        ("stuck", says("Stuck")),
        ("secret", has("secret")),
        ("portcullis", has("portcullis")),
    ];
    let door = Feature::door(at, marks.into_iter().filter(|(_, is_so)| *is_so).map(|(mark, _)| mark));
    imported_map.features.push(Feature { description: listed.and_then(|door| door.secret.0.clone()), ..door });
    let described = listed.and_then(|door| door.trap.0.as_deref());
    if has("trapped") || described.is_some() {
        imported_map.features.push(trap(at, described));
    }
}

fn read_rooms(imported_map: &mut ImportedMap, map: &Map) {
    let bounds = imported_map.ground.bounds();
    let mut monsters = Vec::new();
    let mut treasures = 0;
    for room in map.rooms.iter().flatten() {
        let Some((from, to)) = map.place(room.west, room.north).zip(map.place(room.east, room.south)) else { continue };
        let area = Rect::spanning(from, to).clipped(bounds);
        let detail = &room.contents.detail;
        let middle = Square::new((area.min.x + area.max.x) / 2, (area.min.y + area.max.y) / 2);
        let numbered = |number| (middle, number, detail.room_features.0.clone());
        imported_map.numbers.extend(room.id.0.clone().filter(|_| bounds.contains(middle)).map(numbered));
        if let Some(text) = detail.room_features.0.clone().filter(|_| bounds.contains(middle)) {
            imported_map.notes.push((area, text));
        }
        let described = match &detail.trap {
            Some(ListOr::List(all)) => all.first(),
            Some(ListOr::Other(one)) => Some(one),
            None => None,
        };
        imported_map.features.extend(described.map(|text| trap(middle, text.0.as_deref())));
        monsters.extend(room.contents.inhabited.0.iter().map(|who| format!("{who} at {middle}")));
        treasures += usize::from(detail.hidden_treasure.is_some());
    }
    imported_map.drop_named("room(s) of monsters", &monsters);
    imported_map.drop_some(treasures, "hidden treasure(s)");
}
