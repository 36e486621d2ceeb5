//! Finding things, and reading their components.

use bevy_ecs::entity::Entity;
use smallvec::SmallVec;

use super::components::{CarriedBy, Identity, Position};
use super::ground::Terrain;
use super::{Blocks, Effect, Facts, Place, Stats, World};
use crate::grid::{Board, Rect, Square};
use crate::limits;
use crate::name::{Name, Tags, name};
use crate::pack::Puzzle;
use crate::value::ThingId;

impl World {
    /// How many things there have been.
    pub fn count(&self) -> usize {
        self.entities.len()
    }

    /// Roughly what it takes to go through the whole state, in things.
    pub(crate) fn bulk(&self) -> usize {
        const SQUARES_A_THING: usize = 100;
        let bounds = self.dungeon.layout.terrain.bounds();
        self.count() + (bounds.width() * bounds.height()) as usize / SQUARES_A_THING
    }

    #[inline]
    pub(super) fn entity(&self, thing: ThingId) -> Entity {
        self.entities[thing.index()]
    }

    fn number_of(&self, entity: Entity) -> ThingId {
        self.queries.number.of(&self.ecs, entity).0
    }

    /// A thing's stats, with its square and its health.
    #[inline(always)]
    pub fn facts(&self, thing: ThingId) -> Facts<'_> {
        Facts::new(self.queries.facts.of(&self.ecs, self.entity(thing)))
    }

    /// A thing's stats alone, which are cheaper to find.
    #[inline]
    pub fn stats(&self, thing: ThingId) -> &Stats {
        self.queries.stats.of(&self.ecs, self.entity(thing))
    }

    /// For matching handlers: each of these things' tags.
    #[inline]
    pub(crate) fn tags_of_each<const N: usize>(&self, things: [Option<ThingId>; N]) -> [Option<&Tags>; N] {
        let index = self.index();
        things.map(|thing| thing.map(|thing| index.tags(thing)))
    }

    pub(super) fn identity(&self, thing: ThingId) -> &Identity {
        self.queries.fields.of(&self.ecs, self.entity(thing)).1
    }

    /// The effects on a thing, oldest first.
    pub fn effects(&self, thing: ThingId) -> &[Effect] {
        &self.queries.effects.of(&self.ecs, self.entity(thing)).0
    }

    /// Who carries a thing.
    pub fn holder(&self, thing: ThingId) -> Option<ThingId> {
        let (carried_by, _) = self.queries.carrying.of(&self.ecs, self.entity(thing));
        carried_by.map(|holder| self.number_of(holder.0))
    }

    /// What a thing carries, in the order made.
    pub fn inventory(&self, thing: ThingId) -> SmallVec<[ThingId; 8]> {
        let (_, inventory) = self.queries.carrying.of(&self.ecs, self.entity(thing));
        let entities = inventory.map_or(&[][..], |inventory| inventory.entities());
        let mut items: SmallVec<[ThingId; 8]> = entities.iter().map(|item| self.number_of(*item)).collect();
        // Taking a write back puts an item at the end of the relationship's list.
        items.sort_unstable();
        items
    }

    /// Where a thing is.
    pub fn place(&self, thing: ThingId) -> Place {
        match self.facts(thing).at() {
            Some(at) => Place::Board(at),
            None => self.holder(thing).map_or(Place::Gone, Place::Carried),
        }
    }

    pub(super) fn place_from(&self, position: &Position, carried_by: Option<&CarriedBy>) -> Place {
        match (position.0, carried_by) {
            (Some(at), _) => Place::Board(at),
            (None, Some(holder)) => Place::Carried(self.number_of(holder.0)),
            (None, None) => Place::Gone,
        }
    }

    /// Every thing there has been, in the order made.
    pub fn things(&self) -> impl Iterator<Item = (ThingId, Facts<'_>)> {
        (0..self.count() as u32).map(ThingId).map(|thing| (thing, self.facts(thing)))
    }

    /// The creatures on the board that are awake, standing or not, in the order made.
    #[inline]
    pub fn awake(&self) -> impl Iterator<Item = (ThingId, Facts<'_>)> {
        self.index().awake.iter().map(|&thing| (thing, self.facts(thing)))
    }

    /// The creatures that take turns, in the order that they do: any that a rule has put first, then by the highest
    /// initiative, then the oldest.
    pub fn turn_order(&self) -> Vec<ThingId> {
        let mut order: Vec<_> = self.awake().filter(|(_, facts)| facts.standing()).collect();
        order.sort_by(|(_, a), (_, b)| b.initiative.total_cmp(&a.initiative));
        order.sort_by_key(|(thing, _)| self.rank(*thing));
        order.into_iter().map(|(thing, _)| thing).collect()
    }

    fn rank(&self, thing: ThingId) -> usize {
        self.clock().first.iter().position(|first| *first == thing).unwrap_or(usize::MAX)
    }

    /// Who is next in this round. Asked afresh each turn, so that a newcomer acts in the round it arrives.
    pub(crate) fn next_in_round(&self, is_wanted_though_fallen: impl Fn(&Tags) -> bool) -> Option<ThingId> {
        let clock = Some(self.clock()).filter(|clock| !clock.round_over)?;
        let is_waiting = |facts: Facts| {
            facts.notes.last_round < clock.round && (facts.standing() || is_wanted_though_fallen(&facts.tags))
        };
        let is_due = |thing: &&ThingId| self.index().awake.contains(thing) && is_waiting(self.facts(**thing));
        if let Some(chosen) = clock.first.iter().find(is_due) {
            return Some(*chosen);
        }
        let mut first: Option<(ThingId, f64)> = None;
        for (thing, facts) in self.awake() {
            if is_waiting(facts) && first.is_none_or(|(_, best)| facts.initiative > best) {
                first = Some((thing, facts.initiative));
            }
        }
        first.map(|(thing, _)| thing)
    }

    /// Whether one creature's next turn comes before another's.
    pub(crate) fn turns_before(&self, one: ThingId, other: ThingId) -> bool {
        let place = |thing: ThingId| {
            (
                self.facts(thing).notes.last_round >= self.clock().round,
                self.rank(thing),
                -self.stats(thing).initiative,
                thing,
            )
        };
        place(one) < place(other)
    }

    /// The things on the board that have a tag, in the order made.
    pub(crate) fn tagged(&mut self, tag: Name) -> &[ThingId] {
        self.index_mut().tagged(tag)
    }

    /// The things that have effects, in the order made.
    pub(crate) fn affected(&self) -> &[ThingId] {
        &self.index().affected
    }

    /// A thing by its id.
    pub fn find(&self, id: Name) -> Option<ThingId> {
        self.index().by_id.get(&id).copied()
    }

    /// Likewise for text from outside, which is looked up without being interned.
    pub fn find_text(&self, id: &str) -> Option<ThingId> {
        self.find(ustr::existing_ustr(id)?)
    }

    /// What blocks movement and sight.
    #[inline]
    pub fn board(&self) -> &Board {
        &self.index().ground.board
    }

    /// A square's terrain.
    pub fn terrain(&self, square: Square) -> &super::ground::Terrain {
        self.index().ground.terrain(square)
    }

    /// The things on a square, oldest first.
    #[inline]
    pub fn things_at(&self, square: Square) -> &[ThingId] {
        self.index().ground.things_at(square)
    }

    /// Each square of a rectangle that has a thing or is not bare floor, with its terrain and its things.
    pub(crate) fn features(&self, within: Rect) -> impl Iterator<Item = (Square, &Terrain, &[ThingId])> {
        let ground = &self.index().ground;
        let is_plain = |terrain: &Terrain| terrain.blocks != Blocks::Nothing || terrain.def.id == name!("floor");
        let plain: SmallVec<[bool; 16]> = ground.palette.iter().map(is_plain).collect();
        within.clipped(ground.spots.bounds()).squares().filter_map(move |at| {
            let spot = ground.spots.get(at).filter(|spot| !plain[spot.terrain] || !spot.things.is_empty())?;
            Some((at, &ground.palette[spot.terrain], &spot.things[..]))
        })
    }

    pub(crate) fn is_lit(&self, puzzle: &Puzzle, step: usize) -> bool {
        self.plot().puzzles.get(&puzzle.id).is_some_and(|done| done.contains(&step))
    }

    /// The first step that is not done; none once the puzzle is solved.
    pub(crate) fn next_step(&self, puzzle: &Puzzle) -> Option<usize> {
        (0..puzzle.steps.len()).find(|&step| !self.is_lit(puzzle, step))
    }

    /// Why a thing cannot be put inside another, if it cannot.
    pub(crate) fn check_holder(&self, thing: ThingId, holder: ThingId) -> Result<(), String> {
        let around: Vec<ThingId> = std::iter::successors(Some(holder), |inner| self.holder(*inner)).collect();
        if around.contains(&thing) {
            return Err("a thing cannot be put inside itself".into());
        }
        if around.len() + self.depth_inside(thing) > limits::NESTING {
            return Err(format!("things lie at most {} deep inside one another", limits::NESTING));
        }
        Ok(())
    }

    fn depth_inside(&self, thing: ThingId) -> usize {
        self.inventory(thing).iter().map(|item| 1 + self.depth_inside(*item)).max().unwrap_or(0)
    }
}
