//! Several numbered dice of one sort. They explode, are rolled again, are kept or dropped, and are counted, in that order.

use std::cmp::Ordering;
use std::ops::Range;
use std::sync::Arc;

use smallvec::SmallVec;

use super::{Roll, times};
use crate::limits;

/// The chance of the runs of explosions that are cut off.
const CUT_OFF: f64 = 1e-12;
/// How often a die is rolled again before it is taken straight from the faces that may stand, to the same odds.
const PATIENCE: usize = 20;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Die {
    /// Its faces run from 1 to this.
    Numbered(u32),
    Listed(Arc<ListedDie>),
}

#[derive(Debug, PartialEq, Eq)]
pub(super) struct ListedDie {
    /// What follows the `d`.
    pub written: String,
    pub values: Vec<i32>,
}

impl Die {
    pub fn faces(&self) -> u32 {
        match self {
            Die::Numbered(faces) => *faces,
            Die::Listed(die) => die.values.len() as u32,
        }
    }

    /// What is on a face, counted from 1.
    fn value(&self, face: u32) -> i32 {
        match self {
            Die::Numbered(_) => face as i32,
            Die::Listed(die) => die.values[face as usize - 1],
        }
    }

    pub fn values(&self) -> impl Iterator<Item = i32> + Clone {
        (1..=self.faces()).map(|face| self.value(face))
    }

    /// Its lowest face and its highest.
    pub fn ends(&self) -> (i32, i32) {
        match self {
            Die::Numbered(faces) => (1, *faces as i32),
            Die::Listed(_) => ends(self.values()),
        }
    }
}

pub(super) fn ends(values: impl Iterator<Item = i32>) -> (i32, i32) {
    values.fold((i32::MAX, i32::MIN), |(low, high), value| (low.min(value), high.max(value)))
}

/// A test of a face, such as `>=8`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Compare {
    pub below: bool,
    pub equal: bool,
    pub above: bool,
    pub number: i32,
}

impl Compare {
    pub fn equal_to(number: i32) -> Compare {
        Compare { below: false, equal: true, above: false, number }
    }

