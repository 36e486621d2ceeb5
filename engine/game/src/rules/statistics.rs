//! What a playtest counts of one game. No rule can read it, and nothing is kept unless a playtest is running.

use std::sync::Arc;

use rustc_hash::FxHashSet;
use serde::Serialize;

use super::conduct::{Conduct, Telling};
use super::{GameState, HookEventId, Question};
use crate::grid::Square;
use crate::name::{Name, name};
use crate::value::{ThingId, Value};
use crate::world::Subject;

/// A sort of thing that a designer puts in a dungeon, and that may never come into play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum PartKind {
    /// Has come into play once it takes a turn or is hit.
    Monster,
    /// Once it is found, disarmed or sprung.
    Trap,
    /// Once it fires.
    Trigger,
    /// Once it is solved.
    Puzzle,
}

/// A square of one dungeon.
pub type Locus = (Name, Square);

/// An id and a name, such as a hero's.
pub type Member = (Name, Arc<str>);

/// One thing that happened in a game, for a playtest to add up.
#[derive(Debug)]
pub enum Fact {
    /// Told once a game for each hero.
    Joined(Member),
    /// Told once a game for each dungeon and id.
    Met(Name, PartKind, Name),
    /// The party has lost so much health to this source.
    Hurt(Arc<str>, u32, Option<Locus>),
    /// The party member with this name has taken so much health from a creature outside the party.
    Dealt(Arc<str>, u32),
    /// The party member with this id has been defeated, and where, if it was on the board.
    Fell(Name, Option<Locus>),
    /// The party has used up an item, a spell or the like with this name, by an action with the tag `spends`.
    Spent(Arc<str>),
    /// A story's question, its options and the place of the one taken.
    Chose(String, Vec<String>, usize),
    /// Told once a game for each hero, and each sort of other creature, whose turn a bot has played.
    Played(Member),
    /// Told once a game for each deed that was open to a bot, if the game is watched for that.
    Could(Conduct),
    /// Told once a game for each deed that was done.
    Did(Conduct),
    /// A hero has taken an action with the tag `retreats` while a foe stood.
    Retreated,
    /// Told once a game for each sort of creature that comes into it: its name, and what it can do that is not played.
    Unplayed(Arc<str>, Value),
}

/// All that has been counted in one game of a playtest.
#[derive(Debug, Default)]
pub struct Statistics {
    /// What has happened, oldest first.
    pub facts: Vec<Fact>,
    known: FxHashSet<(Name, Option<PartKind>, Name)>,
    /// Whether to find out at each choice all that the bot could have done, which is slow.
    pub(super) is_watched: bool,
    pub(super) known_conduct: FxHashSet<(Telling, [Option<Name>; 3])>,
    /// The trigger whose steps are running, which answers for damage that has no other source.
    trigger: Option<Name>,
}

impl Statistics {
    /// For a game that has not begun.
    pub fn new(is_watched: bool) -> Statistics {
        Statistics { is_watched, ..Statistics::default() }
    }

    /// Forgets all but the first so many facts, and those that will not be told a second time.
    pub(super) fn take_back(&mut self, kept: usize) {
        let later = self.facts.split_off(kept);
        let is_told_again = |fact: &Fact| {
            matches!(fact, Fact::Hurt(..) | Fact::Dealt(..) | Fact::Fell(..) | Fact::Spent(_) | Fact::Retreated)
        };
        self.facts.extend(later.into_iter().filter(|fact| !is_told_again(fact)));
    }
}

impl GameState {
    pub(crate) fn is_counting(&self) -> bool {
        self.statistics.borrow().is_some()
    }

    pub(super) fn count(&self, fact: impl FnOnce(&mut Statistics) -> Option<Fact>) {
        if let Some(statistics) = self.statistics.borrow_mut().as_mut() {
            let fact = fact(statistics);
            statistics.facts.extend(fact);
        }
    }

    fn locus(&self, thing: ThingId) -> Option<Locus> {
        Some((self.dungeon.id, self.world().facts(thing).at()?))
    }

