//! Counts that take damage in place of hit points, such as stress or armour that wears out. To a bot they are health.

use smallvec::SmallVec;

use super::GameState;
use crate::name::Name;
use crate::value::{ThingId, Value};
use crate::world::{Former, World};

/// A field of a creature's that damage runs up or down, until it can take no more.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Track {
    pub field: Name,
    /// Which way damage moves it: 1 or -1.
    pub sense: f64,
    /// What it begins at, and where it is full.
    pub start: f64,
    pub limit: f64,
    /// The first damage that it cannot take fells the creature, whatever its hit points.
    pub is_vital: bool,
    /// It goes back to its start if the creature is left alone.
    pub refills: bool,
}

impl Track {
    fn room_from(&self, count: f64) -> i32 {
        ((self.limit - count) * self.sense).max(0.0) as i32
    }

    fn count(&self, world: &World, thing: ThingId) -> f64 {
        world.stat(thing, self.field).as_number().unwrap_or(self.limit)
    }
}

impl GameState {
    /// A creature's health and the most that it has, with the room on the tracks that bots have in mind.
    pub(crate) fn whole_health(&self, thing: ThingId) -> Option<(i32, i32)> {
        let (world, mind) = (self.world(), self.bots.borrow());
        let facts = world.facts(thing);
        let plain = (facts.hp()?, facts.max_hp?);
        let Some((_, track)) = mind.tracks.iter().find(|(bearer, _)| *bearer == thing && plain.0 > 0) else {
            return Some(plain);
        };
        let ((hp, most), room) =
            (if track.is_vital { (1, 1) } else { plain }, track.room_from(track.count(&world, thing)));
        Some((hp.saturating_add(room), most.saturating_add(room.max(track.room_from(track.start)))))
    }

    /// The health that it would get back on its track, if it were left alone.
    pub(crate) fn recharge(&self, thing: ThingId) -> i32 {
        let mind = self.bots.borrow();
        let track = mind.tracks.iter().find(|(bearer, track)| *bearer == thing && track.refills);
        track.map_or(0, |(_, it)| (it.room_from(it.start) - it.room_from(it.count(&self.world(), thing))).max(0))
    }

    /// The most health that it has, counted in the same way.
    pub(crate) fn most_health(&self, thing: ThingId) -> i32 {
        self.whole_health(thing).map_or(0, |(_, most)| most)
    }

    /// Tallies what has been done to tracks since a count of writes, and puts them back as they were.
    pub(super) fn tally_tracks(&self, since: usize) {
        let mut changed: SmallVec<[(ThingId, Track, Value); 2]> = SmallVec::new();
        for &(bearer, track) in &self.bots.borrow().tracks {
            let first = self.world().formers(since).find_map(|former| match former {
                Former::Field(thing, key, old) if (thing, key) == (bearer, track.field) => Some(old.cloned()),
                _ => None,
            });
            changed.extend(first.map(|old| (bearer, track, old.unwrap_or_default())));
        }
        for (bearer, track, old) in changed {
            let after = track.count(&self.world(), bearer);
            self.world_mut().set_field(bearer, track.field, old);
            let change = (track.count(&self.world(), bearer) - after) * track.sense;
            self.tally_health(bearer, change as i32);
        }
    }
}
