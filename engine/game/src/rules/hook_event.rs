//! One running of a hook: who it concerns, and what its handlers have made of it so far.

use std::cell::{Ref, RefMut};
use std::sync::Arc;

use super::{Adjusting, GameState};
use crate::dice::{Dice, Roll};
use crate::grid::Square;
use crate::name::{Name, Tags};
use crate::pack::HookId;
use crate::value::{FunctionId, ThingId};
use crate::world::Subject;

/// A hook event's place among those of the transaction in progress.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct HookEventId(pub usize);

/// What Lua calls an event: a check, a hit, a deed.
#[derive(Clone, Debug)]
pub struct HookEvent {
    pub hook: HookId,
    /// The stage that is running, or that ran last.
    pub stage: usize,
    pub actor: Option<ThingId>,
    pub target: Option<ThingId>,
    pub with: Option<Subject>,
    pub tags: Tags,
    pub at: Option<Square>,
    pub from: Option<Square>,
    /// The action's name, the puzzle's id, the trap's deed or the game's outcome.
    pub id: Option<Name>,
    /// A puzzle's step, counted from 1, or the round.
    pub number: Option<u32>,
    /// An action that is taken outside the order of turns, and so costs nothing.
    pub free: bool,
    pub cancelled: bool,
    pub reason: Option<Arc<str>>,
    /// Only for checks and damage, so that a step or a turn stays cheap.
    pub rolling: Option<Box<RollState>>,
}

/// Dice and the adjustments made to them.
#[derive(Clone, Debug, Default)]
pub struct RollState {
    pub dice: Dice,
    pub adjustments: Vec<Adjusting>,
    pub roll: Option<Roll>,
    pub total: Option<i64>,
    pub against: Option<f64>,
    pub success: Option<bool>,
    /// A handler has read the total from the faces in its own way.
    pub counted: bool,
    pub best: bool,
    pub worst: bool,
    /// What a handler has ruled, whatever the total.
    pub verdict: Option<bool>,
    /// The check that a hit follows from.
    pub check: Option<HookEventId>,
    /// The hit whose dice this one shares.
    pub same_roll: Option<HookEventId>,
    /// The caller's own handler, which runs first in `modify`.
    pub own_handler: Option<FunctionId>,
    pub preview: bool,
    pub secret: bool,
    pub label: Option<Arc<str>>,
    /// How to tell of a success and of a failure.
    pub telling: [Option<Arc<str>>; 2],
}

impl HookEvent {
    pub fn new(hook: HookId, actor: Option<ThingId>, target: Option<ThingId>) -> HookEvent {
        HookEvent {
            hook,
            stage: 0,
            actor,
            target,
            with: None,
            tags: Tags::default(),
            at: None,
            from: None,
            id: None,
            number: None,
            free: false,
            cancelled: false,
            reason: None,
            rolling: None,
        }
    }

    pub(crate) fn roll_state_mut(&mut self) -> &mut RollState {
        self.rolling.get_or_insert_default()
    }
}

impl GameState {
    /// Begins a hook event. It has the tags of what it is done with as well as its own.
    pub fn open(&self, mut event: HookEvent) -> HookEventId {
        if let Some(with) = event.with {
            if let Some(tags) = self.world().tags_of(with) {
                event.tags.add_all(tags);
            }
        }
        let mut hook_events = self.hook_events.borrow_mut();
        hook_events.push(event);
        HookEventId(hook_events.len() - 1)
    }

    pub(crate) fn hook_event_count(&self) -> usize {
        self.hook_events.borrow().len()
    }

    pub(crate) fn hook_event(&self, event: HookEventId) -> Ref<'_, HookEvent> {
        Ref::map(self.hook_events.borrow(), |hook_events| &hook_events[event.0])
    }

    pub(crate) fn hook_event_mut(&self, event: HookEventId) -> RefMut<'_, HookEvent> {
        RefMut::map(self.hook_events.borrow_mut(), |hook_events| &mut hook_events[event.0])
    }

    pub(crate) fn roll_state(&self, event: HookEventId) -> RefMut<'_, RollState> {
        RefMut::map(self.hook_event_mut(event), HookEvent::roll_state_mut)
    }
}
