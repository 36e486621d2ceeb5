//! An event's fields and methods. To Lua an event is a handle, so making one allocates nothing.

use std::sync::Arc;

use super::Run::Reads;
use super::{Out, Table, done, give, may_write};
use crate::dice::Face;
use crate::name::{Name, name};
use crate::pack::stages::{CHECK_JUDGE, CHECK_OUTCOME, DAMAGE_ABSORB};
use crate::pack::{Hooks, Origin, StageId};
use crate::rules::{
    Access, Change, HookEvent, HookEventId, PartsRead, PendingAdjustment, RollState, RuleResult, Rules,
};
use crate::script::Running;
use crate::script::arguments::Given;
use crate::script::stack::{Kind, Slot};
use crate::value::{Fields, Value};
use crate::world::Subject;

pub(super) const METATABLE: Table = &[("__index", Reads(index)), ("__newindex", Reads(assign))];

pub(super) const METHODS: Table = &[
    (
        "add",
        Reads(|vm, rules| {
            let amount = vm.argument(2, "amount");
            let is_dice = vm.stack.kind(amount.slot) == Kind::Text;
            adjust(vm, rules, if is_dice { Change::AddDice(amount.dice()?) } else { Change::Add(amount.number()?) }, 3)
        }),
    ),
    ("multiply", Reads(|vm, rules| adjust(vm, rules, Change::Multiply(vm.argument(2, "factor").number()?), 3))),
    ("at_least", Reads(|vm, rules| adjust(vm, rules, Change::AtLeast(vm.argument(2, "least").number()?), 3))),
    ("step", Reads(|vm, rules| adjust(vm, rules, Change::Resize(vm.argument(2, "sizes").whole()?.into()), 3))),
    ("replace", Reads(|vm, rules| adjust(vm, rules, Change::Replace(vm.argument(2, "dice").dice()?), 3))),
    ("oppose", Reads(|vm, rules| adjust(vm, rules, Change::Oppose(vm.argument(2, "dice").dice()?), 3))),
    ("immune", Reads(|vm, rules| adjust(vm, rules, Change::Immune, 2))),
    ("note", Reads(|vm, rules| adjust(vm, rules, Change::Note, 2))),
    (
        "add_stat",
        Reads(|vm, rules| {
            let event = this(vm)?;
            let thing = vm.argument(2, "thing").thing()?;
            let stat = vm.argument(3, "stat").name()?;
            rules.add_stat(event, thing, stat, credit(vm, rules, 4)?)?;
            retotal(rules, event)
        }),
    ),
    ("succeed", Reads(|vm, rules| rule_on(vm, rules, true))),
    ("fail", Reads(|vm, rules| rule_on(vm, rules, false))),
    (
        "reroll",
        Reads(|vm, rules| {
            let event = this(vm)?;
            if stage(rules, event) != CHECK_JUDGE {
                return Err("only a `judge` of a check can roll it again".into());
            }
            rules.adjust(
                event,
                PendingAdjustment { credit: credit(vm, rules, 2)?, ..PendingAdjustment::new(Change::Note) },
            )?;
            done(rules.reroll(event)?)
        }),
    ),
    (
        "cancel",
        Reads(|vm, rules| {
            let event = this(vm)?;
            let reason = vm.argument(2, "reason").maybe(Given::words)?;
            if stage(rules, event).hook == CHECK_JUDGE.hook && rules.roll_state(event).roll.is_some() {
                return Err("the dice have fallen, so this check cannot be cancelled; use `check:fail(label)`".into());
            }
            let mut event = rules.hook_event_mut(event);
            event.cancelled = true;
            event.reason = reason;
            done(())
        }),
    ),
    (
        "tag",
        Reads(|vm, rules| {
            let (event, tag) = (this(vm)?, vm.argument(2, "tag").name()?);
            vm.charge(rules.hook_event(event).tags.iter().count() as i64)?;
            done(rules.hook_event_mut(event).tags.add(tag))
        }),
    ),
    ("run", Reads(run)),
];

fn stage(rules: Rules, event: HookEventId) -> StageId {
    let HookEvent { hook, stage, .. } = *rules.hook_event(event);
    StageId { hook, index: stage }
}

/// The event whose method is running.
fn this(vm: &Running) -> RuleResult<HookEventId> {
    vm.charge(8)?;
    vm.argument(1, "event").hook_event()
}

