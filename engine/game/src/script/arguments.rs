//! Reads a binding's arguments, with a plain message for each that is wrong.

use super::Running;
use super::stack::{Kind, Slot};
use crate::dice::Dice;
use crate::grid::{Rect, Square};
use crate::name::{Name, Tags, name};
use crate::pack::{Origin, Words};
use crate::rules::{Halt, HookEventId, RuleResult, Rules};
use crate::value::{Fields, ThingId, Value};
use crate::world::{Place, Subject};

/// One argument of the running binding, or one field of a table that it was given.
#[derive(Clone, Copy)]
pub(super) struct Given<'a> {
    pub vm: &'a Running<'a>,
    pub slot: Slot,
    pub label: &'static str,
}

impl Running<'_> {
    pub(super) fn argument(&self, number: u8, label: &'static str) -> Given<'_> {
        Given { vm: self, slot: Slot::argument(number), label }
    }

    /// The thing whose method is running.
    pub(super) fn this(&self) -> RuleResult<ThingId> {
        self.argument(1, "")
            .as_thing()
            .ok_or_else(|| "call a thing's method with a colon, as in `thing:method()`".into())
    }

    /// The line that called, for giving a bare id its pack.
    fn here(&self) -> RuleResult<Origin> {
        let root = || self.program.packs.last().map(|pack| pack.at.clone());
        Ok(self.caller().or_else(root).ok_or("no pack is loaded")?)
    }
}

impl<'a> Given<'a> {
    pub fn is_nil(self) -> bool {
        self.vm.stack.kind(self.slot) == Kind::Nil
    }

    pub fn is_true(self) -> bool {
        self.vm.stack.is_true(self.slot)
    }

