//! Dice: their notation, rolling them, and their exact odds.

mod falls;
mod notation;
mod odds;
mod pool;
mod pool_odds;
mod roller;
mod sample;
mod symbols;
#[cfg(test)]
mod tests;
mod writing;

use std::sync::Arc;

use smallvec::SmallVec;

pub use notation::{DiceError, FindDie, is_a_dies_name};
pub use odds::Odds;
use pool::Pool;
pub use roller::{Roll, Roller, rolls};
pub use sample::{Sample, SampleDice};
use symbols::SymbolPool;
pub use symbols::{Face, SymbolDie};

/// A sum of dice and a number, such as `2d6+1`, `4d6dl1` or `(d6+1)*10`. Made with [`str::parse`].
///
/// `{:#}` writes it for players, without the packs that its dice are from.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Dice {
    terms: SmallVec<[Term; 1]>,
    constant: i64,
}

#[derive(Clone, Debug, PartialEq, Eq)]
struct Term {
    /// 1 or -1.
    sign: i64,
    part: Part,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Part {
    Pool(Pool),
    Symbols(SymbolPool),
    /// Two or more sums, multiplied together.
    Product(Arc<[Dice]>),
}

/// The least and the most that the product of two ranges can be.
fn times((low, high): (i64, i64), (other_low, other_high): (i64, i64)) -> (i64, i64) {
    let ends = [low, high].into_iter().flat_map(|end| [other_low, other_high].map(|other| end.saturating_mul(other)));
    ends.fold((i64::MAX, i64::MIN), |(least, most), end| (least.min(end), most.max(end)))
}

impl Part {
    fn bounds(&self) -> (i64, i64) {
        match self {
            Part::Pool(pool) => pool.bounds(),
            Part::Symbols(pool) => pool.bounds(),
            Part::Product(factors) => factors.iter().map(Dice::bounds).fold((1, 1), times),
        }
    }
}

impl Dice {
    /// A plain number, with no dice to roll.
    pub fn number(constant: i64) -> Dice {
        Dice { terms: SmallVec::new(), constant }
    }

    /// The number added to the dice.
    pub fn constant(&self) -> i64 {
        self.constant
    }

    /// The dice alone.
    pub(crate) fn without_constant(&self) -> Dice {
        Dice { constant: 0, ..self.clone() }
    }

    /// Calls `visit` with each pool, however deep in brackets.
    fn visit<'a>(&'a self, visit: &mut impl FnMut(&'a Part)) {
        for term in &self.terms {
            match &term.part {
                Part::Product(factors) => factors.iter().for_each(|factor| factor.visit(visit)),
                part => visit(part),
            }
        }
    }

    /// How many dice fall, before any explodes or is rolled again.
    pub fn count(&self) -> u32 {
        let mut count = 0;
        self.visit(&mut |part| match part {
            Part::Pool(pool) => count += pool.count,
            Part::Symbols(pool) => count += pool.count,
            Part::Product(_) => {}
        });
        count
    }

    /// Whether any of them is a die that a pack has declared.
    pub fn has_symbols(&self) -> bool {
        let mut found = false;
        self.visit(&mut |part| found |= matches!(part, Part::Symbols(_)));
        found
    }

    /// Whether any of them explodes. A run of explosions is cut off where a longer one is rarer than 1 in 10¹².
    pub fn explodes(&self) -> bool {
        let mut found = false;
        self.visit(&mut |part| found |= matches!(part, Part::Pool(pool) if pool.modifiers().explosion.is_some()));
        found
    }

    fn bounds(&self) -> (i64, i64) {
        self.terms.iter().fold((self.constant, self.constant), |(least, most), term| {
            let (low, high) = term.part.bounds();
            if term.sign > 0 { (least + low, most + high) } else { (least - high, most - low) }
        })
    }

    /// The lowest result.
    pub fn min(&self) -> i64 {
        self.bounds().0
    }

    /// The highest result.
    pub fn max(&self) -> i64 {
        self.bounds().1
    }

    /// Adds other dice to these, or with a `sign` of -1 takes them away.
    pub(crate) fn add(&mut self, other: &Dice, sign: i64) {
        self.terms.extend(other.terms.iter().map(|term| Term { sign: sign * term.sign, part: term.part.clone() }));
        self.constant += sign * other.constant;
    }

    /// Moves every die `steps` sizes along `ladder`, stopping at its ends.
    pub fn step(&mut self, steps: i64, ladder: &[u32]) {
        for term in self.terms.iter_mut().filter(|_| steps != 0) {
            match &mut term.part {
                Part::Pool(pool) => pool.step(steps, ladder),
                Part::Symbols(_) => {}
                Part::Product(factors) => {
                    for factor in Arc::make_mut(factors) {
                        factor.step(steps, ladder);
                    }
                }
            }
        }
    }
}

/// The largest whole number that every reader of JSON carries exactly.
const LARGEST_SEED: u64 = (1 << 53) - 1;

/// A seed for a new game. There are too many to find a game's from its rolls.
pub fn fresh_seed() -> u64 {
    rand::random_range(0..=LARGEST_SEED)
}
