//! What packs declare in Lua: kinds, hooks, handlers, actions, and the words of triggers.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::fields::{Field, Schema};
use super::formats::format;
use super::hooks::Hooks;
use super::{EventKind, Origin, StageId, Yaml};
use crate::grid::Geometry;
use crate::name::{Name, Tags};
use crate::value::FunctionId;

/// What the engine takes a kind's definitions for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Base {
    Creature,
    Counter,
    Trap,
    Item,
    Terrain,
    Effect,
    Data,
}

impl Base {
    pub(super) const ALL: [Base; 7] =
        [Base::Creature, Base::Counter, Base::Trap, Base::Item, Base::Terrain, Base::Effect, Base::Data];

    /// The groups of fields that it has, its own last.
    pub(super) fn groups(self) -> &'static [&'static str] {
        match self {
            Base::Creature => &["definition", "thing", "creature"],
            Base::Counter => &["definition", "thing", "counter"],
            Base::Trap => &["definition", "thing", "trap"],
            Base::Item => &["definition", "thing", "item"],
            Base::Terrain => &["definition", "terrain"],
            Base::Effect => &["definition", "effect"],
            Base::Data => &["definition", "data"],
        }
    }

    pub fn is(self, group: &str) -> bool {
        self.groups().contains(&group)
    }
}

#[derive(Clone, Debug)]
pub struct Kind {
    pub help: Option<String>,
    pub base: Base,
    pub fields: Schema,
    /// Values that its definitions start from, in the order given.
    pub defaults: Vec<Yaml>,
}

/// A trigger's step, condition or event.
#[derive(Clone, Debug)]
pub struct Word {
    pub at: Origin,
    pub help: Option<Arc<str>>,
    pub value: Option<Field>,
    pub role: Option<Name>,
    pub function: Option<FunctionId>,
    /// For an event: the stage that it follows.
    pub stage: Option<StageId>,
    pub replaced: Option<Box<Word>>,
}

impl Word {
    /// This declaration, and then those that it replaced.
    pub fn lineage(&self) -> impl Iterator<Item = &Word> {
        std::iter::successors(Some(self), |word| word.replaced.as_deref())
    }
}

