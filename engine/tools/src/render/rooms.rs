//! Numbers the rooms of a referee's map: those that are labelled, and any other that has something in it.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use delvekit_game::grid::{Grid, Square};
use delvekit_game::language::{translate, translate_name};
use delvekit_game::pack::Floorplan;

use super::chart::{Chart, Sort};

#[derive(Default)]
pub struct NumberedRoom {
    pub number: String,
    pub name: Option<String>,
    pub notes: Option<String>,
    pub is_dark: bool,
    /// Where its number is drawn.
    pub at: Square,
}

pub struct Rooms {
    /// In the order of their numbers.
    pub all: Vec<NumberedRoom>,
    owners: Grid<Option<usize>>,
}

/// How many steps each open square is from the party, through any door or link.
fn distances(chart: &Chart) -> Grid<usize> {
    let (layout, mut far) = (&chart.dungeon.layout, Grid::new(chart.bounds, usize::MAX));
    let heroes = chart.pieces.iter().filter(|piece| piece.sort == Sort::Hero);
    let mut waiting: VecDeque<(Square, usize)> = heroes.map(|hero| (hero.area.min, 0)).collect();
    while let Some((at, steps)) = waiting.pop_front() {
        if chart.is_floor(at) && far.get(at) == Some(&usize::MAX) {
            far.set(at, steps);
            let next = layout.lattice.sides(at).chain(layout.links.get(&at).into_iter().flatten().copied());
            waiting.extend(next.map(|next| (next, steps + 1)));
        }
    }
    far
}

impl Rooms {
    /// `wanted` is the squares of all that the key has something to say about.
    pub fn of(chart: &Chart, wanted: impl IntoIterator<Item = Square>) -> Rooms {
        let (labelled, far) = (&chart.dungeon.rooms, distances(chart));
        let mut plan = Floorplan::new(&chart.dungeon, chart.content());
        plan.spread(labelled.iter().map(|room| room.at).enumerate());
        let label = |room: &delvekit_game::pack::Room| NumberedRoom {
            number: room.number.clone().unwrap_or_default(),
            name: room.name.as_deref().map(translate_name),
            notes: room.notes.as_deref().map(translate),
            is_dark: room.is_dark,
            at: room.at,
        };
        let mut all: Vec<NumberedRoom> = labelled.iter().map(label).collect();
        let mut wanted: Vec<Square> = wanted.into_iter().collect();
        wanted.sort_by_key(|at| far.get(*at));
        for at in wanted {
            // A door belongs to a room beside it.
            let beside = || chart.dungeon.layout.lattice.sides(at);
            let is_placed = |at: Square| plan.owners.get(at).is_some_and(Option::is_some);
            let start = match plan.is_free(at) {
                true => Some(at),
                false if is_placed(at) || beside().any(is_placed) => None,
                false => beside().filter(|next| plan.is_free(*next)).min_by_key(|next| far.get(*next)),
            };
            if let Some(at) = start {
                plan.spread([(all.len(), at)]);
                all.push(NumberedRoom { at, ..NumberedRoom::default() });
            }
        }
        let mut rooms = Rooms { all, owners: plan.owners };
        rooms.place_numbers(chart, labelled.len());
        rooms.give_numbers(&far);
        rooms
    }

    /// A room with no label has its number on the empty square that is nearest to its middle.
    fn place_numbers(&mut self, chart: &Chart, labelled: usize) {
        let taken: BTreeSet<Square> =
            chart.pieces.iter().flat_map(|piece| piece.area.squares()).chain(chart.runes().into_keys()).collect();
        let mut floors: BTreeMap<usize, Vec<Square>> = BTreeMap::new();
        for (at, room) in self.owners.iter().filter_map(|(at, room)| Some((at, room.filter(|room| *room >= labelled)?)))
        {
            floors.entry(room).or_default().push(at);
        }
        for (room, floor) in floors {
            let mean = |along: fn(&Square) -> i32| {
                floor.iter().map(|at| i64::from(along(at))).sum::<i64>() / floor.len() as i64
            };
            let [x, y] = [mean(|at| at.x), mean(|at| at.y)];
            let rank = |at: &&Square| (taken.contains(at), (i64::from(at.x) - x).pow(2) + (i64::from(at.y) - y).pow(2));
            self.all[room].at = floor.iter().min_by_key(rank).copied().unwrap_or(self.all[room].at);
        }
    }

    /// Those with no number of their own get the free ones, in the order that the party could come to them.
    fn give_numbers(&mut self, far: &Grid<usize>) {
        let taken: BTreeSet<String> = self.all.iter().map(|room| room.number.clone()).collect();
        let mut free = (1..).map(|number: u32| number.to_string()).filter(|number| !taken.contains(number));
        let mut nearest = vec![usize::MAX; self.all.len()];
        for (at, room) in self.owners.iter().filter_map(|(at, room)| Some((at, (*room)?))) {
            nearest[room] = nearest[room].min(far.get(at).copied().unwrap_or(usize::MAX));
        }
        let mut rooms: Vec<(usize, NumberedRoom)> = std::mem::take(&mut self.all).into_iter().enumerate().collect();
        rooms.sort_by_key(|(place, _)| nearest[*place]);
        for (_, room) in rooms.iter_mut().filter(|(_, room)| room.number.is_empty()) {
            room.number = free.next().unwrap_or_default();
        }
        rooms.sort_by_cached_key(|(_, room)| {
            let digits: String = room.number.chars().take_while(char::is_ascii_digit).collect();
            (digits.parse::<u64>().unwrap_or(u64::MAX), room.number.clone())
        });
        let places: BTreeMap<usize, usize> = rooms.iter().enumerate().map(|(new, (old, _))| (*old, new)).collect();
        for at in self.owners.bounds().squares() {
            let old = self.owners.get(at).copied().flatten();
            self.owners.set(at, old.map(|old| places[&old]));
        }
        self.all = rooms.into_iter().map(|(_, room)| room).collect();
    }

    /// The place in `all` of the room that a square is in, or for a doorway the first that it is beside.
    pub fn holding(&self, chart: &Chart, at: Square) -> Option<usize> {
        let owner = |at: Square| self.owners.get(at).copied().flatten();
        owner(at).or_else(|| chart.dungeon.layout.lattice.sides(at).filter_map(owner).min())
    }
}
