//! Watabou's One Page Dungeon.

use delvekit_game::grid::{Rect, Square};
use delvekit_game::limits;
use serde::Deserialize;
use serde::de::IgnoredAny;

use super::imported_map::{Feature, ImportedMap, Surface};
use super::json::{Flag, JsonPoint, Number, Words, is_set, or_empty, square};

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Map {
    title: Words,
    story: Words,
    rects: Vec<Room>,
    #[serde(deserialize_with = "or_empty")]
    doors: Vec<Door>,
    #[serde(deserialize_with = "or_empty")]
    notes: Vec<Note>,
    #[serde(deserialize_with = "or_empty")]
    water: Vec<JsonPoint>,
    #[serde(deserialize_with = "or_empty")]
    columns: Vec<IgnoredAny>,
}

#[derive(Deserialize)]
struct Room {
    x: Number,
    y: Number,
    w: Number,
    h: Number,
    rotunda: Option<Flag>,
}

#[derive(Deserialize)]
struct Door {
    x: Option<Number>,
    y: Option<Number>,
    /// The oldest files have only plain doors, and no types.
    r#type: Option<Number>,
}

#[derive(Deserialize)]
struct Note {
    #[serde(default)]
    text: Words,
    #[serde(default)]
    r#ref: Words,
    pos: Option<JsonPoint>,
}

impl Room {
    fn area(&self) -> Result<Rect, String> {
        let [x, y, width, height] = [self.x, self.y, self.w, self.h].map(|number| number.0);
        if width.min(height) < 1.0 {
            return Err(format!("the room at [{x}, {y}] is less than a square across"));
        }
        let corners = square([x, y]).zip(square([x + width - 1.0, y + height - 1.0]));
        let far = || format!("the room at [{x}, {y}] reaches more than {} squares from [0, 0]", limits::COORDINATE);
        corners.map(|(from, to)| Rect::spanning(from, to)).ok_or_else(far)
    }
}

pub fn read(map: &Map) -> Result<ImportedMap, String> {
    let rooms = map.rects.iter().map(Room::area).collect::<Result<Vec<Rect>, _>>()?;
    let bounds = rooms.iter().copied().reduce(Rect::union).ok_or("this map has no rooms")?;
    let mut imported_map = ImportedMap::new(bounds.grown(1), Surface::Nothing)?;
    if rooms.iter().map(|room| room.width() as u64 * room.height() as u64).sum::<u64>() > limits::TILES {
        return Err(format!("this map's rooms cover more than {} squares, counting where they overlap", limits::TILES));
    }
    for at in rooms.iter().flat_map(|room| room.grown(1).squares()) {
        imported_map.ground.set(at, Surface::Wall);
    }
    for at in rooms.iter().flat_map(|room| room.squares()) {
        imported_map.ground.set(at, Surface::Floor);
    }
    for at in map.water.iter().filter_map(|place| square(place.point())) {
        if imported_map.is_open(at) {
            imported_map.ground.set(at, Surface::Water);
        }
    }
    imported_map.title = map.title.0.clone();
    imported_map.story = map.story.0.clone();
    hang_doors(&mut imported_map, &map.doors);

    let mut stray = Vec::new();
    for (note, text) in map.notes.iter().filter_map(|note| Some((note, note.text.0.clone()?))) {
        let holding = |at: Square| {
            let around = rooms.iter().filter(|room| room.grown(1).contains(at));
            around.max_by_key(|room| (room.contains(at), room.width() * room.height()))
        };
        match note.pos.and_then(|place| square(place.point())).and_then(|at| Some((at, holding(at)?))) {
            Some((at, room)) => {
                let numbered = |number| (room.nearest_to(at), number, Some(text.clone()));
                imported_map.numbers.extend(note.r#ref.0.clone().map(numbered));
                imported_map.notes.push((*room, text));
            }
            None => stray.push(text),
        }
    }
    imported_map.drop_named("note(s) in no room", &stray);
    imported_map.drop_some(map.columns.len(), "column(s), which stand between squares");
    let round = map.rects.iter().filter(|room| is_set(room.rotunda)).count();
    imported_map.drop_some(round, "curve(s) of round rooms, which are square here");
    Ok(imported_map)
}

fn hang_doors(imported_map: &mut ImportedMap, doors: &[Door]) {
    let mut unknown = Vec::new();
    for (index, door) in doors.iter().enumerate() {
        let Some(at) = door.x.zip(door.y).and_then(|(x, y)| square([x.0, y.0])) else {
            unknown.push(format!("entry {}, which has no place", index + 1));
            continue;
        };
        match door.r#type.map_or(1, |sort| sort.0 as i32) {
            0 | 2 | 9 => {}
            1 => imported_map.features.push(Feature::door(at, [])),
            3 => {
                if imported_map.starts.is_empty() {
                    imported_map.starts.push(at);
                }
                imported_map.features.push(Feature::new("stairs-up", at));
            }
            4 => imported_map.features.push(Feature::door(at, ["portcullis"])),
            5 => imported_map.features.push(Feature::door(at, ["locked"])),
            6 => imported_map.features.push(Feature::door(at, ["secret"])),
            7 => imported_map.features.push(Feature::door(at, ["stuck"])),
            8 => imported_map.features.push(Feature::new("stairs-down", at)),
            sort => unknown.push(format!("type {sort} at {at}")),
        }
    }
    imported_map.drop_named("door(s) of no known sort", &unknown);
}