pub type Words = BTreeMap<Name, Word>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aim {
    Nothing,
    Thing,
    Square,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reach {
    Anywhere,
    Touch,
    Sight,
}

#[derive(Clone, Debug)]
pub struct Action {
    pub name: Name,
    pub label: String,
    pub help: Option<String>,
    pub icon: Option<String>,
    pub tags: Tags,
    pub order: f64,
    pub aim: Aim,
    /// It has the role `walk`.
    pub(super) walks: bool,
    /// It may also be taken with no target.
    pub optional: bool,
    pub reach: Reach,
    /// Tags that its target must have.
    pub needs: Tags,
    /// Why it is greyed out when it has no target. Without this it is then not shown at all.
    pub unavailable: Option<String>,
    pub offered: Option<FunctionId>,
    pub with: Option<FunctionId>,
    pub targets: Option<FunctionId>,
    pub refuse: Option<FunctionId>,
    pub verb: Option<FunctionId>,
    pub preview: Option<FunctionId>,
    pub run: FunctionId,
    pub at: Origin,
    pub replaced: Option<Box<Action>>,
}

impl Action {
    /// This declaration, and then those that it replaced.
    pub fn lineage(&self) -> impl Iterator<Item = &Action> {
        std::iter::successors(Some(self), |action| action.replaced.as_deref())
    }
}

/// A way for a person who referees to overrule the game.
#[derive(Clone, Debug)]
pub struct Ruling {
    pub name: Name,
    pub label: String,
    pub help: Option<String>,
    pub icon: Option<String>,
    /// It is about a thing, a square, or both.
    pub thing: bool,
    pub square: bool,
    pub run: FunctionId,
}

/// What brings a save from before one version of a pack up to that version.
#[derive(Clone, Debug)]
pub struct Migration {
    pub version: semver::Version,
    pub note: String,
    pub run: FunctionId,
    pub at: Origin,
}

#[derive(Clone, Debug)]
pub struct Declarations {
    pub kinds: BTreeMap<Name, Kind>,
    /// Fields that packs added to a whole base, or to dungeons.
    pub(super) groups: BTreeMap<String, Schema>,
    pub hooks: Hooks,
    pub actions: Vec<Action>,
    pub rulings: Vec<Ruling>,
    pub(super) event_kinds: BTreeMap<Name, EventKind>,
    /// Says whether a fight is on.
    pub(crate) fighting: Option<FunctionId>,
    pub steps: Words,
    pub conditions: Words,
    pub trigger_events: Words,
    pub generators: Words,
    /// Definitions written in Lua: kind, name and fields.
    pub defined: Vec<(Yaml, Yaml, Yaml)>,
    /// Each takes the place of the one before.
    pub bots: Vec<(FunctionId, Origin)>,
    pub importer: Option<FunctionId>,
    pub(crate) migrations: Vec<Migration>,
    pub(crate) geometry: Geometry,
    pub(crate) die_sizes: Vec<u32>,
    /// Who declared each shared name, to report a clash.
    pub(super) owners: BTreeMap<(&'static str, Name), Origin>,
}

impl Default for Declarations {
    fn default() -> Declarations {
        let mut declared = Declarations {
            kinds: BTreeMap::new(),
            groups: BTreeMap::new(),
            hooks: Hooks::default(),
            actions: Vec::new(),
            rulings: Vec::new(),
            event_kinds: super::event_kinds::engines_own(),
            fighting: None,
            steps: Words::new(),
            conditions: Words::new(),
            trigger_events: Words::new(),
            generators: Words::new(),
            defined: Vec::new(),
            bots: Vec::new(),
            importer: None,
            migrations: Vec::new(),
            geometry: Geometry::default(),
            die_sizes: vec![4, 6, 8, 10, 12],
            owners: BTreeMap::new(),
        };
        declared.add_kind("terrain".into(), Base::Terrain);
        declared.add_kind("effects".into(), Base::Effect);
        declared
    }
}

impl Declarations {
    /// What is declared of a kind of event.
    pub fn event_kind(&self, kind: &str) -> EventKind {
        ustr::existing_ustr(kind).and_then(|kind| self.event_kinds.get(&kind).copied()).unwrap_or_default()
    }

    /// The place of the action by which creatures get about: the one with that role, or else the first, if it is aimed
    /// at a square.
    pub(crate) fn walking(&self) -> Option<usize> {
        let index = self.actions.iter().rposition(|action| action.walks).unwrap_or(0);
        (self.actions.get(index)?.aim == Aim::Square).then_some(index)
    }

    /// Whether a kind is the one wanted, or has the base that is.
    pub fn kind_is(&self, kind: Name, wanted: Name) -> bool {
        kind == wanted || self.kinds.get(&kind).is_some_and(|kind| kind.base.is(&wanted))
    }

    /// The engine's fields of a base or of dungeons, with those that packs added.
    pub fn group(&self, name: &str) -> Schema {
        format(name)
            .iter()
            .chain(self.groups.get(name).into_iter().flatten())
            .map(|(name, field)| (*name, field.clone()))
            .collect()
    }

    pub fn owner(&self, sort: &'static str, name: Name) -> Option<&Origin> {
        self.owners.get(&(sort, name))
    }

    /// The names of one sort, such as `action`, that a pack has declared.
    pub fn owned_by(&self, pack: Name, sort: &str) -> Vec<Name> {
        let own = self.owners.iter().filter(|((what, _), at)| *what == sort && at.pack() == pack);
        own.map(|((_, name), _)| *name).collect()
    }

    pub(super) fn add_kind(&mut self, name: Name, base: Base) {
        let fields = base.groups().iter().flat_map(|group| self.group(group)).collect();
        self.kinds.insert(name, Kind { help: None, base, fields, defaults: Vec::new() });
    }
}
