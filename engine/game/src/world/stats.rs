//! A thing as rules see it: its definition under its placement, its changes, its gear and its effects.

use std::sync::Arc;

use bevy_ecs::entity::Entity;

use super::components::{Changes, Effects, Identity};
use super::{Dirty, Effect, Health, Notes, Place, World, party};
use crate::grid::{Edge, Rect, Square};
use crate::limits;
use crate::name::{Name, Tags, name};
use crate::pack::{Base, Def};
use crate::value::{Fields, ThingId, Value, find, overlay};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Blocks {
    Nothing,
    Movement,
    All,
}

impl Blocks {
    pub(super) fn read(value: &Value) -> Blocks {
        match value.as_str() {
            Some("movement") => Blocks::Movement,
            Some("all") => Blocks::All,
            _ => Blocks::Nothing,
        }
    }
}

/// A thing or a definition: what an action is done with, or a modifier comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    Thing(ThingId),
    Def(Name),
}

/// What one piece of gear or one effect adds to one stat.
#[derive(Clone, Debug)]
pub struct Modifier {
    pub stat: Name,
    pub amount: f64,
    pub label: Arc<str>,
    pub from: Arc<Def>,
}

/// Derived, never saved. The journal keeps it true.
#[derive(Clone, Debug)]
pub struct Stats {
    pub(super) entity: Entity,
    pub id: Name,
    pub def: Arc<Def>,
    pub name: Arc<str>,
    pub tags: Tags,
    pub side: Option<Name>,
    pub place: Place,
    pub health: Health,
    pub notes: Notes,
    pub max_hp: Option<i32>,
    pub size: i32,
    pub edge: Option<Edge>,
    pub blocks: Blocks,
    pub hazard: i32,
    pub hidden: bool,
    pub alert: bool,
    pub gives_way: bool,
    pub initiative: f64,
    pub has_effects: bool,
    pub modifiers: Vec<Modifier>,
    pub inventory: Vec<ThingId>,
}

/// Whether the engine reads this field, so that a change to it needs a new sheet.
pub(super) fn shapes_stats(key: Name) -> bool {
    matches!(
        key.as_str(),
        "name"
            | "tags"
            | "side"
            | "hp"
            | "size"
            | "edge"
            | "blocks"
            | "hazard"
            | "hidden"
            | "alert"
            | "gives_way"
            | "initiative"
            | "state"
            | "terrain_costs"
            | "light"
            | "modifiers"
            | "equipped"
            | "gives"
            | "stacks"
    )
}

impl Stats {
    pub(super) fn blank(entity: Entity, id: Name, def: Arc<Def>) -> Stats {
        Stats {
            entity,
            id,
            name: def.name.clone(),
            def,
            tags: Tags::default(),
            side: None,
            place: Place::Gone,
            health: Health::default(),
            notes: Notes::default(),
            max_hp: None,
            size: 1,
            edge: None,
            blocks: Blocks::Nothing,
            hazard: 0,
            hidden: false,
            alert: false,
            gives_way: false,
            initiative: 0.0,
            has_effects: false,
            modifiers: Vec::new(),
            inventory: Vec::new(),
        }
    }

    /// A standing thing keeps one point even if a reload lowered its maximum below its wounds.
    pub fn hp(&self) -> Option<i32> {
        self.max_hp.map(|max| if self.health.down { 0 } else { max.saturating_sub(self.health.wounds).clamp(1, max) })
    }

    pub fn at(&self) -> Option<Square> {
        if let Place::Board(square) = self.place { Some(square) } else { None }
    }

    /// The squares it covers. A thing on an edge is in both of the squares that the edge parts.
    pub fn body(&self) -> Option<Rect> {
        let at = self.at()?;
        Some(self.edge.map_or(Rect::sized(at, self.size), |edge| Rect::spanning(at, edge.beyond(at))))
    }

    pub fn is_creature(&self) -> bool {
        self.def.base == Base::Creature
    }

    /// On the board and not defeated.
    pub fn standing(&self) -> bool {
        !self.health.down && self.at().is_some()
    }

    pub fn in_party(&self) -> bool {
        self.side == Some(party())
    }

