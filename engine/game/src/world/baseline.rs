//! The way back to how a dungeon was set out, so that a playtest's next game costs only what the last one touched.

use rustc_hash::FxHashSet;

use super::components::DiceStream;
use super::writes::Write;
use super::{Place, World};
use crate::dice::Roller;
use crate::grid::Square;
use crate::name::Name;
use crate::value::ThingId;

/// What one write is to.
#[derive(PartialEq, Eq, Hash)]
enum Cell {
    Part(std::mem::Discriminant<Write>, Option<ThingId>),
    Field(ThingId, Name),
    Stored(Name, Name),
    Terrain(Square),
}

/// What the first write to each cell replaced, in order.
#[derive(Default)]
pub(super) struct Baseline {
    first: Vec<Write>,
    written: FxHashSet<Cell>,
}

impl Baseline {
    pub fn note(&mut self, undo: Write) {
        let part = |thing| Cell::Part(std::mem::discriminant(&undo), thing);
        let cell = match &undo {
            Write::Created | Write::Seen(..) => return self.first.push(undo),
            Write::Identity(thing, _)
            | Write::Place(thing, _)
            | Write::Health(thing, _)
            | Write::Notes(thing, _)
            | Write::Effects(thing, _) => part(Some(*thing)),
            Write::Clock(_) | Write::Plot(_) => part(None),
            Write::Field(thing, key, _) => Cell::Field(*thing, *key),
            Write::Stored(pack, key, _) => Cell::Stored(*pack, *key),
            Write::Terrain(square, _) => Cell::Terrain(*square),
        };
        if self.written.insert(cell) {
            self.first.push(undo);
        }
    }
}

impl World {
    /// Has [`World::rewind`] come back to now, unless a die has been rolled since the game began with this seed.
    pub fn keep_baseline(&mut self, seed: u64) {
        let is_unrolled = self.ecs.resource::<DiceStream>().0 == Roller::new(seed, 0)
            && self.things().all(|(_, facts)| facts.notes.secret_rolls == 0);
        self.baseline = is_unrolled.then(Baseline::default);
    }

    /// Goes back to the baseline with new dice. Gives false, and does nothing, if none is kept.
    pub fn rewind(&mut self, seed: u64) -> bool {
        let Some(mut baseline) = self.baseline.take() else { return false };
        // Otherwise, on the way back, two things could be inside each other.
        for undo in &baseline.first {
            if let Write::Place(thing, _) = *undo
                && self.holder(thing).is_some()
            {
                self.apply(Write::Place(thing, Place::Gone));
            }
        }
        for undo in baseline.first.drain(..).rev() {
            self.apply(undo);
        }
        baseline.written.clear();
        self.ecs.resource_mut::<DiceStream>().0 = Roller::new(seed, 0);
        self.baseline = Some(baseline);
        self.index_mut().looking.everyone = true;
        true
    }
}
