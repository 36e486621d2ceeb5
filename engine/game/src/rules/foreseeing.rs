//! The exact odds of a check or a hit, with no dice rolled.

use std::ops::ControlFlow;

use super::adjustment::PendingAdjustment;
use super::check::NO_FLOOR;
use super::{HookEventId, RollState, RuleResult, Rules};
use crate::dice::{Dice, Roll};
use crate::limits;
use crate::pack::stages::{CHECK_JUDGE, CHECK_MODIFY, CHECK_OUTCOME, DAMAGE_ABSORB, DAMAGE_MODIFY, DAMAGE_REDUCE};

const TOO_MANY: &str = "these dice can fall in too many ways for exact odds";

/// The ways that dice can fall. Numbered dice whose faces nobody will look at are told apart only by their totals.
fn ways(dice: &Dice, with_faces: bool) -> RuleResult<Vec<(Roll, f64)>> {
    if with_faces || dice.has_symbols() {
        return Ok(dice.falls().ok_or(TOO_MANY)?);
    }
    let way = |(total, chance)| (Roll { natural: total - dice.constant(), ..Roll::default() }, chance);
    Ok(dice.odds().map_err(|error| error.cause)?.chances().map(way).collect())
}

impl RollState {
    /// Whether more can follow from how it falls than a total against a known number.
    pub(crate) fn has_detail(&self) -> bool {
        self.dice.has_symbols() || self.adjustments.iter().any(|adjusting| adjusting.opposes())
    }

    /// Has all the opposing dice fall as one roll.
    fn suppose_opposition(&mut self, mut roll: Roll) {
        for adjusting in self.adjustments.iter_mut().filter(|adjusting| adjusting.opposes()) {
            adjusting.let_fall(std::mem::take(&mut roll));
        }
    }

    /// Leaves only what another way of the same hit has too.
    fn keep_common(&mut self, other: &RollState, otherwise: &Dice) {
        let (mut others, count) = (Vec::from_iter(&other.adjustments), self.adjustments.len());
        self.adjustments.retain(|own| {
            let label = own.credit.as_ref().map(|(label, _)| label);
            let is_alike = |other: &&PendingAdjustment| {
                other.figure() == own.figure() && other.credit.as_ref().map(|(label, _)| label) == label
            };
            others.iter().position(is_alike).map(|place| others.remove(place)).is_some()
        });
        let differs = count.max(other.adjustments.len()) > self.adjustments.len();
        if self.dice != other.dice || differs && self.dice.count() == 0 {
            self.dice = otherwise.clone();
        }
    }
}

