//! What the bots keep between choices.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::choice::{Choice, Target};
use crate::dice::Roller;
use crate::grid::Square;
use crate::name::Name;
use crate::value::{Fields, ThingId, Value};
use crate::world::{Subject, World};

/// The bots' own dice and memory: saved with a game, but no part of its state or hash.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct BotMind {
    /// A stream apart from the game's, so that a bot's thinking changes no roll.
    pub dice: Roller,
    /// What the bots' scripts keep between choices.
    pub memory: Fields,
    /// What a creature that has just walked means to do next.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) intent: Option<Intent>,
    /// By a creature's id: the first and the last of the rounds in a row that it has struck no blow in.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub(crate) waiting: BTreeMap<Name, (u32, u32)>,
    /// The ids of those whom a walk has left unable to do what they walked for. They try each walk first.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(crate) caught_out: Vec<Name>,
    /// By a definition's id: how many such foes there had been when the first fell in this fight.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub(crate) toll: BTreeMap<Name, usize>,
    /// The health that the party has lost in nobody's turn, as each of the last few rounds gave way to the next.
    #[serde(default, skip_serializing_if = "is_nothing")]
    drained: [i32; DRAINS_KEPT],
    /// The track of each fighter that has one. They are found afresh for each choice.
    #[serde(skip)]
    pub(crate) tracks: Vec<(ThingId, super::Track)>,
    /// What bots must not go by.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) rolled: Vec<Rolled>,
}

const DRAINS_KEPT: usize = 3;

fn is_nothing(drained: &[i32; DRAINS_KEPT]) -> bool {
    *drained == [0; DRAINS_KEPT]
}

/// A value in a pack's storage that came of dice, with those dice and what they showed.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Rolled {
    pub pack: Name,
    pub key: Name,
    pub dice: String,
    pub total: i64,
}

impl BotMind {
    /// A mind with nothing in its memory, whose dice follow from the game's seed.
    pub fn new(seed: u64) -> BotMind {
        BotMind {
            dice: Roller::new(seed, 1),
            memory: Fields::new(),
            intent: None,
            waiting: BTreeMap::new(),
            caught_out: Vec::new(),
            toll: BTreeMap::new(),
            drained: [0; DRAINS_KEPT],
            tracks: Vec::new(),
            rolled: Vec::new(),
        }
    }

    /// Notes what the end of a round has cost the party. To note it again, when a move is played again, changes nothing.
    pub(super) fn note_drain(&mut self, round: u32, lost: i32) {
        self.drained[round as usize % DRAINS_KEPT] = lost.max(0);
    }

    /// What the party has come to expect that a round will cost it, whatever its foes do.
    pub(crate) fn drain(&self) -> f64 {
        let losses = self.drained.iter().filter(|lost| **lost > 0).map(|lost| f64::from(*lost));
        losses.clone().sum::<f64>() / losses.count().max(1) as f64
    }

    /// For when a campaign's party enters a dungeon, or tries one again.
    pub fn forget(&mut self) {
        *self = BotMind { dice: self.dice.clone(), rolled: std::mem::take(&mut self.rolled), ..BotMind::new(0) };
    }
}

/// What is to follow a walk, unless something has changed meanwhile.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Intent {
    pub occasion: Occasion,
    /// `None` if it has only walked.
    pub action: Option<usize>,
    target: Value,
    with: Value,
    /// The option to take at the first question that it leaves open.
    pub answer: usize,
}

/// Who stands where in which round, and how many creatures are known to stand.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Occasion(ThingId, Option<Square>, u32, usize);

impl Occasion {
    pub fn of(world: &World, actor: ThingId, at: Option<Square>) -> Occasion {
        let standing = world.awake().filter(|(thing, facts)| facts.standing() && world.party_knows(*thing)).count();
        Occasion(actor, at, world.clock().round, standing)
    }
}

impl Intent {
    pub fn new(occasion: Occasion, choice: Option<Choice>, answer: usize) -> Intent {
        Intent {
            occasion,
            action: choice.map(|choice| choice.action),
            target: choice.map(|choice| choice.target.value()).into(),
            with: choice.and_then(|choice| choice.with).map(Subject::value).into(),
            answer,
        }
    }

    /// `None` if it names what is not in this game, as it may after a reload or in a save that has been edited.
    pub fn choice(&self, world: &World) -> Option<Choice> {
        let exists = |value: &Value| !matches!(value, Value::Thing(thing) if thing.index() >= world.count());
        let action = self.action?;
        let is_whole = action < world.content.declared.actions.len() && exists(&self.target) && exists(&self.with);
        is_whole.then_some(Choice { action, target: Target::of(&self.target)?, with: Subject::of(&self.with) })
    }
}
