//! Which rule answers for a fault, and setting that rule aside so that the game can go on.

use std::collections::BTreeSet;

use super::triggers::worded;
use super::{Blame, GameState, Halt, Rules};
use crate::name::Name;
use crate::pack::{Action, Origin, Word};
use crate::problem::{Problem, Remedy};
use crate::value::Value;
use crate::{tr, translatable};

/// How the id of a remedy starts. A pack's id follows, or `pack/path:line`, or that and one use of the step declared there.
pub const SET_ASIDE: &str = "!set-aside ";

/// A rule is set aside only until its file is changed, which may have mended it or moved it.
fn edition(rule: &Origin) -> String {
    format!("{:016x}", xxhash_rust::xxh3::xxh3_64(rule.source.text.as_bytes()))
}

/// One use of a step is known by how it is written, so mending that brings it back too.
fn name_of(rule: &Origin, step: Option<&Value>) -> String {
    match step {
        Some(step) => format!("{rule}#{:08x}", xxhash_rust::xxh3::xxh3_64(worded(step).as_bytes()) as u32),
        None => rule.to_string(),
    }
}

impl Rules<'_> {
    /// Puts a fault down to the handler, trigger or trap at `origin`, if it is the one to answer for it.
    pub fn blame(self, halt: Halt, origin: &Origin) -> Halt {
        let rank = |pack: &str| self.content.packs.iter().position(|known| known.id == pack);
        let builds_on = |problem: &Problem| problem.pack.as_deref().and_then(rank) < rank(&origin.pack());
        match halt {
            Halt::Fault(problem, Blame::Latest) if builds_on(&problem) => {
                let moved = origin.problem(problem.message);
                Halt::Fault(Problem { remedies: problem.remedies, stack: problem.stack, ..moved }.into(), Blame::Latest)
            }
            Halt::Fault(problem, Blame::Caller) if builds_on(&problem) => {
                let moved = origin.problem(problem.brief());
                Halt::Fault(
                    Problem { remedies: problem.remedies, stack: problem.stack, ..moved }.into(),
                    Blame::Settled,
                )
            }
            Halt::Fault(problem, Blame::Caller) => Halt::Fault(problem, Blame::Settled),
            Halt::Misuse(message) => Halt::Fault(origin.problem(message).into(), Blame::Settled),
            other => other,
        }
    }

    /// As [`Rules::blame`], for a handler or trigger, which can be set aside.
    pub(super) fn blame_rule(self, halt: Halt, rule: &Origin) -> Halt {
        self.offer_remedies(self.blame(halt, rule), rule, None)
    }

    /// For an action or a bot. The rule set's own are not offered, as nobody could play on without them.
    #[cold]
    pub(super) fn blame_addition(self, halt: Halt, added: &Origin) -> Halt {
        if self.is_essential(added.pack()) { halt } else { self.blame_rule(halt, added) }
    }

    /// The innermost rule or step is the one offered, so that as little as possible is lost.
    pub(super) fn offer_remedies(self, mut halt: Halt, rule: &Origin, step: Option<&Value>) -> Halt {
        if let Halt::Fault(problem, _) = &mut halt
            && problem.remedies.is_empty()
        {
            let is_script = rule.source.path.ends_with(".lua");
            let pack = self.content.pack(rule.pack()).filter(|pack| is_script && !self.is_essential(pack.id));
            let label = match step {
                Some(step) => tr!("Skip this `%s` step", step.get("name")),
                None if is_script && pack.is_none() => tr!("Skip the rule set's own rule at %s", rule),
                None => tr!("Skip this rule"),
            };
            let skip = Remedy { id: format!("{SET_ASIDE}{}", name_of(rule, step)), label };
            let switch_off = pack.map(|pack| Remedy {
                id: format!("{SET_ASIDE}{}", pack.id),
                label: tr!("Switch off the rules of %s", pack.name),
            });
            problem.remedies = [skip].into_iter().chain(switch_off).collect();
        }
        halt
    }

    /// Whether a pack is the rule set, or one that the rule set stands on.
    fn is_essential(self, pack: Name) -> bool {
        let mut needed = BTreeSet::new();
        for known in self.content.packs.iter().rev() {
            if known.ruleset || needed.contains(&known.id) {
                needed.extend(known.requires.iter().map(|required| required.id).chain([known.id]));
            }
        }
        needed.contains(&pack)
    }

    /// Stops a handler, a trigger, an action, a bot, one use of a step, or all of a pack's. Gives whether there is such a thing.
    pub fn set_aside(self, what: Name) -> bool {
        let declared = &self.content.declared;
        let handlers = declared.hooks.stages().flat_map(|stage| &stage.handlers).map(|handler| &handler.at);
        let actions = declared.actions.iter().flat_map(Action::lineage).map(|action| &action.at);
        let added = actions.chain(declared.bots.iter().map(|(_, at)| at)).filter(|at| !self.is_essential(at.pack()));
        let triggers = self.dungeon.triggers.iter().map(|trigger| &trigger.origin);
        let rule = handlers.chain(added).chain(triggers).find(|at| at.to_string() == *what);
        let place = what.rsplit_once('#').map(|(place, _)| place);
        let is_there = |word: &&Word| place == Some(&word.at.to_string());
        let step = declared.steps.iter().find_map(|(name, word)| Some((name, word.lineage().find(is_there)?)));
        let (edition, told, subject) =
            match (rule, step, self.content.pack(what).filter(|pack| !self.is_essential(pack.id))) {
                (Some(rule), ..) => {
                    (edition(rule), translatable!("The rule at %s is skipped from now on"), what.as_str())
                }
                (_, Some((name, word)), _) => {
                    (edition(&word.at), translatable!("That `%s` step is skipped from now on"), name.as_str())
                }
                (.., Some(pack)) => {
                    (String::new(), translatable!("The rules of %s are switched off"), pack.name.as_str())
                }
                _ => return false,
            };
        self.world_mut().edit_plot(|plot| drop(plot.set_aside.insert(what, edition)));
        self.tell("set-aside", told, &[subject.into()]);
        true
    }
}

impl GameState {
    #[inline]
    pub(crate) fn is_set_aside(&self, rule: &Origin, step: Option<&Value>) -> bool {
        let world = self.world();
        let all = &world.plot().set_aside;
        !all.is_empty()
            && (rule.source.path.ends_with(".lua") && all.contains_key(&rule.pack())
                || ustr::existing_ustr(&name_of(rule, step))
                    .and_then(|name| all.get(&name))
                    .is_some_and(|then| *then == edition(rule)))
    }
}
