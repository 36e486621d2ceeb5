//! The budget, and turning a script's failure into a problem with the right pack, file and line.

use std::cell::Cell;
use std::time::{Duration, Instant};

use cpu_time::ThreadTime;

use super::stack::Slot;
use super::{Running, Vm};
use crate::limits;
use crate::pack::Origin;
use crate::problem::Problem;
use crate::rules::{Blame, Halt, RuleResult};

/// How many of Luau's interrupts pass between looks at the clock. No call, however slow, is made without one.
const CLOCK_INTERVAL: u32 = 64;
/// How long a transaction runs before the thread's own clock, which is slow to read, is started.
const GRACE: Duration = Duration::from_millis(20);
/// How many bytes scripts may hand over between measurings of the state.
const WEIGHING_INTERVAL: usize = 16 << 20;
/// Luau does not collect its garbage when memory runs short, so its own cap is so many times what scripts may hold.
pub(super) const ROOM_FOR_GARBAGE: usize = 3;
/// What the scripts' copy of one thing takes, at most.
const BYTES_A_THING: usize = 4 << 10;
/// How many calls of its stack an error names.
const MOST_CALLS: usize = 12;
const OUT_OF_MEMORY: &str = "not enough memory";

/// Counted in Luau's interrupts, so that it runs out at the same point on every machine.
#[derive(Debug, Default)]
pub(super) struct Budget {
    spent: Cell<i64>,
    /// What has been spent in bots' heads. Each thing that they imagine may take what is left of the budget.
    imagined: Cell<i64>,
    /// How many times over the limits it is given, for the size of its game.
    extra_shares: Cell<u32>,
    /// Interrupts between looks, and those to come before the next.
    interval: Cell<u32>,
    unspent: Cell<u32>,
    /// When next to read the thread's clock, and its first reading.
    deadline: Cell<Option<Instant>>,
    timed_from: Cell<Option<Duration>>,
    /// What had been spent when the innermost call from the engine began.
    at_call: Cell<i64>,
    /// About how many bytes scripts have handed over since the state was last measured.
    unweighed: Cell<usize>,
    /// A bot is thinking, which runs the rules many times over.
    is_thinking: Cell<bool>,
}

impl Budget {
    pub fn spent(&self) -> i64 {
        self.spent.get()
    }

    pub fn imagined(&self) -> i64 {
        self.imagined.get()
    }

    /// Gives back what something imagined has spent, and counts it as thought.
    pub fn refund(&self, spent: i64) {
        let used = self.spent.replace(spent) - spent;
        self.imagined.set(self.imagined.get() + used);
    }

    /// For after work that has had a clock of its own.
    pub fn restart_the_clock(&self) {
        self.timed_from.set(None);
    }

    /// For the rest of this choice, the clock allows for a bot's thinking.
    pub fn allow_thought(&self) {
        self.is_thinking.set(true);
    }
}

pub(super) fn check_search(comparisons: f64) -> Result<(), String> {
    if comparisons > limits::SEARCH as f64 {
        return Err(format!("a text's length times a pattern's is at most {}, in one search", limits::SEARCH));
    }
    Ok(())
}

pub(super) fn spent_message() -> String {
    format!("this script has used up its budget of {} calls and loop turns; does a loop never end?", limits::BUDGET)
}

#[cold]
fn overspent() -> Halt {
    Halt::Fault(Problem::new(spent_message()).into(), Blame::Greediest)
}

#[cold]
fn overdue(allowed: Duration) -> Halt {
    let cause = format!("this script has used up its budget of {allowed:?}; does a loop never end?");
    Halt::Fault(Problem::new(cause).into(), Blame::Greediest)
}

pub(super) fn memory_message() -> String {
    format!("this script has used more than the {} MB of memory that scripts may have", limits::MEMORY >> 20)
}

