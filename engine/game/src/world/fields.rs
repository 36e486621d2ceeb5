//! Reading a thing's fields, and deriving its stats from them.

use std::sync::Arc;

use super::stats::{Layers, Modifier};
use super::{Blocks, Effect, Stats, Subject, World};
use crate::grid::Edge;
use crate::limits;
use crate::name::{Name, Tags, name};
use crate::pack::{Base, Def};
use crate::value::{Fields, ThingId, Value, find};

impl World {
    #[inline]
    fn layers(&self, thing: ThingId) -> (&Stats, Layers<'_>) {
        let (stats, identity, changes) = self.queries.fields.of(&self.ecs, self.entity(thing));
        (stats, Layers { def: &stats.def, placed: &identity.placed, changed: &changes.0 })
    }

    /// All the fields that rules have set.
    pub(crate) fn changes(&self, thing: ThingId) -> &Fields {
        self.layers(thing).1.changed
    }

    /// How a thing's placement differs from its definition.
    pub(crate) fn placed(&self, thing: ThingId) -> &Arc<Fields> {
        &self.identity(thing).placed
    }

    /// What rules have set a field to, if they have.
    pub(crate) fn changed(&self, thing: ThingId, key: Name) -> Value {
        self.layers(thing).1.changed.get(&key).cloned().unwrap_or_default()
    }

    /// A field before gear and effects.
    pub fn base_stat(&self, thing: ThingId, key: Name) -> Value {
        self.layers(thing).1.get(key)
    }

    /// A field with every modifier added.
    pub fn stat(&self, thing: ThingId, key: Name) -> Value {
        let (stats, layers) = self.layers(thing);
        stats.modified(key, layers.get(key))
    }

    /// One of the engine's own fields, with every modifier added. It is nil if a pack has its own use for the name.
    pub(crate) fn engine_stat(&self, thing: ThingId, key: Name) -> Value {
        if self.content.declared.has_yielded(key) { Value::Nil } else { self.stat(thing, key) }
    }

