//! The typed fields behind every form, and the values that a form shows as inherited.

use delvekit_game::name::{Name, name};
use delvekit_game::pack::{Field, Schema, Type, Vocabulary, Word, Wording, Yaml, format};
use delvekit_tools::stat_block::{self, StatBlock};

use crate::{Blueprint, Catalogue, Section};

/// An event, a condition or a step.
#[derive(Clone, Copy)]
pub struct Phrase<'a> {
    /// The word that is written for it in YAML.
    pub name: Name,
    /// What it means, if the pack that declares it says.
    pub help: Option<&'a str>,
    /// Other words that people may search for it by.
    pub keywords: &'a str,
    /// What it means to tools, such as `spawns`.
    pub role: Option<Name>,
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

    /// Every phrase that the active packs declare in one vocabulary, the most wanted first.
    pub fn phrases(&self, which: Vocabulary) -> impl Iterator<Item = Phrase<'_>> {
        let mut all: Vec<_> = self.content.declared.words(which).iter().collect();
        all.sort_by(|(_, one), (_, other)| one.order.total_cmp(&other.order));
        all.into_iter().map(Phrase::of)
    }

    /// One phrase by its name. None if no active pack declares it in this vocabulary.
    pub fn phrase(&self, which: Vocabulary, name: &str) -> Option<Phrase<'_>> {
        Some(Phrase::of((&name.into(), self.content.declared.word_meant(which, name.into(), self.pack)?)))
    }

    /// Puts values into words, in which the things of a dungeon go by their names.
    pub fn worded<T>(&self, blueprint: &Blueprint, write: impl FnOnce(&Wording) -> T) -> T {
        let names = |sort: &Type, id: &str| match sort {
            Type::Thing => blueprint.label(id),
            Type::Puzzle => blueprint.puzzle_name(id),
            _ => None,
        };
        write(&Wording { content: &self.content, pack: self.pack, names: &names })
    }

    /// The figures of a placement that bear on its stat block, which are equal for two that share one.
    pub fn figures_of(&self, placement: &Yaml) -> Option<Yaml> {
        Some(stat_block::figures_of(self.loaded.as_ref()?, placement, &self.nowhere()))
    }

    /// A creature's stat block. It sets up a game, so it is for another thread than the window's.
    pub fn stat_block(&self, placement: &Yaml) -> Option<StatBlock> {
        stat_block::stat_blocks(self.loaded.as_ref()?, std::slice::from_ref(placement), &self.nowhere()).ok()?.pop()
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
            || self.phrases(Vocabulary::Steps).filter_map(|step| step.value).any(shadows)
    }

    /// A definition's fields, as they would be written.
    pub fn inherited(&self, written: &str) -> Yaml {
        let Some(def) = self.entry(written).and_then(|entry| self.content.def(entry.id)) else { return Yaml::empty() };
        let schema = self.fields_of(def.kind).unwrap_or(format(""));
        let tags = Yaml::list(def.tags.iter().map(Yaml::text));
        self.content.unread_fields(&def.fields, schema, self.pack).with_any("tags", tags)
    }
}

impl<'a> Phrase<'a> {
    fn of((name, word): (&Name, &'a Word)) -> Phrase<'a> {
        let (help, keywords) = (word.help.as_deref(), word.keywords.as_deref().unwrap_or_default());
        Phrase { name: *name, help, keywords, role: word.role, value: word.value.as_ref() }
    }
}