/// Parts `chunk:line: cause` into its chunk, line and cause.
pub(super) fn split_position(message: &str) -> Option<(&str, u32, &str)> {
    let (place, cause) = message.split_once(": ")?;
    let (chunk, line) = place.rsplit_once(':')?;
    Some((chunk, line.parse().ok()?, cause))
}

impl Vm {
    #[inline]
    pub(super) fn charge(&self, amount: i64) -> RuleResult {
        let spent = self.budget.spent.get() + amount;
        self.budget.spent.set(spent);
        if spent <= limits::BUDGET || spent <= limits::BUDGET * i64::from(self.shares()) {
            Ok(())
        } else {
            Err(overspent())
        }
    }

    fn shares(&self) -> u32 {
        1 + self.budget.extra_shares.get()
    }

    pub(super) fn is_out_of_thought(&self) -> bool {
        self.budget.imagined() > limits::THOUGHT * i64::from(self.shares())
    }

    /// A rule may visit every thing, so a game with more of them gets more of each limit.
    pub(super) fn allow_for(&self, things: usize) {
        let extra = (things.min(limits::THINGS) / limits::THINGS_A_BUDGET) as u32;
        if self.budget.extra_shares.replace(extra) != extra {
            self.lua.limit_memory(ROOM_FOR_GARBAGE * self.memory_allowed());
        }
    }

    fn memory_allowed(&self) -> usize {
        limits::MEMORY + self.budget.extra_shares.get() as usize * limits::THINGS_A_BUDGET * BYTES_A_THING
    }

    /// Garbage does not count.
    fn mind_the_memory(&self) -> RuleResult {
        if self.lua.memory_used() > self.memory_allowed() {
            self.lua.collect_garbage();
            if self.lua.memory_used() > self.memory_allowed() {
                return Err(Halt::Fault(Problem::new(memory_message()).into(), Blame::Caller));
            }
        }
        Ok(())
    }

    /// For a search of text that may take so many comparisons, during which Luau seldom interrupts.
    pub(super) fn allow_search(&self, comparisons: f64) -> RuleResult {
        check_search(comparisons)?;
        self.budget.interval.set(1);
        self.budget.unspent.set(1);
        Ok(())
    }

    /// Counts what may end up in the game's state. Gives the count so far.
    pub(super) fn weigh(&self, bytes: usize) -> usize {
        self.budget.unweighed.set(self.budget.unweighed.get().saturating_add(bytes));
        self.budget.unweighed.get()
    }

    /// Stops a script that would fill the engine's memory, which Luau's own cap knows nothing of.
    #[inline]
    pub(super) fn mind_the_state(&self) -> RuleResult {
        let Some(state) = self.state() else { return Ok(()) };
        let cause = if state.telling.borrow().bytes > limits::STORY_BYTES {
            format!("this script has told more than {} MB of story in one choice", limits::STORY_BYTES >> 20)
        } else if self.budget.unweighed.get() <= WEIGHING_INTERVAL {
            return Ok(());
        } else {
            self.budget.unweighed.set(0);
            if state.fits(limits::STATE_BYTES) {
                return Ok(());
            }
            format!(
                "this script has grown the game past the {} MB of memory that it may have",
                limits::STATE_BYTES >> 20
            )
        };
        Err(Halt::Fault(Problem::new(cause).into(), Blame::Caller))
    }

    /// Counts one interrupt. Gives whether it is time for [`Vm::look_at_budget`].
    #[inline]
    pub(super) fn tick(&self) -> bool {
        self.budget.unspent.set(self.budget.unspent.get().saturating_sub(1));
        self.budget.unspent.get() == 0
    }

