//! What packs declare in Lua: kinds, hooks, handlers, actions, and the words of triggers.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use super::fields::{Field, Schema};
use super::formats::format;
use super::hooks::Hooks;
use super::scopes::Scopes;
use super::{EventKind, Origin, StageId, Yaml};
use crate::grid::Geometry;
use crate::name::{Name, Tags, bare};
use crate::value::FunctionId;

/// What the engine takes a kind's definitions for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Base {
    /// A thing that takes turns, such as a hero or a monster.
    Creature,
    /// A thing on the board that takes no turns, such as a door or a chest.
    Counter,
    /// A thing that can be found, disarmed or sprung.
    Trap,
    /// A thing that can be carried, and may modify its bearer's stats.
    Item,
    /// The ground of a square, with what it costs to enter and what it blocks.
    Terrain,
    /// A state that is put on a thing, and gives it modifiers or tags while it lasts.
    Effect,
    /// Values for scripts to read, which mean nothing to the engine.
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

    /// Whether it has a group of fields: its own name, `definition`, or `thing` for a base that can be placed.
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
    /// The line of Lua that declared it.
    pub at: Origin,
    /// What it means, for the editor's forms and the reference.
    pub help: Option<Arc<str>>,
    /// How it reads as a sentence.
    pub wording: Option<Arc<str>>,
    /// Other words that people may search for it by.
    pub keywords: Option<Arc<str>>,
    /// The editor lists the lowest first.
    pub order: f64,
    /// The type of what is written after its name, or `None` if it takes no value.
    pub value: Option<Field>,
    /// What a step means to tools, such as `ends-game` or `spawns`.
    pub role: Option<Name>,
    /// Its `run` function, or for an event its `matches`. Only an event may have none.
    pub function: Option<FunctionId>,
    /// For an event: the stage that it follows.
    pub stage: Option<StageId>,
    /// The earlier declaration of the same name that it took the place of, if any.
    pub replaced: Option<Box<Word>>,
}

impl Word {
    /// This declaration, and then those that it replaced.
    pub fn lineage(&self) -> impl Iterator<Item = &Word> {
        std::iter::successors(Some(self), |word| word.replaced.as_deref())
    }
}

/// The steps, conditions, events or generators that packs have declared, by name.
pub type Words = BTreeMap<Name, Word>;

/// One of the three vocabularies of triggers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Vocabulary {
    /// What a trigger can wait for, in its `when`.
    Events,
    /// What a trigger can test before it fires.
    Conditions,
    /// What a trigger can do.
    Steps,
}

impl Declarations {
    /// Every word that the active packs declare in one vocabulary.
    pub fn words(&self, which: Vocabulary) -> &Words {
        [&self.trigger_events, &self.conditions, &self.steps][which as usize]
    }

    /// What a pack means by a word.
    pub fn word_meant(&self, which: Vocabulary, written: Name, writer: Name) -> Option<&Word> {
        let sort = ["event", "condition", "step"][which as usize];
        self.words(which).get(&self.scopes.spelling(sort, written, writer))
    }
}

/// What sort of target an action takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Aim {
    /// It takes no target.
    Nothing,
    /// Its target is a thing, such as a creature or a door.
    Thing,
    /// Its target is a square of the map.
    Square,
}

/// How near to the actor an action's target must be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reach {
    /// The engine sets no limit, though the action's own `refuse` may.
    Anywhere,
    /// The actor must be close enough to touch the target.
    Touch,
    /// The same, or within the `melee_reach` of what it strikes with, or else its own.
    Melee,
    /// The actor must have a line of sight to the target, and sense it.
    Sight,
}

/// How bots find out what an action does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Learning {
    /// They try it in their heads whenever they could take it.
    Always,
    /// It depends on its doer and its target alone, so they learn it once in the arena.
    Once,
    /// Nobody can know what it does until it is done, so it is left to tactics.
    Never,
}

