//! A dungeon's rooms. Each is marked by one square, and takes in the floor around that as far as its doors.

use std::collections::{BTreeSet, VecDeque};

use super::{Content, Dungeon};
use crate::grid::{Edge, Grid, Rect, Square, northwest, runs};
use crate::name::{Name, name};
use crate::value::Value;

/// One entry of `rooms`.
#[derive(Debug)]
pub struct Room {
    /// The square that marks it.
    pub at: Square,
    /// What the key calls it, if its designer has said.
    pub number: Option<String>,
    /// A few words to know it by.
    pub name: Option<String>,
    /// For the referee alone.
    pub notes: Option<String>,
    /// Nothing is seen in it but by a light.
    pub is_dark: bool,
    /// The id of what is heard in it.
    pub sound: Option<Name>,
    /// Its floor. That is worked out only for one that is dark or has a sound.
    pub floor: Vec<Rect>,
}

impl Room {
    fn of(given: &Value) -> Option<Room> {
        let text = |key: &str| given.get(key).as_str().map(str::to_owned).filter(|text| !text.is_empty());
        Some(Room {
            at: given.get("at").as_square()?,
            number: text("number"),
            name: text("name"),
            notes: text("notes"),
            is_dark: given.get("dark").is_true(),
            sound: given.get("sound").as_name(),
            floor: Vec::new(),
        })
    }
}

/// Which room each square belongs to, by its place among the marks.
pub struct Floorplan<'a> {
    dungeon: &'a Dungeon,
    content: &'a Content,
    doors: BTreeSet<(Square, Option<Edge>)>,
    /// None for rock, for a doorway, and for floor that no mark has reached.
    pub owners: Grid<Option<usize>>,
}

impl<'a> Floorplan<'a> {
    /// One in which no square has a room yet.
    pub fn new(dungeon: &'a Dungeon, content: &'a Content) -> Floorplan<'a> {
        let door = |thing: &'a super::Placement| {
            let get = |key: Name| thing.fields.get(&key).or_else(|| content.def(thing.is)?.fields.get(&key));
            get(name!("roles"))?.items().contains(&Value::text("door")).then_some(())?;
            let side =
                get(name!("edge")).and_then(Value::as_str).and_then(Edge::named).map(|edge| northwest(thing.at, edge));
            Some(side.map_or((thing.at, None), |(at, edge)| (at, Some(edge))))
        };
        let doors = dungeon.things.iter().filter_map(door).collect();
        Floorplan { dungeon, content, doors, owners: Grid::new(dungeon.layout.terrain.bounds(), None) }
    }

    /// Whether a square could be part of a room, and is not yet.
    pub fn is_free(&self, at: Square) -> bool {
        let terrain = self.dungeon.layout.terrain.get(at).and_then(|id| self.content.def(*id));
        self.owners.get(at) == Some(&None)
            && terrain.is_some_and(|terrain| terrain.get(name!("blocks")).as_str() != Some("all"))
            && !self.doors.contains(&(at, None))
    }

    /// Gives each free square to the nearest of these marks that it can be walked to from, past no door.
    pub fn spread(&mut self, marks: impl IntoIterator<Item = (usize, Square)>) {
        let mut waiting = VecDeque::from_iter(marks);
        waiting.iter().for_each(|(room, at)| self.owners.set(*at, Some(*room)));
        let layout = &self.dungeon.layout;
        while let Some((room, at)) = waiting.pop_front() {
            for next in layout.lattice.sides(at) {
                let is_parted = Edge::between(at, next).is_some_and(|edge| {
                    let (side_of, side) = northwest(at, edge);
                    layout.walls.contains(&(at, edge)) || self.doors.contains(&(side_of, Some(side)))
                });
                if !is_parted && self.is_free(next) {
                    self.owners.set(next, Some(room));
                    waiting.push_back((room, next));
                }
            }
        }
    }
}

impl Dungeon {
    /// Reads `rooms`, and adds the dark ones to `dark`.
    pub(super) fn read_rooms(&mut self, content: &Content) {
        let given = self.fields.get(&name!("rooms")).filter(|_| !content.declared.has_yielded(name!("rooms")));
        let mut rooms: Vec<Room> = given.into_iter().flat_map(Value::items).filter_map(Room::of).collect();
        if rooms.iter().any(|room| room.is_dark || room.sound.is_some()) {
            let mut plan = Floorplan::new(self, content);
            plan.spread(rooms.iter().map(|room| room.at).enumerate());
            let mut floors = vec![BTreeSet::new(); rooms.len()];
            for (at, room) in plan.owners.iter().filter_map(|(at, room)| Some((at, (*room)?))) {
                floors[room].insert((at, Edge::North));
            }
            for (room, floor) in rooms.iter_mut().zip(floors).filter(|(room, _)| room.is_dark || room.sound.is_some()) {
                let row = |(at, _, length): (Square, Edge, i32)| Rect::spanning(at, at.offset(length - 1, 0));
                room.floor = runs(floor).into_iter().map(row).collect();
            }
        }
        self.dark.extend(rooms.iter().filter(|room| room.is_dark).flat_map(|room| &room.floor));
        self.rooms = rooms;
    }
}