impl Rules<'_> {
    /// The exact chance of success, and whether a judge could still overturn the result.
    pub fn preview_check(self, event: HookEventId) -> RuleResult<(f64, bool)> {
        self.roll_state(event).preview = true;
        if !self.modify(event, CHECK_MODIFY)? {
            return Ok((0.0, false));
        }
        self.hide_secrets(event);
        self.choose_dice(event);
        let (mut chance, is_opposed) = (0.0, self.roll_state(event).opposition().is_some());
        if is_opposed || self.is_heard(event, CHECK_OUTCOME) {
            self.each_success(event, |share| {
                chance += share;
                Ok(ControlFlow::Continue(()))
            })?;
        } else {
            let rolling = self.roll_state(event);
            let totals = rolling.spread(rolling.dice.odds().map_err(|error| error.cause)?.chances(), NO_FLOOR)?;
            let meets = |(total, _): &&(i64, f64)| rolling.against.is_some_and(|against| *total as f64 >= against);
            chance = totals.iter().filter(meets).map(|(_, share)| share).sum();
        }
        let judged = self.is_heard(event, CHECK_JUDGE);
        self.tell_forecast(event, "check", chance, None, judged);
        Ok((chance.clamp(0.0, 1.0), judged))
    }

    /// Has a check that is being previewed fall in each way, and visits those that succeed, with their chances.
    fn each_success(self, event: HookEventId, mut visit: impl FnMut(f64) -> RuleResult<ControlFlow<()>>) -> RuleResult {
        let rolling = self.roll_state(event).clone();
        let own = ways(&rolling.dice, self.is_heard(event, CHECK_OUTCOME))?;
        let opposing = ways(&rolling.opposition().unwrap_or_default(), false)?;
        if own.len() * opposing.len() > limits::PREVIEW_FACES {
            return Err(TOO_MANY.into());
        }
        'ways: for (roll, chance) in own {
            let result = roll.natural + rolling.dice.constant();
            for (total, share) in rolling.spread([(result, chance)].into_iter(), NO_FLOOR)? {
                for (other, part) in &opposing {
                    self.roll_state(event).roll = Some(roll.clone());
                    self.roll_state(event).suppose_opposition(other.clone());
                    self.read_faces(event, Some(total))?;
                    let succeeds = self.roll_state(event).success == Some(true);
                    if succeeds && visit(share * part)?.is_break() {
                        break 'ways;
                    }
                }
            }
        }
        *self.roll_state(event) = rolling;
        Ok(())
    }

    /// The mean of a hit, and the chance that it defeats its target, before anything absorbs it. If it follows from a
    /// check that has been previewed, they are over all the ways in which that succeeds.
    pub fn preview_damage(self, event: HookEventId) -> RuleResult<(f64, f64)> {
        self.roll_state(event).preview = true;
        let check = self.roll_state(event).check;
        let figures = match check.filter(|check| self.roll_state(*check).preview) {
            Some(check) => self.hit_after(check, event)?,
            None => self.hit(event)?,
        };
        let Some((mean, fells)) = figures else { return Ok((0.0, 0.0)) };
        self.tell_forecast(event, "damage", fells, Some(mean), self.is_heard(event, DAMAGE_ABSORB));
        Ok((mean, fells))
    }

    /// `None` if it is cancelled.
    fn hit(self, event: HookEventId) -> RuleResult<Option<(f64, f64)>> {
        let target = self.hook_event(event).target.ok_or("damage needs a `target`")?;
        if !self.modify(event, DAMAGE_MODIFY)? || !self.run(event, DAMAGE_REDUCE)? {
            return Ok(None);
        }
        self.hide_secrets(event);
        self.choose_dice(event);
        let rolling = self.roll_state(event);
        let totals = rolling.spread(rolling.dice.odds().map_err(|error| error.cause)?.chances(), 0)?;
        let hp = self.world().facts(target).hp().map_or(i64::MAX, i64::from);
        let mean = totals.iter().map(|(total, chance)| *total as f64 * chance).sum();
        let fells = totals.iter().filter(|(total, _)| *total >= hp).map(|(_, chance)| chance).sum::<f64>() + 0.0;
        Ok(Some((mean, fells)))
    }

    fn hit_after(self, check: HookEventId, event: HookEventId) -> RuleResult<Option<(f64, f64)>> {
        let fresh = self.hook_event(event).clone();
        let dice = self.roll_state(check).dice.clone();
        let (mut all, mut mean, mut fells, mut common) = (0.0, 0.0, 0.0, None::<RollState>);
        self.each_success(check, |chance| {
            *self.hook_event_mut(event) = fresh.clone();
            all += chance;
            if let Some(figures) = self.hit(event)? {
                mean += chance * figures.0;
                fells += chance * figures.1;
                let rolling = self.roll_state(event);
                common.get_or_insert_with(|| rolling.clone()).keep_common(&rolling, &dice);
            }
            // Handlers that have not looked at the check would do just the same for any other way.
            Ok(if self.roll_state(event).check_is_read.get() {
                ControlFlow::Continue(())
            } else {
                ControlFlow::Break(())
            })
        })?;
        Ok(common.map(|common| {
            *self.roll_state(event) = common;
            (mean / all, fells / all)
        }))
    }
}
