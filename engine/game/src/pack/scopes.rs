//! Which declaration a name means, where several packs have each declared a kind, a hook or a step of that name.
//!
//! A bare name means the last that the writer's own pack builds on, or is. `pack:name` means that pack's. So strangers
//! do not clash, and a pack can gain a name without breaking those that are built on it.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use super::Pack;
use crate::name::Name;

#[derive(Clone, Debug, Default)]
pub struct Scopes {
    /// The packs that have declared each sort and name, in load order.
    holders: BTreeMap<(&'static str, Name), Vec<Name>>,
    /// Each pack, with itself and those that it builds on.
    bases: BTreeMap<Name, BTreeSet<Name>>,
    is_any_shared: bool,
}

fn qualified(pack: Name, name: Name) -> Name {
    Name::from(&format!("{pack}:{name}"))
}

impl Scopes {
    /// `packs` are in load order.
    pub(super) fn learn_packs(&mut self, packs: &[Arc<Pack>]) {
        for pack in packs.iter().skip(self.bases.len()) {
            let direct = pack.requires.iter().chain(&pack.optional);
            let all =
                direct.filter_map(|other| self.bases.get(&other.id)).flatten().copied().chain([pack.id]).collect();
            self.bases.insert(pack.id, all);
        }
    }

    /// Notes a declaration, and gives its key: the bare name for the first pack to declare it, and then `pack:name`.
    pub(super) fn add(&mut self, sort: &'static str, name: Name, pack: Name) -> Name {
        let holders = self.holders.entry((sort, name)).or_default();
        if !holders.contains(&pack) {
            holders.push(pack);
        }
        self.is_any_shared |= holders.len() > 1;
        if holders[0] == pack { name } else { qualified(pack, name) }
    }

    pub(super) fn has(&self, sort: &'static str, name: Name) -> bool {
        self.holders.contains_key(&(sort, name))
    }

    /// The bare name, all who hold it, and the place among them of the one that is meant.
    fn meant(
        &self,
        sort: &str,
        written: Name,
        writer: impl FnOnce() -> Option<Name>,
    ) -> Option<(Name, &[Name], usize)> {
        let (pack, name) = match written.split_once(':') {
            Some((pack, name)) => (Some(pack), Name::from(name)),
            None if self.is_any_shared => (None, written),
            None => return None,
        };
        let sort = ["kind", "hook", "step", "condition", "event"].into_iter().find(|known| *known == sort)?;
        let holders = self.holders.get(&(sort, name))?;
        let place = match pack {
            Some(pack) => holders.iter().position(|holder| *holder == pack)?,
            None if holders.len() == 1 => 0,
            None => {
                let bases = writer().and_then(|writer| self.bases.get(&writer));
                holders.iter().rposition(|holder| bases.is_none_or(|bases| bases.contains(holder))).unwrap_or(0)
            }
        };
        Some((name, holders, place))
    }

    /// The key of the declaration that a pack means by a name. The pack is asked for only if it matters.
    pub fn key(&self, sort: &str, written: Name, writer: impl FnOnce() -> Option<Name>) -> Name {
        match self.meant(sort, written, writer) {
            Some((name, _, 0)) => name,
            Some((name, holders, place)) => qualified(holders[place], name),
            None => written,
        }
    }

    /// How a checked step, condition or event names what a pack means. There the bare name is the last pack's, since
    /// saves hold steps, and the last is the one that had the name before an earlier pack gained it.
    pub(super) fn spelling(&self, sort: &str, written: Name, writer: Name) -> Name {
        match self.meant(sort, written, || Some(writer)) {
            Some((name, holders, place)) if place + 1 == holders.len() => name,
            Some((name, holders, place)) => qualified(holders[place], name),
            None => written,
        }
    }

    /// Files the words of one sort by their [`Scopes::spelling`], once all are declared.
    pub(super) fn respell<T>(&self, sort: &str, words: &mut BTreeMap<Name, T>) {
        for ((_, name), holders) in self.holders.iter().filter(|((own, _), _)| *own == sort) {
            if let [first, .., last] = holders[..]
                && let Some(latest) = words.remove(&qualified(last, *name))
                && let Some(earliest) = words.insert(*name, latest)
            {
                words.insert(qualified(first, *name), earliest);
            }
        }
    }
}
