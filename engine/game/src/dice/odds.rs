//! Exact distributions of dice.

use super::{Dice, DiceError, Pool, Roll};
use crate::limits;

/// The chance of every result of some dice.
#[derive(Clone, Debug, PartialEq)]
pub struct Odds {
    min: i64,
    chances: Vec<f64>,
}

impl Odds {
    pub(crate) fn certain(result: i64) -> Odds {
        Odds { min: result, chances: vec![1.0] }
    }

    /// Each result with its chance, lowest first.
    pub fn chances(&self) -> impl Iterator<Item = (i64, f64)> + '_ {
        (self.min..).zip(self.chances.iter().copied())
    }

    /// The average result.
    pub fn mean(&self) -> f64 {
        self.chances().map(|(result, chance)| result as f64 * chance).sum()
    }

    /// The odds of the sum of two independent results.
    pub fn plus(&self, other: &Odds) -> Result<Odds, DiceError> {
        affordable(self.chances.len() as u64 * other.chances.len() as u64)?;
        let mut chances = vec![0.0; self.chances.len() + other.chances.len() - 1];
        for (offset, first) in other.chances.iter().enumerate() {
            for (sum, second) in chances[offset..].iter_mut().zip(&self.chances) {
                *sum += first * second;
            }
        }
        Ok(Odds { min: self.min + other.min, chances })
    }
}

fn affordable(work: u64) -> Result<(), DiceError> {
    if work > limits::ODDS_WORK {
        return Err(DiceError { cause: "too many dice for exact odds".into(), position: 1 });
    }
    Ok(())
}

impl Pool {
    fn odds(&self) -> Result<Odds, DiceError> {
        let count = u64::from(self.count);
        let faces = u64::from(self.faces);
        let mut odds = if self.kept == self.count {
            affordable((count - 1) * count * faces * faces / 2)?;
            let die = Odds { min: 1, chances: vec![1.0 / faces as f64; faces as usize] };
            (1..count).try_fold(die.clone(), |sum, _| sum.plus(&die))?
        } else {
            affordable((faces * u64::from(self.kept)).pow(2) * count / 2)?;
            self.highest()
        };
        // The lowest dice mirror the highest, and subtracted dice mirror added ones.
        if self.lowest != (self.sign < 0) {
            odds.chances.reverse();
        }
        if self.sign < 0 {
            odds.min = -i64::from(self.kept * self.faces);
        }
        Ok(odds)
    }

    /// Goes down the faces, asking how many of the dice not yet placed show each one.
    fn highest(&self) -> Odds {
        let count = self.count as usize;
        let faces = self.faces as usize;
        let kept = self.kept as usize;
        let mut done = vec![0.0; kept * faces + 1];
        // open[placed][sum]: the chance that so many dice beat the face in hand, with that sum.
        let mut open = vec![done.clone(); kept];
        open[0][0] = 1.0;
        for face in (1..=faces).rev() {
            let mut next = vec![vec![0.0; done.len()]; kept];
            for (placed, sums) in open.iter().enumerate() {
                let showing = binomial(count - placed, 1.0 / face as f64);
                for (sum, &chance) in sums.iter().enumerate().filter(|(_, chance)| **chance > 0.0) {
                    for (more, &share) in showing.iter().enumerate() {
                        match next.get_mut(placed + more) {
                            Some(sums) => sums[sum + more * face] += chance * share,
                            None => done[sum + (kept - placed) * face] += chance * share,
                        }
                    }
                }
            }
            open = next;
        }
        Odds { min: kept as i64, chances: done.split_off(kept) }
    }

