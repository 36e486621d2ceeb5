//! Things and definitions as read-only Lua tables, kept up to date from the world's list of changes.
//!
//! A script reads `thing.stats.ac` at the speed of any table. The cost falls on writes, which are far fewer.

use rustc_hash::FxHashMap;

use super::stack::{Anchor, Lease, Slot};
use super::{Running, Vm};
use crate::name::{Name, Tags, name};
use crate::pack::Base;
use crate::rules::{GameState, RuleResult};
use crate::value::{ThingId, Value};
use crate::world::{Dirty, Subject, World};

#[derive(Clone, Copy)]
struct Tables {
    whole: Anchor,
    stats: Anchor,
}

/// The fields of a thing's table outside its stats.
#[derive(PartialEq)]
enum Header {
    Name(Option<Name>),
    Plain(Value),
}

/// A thing's tables, and what they now hold, so that only a change is written.
struct Copied {
    tables: Tables,
    header: Vec<Header>,
    tags: Option<Tags>,
    inventory: Option<Vec<ThingId>>,
    /// The definition that its stats began as, and the stats in which it differs.
    def: Option<Name>,
    own: Vec<(Name, Value)>,
    /// The last pass that brought all of it up to date.
    pass: u64,
}

/// The places in a [`Copied::header`] that are written by themselves.
const AT: usize = 0;
const HP: usize = 1;

#[derive(Default)]
pub(super) struct Mirror {
    /// By each thing's number.
    things: Vec<Option<Anchor>>,
    copies: Vec<Option<Box<Copied>>>,
    defs: FxHashMap<Name, Tables>,
    tags: FxHashMap<Tags, Anchor>,
    by_address: FxHashMap<usize, Subject>,
    /// Everything anchored, to let go of together.
    leases: Vec<Lease>,
    pass: u64,
    /// An empty list to exchange for the world's, so that neither is ever allocated again.
    spare: Vec<(ThingId, Dirty)>,
}

/// Fields that a thing has outside its `stats`.
fn is_stat(key: Name) -> bool {
    !matches!(key.as_str(), "name" | "tags" | "hp" | "inventory" | "side" | "hidden" | "size")
}

impl Vm {
    /// Drops every copy. They are made again as scripts ask for them.
    pub(super) fn forget_copies(&self) {
        self.constants.take();
        for lease in self.mirror.take().leases {
            self.lua.release(lease);
        }
    }
}

