//! What the party has seen, and so what it may know.

use rustc_hash::FxHashSet;

use super::components::Seen;
use super::{Place, World};
use crate::grid::{Rect, Square};
use crate::name::name;
use crate::value::ThingId;

/// Who has reason to look around again.
#[derive(Debug, Default)]
pub(super) struct Looking {
    pub everyone: bool,
    /// Something that stood in the way has stopped doing so since the last look.
    pub opened: bool,
    movers: Vec<ThingId>,
    /// The squares looked from, each with its light, since anything changed that could be seen.
    views: FxHashSet<(Square, i32)>,
    /// How many open squares have been seen.
    seen: usize,
}

impl Looking {
    pub fn forget_views(&mut self) {
        self.views.clear();
    }

    pub fn moved(&mut self, thing: ThingId) {
        if !self.movers.contains(&thing) {
            self.movers.push(thing);
        }
    }
}

impl World {
    pub fn is_seen(&self, square: Square) -> bool {
        self.read::<Seen>().0.get(square) == Some(&true)
    }

    pub(super) fn count_seen(&mut self, square: Square, seen: bool) {
        if !self.ground.is_rock(square) {
            self.looking.seen = if seen { self.looking.seen + 1 } else { self.looking.seen - 1 };
        }
        self.search.forget();
    }

    pub fn seen_count(&self) -> usize {
        self.looking.seen
    }

    /// Whether a way has opened since this was last asked.
    pub fn take_opened(&mut self) -> bool {
        std::mem::take(&mut self.looking.opened)
    }

    pub(super) fn all_seen(&self) -> bool {
        self.looking.seen == self.ground.open_squares
    }

    /// Whether the party knows of a thing. As on a table, a figure stays out while it is on explored ground.
    pub fn party_knows(&self, thing: ThingId) -> bool {
        let sheet = self.sheet(thing);
        match (sheet.place, sheet.body()) {
            _ if sheet.in_party() => true,
            _ if sheet.hidden => false,
            (Place::Carried(holder), _) => self.sheet(holder).in_party(),
            (_, Some(body)) => {
                sheet.notes.noticed && (self.all_seen() || body.squares().any(|square| self.is_seen(square)))
            }
            (_, None) => sheet.notes.noticed,
        }
    }

    /// Whether one thing's side knows of another. Only the party is ever in the dark.
    pub fn knows(&self, viewer: ThingId, thing: ThingId) -> bool {
        !self.sheet(viewer).in_party() || self.party_knows(thing)
    }

    /// Lets the party look around if anything has moved. Gives the things that it sees for the first time.
    pub fn look(&mut self) -> Vec<ThingId> {
        let everyone = std::mem::take(&mut self.looking.everyone);
        if !everyone && self.looking.movers.is_empty() {
            return Vec::new();
        }
        if everyone {
            self.looking.forget_views();
        }
        let mut found = Vec::new();
        for index in 0..self.awake.len() {
            let (thing, sheet) = (self.awake[index], self.sheet(self.awake[index]));
            if self.all_seen() && self.unnoticed.is_empty() {
                break;
            }
            if sheet.in_party() && sheet.standing() && (everyone || self.looking.movers.contains(&thing)) {
                let (body, light) = (sheet.body(), self.stat(thing, name!("light")).as_whole().unwrap_or(1));
                body.into_iter().flat_map(Rect::squares).for_each(|eye| self.look_from(eye, light, &mut found));
            }
        }
        self.looking.movers.clear();
        found.sort_unstable();
        found.dedup();
        found
    }

    fn look_from(&mut self, eye: Square, light: i32, found: &mut Vec<ThingId>) {
        if !self.looking.views.insert((eye, light)) {
            return;
        }
        let seen = &self.read::<Seen>().0;
        let unnoticed = |square| {
            self.things_at(square).iter().filter(|thing| self.unnoticed.contains(thing) && !found.contains(thing))
        };
        let wanted = |square| {
            !self.ground.is_rock(square) && (seen.get(square) == Some(&false) || unnoticed(square).next().is_some())
        };
        let mut squares = self.board().in_view(eye, self.dungeon.sight, wanted);
        squares.retain(|square| {
            let lit = self.board().geometry.distance(Rect::sized(eye, 1), Rect::sized(*square, 1)) <= light;
            lit || !self.dungeon.dark.iter().any(|dark| dark.contains(*square))
        });
        // From a stair's head its foot is in view, or nobody could choose to go down.
        squares.extend(self.board().links.get(&eye).into_iter().flatten());
        let things: Vec<ThingId> = squares.iter().flat_map(|&square| unnoticed(square)).copied().collect();
        found.extend(things);
        squares.into_iter().for_each(|square| self.mark_seen(square));
    }
}
