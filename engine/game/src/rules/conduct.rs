//! What a playtest counts of the bots themselves: who had a turn, what it could have done, and what it did.

use std::sync::Arc;

use super::statistics::{Fact, Member};
use super::{Access, Choice, Exemption, HookEventId, Question, RuleResult, Rules, Target};
use crate::name::{Name, name};
use crate::pack::{Def, Learning};
use crate::value::{ThingId, Value};
use crate::world::Subject;

/// A sort of deed, whatever its target. Walking is none.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Conduct {
    /// A member of the party, or the definition of another creature.
    pub actor: Member,
    /// The action's name and label.
    pub action: Member,
    /// The definition of what it is done with. It is not told of a chore.
    pub with: Option<Member>,
    /// Bots leave the action to tactics, and do not weigh it for themselves.
    pub is_chore: bool,
    /// It is no action, but a reaction that a rule has offered, whose name is also its label.
    pub is_reaction: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Telling {
    Played,
    Could,
    Did,
}

impl Rules<'_> {
    /// The ids of the doer, the action and the instrument.
    fn conduct_key(self, actor: ThingId, action: Option<usize>, with: Option<Subject>) -> [Option<Name>; 3] {
        let world = self.world();
        let stats = world.stats(actor);
        let is_chore = action.is_some_and(|index| self.action(index).learning == Learning::Never);
        let with = with.filter(|_| !is_chore).map(|with| match with {
            Subject::Thing(thing) => world.stats(thing).def.id,
            Subject::Def(id) => id,
        });
        [
            Some(if stats.in_party() { stats.id } else { stats.def.id }),
            action.map(|index| self.action(index).name),
            with,
        ]
    }

    /// What the dungeon calls all of a sort that it places, if it has one name for them.
    fn name_of_sort(self, def: &Def) -> Arc<str> {
        let placed = self.dungeon.things.iter().filter(|thing| thing.is == def.id);
        let mut names = placed.map(|thing| thing.fields.get(&name!("name")).and_then(Value::as_str));
        let first = names.next().flatten().filter(|first| names.all(|other| other == Some(first)));
        first.map_or_else(|| def.name.clone(), Arc::from)
    }

    fn doer(self, actor: ThingId) -> Member {
        let world = self.world();
        match world.stats(actor) {
            stats if stats.in_party() => (stats.id, stats.name.clone()),
            stats => (stats.def.id, self.name_of_sort(&stats.def)),
        }
    }

    /// A question has been answered, with the option of this id.
    pub(super) fn count_reaction(self, question: &Question, answer: &str) {
        let Some((actor, reaction)) = question.actor.zip(question.reaction.as_ref()) else { return };
        self.count(|statistics| {
            let who = self.world().stats(actor).name.clone();
            let label = reaction.key.strip_prefix(&*who)?.strip_prefix(": ")?;
            let telling = if answer == reaction.no { Telling::Could } else { Telling::Did };
            let [doer, ..] = self.conduct_key(actor, None, None);
            statistics.known_conduct.insert((telling, [doer, None, Some(label.into())])).then(|| {
                let (actor, action) = (self.doer(actor), (label.into(), label.into()));
                let conduct = Conduct { actor, action, with: None, is_chore: false, is_reaction: true };
                if telling == Telling::Did { Fact::Did(conduct) } else { Fact::Could(conduct) }
            })
        });
    }

    fn count_conduct(self, telling: Telling, actor: ThingId, action: Option<usize>, with: Option<Subject>) {
        self.count(|statistics| {
            let key @ [.., with] = self.conduct_key(actor, action, with);
            if !statistics.known_conduct.insert((telling, key)) {
                return None;
            }
            let actor = self.doer(actor);
            let Some(action) = action.map(|index| self.action(index)) else { return Some(Fact::Played(actor)) };
            let with = with.and_then(|id| Some((id, self.content.def(id)?.name.clone())));
            let conduct = Conduct {
                actor,
                action: (action.name, action.label.as_str().into()),
                with,
                is_chore: action.learning == Learning::Never,
                is_reaction: false,
            };
            Some(if telling == Telling::Did { Fact::Did(conduct) } else { Fact::Could(conduct) })
        });
    }

    /// A bot is about to choose for this creature.
    pub(crate) fn count_choosing(self, actor: ThingId) {
        let Some(is_watched) = self.statistics.borrow().as_ref().map(|statistics| statistics.is_watched) else {
            return;
        };
        if self.world().stats(actor).is_creature() {
            self.count_conduct(Telling::Played, actor, None, None);
        }
        for action in (0..self.state.actions().count()).filter(|_| is_watched) {
            // Watching must not change how a game ends, so a rule that fails only here is let be.
            self.with_access(Access::Read, || self.count_chances(actor, action)).ok();
        }
    }

    fn count_chances(self, actor: ThingId, action: usize) -> RuleResult {
        if self.content.declared.walking() == Some(action) || !self.is_offered(actor, self.action(action))? {
            return Ok(());
        }
        for with in self.instruments(actor, self.action(action))? {
            let key = self.conduct_key(actor, Some(action), with);
            let is_known = self.statistics.borrow().as_ref().is_some_and(|statistics| {
                [Telling::Could, Telling::Did].iter().any(|telling| statistics.known_conduct.contains(&(*telling, key)))
            });
            let choice = Choice { action, target: Target::Nothing, with };
            let targets = if is_known { Vec::new() } else { self.candidates(actor, choice)? };
            for target in
                targets.into_iter().chain((!is_known && self.action(action).optional).then_some(Target::Nothing))
            {
                if self.check_target(actor, Choice { target, ..choice }, Exemption::None)?.is_ok() {
                    self.count_conduct(Telling::Could, actor, Some(action), with);
                    break;
                }
            }
        }
        Ok(())
    }

    /// A deed is about to be done.
    pub(super) fn count_doing(self, action: usize, deed: HookEventId) {
        if !self.is_counting() || self.content.declared.walking() == Some(action) {
            return;
        }
        let (actor, with, retreats) = {
            let deed = self.hook_event(deed);
            (deed.actor, deed.with, deed.tags.has(name!("retreats")))
        };
        let Some(actor) = actor else { return };
        self.count_conduct(Telling::Did, actor, Some(action), with);
        self.count_deed(deed);
        let world = self.world();
        let is_threatened =
            || world.awake().any(|(foe, facts)| facts.standing() && facts.is_hostile() && world.party_knows(foe));
        if retreats && world.stats(actor).in_party() && is_threatened() {
            self.count(|_| Some(Fact::Retreated));
        }
    }
}
