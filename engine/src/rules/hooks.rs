//! Runs one stage of a hook: the handlers whose filters match, then the triggers that wait on it.

use super::{Access, Argument, Frame, FrameId, Passed, Rules, Step};
use crate::name::Tags;
use crate::pack::{Handler, StageId};
use crate::value::ThingId;

impl Rules<'_> {
    fn applies(self, handler: &Handler, frame: FrameId) -> bool {
        let frame = self.frame(frame);
        let tagged = |wanted: &Tags, thing: Option<ThingId>| {
            wanted.iter().all(|tag| thing.is_some_and(|thing| self.world().sheet(thing).tags.has(tag)))
        };
        handler.tags.iter().all(|tag| frame.tags.has(tag))
            && tagged(&handler.actor, frame.actor)
            && tagged(&handler.target, frame.target)
            && handler.displaced_by.iter().all(|by| self.is_set_aside(by, None))
    }

    /// The first of these handlers that applies, and those after it.
    fn next_to_apply(self, handlers: &[Handler], id: FrameId) -> Option<(&Handler, &[Handler])> {
        if handlers.is_empty() {
            return None;
        }
        let (frame, world) = (self.frame(id), self.world());
        let sieve = |thing: Option<ThingId>| thing.map(|thing| world.sheet(thing).tags.sieve()).unwrap_or_default();
        let (own, actor, target) = (frame.tags.sieve(), sieve(frame.actor), sieve(frame.target));
        let place = handlers.iter().position(|handler| {
            own.may_hold(handler.tags.sieve())
                && actor.may_hold(handler.actor.sieve())
                && target.may_hold(handler.target.sieve())
                && self.applies(handler, id)
        });
        handlers[place?..].split_first().filter(|_| !frame.cancelled)
    }

    /// Whether any handler would run at this stage.
    pub(super) fn is_heard(self, frame: FrameId, stage: StageId) -> bool {
        self.content.declared.hooks.stage(stage).handlers.iter().any(|handler| self.applies(handler, frame))
    }

    /// Runs a stage, stopping at a handler that cancels. Gives whether the frame still stands.
    pub fn run(self, frame: FrameId, id: StageId) -> Step<bool> {
        let stage = self.play.content.declared.hooks.stage(id);
        let standing = || !self.frame(frame).cancelled;
        self.frame_mut(frame).stage = id.index;
        if self.silenced.get() {
            return Ok(true);
        }
        let access = if stage.pure { Access::Read } else { self.access() };
        let mut handlers = &stage.handlers[..];
        while let Some((handler, later)) = self.next_to_apply(handlers, frame) {
            handlers = later;
            if self.is_set_aside(&handler.at, None) {
                continue;
            }
            let noted = self.note(Passed::Handled, Some(&handler.at), || {
                (format!("{}.{}", self.content.declared.hooks.hook(id.hook).name, stage.name), self.cast_of(frame))
            });
            let ran = self.with_access(access, || self.call(handler.function, &[Argument::Frame(frame)], 0));
            ran.map_err(|halt| self.blame_rule(halt, &handler.at))?;
            if let Some(place) = noted.filter(|_| !standing()) {
                self.trace.borrow_mut()[place].passed = Passed::Cancelled;
            }
        }
        if access == Access::Write && !self.dungeon.triggers.is_empty() && standing() {
            self.fire_triggers(frame, id)?;
        }
        Ok(standing())
    }

    /// Runs a stage on a frame of its own.
    pub fn announce(self, stage: StageId, actor: Option<ThingId>, target: Option<ThingId>) -> Step<bool> {
        self.run(self.open(Frame::new(stage.hook, actor, target)), stage)
    }

    /// Runs the caller's own handler and then everyone's, at a stage that only adjusts.
    pub(super) fn modify(self, frame: FrameId, stage: StageId) -> Step<bool> {
        let own = self.sum(frame).own_handler;
        if let Some(own) = own {
            self.frame_mut(frame).stage = stage.index;
            self.query(own, &[Argument::Frame(frame)])?;
        }
        self.run(frame, stage)
    }
}