/// An adjustment's label and the line that makes it.
fn credit(vm: &Running, rules: Rules, argument: u8) -> RuleResult<Option<(Value, Option<Origin>)>> {
    Ok(vm.argument(argument, "label").wording(rules)?.map(|label| (label, vm.caller())))
}

/// Reads `(label, { key, spend, secret })` from the `first`th argument on.
fn adjust(vm: &Running, rules: Rules, change: Change, first: u8) -> RuleResult<Out> {
    let event = this(vm)?;
    let mut adjusting = PendingAdjustment { credit: credit(vm, rules, first)?, ..PendingAdjustment::new(change) };
    let read = |key: &str, given: Given| {
        match key {
            "key" => adjusting.key = Some(given.name()?),
            "spend" => adjusting.spend = Some((None, given.subject()?)),
            "secret" => adjusting.secret = given.is_true(),
            _ => return Err(format!("an adjustment has no `{key}`; it has key, spend and secret").into()),
        }
        Ok(())
    };
    vm.argument(first + 1, "options").maybe(|options| options.fields(read))?;
    vm.charge(rules.roll_state(event).adjustments.len() as i64)?;
    rules.adjust(event, adjusting)?;
    retotal(rules, event)
}

/// After the dice have fallen, each adjustment shows at once.
fn retotal(rules: Rules, event: HookEventId) -> RuleResult<Out> {
    match stage(rules, event) {
        CHECK_JUDGE => done(rules.read_faces(event, None)?),
        DAMAGE_ABSORB => done(rules.total_damage(event)),
        _ => done(()),
    }
}

fn rule_on(vm: &Running, rules: Rules, success: bool) -> RuleResult<Out> {
    let event = this(vm)?;
    let stage = stage(rules, event);
    if stage.hook != CHECK_JUDGE.hook || stage.index > CHECK_JUDGE.index {
        return Err("only a check can be ruled a success or a failure, and not `after` it".into());
    }
    rules.adjust(event, PendingAdjustment { credit: credit(vm, rules, 2)?, ..PendingAdjustment::new(Change::Note) })?;
    let mut rolling = rules.roll_state(event);
    rolling.success = Some(success);
    rolling.verdict = Some(success);
    done(())
}

/// `event:run(stage)`, or with no stage all of them in turn. Gives whether nothing has cancelled it.
fn run(vm: &Running, rules: Rules) -> RuleResult<Out> {
    let event = this(vm)?;
    let hooks = &rules.state.content.declared.hooks;
    let hook = rules.hook_event(event).hook;
    if Hooks::is_engines(hook) {
        return Err("only the engine runs the stages of its own hooks".into());
    }
    let indices = match vm.argument(2, "stage").maybe(Given::name)? {
        Some(name) => hooks.find_stage(hook, Some(name)).map(|stage| stage.index..stage.index + 1)?,
        None => 0..hooks.hook(hook).stages.len(),
    };
    for stage in indices.map(|index| StageId { hook, index }) {
        if !hooks.stage(stage).pure {
            may_write(rules, "run")?;
        }
        if rules.hook_event(event).cancelled {
            break;
        }
        if !rules.run(event, stage)? && rules.access() == Access::Write {
            rules.tell_cancelled(event);
        }
    }
    vm.sync()?;
    give(!rules.hook_event(event).cancelled)
}

const FIELDS: [&str; 25] = [
    "actor",
    "target",
    "with",
    "tags",
    "at",
    "from",
    "id",
    "number",
    "free",
    "stage",
    "cancelled",
    "reason",
    "reason_given",
    "dice",
    "faces",
    "natural",
    "total",
    "amount",
    "against",
    "margin",
    "success",
    "best",
    "worst",
    "preview",
    "check",
];

