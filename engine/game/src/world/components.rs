//! The components and resources that make up a game's state. Their serialised form is the save format.

use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::sync::Arc;

use bevy_ecs::prelude::{Component, Entity, Resource};
use serde::{Deserialize, Serialize};

use crate::dice::Roller;
use crate::grid::{Grid, Square};
use crate::name::Name;
use crate::value::{Fields, ThingId, Value};

/// A thing's place in the order made. Whatever comes from a query is sorted by it.
#[derive(Component, Clone, Copy, Debug)]
#[component(immutable)]
pub struct Number(pub ThingId);

/// A thing's top left square, while it is on the board.
#[derive(Component, Clone, Copy, Debug)]
#[component(immutable)]
pub struct Position(pub Option<Square>);

#[derive(Component, Debug)]
#[component(storage = "SparseSet")]
#[relationship(relationship_target = Inventory)]
pub struct CarriedBy(pub Entity);

#[derive(Component, Debug)]
#[component(storage = "SparseSet")]
#[relationship_target(relationship = CarriedBy)]
pub struct Inventory(Vec<Entity>);

impl Inventory {
    pub fn entities(&self) -> &[Entity] {
        &self.0
    }
}

#[derive(Component, Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Identity {
    pub id: Name,
    pub is: Name,
    /// How its placement differs from its definition.
    pub placed: Arc<Fields>,
    /// Where the dungeon file puts it, if it is from there.
    pub home: Option<Square>,
}

/// Where a thing is: its `Position` and its `CarriedBy`, as one value.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Place {
    /// On the board, with its top left on this square.
    Board(Square),
    /// In the inventory of this other thing.
    Carried(ThingId),
    /// Out of play. It keeps its id, and can come back.
    Gone,
}

/// Wounds, not hit points, so that a reloaded definition changes the living and keeps their hurts.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[component(immutable)]
pub struct Health {
    /// How many hit points it is below its full health.
    pub wounds: i32,
    /// It has been defeated, and has not been healed since.
    pub down: bool,
}

/// The fields that rules have set during play.
#[derive(Component, Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Changes(pub Fields);

/// An effect that is on one thing: which it is, who applied it and how long it lasts.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Effect {
    /// The id of its definition.
    pub is: Name,
    /// The thing that applied it, if any did.
    pub source: Option<ThingId>,
    /// Turns of its bearer that are still to begin. It ends with the last of them.
    pub turns: Option<u32>,
    /// It ends with this round.
    pub last_round: Option<u32>,
    /// It ends when a rule says that this has ended.
    pub lasts: Option<Name>,
    /// Whatever the script that applied it gave as `data`, or nil.
    pub data: Value,
}

#[derive(Component, Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Effects(pub Vec<Effect>);

/// What the engine keeps track of for each thing, apart from its fields.
#[derive(Component, Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[component(immutable)]
pub struct Notes {
    /// The party has set eyes on it.
    pub noticed: bool,
    /// The last round in which it had its turn.
    pub last_round: u32,
    /// How many dice have been rolled about it in secret.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub secret_rolls: u32,
}

fn is_zero(count: &u32) -> bool {
    *count == 0
}

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Outcome {
    /// The party won.
    Victory,
    /// The party lost.
    Defeat,
    /// Bots played on and on with no progress.
    Stalled,
}

/// Where a dungeon's play has got to: the round, the turn and the outcome.
#[derive(Resource, Clone, Debug, Default, Serialize, Deserialize)]
pub struct Clock {
    /// The round in progress, counted from 1. It is 0 until the dungeon begins.
    pub round: u32,
    /// Whose turn it is.
    pub current: Option<ThingId>,
    /// The turn ends once the transaction in progress does.
    pub turn_over: bool,
    /// The round ends with this turn, whoever has yet to act.
    pub round_over: bool,
    /// This turn is an extra one, and leaves its taker's own still to come.
    pub in_extra: bool,
    /// Where diagonals alternate: this turn's walking has left half a square over, so the next diagonal is a dear one.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub half_step: bool,
    /// Extra turns, taken before anyone else's.
    pub extra: VecDeque<ThingId>,
    /// Those who go first in this round, in order, whatever their initiative.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub first: Vec<ThingId>,
    /// How the dungeon ended, or `None` while it is in play.
    pub outcome: Option<Outcome>,
    /// In a campaign: whatever follows this dungeon's outcome has been seen to.
    pub closed: bool,
}

/// How much the party has been told of a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Hint {
    /// Which squares are its steps.
    Squares,
    /// Its squares, and the order to take them in.
    Order,
}

/// Steps that are waiting for a later round.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Delayed {
    /// The round at whose start they run.
    pub round: u32,
    /// The list of steps to run.
    pub steps: Value,
    /// Who and where the steps are about, as it was when they were put off.
    pub context: Value,
    /// The id of the trigger that they come from, if they come from one.
    pub trigger: Option<Name>,
    /// They were put off in a bot's head, and so are no secret from it.
    #[serde(skip)]
    pub is_imagined: bool,
}

/// How far a dungeon's triggers, puzzles and delayed steps have got, and what has been published or set aside.
#[derive(Resource, Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Plot {
    /// The ids of the triggers that have fired at least once.
    pub fired: BTreeSet<Name>,
    /// For each puzzle, the steps done so far.
    pub puzzles: BTreeMap<Name, BTreeSet<usize>>,
    /// What the party has been told of each puzzle, by its id. A puzzle with no hint has no entry.
    pub hints: BTreeMap<Name, Hint>,
    pub(crate) delayed: Vec<Delayed>,
    /// The storage that seats may see, by pack and key.
    pub published: BTreeMap<Name, BTreeMap<Name, Published>>,
    /// The failing rules and packs that the players have switched off, each with the edition of its file.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub set_aside: BTreeMap<Name, String>,
}

/// How a value in a pack's storage is shown to the seats.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Published {
    /// The words that are shown beside the value.
    pub label: String,
    /// Only the referee sees it.
    pub secret: bool,
}

/// Each pack's saved values.
#[derive(Resource, Clone, Debug, Default, Serialize, Deserialize)]
pub struct Storage(pub BTreeMap<Name, Fields>);

impl Storage {
    /// What a pack has stored under a key, or `None` if it has stored nothing there.
    pub fn get(&self, pack: Name, key: Name) -> Option<&Value> {
        self.0.get(&pack)?.get(&key)
    }

    /// Gives what was there.
    pub fn set(&mut self, pack: Name, key: Name, value: Option<Value>) -> Option<Value> {
        let own = self.0.entry(pack).or_default();
        let old = match value {
            Some(value) => own.insert(key, value),
            None => own.remove(&key),
        };
        if own.is_empty() {
            self.0.remove(&pack);
        }
        old
    }
}

/// The squares whose terrain differs from the dungeon file's.
#[derive(Resource, Clone, Debug, Default)]
pub struct Reshaped(pub BTreeMap<Square, Name>);

/// The squares that the party has seen.
#[derive(Resource, Clone, Debug)]
pub struct Seen(pub Grid<bool>);

#[derive(Resource, Clone, Debug)]
pub struct DiceStream(pub Roller);

impl Outcome {
    /// `victory`, `defeat` or `stalled`.
    pub fn word(self) -> &'static str {
        match self {
            Outcome::Victory => "victory",
            Outcome::Defeat => "defeat",
            Outcome::Stalled => "stalled",
        }
    }
}
