//! What only the sandbox calls: `require`, `storage`, `print`, and the declarations of `rules`.

use std::sync::Arc;

use super::Run::{Always, Reads};
use super::{Out, Table, done, give, may_write};
use crate::rules::RuleResult;
use crate::script::stack::{Height, Slot};
use crate::script::{Running, profile};
use crate::value::{Value, field};
use crate::world::Subject;

/// The bytes of one `print` that are kept, and how many are while the packs load.
const MOST_PRINTED: usize = 4_000;
const MOST_PRINTS: usize = 100;

pub(super) const HOST: Table = &[
    (
        "require",
        Always(|vm, _| {
            vm.push_required(vm.argument(1, "pack").name()?, &vm.argument(2, "name").text()?).map(|()| Out::Pushed)
        }),
    ),
    ("screen_error", Always(|vm, _| vm.screen_error(Slot::argument(1)).and_then(done))),
    (
        "id_of",
        Always(|vm, _| match vm.to_subject(Slot::argument(1)) {
            Some(Subject::Thing(thing)) => give(vm.rules()?.world().stats(thing).id.as_str()),
            Some(Subject::Def(id)) => give(id.as_str()),
            None => give(Value::Nil),
        }),
    ),
    ("words", Reads(|vm, rules| give(Value::text(rules.world().source_words(&vm.argument(1, "phrase").words()?))))),
    ("print", Always(print)),
    ("enter", Always(|vm, _| done(profile::enter(&vm.program, vm.argument(1, "id").count()?)))),
    ("leave", Always(|vm, _| done(profile::unwind(&vm.program, profile::depth().saturating_sub(1))))),
    ("long_search", Always(|vm, _| vm.allow_search(vm.stack.number(Slot::argument(1)).unwrap_or(0.0)).and_then(done))),
    (
        "stored",
        Reads(|vm, rules| {
            let pack = vm.argument(1, "pack").name()?;
            let key = vm.argument(2, "a key of storage").maybe(|key| key.name())?;
            rules.note_read(pack, key);
            let world = rules.world();
            give(match (world.storage().0.get(&pack), key) {
                (Some(own), Some(key)) => field(own, key).clone(),
                (None, Some(_)) => Value::Nil,
                (own, None) => Value::Map(Arc::new(own.cloned().unwrap_or_default())),
            })
        }),
    ),
    (
        "store",
        Reads(|vm, rules| {
            may_write(rules, "storage")
                .map_err(|_| "`storage` cannot change here: this also runs as a preview, or for a bot; use a stage such as `after`")?;
            vm.charge(super::WRITE_COST)?;
            let pack = vm.argument(1, "pack").name()?;
            let key = vm.argument(2, "a key of storage").name()?;
            let value = vm.argument(3, "value").value()?;
            rules.note_stored(pack, key, &value);
            rules.world_mut().store(pack, key, value);
            done(vm.mind_the_state()?)
        }),
    ),
];

/// Standard output may be carrying JSON, so a script's notes go into the story, as events of the kind `print`. While the
/// packs load there is no story, and each is a warning.
fn print(vm: &Running, _: Height) -> RuleResult<Out> {
    vm.charge(super::WRITE_COST)?;
    let text = || vm.stack.text(Slot::argument(1), MOST_PRINTED).unwrap_or_default();
    match vm.state() {
        Some(state) if state.listening() => state.tell("print", "%s", &[Value::text(text())]),
        Some(_) => {}
        None => {
            let loading = &mut *vm.loading.borrow_mut();
            let declared = loading.declared.as_mut().filter(|declared| declared.printed.len() < MOST_PRINTS);
            if let Some((declared, at)) = declared.zip(vm.caller()) {
                let printed = at.problem(format!("printed: {}", text())).warning();
                loading.problems.push(printed.clone());
                declared.printed.push(printed);
            }
        }
    }
    done(vm.mind_the_state()?)
}

pub(super) fn declare(vm: &Running, function: &str, given: Height) -> RuleResult<Out> {
    if vm.state().is_some() {
        return Err(format!("`rules.{function}` can be called only while the pack loads, not from a handler").into());
    }
    vm.charge(10 * super::WRITE_COST)?;
    let arguments: Vec<Value> = given.slots().map(|slot| vm.to_value(slot)).collect::<RuleResult<_>>()?;
    let at = vm.caller().ok_or("`rules` must be called from a pack's file")?;
    let loading = &mut *vm.loading.borrow_mut();
    if let Some(declared) = &mut loading.declared {
        declared.declare(function, &arguments, &at, &vm.program.packs, &mut loading.problems);
    }
    done(())
}

impl Running<'_> {
    /// A value in a few words. It spends no budget, since it runs only when someone is listening.
    pub(in crate::script) fn describe(&self, slot: Slot) -> String {
        use crate::script::stack::Kind;
        match self.stack.kind(slot) {
            Kind::Nil => "nil".into(),
            Kind::Flag => self.stack.is_true(slot).to_string(),
            Kind::Vector => self.to_square(slot).ok().flatten().unwrap_or_default().to_string(),
            Kind::Handle => "event".into(),
            Kind::Table => "table".into(),
            _ => "function".into(),
        }
    }
}