/// Something that a creature can do, as declared by `rules.action`. One use of it is called a deed.
#[derive(Clone, Debug)]
pub struct Action {
    /// What choices and scripts call it, such as `attack`. All packs share these names.
    pub name: Name,
    /// What players call it. If none is declared, it is made from the name.
    pub label: String,
    /// What it does, for players.
    pub help: Option<String>,
    /// The name of its icon, if it has one.
    pub icon: Option<String>,
    /// The tags of each of its deeds: those declared, and its own name.
    pub tags: Tags,
    /// Its place among the actions. Lower is shown first, and the default is 100.
    pub order: f64,
    /// Whether its target is a thing, a square or nothing.
    pub aim: Aim,
    /// It has the role `walk`.
    pub(super) walks: bool,
    /// It may also be taken with no target.
    pub optional: bool,
    /// How near its target must be.
    pub reach: Reach,
    /// Tags and fields, of which a creature must have one if there are any.
    pub has: Tags,
    /// Tags that its target must have.
    pub needs: Tags,
    /// Why it is greyed out when it has no target. Without this it is then not shown at all.
    pub unavailable: Option<String>,
    /// A later pack has taken it from everyone.
    pub is_removed: bool,
    /// The options that it was declared with.
    pub(super) options: crate::value::Fields,
    /// Says whether a creature has the action at all. Without it, every creature has.
    pub offered: Option<FunctionId>,
    /// Lists the things or definitions that an actor can do it with. Each makes an option of its own.
    pub with: Option<FunctionId>,
    /// Lists the targets that are worth asking `refuse` about, when those are fewer than all.
    pub targets: Option<FunctionId>,
    /// Forbids a deed by returning a reason, or true to give no reason.
    pub refuse: Option<FunctionId>,
    /// Gives the words for one deed, in place of the label.
    pub verb: Option<FunctionId>,
    /// Gives a few words to set beside one of the things that it is done with, such as the uses left.
    pub remark: Option<FunctionId>,
    /// Foretells a deed's checks and damage for its tooltip, and may return a path and a warning.
    pub preview: Option<FunctionId>,
    /// For the action that walks: gives how far a creature can still go, and how far before its main action.
    pub allowance: Option<FunctionId>,
    /// How bots find out what it does.
    pub learning: Learning,
    /// Carries out a deed that has been permitted.
    pub run: FunctionId,
    /// The line of Lua that declared it.
    pub at: Origin,
    /// The earlier action of the same name that it took the place of, if any.
    pub replaced: Option<Box<Action>>,
}

impl Action {
    /// Whether nobody is to know what it does until it is done.
    pub fn is_a_chore(&self) -> bool {
        self.walks || self.learning == Learning::Never
    }

    /// This declaration, and then those that it replaced.
    pub fn lineage(&self) -> impl Iterator<Item = &Action> {
        std::iter::successors(Some(self), |action| action.replaced.as_deref())
    }
}

