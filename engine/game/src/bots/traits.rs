//! A creature apart from its game: what it began as, and each trait that it has come by since.

use std::cell::OnceCell;
use std::sync::Arc;

use smallvec::SmallVec;

use super::key::Key;
use crate::name::{Name, name};
use crate::rules::{GameState, RuleResult, Seat};
use crate::value::{Fields, ThingId, Value, field};
use crate::world::{Effect, Place, World};

/// Fields that say nothing of how a creature fights, or that the arena sets for itself.
fn is_incidental(key: Name) -> bool {
    matches!(key.as_str(), "id" | "is" | "at" | "name" | "description" | "art" | "side" | "hidden" | "alert")
}

/// A creature as it was first placed, on the side that it is on now.
#[derive(Clone, Debug)]
pub struct Breed {
    pub is: Name,
    pub side: Option<Name>,
    placed: Arc<Fields>,
    pub key: Key,
}

impl Breed {
    pub fn of(world: &World, thing: ThingId) -> Breed {
        let (stats, placed) = (world.stats(thing), world.placed(thing).clone());
        let key = Key::sort('b').name(stats.def.id).name(stats.side.unwrap_or(name!("")));
        let own = placed.iter().filter(|(name, _)| !is_incidental(**name));
        let key = own.fold(key, |key, (name, value)| key.name(*name).value(value));
        Breed { is: stats.def.id, side: stats.side, placed, key }
    }

    /// The same, with nothing but its definition and the tags that it has now.
    pub fn sort_of(world: &World, thing: ThingId) -> Breed {
        let (is, own) = (world.stats(thing).def.id, [world.changes(thing), world.placed(thing)]);
        let tags = own.into_iter().find_map(|fields| fields.get(&name!("tags")));
        let key = tags.into_iter().fold(Key::sort('o').name(is), Key::value);
        let placed = Arc::new(tags.map(|tags| (name!("tags"), tags.clone())).into_iter().collect());
        Breed { is, side: None, placed, key }
    }

    /// What sets out one of these on a side.
    pub fn placement(&self, side: Option<Name>) -> Fields {
        let mut fields = (*self.placed).clone();
        fields.retain(|key, _| !is_incidental(*key));
        fields.extend([(name!("is"), Value::Def(self.is)), (name!("hidden"), false.into())]);
        fields.extend(side.map(|side| (name!("side"), Value::text(side))));
        fields
    }
}

/// One part of a creature's state. A pack's storage counts as that of whoever changes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slot {
    Field(Name),
    Effect(Name),
    Item(ThingId),
    Stored(Name, Name),
}

/// A creature, and the one other that its traits may name, as a hunter's does its quarry.
#[derive(Clone, Copy)]
pub struct Pair {
    pub bearer: ThingId,
    pub other: Option<ThingId>,
    /// In the arena, the one who stands for a friend that has given it the trait.
    pub giver: Option<ThingId>,
}

/// A trait's value names them by these numbers, in any game.
const BEARER: ThingId = ThingId(0);
const OTHER: ThingId = ThingId(1);
const GIVER: ThingId = ThingId(2);

impl Pair {
    pub fn new(bearer: ThingId, other: ThingId) -> Pair {
        Pair::of(bearer, Some(other))
    }

    pub fn of(bearer: ThingId, other: Option<ThingId>) -> Pair {
        Pair { bearer, other, giver: None }
    }

    /// A value as it would be in any game.
    pub fn export(self, value: &Value) -> Value {
        let role =
            |thing| if thing == self.bearer { Some(BEARER) } else { (Some(thing) == self.other).then_some(OTHER) };
        match value.with_things(&role) {
            // Bots shuffle every list, so its order tells them nothing.
            Value::List(mut items) if items.len() > 1 => {
                Arc::make_mut(&mut items).sort_by_cached_key(|item| item.as_name());
                Value::List(items)
            }
            other => other,
        }
    }

    fn import(self, value: &Value) -> Value {
        value.with_things(&|role| *[Some(self.bearer), self.other, self.giver].get(role.index())?)
    }

    /// An effect as a trait's value.
    pub fn effect(self, world: &World, effect: Option<&Effect>) -> Value {
        let Some(effect) = effect else { return Value::Nil };
        let rounds = effect.last_round.map(|last| last.saturating_sub(world.clock().round));
        let fields = [
            (name!("turns"), effect.turns.into()),
            (name!("rounds"), rounds.into()),
            (name!("lasts"), effect.lasts.map_or(Value::Nil, Value::Def)),
            (name!("source"), self.export(&effect.source.into())),
            (name!("data"), self.export(&effect.data)),
        ];
        Value::Map(Arc::new(fields.into_iter().filter(|(_, value)| !value.is_nil()).collect()))
    }

