//! A record of the handlers, triggers and steps that run, for a creator to follow.

use super::{GameState, HookEventId};
use crate::pack::Origin;

/// A line of a pack's file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SourceLine {
    /// The id of the pack that the file is in.
    pub pack: String,
    /// As a [`Problem`](crate::problem::Problem) gives it.
    pub file: String,
    /// The line's number, counted from 1.
    pub line: u32,
}

impl SourceLine {
    /// The line that an origin points to, as plain data that does not keep the file's text.
    pub fn of(origin: &Origin) -> SourceLine {
        SourceLine { pack: origin.pack().to_string(), file: origin.source.shown.clone(), line: origin.line }
    }
}

/// What came of a handler or a trigger.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum TraceKind {
    /// A handler ran, and did not cancel the event.
    Handled,
    /// A handler ran, and cancelled the event.
    Cancelled,
    /// A trigger's conditions all held, so its steps are run, at once or after its delay.
    Fired,
    /// Which of its conditions did not hold, counted from 1, and how that reads.
    Stopped(usize, String),
    /// A step of a trigger, a trap or the like.
    Step,
}

/// One line of a trace: a handler, a trigger or a step, and what came of it.
#[derive(Clone, Debug)]
pub struct Trace {
    /// The round in which it ran.
    pub round: u32,
    /// How many calls it is inside.
    pub depth: u32,
    /// The hook and stage, the trigger's id, or the step.
    pub what: String,
    /// Who it is about.
    pub about: String,
    /// What came of it.
    pub passed: TraceKind,
    /// Where the handler or trigger is written. `None` for a step.
    pub position: Option<SourceLine>,
}

impl GameState {
    /// Notes one thing, if a trace is being kept. Gives its place.
    pub(super) fn note(
        &self,
        passed: TraceKind,
        origin: Option<&Origin>,
        words: impl FnOnce() -> (String, String),
    ) -> Option<usize> {
        if !self.tracing.get() {
            return None;
        }
        let (what, about) = words();
        let mut trace = self.trace.borrow_mut();
        let round = self.world().clock().round;
        let depth = self.depth.get();
        trace.push(Trace { round, depth, what, about, passed, position: origin.map(SourceLine::of) });
        Some(trace.len() - 1)
    }

    /// Who does what to whom in a hook event.
    pub(super) fn participants(&self, event: HookEventId) -> String {
        let (event, world) = (self.hook_event(event), self.world());
        let [actor, target] =
            [event.actor, event.target].map(|thing| thing.map(|thing| world.stats(thing).id.to_string()));
        let words = [
            actor,
            event.id.map(|id| id.to_string()),
            target.map(|id| format!("on {id}")),
            event.at.map(|at| format!("at {at}")),
        ];
        words.into_iter().flatten().collect::<Vec<_>>().join(" ")
    }
}
