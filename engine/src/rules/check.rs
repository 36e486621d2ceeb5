//! The check pipeline: before, modify, the dice fall, outcome, judge, after.

use super::{Frame, FrameId, Play, Rules, Step};
use crate::pack::stages::{CHECK_AFTER, CHECK_BEFORE, CHECK_JUDGE, CHECK_MODIFY, CHECK_OUTCOME};

const NO_FLOOR: i64 = i64::MIN;

impl Rules<'_> {
    pub fn check(self, frame: FrameId) -> Step {
        if !self.run(frame, CHECK_BEFORE)? || !self.modify(frame, CHECK_MODIFY)? {
            self.sum(frame).success = Some(false);
            self.tell_cancelled(frame);
            return Ok(());
        }
        self.let_dice_fall(frame)?;
        self.read_faces(frame, None)?;
        // Told before the judges run, so that one who asks a question is asking about dice on the table.
        self.tell_check(frame);
        let before = self.sum(frame).adjustments.len();
        self.run(frame, CHECK_JUDGE)?;
        self.spend(frame)?;
        if self.sum(frame).adjustments.len() != before {
            self.tell_check(frame);
        }
        self.run(frame, CHECK_AFTER).map(drop)
    }

    /// Works out the total, unless a preview gives one, and asks what these faces mean.
    pub fn read_faces(self, frame: FrameId, total: Option<i64>) -> Step {
        {
            let mut sum = self.sum(frame);
            let total = total.unwrap_or_else(|| sum.add_up(NO_FLOOR));
            let result =
                sum.roll.as_ref().map(|roll| roll.natural + sum.dice.constant()).filter(|_| sum.dice.count() > 0);
            (sum.best, sum.worst) = (result == Some(sum.dice.max()), result == Some(sum.dice.min()));
            sum.success = sum.against.map(|against| total as f64 >= against);
            sum.total = Some(total);
        }
        let stage = self.frame(frame).stage;
        let verdict = self.sum(frame).verdict;
        self.run(frame, CHECK_OUTCOME)?;
        self.frame_mut(frame).stage = stage.max(CHECK_OUTCOME.index);
        let mut sum = self.sum(frame);
        (sum.success, sum.verdict) = (verdict.or(sum.success), verdict);
        Ok(())
    }

    /// Rolls the main dice again, keeping every adjustment.
    pub fn reroll(self, frame: FrameId) -> Step {
        let dice = self.sum(frame).dice.clone();
        self.sum(frame).roll = Some(self.roll(&dice)?);
        self.read_faces(frame, None)
    }

    /// The exact chance of success, and whether a judge could still overturn the result.
    pub fn preview_check(self, frame: FrameId) -> Step<(f64, bool)> {
        self.sum(frame).preview = true;
        if !self.modify(frame, CHECK_MODIFY)? {
            return Ok((0.0, false));
        }
        self.hide_secrets(frame);
        self.sum(frame).choose_dice(&self.content.declared.die_sizes);
        let sum = self.sum(frame).clone();
        let mut chance = 0.0;
        if self.is_heard(frame, CHECK_OUTCOME) {
            for (roll, share) in sum.dice.falls().ok_or("these dice can fall in too many ways for exact odds")? {
                for (total, part) in sum.spread([(roll.natural + sum.dice.constant(), share)].into_iter(), NO_FLOOR)? {
                    self.sum(frame).roll = Some(roll.clone());
                    self.read_faces(frame, Some(total))?;
                    chance += if self.sum(frame).success == Some(true) { part } else { 0.0 };
                }
            }
            *self.sum(frame) = sum;
        } else {
            let totals = sum.spread(sum.dice.odds().map_err(|error| error.cause)?.chances(), NO_FLOOR)?;
            chance = totals
                .iter()
                .filter(|(total, _)| sum.against.is_some_and(|against| *total as f64 >= against))
                .map(|(_, part)| part)
                .sum();
        }
        let judged = self.is_heard(frame, CHECK_JUDGE);
        self.tell_forecast(frame, "check", chance, None, judged);
        Ok((chance.clamp(0.0, 1.0), judged))
    }
}

impl Play {
    /// A forecast for one of the party leaves out what the party cannot know.
    pub(super) fn hide_secrets(&self, frame: FrameId) {
        let actor = self.frame(frame).actor;
        if actor.is_some_and(|actor| self.world().sheet(actor).in_party()) {
            self.sum(frame).adjustments.retain(|adjusting| !adjusting.secret);
        }
    }

    fn tell_check(&self, frame: FrameId) {
        if !self.listening() {
            return;
        }
        let Frame { actor, target, .. } = *self.frame(frame);
        let sum = self.sum(frame).clone();
        let (who, label) =
            (if actor.is_some() { "%s: " } else { "" }, sum.label.as_deref().unwrap_or("Check").replace('%', "%%"));
        let template = match (sum.success, &sum.telling) {
            (Some(true), [Some(text), _]) | (Some(false), [_, Some(text)]) => text.to_string(),
            (Some(success), _) => format!("{who}{label} {}", if success { "succeeds" } else { "fails" }),
            (None, _) => format!("{who}{label} comes to {}", sum.total.unwrap_or(0)),
        };
        self.tell_roll("check", &template, [actor, target], &sum);
    }
}
