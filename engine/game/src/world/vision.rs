//! What the party has seen, and so what it may know.

use std::collections::BTreeSet;

use smallvec::SmallVec;

use super::senses::Eye;
use super::{Blocks, Effect, Facts, Place, World};
use crate::grid::{Passing, Rect, Square};
use crate::name::{Name, name};
use crate::value::ThingId;

impl World {
    /// Whether the party has had a square in sight.
    #[inline]
    pub fn is_seen(&self, square: Square) -> bool {
        self.seen().get(square) == Some(&true)
    }

    /// How many open squares the party has seen.
    pub(crate) fn seen_count(&self) -> usize {
        self.index().looking.seen
    }

    /// Whether the party knows of a thing. As on a table, a figure stays out while it is on explored ground.
    pub fn party_knows(&self, thing: ThingId) -> bool {
        let stats = self.stats(thing);
        if stats.in_party() || stats.hidden {
            return stats.in_party();
        }
        let facts = self.facts(thing);
        match facts.body() {
            Some(body) => {
                facts.notes.noticed && (self.index().is_all_seen() || body.squares().any(|at| self.is_seen(at)))
            }
            None => self.holder(thing).map_or(facts.notes.noticed, |holder| self.stats(holder).in_party()),
        }
    }

    /// Whether one thing's side knows of another. Only the party is ever in the dark.
    pub(crate) fn knows(&self, viewer: ThingId, thing: ThingId) -> bool {
        !self.stats(viewer).in_party() || self.party_knows(thing)
    }

    /// The things on the board that the party knows of, in the order made.
    pub(crate) fn known(&self) -> impl Iterator<Item = ThingId> {
        self.index().noticed.iter().copied().filter(|&thing| self.party_knows(thing))
    }

    /// Whether a thing passes for wall, as a secret door does until it is found.
    pub(crate) fn is_disguised(&self, thing: ThingId) -> bool {
        let facts = self.facts(thing);
        facts.blocks == Blocks::All && facts.standing() && !facts.is_creature() && !self.party_knows(thing)
    }

    /// Whether a square is solid, or the party would take it to be.
    pub(crate) fn seems_wall(&self, square: Square) -> bool {
        let ground = &self.index().ground;
        let fills_it = |&thing: &ThingId| self.stats(thing).edge.is_none() && self.is_disguised(thing);
        !ground.board.is_open(square, Passing::Sight)
            && (ground.is_rock(square) || ground.things_at(square).iter().any(fills_it))
    }

    /// Whether the party knows that a square is there to be aimed at.
    pub(crate) fn party_knows_square(&self, square: Square) -> bool {
        self.is_seen(square) && !self.seems_wall(square)
    }

    /// Whether the party will notice a thing when it next looks around, if it does not know of it already.
    pub(crate) fn is_in_view(&self, thing: ThingId) -> bool {
        let facts = self.facts(thing);
        let Some(body) = facts.body().filter(|_| !facts.hidden) else { return false };
        self.party_knows(thing)
            || self.eyes().any(|eye| !self.view_from(eye, |square| body.contains(square)).is_empty())
    }

    /// Takes out of play what the party does not know of and could be affected by, for a forecast to be made without it.
    /// What blocks the way stays, as the party can tell that something does.
    pub(crate) fn take_out_the_unknown(&mut self) {
        let is_near = |body: Rect| body.grown(1).squares().any(|square| self.is_seen(square));
        let is_unknown = |(thing, facts): &(ThingId, Facts)| {
            (facts.is_creature() || facts.blocks == Blocks::Nothing)
                && facts.body().is_some_and(|body| facts.alert || facts.notes.noticed || is_near(body))
                && !self.party_knows(*thing)
        };
        let unknown = self.unknown.get_or_init(|| self.things().filter(is_unknown).map(|(thing, _)| thing).collect());
        for thing in unknown.clone() {
            self.set_place(thing, Place::Gone);
        }
        for bearer in self.affected().to_vec() {
            let is_open = |effect: &&Effect| !self.is_secret_effect(effect.is);
            let open: Vec<Effect> = self.effects(bearer).iter().filter(is_open).cloned().collect();
            if open.len() < self.effects(bearer).len() {
                self.set_effects(bearer, open);
            }
        }
    }

    /// Whether the party is kept from knowing of an effect.
    pub(crate) fn is_secret_effect(&self, is: Name) -> bool {
        self.content.def(is).is_none_or(|def| def.get(name!("secret")).is_true())
    }

