//! What one creature can sense for itself: by a light, in the dark, or through the ground.

use super::World;
use crate::grid::{Rect, Square};
use crate::name::name;
use crate::value::{ThingId, Value};

/// A square that a creature looks from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Eye {
    at: Square,
    /// How far it sees what is lit, and what is not.
    in_light: i32,
    in_dark: i32,
}

impl Eye {
    pub fn at(self) -> Square {
        self.at
    }
}

impl World {
    /// Whether a square is outside the dungeon's dark, or within the light of something that has it in sight.
    pub(crate) fn has_light(&self, square: Square) -> bool {
        self.has_light_but_from(square, None)
    }

    fn has_light_but_from(&self, square: Square, except: Option<ThingId>) -> bool {
        let (board, spot) = (self.board(), Rect::sized(square, 1));
        let lights_it = |&lamp: &ThingId| {
            let facts = self.facts(lamp);
            let body = facts.body().filter(|_| Some(lamp) != except && (facts.is_creature() || facts.standing()));
            body.is_some_and(|body| board.geometry.distance(body, spot) <= facts.light && board.sees_any(body, spot))
        };
        !self.dungeon.dark.iter().any(|dark| dark.contains(square)) || self.index().lamps.iter().any(lights_it)
    }

    /// How a creature would see from a square. Anyone can tell what is next to it.
    pub(super) fn eye(&self, creature: ThingId, at: Square) -> Eye {
        let stats = self.stats(creature);
        let range = |sense| self.engine_stat(creature, sense).as_whole().unwrap_or(0).max(1);
        let sight = self.dungeon.sight;
        match stats.blind {
            true => Eye { at, in_light: range(name!("blindsight")).min(sight), in_dark: range(name!("blindsight")) },
            false if self.dungeon.dark.is_empty() => Eye { at, in_light: sight, in_dark: 0 },
            false => {
                let in_dark = range(name!("darkvision")).max(range(name!("blindsight"))).max(stats.light);
                Eye { at, in_light: sight, in_dark }
            }
        }
    }

    /// Those of the `wanted` squares that an eye can see.
    pub(super) fn view_from(&self, eye: Eye, wanted: impl Fn(Square) -> bool) -> Vec<Square> {
        let board = self.board();
        let mut squares = board.in_view(eye.at, eye.in_light, wanted);
        let is_near = |square| board.geometry.distance(Rect::sized(eye.at, 1), Rect::sized(square, 1)) <= eye.in_dark;
        squares.retain(|square| self.dungeon.dark.is_empty() || is_near(*square) || self.has_light(*square));
        squares
    }

    /// Whether a creature at `from` would feel another through the ground.
    pub(super) fn feels(&self, creature: ThingId, from: Rect, other: ThingId) -> bool {
        let (range, facts) = (self.stats(creature).tremorsense, self.facts(other));
        let body = facts.body().filter(|_| range > 0 && facts.is_creature() && facts.standing() && !facts.flies);
        body.is_some_and(|body| self.board().geometry.distance(from, body) <= range)
    }

    /// Whether a creature at `from` would have a clear line to a thing, and could tell where it is.
    #[inline]
    pub(crate) fn can_aim(&self, creature: ThingId, from: Rect, other: ThingId) -> bool {
        let Some(body) = self.facts(other).body().filter(|body| self.board().sees_any(from, *body)) else {
            return false;
        };
        self.dungeon.dark.is_empty() && !self.stats(creature).blind
            || self.makes_out(creature, from, body)
            || self.feels(creature, from, other)
    }

    fn makes_out(&self, creature: ThingId, from: Rect, body: Rect) -> bool {
        // Its own light goes where it is supposed to stand, and so is counted in its eye.
        let is_lit = || body.squares().any(|square| self.has_light_but_from(square, Some(creature)));
        self.board().geometry.distance(from, body) <= self.eye(creature, from.min).in_dark
            || !self.stats(creature).blind && is_lit()
    }

    /// Whether a creature senses a thing just now, by any of its senses.
    pub(crate) fn senses(&self, creature: ThingId, other: ThingId) -> bool {
        let Some((from, body)) = self.facts(creature).body().zip(self.facts(other).body()) else { return false };
        let (across, down) = from.gap(body);
        across.max(down) <= self.dungeon.sight && self.can_aim(creature, from, other)
            || self.feels(creature, from, other)
    }

    /// Wakes the foes that sense the party before it has seen them.
    pub(crate) fn rouse_watchers(&mut self) {
        let is_dark = !self.dungeon.dark.is_empty();
        let has_noticed = |watcher: &ThingId| {
            let stats = self.stats(*watcher);
            let mut party = self.awake().filter(|(_, facts)| facts.in_party() && facts.standing());
            (is_dark || stats.tremorsense > 0)
                && stats.is_creature()
                && !stats.alert
                && stats.is_hostile()
                && self.facts(*watcher).standing()
                && party.any(|(hero, _)| self.senses(*watcher, hero))
        };
        for watcher in self.index().unnoticed.iter().copied().filter(has_noticed).collect::<Vec<_>>() {
            self.set_field(watcher, name!("alert"), Value::Flag(true));
        }
    }
}