    /// Reads it only if it was given.
    pub fn maybe<T>(self, read: impl FnOnce(Given<'a>) -> RuleResult<T>) -> RuleResult<Option<T>> {
        if self.is_nil() { Ok(None) } else { read(self).map(Some) }
    }

    fn wanted<T>(self, found: Option<T>, wanted: &str) -> RuleResult<T> {
        found.ok_or_else(|| self.is_not(wanted))
    }

    #[cold]
    fn is_not(self, wanted: &str) -> Halt {
        let given = match self.vm.stack.kind(self.slot) {
            Kind::Nil => "nil",
            Kind::Flag => "true or false",
            Kind::Handle => "an event",
            Kind::Number => "a number",
            Kind::Vector => "a square",
            Kind::Text => "text",
            Kind::Table if self.vm.to_subject(self.slot).is_some() => "a thing or a definition",
            Kind::Table => "a table",
            Kind::Function | Kind::Other => "a function",
        };
        format!("`{}` must be {wanted}, not {given}", self.label).into()
    }

    pub fn number(self) -> RuleResult<f64> {
        self.wanted(self.vm.to_number(self.slot)?, "a number")
    }

    pub fn whole(self) -> RuleResult<i32> {
        Ok(crate::value::round_down(self.number()?) as i32)
    }

    pub fn count(self) -> RuleResult<u32> {
        Ok(self.whole()?.max(0) as u32)
    }

    pub fn text(self) -> RuleResult<String> {
        self.wanted(self.vm.to_text(self.slot)?, "text")
    }

    /// Text or a phrase, for a player to read.
    pub fn words(self) -> RuleResult<Value> {
        self.wanted(Some(self.value()?).filter(Value::is_words), "text")
    }

    /// Words that only a reader needs: checked always, and copied only while someone is listening.
    pub fn wording(self, rules: Rules) -> RuleResult<Option<Value>> {
        if rules.listening() { self.copied_wording().map(Some) } else { self.check_words().map(|()| None) }
    }

    /// It costs the budget nothing and cannot fail later, so that a game runs alike whoever is listening.
    pub fn copied_wording(self) -> RuleResult<Value> {
        self.check_words().map(|()| self.vm.to_part(self.slot))
    }

    /// A template, likewise.
    pub fn template(self, rules: Rules) -> RuleResult<Option<std::sync::Arc<str>>> {
        self.wanted((self.vm.stack.kind(self.slot) == Kind::Text).then_some(()), "text")?;
        Ok(rules
            .listening()
            .then(|| self.vm.stack.text(self.slot, crate::limits::TEXT_BYTES).unwrap_or_default().into()))
    }

    fn check_words(self) -> RuleResult {
        self.wanted((self.vm.stack.kind(self.slot) == Kind::Text || self.vm.is_phrase(self.slot)).then_some(()), "text")
    }

    pub fn name(self) -> RuleResult<Name> {
        self.wanted(self.vm.to_name(self.slot)?, "a name")
    }

    pub fn dice(self) -> RuleResult<Dice> {
        self.wanted(self.vm.to_dice(self.slot)?, "a number or dice")
    }

    pub fn value(self) -> RuleResult<Value> {
        self.vm.to_value(self.slot)
    }

    pub fn function(self) -> RuleResult<crate::value::FunctionId> {
        self.wanted((self.vm.stack.kind(self.slot) == Kind::Function).then_some(()), "a function")?;
        self.vm.keep_function(self.slot)
    }

    pub fn hook_event(self) -> RuleResult<HookEventId> {
        let count = self.vm.rules()?.hook_event_count();
        self.wanted(
            self.vm.stack.handle(self.slot).filter(|&index| index < count).map(HookEventId),
            "an event (use a colon, as in `check:add(…)`)",
        )
    }

    pub fn as_thing(self) -> Option<ThingId> {
        match self.vm.to_subject(self.slot) {
            Some(Subject::Thing(thing)) => Some(thing),
            _ => None,
        }
    }

    pub fn thing(self) -> RuleResult<ThingId> {
        self.wanted(self.as_thing(), "a thing")
    }

    /// A thing, a definition, or a definition's id.
    pub fn subject(self) -> RuleResult<Subject> {
        self.vm.to_subject(self.slot).map_or_else(|| self.def(name!("definition")).map(Subject::Def), Ok)
    }

    /// A definition of a kind or base, or its id.
    pub fn def(self, kind: Name) -> RuleResult<Name> {
        let content = &self.vm.rules()?.state.content;
        let written = match self.vm.to_subject(self.slot) {
            Some(Subject::Def(id)) => id,
            _ => self.wanted(self.vm.to_name(self.slot)?, "a definition or its id")?,
        };
        match content.def(written) {
            Some(def) if content.declared.kind_is(def.kind, kind) => Ok(written),
            _ => Ok(content.id(&written, kind, &self.vm.here()?)?),
        }
    }

    /// A square, or a thing on the board for the square that it is at.
    pub fn square(self) -> RuleResult<Square> {
        match self.as_thing() {
            Some(thing) => Ok(self
                .vm
                .rules()?
                .world()
                .facts(thing)
                .at()
                .ok_or_else(|| format!("`{}` is not on the board", self.label))?),
            None => self.wanted(self.vm.to_square(self.slot)?, "a square or a thing"),
        }
    }

    /// The squares of a thing, or one square.
    pub fn body(self) -> RuleResult<Rect> {
        let rules = self.vm.rules()?;
        self.as_thing()
            .and_then(|thing| rules.world().facts(thing).body())
            .map_or_else(|| Ok(Rect::sized(self.square()?, 1)), Ok)
    }

    /// The same, or `None` for a thing that has been taken out of play.
    pub fn body_unless_removed(self) -> RuleResult<Option<Rect>> {
        let rules = self.vm.rules()?;
        match self.body() {
            Err(_) if self.as_thing().is_some_and(|thing| rules.world().place(thing) == Place::Gone) => Ok(None),
            body => body.map(Some),
        }
    }

    /// Visits the fields of a table by name.
    pub fn fields(self, mut visit: impl FnMut(&'static str, Given<'a>) -> RuleResult) -> RuleResult {
        self.wanted((self.vm.stack.kind(self.slot) == Kind::Table).then_some(()), "a table")?;
        self.vm.stack.each(self.slot, |key, slot| match self.vm.to_name(key)? {
            Some(key) => visit(key.as_str(), Given { vm: self.vm, slot, label: key.as_str() }),
            None => Err(format!("`{}` takes named fields, as in {{ target = … }}", self.label).into()),
        })
    }

    /// Visits the items of a list in order. One thing may stand for a list of itself.
    pub fn items(self, mut visit: impl FnMut(Given<'a>) -> RuleResult) -> RuleResult {
        let stack = &self.vm.stack;
        if stack.kind(self.slot) != Kind::Table || self.vm.to_subject(self.slot).is_some() {
            return self.maybe(visit).map(drop);
        }
        let base = stack.height();
        for _ in (1..).take_while(|&index| stack.get_item(self.slot, index)) {
            self.vm.charge(1)?;
            visit(Given { slot: stack.top(), ..self })?;
            stack.truncate(base);
        }
        Ok(())
    }

    /// One tag, a list of them, or a set such as `thing.tags`.
    pub fn tags(self, into: &mut Tags) -> RuleResult {
        if self.vm.stack.kind(self.slot) != Kind::Table {
            return self.name().map(|tag| into.add(tag));
        }
        self.vm.stack.each(self.slot, |key, item| {
            self.vm.charge(into.iter().count() as i64)?;
            match self.vm.to_name(key)? {
                Some(tag) if self.vm.stack.is_true(item) => into.add(tag),
                Some(_) => {}
                None => into.add(Given { slot: item, ..self }.name()?),
            }
            Ok(())
        })
    }

    /// A placement from YAML, which is already checked, or one that the script wrote out, which is checked now.
    pub fn placement(self) -> RuleResult<Fields> {
        match self.value()? {
            Value::Def(id) => Ok(Fields::from([(name!("is"), Value::Def(id))])),
            value if matches!(value.get("is"), Value::Def(_)) => Ok(value.fields().clone()),
            value => Ok(self.vm.rules()?.content.placement(&value, &self.vm.here()?)?),
        }
    }

    /// Steps or conditions from YAML, or ones that the script wrote out as YAML would.
    pub fn phrases(self, words: &Words, what: &str) -> RuleResult<Value> {
        let value = self.value()?;
        let content = &self.vm.rules()?.state.content;
        let items =
            if matches!(value, Value::List(_) | Value::Nil) { value.items() } else { std::slice::from_ref(&value) };
        let checked = |item: &Value| {
            Ok(if item.get("name").is_nil() {
                content.phrase(item, words, what, &self.vm.here()?)?
            } else {
                item.clone()
            })
        };
        items.iter().map(checked).collect::<RuleResult<Vec<Value>>>().map(Value::list)
    }
}
