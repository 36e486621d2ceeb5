//! Steps, conditions, events and fields in sentences, from the `wording` that their packs declare.
//!
//! In a wording, `{field}` is a field's value, `{field|words}` has words for when it is left out, and a part in square
//! brackets goes if a value in it is missing. `{value}` is the whole of a value that has no fields.

use crate::language::translate_label;
use std::collections::BTreeSet;

use super::{Content, Field, Schema, Type, Vocabulary, Yaml, is_spelled_out};
use crate::grid::Rect;
use crate::language::{joined, listed, translate, translate_name};
use crate::name::{Name, bare, qualify, title};
use crate::{tr, translatable};

/// A line of an outline, with those that are set in under it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Sentence {
    /// It has no full stop of its own.
    pub text: String,
    /// What follows from it.
    pub under: Vec<Sentence>,
}

impl From<String> for Sentence {
    fn from(text: String) -> Sentence {
        Sentence { text, under: Vec::new() }
    }
}

impl Sentence {
    /// It and all that is under it, each with how far it is set in.
    pub fn lines(&self) -> Vec<(usize, &str)> {
        let under = self.under.iter().flat_map(Sentence::lines).map(|(depth, text)| (depth + 1, text));
        [(0, self.text.as_str())].into_iter().chain(under).collect()
    }

    /// All of it on one line.
    pub fn run_on(&self) -> String {
        let under: Vec<String> = self.under.iter().map(Sentence::run_on).collect();
        if under.is_empty() { self.text.clone() } else { format!("{}: {}", self.text, under.join("; ")) }
    }
}

/// Puts values, as they are written in a file, into words. One that is unfinished or wrong is worded as far as it can be.
pub struct Wording<'a> {
    /// The active packs.
    pub content: &'a Content,
    /// The pack whose bare ids these are.
    pub pack: Name,
    /// What people call the thing, the region or the puzzle with an id.
    pub names: &'a dyn Fn(&Type, &str) -> Option<String>,
}

/// The part of a wording that has been filled in.
#[derive(Default)]
struct Filled {
    text: String,
    has_gap: bool,
}

fn capitalised(text: String) -> String {
    let mut letters = text.chars();
    letters.next().map(|first| first.to_uppercase().chain(letters).collect()).unwrap_or_default()
}

/// A record with its keys, even if it is written as its short field alone.
fn spelled_out(value: &Yaml, field: &Field) -> Yaml {
    match &field.kind {
        Type::Record { fields, short: Some(short) } if !is_spelled_out(value, fields) => {
            Yaml::map([(short, value.clone())])
        }
        _ => value.clone(),
    }
}

fn variant<'a>(value: &Yaml, field: &'a Field) -> &'a Field {
    let Type::Either(all) = &field.kind else { return field };
    all.iter().find(|one| one.fits(value)).unwrap_or(field)
}

/// Whether its values are lines of an outline, and not a few words.
fn is_outline(field: &Field) -> bool {
    match &field.kind {
        Type::Steps => true,
        Type::List(item) => is_outline(item),
        _ => field.fields().values().any(is_outline),
    }
}

