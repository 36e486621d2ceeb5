//! One labelled adjustment of a roll.

use std::sync::Arc;

use super::Adjustment;
use crate::dice::{Dice, Face, Roll};
use crate::name::Name;
use crate::pack::Origin;
use crate::value::{ThingId, Value};
use crate::world::{Subject, World};

/// What an adjustment does. Within one stage, sums come first, then factors, then minimums, then immunity.
#[derive(Clone, Debug)]
pub enum Change {
    /// Moves the dice up or down so many sizes.
    Resize(i64),
    /// Rolls these dice in place of the main ones. It must come before they fall.
    Replace(Dice),
    /// Adds a number to the total, or takes away if it is negative.
    Add(f64),
    /// Rolls more dice, and adds what they come to.
    AddDice(Dice),
    /// A pack's own dice, which have been added to a check's and fall with them.
    Join(Dice),
    /// Rolls dice for the other side, and adds what they come to to what a check must meet.
    Oppose(Dice),
    /// Multiplies the total, which is rounded down at the end of the stage.
    Multiply(f64),
    /// Raises the total to this number, if it is lower.
    AtLeast(f64),
    /// Makes the total 0 at the end of its stage, whatever else that stage does.
    Immune,
    /// Changes nothing, and says why something else did.
    Note,
}

/// One adjustment of a roll that is in progress. Players are told of it as an [`Adjustment`].
#[derive(Clone, Debug)]
pub struct PendingAdjustment {
    /// What it does to the dice or the total.
    pub change: Change,
    /// The index of the hook's stage at which it was made. Each stage works on the total of the one before.
    pub stage: usize,
    /// Of two with one key, only the stronger counts.
    pub key: Option<Name>,
    /// What is used up if the roll is really made: an item, or an effect on a thing.
    pub spend: Option<(Option<ThingId>, Subject)>,
    /// Only the referee is told of it, and the party's forecasts leave it out.
    pub secret: bool,
    /// What its dice came to, once they have fallen.
    pub rolled: Option<i64>,
    /// The faces of those that are a pack's own dice.
    pub shown: Vec<Arc<Face>>,
    /// Its label and where it was made. Kept only while someone is listening.
    pub credit: Option<(Value, Option<Origin>)>,
}

impl PendingAdjustment {
    /// An adjustment that is not secret, spends nothing and has no key or label. Its stage is set as it is added.
    pub fn new(change: Change) -> PendingAdjustment {
        PendingAdjustment {
            change,
            stage: 0,
            key: None,
            spend: None,
            secret: false,
            rolled: None,
            shown: Vec::new(),
            credit: None,
        }
    }

    /// The dice that are rolled for it alone.
    pub(super) fn dice(&self) -> Option<&Dice> {
        match &self.change {
            Change::AddDice(dice) | Change::Oppose(dice) => Some(dice),
            _ => None,
        }
    }

    pub(super) fn let_fall(&mut self, roll: Roll) {
        self.rolled = self.dice().map(|dice| roll.natural + dice.constant());
        self.shown = roll.shown;
    }

    pub(super) fn opposes(&self) -> bool {
        matches!(self.change, Change::Oppose(_))
    }

    pub(super) fn figure(&self) -> f64 {
        match &self.change {
            Change::Resize(steps) => *steps as f64,
            Change::Replace(dice) | Change::AddDice(dice) | Change::Join(dice) | Change::Oppose(dice) => {
                self.rolled.map_or((dice.min() + dice.max()) as f64 / 2.0, |rolled| rolled as f64)
            }
            Change::Add(number) | Change::Multiply(number) | Change::AtLeast(number) => *number,
            Change::Immune | Change::Note => 0.0,
        }
    }

    pub(super) fn describe(&self, world: &World) -> Option<Adjustment> {
        let (label, origin) = self.credit.as_ref()?;
        let (change, dice) = match &self.change {
            Change::Resize(_) => ("step", None),
            Change::Replace(dice) => ("replace", Some(format!("{dice:#}"))),
            Change::Add(_) => ("add", None),
            Change::AddDice(dice) => ("add", Some(format!("{dice:#}"))),
            Change::Join(dice) => ("join", Some(format!("{dice:#}"))),
            Change::Oppose(dice) => ("oppose", Some(format!("{dice:#}"))),
            Change::Multiply(_) => ("multiply", None),
            Change::AtLeast(_) => ("at-least", None),
            Change::Immune => ("immune", None),
            Change::Note => ("note", None),
        };
        let (label, phrase) = world.label(label);
        Some(Adjustment {
            label,
            phrase,
            value: self.figure() + 0.0,
            change: change.to_owned(),
            dice,
            pack: origin.as_ref().map(|origin| origin.pack().to_string()).unwrap_or_default(),
            pack_name: String::new(),
            file: origin.as_ref().map(|origin| origin.source.shown.clone()).unwrap_or_default(),
            line: origin.as_ref().map_or(0, |origin| origin.line),
            secret: self.secret,
        })
    }
}
