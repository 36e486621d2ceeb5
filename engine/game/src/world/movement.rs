//! Where a creature can go, by what its side knows. No path calls a script.

use std::collections::{BTreeSet, VecDeque};

use super::ground::Spot;
use super::index::Search;
use super::{Place, Stats, World};
use crate::grid::{EntryCost, Flood, Passing, Rect, Square, Stride};
use crate::name::{Name, name};
use crate::value::ThingId;

/// Extra squares that a mover walks to keep off a puzzle's step.
const PUZZLE_HAZARD: i32 = 30;

/// Squares gone through, after which a search is long.
const LONG_SEARCH: usize = 100;

/// A way to somewhere: each square entered.
pub type Walk = Vec<Stride>;

/// What a search needs to know of whoever is moving.
#[derive(Clone, Copy)]
struct Mover {
    thing: ThingId,
    side: Option<Name>,
    in_party: bool,
    flies: bool,
}

impl World {
    /// Goes through the squares that a mover can reach, easiest first, until `pick` takes one.
    fn flood<T>(
        &mut self,
        thing: ThingId,
        careful: bool,
        mut pick: impl FnMut(&World, &Flood, Square, i32) -> Option<T>,
    ) -> Option<T> {
        let facts = self.facts(thing);
        let (from, passing, full) = (facts.at()?, facts.passing(), facts.full_size());
        let mover = Mover { thing, side: facts.side, in_party: facts.in_party(), flies: facts.flies };
        let least = self.least_size(thing);
        let mut search = self.index_mut().search.take()?;
        let (index, clock) = (self.index(), self.clock());
        let half_step = clock.half_step && clock.current == Some(thing);
        let wanted = (thing, careful, half_step);
        if search.of.replace(wanted) != Some(wanted) {
            search.flood.start(from, least, passing, half_step);
            self.learn_profile(thing, &mut search.profile);
        }
        let Search { flood, profile, .. } = &mut *search;
        let fog = (mover.in_party && !index.is_all_seen()).then(|| self.seen());
        let enter = |at: Square| {
            let mut whole = EntryCost { cost: 1, hazard_cost: 0 };
            let size = if least == full || index.ground.board.fits_passing(at, full, passing) { full } else { least };
            for square in Rect::sized(at, size).squares() {
                let spot = index
                    .ground
                    .spots
                    .get(square)
                    .filter(|_| fog.is_none_or(|seen| seen.get(square) == Some(&true)))?;
                let entry = self.entry_cost(mover, spot, profile[spot.terrain]?)?;
                whole.cost = whole.cost.max(entry.cost);
                whole.hazard_cost = if careful { whole.hazard_cost.max(entry.hazard_cost) } else { 0 };
            }
            Some(EntryCost { cost: if size < full { 2 * whole.cost } else { whole.cost }, ..whole })
        };
        let mut rank = 0;
        let mut picked = None;
        while let (None, Some((square, cost))) = (&picked, flood.nth(rank, &index.ground.board, &enter)) {
            picked = pick(self, flood, square, cost);
            rank += 1;
        }
        self.index_mut().search = Some(search);
        picked
    }

    /// The smallest that a creature can make itself.
    fn least_size(&self, mover: ThingId) -> i32 {
        let full = self.stats(mover).full_size();
        full - i32::from(full > 1 && self.engine_stat(mover, name!("squeezes")).is_true())
    }

    /// How large a creature would be on a square: smaller than it is, if it can squeeze and has to.
    pub(crate) fn size_at(&self, mover: ThingId, at: Square) -> i32 {
        let stats = self.stats(mover);
        match stats.full_size() {
            full if full == 1 || self.board().fits_passing(at, full, stats.passing()) => full,
            _ => self.least_size(mover),
        }
    }

    /// Moves a creature to a square, at the size that it has there.
    pub(crate) fn step_to(&mut self, mover: ThingId, at: Square) {
        let is_squeezed = self.size_at(mover, at) < self.stats(mover).full_size();
        self.set_place(mover, Place::Board(at));
        if is_squeezed != self.stats(mover).is_squeezed {
            self.set_field(mover, name!("is squeezed"), is_squeezed.then_some(true).into());
        }
    }

    fn learn_profile(&self, mover: ThingId, profile: &mut Vec<Option<EntryCost>>) {
        let costs = self.base_stat(mover, name!("terrain_costs"));
        let flies = self.stats(mover).flies;
        profile.clear();
        profile.extend(self.index().ground.palette.iter().map(|terrain| {
            match terrain.def.tags.iter().chain([name!("any")]).find_map(|tag| costs.fields().get(&tag)?.as_whole()) {
                Some(cost) => (cost > 0).then_some(EntryCost { cost: cost.min(1000), hazard_cost: 0 }),
                None if flies => Some(EntryCost { cost: 1, hazard_cost: 0 }),
                None => Some(EntryCost { cost: terrain.cost, hazard_cost: terrain.hazard }),
            }
        }));
    }

