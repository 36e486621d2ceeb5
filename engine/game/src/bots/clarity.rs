//! How much a few samples tell of a blow. They cover the faces of one die evenly, which is enough for most.
//!
//! What is learned once from a run of luck misleads every game of a playtest in the same way, so the rest get more.

use super::lessons::HIGH_AND_LOW;
use super::outcome::{Outcome, Trial};
use crate::rules::{Imagining, RuleResult};

/// How many times the usual samples a wild blow gets. Twenty find a chance of one in four to 7 points, and 320 to 2.
const MORE_SAMPLES: u32 = 16;
/// A blow is wild if it misses more often than this, and a miss takes so many dice: on average, or at the most.
const WILD_MISSES: f64 = 0.5;
const WILD_DICE: (f64, u32) = (2.5, 5);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Clarity {
    #[default]
    Clear,
    /// A script rolls for it with no check. So a bonus shows only in those samples where it turns a miss into a hit.
    Unchecked,
    /// It seldom lands, and many dice have a say in that: a pool, or dice that explode.
    Wild,
}

/// The samples in which nobody's health has changed.
#[derive(Clone, Copy, Debug, Default)]
pub struct Misses {
    chance: f64,
    /// The dice of each, times its chance.
    dice: f64,
    most_dice: u32,
    pub are_unchecked: bool,
}

impl Misses {
    pub fn add(&mut self, imagining: &Imagining, chance: f64) {
        self.chance += chance;
        self.dice += chance * f64::from(imagining.dice_rolled());
        self.most_dice = self.most_dice.max(imagining.dice_rolled());
        self.are_unchecked |= imagining.dice_rolled() > 0 && imagining.digest == 0;
    }

    fn are_wild(self) -> bool {
        self.chance > WILD_MISSES && (self.dice >= WILD_DICE.0 * self.chance || self.most_dice >= WILD_DICE.1)
    }
}

impl Outcome {
    fn wounds(&self) -> bool {
        self.lots.iter().any(|(_, lot)| !lot.health.is_empty())
    }

    pub fn clarity(&self) -> Clarity {
        match self.wounds() {
            true if self.misses.are_wild() => Clarity::Wild,
            true if self.misses.are_unchecked => Clarity::Unchecked,
            _ => Clarity::Clear,
        }
    }
}

impl Trial<'_> {
    /// Measures what is to be kept in mind: with about so many samples, or far more if it is wild.
    pub fn study(&self, samples: u32, run: &dyn Fn() -> RuleResult) -> RuleResult<Outcome> {
        let outcome = self.measure(samples, 0, run)?;
        if outcome.misses.are_wild() && (outcome.wounds() || self.glance(&HIGH_AND_LOW, run)?.wounds()) {
            return self.measure(samples * MORE_SAMPLES, 0, run);
        }
        Ok(outcome)
    }
}
