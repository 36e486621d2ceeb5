//! The ways that dice can fall, for a preview to show to rules one by one.

use std::collections::BTreeMap;

use smallvec::SmallVec;

use super::{Dice, Part, Roll};
use crate::limits;

/// What tells one way from another.
#[derive(Clone, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Signature {
    natural: i64,
    /// The faces of the numbered dice.
    numbers: SmallVec<[i32; 4]>,
    /// How many there are of each symbol.
    symbols: SmallVec<[u32; 8]>,
}

/// Each way with one roll that stands for it, and its chance.
type Ways = BTreeMap<Signature, (Roll, f64)>;

/// Both sets of dice falling together. `None` if that can happen in too many ways.
fn joined(first: &Ways, second: &Ways, combine: impl Fn(i64, i64) -> i64) -> Option<Ways> {
    if first.len() * second.len() > limits::VALUES {
        return None;
    }
    let mut all = Ways::new();
    for (one, (roll, chance)) in first {
        for (other, (more, share)) in second {
            let signature = Signature {
                natural: combine(one.natural, other.natural),
                numbers: one.numbers.iter().chain(&other.numbers).copied().collect(),
                symbols: one.symbols.iter().zip(&other.symbols).map(|(one, other)| one + other).collect(),
            };
            let natural = signature.natural;
            let both = || Roll {
                faces: roll.faces.iter().chain(&more.faces).copied().collect(),
                shown: [&roll.shown[..], &more.shown].concat(),
                natural,
            };
            all.entry(signature).or_insert_with(|| (both(), 0.0)).1 += chance * share;
        }
        if all.len() > limits::PREVIEW_FACES {
            return None;
        }
    }
    Some(all)
}

fn ways_of(rolls: impl IntoIterator<Item = (Roll, f64)>, symbols: &[&str]) -> Ways {
    let mut all = Ways::new();
    for (roll, chance) in rolls {
        let count = |symbol: &&str| roll.shown.iter().map(|face| face.count(symbol)).sum();
        let numbers = if roll.shown.is_empty() { roll.faces.clone() } else { SmallVec::new() };
        let signature = Signature { natural: roll.natural, numbers, symbols: symbols.iter().map(count).collect() };
        all.entry(signature).or_insert((roll, 0.0)).1 += chance;
    }
    all
}

fn certain(natural: i64, symbols: &[&str]) -> Ways {
    ways_of([(Roll { natural, ..Roll::default() }, 1.0)], symbols)
}

impl Dice {
    /// Every distinct way that these dice can fall, with its chance. `None` if there are too many.
    ///
    /// A pool's faces are sorted. Of a pack's own dice, the ways that come to the same symbols and total are one.
    pub fn falls(&self) -> Option<Vec<(Roll, f64)>> {
        let mut symbols = Vec::new();
        self.visit(&mut |part| {
            if let Part::Symbols(pool) = part {
                symbols.extend(pool.die.symbols());
            }
        });
        symbols.sort_unstable();
        symbols.dedup();
        Some(self.ways(0, &symbols)?.into_values().collect())
    }

    fn ways(&self, start: i64, symbols: &[&str]) -> Option<Ways> {
        let mut all = certain(start, symbols);
        for term in &self.terms {
            let (ways, count) = match &term.part {
                Part::Pool(pool) => (ways_of(pool.handfuls()?, symbols), 1),
                Part::Symbols(pool) => (ways_of(pool.single_dice(), symbols), pool.count),
                Part::Product(factors) => {
                    let multiply = |product, factor: &Dice| {
                        joined(&product, &factor.ways(factor.constant, symbols)?, i64::saturating_mul)
                    };
                    (factors.iter().try_fold(certain(1, symbols), multiply)?, 1)
                }
            };
            for _ in 0..count {
                all = joined(&all, &ways, |sum, more| sum + term.sign * more)?;
            }
        }
        Some(all)
    }
}
