//! Every changing fact of one game, in a bevy_ecs world, and the caches derived from them.
//!
//! Writes go through the journal, which keeps the caches true and can take any write back.

mod baseline;
mod campaign_carry;
mod components;
mod difference;
mod ground;
mod movement;
mod snapshot;
mod stats;
mod things;
mod vision;
mod writes;

use std::collections::BTreeSet;
use std::sync::Arc;

use bevy_ecs::prelude::Resource;

use crate::dice::Roller;
use crate::name::{Name, name};
use crate::pack::{Content, Dungeon};
use crate::value::ThingId;
pub use campaign_carry::CarriedThings;
pub use components::{Clock, Delayed, Effect, Health, Hint, Journey, Notes, Outcome, Place, Plot, Published, Storage};
use components::{DiceStream, Seen};
pub use difference::Difference;
use ground::GroundIndex;
pub use movement::Walk;
pub use snapshot::Snapshot;
pub use stats::{Blocks, Stats, Subject};
pub use writes::Dirty;

/// The side that the players' party is on. It alone explores, and knows only what it has seen.
pub fn party() -> Name {
    name!("heroes")
}

pub struct World {
    ecs: bevy_ecs::world::World,
    pub content: Arc<Content>,
    pub dungeon: Arc<Dungeon>,
    writes: Vec<writes::Write>,
    /// Goes up with every write.
    pub edition: u64,
    /// Kept only in a playtest.
    baseline: Option<baseline::Baseline>,
    /// What has changed since the scripts' copies of things were last brought up to date.
    pub dirty: Vec<(ThingId, Dirty)>,

    /// A copy of the resource, which is read too often to be looked up.
    clock: Clock,
    sheets: Vec<Stats>,
    by_id: rustc_hash::FxHashMap<Name, ThingId>,
    /// The creatures on the board that take turns or have done, in the order made.
    awake: Vec<ThingId>,
    /// Things in plain view that the party has yet to set eyes on.
    unnoticed: BTreeSet<ThingId>,
    /// The things on the board with each tag that has been asked for, in the order made.
    tagged: Vec<(Name, Vec<ThingId>)>,
    /// The things on the board that the party has set eyes on, and its own.
    noticed: Vec<ThingId>,
    /// The things that have effects.
    affected: Vec<ThingId>,
    ground: GroundIndex,
    search: movement::Search,
    looking: vision::Looking,
}

impl World {
    /// A world with nothing on its board yet.
    pub fn new(content: Arc<Content>, dungeon: Arc<Dungeon>, seed: u64) -> World {
        let ground = GroundIndex::new(&content, &dungeon);
        let mut world = World {
            ecs: bevy_ecs::world::World::new(),
            search: movement::Search::new(dungeon.layout.terrain.bounds()),
            content,
            dungeon,
            writes: Vec::new(),
            edition: 0,
            noticed: Vec::new(),
            baseline: None,
            dirty: Vec::new(),
            clock: Clock::default(),
            tagged: Vec::new(),
            affected: Vec::new(),
            sheets: Vec::new(),
            by_id: rustc_hash::FxHashMap::default(),
            awake: Vec::new(),
            unnoticed: BTreeSet::new(),
            ground,
            looking: vision::Looking::default(),
        };
        world.insert_blank(seed);
        world
    }

    fn insert_blank(&mut self, seed: u64) {
        self.set_clock(Clock::default());
        self.ecs.insert_resource(Journey { dungeon: self.dungeon.id, earlier_rounds: 0, arrival: None });
        self.ecs.insert_resource(Plot::default());
        self.ecs.insert_resource(Storage::default());
        self.ecs.insert_resource(components::Reshaped::default());
        self.ecs.insert_resource(Seen(crate::grid::Grid::new(self.dungeon.layout.terrain.bounds(), false)));
        self.ecs.insert_resource(DiceStream(Roller::new(seed, 0)));
        self.looking = vision::Looking::default();
    }

    /// Empties the world for another game in the same dungeon.
    pub fn clear(&mut self, seed: u64) {
        while !self.sheets.is_empty() {
            self.forget_last();
        }
        for square in std::mem::take(&mut self.ecs.resource_mut::<components::Reshaped>().0).into_keys() {
            self.refresh_terrain(square);
        }
        self.writes.clear();
        self.baseline = None;
        self.dirty.clear();
        self.insert_blank(seed);
    }

    fn read<R: Resource>(&self) -> &R {
        self.ecs.resource::<R>()
    }

    pub fn clock(&self) -> &Clock {
        &self.clock
    }

    fn set_clock(&mut self, clock: Clock) {
        self.clock.clone_from(&clock);
        self.ecs.insert_resource(clock);
    }

    pub fn journey(&self) -> &Journey {
        self.read()
    }

    pub fn plot(&self) -> &Plot {
        self.read()
    }

    pub fn storage(&self) -> &Storage {
        self.read()
    }

    /// Rolls one of the game's dice.
    pub fn die(&mut self, faces: u32) -> u32 {
        self.ecs.resource_mut::<DiceStream>().0.die(faces)
    }
}
