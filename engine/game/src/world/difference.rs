//! One snapshot as what it has that another does not, so that a long history takes little memory.

use std::collections::BTreeSet;

use super::snapshot::SavedThing;
use super::{Clock, Journey, Plot, Snapshot, Storage};
use crate::dice::Roller;
use crate::grid::Square;
use crate::name::Name;
use crate::value::Value;

/// What turns one snapshot into another. It is valid only for the snapshot that it was worked out against.
pub struct Difference {
    journey: Journey,
    clock: Clock,
    dice: Roller,
    plot: Option<Box<Plot>>,
    /// How many things it has, and those that differ.
    count: usize,
    things: Vec<(usize, SavedThing)>,
    /// By pack and key. None is a key that it lacks.
    stored: Vec<(Name, Name, Option<Value>)>,
    terrain: Splice<(Square, Name)>,
    seen: Splice<(Square, i32)>,
}

/// The middle of a list, and how many items at each end are the same as another's.
struct Splice<T> {
    head: usize,
    middle: Vec<T>,
    tail: usize,
}

impl<T: Clone + PartialEq> Splice<T> {
    fn between(own: &[T], other: &[T]) -> Splice<T> {
        let is_same = |(a, b): &(&T, &T)| a == b;
        let head = own.iter().zip(other).take_while(is_same).count();
        let tail = own[head..].iter().rev().zip(other[head..].iter().rev()).take_while(is_same).count();
        Splice { head, middle: own[head..own.len() - tail].to_vec(), tail }
    }

    fn applied_to(self, mut other: Vec<T>) -> Vec<T> {
        other.splice(self.head..other.len() - self.tail, self.middle);
        other
    }
}

impl Difference {
    /// What it takes to make `own` out of `other`.
    pub fn between(own: Snapshot, other: &Snapshot) -> Difference {
        let count = own.things.len();
        let mut things = Vec::new();
        for (index, record) in own.things.into_iter().enumerate() {
            if other.things.get(index) != Some(&record) {
                things.push((index, record));
            }
        }
        things.shrink_to_fit();
        Difference {
            count,
            things,
            stored: stored_differently(&own.storage, &other.storage),
            terrain: Splice::between(&own.terrain, &other.terrain),
            seen: Splice::between(&own.seen, &other.seen),
            plot: (own.plot != other.plot).then(|| Box::new(own.plot)),
            journey: own.journey,
            clock: own.clock,
            dice: own.dice,
        }
    }

    pub(crate) fn applied_to(self, other: Snapshot) -> Snapshot {
        let Snapshot { mut things, plot, mut storage, terrain, seen, .. } = other;
        things.truncate(self.count);
        for (index, record) in self.things {
            match things.get_mut(index) {
                Some(place) => *place = record,
                None => things.push(record),
            }
        }
        for (pack, key, value) in self.stored {
            storage.set(pack, key, value);
        }
        Snapshot {
            journey: self.journey,
            things,
            clock: self.clock,
            plot: self.plot.map_or(plot, |own| *own),
            storage,
            terrain: self.terrain.applied_to(terrain),
            seen: self.seen.applied_to(seen),
            dice: self.dice,
        }
    }
}

fn stored_differently(own: &Storage, other: &Storage) -> Vec<(Name, Name, Option<Value>)> {
    let packs = own.0.iter().chain(&other.0);
    let keys: BTreeSet<(Name, Name)> =
        packs.flat_map(|(pack, fields)| fields.keys().map(|key| (*pack, *key))).collect();
    let differing = keys.into_iter().filter(|&(pack, key)| own.get(pack, key) != other.get(pack, key));
    differing.map(|(pack, key)| (pack, key, own.get(pack, key).cloned())).collect()
}