impl Wording<'_> {
    /// One step, condition or event.
    pub fn phrase(&self, which: Vocabulary, written: &Yaml) -> Sentence {
        let (name, value) = written.as_phrase();
        let word = self.content.declared.word_meant(which, name.into(), self.pack);
        let unknown = Field::default();
        let field = word.and_then(|word| word.value.as_ref()).unwrap_or(&unknown);
        let plain = match field.fields().is_empty() {
            true => format!("{}[: {{value}}]", translate_label(&title(name))),
            false => translate_label(&title(name)),
        };
        let mut sentence = self.filled(word.and_then(|word| word.wording.as_deref()).unwrap_or(&plain), &value, field);
        if which == Vocabulary::Steps {
            sentence.text = capitalised(sentence.text);
        }
        sentence
    }

    /// Each of a list of steps.
    pub fn steps(&self, steps: &Yaml) -> Vec<Sentence> {
        steps.items().map(|step| self.phrase(Vocabulary::Steps, step)).collect()
    }

    /// What a trigger waits for, with its steps under that.
    pub fn trigger(&self, trigger: &Yaml) -> Sentence {
        let when = match trigger.get("when") {
            unchosen if unchosen.is_empty() => "…".to_owned(),
            when => self.phrase(Vocabulary::Events, when).text,
        };
        let repeats = trigger.get("repeats").as_flag() == Some(true);
        let delay = trigger.get("delay").as_whole().filter(|rounds| *rounds > 0);
        let parts = [
            Some(if repeats { tr!("Whenever %s", when) } else { tr!("When %s", when) }),
            self.words(trigger.get("if"), &Type::Conditions.into()).map(|conditions| tr!("if %s", conditions)),
            delay.map(|rounds| tr!("rounds later: %s", rounds)),
        ];
        Sentence { text: listed(parts.into_iter().flatten()), under: self.steps(trigger.get("run")) }
    }

    /// A field by its own wording, or else by its name. Nothing for one that is not set.
    pub fn field(&self, key: &str, value: &Yaml, field: &Field) -> Option<Sentence> {
        let plain = match is_outline(field) || !field.fields().is_empty() || matches!(field.kind, Type::Flag) {
            true => translate_label(&title(key)),
            false => format!("{}: {{value}}", translate_label(&title(key))),
        };
        let is_set =
            value.items().next().is_some() && !(matches!(field.kind, Type::Flag) && value.as_flag() != Some(true));
        is_set.then(|| self.filled(field.wording.as_deref().unwrap_or(&plain), value, field))
    }

    /// A wording with a value in it. What it does not mention follows in brackets, or for steps under it.
    fn filled(&self, wording: &str, value: &Yaml, field: &Field) -> Sentence {
        let (value, mut used) = (spelled_out(value, field), BTreeSet::new());
        let mut open = vec![Filled::default()];
        let wording = translate(wording);
        let mut rest = wording.as_str();
        while let Some(place) = rest.find(['{', '[', ']']) {
            let (before, (mark, after)) = (&rest[..place], rest[place..].split_at(1));
            let mut part = Filled { text: before.to_owned(), has_gap: false };
            rest = after;
            if mark == "{" {
                let (inside, after) = after.split_once('}').unwrap_or((after, ""));
                let (key, otherwise) = inside.split_once('|').map_or((inside, None), |(key, words)| (key, Some(words)));
                let words = self.part(key, &value, field).or(otherwise.map(str::to_owned));
                part.has_gap = words.is_none();
                part.text += words.as_deref().unwrap_or("…");
                used.insert(key);
                rest = after;
            } else if mark == "]"
                && open.len() > 1
                && let Some(inner) = open.pop()
            {
                part.text = if inner.has_gap { String::new() } else { inner.text + &part.text };
            }
            if let Some(outer) = open.last_mut() {
                outer.text += &part.text;
                outer.has_gap |= part.has_gap;
            }
            open.extend((mark == "[").then(Filled::default));
        }
        let text = open.into_iter().map(|part| part.text).collect::<String>() + rest;
        let mut sentence = Sentence { text, under: self.outline(&value, field) };
        let unsaid = self.unsaid(&value, field.fields(), &used);
        if !unsaid.is_empty() {
            sentence.text = format!("{} ({})", sentence.text, unsaid.join(", "));
        }
        sentence
    }

    /// The words for one name in a wording. A flag has none, and is only there or missing.
    fn part(&self, key: &str, value: &Yaml, field: &Field) -> Option<String> {
        let (value, field) = match field.fields().get(&key.into()) {
            Some(inner) => (value.get(key), inner),
            None if key == "value" => (value, field),
            None => return None,
        };
        let value = if value.is_empty() { field.default_value() } else { value.clone() };
        match field.kind {
            Type::Flag => (value.as_flag() == Some(true)).then(String::new),
            _ => self.words(&value, field),
        }
    }

    fn unsaid(&self, value: &Yaml, schema: &Schema, used: &BTreeSet<&str>) -> Vec<String> {
        let one = |(key, value): (&str, &Yaml)| {
            let field = schema.get(&key.into()).filter(|field| !is_outline(field) && !used.contains(key))?;
            let name = translate_label(&title(key)).to_lowercase();
            match field.kind {
                _ if *value == field.default_value() => None,
                Type::Flag => Some(if value.as_flag()? { name } else { tr!("%s: no", name) }),
                _ => Some(format!("{name}: {}", self.words(value, field)?)),
            }
        };
        value.entries().into_iter().filter_map(one).collect()
    }

    fn outline(&self, value: &Yaml, field: &Field) -> Vec<Sentence> {
        match &field.kind {
            Type::Steps => self.steps(value),
            Type::List(item) if is_outline(item) => value.items().map(|one| self.item(one, item)).collect(),
            _ => {
                let mut parts = value.entries();
                parts.sort_by_key(|(key, _)| ["else", "failure"].contains(key));
                let inner = |(key, value): (&str, &Yaml)| {
                    let field = field.fields().get(&key.into()).filter(|field| is_outline(field))?;
                    let has_heading = field.wording.is_some();
                    Some(if has_heading {
                        Vec::from_iter(self.field(key, value, field))
                    } else {
                        self.outline(value, field)
                    })
                };
                parts.into_iter().filter_map(inner).flatten().collect()
            }
        }
    }

    /// One record of a list, such as an option of a choice.
    pub fn item(&self, value: &Yaml, field: &Field) -> Sentence {
        self.filled(field.wording.as_deref().unwrap_or(translatable!("One of them")), value, field)
    }

    fn definition(&self, id: &str) -> String {
        let def = self.content.def(id.into()).or_else(|| self.content.def(qualify(&self.pack, id).as_str().into()));
        def.map_or_else(|| title(id), |def| translate_name(&def.name))
    }

    /// A value in a few words. Nothing for one that is empty.
    pub fn words(&self, value: &Yaml, field: &Field) -> Option<String> {
        let field = variant(value, field);
        let named =
            |kind: &Type| translate_name(&(self.names)(kind, value.word()).unwrap_or_else(|| title(value.word())));
        let words = match &field.kind {
            _ if value.is_empty() => return None,
            Type::Thing if value.word() == "actor" => tr!("whoever set this off"),
            Type::Thing if value.word() == "target" => tr!("the target"),
            Type::Thing if value.word() == "self" => tr!("itself"),
            Type::Thing | Type::Puzzle => named(&field.kind),
            Type::Area if value.as_str().is_some() => named(&field.kind),
            Type::Area | Type::Square => {
                let rects = value.rects();
                let place = |rect: &Rect| match rect.min == rect.max {
                    true => rect.min.to_string(),
                    false => tr!("%s to %s", rect.min, rect.max),
                };
                joined(translatable!("%s and %s"), rects.iter().map(place))
            }
            Type::Id(_) => self.definition(value.word()),
            Type::Placement(_) => {
                let name = value.get("name").as_str().map_or_else(|| self.definition(value.placed()), translate_name);
                let def = self.content.def(qualify(&self.pack, value.placed()).as_str().into());
                let schema = def.map(|def| &self.content.declared.kinds[&def.kind].fields);
                let figures = value.entries().into_iter().filter(|(key, _)| {
                    schema.and_then(|schema| schema.get(&(*key).into())).is_some_and(Field::is_number)
                });
                let figures = listed(
                    figures.map(|(key, one)| format!("{} {}", one.word(), translate_label(&key.replace('_', " ")))),
                );
                let figures = if figures.is_empty() { figures } else { format!(" ({figures})") };
                let placed = format!("{name}{figures}");
                value.get("at").as_square().map_or(placed.clone(), |at| tr!("%s at %s", placed, at))
            }
            Type::Choice(_) => translate(field.wording.as_deref().unwrap_or("{value}"))
                .replace("{value}", &self.option(field, value.word())),
            Type::Conditions => {
                let by = if field.role.is_some_and(|role| role == "alternatives") {
                    translatable!("%s or %s")
                } else {
                    translatable!("%s and %s")
                };
                joined(by, value.items().map(|one| self.phrase(Vocabulary::Conditions, one).text))
            }
            Type::List(item) => listed(value.items().filter_map(|one| self.words(one, item))),
            Type::Tags => listed(value.items().map(|tag| tag.word().replace('-', " "))),
            Type::Word => value.word().replace(['-', '_'], " "),
            Type::Record { fields, .. } => match &field.wording {
                Some(wording) => self.filled(wording, value, field).text,
                None => self.unsaid(&spelled_out(value, field), fields, &BTreeSet::new()).join(", "),
            },
            _ if let Some(flag) = value.as_flag() => match flag {
                true => tr!("yes"),
                false => tr!("no"),
            },
            _ => value.as_str().map_or_else(|| value.to_string(), |text| translate(text.trim())),
        };
        Some(words).filter(|words| !words.is_empty())
    }

    /// A choice whose role is the name of a kind has its words from the definitions of that kind.
    pub fn option(&self, field: &Field, word: &str) -> String {
        let ids = field.role.map(|kind| self.content.ids_of(kind)).unwrap_or_default();
        let def = ids.iter().find(|id| bare(id) == word).and_then(|id| self.content.def(*id));
        def.map_or_else(|| translate_label(&word.replace('-', " ")), |def| translate_name(&def.name))
    }
}
