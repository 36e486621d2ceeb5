//! Every write to the world, each recorded so that a failed step can be taken back.

use bevy_ecs::component::{Component, Mutable};
use bevy_ecs::prelude::Resource;

use super::components::{Changes, DiceStream, Effects, Identity, Reshaped, Seen};
use super::{Clock, Effect, Health, Notes, Place, Plot, Storage, World};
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
    Seen(Square),
}

/// Which part of a thing has changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dirty {
    All,
    Square,
    Health,
    Field(Name),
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
    pub fn mark(&self) -> RollbackPoint {
        RollbackPoint { length: self.writes.len(), dice: self.read::<DiceStream>().clone() }
    }

    /// Makes every write so far final.
    pub fn commit(&mut self) {
        match &mut self.baseline {
            Some(baseline) => self.writes.drain(..).for_each(|undo| baseline.note(undo)),
            None => self.writes.clear(),
        }
    }

    pub fn roll_back(&mut self, mark: RollbackPoint) {
        for undo in self.writes.split_off(mark.length.min(self.writes.len())).into_iter().rev() {
            self.apply(undo);
        }
        self.swap_resource(mark.dice);
    }

    fn record(&mut self, change: Write) {
        let undo = self.apply(change);
        self.writes.push(undo);
    }

    fn swap<C: Component<Mutability = Mutable>>(&mut self, thing: ThingId, mut part: C) -> C {
        if let Some(mut current) = self.ecs.get_mut::<C>(self.sheet(thing).entity) {
            std::mem::swap(&mut *current, &mut part);
        }
        part
    }

    fn swap_resource<R: Resource<Mutability = Mutable>>(&mut self, resource: R) -> R {
        std::mem::replace(&mut *self.ecs.resource_mut::<R>(), resource)
    }

    /// Makes one change, mends the caches, and gives the change that takes it back.
    pub(super) fn apply(&mut self, change: Write) -> Write {
        self.edition += 1;
        match change {
            Write::Created => {
                self.forget_last();
                Write::Created
            }
            Write::Identity(thing, identity) => {
                let old = self.swap(thing, *identity);
                self.refresh(thing);
                Write::Identity(thing, Box::new(old))
            }
            Write::Place(thing, place) => {
                let old = self.swap(thing, place);
                self.relocate(thing, place);
                Write::Place(thing, old)
            }
            Write::Health(thing, health) => {
                let old = self.swap(thing, health);
                if old.down == health.down {
                    self.sheets[thing.index()].health = health;
                    self.dirty.push((thing, Dirty::Health));
                } else {
                    self.refresh(thing);
                }
                Write::Health(thing, old)
            }
            Write::Notes(thing, notes) => {
                let old = self.swap(thing, notes);
                self.sheets[thing.index()].notes = notes;
                if old.noticed != notes.noticed {
                    self.enlist(thing);
                }
                Write::Notes(thing, old)
            }
            Write::Field(thing, key, value) => {
                let changes = self.ecs.get_mut::<Changes>(self.sheets[thing.index()].entity);
                let old = changes.and_then(|mut changes| replace(&mut changes.0, key, value));
                if !super::stats::shapes_stats(key) {
                    self.dirty.push((thing, Dirty::Field(key)));
                } else if old.clone().unwrap_or_default() != self.changed(thing, key) {
                    self.refresh(thing);
                }
                Write::Field(thing, key, old)
            }
            Write::Effects(thing, effects) => {
                let old = self.swap(thing, effects);
                if !old.0.iter().map(|effect| effect.is).eq(self.effects(thing).iter().map(|effect| effect.is)) {
                    self.refresh(thing);
                }
                Write::Effects(thing, old)
            }
            Write::Clock(clock) => {
                self.clock.clone_from(&clock);
                Write::Clock(self.swap_resource(clock))
            }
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
            Write::Seen(square) => {
                let seen = !self.is_seen(square);
                self.ecs.resource_mut::<Seen>().0.set(square, seen);
                self.count_seen(square, seen);
                if !seen {
                    self.looking.forget_views();
                }
                Write::Seen(square)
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

    pub fn set_place(&mut self, thing: ThingId, place: Place) {
        self.record(Write::Place(thing, place));
    }

    pub fn set_health(&mut self, thing: ThingId, health: Health) {
        self.record(Write::Health(thing, health));
    }

    pub fn set_notes(&mut self, thing: ThingId, notes: Notes) {
        self.record(Write::Notes(thing, notes));
    }

    /// Nil takes a field back to what the thing's placement or definition says.
    pub fn set_field(&mut self, thing: ThingId, key: Name, value: Value) {
        self.record(Write::Field(thing, key, (!value.is_nil()).then_some(value)));
    }

    pub fn set_effects(&mut self, thing: ThingId, effects: Vec<Effect>) {
        self.record(Write::Effects(thing, Effects(effects)));
    }

    pub fn edit_clock(&mut self, edit: impl FnOnce(&mut Clock)) {
        self.edition += 1;
        edit(&mut self.clock);
        let old = self.swap_resource(self.clock.clone());
        self.writes.push(Write::Clock(old));
    }

    pub fn edit_plot(&mut self, edit: impl FnOnce(&mut Plot)) {
        self.edition += 1;
        let mut plot = self.ecs.resource_mut::<Plot>();
        self.writes.push(Write::Plot(Box::new(plot.clone())));
        edit(&mut plot);
    }

    pub fn store(&mut self, pack: Name, key: Name, value: Value) {
        self.record(Write::Stored(pack, key, (!value.is_nil()).then_some(value)));
    }

    pub fn set_terrain(&mut self, square: Square, terrain: Name) {
        if let Some(drawn) = self.dungeon.layout.terrain.get(square) {
            self.record(Write::Terrain(square, (*drawn != terrain).then_some(terrain)));
        }
    }

    pub fn mark_seen(&mut self, square: Square) {
        if self.read::<Seen>().0.get(square) == Some(&false) {
            self.record(Write::Seen(square));
        }
    }
}