    /// Whether the party has reason to think that there is more to the place: a shut door, or ground that runs on out of
    /// sight. What lies behind a wall or a secret door makes no difference.
    pub(crate) fn has_more_to_see(&self) -> bool {
        /// A place that has this many squares is taken to go on.
        const LARGE: usize = 150;
        let is_shut = |thing: ThingId| self.stats(thing).blocks == Blocks::All && self.facts(thing).standing();
        if self.seen_count() > LARGE || self.known().any(is_shut) {
            return true;
        }
        let Some(eye) = self.eyes().next().map(Eye::at).filter(|_| !self.index().is_all_seen()) else {
            return false;
        };
        let around = Rect::sized(eye, 1).grown(LARGE.isqrt() as i32 * 2).clipped(self.seen().bounds());
        around.squares().any(|square| self.is_seen(square) && !self.seems_wall(square) && self.borders_unseen(square))
    }

    /// The squares that one of the party sees just now.
    pub(crate) fn in_sight(&self) -> BTreeSet<Square> {
        self.eyes().flat_map(|eye| self.view_from(eye, |_| true)).collect()
    }

    /// Each square that one of the party looks from.
    fn eyes(&self) -> impl Iterator<Item = Eye> {
        self.awake().flat_map(|(thing, _)| self.eyes_of(thing))
    }

    fn eyes_of(&self, thing: ThingId) -> SmallVec<[Eye; 1]> {
        let facts = self.facts(thing);
        let body = facts.body().filter(|_| facts.in_party() && facts.is_creature() && facts.standing());
        body.into_iter().flat_map(Rect::squares).map(|at| self.eye(thing, at)).collect()
    }

    /// Lets the party look around if anything has moved. Gives the things that it sees for the first time, and whether
    /// it has seen more of the map or a way has opened.
    pub(crate) fn look(&mut self) -> (Vec<ThingId>, bool) {
        let looking = &self.index().looking;
        if !looking.everyone && !looking.opened && looking.movers.is_empty() {
            return (Vec::new(), false);
        }
        let index = self.index_mut();
        let seen_before = index.looking.seen;
        let opened = std::mem::take(&mut index.looking.opened);
        let mut lookers = std::mem::take(&mut index.looking.movers);
        if std::mem::take(&mut index.looking.everyone) {
            index.looking.views.clear();
            lookers.clone_from(&index.awake);
        }
        let mut found = BTreeSet::new();
        lookers.sort_unstable();
        // A rollback may have unmade one of them.
        lookers.retain(|looker| looker.index() < self.count());
        for looker in lookers.drain(..) {
            let index = self.index();
            if index.is_all_seen() && index.unnoticed.len() == found.len() {
                break;
            }
            for eye in self.eyes_of(looker) {
                self.look_from(eye, &mut found);
                self.feel_from(looker, eye, &mut found);
            }
        }
        let looking = &mut self.index_mut().looking;
        looking.movers = lookers;
        (found.into_iter().collect(), opened || looking.seen > seen_before)
    }

    fn feel_from(&mut self, looker: ThingId, eye: Eye, found: &mut BTreeSet<ThingId>) {
        if self.stats(looker).tremorsense == 0 {
            return;
        }
        let is_felt = |other: &ThingId| self.feels(looker, Rect::sized(eye.at(), 1), *other);
        let felt: Vec<ThingId> = self.index().unnoticed.iter().copied().filter(is_felt).collect();
        let squares: Vec<Square> = felt.iter().filter_map(|other| self.facts(*other).at()).collect();
        self.mark_seen(squares);
        found.extend(felt);
    }

    fn look_from(&mut self, eye: Eye, found: &mut BTreeSet<ThingId>) {
        if !self.index_mut().looking.views.insert(eye) {
            return;
        }
        let (index, seen) = (self.index(), self.seen());
        let unnoticed = |square| {
            index
                .ground
                .things_at(square)
                .iter()
                .filter(|thing| index.unnoticed.contains(thing) && !found.contains(thing))
        };
        let mut squares = self.view_from(eye, |square| {
            !index.ground.is_rock(square) && (seen.get(square) == Some(&false) || unnoticed(square).next().is_some())
        });
        // From a stair's head its foot is in view, or nobody could choose to go down.
        squares.extend(self.board().links.get(&eye.at()).into_iter().flatten());
        let things: Vec<ThingId> = squares.iter().flat_map(|&square| unnoticed(square)).copied().collect();
        found.extend(things);
        self.mark_seen(squares);
    }
}
