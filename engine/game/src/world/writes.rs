//! Every write to the world, each recorded so that a failed choice can be taken back.

use bevy_ecs::component::{Component, Mutable};
use bevy_ecs::prelude::Resource;

use super::components::{CarriedBy, Changes, DiceStream, Effects, Identity, Position, Reshaped, Seen};
use super::{Clock, Dirty, Effect, Health, Notes, Place, Plot, Storage, World};
use crate::grid::Square;
use crate::name::Name;
use crate::value::{Fields, ThingId, Value};

/// What one write replaced.
pub(super) enum Write {
    Created,
    Identity(ThingId, Box<Identity>),
    Place(ThingId, Place),
    Health(ThingId, Health),
    Notes(ThingId, Notes),
    Field(ThingId, Name, Option<Value>),
    Effects(ThingId, Effects),
    Clock(Clock),
    Plot(Box<Plot>),
    Stored(Name, Name, Option<Value>),
    Terrain(Square, Option<Name>),
    /// Squares, and whether the party has seen them.
    Seen(Vec<Square>, bool),
}

/// A point that the world can be rolled back to.
pub struct RollbackPoint {
    length: usize,
    dice: DiceStream,
}

fn replace(fields: &mut Fields, key: Name, value: Option<Value>) -> Option<Value> {
    match value {
        Some(value) => fields.insert(key, value),
        None => fields.remove(&key),
    }
}

impl World {
    pub(crate) fn mark(&self) -> RollbackPoint {
        RollbackPoint { length: self.writes.len(), dice: self.ecs.resource::<DiceStream>().clone() }
    }

    /// Makes every write so far final.
    pub fn commit(&mut self) {
        self.unknown.take();
        match &mut self.baseline {
            Some(baseline) => {
                for undo in self.writes.drain(..) {
                    baseline.note(undo);
                }
            }
            None => self.writes.clear(),
        }
    }

    pub(crate) fn roll_back(&mut self, mark: RollbackPoint) {
        for undo in self.writes.split_off(mark.length.min(self.writes.len())).into_iter().rev() {
            self.apply(undo);
        }
        self.swap_resource(mark.dice);
    }

    fn record(&mut self, change: Write) {
        let undo = self.apply(change);
        self.writes.push(undo);
    }

    /// For a component that no index follows.
    fn swap<C: Component<Mutability = Mutable>>(&mut self, thing: ThingId, mut part: C) -> C {
        if let Some(mut current) = self.ecs.get_mut::<C>(self.entity(thing)) {
            std::mem::swap(&mut *current, &mut part);
        }
        part
    }

    /// For one that has a hook.
    fn exchange<C: Component + Copy>(&mut self, thing: ThingId, part: C) -> C {
        let mut entity = self.ecs.entity_mut(self.entity(thing));
        let old = entity.get().copied();
        entity.insert(part);
        old.unwrap_or(part)
    }

    /// Gives where it was.
    pub(super) fn move_to(&mut self, thing: ThingId, place: Place) -> Place {
        let old = self.place(thing);
        let holder = |place: Place| if let Place::Carried(holder) = place { Some(holder) } else { None };
        let new_holder = holder(place).map(|holder| CarriedBy(self.entity(holder)));
        let mut entity = self.ecs.entity_mut(self.entity(thing));
        entity.insert(Position(if let Place::Board(at) = place { Some(at) } else { None }));
        if holder(old) != holder(place) {
            match new_holder {
                Some(carried_by) => entity.insert(carried_by),
                None => entity.remove::<CarriedBy>(),
            };
            self.queries.update(&self.ecs);
            for holder in [old, place].into_iter().filter_map(holder) {
                self.refresh_stats(holder);
            }
        }
        old
    }

    pub(super) fn refresh_terrain(&mut self, square: Square) {
        let reshaped = self.ecs.resource::<Reshaped>().0.get(&square);
        let Some(&id) = reshaped.or(self.dungeon.layout.terrain.get(square)) else { return };
        let seen = self.is_seen(square);
        let content = self.content.clone();
        let index = self.index_mut();
        if seen {
            index.count_seen(&[square], false);
        }
        index.ground.paint(&content, square, id);
        if seen {
            index.count_seen(&[square], true);
        }
        index.refresh_cell(square);
    }

    fn swap_resource<R: Resource<Mutability = Mutable>>(&mut self, resource: R) -> R {
        std::mem::replace(&mut *self.ecs.resource_mut::<R>(), resource)
    }