    /// Every distinct handful of faces, sorted, with its chance. `None` if there are too many.
    fn handfuls(&self) -> Option<Vec<(Vec<u32>, f64)>> {
        let mut all = vec![(Vec::new(), 1.0)];
        for rolled in 1..=self.count {
            let mut longer = Vec::new();
            for (faces, chance) in &all {
                for face in faces.last().copied().unwrap_or(1)..=self.faces {
                    let alike = 1 + faces.iter().filter(|&&other| other == face).count() as u32;
                    let share = f64::from(rolled) / f64::from(alike * self.faces);
                    longer.push(([faces.as_slice(), &[face]].concat(), chance * share));
                }
                if longer.len() > limits::PREVIEW_FACES {
                    return None;
                }
            }
            all = longer;
        }
        Some(all)
    }
}

/// The chance of each number of successes in `tries`.
fn binomial(tries: usize, chance: f64) -> Vec<f64> {
    let mut row = vec![0.0; tries + 1];
    row[0] = 1.0;
    for done in 0..tries {
        for successes in (0..=done).rev() {
            row[successes + 1] += row[successes] * chance;
            row[successes] *= 1.0 - chance;
        }
    }
    row
}

impl Dice {
    /// The exact chance of every result.
    ///
    /// # Errors
    /// When there are so many dice that the sums would take more than a moment.
    pub fn odds(&self) -> Result<Odds, DiceError> {
        self.pools.iter().try_fold(Odds::certain(self.constant), |sum, pool| sum.plus(&pool.odds()?))
    }

    /// Every distinct way that these dice can fall, with its chance. `None` if there are too many.
    pub fn falls(&self) -> Option<Vec<(Roll, f64)>> {
        let mut all = vec![(Roll::default(), 1.0)];
        for pool in &self.pools {
            let handfuls = pool.handfuls().filter(|some| some.len() * all.len() <= limits::PREVIEW_FACES)?;
            let extend = |(roll, chance): &(Roll, f64), (faces, share): &(Vec<u32>, f64)| {
                let joined = roll.faces.iter().chain(faces).copied().collect();
                (Roll { faces: joined, natural: roll.natural + pool.total(faces) }, chance * share)
            };
            all = all.iter().flat_map(|fall| handfuls.iter().map(move |handful| extend(fall, handful))).collect();
        }
        Some(all)
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use super::*;

    /// Counts every ordered way that the dice can fall.
    fn by_counting(dice: &Dice) -> BTreeMap<i64, f64> {
        let ways: u32 = dice.pools.iter().map(|pool| pool.faces.pow(pool.count)).product();
        let mut chances = BTreeMap::new();
        for mut way in 0..ways {
            let roll = dice.roll(|faces| {
                let face = way % faces + 1;
                way /= faces;
                Ok::<_, ()>(face)
            });
            *chances.entry(roll.unwrap().natural + dice.constant).or_default() += 1.0 / f64::from(ways);
        }
        chances
    }

    #[test]
    fn odds_and_falls_agree_with_counting() {
        for typed in ["d20", "2d6+3", "4d6kh3", "2d20kl1", "3d4kl2-d6", "d8-3d4kh2+1", "-2d6kl1", "5"] {
            let dice: Dice = typed.parse().unwrap();
            let counted = by_counting(&dice);
            let odds = dice.odds().unwrap();
            let falls = dice.falls().unwrap();
            assert_eq!(
                odds.chances().map(|(result, _)| result).collect::<Vec<_>>(),
                (dice.min()..=dice.max()).collect::<Vec<_>>()
            );
            for (result, chance) in odds.chances() {
                let fallen: f64 =
                    falls.iter().filter(|(roll, _)| roll.natural + dice.constant == result).map(|fall| fall.1).sum();
                assert!((chance - counted[&result]).abs() < 1e-12, "{typed} = {result}");
                assert!((chance - fallen).abs() < 1e-12, "{typed} = {result}");
            }
        }
    }

    #[test]
    fn large_pools_are_exact_and_huge_ones_refused() {
        assert!(("100d6".parse::<Dice>().unwrap().odds().unwrap().mean() - 350.0).abs() < 1e-9);
        assert!("1000d10000".parse::<Dice>().unwrap().odds().is_err());
    }
}
