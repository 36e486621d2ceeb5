//! One labelled adjustment of a roll.

use std::sync::Arc;

use super::Adjustment;
use crate::dice::Dice;
use crate::name::Name;
use crate::pack::Origin;
use crate::value::ThingId;
use crate::world::Subject;

#[derive(Clone, Debug)]
pub enum Change {
    /// Moves the dice up or down so many sizes.
    Resize(i64),
    Replace(Dice),
    Add(f64),
    AddDice(Dice),
    Multiply(f64),
    AtLeast(f64),
    Immune,
    /// Changes nothing, and says why something else did.
    Note,
}

#[derive(Clone, Debug)]
pub struct Adjusting {
    pub change: Change,
    pub stage: usize,
    /// Of two with one key, only the stronger counts.
    pub key: Option<Name>,
    /// What is used up if the roll is really made: an item, or an effect on a thing.
    pub spend: Option<(Option<ThingId>, Subject)>,
    pub secret: bool,
    /// What its dice came to, once they have fallen.
    pub rolled: Option<i64>,
    /// Its label and where it was made. Kept only while someone is listening.
    pub credit: Option<(Arc<str>, Option<Origin>)>,
}

impl Adjusting {
    pub fn new(change: Change) -> Adjusting {
        Adjusting { change, stage: 0, key: None, spend: None, secret: false, rolled: None, credit: None }
    }

    pub(super) fn figure(&self) -> f64 {
        match &self.change {
            Change::Resize(steps) => *steps as f64,
            Change::Replace(dice) | Change::AddDice(dice) => {
                self.rolled.map_or((dice.min() + dice.max()) as f64 / 2.0, |rolled| rolled as f64)
            }
            Change::Add(number) | Change::Multiply(number) | Change::AtLeast(number) => *number,
            Change::Immune | Change::Note => 0.0,
        }
    }

    pub(super) fn describe(&self) -> Option<Adjustment> {
        let (label, origin) = self.credit.as_ref()?;
        let (change, dice) = match &self.change {
            Change::Resize(_) => ("step", None),
            Change::Replace(dice) => ("replace", Some(dice.to_string())),
            Change::Add(_) => ("add", None),
            Change::AddDice(dice) => ("add", Some(dice.to_string())),
            Change::Multiply(_) => ("multiply", None),
            Change::AtLeast(_) => ("at-least", None),
            Change::Immune => ("immune", None),
            Change::Note => ("note", None),
        };
        Some(Adjustment {
            label: label.to_string(),
            value: self.figure() + 0.0,
            change: change.to_owned(),
            dice,
            pack: origin.as_ref().map(|origin| origin.pack().to_string()).unwrap_or_default(),
            file: origin.as_ref().map(|origin| origin.source.shown.clone()).unwrap_or_default(),
            line: origin.as_ref().map_or(0, |origin| origin.line),
            secret: self.secret,
        })
    }
}
