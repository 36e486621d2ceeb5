//! What the rules have just answered. Until the world changes they would answer the same, so they are not asked again.

use std::cell::RefMut;

use smallvec::SmallVec;

use super::{Choice, GameState, HookEventId};
use crate::value::ThingId;
use crate::world::Subject;

pub type Instruments = SmallVec<[Option<Subject>; 4]>;

/// A script could ask without end, and the lists are searched from the start.
const MOST: usize = 32;

#[derive(Default)]
pub struct LegalityCache {
    edition: Option<u64>,
    instruments: Vec<((ThingId, usize), Instruments)>,
    permitted: Vec<((ThingId, Choice), HookEventId)>,
}

impl LegalityCache {
    pub fn forget(&mut self) {
        self.edition = None;
    }

    pub fn instruments(&self, actor: ThingId, action: usize) -> Option<Instruments> {
        self.instruments
            .iter()
            .find(|(asked, _)| *asked == (actor, action))
            .map(|(_, instruments)| Instruments::from_slice(instruments))
    }

    pub fn note_instruments(&mut self, actor: ThingId, action: usize, instruments: &Instruments) {
        self.instruments
            .extend((self.instruments.len() < MOST).then(|| ((actor, action), Instruments::from_slice(instruments))));
    }

    /// The deed of a choice that has been found legal.
    pub fn permitted(&self, actor: ThingId, choice: Choice) -> Option<HookEventId> {
        self.permitted.iter().find(|(asked, _)| *asked == (actor, choice)).map(|(_, deed)| *deed)
    }

    pub fn note_permitted(&mut self, actor: ThingId, choice: Choice, deed: HookEventId) {
        self.permitted.extend((self.permitted.len() < MOST).then_some(((actor, choice), deed)));
    }
}

impl GameState {
    pub(super) fn legality_cache(&self) -> RefMut<'_, LegalityCache> {
        let mut legality_cache = self.legality_cache.borrow_mut();
        let edition = Some(self.world().edition());
        if std::mem::replace(&mut legality_cache.edition, edition) != edition {
            legality_cache.instruments.clear();
            legality_cache.permitted.clear();
        }
        legality_cache
    }
}
