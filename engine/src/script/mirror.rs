//! Things and definitions as read-only Lua tables, kept up to date from the journal.
//!
//! A script reads `thing.stats.ac` at the speed of any table. The cost falls on writes, which are far fewer.

use rustc_hash::FxHashMap;

use super::Vm;
use super::stack::{Anchor, Kind, Slot};
use crate::name::{Name, Tags, name};
use crate::pack::Base;
use crate::rules::Step;
use crate::value::{ThingId, Value};
use crate::world::{Dirty, Place, Subject, World};

#[derive(Clone, Copy)]
struct Tables {
    whole: Anchor,
    stats: Anchor,
}

struct Copied {
    tables: Tables,
    /// The definition that its stats began as, and the stats in which it differs.
    def: Option<Name>,
    own: Vec<Name>,
    /// The last pass that brought all of it up to date.
    pass: u64,
}

#[derive(Default)]
pub(super) struct Mirror {
    things: Vec<Option<Copied>>,
    defs: FxHashMap<Name, Tables>,
    tags: FxHashMap<Tags, Anchor>,
    by_address: FxHashMap<usize, Subject>,
    /// Everything anchored, to let go of together.
    anchors: Vec<Anchor>,
    pass: u64,
}

/// Fields that a thing has outside its `stats`.
fn is_stat(key: Name) -> bool {
    !matches!(key.as_str(), "name" | "tags" | "hp" | "inventory" | "side" | "hidden" | "size")
}

impl Vm {
    fn keep(&self, slot: Slot) -> Anchor {
        let anchor = self.stack.anchor(slot);
        self.mirror.borrow_mut().anchors.push(anchor);
        anchor
    }

    /// Drops every copy. They are made again as scripts ask for them.
    pub(super) fn forget_copies(&self) {
        self.mirror.take().anchors.into_iter().for_each(|anchor| self.stack.release(anchor));
    }

