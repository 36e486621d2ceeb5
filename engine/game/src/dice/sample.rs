//! The dice that a bot imagines. A few samples between them cover each die's faces evenly, so that their mean is far
//! nearer the truth than that of as many honest rolls; and two plans that are tried on one sample meet the same luck.

use super::Roller;

/// Steps round a circle that never fall into step with each other: the golden ratio, and the roots of primes.
const STRIDES: [f64; 8] = [0.618_034, 0.414_214, 0.732_051, 0.236_068, 0.645_751, 0.316_625, 0.605_551, 0.358_899];

/// One of a set of imagined runs of luck.
#[derive(Clone, Copy, Debug)]
pub enum Sample {
    /// The one at `index` of `count` that share a `seed`.
    Of {
        /// From 0.
        index: u32,
        /// At least 1.
        count: u32,
        /// Another seed gives an unrelated set.
        seed: u64,
    },
    /// Every die falls this share of the way from its lowest face to its highest.
    Level(f64),
}

/// The dice of one sample.
#[derive(Debug)]
pub struct SampleDice {
    sample: Sample,
    /// For what needs no even cover, such as shuffling.
    pub shuffler: Roller,
    /// The faces of the first die rolled.
    pub first: Option<u32>,
    /// How many dice have been rolled.
    pub count: u32,
    /// Whose turn of which round the last die was rolled in, and how many have been in it.
    turn: (u64, u32),
    rolled: usize,
}

fn mix(parts: [u64; 3]) -> u64 {
    xxhash_rust::xxh3::xxh3_64(parts.map(u64::to_le_bytes).as_flattened())
}

/// From 0 up to 1.
fn share(bits: u64) -> f64 {
    (bits >> 11) as f64 / (1u64 << 53) as f64
}

fn are_coprime(a: u32, b: u32) -> bool {
    if b == 0 { a == 1 } else { are_coprime(b, a % b) }
}

impl SampleDice {
    /// Dice of which none has been rolled.
    pub fn new(sample: Sample) -> SampleDice {
        let seed = match sample {
            Sample::Of { index, seed, .. } => mix([seed, index.into(), 0]),
            Sample::Level(level) => level.to_bits(),
        };
        SampleDice { sample, shuffler: Roller::new(seed, 2), first: None, count: 0, turn: (0, 0), rolled: 0 }
    }

    /// A die in the turn of an `actor`. What one turn rolls changes nothing in another.
    pub fn die(&mut self, faces: u32, actor: u64, round: u32) -> u32 {
        self.first.get_or_insert(faces);
        self.count = self.count.saturating_add(1);
        if std::mem::replace(&mut self.turn, (actor, round)) != (actor, round) {
            self.rolled = 0;
        }
        self.rolled += 1;
        let level = match self.sample {
            Sample::Level(level) => level,
            Sample::Of { index, count, seed } => {
                let bits = mix([seed, actor, round.into()]);
                let step = (bits as u32 % count..).find(|step| are_coprime(*step, count)).unwrap_or(1);
                let place = f64::from((index * step + (bits >> 32) as u32 % count) % count);
                match self.rolled - 1 {
                    0 => {
                        let within = (share(mix([seed, actor, 0])) + f64::from(round) * STRIDES[0]).fract();
                        (place + within) / f64::from(count)
                    }
                    later => {
                        let start = share(mix([bits, later as u64, 1]));
                        (start + place * STRIDES[(later - 1) % STRIDES.len()]).fract()
                    }
                }
            }
        };
        ((level * f64::from(faces)) as u32).min(faces - 1) + 1
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn twenty(seed: u64) -> impl Iterator<Item = SampleDice> {
        (0..20).map(move |index| SampleDice::new(Sample::Of { index, count: 20, seed }))
    }

    #[test]
    fn twenty_samples_show_each_face_of_a_d20_once() {
        let mut faces: Vec<u32> = twenty(7).map(|mut dice| dice.die(20, 3, 5)).collect();
        faces.sort_unstable();
        assert_eq!(faces, Vec::from_iter(1..=20));
    }

    /// A hit on 11 or more for a d8 comes to 2.25. Twenty honest rolls would miss that by 0.6, as a rule.
    #[test]
    fn twenty_samples_find_the_mean_of_a_blow() {
        for seed in 0..50 {
            let blow = |mut dice: SampleDice| if dice.die(20, 1, 1) >= 11 { dice.die(8, 1, 1) } else { 0 };
            let mean = f64::from(twenty(seed).map(blow).sum::<u32>()) / 20.0;
            assert!((mean - 2.25).abs() < 0.45, "{seed}: {mean}");
        }
    }
}
