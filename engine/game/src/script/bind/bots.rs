//! What only a bot may call: its memory, what a playtest wants of it, and thinking ahead.

use super::Run::Reads;
use super::{Out, Table, done, give, give_all, give_many};
use crate::bots::{Orders, Resolve, Walking};
use crate::grid::Rect;
use crate::name::Name;
use crate::pack::Mentioned;
use crate::rules::{Access, RuleResult, Rules, Skill};
use crate::script::Running;
use crate::value::{Value, field};
use crate::world::Subject;

/// What a thought costs the budget, besides the rules that it runs.
const THOUGHT_COST: i64 = 200;

pub(super) const GAME: Table = &[
    (
        "leads",
        Reads(|_, rules| {
            bots_only(rules)?;
            let world = rules.world();
            let unfired = rules.dungeon.triggers.iter().filter(|trigger| !world.plot().fired.contains(&trigger.id));
            give_all(unfired.flat_map(|trigger| &trigger.waits_on).flat_map(|mention| areas(rules, &mention.what)))
        }),
    ),
    ("goals", Reads(goals)),
    // To a rule it is always false, so that a game never depends on who played it.
    (
        "careless",
        Reads(|_, rules| {
            give(rules.access() == Access::Bot && rules.asking.borrow().seats.bots.party == Skill::Careless)
        }),
    ),
    (
        "recall",
        Reads(|vm, rules| {
            bots_only(rules)?;
            give(field(&rules.bots.borrow().memory, vm.argument(1, "key").name()?).clone())
        }),
    ),
    (
        "remember",
        Reads(|vm, rules| {
            bots_only(rules)?;
            let key = vm.argument(1, "key").name()?;
            let value = vm.argument(2, "value").value()?;
            rules.bots.borrow_mut().memory.insert(key, value);
            done(vm.mind_the_state()?)
        }),
    ),
];

pub(super) const METHODS: Table = &[("think", Reads(think))];

fn bots_only(rules: Rules) -> RuleResult {
    if rules.access() == Access::Bot {
        Ok(())
    } else {
        Err("only a bot has a memory; a rule keeps things in `storage`".into())
    }
}

fn areas(rules: Rules, what: &Mentioned) -> impl Iterator<Item = Value> + use<> {
    let area = |rect: Rect| Value::list([Value::map([("from", rect.min.into()), ("to", rect.max.into())])]);
    rules.dungeon.rects(what).into_iter().map(area)
}

/// What each pinned trigger or puzzle is still waiting on.
fn goals(_: &Running, rules: Rules) -> RuleResult<Out> {
    bots_only(rules)?;
    let (world, asking) = (rules.world(), rules.asking.borrow());
    let is_pinned = |id: Name| asking.seats.bots.goals.contains(id.as_str());
    let goal = |wanted: Vec<&Mentioned>| {
        let ids = |id_of: fn(&Mentioned) -> Option<&Name>| {
            Value::list(wanted.iter().filter_map(|what| id_of(what)).map(|id| Value::text(*id)))
        };
        Value::map([
            ("areas", Value::list(wanted.iter().flat_map(|what| areas(rules, what)))),
            ("things", ids(|what| if let Mentioned::Thing(id) = what { Some(id) } else { None })),
            ("puzzles", ids(|what| if let Mentioned::Puzzle(id) = what { Some(id) } else { None })),
        ])
    };
    let puzzles = (rules.dungeon.puzzles.iter())
        .filter(|puzzle| is_pinned(puzzle.id) && world.next_step(puzzle).is_some())
        .map(|puzzle| goal(vec![&Mentioned::Puzzle(puzzle.id)]));
    let triggers = (rules.dungeon.triggers.iter())
        .filter(|trigger| is_pinned(trigger.id) && !world.plot().fired.contains(&trigger.id))
        .map(|trigger| goal(trigger.waits_on.iter().map(|mention| &mention.what).collect()));
    give_all(puzzles.chain(triggers))
}

/// `thing:think({ actions, targets, walk })` gives what a tactic does.
fn think(vm: &Running, rules: Rules) -> RuleResult<Out> {
    let actor = vm.this()?;
    if rules.access() != Access::Bot || rules.world().clock().current != Some(actor) {
        return Err("only a bot can `think`, and only for the creature whose turn it is".into());
    }
    let mut orders = Orders::default();
    let read = |key: &str, given: crate::script::arguments::Given| match key {
        "actions" => {
            let mut names = crate::name::Tags::default();
            given.tags(&mut names)?;
            orders.actions = Some(names.iter().map(|name| rules.find_action(&name)).collect::<Result<_, _>>()?);
            Ok(())
        }
        "targets" => {
            let targets = orders.targets.insert(Default::default());
            given.items(|target| target.thing().map(|target| targets.push(target)))
        }
        "walk" => {
            orders.walking = match given.name()?.as_str() {
                "freely" => Walking::Freely,
                "to-act" => Walking::ToAct,
                "never" => Walking::Never,
                other => return Err(format!("`walk` is `freely`, `to-act` or `never`, not `{other}`").into()),
            };
            Ok(())
        }
        _ => Err(format!("orders have no `{key}`; they have actions, targets and walk").into()),
    };
    vm.argument(2, "orders").maybe(|given| given.fields(read))?;
    vm.charge(THOUGHT_COST)?;
    let resolve = vm.thinker(rules).think(actor, &orders);
    vm.sync()?;
    match resolve? {
        Resolve::Do(choice) => give_many([
            Value::text(rules.action(choice.action).name),
            choice.target.value(),
            choice.with.map(Subject::value).into(),
        ]),
        Resolve::Wait => give("end-turn"),
        Resolve::Nothing => give(Value::Nil),
    }
}