    /// What the bearer has in a slot. For a field, nil is whatever it was placed with.
    pub fn read(self, world: &World, slot: Slot) -> Value {
        match slot {
            Slot::Field(key) => self.export(field(world.changes(self.bearer), key)),
            Slot::Effect(is) => self.effect(world, world.effects(self.bearer).iter().find(|effect| effect.is == is)),
            Slot::Stored(pack, key) => world.storage().get(pack, key).map_or(Value::Nil, |value| self.export(value)),
            Slot::Item(item) => Value::map([
                ("is", Value::Def(world.stats(item).def.id)),
                ("placed", Value::Map(world.placed(item).clone())),
                ("changed", Pair::nobodys(&Value::Map(Arc::new(world.changes(item).clone())))),
            ]),
        }
    }

    /// A trait's value, as it is to a third creature.
    pub fn without_the_other(value: &Value) -> Value {
        value.with_things(&|role| Some(role).filter(|role| *role == BEARER))
    }

    /// A trait's value, where the other that it names is a friend.
    pub fn as_a_gift(value: &Value) -> Value {
        value.with_things(&|role| Some(if role == OTHER { GIVER } else { role }))
    }

    pub fn is_a_gift(value: &Value) -> bool {
        names_things(&value.with_things(&|role| Some(role).filter(|role| *role == GIVER)))
    }

    fn nobodys(value: &Value) -> Value {
        value.with_things(&|_| None)
    }

    /// Gives the bearer a trait, with no rule's having a say. For an item, gives the thing that is made.
    pub fn write(self, world: &mut World, slot: Slot, value: &Value) -> RuleResult<Option<ThingId>> {
        let value = self.import(value);
        let whole = |key: &str| value.get(key).as_whole().map(i32::unsigned_abs);
        match slot {
            Slot::Field(key) => world.set_field(self.bearer, key, value),
            Slot::Stored(pack, key) => world.store(pack, key, value),
            Slot::Effect(is) => {
                let mut effects = world.effects(self.bearer).to_vec();
                effects.retain(|effect| effect.is != is);
                effects.extend((!value.is_nil()).then(|| Effect {
                    is,
                    source: if let Value::Thing(source) = value.get("source") { Some(*source) } else { None },
                    turns: whole("turns"),
                    last_round: whole("rounds").map(|rounds| world.clock().round.saturating_add(rounds)),
                    lasts: value.get("lasts").as_name(),
                    data: value.get("data").clone(),
                }));
                world.set_effects(self.bearer, effects);
            }
            Slot::Item(_) => {
                let mut placement = value.get("placed").fields().clone();
                placement.retain(|key, _| !is_incidental(*key));
                placement.insert(name!("is"), value.get("is").clone());
                let item = world.spawn(&placement, Place::Gone)?;
                for (key, changed) in value.get("changed").fields() {
                    world.set_field(item, *key, changed.clone());
                }
                world.set_place(item, Place::Carried(self.bearer));
                return Ok(Some(item));
            }
        }
        Ok(None)
    }
}

impl Slot {
    /// An item's is the same for all, since its number means nothing in another game.
    pub fn key(self) -> Key {
        match self {
            Slot::Field(name) => Key::sort('f').name(name),
            Slot::Effect(is) => Key::sort('e').name(is),
            Slot::Item(_) => Key::sort('i'),
            Slot::Stored(pack, name) => Key::sort('s').name(pack).name(name),
        }
    }
}

/// The rounds that an effect has left.
pub fn duration(effect: &Value) -> f64 {
    let rounds = || effect.get("rounds").as_number().map(|rounds| rounds + 1.0);
    effect.get("turns").as_number().or_else(rounds).unwrap_or(f64::MAX)
}

/// An effect that would outlast any bout is learned as if it had so many turns or rounds left.
const LONG: u32 = 5;

/// A trait's value as it is learned.
pub fn ageless(slot: Slot, value: &Value) -> Value {
    let mut value = value.clone();
    if let (Slot::Effect(_), Value::Map(fields)) = (slot, &mut value) {
        for key in [name!("turns"), name!("rounds")] {
            if field(fields, key).as_number().is_some_and(|left| left > f64::from(LONG)) {
                Arc::make_mut(fields).insert(key, LONG.into());
            }
        }
    }
    value
}

