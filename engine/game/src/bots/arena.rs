//! The arena: an empty room in a game of its own, where bots find out what creatures can do to each other.
//!
//! Nothing comes into it but breeds and traits, so what is learned there holds for every game with the same packs.

use std::sync::Arc;

use super::Thinker;
use super::key::Key;
use super::tracks::look_for_tracks;
use super::traits::{Breed, Pair};
use crate::dice::Sample;
use crate::grid::Square;
use crate::name::name;
use crate::pack::stages::TURN_BEFORE;
use crate::pack::{Content, Dungeon, Yaml};
use crate::rules::{BotMind, Choice, Imagining, RuleResult, Rules, Seat, Target};
use crate::value::{ThingId, Value};
use crate::world::{Health, Notes, Place, are_foes, party};

const WIDTH: usize = 48;
const HEIGHT: usize = 22;
/// Where the first creature stands. The other is due east of it.
const HOME: Square = Square::new(7, 7);
/// The greatest distance that is tried. What reaches this far is taken to reach anywhere.
pub const FARTHEST: i32 = 30;
/// A round by which nobody is caught unready any more.
const ROUND: u32 = 3;

/// The arena's dungeon.
pub fn dungeon(content: &Content) -> Option<Arc<Dungeon>> {
    let row = format!("  {}\n", ".".repeat(WIDTH));
    let root = Yaml::parse(&format!("party: []\nmap: |\n{}", row.repeat(HEIGHT)))?;
    Dungeon::read(name!("arena"), &root, content, &mut Vec::new()).map(Arc::new)
}

/// Whether the creatures have what they were placed with.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Gear {
    Own,
    None,
}

/// The arena with its four creatures, in the turn of the first.
#[derive(Clone, Copy)]
pub struct Arena<'a> {
    pub rules: Rules<'a>,
    pub one: ThingId,
    pub other: ThingId,
    /// A second of the first one's breed and side, and a foe of theirs of the other's breed. They stand far off.
    pub friend: ThingId,
    pub foe: ThingId,
}

impl Arena<'_> {
    pub fn pair(&self) -> Pair {
        Pair { giver: Some(self.friend), ..Pair::new(self.one, self.other) }
    }

    pub fn reversed(&self) -> Pair {
        Pair::new(self.other, self.one)
    }

    pub fn opponent(&self, actor: ThingId) -> ThingId {
        if actor == self.one { self.other } else { self.one }
    }

    pub fn size(&self, thing: ThingId) -> i32 {
        self.rules.world().stats(thing).size
    }

    /// Stands a creature at an offset from the first one's home.
    pub fn stand(&self, thing: ThingId, east: i32, south: i32) {
        let at = self.rules.world().board().cells.bounds().nearest_to(HOME.offset(east, south));
        if self.rules.world().facts(thing).at() != Some(at) {
            self.rules.world_mut().set_place(thing, Place::Board(at));
        }
    }

    /// Stands the other so many squares from the first.
    pub fn part(&self, distance: i32) {
        self.set_apart(distance, 0);
    }

    /// The same, for a choice that is aimed at the other or at its square. Gives the choice as it must then be aimed.
    pub fn aim_from(&self, distance: i32, choice: Choice) -> Choice {
        self.part(distance);
        match (choice.target, self.rules.world().facts(self.other).at()) {
            (Target::Square(_), Some(at)) => Choice { target: Target::Square(at), ..choice },
            _ => choice,
        }
    }

    /// Stands the other so many squares east and south of the first, counted between their nearest sides.
    pub fn set_apart(&self, east: i32, south: i32) {
        let offset =
            |apart: i32| apart + apart.signum() * (self.size(if apart > 0 { self.one } else { self.other }) - 1);
        self.stand(self.other, offset(east), offset(south));
    }

    /// Brings the other two close to the first two, who are so many squares apart.
    pub fn crowd(&self, distance: i32) {
        let east = self.size(self.one) - 1 + distance;
        self.stand(self.foe, east + self.size(self.other), 0);
        self.stand(self.friend, east - 1, self.size(self.other).max(self.size(self.one)));
    }

    /// Brings in one more thing, so far from the first one. It stands to the west, neither beside the other nor opposite.
    pub fn bring_in(&self, breed: &Breed, distance: i32) -> RuleResult<ThingId> {
        let thing = self.rules.spawn(&breed.placement(breed.side), Place::Gone)?;
        self.stand(thing, -self.size(thing), self.size(self.one) - 1 + distance);
        let notes = Notes { noticed: true, ..self.rules.world().facts(thing).notes };
        self.rules.world_mut().set_notes(thing, notes);
        Ok(thing)
    }

    /// Runs something that is then taken back.
    pub fn aside<T>(&self, run: impl FnOnce() -> RuleResult<T>) -> RuleResult<T> {
        let seat = Seat::of(self.rules.world().stats(self.one));
        self.rules.imagine(Imagining::tallied(seat, Sample::Level(0.5)), run).0
    }
}