/// One of the engine's fields of an event, or `None` if the key is not one.
fn engine_field(vm: &Running, rules: Rules, id: HookEventId, key: Name) -> Option<Out> {
    let event = rules.hook_event(id);
    let rolling = event.rolling.as_deref();
    let pushed_name = |name: Option<Name>| {
        name.map_or_else(|| vm.stack.push_nil(), |name| vm.push_name(name));
        Out::Pushed
    };
    // A pack's own event never rolls, so its total is its number with the adjustments so far.
    let total = || {
        rolling.and_then(|rolling: &RollState| {
            rolling.total.or((!Hooks::is_engines(event.hook)).then(|| rolling.add_up(i64::MIN)))
        })
    };
    Some(Out::One(match key.as_str() {
        "actor" => event.actor.into(),
        "target" => event.target.into(),
        "with" => event.with.map(Subject::value).into(),
        "tags" => {
            vm.push_tags(&event.tags);
            return Some(Out::Pushed);
        }
        "at" => event.at.into(),
        "from" => event.from?.into(),
        "id" => return Some(pushed_name(event.id)),
        "number" => event.number?.into(),
        "free" => event.free.into(),
        "stage" => {
            return Some(pushed_name(Some(rules.content.declared.hooks.hook(event.hook).stages[event.stage].name)));
        }
        "cancelled" => event.cancelled.into(),
        "reason_given" => event.reason.clone().into(),
        "reason" => event.reason.as_ref().map(|reason| Value::text(rules.world().source_words(reason))).into(),
        "dice" => rolling
            .filter(|rolling| rolling.dice != crate::dice::Dice::default())
            .map(|rolling| Value::text(rolling.dice.to_string()))
            .into(),
        "faces" => rolling
            .and_then(|rolling| rolling.roll.as_ref())
            .map(|roll| Value::list(roll.faces.iter().copied().map(Value::from)))
            .into(),
        "natural" => rolling.and_then(|rolling| rolling.roll.as_ref()).map(|roll| roll.natural).into(),
        "total" | "amount" => total().or((!Hooks::is_engines(event.hook)).then_some(0)).into(),
        "against" => rolling.and_then(RollState::to_meet).into(),
        "margin" => rolling.and_then(|rolling| Some(total()? as f64 - rolling.to_meet()?)).into(),
        "success" => rolling.and_then(|rolling| rolling.success).into(),
        "best" => rolling.is_some_and(|rolling| rolling.best).into(),
        "worst" => rolling.is_some_and(|rolling| rolling.worst).into(),
        "preview" => rolling.is_some_and(|rolling| rolling.preview).into(),
        "check" => {
            let check = rolling.inspect(|rolling| rolling.check_is_read.set(true)).and_then(|rolling| rolling.check);
            return Some(check.map_or(Out::One(Value::Nil), Out::HookEvent));
        }
        _ => return None,
    }))
}

/// How many there are of each symbol that is on any pack's dice.
pub(super) fn count_symbols<'a>(rules: Rules, faces: impl Iterator<Item = &'a Face>) -> Value {
    let faces: Vec<&Face> = faces.collect();
    let count = |symbol: &Name| (*symbol, faces.iter().map(|face| face.count(symbol)).sum::<u32>().into());
    Value::Map(Arc::new(rules.content.symbols.iter().map(count).collect()))
}

/// Fields that API 1 did not begin with, so that what a pack has written under their names comes first.
const YIELDED: [&str; 2] = ["symbols", "opposing"];

fn symbols_of(rules: Rules, event: HookEventId, key: Name) -> Value {
    if rules.content.symbols.is_empty() || !YIELDED.contains(&key.as_str()) {
        return Value::Nil;
    }
    let event = rules.hook_event(event);
    let fallen = event.rolling.as_deref().filter(|rolling| rolling.roll.is_some());
    fallen.map(|rolling| count_symbols(rules, rolling.shown(key == "opposing", true))).into()
}

fn index(vm: &Running, rules: Rules) -> RuleResult<Out> {
    let (event, key) = (vm.argument(1, "event").hook_event()?, vm.argument(2, "an event's field").name()?);
    if let Some(out) = engine_field(vm, rules, event, key) {
        let read = match key.as_str() {
            "target" | "at" => PartsRead::Target,
            "with" | "tags" | "id" => PartsRead::Instrument,
            _ => PartsRead::None,
        };
        rules.parts_read.set(rules.parts_read.get().max(read));
        return Ok(out);
    }
    if vm.push_event_method(key).is_none() {
        vm.stack.fetch_item(vm.anchors()?.extras, event.0 + 1);
        let extras = vm.stack.top();
        vm.stack.push_copy(Slot::argument(2));
        if !vm.stack.get(extras) {
            return give(symbols_of(rules, event, key));
        }
    }
    Ok(Out::Pushed)
}