    pub(super) fn to_subject(&self, slot: Slot) -> Option<Subject> {
        let found = self.mirror.borrow().by_address.get(&self.stack.address(slot)).copied();
        found.filter(|_| self.stack.kind(slot) == Kind::Table)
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

    fn put(&self, table: Slot, key: Name, value: &Value) -> Step {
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
        let whole = self.stack.push_table(0, 16);
        self.push_name(name!("stats"));
        let stats = self.keep(self.stack.push_table(0, 16));
        self.stack.set(whole);
        self.mirror.borrow_mut().by_address.insert(self.stack.address(whole), subject);
        (whole, Tables { whole: self.keep(whole), stats })
    }

    pub(super) fn push_def(&self, id: Name) -> Step {
        let known = self.mirror.borrow().defs.get(&id).copied();
        if let Some(tables) = known {
            return Ok(self.stack.fetch(tables.whole));
        }
        let def = self.rules()?.play.content.def(id).ok_or_else(|| format!("`{id}` is no longer defined"))?;
        let (whole, tables) = self.begin_copy(Subject::Def(id));
        self.mirror.borrow_mut().defs.insert(id, tables);
        for (key, value) in [(name!("id"), id), (name!("is"), id), (name!("kind"), def.kind)] {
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
        [stats, whole].into_iter().for_each(|table| self.stack.freeze(table, true));
        self.stack.truncate(whole);
        Ok(())
    }

    pub(super) fn push_thing(&self, thing: ThingId) -> Step {
        let known = self.mirror.borrow().things.get(thing.index()).and_then(|copied| Some(copied.as_ref()?.tables));
        if let Some(tables) = known {
            return Ok(self.stack.fetch(tables.whole));
        }
        let world = self.rules()?.play.world();
        if thing.index() >= world.count() {
            return Err("that thing is not in this game".into());
        }
        let (whole, tables) = self.begin_copy(Subject::Thing(thing));
        self.stack.set_metatable(whole, self.stack.push_anchored(self.anchors()?.thing_metatable));
        {
            let things = &mut self.mirror.borrow_mut().things;
            things.resize_with(things.len().max(thing.index() + 1), || None);
            things[thing.index()] = Some(Copied { tables, def: None, own: Vec::new(), pass: 0 });
        }
        self.update(&world, thing, Dirty::All, tables)?;
        self.stack.truncate(whole);
        Ok(())
    }

    /// Brings the copies up to date with every write since the last call.
    pub(super) fn sync(&self) -> Step {
        let Some(play) = self.play().filter(|play| !play.world().dirty.is_empty()) else { return Ok(()) };
        let mut dirty = std::mem::take(&mut play.world_mut().dirty);
        let (world, base) = (play.world(), self.stack.top());
        self.mirror.borrow_mut().pass += 1;
        for (thing, part) in dirty.drain(..).filter(|(thing, _)| thing.index() < world.count()) {
            let tables = {
                let mirror = &mut *self.mirror.borrow_mut();
                let Some(Some(copied)) = mirror
                    .things
                    .get_mut(thing.index())
                    .filter(|copied| copied.as_ref().is_some_and(|copied| copied.pass != mirror.pass))
                else {
                    continue;
                };
                match part {
                    Dirty::All => copied.pass = mirror.pass,
                    Dirty::Field(key) if !copied.own.contains(&key) => copied.own.push(key),
                    _ => {}
                }
                copied.tables
            };
            self.update(&world, thing, part, tables)?;
            self.stack.truncate(base);
        }
        drop(world);
        play.world_mut().dirty = dirty;
        Ok(())
    }

    fn update(&self, world: &World, thing: ThingId, part: Dirty, tables: Tables) -> Step {
        let sheet = world.sheet(thing);
        let table = self.stack.push_anchored(if let Dirty::Field(_) = part { tables.stats } else { tables.whole });
        let number = |number: Option<i32>| number.map_or(Value::Nil, |number| Value::Number(number.into()));
        self.stack.freeze(table, false);
        match part {
            Dirty::Field(key) => self.put(table, key, &world.stat(thing, key))?,
            Dirty::Square => self.put(table, name!("at"), &sheet.at().map_or(Value::Nil, Value::Square))?,
            Dirty::Health => self.put(table, name!("hp"), &number(sheet.hp()))?,
            Dirty::All => {
                let state = (sheet.def.base == Base::Trap).then(|| world.trap_state(thing));
                for (key, value) in [
                    (name!("id"), Some(sheet.id)),
                    (name!("is"), Some(sheet.def.id)),
                    (name!("kind"), Some(sheet.def.kind)),
                    (name!("side"), sheet.side),
                    (name!("state"), state),
                ] {
                    self.put_name(table, key, value);
                }
                for (key, value) in [
                    (name!("name"), Value::Text(sheet.name.clone())),
                    (name!("at"), sheet.at().map_or(Value::Nil, Value::Square)),
                    (
                        name!("holder"),
                        if let Place::Carried(holder) = sheet.place { Value::Thing(holder) } else { Value::Nil },
                    ),
                    (name!("hp"), number(sheet.hp())),
                    (name!("max_hp"), number(sheet.max_hp)),
                    (name!("size"), number(Some(sheet.size))),
                    (name!("standing"), Value::Flag(sheet.standing())),
                    (name!("hidden"), Value::Flag(sheet.hidden)),
                    (name!("inventory"), Value::list(sheet.inventory.iter().copied().map(Value::Thing))),
                ] {
                    self.put(table, key, &value)?;
                }
                self.put_tags(table, &sheet.tags);
                self.update_stats(world, thing, tables)?;
            }
        }
        self.stack.freeze(table, true);
        Ok(())
    }

    /// Rewrites the stats in place, so that a script holding the table sees the change.
    fn update_stats(&self, world: &World, thing: ThingId, tables: Tables) -> Step {
        let def = world.sheet(thing).def.id;
        let own: Vec<Name> = world.own_stats(thing).filter(|key| is_stat(*key)).collect();
        let (was_def, was_own) = match &mut self.mirror.borrow_mut().things[thing.index()] {
            Some(copied) => (copied.def.replace(def), std::mem::replace(&mut copied.own, own.clone())),
            None => (None, Vec::new()),
        };
        let stats = self.stack.push_anchored(tables.stats);
        self.stack.freeze(stats, false);
        if was_def != Some(def) {
            self.stack.clear_table(stats);
            self.push_def(def)?;
            let def_table = self.stack.top();
            self.push_name(name!("stats"));
            self.stack.get(def_table);
            self.stack.each(self.stack.top(), |key, value| -> Step {
                self.stack.push_copy(key);
                self.stack.push_copy(value);
                Ok(self.stack.set(stats))
            })?;
        }
        was_own
            .iter()
            .filter(|key| !own.contains(key))
            .chain(&own)
            .try_for_each(|key| self.put(stats, *key, &world.stat(thing, *key)))?;
        self.stack.freeze(stats, true);
        Ok(())
    }
}
