//! For a bot's look ahead: blurring what it could not know, and reading what has changed since it began.

use std::cmp::Ordering;
use std::sync::Arc;

use super::writes::Write;
use super::{Effect, Health, Place, World};
use crate::dice::Roller;
use crate::grid::Square;
use crate::name::{Name, name};
use crate::value::{ThingId, Value};

/// What one write replaced, as far as a bot cares.
pub(crate) enum Former<'w> {
    Field(ThingId, Name, Option<&'w Value>),
    Effects(ThingId, &'w [Effect]),
    Stored(Name, Name, Option<&'w Value>),
    Place(ThingId, Place),
    Health(ThingId, Health),
    Terrain(Square, Option<Name>),
}

/// The value with each list in it in a new order, or `None` if it has no list to shuffle.
fn shuffled(value: &Value, dice: &mut Roller) -> Option<Value> {
    match value {
        Value::List(items) if items.len() > 1 => {
            // Sorted first, so that nothing is left of the true order. Numbers are finite, so any two values compare.
            let mut items = items.to_vec();
            items.sort_by(|one, other| one.partial_cmp(other).unwrap_or(Ordering::Equal));
            for last in (1..items.len()).rev() {
                items.swap(last, dice.die(last as u32 + 1) as usize - 1);
            }
            Some(Value::List(Arc::new(items)))
        }
        Value::Map(fields) => {
            let new: Vec<_> = fields.iter().filter_map(|(key, item)| Some((*key, shuffled(item, dice)?))).collect();
            (!new.is_empty()).then(|| Value::Map(Arc::new((**fields).clone().into_iter().chain(new).collect())))
        }
        _ => None,
    }
}

impl World {
    /// Whether every seat is shown a stored value.
    pub(crate) fn is_public(&self, pack: Name, key: Name) -> bool {
        self.plot().published.get(&pack).and_then(|own| own.get(&key)).is_some_and(|shown| !shown.secret)
    }

    /// Shuffles the lists that rules have stored, or have set on the creatures in play. Any of them may be a deck.
    /// Adds the stored ones to `keys`.
    pub(crate) fn shuffle_lists(&mut self, dice: &mut Roller, keys: &mut Vec<(Name, Name)>) {
        let mut stored = Vec::new();
        for (pack, own) in &self.storage().0 {
            let unshown = own.iter().filter(|(key, _)| !self.is_public(*pack, **key));
            stored.extend(unshown.filter_map(|(key, value)| Some((*pack, *key, shuffled(value, dice)?))));
        }
        let mut set = Vec::new();
        for (thing, _) in self.awake() {
            let fields = self.changes(thing).iter().filter(|(key, _)| **key != name!("tags"));
            set.extend(fields.filter_map(|(key, value)| Some((thing, *key, shuffled(value, dice)?))));
        }
        for (pack, key, value) in stored {
            self.store(pack, key, value);
            keys.push((pack, key));
        }
        for (thing, key, value) in set {
            self.set_field(thing, key, value);
        }
    }

    /// As [`World::take_out_the_unknown`], in the middle of a move that may have brought more to light.
    pub(crate) fn take_out_the_unknown_afresh(&mut self) {
        self.unknown.take();
        self.take_out_the_unknown();
        self.unknown.take();
    }

    /// How many writes can still be taken back.
    pub(crate) fn write_count(&self) -> usize {
        self.writes.len()
    }

    /// What the writes after the first so many replaced, oldest first.
    pub(crate) fn formers(&self, since: usize) -> impl Iterator<Item = Former<'_>> {
        self.writes[since..].iter().filter_map(|write| match write {
            Write::Field(thing, key, old) => Some(Former::Field(*thing, *key, old.as_ref())),
            Write::Effects(thing, old) => Some(Former::Effects(*thing, &old.0)),
            Write::Stored(pack, key, old) => Some(Former::Stored(*pack, *key, old.as_ref())),
            Write::Place(thing, old) => Some(Former::Place(*thing, *old)),
            Write::Health(thing, old) => Some(Former::Health(*thing, *old)),
            Write::Terrain(square, old) => Some(Former::Terrain(*square, *old)),
            _ => None,
        })
    }
}
