//! What the rules have just answered. Until the world changes they would answer the same, so they are not asked again.

use std::cell::RefMut;

use smallvec::SmallVec;

use super::{Choice, FrameId, Play};
use crate::value::ThingId;
use crate::world::Subject;

pub type Means = SmallVec<[Option<Subject>; 4]>;

/// A script could ask without end, and the lists are searched from the start.
const MOST: usize = 32;

#[derive(Default)]
pub struct Recall {
    edition: Option<u64>,
    means: Vec<((ThingId, usize), Means)>,
    permitted: Vec<((ThingId, Choice), FrameId)>,
}

impl Recall {
    pub fn forget(&mut self) {
        self.edition = None;
    }

    pub fn means(&self, actor: ThingId, action: usize) -> Option<Means> {
        self.means.iter().find(|(asked, _)| *asked == (actor, action)).map(|(_, means)| Means::from_slice(means))
    }

    pub fn note_means(&mut self, actor: ThingId, action: usize, means: &Means) {
        self.means.extend((self.means.len() < MOST).then(|| ((actor, action), Means::from_slice(means))));
    }

    /// The deed of a choice that has been found legal.
    pub fn permitted(&self, actor: ThingId, choice: Choice) -> Option<FrameId> {
        self.permitted.iter().find(|(asked, _)| *asked == (actor, choice)).map(|(_, deed)| *deed)
    }

    pub fn note_permitted(&mut self, actor: ThingId, choice: Choice, deed: FrameId) {
        self.permitted.extend((self.permitted.len() < MOST).then_some(((actor, choice), deed)));
    }
}

impl Play {
    pub(super) fn recall(&self) -> RefMut<'_, Recall> {
        let (mut recall, edition) = (self.recall.borrow_mut(), Some(self.world().edition));
        if std::mem::replace(&mut recall.edition, edition) != edition {
            recall.means.clear();
            recall.permitted.clear();
        }
        recall
    }
}
