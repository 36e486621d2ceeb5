//! The odds of an action whose preview gives none.
//!
//! It is run in the head, with every handler silent, only to see which check and which hit it comes to first. Those
//! are then previewed as a pack would have previewed them, so nothing is told that a preview would not tell.

use super::{Halt, HookEventId, Imagining, RuleResult, Rules, Seat};
use crate::dice::Sample;
use crate::value::ThingId;

/// How far a rehearsal has got.
#[derive(Clone, Copy, Debug)]
pub struct Rehearsal {
    doer: ThingId,
    has_checked: bool,
}

impl Rules<'_> {
    /// Tells the forecasts of a deed's first check and first hit.
    pub(super) fn rehearse(self, action: usize, deed: HookEventId) {
        let Some(doer) = self.hook_event(deed).actor else { return };
        let mut imagining = Imagining::tallied(Seat::of(self.world().stats(doer)), Sample::Level(0.6));
        imagining.rehearsal = Some(Rehearsal { doer, has_checked: false });
        // It ends at the first hit, or at whatever it cannot do without its handlers.
        drop(self.imagine(imagining, || {
            self.blur();
            self.silenced.set(true);
            self.call_about(self.action(action).run, deed)
        }));
        self.silenced.set(false);
    }

    #[inline]
    pub(super) fn rehearsal(self) -> Option<Rehearsal> {
        self.silenced.get().then(|| self.imagined()?.rehearsal).flatten()
    }

    fn aloud<T>(self, preview: impl FnOnce() -> RuleResult<T>) -> RuleResult<T> {
        self.silenced.set(false);
        self.telling.borrow_mut().listening = true;
        let told = preview();
        self.telling.borrow_mut().listening = false;
        self.silenced.set(true);
        told
    }

    /// It goes the doer's way, so that what follows from it comes next.
    pub(super) fn rehearse_check(self, rehearsal: Rehearsal, event: HookEventId) -> RuleResult {
        if !rehearsal.has_checked && !self.roll_state(event).secret {
            self.aloud(|| self.preview_check(event))?;
        }
        if let Some(mut imagining) = self.imagined() {
            imagining.rehearsal = Some(Rehearsal { has_checked: true, ..rehearsal });
        }
        self.let_dice_fall(event)?;
        self.read_faces(event, None)?;
        let is_own = self.hook_event(event).actor.is_none_or(|roller| roller == rehearsal.doer);
        self.roll_state(event).success = Some(is_own);
        Ok(())
    }

    pub(super) fn rehearse_damage(self, event: HookEventId) -> RuleResult {
        self.aloud(|| self.preview_damage(event))?;
        Err(Halt::from("the rehearsal is over"))
    }
}
