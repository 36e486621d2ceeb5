//! `game`: starting checks, damage, traps, puzzles and the packs' own hooks.

use super::Run::{Reads, Writes};
use super::{Out, Table, done, give, give_all, give_many};
use crate::pack::stages::{CHECK_BEFORE, DAMAGE_MODIFY};
use crate::pack::{HookId, Hooks, Puzzle};
use crate::problem::suggest;
use crate::rules::{Access, HookEvent, HookEventId, RuleResult, Rules};
use crate::script::Running;
use crate::script::arguments::Given;
use crate::value::{ThingId, Value};
use crate::world::Hint;

pub(super) const GAME: Table = &[
    (
        "check",
        Writes(|vm, rules| {
            let event = open(vm, rules, CHECK_BEFORE.hook, 1)?;
            rules.check(event).map(|()| Out::HookEvent(event))
        }),
    ),
    (
        "damage",
        Writes(|vm, rules| {
            let event = open(vm, rules, DAMAGE_MODIFY.hook, 1)?;
            rules.damage(event).map(|()| Out::HookEvent(event))
        }),
    ),
    (
        "preview_check",
        Reads(|vm, rules| {
            let (check, (chance, judged)) = preview(vm, rules, CHECK_BEFORE.hook, Rules::preview_check)?;
            vm.push_value(&chance.into())?;
            vm.stack.push_flag(judged);
            if rules.hook_event(check).cancelled || !rules.roll_state(check).has_detail() {
                return Ok(Out::Several(2));
            }
            vm.stack.push_handle(check.0);
            Ok(Out::Several(3))
        }),
    ),
    (
        "preview_damage",
        Reads(|vm, rules| {
            let (_, (mean, fells)) = preview(vm, rules, DAMAGE_MODIFY.hook, Rules::preview_damage)?;
            give_many([mean.into(), fells.into()])
        }),
    ),
    (
        "event",
        Reads(|vm, rules| {
            let name = vm.argument(1, "hook").name()?;
            let declared = &rules.content.declared;
            let hook = declared.hooks.find(declared.scopes.key("hook", name, || Some(vm.caller()?.pack())))?;
            if Hooks::is_engines(hook) {
                return Err(format!("only the engine runs the hook `{name}`").into());
            }
            vm.charge(super::WRITE_COST)?;
            open(vm, rules, hook, 2).map(Out::HookEvent)
        }),
    ),
    ("find_trap", Writes(|vm, rules| give(rules.find_trap(vm.argument(1, "trap").thing()?, actor(vm)?)?))),
    ("disarm_trap", Writes(|vm, rules| give(rules.disarm_trap(vm.argument(1, "trap").thing()?, actor(vm)?)?))),
    (
        "spring_trap",
        Writes(|vm, rules| {
            let mut targets = Vec::new();
            vm.argument(3, "targets").items(|target| target.thing().map(|target| targets.push(target)))?;
            give(rules.spring_trap(vm.argument(1, "trap").thing()?, actor(vm)?, &targets)?)
        }),
    ),
    (
        "puzzles",
        Reads(|_, rules| {
            let world = rules.world();
            give_all(rules.dungeon.puzzles.iter().map(|puzzle| {
                let next = world.next_step(puzzle).map(|step| puzzle.steps[step].clone());
                Value::map([
                    ("id", puzzle.id.as_str().into()),
                    ("solved", next.is_none().into()),
                    ("steps", Value::list(puzzle.steps.iter().cloned())),
                    ("next", next.into()),
                    ("known", (world.plot().hints.get(&puzzle.id) == Some(&Hint::Order)).into()),
                ])
            }))
        }),
    ),
    (
        "touch",
        Writes(|vm, rules| {
            let id = rules.world().facts(vm.argument(1, "thing").thing()?).id;
            done(rules.touch_puzzles(vm.argument(2, "actor").thing()?, &Value::text(id))?)
        }),
    ),
    (
        "answer",
        Writes(|vm, rules| {
            let answer = Value::map([("answer", Value::text(vm.argument(3, "answer").text()?))]);
            give(rules.try_step(puzzle(vm, rules)?, vm.argument(2, "actor").thing()?, &answer)?)
        }),
    ),
    (
        "hint",
        Writes(|vm, rules| {
            let hint = if vm.argument(2, "order").is_true() { Hint::Order } else { Hint::Squares };
            let id = puzzle(vm, rules)?.id;
            done(rules.world_mut().edit_plot(|plot| {
                let known = plot.hints.entry(id).or_insert(hint);
                *known = hint.max(*known);
            }))
        }),
    ),
];

