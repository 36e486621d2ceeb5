//! Timing the packs' functions, for a modder who wants to know which is slow.

use std::cell::RefCell;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::{Duration, Instant};

use super::{Program, Running};
use crate::pack::{Content, Origin};
use crate::rules::RuleResult;
use crate::value::FunctionId;

/// What one of a pack's functions has cost.
#[derive(Clone, Debug)]
pub struct Cost {
    /// Which function it is, as in `handler check.modify`.
    pub what: String,
    /// Where it is declared.
    pub at: Origin,
    /// How often it has been called, in play and in bots' heads.
    pub calls: u64,
    /// Its time, with what the engine did for it, and without that of the other functions that it set off.
    pub time: Duration,
}

/// The functions that are timed, in the order of their ids, each with its calls and its nanoseconds.
pub(super) type Timed = Vec<(FunctionId, Cost, [AtomicU64; 2])>;

thread_local! {
    /// The places of the functions that are running, and when the innermost was last charged. The arena's Lua state
    /// runs inside the game's, so this belongs to the thread.
    static RUNNING: RefCell<(Vec<usize>, Option<Instant>)> = RefCell::default();
}

fn functions(content: &Content) -> Vec<(FunctionId, String, Origin)> {
    let (declared, mut all) = (&content.declared, Vec::new());
    for hook in declared.hooks.all() {
        for (stage, handler) in hook.stages.iter().flat_map(|stage| stage.standing().map(move |one| (stage, one))) {
            let id = handler.id.map(|id| format!(" {id}")).unwrap_or_default();
            all.push((handler.function, format!("handler {}.{}{id}", hook.name, stage.name), handler.at.clone()));
        }
    }
    for action in &declared.actions {
        let parts = [
            ("run", Some(action.run)),
            ("offered", action.offered),
            ("with", action.with),
            ("targets", action.targets),
            ("refuse", action.refuse),
            ("allowance", action.allowance),
        ];
        for (part, function) in parts {
            all.extend(function.map(|it| (it, format!("action {}.{part}", action.name), action.at.clone())));
        }
    }
    let words = [("step", &declared.steps), ("condition", &declared.conditions), ("event", &declared.trigger_events)];
    for (sort, words) in words {
        all.extend(
            words.iter().filter_map(|(name, word)| Some((word.function?, format!("{sort} {name}"), word.at.clone()))),
        );
    }
    for (what, functions) in [("bot", &declared.bots), ("worth", &declared.worths)] {
        all.extend(functions.iter().map(|(function, at)| (*function, what.to_owned(), at.clone())));
    }
    for def in content.kinds_by_id.keys().filter_map(|id| content.def(*id)) {
        for (key, value) in &def.fields {
            let own = value.as_function().zip(def.origin.clone());
            all.extend(own.map(|(function, at)| (function, format!("{} {}.{key}", def.kind, def.id), at)));
        }
    }
    all
}

impl Program {
    /// From now on, every game that is started on these packs times their functions.
    pub fn start_profile(&self, content: &Content) {
        let mut all = functions(content);
        all.sort_by_key(|(function, ..)| function.0);
        all.dedup_by_key(|(function, ..)| *function);
        let blank =
            |(function, what, at)| (function, Cost { what, at, calls: 0, time: Duration::ZERO }, Default::default());
        self.timed.get_or_init(|| all.into_iter().map(blank).collect());
    }

    /// What each function that has been called has cost so far.
    pub fn costs(&self) -> impl Iterator<Item = Cost> {
        let all = self.timed.get().into_iter().flatten().map(|(_, cost, [calls, time])| Cost {
            calls: calls.load(Relaxed),
            time: Duration::from_nanos(time.load(Relaxed)),
            ..cost.clone()
        });
        all.filter(|cost| cost.calls > 0)
    }
}

/// Charges the time so far to the innermost function, and then changes which are running.
#[expect(clippy::disallowed_methods, reason = "the times are only reported, and never shape a result")]
fn switch(program: &Program, change: impl FnOnce(&mut Vec<usize>)) {
    RUNNING.with_borrow_mut(|(running, since)| {
        let now = Instant::now();
        let innermost = running.last().and_then(|place| program.timed.get()?.get(*place));
        if let Some(((.., [_, time]), since)) = innermost.zip(since.replace(now)) {
            time.fetch_add((now - since).as_nanos() as u64, Relaxed);
        }
        change(running);
    });
}

pub(super) fn enter(program: &Program, place: u32) {
    if let Some((.., [calls, _])) = program.timed.get().and_then(|all| all.get(place as usize)) {
        calls.fetch_add(1, Relaxed);
    }
    switch(program, |running| running.push(place as usize));
}

pub(super) fn depth() -> usize {
    RUNNING.with_borrow(|(running, _)| running.len())
}

/// Ends the calls above a depth, whether they have returned or failed.
pub(super) fn unwind(program: &Program, depth: usize) {
    switch(program, |running| running.truncate(depth));
}

impl Running<'_> {
    /// Puts a timed function in the place of each that is to be profiled, so that calls from Lua count too.
    pub(super) fn time_functions(&self) -> RuleResult {
        for (place, (function, ..)) in self.program.timed.get().into_iter().flatten().enumerate() {
            let base = self.stack.height();
            let sandbox = self.stack.push_anchored(self.anchors()?.sandbox);
            let mut made = self.protected_call(Some(1), || {
                self.stack.push_text("timed");
                self.stack.get(sandbox);
                self.push_value(&(place as u32).into())?;
                self.push_function(*function).map(|()| 2)
            })?;
            let timed = self.stack.anchor(made.next().ok_or("the sandbox gave no function")?);
            if let Some(kept) = self.names.borrow_mut().functions.get_mut(function.0 as usize) {
                *kept = timed;
            }
            self.stack.truncate(base);
        }
        Ok(())
    }
}
