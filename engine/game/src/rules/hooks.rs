//! Runs one stage of a hook: the handlers whose filters match, then the triggers that wait on it.

use super::{Access, Argument, HookEvent, HookEventId, RuleResult, Rules, TraceKind};
use crate::name::Tags;
use crate::pack::{Handler, StageId};
use crate::value::{FunctionId, ThingId};

impl Rules<'_> {
    /// Whether a handler's filters let an event through, whose actor and target have these tags.
    fn applies(self, handler: &Handler, own: &Tags, [actor, target]: [Option<&Tags>; 2]) -> bool {
        let has_all =
            |wanted: &Tags, tags: Option<&Tags>| wanted.iter().all(|tag| tags.is_some_and(|tags| tags.has(tag)));
        has_all(&handler.tags, Some(own))
            && has_all(&handler.actor, actor)
            && has_all(&handler.target, target)
            && handler.displaced_by.iter().all(|by| self.is_set_aside(by, None))
    }

    /// The first of these handlers that applies, and those after it.
    fn next_to_apply(self, handlers: &[Handler], id: HookEventId) -> Option<(&Handler, &[Handler])> {
        if handlers.is_empty() {
            return None;
        }
        let (event, world) = (self.hook_event(id), self.world());
        let tags = world.tags_of_each([event.actor, event.target]);
        let own = event.tags.bloom();
        let [actor, target] = tags.map(|tags| tags.map(Tags::bloom).unwrap_or_default());
        let place = handlers.iter().position(|handler| {
            own.may_hold(handler.tags.bloom())
                && actor.may_hold(handler.actor.bloom())
                && target.may_hold(handler.target.bloom())
                && self.applies(handler, &event.tags, tags)
        });
        handlers[place?..].split_first().filter(|_| !event.cancelled)
    }

    /// Whether any handler would run at this stage.
    pub(super) fn is_heard(self, event: HookEventId, stage: StageId) -> bool {
        let (event, world) = (self.hook_event(event), self.world());
        let tags = world.tags_of_each([event.actor, event.target]);
        self.content.declared.hooks.stage(stage).handlers.iter().any(|handler| self.applies(handler, &event.tags, tags))
    }

    /// A digest of the handlers whose filters let an event with these tags through, whoever it is about.
    pub(crate) fn listeners(self, tags: &Tags, stage: StageId) -> u64 {
        let hears = |wanted: &Tags| tags.bloom().may_hold(wanted.bloom()) && wanted.iter().all(|tag| tags.has(tag));
        let handlers = self.content.declared.hooks.stage(stage).handlers.iter().zip(1..);
        let places = handlers.filter(|(handler, _)| hears(&handler.tags)).map(|(_, place)| place);
        places.fold(0, |digest: u64, place| digest.wrapping_mul(0x0100_0000_01b3).wrapping_add(place))
    }

    /// Runs a stage, stopping at a handler that cancels. Gives whether the hook event still stands.
    pub fn run(self, event: HookEventId, id: StageId) -> RuleResult<bool> {
        let stage = self.state.content.declared.hooks.stage(id);
        let standing = || !self.hook_event(event).cancelled;
        self.hook_event_mut(event).stage = id.index;
        if self.silenced.get() {
            return Ok(true);
        }
        let access = if stage.pure { Access::Read } else { self.access() };
        let mut handlers = &stage.handlers[..];
        while let Some((handler, later)) = self.next_to_apply(handlers, event) {
            handlers = later;
            if self.is_set_aside(&handler.at, None) {
                continue;
            }
            let noted = self.note(TraceKind::Handled, Some(&handler.at), || {
                (format!("{}.{}", self.content.declared.hooks.hook(id.hook).name, stage.name), self.participants(event))
            });
            let ran = self.with_access(access, || self.call_about(handler.function, event));
            ran.map_err(|halt| self.blame_rule(halt, &handler.at))?;
            if let Some(place) = noted.filter(|_| !standing()) {
                self.trace.borrow_mut()[place].passed = TraceKind::Cancelled;
            }
        }
        if access == Access::Write && !self.dungeon.triggers.is_empty() && standing() && !self.hides_the_plot() {
            let outer = self.running.replace(Some(event));
            let fired = self.fire_triggers(event, id);
            self.running.set(outer);
            fired?;
        }
        Ok(standing())
    }

    /// Calls a handler or an action with its event.
    #[inline]
    pub(super) fn call_about(self, function: FunctionId, event: HookEventId) -> RuleResult {
        let outer = self.running.replace(Some(event));
        let ran = self.call(function, &[Argument::HookEvent(event)], 0);
        self.running.set(outer);
        ran.map(drop)
    }

    /// Runs a stage on an event of its own.
    pub fn announce(self, stage: StageId, actor: Option<ThingId>, target: Option<ThingId>) -> RuleResult<bool> {
        self.run(self.open(HookEvent::new(stage.hook, actor, target)), stage)
    }

    /// Runs the caller's own handler and then everyone's, at a stage that only adjusts.
    pub(super) fn modify(self, event: HookEventId, stage: StageId) -> RuleResult<bool> {
        let own = self.roll_state(event).own_handler;
        if let Some(own) = own {
            self.hook_event_mut(event).stage = stage.index;
            self.query(own, &[Argument::HookEvent(event)])?;
        }
        self.run(event, stage)
    }
}
