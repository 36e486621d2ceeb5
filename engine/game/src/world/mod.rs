//! Every changing fact of one game, each kept once, as a component or a resource of a bevy_ecs world.
//!
//! | File | Holds |
//! |---|---|
//! | `components` | The facts |
//! | `stats`, `fields` | What is derived from a thing's definition, gear and effects |
//! | `index`, `ground` | What is on each square, and lists of things. Component hooks keep them |
//! | `writes` | The one way to change a fact, and to take a change back |
//! | `queries`, `facts`, `things`, `vision`, `movement` | Questions about the world |
//! | `guessing` | What a bot that looks ahead must not know, and what it has changed |
//! | `spawning` | New things, and their ids |
//! | `snapshot`, `difference`, `baseline`, `campaign_carry` | The world as plain data, and ways back to it |

mod baseline;
mod campaign_carry;
mod components;
mod difference;
mod facts;
mod fields;
mod ground;
mod guessing;
mod index;
mod movement;
mod queries;
mod senses;
mod snapshot;
mod spawning;
mod stats;
mod things;
mod vision;
mod writes;

use std::cell::OnceCell;
use std::sync::Arc;

use bevy_ecs::entity::Entity;

use crate::dice::Roller;
use crate::grid::Grid;
use crate::pack::{Content, Dungeon};
use crate::value::ThingId;
pub use campaign_carry::CarriedThings;
pub use components::{Clock, Delayed, Effect, Health, Hint, Notes, Outcome, Place, Plot, Published, Storage};
use components::{DiceStream, Reshaped, Seen};
pub use difference::Difference;
pub use facts::Facts;
pub(crate) use guessing::Former;
pub use index::Dirty;
use index::Index;
pub use movement::Walk;
use queries::Queries;
pub use snapshot::{Journey, Snapshot};
pub use stats::{Blocks, Stats, Subject, are_foes, neutral, party};
pub use writes::RollbackPoint;

/// One game's state.
pub struct World {
    ecs: bevy_ecs::world::World,
    queries: Queries,
    /// Each thing's entity, by its number.
    entities: Vec<Entity>,
    /// The definitions of the active packs.
    pub content: Arc<Content>,
    /// The dungeon as its file has it.
    pub dungeon: Arc<Dungeon>,
    /// What each write since the last commit has replaced.
    writes: Vec<writes::Write>,
    /// Goes up with every write.
    edition: u64,
    /// For each thing: the edition at which its fields, its effects or what it carries last changed.
    revisions: Vec<u64>,
    /// The edition at which the changes were last handed to the scripts.
    mirrored: u64,
    /// The fields that have changed since then. Other changes are listed by the index, whose hooks see them.
    dirty: Vec<(ThingId, Dirty)>,
    /// What a forecast is made without. A decision makes many, so this is kept until the next commit.
    unknown: OnceCell<Vec<ThingId>>,
    /// Kept only in a playtest.
    baseline: Option<baseline::Baseline>,
}

impl World {
    /// A world with nothing on its board yet.
    pub(crate) fn new(content: Arc<Content>, dungeon: Arc<Dungeon>, seed: u64) -> World {
        let mut ecs = bevy_ecs::world::World::new();
        index::install(&mut ecs, &content, &dungeon);
        insert_blank_resources(&mut ecs, &dungeon, seed);
        let queries = Queries::new(&mut ecs);
        World {
            ecs,
            queries,
            entities: Vec::new(),
            content,
            dungeon,
            writes: Vec::new(),
            edition: 0,
            revisions: Vec::new(),
            mirrored: 0,
            dirty: Vec::new(),
            unknown: OnceCell::new(),
            baseline: None,
        }
    }

    /// Empties the world for another game in the same dungeon.
    pub(crate) fn clear(&mut self, seed: u64) {
        while !self.entities.is_empty() {
            self.despawn_last();
        }
        for square in std::mem::take(&mut self.ecs.resource_mut::<Reshaped>().0).into_keys() {
            self.refresh_terrain(square);
        }
        self.writes.clear();
        self.dirty.clear();
        self.unknown.take();
        self.baseline = None;
        self.edition += 1;
        self.index_mut().start_afresh();
        insert_blank_resources(&mut self.ecs, &self.dungeon, seed);
    }

