//! Puts a script's text into words. It is a plain string, or a phrase that `game.text` or `game.list` has made.

use super::{GameState, Message, Part, Refusal, RuleResult};
use crate::language::Language;
use crate::name::name;
use crate::pack::Type;
use crate::value::{ThingId, Value};
use crate::world::World;

impl Value {
    /// A phrase, as `game.text` makes one.
    pub(crate) fn phrase<const N: usize>(template: &str, parts: [Value; N]) -> Value {
        Value::list([true.into(), template.into()].into_iter().chain(parts))
    }

    /// Whether it is a sentence and not a list, its template, and its parts. `sandbox.lua` lays them out so.
    fn as_phrase(&self) -> Option<(bool, &str, &[Value])> {
        match self.items() {
            [Value::Flag(is_sentence), Value::Text(template), parts @ ..] => Some((*is_sentence, template, parts)),
            _ => None,
        }
    }

    /// Whether it is text or a phrase.
    pub(crate) fn is_words(&self) -> bool {
        matches!(self, Value::Text(_)) || self.as_phrase().is_some()
    }
}

impl World {
    /// A value as an argument of an event's message.
    pub(super) fn part(&self, value: &Value) -> Part {
        match value {
            Value::Thing(thing) => {
                let stats = self.stats(*thing);
                let shown = Some(self.name_part(*thing)).filter(|part| !matches!(part, Part::Name(_))).map(Box::new);
                Part::Thing { id: stats.id.to_string(), name: stats.name.to_string(), shown }
            }
            Value::Def(id) => Part::Definition { id: id.to_string(), name: self.def_name(value) },
            other => self.inner_part(other, true),
        }
    }

    fn def_name(&self, def: &Value) -> String {
        def.as_name().and_then(|id| self.content.def(id)).map(|def| def.name.to_string()).unwrap_or_default()
    }

    /// Within a phrase a thing is only its name. A `shown_name` cannot lead on to another, so none can hold itself.
    fn inner_part(&self, value: &Value, follows_names: bool) -> Part {
        match (value, value.as_phrase()) {
            (_, Some((is_sentence, template, parts))) => {
                let part = |part: &Value| match part {
                    Value::Flag(false) => Part::Unknown,
                    other => self.inner_part(other, follows_names),
                };
                let message = Message { template: template.to_owned(), arguments: parts.iter().map(part).collect() };
                if is_sentence { Part::Phrase(message) } else { Part::List(message) }
            }
            (Value::Thing(thing), _) if follows_names => self.name_part(*thing),
            (Value::Thing(thing), _) => self.own_name_part(*thing),
            (Value::Def(_), _) => Part::Name(self.def_name(value)),
            (Value::Number(number), _) if number.is_finite() => Part::Number(*number),
            (Value::Square(square), _) => Part::Square(*square),
            (Value::Nil, _) => Part::Unknown,
            (other, _) => Part::Text(other.to_string()),
        }
    }

    fn name_part(&self, thing: ThingId) -> Part {
        match self.base_stat(thing, name!("shown_name")) {
            shown if shown.is_words() => self.inner_part(&shown, false),
            _ => self.own_name_part(thing),
        }
    }

    /// A hero whose name is neither its definition's nor the dungeon's has it from a player.
    fn own_name_part(&self, thing: ThingId) -> Part {
        let stats = self.stats(thing);
        let is_placed = || self.dungeon.name_of(&Type::Thing, &stats.id, &self.content).as_deref() == Some(&stats.name);
        let is_typed = stats.in_party() && stats.name != stats.def.name && !is_placed();
        if is_typed { Part::Typed(stats.name.to_string()) } else { Part::Name(stats.name.to_string()) }
    }

    /// What a reader calls a thing.
    pub(crate) fn shown_name(&self, thing: ThingId) -> String {
        self.name_part(thing).to_string()
    }

    /// Any value in the reader's words. Nothing for nil.
    pub(crate) fn words(&self, value: &Value) -> Option<String> {
        (!value.is_nil()).then(|| self.inner_part(value, true).to_string())
    }

    /// The same in the source language, which is all that a rule or a save may know. Nil is empty.
    pub(crate) fn source_words(&self, value: &Value) -> String {
        if let Value::Text(text) = value {
            return text.to_string();
        }
        let _speaking = Language::default().speak();
        self.words(value).unwrap_or_default()
    }

    /// A label as an event keeps it: in the source language, and as a phrase too if it is not plain text.
    pub(super) fn label(&self, value: &Value) -> (String, Option<Part>) {
        (self.source_words(value), (!matches!(value, Value::Text(_))).then(|| self.inner_part(value, true)))
    }
}

impl GameState {
    /// A rule's reason for refusing. It is put into words only for a reader, or for a script that has asked.
    pub(super) fn refusal(&self, reason: &Value) -> Refusal {
        let is_asked = self.telling.borrow_mut().refused.as_mut().map(|kept| kept.clone_from(reason)).is_some();
        Refusal::Rule((is_asked || self.listening()).then(|| self.world().words(reason)).flatten().unwrap_or_default())
    }

    /// Has a refusal worded for a script, which must get the same whoever is reading: in the source language, and as it was given.
    pub(crate) fn for_a_script<T>(
        &self,
        ask: impl FnOnce() -> RuleResult<Result<T, Refusal>>,
    ) -> RuleResult<Result<T, [Value; 2]>> {
        let _speaking = Language::default().speak();
        let before = self.telling.borrow_mut().refused.replace(Value::Nil);
        let verdict = ask();
        let given = std::mem::replace(&mut self.telling.borrow_mut().refused, before);
        Ok(verdict?.map_err(|refusal| {
            let text = Value::text(refusal.to_string());
            let given = given.filter(|given| given.is_words() && matches!(refusal, Refusal::Rule(_)));
            [text.clone(), given.unwrap_or(text)]
        }))
    }
}