    /// What a square costs, given what its terrain does. None if a foe is in the way.
    #[inline]
    fn entry_cost(&self, mover: Mover, spot: &Spot, mut entry: EntryCost) -> Option<EntryCost> {
        if spot.marked && mover.in_party {
            entry.hazard_cost += PUZZLE_HAZARD;
        }
        for other in self.met(mover.thing, &spot.things).filter(|_| !mover.flies) {
            if other.is_creature() && other.side != mover.side && !other.gives_way {
                return None;
            }
            entry.hazard_cost += other.hazard;
        }
        Some(entry)
    }

    /// What a mover knows of on a square that it would rather walk around.
    pub fn hazard_at(&self, mover: ThingId, square: Square) -> Option<std::sync::Arc<str>> {
        let spot = self.index().ground.spots.get(square).filter(|_| !self.stats(mover).flies)?;
        let terrain = self.terrain(square);
        let thing = self.met(mover, &spot.things).find(|other| other.hazard > 0).map(|other| other.name.clone());
        let puzzle = self.dungeon.puzzles.iter().find(|puzzle| {
            spot.marked
                && !puzzle.hidden
                && self.next_step(puzzle).is_some()
                && puzzle.steps.iter().any(|step| step.as_square() == Some(square))
        });
        let ground = (terrain.hazard > 0).then(|| terrain.def.name.clone());
        thing.or(ground).or(puzzle.map(|puzzle| puzzle.name.as_str().into()))
    }

    /// The standing things among these that a mover knows of, itself apart.
    fn met<'a>(&'a self, mover: ThingId, things: &'a [ThingId]) -> impl Iterator<Item = &'a Stats> {
        things.iter().filter(move |other| **other != mover).filter_map(move |&other| {
            let facts = self.facts(other);
            (facts.standing() && (facts.in_party() || self.knows(mover, other))).then_some(facts.stats)
        })
    }

    /// Whether, as far as the mover knows, no other creature is where it would stand, nor anything that it flies over.
    fn seems_free(&self, mover: ThingId, at: Square) -> bool {
        let is_free = |square| !self.met(mover, self.things_at(square)).any(Stats::is_creature);
        let stats = self.stats(mover);
        if stats.full_size() == 1 && !stats.flies {
            return is_free(at);
        }
        let size = self.size_at(mover, at);
        self.board().fits(at, size) && Rect::sized(at, size).squares().all(is_free)
    }

    /// A standing creature, known or not, that a body at `at` would overlap.
    pub fn occupant(&self, at: Square, size: i32, except: Option<ThingId>) -> Option<ThingId> {
        let mut things = Rect::sized(at, size).squares().flat_map(|square| self.things_at(square)).copied();
        things.find(|&other| {
            let facts = self.facts(other);
            Some(other) != except && facts.is_creature() && facts.standing()
        })
    }

    /// The nearest square with room for a body, without crossing a wall unless `from` is inside one.
    pub fn nearest_free(&self, from: Square, size: i32, except: Option<ThingId>) -> Option<Square> {
        let board = self.board();
        let bounds = self.index().ground.spots.bounds();
        let from = bounds.nearest_to(from);
        let mut waiting = VecDeque::from([from]);
        let mut met = BTreeSet::new();
        while let Some(square) = waiting.pop_front() {
            if board.fits(square, size) && self.occupant(square, size, except).is_none() {
                return Some(square);
            }
            let buried = !board.is_open(square, Passing::Bodies);
            let around = board.geometry.lattice.sides(square);
            waiting.extend(
                around.filter(|&next| {
                    bounds.contains(next) && (buried || board.can_step(square, next)) && met.insert(next)
                }),
            );
        }
        None
    }

    /// The way to a square that the mover can stop on. It goes around hazards unless that would cost more than `limit`.
    pub fn walk_to(&mut self, mover: ThingId, to: Square, limit: Option<i32>) -> Option<Walk> {
        if !self.seems_free(mover, to) || !self.board().is_open(to, Passing::Bodies) {
            return None;
        }
        let (most, board) = (limit.unwrap_or(i32::MAX), self.board());
        let [from, end] = [self.facts(mover).at()?, to].map(|square| Rect::sized(square, 1));
        if board.links.is_empty() && board.geometry.distance(from, end) > most {
            return None;
        }
        let careful = self.flood(mover, true, |_, flood, square, cost| match cost <= most {
            false if !flood.has_met_hazard() => Some(None),
            near => (square == to).then(|| Some(near.then(|| flood.path(to)))),
        })??;
        careful.or_else(|| {
            self.flood(mover, false, |_, flood, square, cost| {
                if cost > most { Some(None) } else { (square == to).then(|| Some(flood.path(to))) }
            })?
        })
    }