    pub(super) fn count_part(&self, kind: PartKind, id: Name) {
        let dungeon = self.dungeon.id;
        self.count(|statistics| {
            statistics.known.insert((dungeon, Some(kind), id)).then_some(Fact::Met(dungeon, kind, id))
        });
    }

    pub(super) fn count_creature(&self, thing: ThingId) {
        let world = self.world();
        self.count(|statistics| {
            let def = &world.stats(thing).def;
            let unplayed = world.engine_stat(thing, name!("unplayed"));
            let is_new = !unplayed.items().is_empty() && statistics.known.insert((name!("unplayed"), None, def.id));
            is_new.then(|| Fact::Unplayed(def.name.clone(), unplayed))
        });
        match world.facts(thing) {
            facts if !facts.is_creature() => {}
            facts if !facts.in_party() => self.count_part(PartKind::Monster, facts.id),
            facts => self.count(|statistics| {
                let is_new = statistics.known.insert((name!(""), None, facts.id));
                is_new.then(|| Fact::Joined((facts.id, facts.name.clone())))
            }),
        }
    }

    pub(super) fn name_of(&self, subject: Subject) -> Option<Arc<str>> {
        match subject {
            Subject::Thing(thing) => Some(self.world().stats(thing).name.clone()),
            Subject::Def(id) => self.content.def(id).map(|def| def.name.clone()),
        }
    }

    /// `lost` is the health that the hit really takes.
    pub(super) fn count_hit(&self, event: HookEventId, target: ThingId, lost: u32) {
        self.count_creature(target);
        self.count(|statistics| {
            let (event, world) = (self.hook_event(event), self.world());
            let victim = world.facts(target);
            let actor = event.actor.map(|actor| world.facts(actor));
            if lost == 0 || !victim.is_creature() {
                return None;
            } else if !victim.in_party() {
                return Some(Fact::Dealt(actor.filter(|actor| actor.in_party())?.name.clone(), lost));
            }
            let source = (actor.map(|actor| actor.name.clone()))
                .or_else(|| self.name_of(event.with?))
                .or_else(|| Some(world.source_words(event.rolling.as_ref()?.label.as_ref()?).into()))
                .or_else(|| {
                    let trigger = self.dungeon.triggers.iter().find(|one| Some(one.id) == statistics.trigger)?;
                    Some(self.dungeon.label_of(trigger, &self.content).into())
                });
            Some(Fact::Hurt(source.unwrap_or_else(|| "Other".into()), lost, self.locus(target)))
        });
    }

    pub(super) fn count_fall(&self, thing: ThingId) {
        self.count_creature(thing);
        self.count(|_| {
            let world = self.world();
            let facts = world.facts(thing);
            (facts.in_party() && facts.is_creature()).then(|| Fact::Fell(facts.id, self.locus(thing)))
        });
    }

    /// An action with the tag `spends` uses up what it is done with, or else a use of itself.
    pub(super) fn count_deed(&self, deed: HookEventId) {
        self.count(|_| {
            let deed = self.hook_event(deed);
            let spends = deed.tags.has(name!("spends")) && self.world().stats(deed.actor?).in_party();
            let label = || {
                self.actions().find(|action| Some(action.name) == deed.id).map(|action| action.label.as_str().into())
            };
            spends.then(|| deed.with.map_or_else(label, |with| self.name_of(with)))?.map(Fact::Spent)
        });
    }

    pub(super) fn count_choice(&self, question: &Question, taken: usize) {
        self.count(|_| {
            let story = question.story.clone()?;
            let label = &question.options[taken].label;
            let mut options = story.options;
            let offered = question.options.iter().map(|reply| reply.label.clone());
            options.extend(offered.filter(|label| !options.contains(label)).collect::<Vec<_>>());
            let taken = options.iter().position(|known| known == label)?;
            Some(Fact::Chose(story.question, options, taken))
        });
    }

    pub(super) fn on_behalf_of<T>(&self, trigger: Option<Name>, run: impl FnOnce() -> T) -> T {
        let swap = |new| {
            self.statistics.borrow_mut().as_mut().and_then(|statistics| std::mem::replace(&mut statistics.trigger, new))
        };
        let outer = swap(trigger);
        let result = run();
        swap(outer);
        result
    }
}
