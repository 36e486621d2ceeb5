//! Which rule answers for a fault, and setting that rule aside so that the game can go on.

use std::collections::BTreeSet;

use super::{Blame, Halt, Rules};
use crate::name::Name;
use crate::pack::Origin;
use crate::problem::{Problem, Remedy};

/// How the id of a remedy starts. A pack's id follows, or `pack/path:line`.
pub const SET_ASIDE: &str = "!set-aside ";

/// A rule is set aside only until its file is changed, which may have mended it or moved it.
fn edition(rule: &Origin) -> String {
    format!("{:016x}", xxhash_rust::xxh3::xxh3_64(rule.source.text.as_bytes()))
}

impl Rules<'_> {
    /// Puts a fault down to the handler, trigger or trap at `origin`, if it is the one to answer for it.
    pub fn blame(self, halt: Halt, origin: &Origin) -> Halt {
        let rank = |pack: &str| self.content.packs.iter().position(|known| known.id == pack);
        let builds_on = |problem: &Problem| problem.pack.as_deref().and_then(rank) < rank(&origin.pack());
        match halt {
            Halt::Fault(problem, Blame::Latest) if builds_on(&problem) => {
                Halt::Fault(origin.problem(problem.message).into(), Blame::Latest)
            }
            Halt::Fault(problem, Blame::Caller) if builds_on(&problem) => {
                Halt::Fault(origin.problem(problem.brief()).into(), Blame::Settled)
            }
            Halt::Fault(problem, Blame::Caller) => Halt::Fault(problem, Blame::Settled),
            Halt::Misuse(message) => Halt::Fault(origin.problem(message).into(), Blame::Settled),
            other => other,
        }
    }

    /// As [`Rules::blame`], for a rule that can be set aside. The innermost such rule is the one offered.
    pub(super) fn blame_rule(self, halt: Halt, rule: &Origin) -> Halt {
        let mut halt = self.blame(halt, rule);
        if let Halt::Fault(problem, _) = &mut halt
            && problem.remedies.is_empty()
        {
            let skip = Remedy { id: format!("{SET_ASIDE}{rule}"), label: "Skip this rule".into() };
            let pack = self
                .content
                .pack(rule.pack())
                .filter(|pack| rule.source.path.ends_with(".lua") && !self.is_essential(pack.id));
            let switch_off = pack.map(|pack| Remedy {
                id: format!("{SET_ASIDE}{}", pack.id),
                label: format!("Switch off the rules of {}", pack.name),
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

    /// Stops a handler, trigger or trap from running, or all of a pack's handlers. Gives whether there is such a thing.
    pub fn set_aside(self, what: Name) -> bool {
        let content = &self.content;
        let handlers = content.declared.hooks.handlers();
        let triggers = self.dungeon.triggers.iter().map(|trigger| &trigger.origin).chain([&self.dungeon.origin]);
        let defs = content.kinds_by_id.keys().filter_map(|id| content.def(*id)?.origin.as_ref());
        let rule =
            handlers.map(|handler| &handler.at).chain(triggers).chain(defs).find(|rule| rule.to_string() == *what);
        let (edition, told) = match (rule, content.pack(what).filter(|pack| !self.is_essential(pack.id))) {
            (Some(rule), _) => (edition(rule), format!("The rule at {what} is skipped from now on")),
            (_, Some(pack)) => (String::new(), format!("The rules of {} are switched off", pack.name)),
            _ => return false,
        };
        self.world_mut().edit_plot(|plot| drop(plot.set_aside.insert(what, edition)));
        self.tell("set-aside", "%s", &[told.as_str().into()]);
        true
    }

    #[inline]
    pub(super) fn is_set_aside(self, rule: &Origin) -> bool {
        let world = self.world();
        let all = &world.plot().set_aside;
        !all.is_empty()
            && (rule.source.path.ends_with(".lua") && all.contains_key(&rule.pack())
                || all.get(&rule.to_string().as_str().into()).is_some_and(|then| *then == edition(rule)))
    }
}