    #[expect(clippy::disallowed_methods, reason = "the clock only stops a runaway script, and never shapes a result")]
    pub(super) fn look_at_budget(&self) -> RuleResult {
        let now = Instant::now();
        self.charge(self.budget.interval.get().into())?;
        // The game itself goes on, and the bot goes by what it has found.
        if self.is_out_of_thought() && self.game().is_imagined() {
            return Err(overspent());
        }
        self.mind_the_memory()?;
        match self.budget.deadline.get() {
            None => self.budget.deadline.set(Some(now + GRACE)),
            Some(deadline) if now > deadline => self.budget.deadline.set(Some(now + self.time_left()?)),
            Some(_) => {}
        }
        self.budget.unspent.set(self.budget.interval.get());
        Ok(())
    }

    /// In the thread's own time, so that a busy or suspended machine fails no sound script.
    #[cold]
    fn time_left(&self) -> RuleResult<Duration> {
        let allowed = if self.budget.is_thinking.get() { limits::THINKING } else { limits::BACKSTOP } * self.shares();
        let used = ThreadTime::try_now().map_err(|_| overdue(allowed))?.as_duration();
        let from = self.budget.timed_from.get().unwrap_or(used);
        self.budget.timed_from.set(Some(from));
        allowed.checked_sub(used.saturating_sub(from)).ok_or_else(|| overdue(allowed))
    }

    /// Runs something with a fresh budget, where Luau may raise an error.
    pub(super) fn guarded<T>(&self, run: impl FnOnce(&Running) -> RuleResult<T>) -> RuleResult<T> {
        self.budget.spent.set(0);
        self.budget.imagined.set(0);
        self.budget.is_thinking.set(false);
        self.budget.deadline.set(None);
        self.budget.timed_from.set(None);
        self.budget.interval.set(CLOCK_INTERVAL);
        self.budget.unspent.set(CLOCK_INTERVAL);
        self.halt.take();
        self.lua
            .protect(|stack| run(&Running { vm: self, stack }))
            .unwrap_or_else(|| Err(Halt::Fault(Problem::new(memory_message()).into(), Blame::Settled)))
    }
}

