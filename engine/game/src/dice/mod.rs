//! Dice: their notation, rolling them, and their exact odds.

mod notation;
mod odds;
mod roller;
mod sample;

use smallvec::SmallVec;

pub use notation::DiceError;
pub use odds::Odds;
pub use roller::{Roll, Roller, rolls};
pub use sample::{Sample, SampleDice};

/// A sum of dice and a number, such as `2d6+1` or `4d6kh3`. Made with [`str::parse`].
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Dice {
    pools: SmallVec<[Pool; 2]>,
    constant: i64,
}

/// Several dice of one size, of which the highest or lowest few may be kept.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Pool {
    count: u32,
    faces: u32,
    kept: u32,
    lowest: bool,
    /// 1 or -1.
    sign: i64,
}

impl Pool {
    /// The sum of the faces that count, with the pool's sign.
    fn total(&self, faces: &[u32]) -> i64 {
        let sum = |faces: &[u32]| self.sign * faces.iter().map(|&face| i64::from(face)).sum::<i64>();
        if self.kept == self.count {
            return sum(faces);
        }
        let mut sorted = faces.to_vec();
        sorted.sort_unstable();
        let kept = self.kept as usize;
        sum(if self.lowest { &sorted[..kept] } else { &sorted[sorted.len() - kept..] })
    }
}

impl Dice {
    /// A plain number, with no dice to roll.
    pub fn number(constant: i64) -> Dice {
        Dice { pools: SmallVec::new(), constant }
    }

    /// The number added to the dice.
    pub fn constant(&self) -> i64 {
        self.constant
    }

    /// How many dice fall.
    pub fn count(&self) -> u32 {
        self.pools.iter().map(|pool| pool.count).sum()
    }

    /// The lowest result.
    pub fn min(&self) -> i64 {
        let least = |pool: &Pool| pool.sign * i64::from(pool.kept * if pool.sign > 0 { 1 } else { pool.faces });
        self.constant + self.pools.iter().map(least).sum::<i64>()
    }

    /// The highest result.
    pub fn max(&self) -> i64 {
        let most = |pool: &Pool| pool.sign * i64::from(pool.kept * if pool.sign > 0 { pool.faces } else { 1 });
        self.constant + self.pools.iter().map(most).sum::<i64>()
    }

    /// Moves every die `steps` sizes along `ladder`, stopping at its ends.
    pub fn step(&mut self, steps: i64, ladder: &[u32]) {
        for pool in &mut self.pools {
            if let Some(rung) = ladder.iter().position(|&faces| faces == pool.faces) {
                pool.faces = ladder[(rung as i64 + steps).clamp(0, ladder.len() as i64 - 1) as usize];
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