    /// Every other square that the mover can stop on for `limit` or less, in reading order.
    pub fn reach(&mut self, mover: ThingId, limit: i32) -> Vec<Square> {
        let mut squares = Vec::new();
        self.flood(mover, false, |world, _, square, cost| {
            if (1..=limit).contains(&cost) && world.seems_free(mover, square) {
                squares.push(square);
            }
            (cost > limit).then_some(())
        });
        squares.sort_unstable();
        squares
    }

    /// Those of [`World::reach`] that it can get to without crossing a hazard, each with its cost, the easiest first.
    pub fn within(&mut self, mover: ThingId, limit: i32) -> Vec<(Square, i32)> {
        let mut squares = Vec::with_capacity(64);
        self.flood(mover, true, |world, _, square, cost| {
            if (1..=limit).contains(&cost) && world.seems_free(mover, square) {
                squares.push((square, cost));
            }
            (cost > limit).then_some(())
        });
        squares
    }

    /// The cost of one of the squares of [`World::within`].
    pub fn cost_within(&mut self, mover: ThingId, to: Square, limit: i32) -> Option<i32> {
        self.flood(
            mover,
            true,
            |_, _, square, cost| if cost > limit { Some(None) } else { (square == to).then_some(Some(cost)) },
        )?
    }

    /// The easiest square to stop on, its own included, that passes a test; and the cost of getting there.
    pub fn nearest(&mut self, mover: ThingId, wanted: impl Fn(&World, Square) -> bool) -> Option<(Square, i32)> {
        self.nearest_if(mover, |_| true, wanted)
    }

    /// Likewise. A search that grows long asks whether there is any such square at all, so that a crowd around one foe
    /// do not each go over the whole map.
    pub fn nearest_if(
        &mut self,
        mover: ThingId,
        exists: impl Fn(&World) -> bool,
        wanted: impl Fn(&World, Square) -> bool,
    ) -> Option<(Square, i32)> {
        let at = self.facts(mover).at()?;
        if wanted(self, at) {
            return Some((at, 0));
        }
        let mut tried = 0;
        self.flood(mover, true, |world, _, square, cost| {
            tried += 1;
            if wanted(world, square) && world.seems_free(mover, square) {
                return Some(Some((square, cost)));
            }
            (tried == LONG_SEARCH && !exists(world)).then_some(None)
        })?
    }

    /// Whether the mover would fit on a square, as far as it knows, however it got there.
    pub fn could_stop(&self, mover: ThingId, at: Square) -> bool {
        self.board().fits(at, self.size_at(mover, at)) && self.seems_free(mover, at)
    }

    /// The standing creatures that touch a thing, in the order made.
    pub fn neighbours(&self, thing: ThingId) -> BTreeSet<ThingId> {
        let around = self.facts(thing).body().into_iter().flat_map(|body| body.grown(1).squares());
        let is_neighbour = |&other: &ThingId| {
            let facts = self.facts(other);
            other != thing
                && facts.is_creature()
                && facts.standing()
                && facts.body().is_some_and(|it| self.touches(it, thing))
        };
        around.flat_map(|square| self.things_at(square)).copied().filter(is_neighbour).collect()
    }

    /// The last square on the way to `to` that the mover can stop on for `limit` or less.
    pub fn toward(&mut self, mover: ThingId, to: Square, limit: i32) -> Option<Square> {
        let path = self.flood(mover, true, |_, flood, square, _| (square == to).then(|| flood.path(to)))?;
        path.into_iter()
            .rev()
            .find(|stride| stride.cost <= limit && self.seems_free(mover, stride.to))
            .map(|last| last.to)
    }

    /// The easiest other square from which the party would see somewhere new.
    pub fn frontier(&mut self, mover: ThingId) -> Option<Square> {
        let at = self.facts(mover).at().filter(|_| !self.index().is_all_seen())?;
        self.nearest(mover, |world, square| square != at && world.borders_unseen(square)).map(|(square, _)| square)
    }

    pub(super) fn borders_unseen(&self, square: Square) -> bool {
        let board = self.board();
        // A shut door round a corner cannot be stepped on, and is still worth a look.
        let open = |&next: &Square| !self.index().ground.is_rock(next) && board.sees(square, next);
        let beside = board.geometry.lattice.sides(square).filter(open);
        beside.chain(board.links.get(&square).into_iter().flatten().copied()).any(|next| !self.is_seen(next))
    }

    /// Whether a body at `at` could touch a thing. One on an edge is touched only from its own two squares.
    pub fn touches(&self, body: Rect, target: ThingId) -> bool {
        let facts = self.facts(target);
        facts.body().is_some_and(|other| {
            if facts.edge.is_some() { body.gap(other) == (0, 0) } else { self.board().touching(body, other) }
        })
    }
}