impl Running<'_> {
    /// Calls the function that `push` pushes, with the arguments that it counts. Gives the results' slots.
    pub(super) fn protected_call<F: FnOnce() -> RuleResult<usize>>(
        &self,
        results: Option<usize>,
        push: F,
    ) -> RuleResult<impl Iterator<Item = Slot> + use<F>> {
        let handler = self.stack.push_anchored(self.anchors()?.on_error);
        let arguments = push()?;
        let outer = self.budget.at_call.replace(self.budget.spent.get());
        let returned = self.stack.call(handler, arguments, results);
        self.budget.at_call.set(outer);
        match self.halt.take() {
            None if returned => Ok(handler.until(self.stack.height())),
            None => Err(Halt::Fault(Problem::new("a script's calls go too deep").into(), Blame::Latest)),
            Some(halt) => Err(halt),
        }
    }

    /// Gives the text to raise in Lua for a halt. Any but a misuse is also kept, so that nothing can swallow it.
    pub(super) fn hold(&self, halt: Halt) -> String {
        match halt {
            Halt::Misuse(message) => self.caller().map_or_else(|| message.clone(), |at| format!("{at}: {message}")),
            halt => {
                self.halt.borrow_mut().get_or_insert(halt);
                "the step has stopped".into()
            }
        }
    }

    /// What the sandbox's `pcall` does with an error: lets it be caught, unless the transaction must stop.
    pub(super) fn screen_error(&self, error: Slot) -> RuleResult {
        match self.stack.text(error, OUT_OF_MEMORY.len()) {
            Some(message) if message == OUT_OF_MEMORY => {
                Err(Halt::Fault(Problem::new(memory_message()).into(), Blame::Caller))
            }
            _ => Ok(()),
        }
    }

    /// The packs' own calls on the Lua stack, innermost first, back to where the engine last called in.
    fn trail(&self) -> impl Iterator<Item = Origin> {
        let positions = (1..200).map_while(|level| self.stack.position(level));
        let mut left_lua = 0;
        let own = positions.skip_while(|position| position.line == 0).take_while(move |position| {
            left_lua += usize::from(position.line == 0);
            left_lua == 0 || position.chunk == super::faults::SANDBOX
        });
        own.filter_map(|position| self.program.origin(&position.chunk, position.line))
    }

    /// All the packs' calls on the Lua stack, innermost first, if there is more than one.
    fn call_stack(&self) -> Vec<String> {
        let positions = (1..200).map_while(|level| self.stack.position(level));
        let origins = positions.filter_map(|position| self.program.origin(&position.chunk, position.line));
        let mut calls: Vec<String> = origins.map(|at| at.to_string()).collect();
        calls.dedup();
        calls.truncate(if calls.len() > 1 { MOST_CALLS } else { 0 });
        calls
    }

    /// The line of the script that called the running binding.
    pub(super) fn caller(&self) -> Option<Origin> {
        (1..8).map_while(|level| self.stack.position(level)).find_map(|position| {
            match self.console.get().filter(|_| position.chunk == super::faults::CONSOLE) {
                Some(pack) => Some(crate::pack::Source::loose(self.program.packs[pack].id, "").at(1)),
                None => self.program.origin(&position.chunk, position.line),
            }
        })
    }

    /// Runs where an error leaves Lua, while the failed calls are still on the stack.
    pub(super) fn note_error(&self, error: Slot) {
        // When a pack misuses a helper of one that it builds on, its own line is the one to mend.
        let rank = |origin: &Origin| self.program.packs.iter().position(|pack| pack.id == origin.pack());
        let culprit = self
            .trail()
            .reduce(|inner, outer| if rank(&outer) > rank(&inner) { outer } else { inner })
            .or_else(|| self.caller());
        let locate = |message: String| {
            let problem = culprit.as_ref().map_or_else(|| Problem::new(&message), |at| at.problem(&message));
            Box::new(Problem { stack: self.call_stack(), ..problem })
        };
        let halt = match self.halt.take() {
            Some(Halt::Fault(problem, Blame::Greediest)) => {
                let most = 2 * (self.budget.spent.get() - self.budget.at_call.get()) >= self.budget.spent.get();
                Halt::Fault(locate(problem.message), if most { Blame::Settled } else { Blame::Greediest })
            }
            Some(Halt::Fault(problem, blame)) if problem.file.is_none() => Halt::Fault(locate(problem.message), blame),
            Some(halt) => halt,
            None => {
                let raised = self
                    .stack
                    .text(error, limits::TEXT_BYTES)
                    .unwrap_or_else(|| "a script raised an error that is not text".into());
                let message = match split_position(&raised) {
                    Some((chunk, line, cause)) => match self.program.origin(chunk, line) {
                        Some(at) if culprit.as_ref().is_some_and(|culprit| rank(culprit) != rank(&at)) => {
                            format!("{} (in {at})", explain(cause))
                        }
                        None if chunk != super::faults::SANDBOX && !chunk.ends_with(".lua") => raised.clone(),
                        _ => explain(cause),
                    },
                    None => explain(&raised),
                };
                let mut problem = locate(message);
                let line = problem.text.as_deref().filter(|_| problem.message.contains("nil"));
                if let Some(missing) = line.and_then(super::allowed::missing_from) {
                    problem.message += &format!("; {missing}");
                }
                Halt::Fault(problem, Blame::Caller)
            }
        };
        *self.halt.borrow_mut() = Some(halt);
    }
}

/// Luau's words for a broken guard, in a creator's terms.
fn explain(cause: &str) -> String {
    match cause {
        OUT_OF_MEMORY => memory_message(),
        "attempt to modify a readonly table" => {
            "this table or global is frozen, so that a game can be saved and undone; \
            keep what changes in `storage`, or change a thing with `thing:set`"
                .into()
        }
        _ => cause.to_owned(),
    }
}

/// The name of its chunk.
pub(super) const CONSOLE: &str = "console.lua";

/// The name of the sandbox's own chunk.
pub const SANDBOX: &str = "sandbox";