    /// Makes one change, and gives the change that takes it back.
    pub(super) fn apply(&mut self, change: Write) -> Write {
        self.edition += 1;
        match change {
            Write::Created => {
                self.despawn_last();
                Write::Created
            }
            Write::Identity(thing, identity) => {
                let old = self.swap(thing, *identity);
                self.refresh_stats(thing);
                Write::Identity(thing, Box::new(old))
            }
            Write::Place(thing, place) => Write::Place(thing, self.move_to(thing, place)),
            Write::Health(thing, health) => Write::Health(thing, self.exchange(thing, health)),
            Write::Notes(thing, notes) => Write::Notes(thing, self.exchange(thing, notes)),
            Write::Field(thing, key, value) => {
                let changes = self.ecs.get_mut::<Changes>(self.entity(thing));
                let old = changes.and_then(|mut changes| replace(&mut changes.0, key, value));
                self.revise(thing);
                if !super::stats::shapes_stats(key) {
                    self.dirty.push((thing, Dirty::Field(key)));
                } else if old.clone().unwrap_or_default() != self.changed(thing, key) {
                    self.refresh_stats(thing);
                }
                Write::Field(thing, key, old)
            }
            Write::Effects(thing, effects) => {
                let old = self.swap(thing, effects);
                self.revise(thing);
                if !old.0.iter().map(|effect| effect.is).eq(self.effects(thing).iter().map(|effect| effect.is)) {
                    self.refresh_stats(thing);
                }
                Write::Effects(thing, old)
            }
            Write::Clock(clock) => Write::Clock(self.swap_resource(clock)),
            Write::Plot(plot) => Write::Plot(Box::new(self.swap_resource(*plot))),
            Write::Stored(pack, key, value) => {
                Write::Stored(pack, key, self.ecs.resource_mut::<Storage>().set(pack, key, value))
            }
            Write::Terrain(square, terrain) => {
                let mut reshaped = self.ecs.resource_mut::<Reshaped>();
                let old = match terrain {
                    Some(terrain) => reshaped.0.insert(square, terrain),
                    None => reshaped.0.remove(&square),
                };
                self.refresh_terrain(square);
                Write::Terrain(square, old)
            }
            Write::Seen(squares, seen) => {
                let grid = &mut self.ecs.resource_mut::<Seen>().0;
                for square in &squares {
                    grid.set(*square, seen);
                }
                self.index_mut().count_seen(&squares, seen);
                Write::Seen(squares, !seen)
            }
        }
    }

    pub(super) fn note_created(&mut self) {
        self.edition += 1;
        self.writes.push(Write::Created);
    }

    pub(super) fn set_identity(&mut self, thing: ThingId, identity: Identity) {
        self.record(Write::Identity(thing, Box::new(identity)));
    }

    pub(crate) fn set_place(&mut self, thing: ThingId, place: Place) {
        self.record(Write::Place(thing, place));
    }

    pub(crate) fn set_health(&mut self, thing: ThingId, health: Health) {
        self.record(Write::Health(thing, health));
    }

    pub(crate) fn set_notes(&mut self, thing: ThingId, notes: Notes) {
        self.record(Write::Notes(thing, notes));
    }

    /// Nil takes a field back to what the thing's placement or definition says.
    pub fn set_field(&mut self, thing: ThingId, key: Name, value: Value) {
        self.record(Write::Field(thing, key, (!value.is_nil()).then_some(value)));
    }

    pub(crate) fn set_effects(&mut self, thing: ThingId, effects: Vec<Effect>) {
        self.record(Write::Effects(thing, Effects(effects)));
    }

    pub(crate) fn edit_clock(&mut self, edit: impl FnOnce(&mut Clock)) {
        self.edition += 1;
        let mut clock = self.ecs.resource_mut::<Clock>();
        self.writes.push(Write::Clock(clock.clone()));
        edit(&mut clock);
    }

    pub(crate) fn edit_plot(&mut self, edit: impl FnOnce(&mut Plot)) {
        self.edition += 1;
        let mut plot = self.ecs.resource_mut::<Plot>();
        self.writes.push(Write::Plot(Box::new(plot.clone())));
        edit(&mut plot);
    }

    /// Sets a key in a pack's storage, in a write that can be rolled back. Nil removes the key.
    pub fn store(&mut self, pack: Name, key: Name, value: Value) {
        self.record(Write::Stored(pack, key, (!value.is_nil()).then_some(value)));
    }

    pub(crate) fn set_terrain(&mut self, square: Square, terrain: Name) {
        if let Some(drawn) = self.dungeon.layout.terrain.get(square) {
            self.record(Write::Terrain(square, (*drawn != terrain).then_some(terrain)));
        }
    }

    /// Has the party know what is on these squares.
    pub(crate) fn mark_seen(&mut self, squares: impl IntoIterator<Item = Square>) {
        let seen = self.seen();
        let mut new: Vec<Square> = squares.into_iter().filter(|square| seen.get(*square) == Some(&false)).collect();
        new.sort_unstable();
        new.dedup();
        if !new.is_empty() {
            self.record(Write::Seen(new, true));
        }
    }
}
