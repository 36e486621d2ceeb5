//! `game`: rounds and turns, dice, the story, questions, and running a trigger's steps.

use super::Run::{Reads, Writes};
use super::{Out, Table, done, give, give_all, give_many};
use crate::dice::Dice;
use crate::limits;
use crate::rules::{RuleResult, Rules};
use crate::script::Running;
use crate::script::stack::Slot;
use crate::value::{Value, field};
use crate::world::{Outcome, Published};

pub(super) const GAME: Table = &[
    ("round", Reads(|_, rules| give(rules.world().clock().round))),
    ("current", Reads(|_, rules| give(rules.world().clock().current))),
    ("turn_order", Reads(|_, rules| give_all(rules.world().turn_order()))),
    (
        "set_turn_order",
        Writes(|vm, rules| {
            let mut first = Vec::new();
            vm.argument(1, "creatures").items(|creature| creature.thing().map(|creature| first.push(creature)))?;
            done(rules.world_mut().edit_clock(|clock| clock.first = first))
        }),
    ),
    ("end_turn", Writes(|_, rules| done(rules.world_mut().edit_clock(|clock| clock.turn_over = true)))),
    (
        "end_round",
        Writes(|_, rules| {
            done(rules.world_mut().edit_clock(|clock| {
                clock.turn_over = true;
                clock.round_over = true;
                clock.extra.clear();
            }))
        }),
    ),
    (
        "extra_turn",
        Writes(|vm, rules| {
            let thing = vm.argument(1, "thing").thing()?;
            vm.charge(rules.world().clock().extra.len() as i64)?;
            done(rules.world_mut().edit_clock(|clock| clock.extra.push_back(thing)))
        }),
    ),
    (
        "finish",
        Writes(|vm, rules| match vm.argument(1, "outcome").name()?.as_str() {
            "victory" => done(rules.finish(Outcome::Victory)?),
            "defeat" => done(rules.finish(Outcome::Defeat)?),
            other => Err(format!("a game ends in `victory` or `defeat`, not `{other}`").into()),
        }),
    ),
    ("outcome", Reads(|_, rules| give(rules.world().clock().outcome.map(Outcome::word)))),
    (
        "dungeon",
        Reads(|vm, rules| {
            let key = vm.argument(1, "field").name()?;
            match key.as_str() {
                "id" => give(rules.dungeon.id.as_str()),
                "grid" if !rules.content.declared.has_yielded(key) => give(rules.dungeon.layout.lattice.word()),
                _ => give(field(&rules.dungeon.fields, key).clone()),
            }
        }),
    ),
    (
        "roll",
        Reads(|vm, rules| {
            let dice = vm.argument(1, "dice").dice()?;
            let roll = rules.roll(&dice)?;
            let (total, faces) = (roll.natural + dice.constant(), Value::list(roll.faces.into_iter().map(Value::from)));
            if roll.shown.is_empty() {
                return give_many([total.into(), faces]);
            }
            give_many([total.into(), faces, super::events::count_symbols(rules, roll.shown.iter().map(|face| &**face))])
        }),
    ),
    (
        "random",
        Reads(|vm, rules| {
            let most = vm.argument(1, "most").whole()?;
            let die: Dice = format!("d{most}")
                .parse()
                .map_err(|_| format!("`game.random` needs a number from 1 to {}", limits::FACES))?;
            give(rules.roll(&die)?.natural)
        }),
    ),
    (
        "mean",
        Reads(|vm, _| {
            let dice = vm.argument(1, "dice").dice()?;
            let odds = dice.odds().map_err(|error| error.cause)?;
            vm.charge(odds.chances().count() as i64 * i64::from(dice.count()))?;
            give(odds.mean())
        }),
    ),
    ("say", Writes(|vm, rules| done(rules.tell("story", "%s", &[vm.argument(1, "text").words()?])))),
    ("report", Writes(report)),
    (
        "publish",
        Writes(|vm, rules| {
            let key = vm.argument(1, "key").name()?;
            let label = vm.argument(2, "label").text()?;
            let pack = vm.caller().ok_or("only a pack can publish")?.pack();
            let secret = vm.argument(3, "secret").is_true();
            done(rules.world_mut().edit_plot(|plot| {
                drop(plot.published.entry(pack).or_default().insert(key, Published { label, secret }))
            }))
        }),
    ),
    ("run", Writes(|vm, rules| run_later(vm, rules, 0, 1))),
    ("later", Writes(|vm, rules| run_later(vm, rules, vm.argument(1, "rounds").count()?, 2))),
    (
        "awaits",
        Reads(|vm, rules| {
            let role = vm.argument(1, "role").name()?;
            let world = rules.world();
            let delayed = world.plot().delayed.iter().any(|delayed| rules.content.has_step(&delayed.steps, role));
            let mut unfired = rules.dungeon.triggers.iter().filter(|trigger| !world.plot().fired.contains(&trigger.id));
            give_many([
                delayed.into(),
                unfired.any(|trigger| trigger.acts_on.iter().any(|mention| mention.role == Some(role))).into(),
            ])
        }),
    ),
    (
        "is_scripted",
        Reads(|vm, rules| give(rules.dungeon.refers_to(rules.world().facts(vm.argument(1, "thing").thing()?).id))),
    ),
    (
        "holds",
        Reads(|vm, rules| {
            let conditions = vm.argument(1, "conditions").phrases(&rules.content.declared.conditions, "condition")?;
            give(rules.holds(&conditions, &context(vm, 2)?)?)
        }),
    ),
];

fn context(vm: &Running, argument: u8) -> RuleResult<Value> {
    Ok(vm.argument(argument, "context").maybe(|context| context.value())?.unwrap_or(Value::list([])))
}

fn run_later(vm: &Running, rules: Rules, rounds: u32, first: u8) -> RuleResult<Out> {
    let steps = vm.argument(first, "steps").phrases(&rules.content.declared.steps, "step")?;
    vm.charge(rules.world().plot().delayed.len() as i64)?;
    done(rules.later(rounds, &steps, &context(vm, first + 1)?, None)?)
}

/// `game.report(kind, template, …)`. Its parts are read only if someone is listening.
fn report(vm: &Running, rules: Rules) -> RuleResult<Out> {
    let kind = vm.argument(1, "kind").name()?;
    let Some(template) = vm.argument(2, "template").template(rules)? else { return done(()) };
    let part = |slot: Slot| vm.to_part(slot);
    let mut parts: Vec<Value> = Slot::argument(2).until(vm.stack.height()).take(9).map(part).collect();
    // The stack is padded with nils.
    while parts.pop_if(|last| *last == Value::Nil).is_some() {}
    done(rules.tell(&kind, &template, &parts))
}