    /// The same, but that the party still knows what it has seen of the map.
    pub(crate) fn clear_but_for_the_map(&mut self) {
        let seen = std::mem::replace(
            &mut self.ecs.resource_mut::<Seen>().0,
            Grid::new(crate::grid::Rect::sized(Default::default(), 1), false),
        );
        let count = self.index().looking.seen;
        let is_as_drawn = self.ecs.resource::<Reshaped>().0.is_empty();
        self.clear(0);
        if is_as_drawn {
            self.ecs.resource_mut::<Seen>().0 = seen;
            self.index_mut().looking.seen = count;
        }
    }

    pub(crate) fn is_all_seen(&self) -> bool {
        self.index().is_all_seen()
    }

    #[inline]
    fn index(&self) -> &Index {
        self.queries.index.of(&self.ecs)
    }

    fn index_mut(&mut self) -> &mut Index {
        self.ecs.resource_mut::<Index>().into_inner()
    }

    #[inline]
    fn seen(&self) -> &Grid<bool> {
        &self.queries.seen.of(&self.ecs).0
    }

    /// The round, the turn and the outcome.
    #[inline]
    pub fn clock(&self) -> &Clock {
        self.queries.clock.of(&self.ecs)
    }

    /// How the party came to be here.
    pub fn journey(&self) -> &Journey {
        self.ecs.resource()
    }

    /// How far the dungeon's triggers and puzzles have got.
    #[inline]
    pub fn plot(&self) -> &Plot {
        self.queries.plot.of(&self.ecs)
    }

    /// What the packs have stored.
    pub fn storage(&self) -> &Storage {
        self.ecs.resource()
    }

    /// A number that changes with every write.
    pub(crate) fn edition(&self) -> u64 {
        self.edition
    }

    /// A number that changes with a thing's fields, its effects and what it carries.
    pub(crate) fn revision(&self, thing: ThingId) -> u64 {
        self.revisions[thing.index()]
    }

    fn revise(&mut self, thing: ThingId) {
        self.edition += 1;
        self.revisions.resize(self.revisions.len().max(thing.index() + 1), 0);
        for thing in [Some(thing), self.holder(thing)].into_iter().flatten() {
            self.revisions[thing.index()] = self.edition;
        }
    }

    /// Whether anything has been written since [`World::take_dirty`].
    #[inline]
    pub(crate) fn may_be_dirty(&self) -> bool {
        self.mirrored != self.edition
    }

    /// Exchanges an empty list for that of the things that have changed since this was last called.
    pub(crate) fn take_dirty(&mut self, empty: &mut Vec<(ThingId, Dirty)>) {
        self.mirrored = self.edition;
        if !self.index().dirty.is_empty() {
            std::mem::swap(&mut self.index_mut().dirty, empty);
        }
        empty.append(&mut self.dirty);
    }

    /// Rolls one of the game's dice in the open.
    pub(crate) fn die(&mut self, faces: u32) -> u32 {
        self.ecs.resource_mut::<DiceStream>().0.die(faces)
    }

    /// Rolls a die that the party knows nothing of. It is from a stream of the thing's own, so that it changes no other
    /// roll.
    pub(crate) fn secret_die(&mut self, about: ThingId, faces: u32) -> u32 {
        let notes = self.facts(about).notes;
        self.set_notes(about, Notes { secret_rolls: notes.secret_rolls.wrapping_add(1), ..notes });
        self.ecs.resource::<DiceStream>().0.beside(&self.stats(about).id, notes.secret_rolls.into()).die(faces)
    }
}

fn insert_blank_resources(ecs: &mut bevy_ecs::world::World, dungeon: &Dungeon, seed: u64) {
    ecs.insert_resource(Clock::default());
    ecs.insert_resource(Journey { dungeon: dungeon.id, earlier_rounds: 0, arrival: None });
    ecs.insert_resource(Plot::default());
    ecs.insert_resource(Storage::default());
    ecs.insert_resource(Reshaped::default());
    ecs.insert_resource(Seen(Grid::new(dungeon.layout.terrain.bounds(), false)));
    ecs.insert_resource(DiceStream(Roller::new(seed, 0)));
}