    /// Whether it takes turns.
    pub fn awake(&self) -> bool {
        self.is_creature() && (self.notes.noticed || self.alert || self.in_party())
    }

    /// Things of different sides are foes, unless either is neutral.
    pub fn is_foe_of(&self, other: &Stats) -> bool {
        let fights = |sheet: &Stats| sheet.side.is_some_and(|side| side != name!("neutral"));
        self.side != other.side && fights(self) && fights(other)
    }

    fn modified(&self, stat: Name, base: Value) -> Value {
        match (base, self.bonus(stat)) {
            (Value::Number(base), Some(bonus)) => Value::Number(base + bonus),
            (Value::Nil, Some(bonus)) => Value::Number(bonus),
            (base, _) => base,
        }
    }

    fn bonus(&self, stat: Name) -> Option<f64> {
        self.modifiers
            .iter()
            .filter(|modifier| modifier.stat == stat)
            .map(|modifier| modifier.amount)
            .reduce(|a, b| a + b)
    }
}

/// Where a thing's fields come from, in the order they are laid over one another.
struct Layers<'a> {
    def: &'a Def,
    placed: &'a Fields,
    changed: &'a Fields,
}

impl<'a> Layers<'a> {
    fn of(ecs: &'a bevy_ecs::world::World, entity: Entity, def: &'a Def) -> Layers<'a> {
        static NONE: Fields = Fields::new();
        let components = ecs.get_entity(entity).ok();
        Layers {
            def,
            placed: components
                .and_then(|components| components.get::<Identity>())
                .map_or(&NONE, |identity| &identity.placed),
            changed: components.and_then(|components| components.get::<Changes>()).map_or(&NONE, |changes| &changes.0),
        }
    }

    fn get(&self, key: Name) -> Value {
        match (find(self.changed, key), find(self.placed, key)) {
            (Some(changed), _) => changed.clone(),
            (None, Some(Value::Map(placed))) => {
                let mut merged = self.def.get(key).fields().clone();
                overlay(&mut merged, placed);
                Value::Map(Arc::new(merged))
            }
            (None, Some(placed)) => placed.clone(),
            (None, None) => self.def.get(key).clone(),
        }
    }
}

impl World {
    pub fn sheet(&self, thing: ThingId) -> &Stats {
        &self.sheets[thing.index()]
    }

    pub(super) fn identity(&self, thing: ThingId) -> Option<&Identity> {
        self.ecs.get(self.sheet(thing).entity)
    }

    pub fn effects(&self, thing: ThingId) -> &[Effect] {
        self.ecs.get::<Effects>(self.sheet(thing).entity).map_or(&[], |effects| &effects.0)
    }

