//! The functions that Lua can call, by subject, and the one gate that every call goes through.

mod board;
mod bots;
mod events;
mod flow;
mod host;
mod math;
mod moving;
mod pipelines;
mod players;
mod things;

use super::Running;
use super::stack::{Height, Kind, Slot};
use crate::pack::Declarations;
use crate::rules::{Access, Halt, HookEventId, RuleResult, Rules};
use crate::value::{ThingId, Value};

/// What a binding gives back.
pub(super) enum Out {
    Nothing,
    One(Value),
    Many(crate::rules::Returned),
    /// A list that the script may sort or change.
    List(Vec<Value>),
    HookEvent(HookEventId),
    /// One value, already on top of the stack.
    Pushed,
    /// So many, likewise.
    Several(usize),
}

#[derive(Clone, Copy)]
pub(super) enum Run {
    /// Only looks at the game.
    Reads(fn(&Running, Rules) -> RuleResult<Out>),
    /// Changes the game, so no preview or bot may call it.
    Writes(fn(&Running, Rules) -> RuleResult<Out>),
    /// Needs no game. It is told how many arguments there are.
    Always(fn(&Running, Height) -> RuleResult<Out>),
    /// A function of `rules`, for while packs load.
    Declares,
}

pub(super) struct Binding {
    pub group: &'static str,
    pub name: &'static str,
    run: Run,
}

type Table = &'static [(&'static str, Run)];

pub(super) fn all() -> Vec<Binding> {
    let declaring = Declarations::FUNCTIONS.map(|name| ("rules", name, Run::Declares));
    let tables: [(&str, Table); 13] = [
        ("game", flow::GAME),
        ("game", bots::GAME),
        ("thing", bots::METHODS),
        ("game", players::GAME),
        ("game", board::GAME),
        ("game", things::GAME),
        ("game", pipelines::GAME),
        ("thing", things::METHODS),
        ("thing", moving::METHODS),
        ("event", events::METHODS),
        ("event-meta", events::METATABLE),
        ("host", host::HOST),
        ("math", math::MATH),
    ];
    let listed = tables.into_iter().flat_map(|(group, table)| table.iter().map(move |&(name, run)| (group, name, run)));
    listed.chain(declaring).map(|(group, name, run)| Binding { group, name, run }).collect()
}

/// What a call costs, against one turn of a loop.
const READ_COST: i64 = 2;
const WRITE_COST: i64 = 40;

impl Running<'_> {
    /// Runs a binding. Gives how many results it has pushed, or the error to raise.
    pub(super) fn dispatch(&self, index: usize, given: Height) -> Result<usize, String> {
        if self.halt.borrow().is_some() {
            return Err("the step has stopped".into());
        }
        let binding = self.bindings.get(index).ok_or("no such function")?;
        self.run_binding(binding, given).and_then(|out| self.push_out(out)).map_err(|halt| {
            let halt = match halt {
                Halt::Misuse(cause) => Halt::Misuse(self.punctuation(binding).unwrap_or(cause)),
                other => other,
            };
            // A write may have failed part of the way through, and the script may catch the error.
            self.hold(self.sync().err().unwrap_or(halt))
        })
    }

    /// The likeliest cause of a wrong argument, if it is there: a dot for a colon, or a colon for a dot.
    fn punctuation(&self, binding: &Binding) -> Option<String> {
        let Binding { group, name, .. } = binding;
        let first = Slot::argument(1);
        self.stack.push_text(name);
        match *group {
            "event" if self.stack.kind(first) != Kind::Handle => {
                Some(format!("call it with a colon, as in `event:{name}(…)`"))
            }
            "game" | "rules" if self.stack.get(first) && self.stack.kind(self.stack.top()) == Kind::Function => {
                Some(format!("call it with a dot, as in `{group}.{name}(…)`"))
            }
            _ => None,
        }
    }

    fn run_binding(&self, binding: &Binding, given: Height) -> RuleResult<Out> {
        match binding.run {
            Run::Reads(read) => self.charge(READ_COST).and_then(|()| read(self, self.rules()?)),
            Run::Writes(write) => {
                let rules = self.rules()?;
                may_write(rules, binding.name)?;
                self.charge(WRITE_COST)?;
                let out = write(self, rules)?;
                self.mind_the_state().and_then(|()| self.sync()).map(|()| out)
            }
            Run::Always(run) => run(self, given),
            Run::Declares => host::declare(self, binding.name, given),
        }
    }

    #[inline(always)]
    fn push_out(&self, out: Out) -> RuleResult<usize> {
        match out {
            Out::Nothing => return Ok(0),
            Out::Several(count) => return Ok(count),
            Out::Many(values) => {
                return values.iter().try_for_each(|value| self.push_value(value)).map(|()| values.len());
            }
            Out::One(Value::Flag(flag)) => self.stack.push_flag(flag),
            Out::One(value) => self.push_value(&value)?,
            Out::List(values) => drop(self.push_list(&values)?),
            Out::HookEvent(event) => self.stack.push_handle(event.0),
            Out::Pushed => {}
        }
        Ok(1)
    }
}