    pub fn holds(self, value: i32) -> bool {
        match value.cmp(&self.number) {
            Ordering::Less => self.below,
            Ordering::Equal => self.equal,
            Ordering::Greater => self.above,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Explosion {
    /// With none, it is on the highest face, whatever size the die is stepped to.
    pub on: Option<Compare>,
    /// The further rolls add to the die, and are not dice of their own.
    pub compounds: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Reroll {
    pub on: Compare,
    pub once: bool,
}

/// What is written after the dice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Modifiers {
    pub explosion: Option<Explosion>,
    pub reroll: Option<Reroll>,
    /// So many of the lowest, and of the highest.
    pub keep: [Option<u32>; 2],
    pub drop: [Option<u32>; 2],
    pub success: Option<Compare>,
    pub failure: Option<Compare>,
}

impl Modifiers {
    pub const NONE: Modifiers =
        Modifiers { explosion: None, reroll: None, keep: [None; 2], drop: [None; 2], success: None, failure: None };

    /// Which of so many dice count, once they are sorted with the lowest first.
    pub fn kept(&self, dice: u32) -> Range<u32> {
        let start = self.drop[0].unwrap_or(0).max(dice.saturating_sub(self.keep[1].unwrap_or(dice)));
        start..dice.saturating_sub(self.drop[1].unwrap_or(0)).min(self.keep[0].unwrap_or(dice))
    }

    /// What a die that is kept adds to the total.
    pub fn score(&self, value: i32) -> i32 {
        match self.success {
            None => value,
            Some(success) if success.holds(value) => 1,
            Some(_) => -i32::from(self.failure.is_some_and(|failure| failure.holds(value))),
        }
    }
}

/// Modifiers, with what follows from them.
#[derive(Debug, PartialEq, Eq)]
struct Modified {
    modifiers: Modifiers,
    most_explosions: usize,
    bounds: (i64, i64),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Pool {
    pub count: u32,
    pub die: Die,
    modified: Option<Arc<Modified>>,
}

impl Pool {
    /// The error says why no such dice can be rolled.
    pub fn new(count: u32, die: Die, modifiers: Modifiers) -> Result<Pool, &'static str> {
        let mut pool = Pool { count, die, modified: None };
        if modifiers == Modifiers::NONE {
            return Ok(pool);
        }
        let compounds = modifiers.explosion.is_some_and(|explosion| explosion.compounds);
        let stands = |value: &i32| modifiers.reroll.is_none_or(|reroll| reroll.once || !reroll.on.holds(*value));
        let (low, high) = ends(pool.die.values().filter(stands).map(|value| modifiers.score(value)));
        if low > high {
            return Err("every face would be rolled again");
        } else if compounds && modifiers.reroll.is_some() {
            return Err("dice that compound cannot also be rolled again");
        } else if modifiers.kept(count).is_empty() {
            return Err("no die would be kept");
        }
        let most_explosions = pool.explosions(&modifiers).ok_or("these dice would explode too often")?.len() - 1;
        let (mut each, mut most) = ((low.into(), high.into()), count);
        match modifiers.success {
            _ if !compounds => most += most_explosions as u32,
            Some(_) => each = (-i64::from(modifiers.failure.is_some()), 1),
            None => each = times(each, (1, most_explosions as i64 + 1)),
        }
        let kept = ends((count..=most).map(|dice| modifiers.kept(dice).len() as i32));
        let bounds = times(each, (kept.0.into(), kept.1.into()));
        pool.modified = Some(Arc::new(Modified { modifiers, most_explosions, bounds }));
        Ok(pool)
    }

    pub fn modifiers(&self) -> &Modifiers {
        self.modified.as_ref().map_or(&Modifiers::NONE, |modified| &modified.modifiers)
    }

    pub fn bounds(&self) -> (i64, i64) {
        if let Some(modified) = &self.modified {
            return modified.bounds;
        }
        let (low, high) = self.die.ends();
        (i64::from(self.count) * i64::from(low), i64::from(self.count) * i64::from(high))
    }

    pub fn explodes_on(&self, modifiers: &Modifiers) -> Option<Compare> {
        modifiers.explosion.map(|explosion| explosion.on.unwrap_or_else(|| Compare::equal_to(self.die.ends().1)))
    }

    /// The chance of each number of explosions, from none: in the pool, or in one die if they compound. The last has
    /// the chance of all longer runs too. `None` if that would be past the limit on dice.
    pub fn explosions(&self, modifiers: &Modifiers) -> Option<Vec<f64>> {
        let Some(on) = self.explodes_on(modifiers) else { return Some(vec![1.0]) };
        let dice = if modifiers.explosion?.compounds { 1 } else { self.count };
        let again = self.die.values().filter(|value| on.holds(*value)).count() as f64 / f64::from(self.die.faces());
        let (mut chance, mut left) = ((0..dice).fold(1.0, |chance, _| chance * (1.0 - again)), 1.0);
        let mut chances = Vec::new();
        for so_far in 0..limits::DICE {
            if left - chance < CUT_OFF {
                chances.push(left);
                return Some(chances);
            }
            chances.push(chance);
            left -= chance;
            chance *= again * f64::from(dice + so_far) / f64::from(so_far + 1);
        }
        None
    }

    /// A die stays as it is if its modifiers would make no sense at the new size.
    pub fn step(&mut self, steps: i64, ladder: &[u32]) {
        let Some(rung) = ladder.iter().position(|&faces| Die::Numbered(faces) == self.die) else { return };
        let die = Die::Numbered(ladder[(rung as i64 + steps).clamp(0, ladder.len() as i64 - 1) as usize]);
        if let Ok(stepped) = Pool::new(self.count, die, *self.modifiers()) {
            *self = stepped;
        }
    }

    /// What the faces come to, once all have fallen.
    pub fn total(&self, faces: &[i32]) -> i64 {
        let Some(Modified { modifiers, .. }) = self.modified.as_deref() else {
            return faces.iter().copied().map(i64::from).sum();
        };
        let mut sorted: SmallVec<[i32; 8]> = faces.into();
        sorted.sort_unstable();
        modifiers.kept(faces.len() as u32).map(|place| i64::from(modifiers.score(sorted[place as usize]))).sum()
    }

    /// Adds its faces to a roll, and gives what they come to.
    pub fn roll<E>(&self, roll: &mut Roll, die: &mut impl FnMut(u32) -> Result<u32, E>) -> Result<i64, E> {
        let start = roll.faces.len();
        for _ in 0..self.count {
            roll.faces.push(self.one(die)?);
        }
        if let Some(modified) = &self.modified {
            self.explode(modified, roll, start, die)?;
            if let Some(reroll) = modified.modifiers.reroll {
                for face in roll.faces[start..].iter_mut().filter(|face| reroll.on.holds(**face)) {
                    *face = self.again(reroll, die)?;
                }
            }
        }
        Ok(self.total(&roll.faces[start..]))
    }

    fn one<E>(&self, die: &mut impl FnMut(u32) -> Result<u32, E>) -> Result<i32, E> {
        die(self.die.faces()).map(|face| self.die.value(face))
    }

    fn explode<E>(
        &self,
        Modified { modifiers, most_explosions, .. }: &Modified,
        roll: &mut Roll,
        start: usize,
        die: &mut impl FnMut(u32) -> Result<u32, E>,
    ) -> Result<(), E> {
        let Some((explosion, on)) = modifiers.explosion.zip(self.explodes_on(modifiers)) else { return Ok(()) };
        if explosion.compounds {
            for sum in &mut roll.faces[start..] {
                let (mut last, mut left) = (*sum, *most_explosions);
                while on.holds(last) && left > 0 {
                    last = self.one(die)?;
                    *sum += last;
                    left -= 1;
                }
            }
            return Ok(());
        }
        let (mut place, most) = (start, roll.faces.len() + most_explosions);
        while place < roll.faces.len() && roll.faces.len() < most {
            if on.holds(roll.faces[place]) {
                roll.faces.push(self.one(die)?);
            }
            place += 1;
        }
        Ok(())
    }

    fn again<E>(&self, reroll: Reroll, die: &mut impl FnMut(u32) -> Result<u32, E>) -> Result<i32, E> {
        for _ in 0..PATIENCE {
            let value = self.one(die)?;
            if reroll.once || !reroll.on.holds(value) {
                return Ok(value);
            }
        }
        let standing: Vec<i32> = self.die.values().filter(|value| !reroll.on.holds(*value)).collect();
        die(standing.len() as u32).map(|face| standing[face as usize - 1])
    }
}