/// Begins a game between two breeds.
fn open(rules: Rules, [one, other]: [&Breed; 2]) -> RuleResult {
    rules.world_mut().clear_but_for_the_map();
    rules.bots.replace(BotMind::new(0));
    rules.world_mut().edit_clock(|clock| clock.round = 1);
    let hostile = match are_foes(one.side.as_deref(), other.side.as_deref()) {
        true => other.side,
        false if one.side == Some(party()) => Some(name!("monsters")),
        false => Some(party()),
    };
    let last = HEIGHT as i32 - 5;
    let cast = [
        (one, one.side, HOME),
        (other, other.side, HOME.offset(8, 0)),
        (one, one.side, Square::new(19, last)),
        (other, hostile, Square::new(25, last)),
    ];
    let mut sides = Vec::new();
    for (breed, side, at) in cast {
        let thing = rules.world_mut().spawn(&breed.placement(side), Place::Gone)?;
        rules.world_mut().set_place(thing, Place::Board(at));
        sides.extend(side.map(|side| (thing, side)));
    }
    rules.run_spawn(0)?;
    // A rule may start a creature on no side, as it does one that sleeps. This one has since joined the fight.
    for (thing, side) in sides {
        if rules.world().stats(thing).side != Some(side) {
            rules.world_mut().set_field(thing, name!("side"), Value::text(side));
            rules.world_mut().set_effects(thing, Vec::new());
        }
    }
    rules.begin_dungeon(true)
}

/// The four that [`open`] sets out. What each carries is made straight after it.
fn cast_of(rules: Rules<'_>) -> RuleResult<Arena<'_>> {
    let world = rules.world();
    let mut creatures = world.things().filter(|(thing, facts)| facts.is_creature() && world.holder(*thing).is_none());
    let [Some(one), Some(other), Some(friend), Some(foe)] = [(); 4].map(|()| Some(creatures.next()?.0)) else {
        return Err("only creatures spar".into());
    };
    Ok(Arena { rules, one, other, friend, foe })
}

/// Brings a game that has just begun to the middle of a fight, with everyone half hurt so that healing is of use.
fn make_ready(arena: Arena, gear: Gear) -> RuleResult {
    let rules = arena.rules;
    for thing in [arena.one, arena.other, arena.friend, arena.foe] {
        let mut world = rules.world_mut();
        let facts = world.facts(thing);
        let (wounds, notes) = (facts.max_hp.unwrap_or(0) / 2, facts.notes);
        world.set_health(thing, Health { wounds, down: false });
        world.set_notes(thing, Notes { noticed: true, last_round: ROUND - 1, ..notes });
        for item in world.inventory(thing).into_iter().filter(|_| gear == Gear::None) {
            world.set_place(item, Place::Gone);
        }
    }
    rules.world_mut().edit_clock(|clock| {
        *clock = crate::world::Clock { round: ROUND, current: Some(arena.one), ..Default::default() };
    });
    rules.announce(TURN_BEFORE, Some(arena.one), None)?;
    rules.world_mut().edit_clock(|clock| clock.turn_over = false);
    arena.stand(arena.one, 0, 0);
    arena.part(1);
    rules.world_mut().commit();
    look_for_tracks(arena);
    Ok(())
}

impl Thinker<'_> {
    /// Does something in the arena, which is then as it was. `None` if a rule fails there, as one may that counts on
    /// its own dungeon.
    pub(super) fn in_arena<T>(
        self,
        breeds: [&Breed; 2],
        gear: Gear,
        mut run: impl FnMut(Arena) -> RuleResult<T>,
    ) -> Option<T> {
        let key = Key::sort('c').and(breeds[0].key).and(breeds[1].key).number(gear as u64);
        let cast = &self.notebook().cast;
        if cast.get().is_none_or(|(known, _)| known != key) {
            let mut set_out = |rules: Rules| {
                let first_time = || {
                    open(rules, breeds).and_then(|()| make_ready(cast_of(rules)?, gear))?;
                    RuleResult::Ok((rules.world().snapshot(), rules.bots.borrow().clone()))
                };
                // It is restored the first time too, so that every time is alike.
                let Some((state, mind)) = &*self.notebook().own.recall(key, || first_time().ok()) else {
                    return Err("these cannot spar".into());
                };
                rules.bots.replace(mind.clone());
                Ok(rules.world_mut().restore(state)?)
            };
            cast.set(Some((key, self.host.in_arena(&mut set_out))));
        }
        let mut result = None;
        if cast.get() == Some((key, true)) {
            self.host.in_arena(&mut |rules| {
                let arena = cast_of(rules)?;
                result = Some(arena.aside(|| run(arena))?);
                Ok(())
            });
        }
        result
    }
}