/// The rule set says which dice are rolled against what, and what they mean. Any other name is the packs' own to use.
fn assign(vm: &Running, rules: Rules) -> RuleResult<Out> {
    let (event, key) = (this(vm)?, vm.argument(2, "an event's field").name()?);
    let given = vm.argument(3, key.as_str());
    let fallen = rules.hook_event(event).rolling.as_ref().is_some_and(|rolling| rolling.roll.is_some());
    let at_outcome = stage(rules, event) == CHECK_OUTCOME;
    match key.as_str() {
        "dice" | "amount" if !fallen => rules.roll_state(event).dice = given.dice()?,
        "against" if !fallen => rules.roll_state(event).against = given.maybe(Given::number)?,
        "success" if at_outcome => rules.roll_state(event).success = Some(given.is_true()),
        "best" if at_outcome => rules.roll_state(event).best = given.is_true(),
        "worst" if at_outcome => rules.roll_state(event).worst = given.is_true(),
        "total" if at_outcome => {
            let total = given.whole()?;
            let mut rolling = rules.roll_state(event);
            rolling.total = Some(total.into());
            rolling.counted = true;
            rolling.success = rolling.to_meet().map(|against| f64::from(total) >= against);
        }
        "target" if !fallen && stage(rules, event).index == 0 => {
            rules.hook_event_mut(event).target = Some(given.thing()?)
        }
        "success" => return Err("`success` is set only at `outcome`; here use `:succeed` or `:fail`".into()),
        known if FIELDS.contains(&known) => {
            return Err(
                format!("an event's `{known}` cannot be set at this stage; use an adjustment such as `:add`").into()
            );
        }
        _ => {
            vm.stack.fetch_item(vm.anchors()?.extras, event.0 + 1);
            let mut extras = vm.stack.top();
            if vm.stack.kind(extras) != Kind::Table {
                extras = vm.stack.push_table(0, 2);
                vm.set_extras(event, extras)?;
            }
            vm.stack.push_copy(Slot::argument(2));
            vm.stack.push_copy(given.slot);
            vm.stack.set(extras);
        }
    }
    done(())
}

impl Running<'_> {
    /// The short way to the fields that handlers read most. Where it gives nothing, `index` has the answer.
    #[inline]
    pub(in crate::script) fn push_usual_field(&self) -> Option<()> {
        let state = self.state()?;
        let key = self.known_name(Slot::argument(2))?;
        let id = self.stack.handle(Slot::argument(1)).filter(|id| *id < state.hook_event_count())?;
        let event = state.hook_event(HookEventId(id));
        let subject = match key {
            _ if key == name!("actor") => Subject::Thing(event.actor?),
            _ if key == name!("target") => Subject::Thing(event.target?),
            _ if key == name!("with") => event.with?,
            _ if key == name!("free") => return Some(self.stack.push_flag(event.free)),
            _ if key == name!("at") => return event.at.map(|at| self.stack.push_vector(at.x as f32, at.y as f32)),
            _ => return self.push_event_method(key),
        };
        self.push_known(subject)
    }

    fn push_event_method(&self, key: Name) -> Option<()> {
        let (_, method) = self.anchors.get()?.event_methods.iter().find(|(name, _)| *name == key)?;
        Some(self.stack.fetch(*method))
    }

    pub(super) fn set_extras(&self, event: HookEventId, table: Slot) -> RuleResult {
        let all = self.stack.push_anchored(self.anchors()?.extras);
        self.stack.push_copy(table);
        self.stack.set_item(all, event.0 + 1);
        self.with_extras.borrow_mut().push(event.0);
        Ok(())
    }

    /// An event as plain data, for a test to look at once its transaction is over.
    pub(in crate::script) fn export_event(
        &self,
        slot: Slot,
        convert: impl Fn(Slot) -> RuleResult<Value>,
    ) -> RuleResult<Value> {
        let (rules, base) = (self.rules()?, self.stack.height());
        let event = Given { vm: self, slot, label: "event" }.hook_event()?;
        self.stack.fetch_item(self.anchors()?.extras, event.0 + 1);
        let mut fields: Fields = convert(self.stack.top())?.fields().clone();
        for key in FIELDS.map(Name::from) {
            if let Some(out) = engine_field(self, rules, event, key) {
                self.push_out(out)?;
                fields.insert(key, convert(self.stack.top())?);
            }
        }
        for key in YIELDED.map(Name::from) {
            fields.entry(key).or_insert_with(|| symbols_of(rules, event, key));
        }
        self.stack.truncate(base);
        Ok(Value::Map(Arc::new(fields)))
    }
}
