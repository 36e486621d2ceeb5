//! The exact odds of one pool.
//!
//! However it explodes, a pool ends with as many dice that did not explode as it began with, and with one that did for each
//! explosion. So its odds are a mixture, over the number of explosions, of those of two groups of like dice.

use super::odds::{Odds, affordable};
use super::pool::{Modifiers, Pool};
use super::{DiceError, Roll};
use crate::limits;

/// What a pool is made of.
struct Groups {
    /// The odds of a die that did not explode, and of one that did, after any rolling again.
    dice: [Odds; 2],
    /// The chance of each number of the second sort.
    explosions: Vec<f64>,
}

impl Pool {
    fn groups(&self) -> Result<Groups, DiceError> {
        let modifiers = self.modifiers();
        let on = self.explodes_on(modifiers);
        let of = |wanted: &dyn Fn(i32) -> bool| Odds::even(self.die.values().filter(|value| wanted(*value)));
        let mut dice = [false, true].map(|did| of(&|value| on.is_some_and(|on| on.holds(value)) == did));
        let explosions = self.explosions(modifiers).unwrap_or_default();
        if modifiers.explosion.is_some_and(|explosion| explosion.compounds) {
            let whole = dice[0].plus(&dice[1].repeated(&explosions)?)?;
            return Ok(Groups { dice: [whole, Odds::default()], explosions: vec![1.0] });
        }
        if let Some(reroll) = modifiers.reroll {
            let fresh = of(&|value| reroll.once || !reroll.on.holds(value));
            for die in &mut dice {
                let (again, stay): (Vec<_>, Vec<_>) =
                    die.chances().partition(|(face, _)| reroll.on.holds(*face as i32));
                let again: f64 = again.iter().map(|(_, chance)| chance).sum();
                *die = Odds::of(stay.into_iter().chain(fresh.weighted(again)));
            }
        }
        Ok(Groups { dice, explosions })
    }

    pub(super) fn odds(&self) -> Result<Odds, DiceError> {
        let (modifiers, Groups { dice, explosions }) = (self.modifiers(), self.groups()?);
        if (modifiers.keep, modifiers.drop) == ([None; 2], [None; 2]) {
            let [ended, exploded] = dice.map(|die| die.mapped(|value| modifiers.score(value as i32).into()));
            let sum = ended.summed(self.count)?;
            return if explosions.len() > 1 { sum.plus(&exploded.repeated(&explosions)?) } else { Ok(sum) };
        }
        let mut all = Vec::new();
        for (more, chance) in explosions.iter().enumerate().rev() {
            let counts = [self.count as usize, more];
            all.extend(odds_of_kept(modifiers, &dice, counts, explosions.len())?.weighted(*chance));
        }
        Ok(Odds::of(all))
    }

    /// Every distinct handful of faces, sorted, with its chance. `None` if there are too many.
    pub(super) fn handfuls(&self) -> Option<Vec<(Roll, f64)>> {
        let Groups { dice, explosions } = self.groups().ok()?;
        let (ended, mut all) = (handfuls(&dice[0], self.count)?, Vec::new());
        for (more, chance) in (0..).zip(explosions) {
            for (exploded, share) in handfuls(&dice[1], more)? {
                if all.len() + ended.len() > limits::PREVIEW_FACES {
                    return None;
                }
                for (faces, part) in &ended {
                    let mut roll = Roll { faces: faces.iter().chain(&exploded).copied().collect(), ..Roll::default() };
                    roll.faces.sort_unstable();
                    roll.natural = self.total(&roll.faces);
                    all.push((roll, chance * share * part));
                }
            }
        }
        Some(all)
    }
}

fn handfuls(die: &Odds, count: u32) -> Option<Vec<(Vec<i32>, f64)>> {
    let mut all = vec![(Vec::new(), 1.0)];
    for rolled in 1..=count {
        let mut longer = Vec::new();
        for (faces, chance) in &all {
            for (face, share) in die.chances().map(|(face, share)| (face as i32, share)) {
                if faces.last().is_none_or(|last| face >= *last) {
                    let alike = 1 + faces.iter().filter(|&&other| other == face).count() as u32;
                    let share = share * f64::from(rolled) / f64::from(alike);
                    longer.push(([faces.as_slice(), &[face]].concat(), chance * share));
                }
            }
            if longer.len() > limits::PREVIEW_FACES {
                return None;
            }
        }
        all = longer;
    }
    Some(all)
}

/// Goes along the faces from the end that is nearer to the kept dice, asking how many of the dice not yet placed show each.
/// It is refused if `runs` of it would be too much work.
fn odds_of_kept(modifiers: &Modifiers, dice: &[Odds; 2], counts: [usize; 2], runs: usize) -> Result<Odds, DiceError> {
    let all = counts[0] + counts[1];
    let kept = modifiers.kept(all as u32);
    let (start, end) = (kept.start as usize, kept.end as usize);
    if start >= end {
        return Ok(Odds::certain(0));
    }
    let from_top = all - start <= end;
    let (skip, stop) = if from_top { (all - end, all - start) } else { (start, end) };

    // Each face with its group, and the chance that a die shows it if it shows none of those before.
    let mut faces = Vec::new();
    for (group, die) in dice.iter().enumerate().filter(|(group, _)| counts[*group] > 0) {
        let (mut last_first, mut left) = (die.chances().collect::<Vec<_>>(), 0.0);
        if !from_top {
            last_first.reverse();
        }
        for (value, chance) in last_first {
            left += chance;
            faces.push((value as i32, group, chance / left));
        }
    }
    faces.sort_by_key(|(value, ..)| if from_top { -value } else { *value });
    let (low, high) = super::pool::ends(faces.iter().map(|(value, ..)| modifiers.score(*value)));
    let width = (stop - skip) * (high - low) as usize + 1;
    let [rows, columns] = counts.map(|count| (count + 1).min(stop));
    let work = [runs, faces.len(), rows * columns, width + all, all];
    affordable(work.iter().fold(1, |work: u64, factor| work.saturating_mul(*factor as u64)) / 2)?;

    // For so many of each group placed: the chance of each sum so far, counting from the lowest score.
    let (mut open, mut done) = (vec![vec![0.0; width]; rows * columns], vec![0.0; width]);
    open[0][0] = 1.0;
    for (value, group, likelihood) in faces {
        let mut next = vec![vec![0.0; width]; rows * columns];
        for (state, sums) in open.iter().enumerate() {
            let placed = [state / columns, state % columns];
            let before = placed[0] + placed[1];
            for (more, share) in binomial(counts[group] - placed[group], likelihood).into_iter().enumerate() {
                let counted = (before + more).clamp(skip, stop) - before.clamp(skip, stop);
                let added = counted * (modifiers.score(value) - low) as usize;
                let into = if before + more < stop { &mut next[state + more * [columns, 1][group]] } else { &mut done };
                for (total, chance) in into[added..].iter_mut().zip(sums) {
                    *total += chance * share;
                }
            }
        }
        open = next;
    }
    Ok(Odds::of((i64::from(low) * (stop - skip) as i64..).zip(done)))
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
