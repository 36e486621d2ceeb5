//! Exact distributions of dice.

use super::{Dice, DiceError, Part};
use crate::limits;

/// The chance of every result of some dice.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Odds {
    /// Lowest first, and none that is impossible.
    chances: Vec<(i64, f64)>,
}

pub(super) fn affordable(work: u64) -> Result<(), DiceError> {
    if work > limits::ODDS_WORK {
        return Err(DiceError { cause: "too many dice for exact odds".into(), position: 1 });
    }
    Ok(())
}

/// What it costs to sort one result among the others, against adding one in its place.
const SORTING: u64 = 100;

impl Odds {
    pub(crate) fn certain(result: i64) -> Odds {
        Odds { chances: vec![(result, 1.0)] }
    }

    /// From results in any order, which may repeat.
    pub(crate) fn of(chances: impl IntoIterator<Item = (i64, f64)>) -> Odds {
        let mut chances: Vec<(i64, f64)> = chances.into_iter().filter(|(_, chance)| *chance > 0.0).collect();
        chances.sort_by_key(|(result, _)| *result);
        chances.dedup_by(|later, earlier| {
            if later.0 == earlier.0 {
                earlier.1 += later.1;
            }
            later.0 == earlier.0
        });
        Odds { chances }
    }

    /// Of a die with these faces.
    pub(super) fn even(values: impl Iterator<Item = i32> + Clone) -> Odds {
        let chance = 1.0 / values.clone().count() as f64;
        Odds::of(values.map(|value| (value.into(), chance)))
    }

    /// Each result that can come up, with its chance, lowest first.
    pub fn chances(&self) -> impl Iterator<Item = (i64, f64)> + '_ {
        self.chances.iter().copied()
    }

    pub(super) fn weighted(&self, weight: f64) -> impl Iterator<Item = (i64, f64)> + '_ {
        self.chances().map(move |(result, chance)| (result, chance * weight))
    }

    /// The average result.
    pub fn mean(&self) -> f64 {
        self.chances().map(|(result, chance)| result as f64 * chance).sum()
    }

    fn lowest(&self) -> i64 {
        self.chances.first().map_or(0, |(result, _)| *result)
    }

    fn span(&self) -> u64 {
        self.chances.last().map_or(0, |(result, _)| result.abs_diff(self.lowest())) + 1
    }

    pub(crate) fn mapped(&self, change: impl Fn(i64) -> i64) -> Odds {
        Odds::of(self.chances().map(|(result, chance)| (change(result), chance)))
    }

    /// The odds of the sum of two independent results.
    ///
    /// # Errors
    /// When both have so many results that it would take more than a moment.
    pub fn plus(&self, other: &Odds) -> Result<Odds, DiceError> {
        let (work, span) = (self.chances.len() as u64 * other.chances.len() as u64, self.span() + other.span() - 1);
        if span > limits::VALUES as u64 || span > work * SORTING {
            return self.combined(other, |first, second| first + second);
        }
        affordable(work)?;
        let (lowest, mut sums) = (self.lowest() + other.lowest(), vec![0.0; span as usize]);
        for (second, share) in other.chances() {
            for (first, chance) in self.chances() {
                sums[(first + second - lowest) as usize] += chance * share;
            }
        }
        Ok(Odds { chances: (lowest..).zip(sums).filter(|(_, chance)| *chance > 0.0).collect() })
    }

    fn combined(&self, other: &Odds, combine: fn(i64, i64) -> i64) -> Result<Odds, DiceError> {
        affordable(self.chances.len() as u64 * other.chances.len() as u64 * SORTING)?;
        let pairs = |(first, chance)| other.weighted(chance).map(move |(second, both)| (combine(first, second), both));
        Ok(Odds::of(self.chances().flat_map(pairs)))
    }

    fn afford_sum_of(&self, count: u64) -> Result<(), DiceError> {
        affordable((count.saturating_sub(1) * count * self.span()).saturating_mul(self.chances.len() as u64) / 2)
    }

    /// The odds of the sum of so many, which is at least one.
    pub(super) fn summed(self, count: u32) -> Result<Odds, DiceError> {
        self.afford_sum_of(count.into())?;
        if count == 1 { Ok(self) } else { (2..count).try_fold(self.plus(&self)?, |sum, _| sum.plus(&self)) }
    }

    /// The odds of the sum of a number of them, given the chance of each number from 0.
    pub(super) fn repeated(&self, numbers: &[f64]) -> Result<Odds, DiceError> {
        self.afford_sum_of(numbers.len() as u64)?;
        let (mut sum, mut all) = (Odds::certain(0), Vec::new());
        for chance in numbers {
            all.extend(sum.weighted(*chance));
            affordable(all.len() as u64 * SORTING)?;
            sum = sum.plus(self)?;
        }
        Ok(Odds::of(all))
    }
}

impl Dice {
    /// The exact chance of every result.
    ///
    /// # Errors
    /// When there are so many dice that the sums would take more than a moment.
    pub fn odds(&self) -> Result<Odds, DiceError> {
        let (mut sum, mut work) = (Odds::certain(self.constant), 0);
        for term in &self.terms {
            let odds = match &term.part {
                Part::Pool(pool) => pool.odds()?,
                Part::Symbols(pool) => Odds::even(pool.scores()).summed(pool.count)?,
                Part::Product(factors) => factors.iter().try_fold(Odds::certain(1), |product, factor| {
                    product.combined(&factor.odds()?, i64::saturating_mul)
                })?,
            };
            work += sum.chances.len() as u64 * odds.chances.len() as u64;
            affordable(work)?;
            sum = sum.plus(&if term.sign < 0 { odds.mapped(|result| -result) } else { odds })?;
        }
        Ok(sum)
    }
}
