//! A dungeon's triggers, and the steps and conditions that they are made of.

use super::{Argument, HookEvent, HookEventId, PartKind, RuleResult, Rules, TraceKind};
use crate::name::Name;
use crate::pack::{Origin, StageId, Trigger, Word, Words};
use crate::value::{FunctionId, Value};
use crate::world::{Delayed, Subject};

/// A step or a condition, much as it was written.
pub(super) fn worded(value: &Value) -> String {
    let join = |parts: Vec<String>| parts.join(", ");
    match (value, value.get("name").as_str()) {
        (Value::Map(fields), Some(name)) if fields.len() == 1 => name.to_owned(),
        (Value::Map(fields), Some(name)) if fields.len() == 2 && !value.get("value").is_nil() => {
            format!("{name}: {}", worded(value.get("value")))
        }
        (Value::Map(fields), _) => {
            format!("{{ {} }}", join(fields.iter().map(|(key, one)| format!("{key}: {}", worded(one))).collect()))
        }
        (Value::List(items), _) => format!("[{}]", join(items.iter().map(worded).collect())),
        _ => value.to_string(),
    }
}

impl Rules<'_> {
    /// What carries out a step or a condition, and where it is declared.
    fn function_of<'a>(self, phrase: &Value, words: &'a Words) -> RuleResult<(FunctionId, &'a Origin)> {
        let name = phrase.get("name");
        let in_force = |word: &&Word| word.replaced.is_none() || !self.is_set_aside(&word.at, Some(phrase));
        Ok(name
            .as_name()
            .and_then(|name| words.get(&name)?.lineage().find(in_force))
            .and_then(|word| Some((word.function?, &word.at)))
            .ok_or_else(|| format!("no active pack declares `{name}`"))?)
    }

    /// Who and where steps are about: the hook event's actor, target and square, and as `self` the thing it was done with.
    pub(super) fn context_of(self, event: HookEventId) -> Value {
        let HookEvent { actor, target, with, at, .. } = *self.hook_event(event);
        let own = if let Some(Subject::Thing(thing)) = with { Some(thing) } else { None };
        let things = [("actor", actor), ("target", target), ("self", own)]
            .map(|(key, thing)| (key, thing.map_or(Value::Nil, Value::Thing)));
        Value::map(things.into_iter().chain([("at", at.map_or(Value::Nil, Value::Square))]))
    }

    pub(super) fn fire_triggers(self, event: HookEventId, stage: StageId) -> RuleResult {
        for trigger in self.state.dungeon.triggers.iter().filter(|trigger| trigger.stage == stage) {
            let is_armed = trigger.repeats || !self.world().plot().fired.contains(&trigger.id);
            if is_armed && !self.is_set_aside(&trigger.origin, None) {
                self.fire(trigger, event).map_err(|halt| self.blame_rule(halt, &trigger.origin))?;
            }
        }
        Ok(())
    }

    /// A trigger whose conditions do not hold is not used up.
    fn fire(self, trigger: &Trigger, event: HookEventId) -> RuleResult {
        if let Some(matches) = trigger.matches
            && !self.query(matches, &[Argument::Value(&trigger.subject), Argument::HookEvent(event)])?.is_true()
        {
            return Ok(());
        }
        let context = self.context_of(event);
        let failed = self.first_to_fail(&trigger.conditions, &context)?;
        if self.tracing.get() {
            let passed = failed.map_or(TraceKind::Fired, |index| {
                TraceKind::Stopped(index + 1, worded(&trigger.conditions.items()[index]))
            });
            self.note(passed, Some(&trigger.origin), || (trigger.id.to_string(), self.participants(event)));
        }
        if failed.is_some() {
            return Ok(());
        }
        if !self.world().plot().fired.contains(&trigger.id) {
            self.world_mut().edit_plot(|plot| plot.fired.extend([trigger.id]));
            self.progress.set(true);
        }
        self.count_part(PartKind::Trigger, trigger.id);
        self.on_behalf_of(Some(trigger.id), || self.later(trigger.delay, &trigger.steps, &context, Some(trigger.id)))
    }

    /// Whether every condition in a list holds, as is true of an empty one. Fails at one that no active pack declares.
    pub fn holds(self, conditions: &Value, context: &Value) -> RuleResult<bool> {
        Ok(self.first_to_fail(conditions, context)?.is_none())
    }

    fn first_to_fail(self, conditions: &Value, context: &Value) -> RuleResult<Option<usize>> {
        for (index, condition) in conditions.items().iter().enumerate() {
            let (function, _) = self.function_of(condition, &self.content.declared.conditions)?;
            if !self.query(function, &[Argument::Value(condition.get("value")), Argument::Value(context)])?.is_true() {
                return Ok(Some(index));
            }
        }
        Ok(None)
    }

    /// Runs a list of steps in order, skipping any that is set aside. `context` says who and where they are about.
    /// Fails at a step that no active pack declares, or whose script fails.
    pub fn run_steps(self, steps: &Value, context: &Value) -> RuleResult {
        for step in steps.items() {
            let (function, at) = self.function_of(step, &self.content.declared.steps)?;
            if self.is_set_aside(at, Some(step)) {
                continue;
            }
            self.note(TraceKind::Step, None, || (worded(step), String::new()));
            let ran = self.call(function, &[Argument::Value(step.get("value")), Argument::Value(context)], 0);
            ran.map_err(|halt| self.offer_remedies(halt, at, Some(step)))?;
        }
        Ok(())
    }

    /// Runs steps as the round `rounds` from now begins, or at once for 0.
    pub fn later(self, rounds: u32, steps: &Value, context: &Value, trigger: Option<Name>) -> RuleResult {
        if rounds == 0 {
            return self.run_steps(steps, context);
        }
        let is_imagined = self.imagined().is_some();
        let mut world = self.world_mut();
        let delayed = Delayed {
            round: world.clock().round.saturating_add(rounds),
            steps: steps.clone(),
            context: context.clone(),
            trigger,
            is_imagined,
        };
        world.edit_plot(|plot| plot.delayed.push(delayed));
        Ok(())
    }

    pub(super) fn run_delayed(self) -> RuleResult {
        let (round, is_hidden) = (self.world().clock().round, self.hides_the_plot());
        self.run_delayed_if(|_, delayed| delayed.round <= round && (delayed.is_imagined || !is_hidden))
    }

    /// In an imagining: runs now the steps that rules have put off for a few `rounds`, from the `first` of all delayed steps on.
    pub(crate) fn hasten(self, first: usize, rounds: u32) -> RuleResult {
        let last = self.world().clock().round.saturating_add(rounds);
        self.run_delayed_if(|place, it| place >= first && it.is_imagined && it.trigger.is_none() && it.round <= last)
    }

    fn run_delayed_if(self, is_due: impl Fn(usize, &Delayed) -> bool) -> RuleResult {
        if self.silenced.get() || !self.world().plot().delayed.iter().enumerate().any(|(place, it)| is_due(place, it)) {
            return Ok(());
        }
        let (mut due, mut places) = (Vec::new(), 0..);
        let mut is_due = |delayed: &mut Delayed| places.next().is_some_and(|place| is_due(place, delayed));
        self.world_mut().edit_plot(|plot| due.extend(plot.delayed.extract_if(.., &mut is_due)));
        for Delayed { steps, context, trigger, .. } in due {
            let known = self.state.dungeon.triggers.iter().find(|known| Some(known.id) == trigger);
            let origin = known.map_or(&self.state.dungeon.origin, |trigger| &trigger.origin);
            self.on_behalf_of(trigger, || self.run_steps(&steps, &context)).map_err(|halt| self.blame(halt, origin))?;
        }
        Ok(())
    }
}
