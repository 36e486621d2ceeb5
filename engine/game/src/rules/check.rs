//! The check pipeline: before, modify, the dice fall, outcome, judge, after.

use super::{GameState, HookEventId, RuleResult, Rules};
use crate::pack::stages::{CHECK_AFTER, CHECK_BEFORE, CHECK_JUDGE, CHECK_MODIFY, CHECK_OUTCOME};
use crate::translatable;

pub(super) const NO_FLOOR: i64 = i64::MIN;

impl Rules<'_> {
    /// Makes a check, and leaves its result in the event's roll state. One cancelled before the dice fall is a failure.
    pub fn check(self, event: HookEventId) -> RuleResult {
        if let Some(rehearsal) = self.rehearsal() {
            return self.rehearse_check(rehearsal, event);
        } else if !self.run(event, CHECK_BEFORE)? || !self.modify(event, CHECK_MODIFY)? {
            self.roll_state(event).success = Some(false);
            self.tell_cancelled(event);
            return Ok(());
        }
        if self.hides_the_plot() {
            self.hide_secrets(event);
        }
        self.let_dice_fall(event)?;
        self.read_faces(event, None)?;
        // Told before the judges run, so that one who asks a question is asking about dice on the table.
        self.tell_check(event);
        let before = self.roll_state(event).adjustments.len();
        self.run(event, CHECK_JUDGE)?;
        self.spend(event)?;
        if self.roll_state(event).adjustments.len() != before {
            self.tell_check(event);
        }
        if let Some(mut imagining) = self.imagined() {
            let rolling = self.roll_state(event);
            imagining.note(rolling.total.unwrap_or(0));
            // In a glance all dice fall alike, and so the better of two would look just like one.
            imagining.note(rolling.dice.count().into());
            imagining.note(2 * rolling.to_meet().unwrap_or(0.0) as i64 + i64::from(rolling.success == Some(true)));
        }
        self.run(event, CHECK_AFTER).map(drop)
    }

    /// Works out the total, unless a preview gives one, and asks what these faces mean.
    pub fn read_faces(self, event: HookEventId, total: Option<i64>) -> RuleResult {
        {
            let mut rolling = self.roll_state(event);
            let total = total.unwrap_or_else(|| rolling.add_up(NO_FLOOR));
            let result = rolling
                .roll
                .as_ref()
                .map(|roll| roll.natural + rolling.dice.constant())
                .filter(|_| rolling.dice.count() > 0);
            rolling.best = result == Some(rolling.dice.max());
            rolling.worst = result == Some(rolling.dice.min());
            rolling.success = rolling.to_meet().map(|against| total as f64 >= against);
            rolling.total = Some(total);
        }
        let stage = self.hook_event(event).stage;
        let verdict = self.roll_state(event).verdict;
        self.run(event, CHECK_OUTCOME)?;
        self.hook_event_mut(event).stage = stage.max(CHECK_OUTCOME.index);
        let mut rolling = self.roll_state(event);
        rolling.success = verdict.or(rolling.success);
        rolling.verdict = verdict;
        Ok(())
    }

    /// Rolls the main dice again, keeping every adjustment.
    pub fn reroll(self, event: HookEventId) -> RuleResult {
        let dice = self.roll_state(event).dice.clone();
        let roll = self.roll_about(self.secret_subject(event), self.thrower(event).as_ref(), &dice)?;
        self.roll_state(event).roll = Some(roll);
        self.read_faces(event, None)
    }
}

impl GameState {
    /// A forecast for one of the party leaves out what the party cannot know.
    pub(super) fn hide_secrets(&self, event: HookEventId) {
        let actor = self.hook_event(event).actor;
        if actor.is_some_and(|actor| self.world().stats(actor).in_party()) {
            self.roll_state(event).adjustments.retain(|adjusting| !adjusting.secret);
        }
    }

    fn tell_check(&self, event: HookEventId) {
        if !self.listening() {
            return;
        }
        let has_actor = self.hook_event(event).actor.is_some();
        let mut open = self.roll_state(event).clone();
        let secrets = open.adjustments.extract_if(.., |adjusting| adjusting.secret).count();
        let open_total = (secrets > 0 && !open.counted).then(|| open.add_up(NO_FLOOR));
        let template = match (open.success, &open.telling, has_actor) {
            (Some(true), [Some(own), _], _) | (Some(false), [_, Some(own)], _) => own,
            (Some(true), _, true) => translatable!("%1: %3 succeeds"),
            (Some(true), _, false) => translatable!("%3 succeeds"),
            (Some(false), _, true) => translatable!("%1: %3 fails"),
            (Some(false), _, false) => translatable!("%3 fails"),
            (None, _, true) => translatable!("%1: %3 comes to %4"),
            (None, _, false) => translatable!("%3 comes to %4"),
        };
        let more = [
            open.label.clone().unwrap_or(translatable!("Check").into()),
            open_total.or(open.total).unwrap_or(0).into(),
        ];
        self.tell_roll("check", template, &more, event, |record| record.concealed.total = open_total);
    }
}