fn puzzle<'a>(vm: &Running, rules: Rules<'a>) -> RuleResult<&'a Puzzle> {
    let id = vm.argument(1, "puzzle").name()?;
    let puzzles = &rules.state.dungeon.puzzles;
    let unknown =
        || format!("this dungeon has no puzzle `{id}`{}", suggest(&id, puzzles.iter().map(|puzzle| puzzle.id)));
    Ok(puzzles.iter().find(|puzzle| puzzle.id == id).ok_or_else(unknown)?)
}

fn actor(vm: &Running) -> RuleResult<Option<ThingId>> {
    vm.argument(2, "actor").maybe(Given::thing)
}

/// A forecast is told only to someone who asked to see one, never in the middle of play.
fn preview<'a, T>(
    vm: &Running,
    rules: Rules<'a>,
    hook: HookId,
    run: fn(Rules<'a>, HookEventId) -> RuleResult<T>,
) -> RuleResult<(HookEventId, T)> {
    vm.charge(4 * super::WRITE_COST)?;
    let wanted = rules.telling.borrow().forecasting;
    let listening = std::mem::replace(&mut rules.telling.borrow_mut().listening, wanted);
    let result =
        open(vm, rules, hook, 1).and_then(|event| Ok((event, rules.with_access(Access::Read, || run(rules, event))?)));
    rules.telling.borrow_mut().listening = listening;
    result
}

/// The fields of a spec that are long enough for a near miss to be a slip, and not a pack's own word.
const SPEC: [&str; 9] = ["actor", "target", "tags", "dice", "amount", "against", "modify", "secret", "label"];

fn is_slip(key: &str, known: &str) -> bool {
    key.len().abs_diff(known.len()) <= 1
        && key.get(..2) == known.get(..2)
        && strsim::damerau_levenshtein(key, known) == 1
}

/// Makes a hook event from a table. Fields that the engine does not know stay readable on the event.
fn open(vm: &Running, rules: Rules, hook: HookId, argument: u8) -> RuleResult<HookEventId> {
    let (mut event, spec) = (HookEvent::new(hook, None, None), vm.argument(argument, "the event"));
    let mut extras = false;
    let read = |key: &str, given: Given| {
        match key {
            "actor" => event.actor = Some(given.thing()?),
            "target" => event.target = Some(given.thing()?),
            "with" => event.with = Some(given.subject()?),
            "tags" => given.tags(&mut event.tags)?,
            "at" => event.at = Some(given.square()?),
            "id" => event.id = Some(given.name()?),
            "dice" | "amount" => event.roll_state_mut().dice = given.dice()?,
            "against" => event.roll_state_mut().against = Some(given.number()?),
            "check" => event.roll_state_mut().check = Some(given.hook_event()?),
            "same_roll" => event.roll_state_mut().same_roll = Some(given.hook_event()?),
            "modify" => event.roll_state_mut().own_handler = Some(given.function()?),
            "secret" => event.roll_state_mut().secret = given.is_true(),
            // A playtest puts a hit that is nobody's doing down to its label.
            "label" if hook == DAMAGE_MODIFY.hook && rules.is_counting() => {
                event.roll_state_mut().label = Some(given.copied_wording()?)
            }
            "label" => event.roll_state_mut().label = given.wording(rules)?,
            "on_success" => event.roll_state_mut().telling[0] = given.template(rules)?,
            "on_failure" => event.roll_state_mut().telling[1] = given.template(rules)?,
            _ => match SPEC.iter().find(|known| is_slip(key, known)) {
                Some(known) => return Err(format!("an event has no `{key}`; did you mean `{known}`?").into()),
                None => extras = true,
            },
        }
        Ok(())
    };
    spec.maybe(|spec| spec.fields(read))?;
    let event = rules.open(event);
    if extras {
        vm.set_extras(event, vm.stack.push_clone(spec.slot))?;
    }
    Ok(event)
}