fn may_write(rules: Rules, name: &str) -> RuleResult {
    match rules.access() {
        Access::Write => Ok(()),
        Access::Bot => Err(format!("a bot only chooses, so it cannot call `{name}`").into()),
        Access::Read => Err(format!(
            "`{name}` cannot be called here: this also runs as a preview, so it may not roll, ask or change the game"
        )
        .into()),
    }
}

/// Lets a binding end with `give(result)`.
fn give(result: impl Into<Value>) -> RuleResult<Out> {
    Ok(Out::One(result.into()))
}

fn give_all<T: Into<Value>>(results: impl IntoIterator<Item = T>) -> RuleResult<Out> {
    Ok(Out::List(results.into_iter().map(Into::into).collect()))
}

fn give_things(vm: &Running, things: impl IntoIterator<Item = ThingId>) -> RuleResult<Out> {
    let mut all = smallvec::SmallVec::<[ThingId; 16]>::new();
    for thing in things {
        all.push(thing);
    }
    vm.push_things(&all).map(|()| Out::Pushed)
}

fn give_many(results: impl IntoIterator<Item = Value>) -> RuleResult<Out> {
    Ok(Out::Many(results.into_iter().collect()))
}

/// Lets a binding that gives nothing end with `done(result)`.
fn done<T>(_: T) -> RuleResult<Out> {
    Ok(Out::Nothing)
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    /// The definitions are what text editors and the reference show.
    #[test]
    fn the_definitions_have_exactly_the_functions_that_are_bound() {
        let definitions = include_str!("../../../types/delvekit.lua").replace('\r', "");
        for (group, classes) in
            [("game", &["game"][..]), ("rules", &["rules"]), ("thing", &["Thing"]), ("event", &["Event", "Check"])]
        {
            let is_of_it = |block: &&str| {
                let class = block.strip_prefix("---@class ").and_then(|rest| rest.split([' ', ':']).next());
                class.is_some_and(|class| classes.contains(&class))
            };
            let fields = definitions.split("\n\n").filter(is_of_it).flat_map(str::lines);
            let fields = fields.filter_map(|line| line.strip_prefix("---@field ")?.split_once(' '));
            let defined: BTreeSet<&str> =
                fields.filter(|(_, kind)| kind.starts_with("fun(")).map(|(name, _)| name).collect();
            let in_lua = include_str!("../sandbox.lua").lines().filter_map(|line| {
                line.strip_prefix("function safe.")?.strip_prefix(group)?.strip_prefix('.')?.split('(').next()
            });
            let bound = super::all().into_iter().filter(|one| one.group == group).map(|one| one.name);
            let bound = bound.chain(in_lua).collect();
            assert_eq!(defined, bound, "{group}");
        }
    }
}