/// The digest of what [`Pair::read`] gives for an item.
pub fn item_key(world: &World, item: ThingId) -> Key {
    let placed = world.placed(item).iter().filter(|(name, _)| !is_incidental(**name));
    let key =
        placed.fold(Key::sort('i').name(world.stats(item).def.id), |key, (name, value)| key.name(*name).value(value));
    let changed = world.changes(item);
    if changed.values().any(names_things) {
        key.fields(Pair::nobodys(&Value::Map(Arc::new(changed.clone()))).fields())
    } else {
        key.fields(changed)
    }
}

pub fn names_things(value: &Value) -> bool {
    match value {
        Value::Thing(_) => true,
        Value::List(items) => items.iter().any(names_things),
        Value::Map(fields) => fields.values().any(names_things),
        Value::Pairs(pairs) => pairs.iter().any(|(key, item)| names_things(key) || names_things(item)),
        _ => false,
    }
}

/// One trait, by its digests.
#[derive(Clone, Copy)]
pub struct Mark {
    pub slot: Slot,
    /// Its value is a number, so that it is first asked whether any number matters.
    pub is_number: bool,
    pub key: Key,
}

/// All that a creature has come by.
#[derive(Clone)]
pub struct Marks {
    pub all: Vec<Mark>,
    pub key: Key,
    /// Some trait may name one of these, or with `None` anything, so that the marks depend on who the other is.
    named: SmallVec<[Option<ThingId>; 2]>,
}

impl Marks {
    pub fn may_name(&self, other: ThingId) -> bool {
        self.named.iter().any(|named| named.is_none_or(|named| named == other))
    }

    /// As far as a seat can tell.
    pub fn of(world: &World, pair: Pair, seat: Seat) -> Marks {
        let mut marks = Marks { all: Vec::with_capacity(16), key: Key::sort('m'), named: SmallVec::new() };
        for (name, value) in world.changes(pair.bearer).iter().filter(|(name, _)| !is_incidental(**name)) {
            let (slot, is_personal) = (Slot::Field(*name), names_things(value));
            let key = if is_personal { slot.key().value(&pair.export(value)) } else { slot.key().value(value) };
            marks.all.push(Mark { slot, is_number: matches!(value, Value::Number(_)), key });
            marks.named.extend(is_personal.then_some(None));
        }
        for effect in world.effects(pair.bearer) {
            if seat == Seat::Referee || !world.is_secret_effect(effect.is) {
                let slot = Slot::Effect(effect.is);
                let rounds = effect.last_round.map(|last| last.saturating_sub(world.clock().round));
                let [turns, rounds] = [effect.turns, rounds].map(|left| left.map(|left| left.min(LONG)));
                let parts = [turns.into(), rounds.into(), effect.source.into(), effect.data.clone()];
                let key = parts.iter().fold(slot.key(), |key, part| key.value(&pair.export(part)));
                marks.all.push(Mark { slot, is_number: false, key: key.name(effect.lasts.unwrap_or(effect.is)) });
                marks
                    .named
                    .extend(effect.source.map(Some).into_iter().chain(names_things(&effect.data).then_some(None)));
            }
        }
        for item in world.inventory(pair.bearer) {
            marks.all.push(Mark { slot: Slot::Item(item), is_number: false, key: item_key(world, item) });
        }
        marks.key = marks.all.iter().fold(marks.key, |key, mark| key.and(mark.key));
        marks
    }
}

/// A creature's breed and marks, kept until it changes.
pub struct Profile {
    /// The creature's revision and the round, which an effect's age depends on.
    pub as_of: (u64, u32),
    pub breed: Breed,
    /// As each seat can tell them.
    marks: [OnceCell<Marks>; 2],
}

impl Profile {
    pub fn of(world: &World, thing: ThingId) -> Profile {
        Profile { as_of: Profile::now(world, thing), breed: Breed::of(world, thing), marks: Default::default() }
    }

    pub fn now(world: &World, thing: ThingId) -> (u64, u32) {
        (world.revision(thing), if world.stats(thing).has_effects { world.clock().round } else { 0 })
    }

    /// With no other creature in mind.
    pub fn marks(&self, state: &GameState, bearer: ThingId, seat: Seat) -> &Marks {
        self.marks[seat as usize].get_or_init(|| Marks::of(&state.world(), Pair::of(bearer, None), seat))
    }
}