    fn layers(&self, thing: ThingId) -> Layers<'_> {
        Layers::of(&self.ecs, self.sheet(thing).entity, &self.sheet(thing).def)
    }

    /// What rules have set a field to, if they have.
    pub fn changed(&self, thing: ThingId, key: Name) -> Value {
        self.layers(thing).changed.get(&key).cloned().unwrap_or_default()
    }

    /// A field before gear and effects.
    pub fn base_stat(&self, thing: ThingId, key: Name) -> Value {
        self.layers(thing).get(key)
    }

    /// A field with every modifier added.
    pub fn stat(&self, thing: ThingId, key: Name) -> Value {
        self.sheet(thing).modified(key, self.base_stat(thing, key))
    }

    /// The fields in which a thing may differ from its definition, with every modifier added.
    pub fn own_stats(&self, thing: ThingId, wanted: fn(Name) -> bool) -> impl Iterator<Item = (Name, Value)> + '_ {
        let (layers, sheet) = (self.layers(thing), self.sheet(thing));
        let keys = layers.placed.keys().chain(layers.changed.keys()).copied();
        let keys = keys.chain(sheet.modifiers.iter().map(|modifier| modifier.stat)).filter(move |key| wanted(*key));
        keys.map(move |key| (key, sheet.modified(key, layers.get(key))))
    }

    /// Works out a thing's sheet again, and its holder's.
    pub(super) fn refresh(&mut self, thing: ThingId) {
        let lifted = self.lift(thing);
        let is = self.identity(thing).map(|identity| identity.is).filter(|is| *is != self.sheet(thing).def.id);
        if let Some(def) = is.and_then(|is| self.content.def(is)) {
            self.sheets[thing.index()].def = def.clone();
        }
        self.derive(thing);
        self.set_down(thing, lifted);
        self.enlist(thing);
        self.dirty.push((thing, Dirty::All));
        if let Place::Carried(holder) = self.sheet(thing).place {
            self.refresh(holder);
        }
    }

    /// A thing's tags and modifiers, with those that its gear and its effects give.
    fn gather(&self, thing: ThingId) -> (Tags, Vec<Modifier>) {
        let layers = self.layers(thing);
        let (mut tags, mut modifiers) = (layers.def.tags.clone(), Vec::<Modifier>::new());
        let mut give = |given: &Value| given.items().iter().filter_map(Value::as_str).for_each(|tag| tags.apply(tag));
        let mut add = |from: &Arc<Def>, label: &Arc<str>, amounts: &Value, stacks: bool| {
            if stacks || modifiers.iter().all(|other| other.from.id != from.id) {
                let numbers = amounts.fields().iter().filter_map(|(stat, amount)| Some((*stat, amount.as_number()?)));
                let modifier = |(stat, amount)| Modifier { stat, amount, label: label.clone(), from: from.clone() };
                modifiers.extend(numbers.map(modifier));
            }
        };
        [layers.placed, layers.changed].into_iter().filter_map(|layer| find(layer, name!("tags"))).for_each(&mut give);
        for &item in &self.sheet(thing).inventory {
            let (fields, item) = (self.layers(item), self.sheet(item));
            if fields.get(name!("equipped")).is_true() {
                add(&item.def, &item.name, &fields.get(name!("modifiers")), fields.get(name!("stacks")).is_true());
                give(&fields.get(name!("gives")));
            }
        }
        for def in self.effects(thing).iter().filter_map(|effect| self.content.def(effect.is)) {
            add(def, &def.name, def.get(name!("modifiers")), false);
            give(def.get(name!("gives")));
        }
        (tags, modifiers)
    }

    fn derive(&mut self, thing: ThingId) {
        let ((tags, modifiers), has_effects) = (self.gather(thing), !self.effects(thing).is_empty());
        let sheet = &mut self.sheets[thing.index()];
        (sheet.tags, sheet.modifiers, sheet.has_effects) = (tags, modifiers, has_effects);
        sheet.health = self.ecs.get(sheet.entity).copied().unwrap_or_default();
        sheet.notes = self.ecs.get(sheet.entity).copied().unwrap_or_default();
        let layers = Layers::of(&self.ecs, sheet.entity, &sheet.def);
        let bonus = |key: Name| sheet.modifiers.iter().filter(|one| one.stat == key).map(|one| one.amount).sum::<f64>();
        let figure = |key: Name| layers.get(key).as_number().map(|base| base + bonus(key));
        sheet.max_hp = figure(name!("hp")).map(|hp| hp.clamp(1.0, limits::NUMBER) as i32);
        sheet.size = figure(name!("size")).map_or(1, |size| (size as i32).clamp(1, limits::THING_SIZE));
        sheet.hazard = figure(name!("hazard")).map_or(0, |hazard| hazard.clamp(0.0, 1000.0) as i32);
        sheet.initiative = figure(name!("initiative")).unwrap_or(0.0) + 0.0;
        sheet.name = if let Value::Text(name) = layers.get(name!("name")) { name } else { layers.def.name.clone() };
        let side = layers.get(name!("side"));
        if side.as_str() != sheet.side.as_deref() {
            sheet.side = side.as_name();
        }
        sheet.edge = layers.get(name!("edge")).as_str().and_then(Edge::named);
        sheet.blocks = Blocks::read(&layers.get(name!("blocks")));
        sheet.hidden = layers.get(name!("hidden")).is_true();
        sheet.alert = layers.get(name!("alert")).is_true();
        sheet.gives_way = layers.get(name!("gives_way")).is_true();
    }

    /// The tags of a thing or a definition.
    pub fn tags_of(&self, subject: Subject) -> Option<&Tags> {
        match subject {
            Subject::Thing(thing) => Some(&self.sheet(thing).tags),
            Subject::Def(id) => self.content.def(id).map(|def| &def.tags),
        }
    }
}