impl Running<'_> {
    pub(super) fn keep(&self, slot: Slot) -> Anchor {
        let (anchor, lease) = self.stack.lease(slot);
        self.mirror.borrow_mut().leases.push(lease);
        anchor
    }

    #[inline]
    pub(super) fn to_subject(&self, slot: Slot) -> Option<Subject> {
        self.mirror.borrow().by_address.get(&self.stack.address(slot)).copied()
    }

    /// Pushes a subject if it has been copied already.
    #[inline]
    pub(super) fn push_known(&self, subject: Subject) -> Option<()> {
        let anchor = match subject {
            Subject::Thing(thing) => (*self.mirror.borrow().things.get(thing.index())?)?,
            Subject::Def(id) => self.mirror.borrow().defs.get(&id)?.whole,
        };
        Some(self.stack.fetch(anchor))
    }

    /// Tags as a set, so that a script can ask for `tags.magic`.
    pub(super) fn push_tags(&self, tags: &Tags) {
        let known = self.mirror.borrow().tags.get(tags).copied();
        if let Some(anchor) = known {
            return self.stack.fetch(anchor);
        }
        let table = self.stack.push_table(0, 8);
        for tag in tags.iter() {
            self.push_name(tag);
            self.stack.push_flag(true);
            self.stack.set(table);
        }
        self.stack.freeze(table, true);
        let anchor = self.keep(table);
        self.mirror.borrow_mut().tags.insert(tags.clone(), anchor);
    }

    fn put(&self, table: Slot, key: Name, value: &Value) -> RuleResult {
        self.push_name(key);
        self.push_value(value)?;
        self.stack.set(table);
        Ok(())
    }

    fn put_name(&self, table: Slot, key: Name, value: Option<Name>) {
        self.push_name(key);
        value.map_or_else(|| self.stack.push_nil(), |value| self.push_name(value));
        self.stack.set(table);
    }

    fn put_tags(&self, table: Slot, tags: &Tags) {
        self.push_name(name!("tags"));
        self.push_tags(tags);
        self.stack.set(table);
    }

    /// Makes a subject's two tables and records them before they are filled, since fields may lead back to it.
    fn begin_copy(&self, subject: Subject) -> (Slot, Tables) {
        let whole = self.stack.push_table(0, 32);
        self.push_name(name!("stats"));
        let stats = self.keep(self.stack.push_table(0, 32));
        self.stack.set(whole);
        self.mirror.borrow_mut().by_address.insert(self.stack.address(whole), subject);
        (whole, Tables { whole: self.keep(whole), stats })
    }

    pub(super) fn push_def(&self, id: Name) -> RuleResult {
        self.push_known(Subject::Def(id)).map_or_else(|| self.noting_constants(|| self.copy_def(id)), Ok)
    }

    fn copy_def(&self, id: Name) -> RuleResult {
        let def = self.rules()?.state.content.def(id).ok_or_else(|| format!("`{id}` is no longer defined"))?;
        let (whole, tables) = self.begin_copy(Subject::Def(id));
        self.mirror.borrow_mut().defs.insert(id, tables);
        for (key, value) in [(name!("id"), id), (name!("is"), id), (name!("kind"), def.kind_name())] {
            self.put_name(whole, key, Some(value));
        }
        self.put(whole, name!("name"), &Value::Text(def.name.clone()))?;
        self.put(whole, name!("max_hp"), def.get(name!("hp")))?;
        self.put_tags(whole, &def.tags);
        let stats = self.stack.push_anchored(tables.stats);
        def.fields
            .iter()
            .filter(|(key, _)| is_stat(**key))
            .try_for_each(|(key, value)| self.put(stats, *key, value))?;
        for table in [stats, whole] {
            self.stack.freeze(table, true);
        }
        self.stack.truncate(whole);
        Ok(())
    }

    #[inline]
    pub(super) fn push_thing(&self, thing: ThingId) -> RuleResult {
        self.push_known(Subject::Thing(thing)).map_or_else(|| self.copy_thing(thing), Ok)
    }

    fn copy_thing(&self, thing: ThingId) -> RuleResult {
        let world = self.rules()?.state.world();
        if thing.index() >= world.count() {
            return Err("that thing is not in this game".into());
        }
        let (whole, tables) = self.begin_copy(Subject::Thing(thing));
        self.stack.set_metatable(whole, self.stack.push_anchored(self.anchors()?.thing_metatable));
        {
            let Mirror { things, copies, .. } = &mut *self.mirror.borrow_mut();
            things.resize(things.len().max(thing.index() + 1), None);
            copies.resize_with(things.len(), || None);
            things[thing.index()] = Some(tables.whole);
        }
        let copied =
            Copied { tables, header: Vec::new(), tags: None, inventory: None, def: None, own: Vec::new(), pass: 0 };
        self.update(&world, thing, Dirty::All, Box::new(copied))?;
        self.stack.truncate(whole);
        Ok(())
    }

    /// Brings the copies up to date with every write since the last call.
    #[inline]
    pub(super) fn sync(&self) -> RuleResult {
        self.state().filter(|state| state.world().may_be_dirty()).map_or(Ok(()), |state| self.catch_up(state))
    }

    fn catch_up(&self, state: &GameState) -> RuleResult {
        let mut dirty = std::mem::take(&mut self.mirror.borrow_mut().spare);
        state.world_mut().take_dirty(&mut dirty);
        let (world, base) = (state.world(), self.stack.height());
        self.mirror.borrow_mut().pass += 1;
        for (thing, part) in dirty.drain(..).filter(|(thing, _)| thing.index() < world.count()) {
            let copied = {
                let Mirror { copies, pass, .. } = &mut *self.mirror.borrow_mut();
                let copied =
                    copies.get_mut(thing.index()).and_then(|copied| copied.take_if(|copied| copied.pass != *pass));
                let Some(mut copied) = copied else { continue };
                if part == Dirty::All {
                    copied.pass = *pass;
                }
                copied
            };
            self.update(&world, thing, part, copied)?;
            self.stack.truncate(base);
        }
        self.mirror.borrow_mut().spare = dirty;
        Ok(())
    }

    /// The record is out of the mirror meanwhile, since a field may lead to a thing that has yet to be copied.
    fn update(&self, world: &World, thing: ThingId, part: Dirty, mut copied: Box<Copied>) -> RuleResult {
        let table = self.stack.push_anchored(if let Dirty::Field(_) = part {
            copied.tables.stats
        } else {
            copied.tables.whole
        });
        self.stack.freeze(table, false);
        let written = match part {
            Dirty::Field(key) => self.put_stat(table, &mut copied.own, key, world.stat(thing, key)),
            Dirty::Square => self.put_header(
                table,
                &mut copied.header,
                AT,
                (name!("at"), Header::Plain(world.facts(thing).at().into())),
            ),
            Dirty::Health => self.put_header(
                table,
                &mut copied.header,
                HP,
                (name!("hp"), Header::Plain(world.facts(thing).hp().into())),
            ),
            Dirty::All => self.update_all(world, thing, table, &mut copied),
        };
        self.stack.freeze(table, true);
        self.mirror.borrow_mut().copies[thing.index()] = Some(copied);
        written
    }

    fn put_header(&self, table: Slot, known: &mut Vec<Header>, place: usize, (key, new): (Name, Header)) -> RuleResult {
        match &new {
            _ if known.get(place) == Some(&new) => return Ok(()),
            Header::Name(name) => self.put_name(table, key, *name),
            Header::Plain(value) => self.put(table, key, value)?,
        }
        if place < known.len() {
            known[place] = new
        } else {
            known.push(new)
        }
        Ok(())
    }

    fn put_stat(&self, stats: Slot, own: &mut Vec<(Name, Value)>, key: Name, value: Value) -> RuleResult {
        let known = own.iter_mut().find(|(known, _)| *known == key).map(|(_, old)| old);
        if known.as_deref() != Some(&value) {
            self.put(stats, key, &value)?;
            match known {
                Some(old) => *old = value,
                None => own.push((key, value)),
            }
        }
        Ok(())
    }

    fn update_all(&self, world: &World, thing: ThingId, table: Slot, copied: &mut Copied) -> RuleResult {
        let facts = world.facts(thing);
        let holder = world.holder(thing);
        let header = [
            (name!("at"), Header::Plain(facts.at().into())),
            (name!("hp"), Header::Plain(facts.hp().into())),
            (name!("id"), Header::Name(Some(facts.id))),
            (name!("is"), Header::Name(Some(facts.def.id))),
            (name!("kind"), Header::Name(Some(facts.def.kind_name()))),
            (name!("side"), Header::Name(facts.side)),
            (name!("state"), Header::Name((facts.def.base == Base::Trap).then(|| world.trap_state(thing)))),
            (name!("name"), Header::Plain(Value::Text(facts.name.clone()))),
            (name!("holder"), Header::Plain(holder.into())),
            (name!("max_hp"), Header::Plain(facts.max_hp.into())),
            (name!("size"), Header::Plain(facts.size.into())),
            (name!("standing"), Header::Plain(facts.standing().into())),
            (name!("hidden"), Header::Plain(facts.hidden.into())),
            (name!("hostile"), Header::Plain(facts.is_hostile().into())),
        ];
        (0..).zip(header).try_for_each(|(place, field)| self.put_header(table, &mut copied.header, place, field))?;
        let inventory = world.inventory(thing);
        if copied.inventory.as_deref() != Some(&inventory) {
            self.put(table, name!("inventory"), &Value::list(inventory.iter().copied().map(Value::Thing)))?;
            copied.inventory = Some(inventory.to_vec());
        }
        if copied.tags.as_ref() != Some(&facts.tags) {
            self.put_tags(table, &facts.tags);
            copied.tags = Some(facts.tags.clone());
        }
        self.update_stats(world, thing, copied)
    }

    /// Rewrites the stats in place, so that a script holding the table sees the change.
    fn update_stats(&self, world: &World, thing: ThingId, copied: &mut Copied) -> RuleResult {
        let def = &world.stats(thing).def;
        let stats = self.stack.push_anchored(copied.tables.stats);
        self.stack.freeze(stats, false);
        if copied.def != Some(def.id) {
            self.stack.clear_table(stats);
            self.push_def(def.id)?;
            let def_table = self.stack.top();
            self.push_name(name!("stats"));
            self.stack.get(def_table);
            self.stack.each(self.stack.top(), |key, value| -> RuleResult {
                self.stack.push_copy(key);
                self.stack.push_copy(value);
                Ok(self.stack.set(stats))
            })?;
            copied.def = Some(def.id);
            copied.own = Vec::new();
        }
        let own: Vec<(Name, Value)> = world.own_stats(thing, is_stat).collect();
        for (key, old) in &mut copied.own {
            if old != def.get(*key) && own.iter().all(|(still, _)| still != key) {
                self.put(stats, *key, def.get(*key))?;
                old.clone_from(def.get(*key));
            }
        }
        own.into_iter().try_for_each(|(key, value)| self.put_stat(stats, &mut copied.own, key, value))?;
        self.stack.freeze(stats, true);
        Ok(())
    }
}