/// A way for a person who referees to overrule the game.
#[derive(Clone, Debug)]
pub struct Ruling {
    /// The name given to `rules.ruling`. All packs share these names.
    pub name: Name,
    /// The words on its button. If none are declared, they are made from the name.
    pub label: String,
    /// What it does, for the referee.
    pub help: Option<String>,
    /// The name of its icon, if it has one.
    pub icon: Option<String>,
    /// It is about a thing, a square, or both.
    pub thing: bool,
    /// The referee picks a square before it runs.
    pub square: bool,
    /// Tags that its thing must have, for it to be in that thing's menu.
    pub needs: Tags,
    /// Lists the definitions, such as cards, that it can be made with just now.
    pub with: Option<FunctionId>,
    /// Carries it out, given the thing, the square and the definition that were picked.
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

/// Everything that the active packs have declared through `rules` in Lua, on top of the engine's own.
#[derive(Clone, Debug)]
pub struct Declarations {
    /// What scripts printed as they loaded, each as a warning.
    pub printed: Vec<crate::problem::Problem>,
    /// Each kind of definition, by its key in content files. `terrain`, `effects`, `dice` and `sounds` are always there.
    pub kinds: BTreeMap<Name, Kind>,
    /// Fields that packs added to a whole base, or to dungeons.
    pub(super) groups: BTreeMap<String, Schema>,
    /// The engine's hooks and the packs', with the handlers on each stage.
    pub hooks: Hooks,
    /// Sorted by their `order`. One that has been replaced is kept only inside its replacement.
    pub actions: Vec<Action>,
    /// The referee's buttons, in the order in which their names were first declared.
    pub rulings: Vec<Ruling>,
    pub(super) event_kinds: BTreeMap<Name, EventKind>,
    /// Says whether a fight is on.
    pub(crate) fighting: Option<FunctionId>,
    /// What triggers and other `steps` fields can do.
    pub steps: Words,
    /// What triggers and other `conditions` fields can test.
    pub conditions: Words,
    /// What a trigger's `when` can wait for.
    pub trigger_events: Words,
    /// The ways to generate a dungeon. The `value` of each is the type of its options.
    pub generators: Words,
    /// Definitions written in Lua: kind, name and fields.
    pub defined: Vec<(Yaml, Yaml, Yaml)>,
    /// Each takes the place of the one before.
    pub bots: Vec<(FunctionId, Origin)>,
    /// Each gives what a position is worth to a creature's side, beyond what bots can see for themselves.
    pub worths: Vec<(FunctionId, Origin)>,
    /// Turns what `delvekit import` found on a map into a dungeon's keys. It is the last one declared, if any.
    pub importer: Option<FunctionId>,
    /// Makes a definition of one record of a bestiary.
    pub bestiary: Option<FunctionId>,
    /// The keys that the dungeon of a plain fight has, besides its map and its creatures.
    pub arena: crate::value::Fields,
    pub(crate) migrations: Vec<Migration>,
    pub(crate) geometry: Geometry,
    pub(crate) die_sizes: Vec<u32>,
    /// The changing fields that packs keep on things, each with its type and where it is declared.
    pub state: BTreeMap<Name, (Field, Origin)>,
    /// Those of the engine's newer fields that a pack has its own use for.
    pub(super) yielded: Vec<Name>,
    /// What a name means where several packs have declared it.
    pub scopes: Scopes,
    /// Who declared each shared name, to report a clash.
    pub(super) owners: BTreeMap<(&'static str, Name), Origin>,
    pub(super) yielding: BTreeSet<(&'static str, Name)>,
}

impl Default for Declarations {
    fn default() -> Declarations {
        let mut declared = Declarations {
            printed: Vec::new(),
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
            worths: Vec::new(),
            importer: None,
            bestiary: None,
            arena: BTreeMap::new(),
            migrations: Vec::new(),
            geometry: Geometry::default(),
            die_sizes: vec![4, 6, 8, 10, 12],
            state: BTreeMap::new(),
            yielded: Vec::new(),
            scopes: Scopes::default(),
            owners: BTreeMap::new(),
            yielding: BTreeSet::new(),
        };
        declared.add_kind("terrain".into(), Base::Terrain);
        declared.add_kind("effects".into(), Base::Effect);
        declared.add_kind("dice".into(), Base::Data);
        declared.scopes.add("kind", "dice".into(), "".into());
        declared.kinds.entry("dice".into()).and_modify(|dice| {
            dice.help = Some("A die whose faces have symbols, values and pictures.".to_owned());
            dice.fields.extend(format("die").clone());
        });
        declared.add_kind("sounds".into(), Base::Data);
        declared.scopes.add("kind", "sounds".into(), "".into());
        declared.kinds.entry("sounds".into()).and_modify(|sounds| {
            sounds.help = Some("A sound or a piece of music, and when it is played.".to_owned());
            sounds.fields.extend(format("sound").clone());
        });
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

    /// Whether a kind has the name or the base that is wanted.
    pub fn kind_is(&self, kind: Name, wanted: Name) -> bool {
        kind == wanted
            || self.kinds.get(&kind).is_some_and(|kind| kind.base.is(&wanted))
            || bare(&kind) == wanted.as_str()
    }

    /// Whether a pack has declared a field of this name for itself, so that the engine leaves it alone.
    #[inline]
    pub fn has_yielded(&self, field: Name) -> bool {
        self.yielded.contains(&field)
    }

    /// For when every pack has loaded.
    pub(super) fn finish(&mut self) {
        self.scopes.respell("step", &mut self.steps);
        self.scopes.respell("condition", &mut self.conditions);
        self.scopes.respell("event", &mut self.trigger_events);
    }

    /// The engine's fields of a base or of dungeons, with those that packs added.
    pub fn group(&self, name: &str) -> Schema {
        format(name)
            .iter()
            .chain(self.groups.get(name).into_iter().flatten())
            .map(|(name, field)| (*name, field.clone()))
            .collect()
    }

    /// Where a name of one sort, such as `action` or `hook`, was last declared. `None` if no pack declared it.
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