    /// The fields in which a thing may differ from its definition, with every modifier added.
    pub(crate) fn own_stats(
        &self,
        thing: ThingId,
        wanted: fn(Name) -> bool,
    ) -> impl Iterator<Item = (Name, Value)> + '_ {
        let (stats, layers) = self.layers(thing);
        let keys = layers.placed.keys().chain(layers.changed.keys()).copied();
        let keys = keys.chain(stats.modifiers.iter().map(|modifier| modifier.stat)).filter(move |key| wanted(*key));
        keys.map(move |key| (key, stats.modified(key, layers.get(key))))
    }

    /// A trap's state. An armed one is found as soon as it is not hidden.
    pub(crate) fn trap_state(&self, trap: ThingId) -> Name {
        let armed = if self.stats(trap).hidden { name!("hidden") } else { name!("found") };
        self.base_stat(trap, name!("state")).as_name().unwrap_or(armed)
    }

    /// The tags of a thing or a definition.
    pub(crate) fn tags_of(&self, subject: Subject) -> Option<&Tags> {
        match subject {
            Subject::Thing(thing) => Some(&self.stats(thing).tags),
            Subject::Def(id) => self.content.def(id).map(|def| &def.tags),
        }
    }

    /// Works out a thing's stats again, and its holder's.
    pub(super) fn refresh_stats(&mut self, thing: ThingId) {
        self.revise(thing);
        let (old, mut layers) = self.layers(thing);
        let is = self.identity(thing).is;
        if is != old.def.id {
            layers.def = self.content.def(is).unwrap_or(layers.def);
        }
        let stats = self.derive(old.id, layers, &self.inventory(thing), self.effects(thing));
        self.ecs.entity_mut(self.entity(thing)).insert(stats);
        if let Some(holder) = self.holder(thing) {
            self.refresh_stats(holder);
        }
    }

    pub(super) fn derive(&self, id: Name, layers: Layers, inventory: &[ThingId], effects: &[Effect]) -> Stats {
        let (mut tags, modifiers) = self.gather(layers, inventory, effects);
        let bonus = |key: Name| modifiers.iter().filter(|one| one.stat == key).map(|one| one.amount).sum::<f64>();
        let figure = |key: Name| layers.get(key).as_number().map(|base| base + bonus(key));
        let is_creature = layers.def.base == Base::Creature;
        let own = |layers: Layers, key: Name| {
            if self.content.declared.has_yielded(key) { Value::Nil } else { layers.get(key) }
        };
        let range = |layers: Layers, key: Name| own(layers, key).as_number().unwrap_or(0.0);
        let switch = |key: Name| {
            is_creature
                && !self.content.declared.has_yielded(key)
                && f64::from(layers.get(key).is_true()) + bonus(key) > 0.0
        };
        let (flies, is_squeezed) = (switch(name!("flies")), layers.changed.contains_key(&name!("is squeezed")));
        for (_, tag) in [(flies, name!("flying")), (is_squeezed, name!("squeezed"))].into_iter().filter(|(has, _)| *has)
        {
            tags.add(tag);
        }
        // A creature's `light` is the engine's whatever a pack declares.
        let shed = if is_creature {
            layers.get(name!("light")).as_number().unwrap_or(0.0)
        } else {
            range(layers, name!("light"))
        };
        let carried = inventory.iter().filter(|item| self.stats(**item).light > 0);
        let carried = carried.filter(|item| is_creature && self.base_stat(**item, name!("equipped")).is_true());
        let light = carried.map(|item| self.stats(*item).light).fold((shed + bonus(name!("light"))) as i32, i32::max);
        let feels = is_creature && !self.content.declared.has_yielded(name!("tremorsense"));
        let largest = if self.dungeon.layout.lattice.is_hexes() { 1 } else { limits::THING_SIZE };
        Stats {
            light,
            tremorsense: if feels {
                (range(layers, name!("tremorsense")) + bonus(name!("tremorsense"))) as i32
            } else {
                0
            },
            blind: switch(name!("blind")),
            flies,
            is_squeezed,
            id,
            def: layers.def.clone(),
            name: if let Value::Text(name) = layers.get(name!("name")) { name } else { layers.def.name.clone() },
            side: layers.get(name!("side")).as_name(),
            max_hp: figure(name!("hp")).map(|hp| hp.clamp(1.0, limits::NUMBER) as i32),
            size: figure(name!("size")).map_or(1, |size| (size as i32 - i32::from(is_squeezed)).clamp(1, largest)),
            edge: layers.get(name!("edge")).as_str().and_then(Edge::named),
            blocks: Blocks::read(&layers.get(name!("blocks"))),
            hazard: figure(name!("hazard")).map_or(0, |hazard| hazard.clamp(0.0, 1000.0) as i32),
            hidden: layers.get(name!("hidden")).is_true(),
            alert: layers.get(name!("alert")).is_true(),
            gives_way: layers.get(name!("gives_way")).is_true(),
            initiative: figure(name!("initiative")).unwrap_or(0.0) + 0.0,
            has_effects: !effects.is_empty(),
            tags,
            modifiers,
        }
    }

    /// A thing's tags and modifiers, with those that its gear and its effects give.
    fn gather(&self, layers: Layers, inventory: &[ThingId], effects: &[Effect]) -> (Tags, Vec<Modifier>) {
        let mut tags = layers.def.tags.clone();
        let mut modifiers = Vec::<Modifier>::new();
        let mut give = |given: &Value| {
            for tag in given.items().iter().filter_map(Value::as_str) {
                tags.apply(tag);
            }
        };
        let mut add = |from: &Arc<Def>, label: &Arc<str>, amounts: &Value, stacks: bool| {
            if stacks || modifiers.iter().all(|other| other.from.id != from.id) {
                let numbers = amounts.fields().iter().filter_map(|(stat, amount)| Some((*stat, amount.as_number()?)));
                let modifier = |(stat, amount)| Modifier { stat, amount, label: label.clone(), from: from.clone() };
                modifiers.extend(numbers.map(modifier));
            }
        };
        for own in [layers.placed, layers.changed].into_iter().filter_map(|layer| find(layer, name!("tags"))) {
            give(own);
        }
        for (item, fields) in inventory.iter().map(|item| self.layers(*item)) {
            if fields.get(name!("equipped")).is_true() {
                add(&item.def, &item.name, &fields.get(name!("modifiers")), fields.get(name!("stacks")).is_true());
                give(&fields.get(name!("gives")));
            }
        }
        for def in effects.iter().filter_map(|effect| self.content.def(effect.is)) {
            add(def, &def.name, def.get(name!("modifiers")), false);
            give(def.get(name!("gives")));
        }
        (tags, modifiers)
    }
}
