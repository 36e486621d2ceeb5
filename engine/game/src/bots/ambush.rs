//! What it is worth to lie in wait for a foe who is on its way.

use super::balance::{Balance, Fighter};
use super::ring::{NEAR, Terms};
use super::traits::{Pair, Slot};
use crate::value::Value;

/// How likely a foe is to come the way that is made ready for it.
pub const AMBUSH: f64 = 0.6;

impl Balance<'_> {
    /// A foe who would walk up to the thinker in its next turn, if none is there yet.
    pub fn oncomer(&self) -> Option<usize> {
        let geometry = self.thinker.rules.world().board().geometry;
        let gaps = self.foes().map(|(place, foe)| (geometry.distance(foe.body, self.fighters[0].body), place));
        let (gap, foe) = gaps.min()?;
        let menace = self.menace(foe, 0)?;
        (menace.best_range <= 1 && (menace.reach + 1..=menace.reach + menace.pace).contains(&gap)).then_some(foe)
    }

    /// A foe who has to walk before it strikes, and would so come within the thinker's range.
    fn nearer(&self) -> Option<usize> {
        let geometry = self.thinker.rules.world().board().geometry;
        let comes = |(place, foe): &(usize, &Fighter)| {
            let gap = geometry.distance(foe.body, self.fighters[0].body);
            self.menace(0, *place).zip(self.menace(*place, 0)).is_some_and(|(own, theirs)| {
                own.range >= NEAR && gap > theirs.best_range.max(own.range) && gap - theirs.pace <= own.range
            })
        };
        self.foes().find(comes).map(|(place, _)| place)
    }

    /// What an effect of the thinker's is worth as a foe comes, in the parts of a bearing.
    pub fn ambush(&self, slot: Slot, value: &Value) -> [f64; 2] {
        match (self.oncomer(), self.nearer()) {
            (Some(foe), _) => {
                self.bearing_in(&Terms::Approached.into(), [0, foe], slot, value, 1.0).map(|part| AMBUSH * part)
            }
            (_, Some(foe)) => [0.0, self.bearing_in(&Terms::Neared.into(), [0, foe], slot, value, 1.0)[1]],
            _ => [0.0; 2],
        }
    }

    /// What the thinker has made ready, and would throw away by going to meet its foe.
    pub fn lying_in_wait(&self) -> f64 {
        let Some(foe) = self.oncomer().or(self.nearer()).filter(|_| !self.is_careless) else { return 0.0 };
        let effects = self.seen_effects(Pair::new(self.fighters[0].thing, self.fighters[foe].thing));
        let is_idle = |(slot, value): &&(Slot, Value)| {
            self.bearing_in(&Terms::InOwnTurn.into(), [0, foe], *slot, value, 1.0) == [0.0; 2]
        };
        effects.iter().filter(is_idle).flat_map(|(slot, value)| self.ambush(*slot, value)).sum::<f64>().max(0.0)
    }
}
