//! The seeded stream that all dice fall from.

use std::sync::Arc;

use rand::Rng;
use rand_pcg::Pcg32;
use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

use super::{Dice, Face, Part};

/// Dice that have fallen.
#[derive(Clone, Debug, Default)]
pub struct Roll {
    /// Every face, kept or not, in the order written.
    pub faces: SmallVec<[i32; 4]>,
    /// The faces of those that are a pack's own dice.
    pub shown: Vec<Arc<Face>>,
    /// What the dice come to, before any number is added.
    pub natural: i64,
}

/// A stream of dice. It is saved as its seed and how far it has run, so no save depends on a library's layout.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(from = "StreamPosition", into = "StreamPosition")]
pub struct Roller {
    position: StreamPosition,
    generator: Pcg32,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
struct StreamPosition {
    seed: u64,
    stream: u64,
    drawn: u64,
}

impl From<StreamPosition> for Roller {
    fn from(position: StreamPosition) -> Roller {
        // Hashing the seed keeps the games of neighbouring seeds unrelated.
        let state = xxhash_rust::xxh3::xxh3_64(&position.seed.to_le_bytes());
        let mut generator = Pcg32::new(state, position.stream);
        generator.advance(position.drawn);
        Roller { position, generator }
    }
}

impl From<Roller> for StreamPosition {
    fn from(roller: Roller) -> StreamPosition {
        roller.position
    }
}

impl Roller {
    /// A stream at its start. One seed gives different dice for each `stream`: the game's is 0, and the bots' is 1.
    pub fn new(seed: u64, stream: u64) -> Roller {
        StreamPosition { seed, stream, drawn: 0 }.into()
    }

    /// Another stream, which depends on how far this one has run and does not move it.
    pub(crate) fn beside(&self, name: &str, count: u64) -> Roller {
        let StreamPosition { seed, stream, drawn } = self.position;
        let place = [seed, stream, drawn, count].map(u64::to_le_bytes);
        let place = xxhash_rust::xxh3::xxh3_64(place.as_flattened());
        Roller::new(xxhash_rust::xxh3::xxh3_64_with_seed(name.as_bytes(), place), stream)
    }

    /// One fair die. Built on raw PCG output, because libraries change how they draw ranges.
    pub fn die(&mut self, faces: u32) -> u32 {
        let fair = u32::MAX - u32::MAX % faces;
        loop {
            self.position.drawn = self.position.drawn.wrapping_add(1);
            let raw = self.generator.next_u32();
            if raw < fair {
                return raw % faces + 1;
            }
        }
    }
}

/// Endless rolls from one seed.
pub fn rolls(dice: &Dice, seed: u64) -> impl Iterator<Item = Roll> {
    let mut roller = Roller::new(seed, 0);
    std::iter::repeat_with(move || {
        let Ok(roll) = dice.roll(|faces| Ok::<_, std::convert::Infallible>(roller.die(faces)));
        roll
    })
}

impl Dice {
    /// Rolls. `die` is told how many faces a die has, and gives the place of the one that comes up, from 1.
    pub fn roll<E>(&self, mut die: impl FnMut(u32) -> Result<u32, E>) -> Result<Roll, E> {
        let mut roll = Roll::default();
        roll.natural = self.roll_into(&mut roll, &mut die)?;
        Ok(roll)
    }

    fn roll_into<E>(&self, roll: &mut Roll, die: &mut impl FnMut(u32) -> Result<u32, E>) -> Result<i64, E> {
        let mut sum = 0;
        for term in &self.terms {
            let total = match &term.part {
                Part::Pool(pool) => pool.roll(roll, die)?,
                Part::Symbols(pool) => pool.roll(roll, die)?,
                Part::Product(factors) => factors.iter().try_fold(1, |product: i64, factor| {
                    Ok(product.saturating_mul(factor.roll_into(roll, die)? + factor.constant))
                })?,
            };
            sum += term.sign * total;
        }
        Ok(sum)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_generator_matches_the_published_pcg32_sequence() {
        let mut generator = Pcg32::new(42, 54);
        assert_eq!([generator.next_u32(), generator.next_u32()], [0xa15c_02b7, 0x7b47_f409]);
    }

    /// Saves and replays depend on these very faces. They were worked out from the PCG and XXH3 definitions.
    #[test]
    fn a_seed_always_gives_the_same_dice() {
        let mut roller = Roller::new(1, 0);
        assert_eq!([20, 20, 20, 6, 6, 100].map(|faces| roller.die(faces)), [15, 1, 5, 1, 4, 94]);
    }

    #[test]
    fn a_saved_stream_goes_on_where_it_was() {
        let mut roller = Roller::new(9, 0);
        roller.die(6);
        let mut twin: Roller = serde_json::from_str(&serde_json::to_string(&roller).unwrap()).unwrap();
        assert_eq!([(); 8].map(|()| roller.die(20)), [(); 8].map(|()| twin.die(20)));
    }

    #[test]
    fn top_faces_add_up_with_signs_and_keeps() {
        for (typed, total) in [("1d8+-2", 6), ("2d6-d4+1", 9), ("3+d6", 9), ("2d4 - 3", 5), ("3+2d20kh1", 23)] {
            let dice: Dice = typed.parse().unwrap();
            assert_eq!(dice.roll(Ok::<u32, ()>).unwrap().natural + dice.constant(), total, "{typed}");
        }
    }
}
