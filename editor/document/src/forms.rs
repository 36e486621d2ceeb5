//! The typed fields behind every form, and the values that a form shows as inherited.

use std::sync::Arc;

use delvekit_game::name::{Name, name};
use delvekit_game::pack::{Field, Schema, Type, Word, Words, Yaml, format};
use delvekit_game::value::Value;

use crate::{Catalogue, Section};

/// One of the three vocabularies of triggers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phrases {
    /// What a trigger can wait for, in its `when`.
    Events,
    /// What a trigger can test before it fires.
    Conditions,
    /// What a trigger can do.
    Steps,
}

/// An event, a condition or a step.
#[derive(Clone, Copy)]
pub struct Phrase<'a> {
    /// The word that is written for it in YAML.
    pub name: Name,
    /// What it means, if the pack that declares it says.
    pub help: Option<&'a str>,
    /// The type of the value that is written after it. None if it takes none.
    pub value: Option<&'a Field>,
}

impl Catalogue {
    /// The type of a whole dungeon file, with the fields that the active packs add.
    pub fn dungeon_format(&self) -> &Field {
        &self.formats.dungeon
    }

    /// The type of a whole `pack.yaml`.
    pub fn manifest_format(&self) -> &Field {
        &self.formats.manifest
    }

    /// The type of a whole campaign file.
    pub fn campaign_format(&self) -> &Field {
        &self.formats.campaign
    }

    /// The type of one item of a dungeon.
    pub fn item_format(&self, section: Section) -> &Field {
        let key = if section == Section::Drawn { Section::Things.key() } else { section.key() };
        match self.formats.dungeon.fields().get(&key.into()).map(|field| &field.kind) {
            Some(Type::List(item) | Type::Map(item)) => item,
            _ => &self.formats.dungeon,
        }
    }

    /// Whether a text is dice, which may be a pack's own.
    pub fn is_dice(&self, text: &str) -> bool {
        self.content.read_dice(text, || self.content.packs.last().map(|pack| pack.id)).is_ok()
    }

    /// The fields that a definition of this kind may have. None if no active pack declares the kind.
    pub fn fields_of(&self, kind: Name) -> Option<&Schema> {
        self.content.declared.kinds.get(&kind).map(|kind| &kind.fields)
    }

    /// The options of the usual generator, if the packs have one.
    pub fn generator(&self) -> Option<&Schema> {
        let word = self.content.declared.generators.get(&name!("default"))?;
        Some(word.value.as_ref().map_or(format(""), Field::fields))
    }

    /// The names of every figure that a modifier can change.
    pub fn figures(&self) -> Vec<Name> {
        let all = self.content.declared.kinds.values().flat_map(|kind| &kind.fields);
        let names: std::collections::BTreeSet<Name> =
            all.filter(|(_, field)| field.takes_modifiers()).map(|(name, _)| *name).collect();
        names.into_iter().collect()
    }

    fn vocabulary(&self, which: Phrases) -> &Words {
        let declared = &self.content.declared;
        match which {
            Phrases::Events => &declared.trigger_events,
            Phrases::Conditions => &declared.conditions,
            Phrases::Steps => &declared.steps,
        }
    }

    /// Every phrase that the active packs declare in one vocabulary.
    pub fn phrases(&self, which: Phrases) -> impl Iterator<Item = Phrase<'_>> {
        self.vocabulary(which).iter().map(Phrase::of)
    }

    /// One phrase by its name. None if no active pack declares it in this vocabulary.
    pub fn phrase(&self, which: Phrases, name: &str) -> Option<Phrase<'_>> {
        self.vocabulary(which).get_key_value(&name.into()).map(Phrase::of)
    }

    /// Whether a step would read this word as something other than a thing's id.
    pub fn is_reserved(&self, word: &str) -> bool {
        let shadows = |field: &Field| match &field.kind {
            Type::Either(all) => {
                all.iter().find(|one| one.fits(&word.into())).is_some_and(|one| matches!(one.kind, Type::Choice(_)))
                    && field.takes(&Type::Thing)
            }
            _ => false,
        };
        delvekit_game::pack::CONTEXT_WORDS.contains(&word)
            || self.phrases(Phrases::Steps).filter_map(|step| step.value).any(shadows)
    }

    /// A definition's fields, as they would be written.
    pub fn inherited(&self, written: &str) -> Yaml {
        let Some(def) = self.entry(written).and_then(|entry| self.content.def(entry.id)) else { return Yaml::empty() };
        let schema = self.fields_of(def.kind).unwrap_or(format(""));
        let tags = Yaml::list(def.tags.iter().map(Yaml::text));
        self.unread_fields(&Value::Map(Arc::new(def.fields.clone())), schema).with_any("tags", tags)
    }

    pub(super) fn unread_fields(&self, value: &Value, schema: &Schema) -> Yaml {
        let plain = Field::default();
        let mut entries: Vec<_> = value.fields().iter().collect();
        entries.sort_by_key(|(key, _)| delvekit_game::pack::yaml::rank(key));
        Yaml::map(entries.into_iter().map(|(key, value)| (key, self.unread(value, schema.get(key).unwrap_or(&plain)))))
    }

    /// Undoes what the validator did to a value.
    fn unread(&self, value: &Value, field: &Field) -> Yaml {
        let phrases = |which: Phrases| {
            Yaml::list(value.items().iter().map(|phrase| {
                let name = phrase.get("name").as_str().unwrap_or_default();
                let field = self.phrase(which, name).and_then(|phrase| phrase.value);
                Yaml::phrase(name, field.map(|field| self.unread(phrase.get("value"), field)).unwrap_or_default())
            }))
        };
        match (&field.kind, value) {
            (Type::Steps, _) => phrases(Phrases::Steps),
            (Type::Conditions, _) => phrases(Phrases::Conditions),
            (Type::Area, Value::List(_)) => Yaml::area(&delvekit_game::pack::area_rects(value).collect::<Vec<_>>()),
            (Type::List(item), _) => Yaml::list(value.items().iter().map(|one| self.unread(one, item))),
            (Type::Map(item), _) => Yaml::map(value.fields().iter().map(|(key, one)| (key, self.unread(one, item)))),
            (Type::Record { fields, .. }, Value::Map(_)) => self.unread_fields(value, fields),
            (Type::Placement(_), Value::Map(placed)) => {
                let kind = value.get("is").as_str().and_then(|is| self.entry(is)).map(|entry| entry.kind);
                let whole = self.unread_fields(value, kind.and_then(|kind| self.fields_of(kind)).unwrap_or(format("")));
                if placed.len() == 1 { whole.get("is").clone() } else { whole }
            }
            (Type::Either(all), Value::List(_) | Value::Map(_)) => {
                let tried = all.iter().map(|one| (one, self.unread(value, one)));
                tried.into_iter().find(|(one, yaml)| one.fits(yaml)).map(|(_, yaml)| yaml).unwrap_or_default()
            }
            (_, Value::Def(id)) => Yaml::text(self.written(id)),
            (Type::Dice, Value::Text(dice)) => Yaml::bare(dice),
            _ => Yaml::try_from(value).unwrap_or_default(),
        }
    }
}

impl<'a> Phrase<'a> {
    fn of((name, word): (&Name, &'a Word)) -> Phrase<'a> {
        Phrase { name: *name, help: word.help.as_deref(), value: word.value.as_ref() }
    }
}
