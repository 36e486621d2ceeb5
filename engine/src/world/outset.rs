//! The way back to how a dungeon was set out, so that a playtest's next game costs only what the last one touched.

use rustc_hash::FxHashSet;

use super::journal::Undo;
use super::parts::DiceStream;
use super::{Place, World};
use crate::dice::Roller;
use crate::grid::Square;
use crate::name::Name;
use crate::value::ThingId;

/// What one write is to.
#[derive(PartialEq, Eq, Hash)]
enum Cell {
    Part(std::mem::Discriminant<Undo>, Option<ThingId>),
    Field(ThingId, Name),
    Stored(Name, Name),
    Terrain(Square),
}

/// What the first write to each cell replaced, in order.
#[derive(Default)]
pub(super) struct Outset {
    first: Vec<Undo>,
    written: FxHashSet<Cell>,
}

impl Outset {
    pub fn note(&mut self, undo: Undo) {
        let part = |thing| Cell::Part(std::mem::discriminant(&undo), thing);
        let cell = match &undo {
            Undo::Created | Undo::Seen(_) => return self.first.push(undo),
            Undo::Identity(thing, _)
            | Undo::Place(thing, _)
            | Undo::Health(thing, _)
            | Undo::Notes(thing, _)
            | Undo::Effects(thing, _) => part(Some(*thing)),
            Undo::Clock(_) | Undo::Plot(_) => part(None),
            Undo::Field(thing, key, _) => Cell::Field(*thing, *key),
            Undo::Stored(pack, key, _) => Cell::Stored(*pack, *key),
            Undo::Terrain(square, _) => Cell::Terrain(*square),
        };
        if self.written.insert(cell) {
            self.first.push(undo);
        }
    }
}

impl World {
    /// Has [`World::rewind`] come back to now, unless a die has been rolled since the game began with this seed.
    pub fn keep_outset(&mut self, seed: u64) {
        self.outset = (self.read::<DiceStream>().0 == Roller::new(seed, 0)).then(Outset::default);
    }

    /// Goes back to the outset with new dice. Gives false, and does nothing, if none is kept.
    pub fn rewind(&mut self, seed: u64) -> bool {
        let Some(mut outset) = self.outset.take() else { return false };
        // Otherwise, on the way back, two things could be inside each other.
        for undo in &outset.first {
            if let Undo::Place(thing, _) = *undo
                && let Place::Carried(_) = self.sheet(thing).place
            {
                self.apply(Undo::Place(thing, Place::Gone));
            }
        }
        outset.first.drain(..).rev().for_each(|undo| drop(self.apply(undo)));
        outset.written.clear();
        self.ecs.resource_mut::<DiceStream>().0 = Roller::new(seed, 0);
        (self.outset, self.looking.everyone) = (Some(outset), true);
        true
    }
}
