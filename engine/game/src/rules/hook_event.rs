//! One running of a hook: who it concerns, and what its handlers have made of it so far.

use std::cell::{Cell, Ref, RefMut};
use std::sync::Arc;

use super::{GameState, PendingAdjustment};
use crate::dice::{Dice, Roll};
use crate::grid::Square;
use crate::name::{Name, Tags};
use crate::pack::HookId;
use crate::value::{FunctionId, ThingId, Value};
use crate::world::Subject;

/// A hook event's place among those of the transaction in progress.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct HookEventId(pub usize);

/// What Lua calls an event: a check, a hit, a deed.
#[derive(Clone, Debug)]
pub struct HookEvent {
    /// The hook that is being run.
    pub hook: HookId,
    /// The stage that is running, or that ran last.
    pub stage: usize,
    /// The thing that does it, if any does.
    pub actor: Option<ThingId>,
    /// The thing that it is done to, if any.
    pub target: Option<ThingId>,
    /// What it is done with, such as a weapon, a spell or an effect.
    pub with: Option<Subject>,
    /// The tags that handlers filter on. Once the event is opened, they include those of `with`.
    pub tags: Tags,
    /// The square that it is aimed at or happens on, if any.
    pub at: Option<Square>,
    /// For a step, the square that the mover leaves.
    pub from: Option<Square>,
    /// The action's name, the puzzle's id, the trap's deed or the game's outcome.
    pub id: Option<Name>,
    /// A puzzle's step, counted from 1, or the round.
    pub number: Option<u32>,
    /// An action that is taken outside the order of turns, and so costs nothing.
    pub free: bool,
    /// A handler has cancelled it, so no later handler or trigger runs.
    pub cancelled: bool,
    /// Why it was cancelled, in words for the player, if the handler said.
    pub reason: Option<Value>,
    /// Only for checks and damage, so that a step or a turn stays cheap.
    pub rolling: Option<Box<RollState>>,
}

/// Dice and the adjustments made to them.
#[derive(Clone, Debug, Default)]
pub struct RollState {
    /// The main dice. Adjustments that resize or replace them are applied just before they fall.
    pub dice: Dice,
    /// Those made so far, in the order made.
    pub adjustments: Vec<PendingAdjustment>,
    /// How the main dice fell, or `None` until they have.
    pub roll: Option<Roll>,
    /// What the roll comes to with its adjustments, or `None` until it has been added up.
    pub total: Option<i64>,
    /// The total that a check must reach to succeed, if it has one.
    pub against: Option<f64>,
    /// Whether the check has succeeded. `None` until it is decided, and for a roll that nothing decides.
    pub success: Option<bool>,
    /// A handler has read the total from the faces in its own way.
    pub counted: bool,
    /// A check's main dice came to the most that they can. False if there are no dice.
    pub best: bool,
    /// A check's main dice came to the least that they can. False if there are no dice.
    pub worst: bool,
    /// What a handler has ruled, whatever the total.
    pub verdict: Option<bool>,
    /// The check that a hit follows from.
    pub check: Option<HookEventId>,
    /// A handler has looked at that check.
    pub check_is_read: Cell<bool>,
    /// The hit whose dice this one shares.
    pub same_roll: Option<HookEventId>,
    /// The caller's own handler, which runs first in `modify`.
    pub own_handler: Option<FunctionId>,
    /// Only the odds are being worked out: no dice really fall, and nothing is spent.
    pub preview: bool,
    /// The roll is made in secret, and the party is not shown it.
    pub secret: bool,
    /// What players are told that the roll is, if the caller named it.
    pub label: Option<Value>,
    /// How to tell of a success and of a failure.
    pub telling: [Option<Arc<str>>; 2],
}

impl HookEvent {
    /// An event at its hook's first stage, with no tags, square or dice. [`GameState::open`] begins it.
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
        if let Some(with) = event.with
            && let Some(tags) = self.world().tags_of(with)
        {
            event.tags.add_all(tags);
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
