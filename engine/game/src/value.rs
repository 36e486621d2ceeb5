//! Plain data, as definitions, storage and saves hold it.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::grid::Square;
use crate::name::Name;

/// A thing's number in its game. Never reused, and the same in every process.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct ThingId(pub u32);

impl ThingId {
    pub(crate) fn index(self) -> usize {
        self.0 as usize
    }
}

/// A Lua function's place among those that the packs handed over, the same in every Lua state.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Serialize, Deserialize)]
pub struct FunctionId(pub u32);

/// Named values, sorted so that nothing depends on the order they were written in.
pub type Fields = BTreeMap<Name, Value>;

/// A value that can pass between YAML, Lua and a save. Clones share their text, lists and maps.
#[derive(Clone, Debug, Default, PartialEq, PartialOrd, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Value {
    /// A table whose keys are all names.
    Map(Arc<Fields>),
    /// A table whose keys are neither all names nor 1 to n, sorted by key.
    Pairs(Arc<Vec<(Value, Value)>>),
    /// A square of the board.
    Square(Square),
    /// A reference to one of the game's things.
    Thing(ThingId),
    /// A reference to a definition, by its id.
    Def(Name),
    /// A reference to one of the packs' Lua functions.
    Function(FunctionId),
    /// No value, as a missing field has.
    #[default]
    #[serde(untagged)]
    Nil,
    /// True or false.
    #[serde(untagged)]
    Flag(bool),
    /// A number. As in Lua, whole numbers have no type of their own.
    #[serde(untagged)]
    Number(f64),
    /// A string.
    #[serde(untagged)]
    Text(Arc<str>),
    /// A table whose keys are 1 to n, in that order.
    #[serde(untagged)]
    List(Arc<Vec<Value>>),
}

/// A nil that lives for ever, for a look-up that finds nothing to give a reference to.
pub static NIL: Value = Value::Nil;
const FEW: usize = 8;

impl Value {
    /// A text value that holds a copy of the string.
    pub fn text(text: impl AsRef<str>) -> Value {
        Value::Text(text.as_ref().into())
    }

    /// A list of these items in order, keeping any that are nil.
    pub fn list(items: impl IntoIterator<Item = Value>) -> Value {
        Value::List(Arc::new(items.into_iter().collect()))
    }

    /// The red, green and blue of a colour that is written `#rrggbb`.
    pub fn as_color(&self) -> Option<[u8; 3]> {
        let rgb = u32::from_str_radix(self.as_str()?.strip_prefix('#')?, 16).ok()?;
        Some([16, 8, 0].map(|shift| (rgb >> shift) as u8))
    }

    /// A map of these entries, leaving out those whose value is nil.
    pub fn map<'a>(entries: impl IntoIterator<Item = (&'a str, Value)>) -> Value {
        let present = entries.into_iter().filter(|(_, value)| !value.is_nil());
        Value::Map(Arc::new(present.map(|(key, value)| (key.into(), value)).collect()))
    }

    /// Whether it is nil. False is not.
    pub fn is_nil(&self) -> bool {
        matches!(self, Value::Nil)
    }

    /// True as Lua sees it.
    pub fn is_true(&self) -> bool {
        !matches!(self, Value::Nil | Value::Flag(false))
    }

    /// The number, or `None` for any other sort of value. Text is not parsed.
    pub fn as_number(&self) -> Option<f64> {
        if let Value::Number(number) = self { Some(*number) } else { None }
    }

    /// The number, rounded down by [`round_down`] and clamped to an `i32`. `None` for any other sort of value.
    pub fn as_whole(&self) -> Option<i32> {
        self.as_number().map(|number| round_down(number) as i32)
    }

    /// The text, or a definition's id. `None` for any other sort of value.
    pub fn as_str(&self) -> Option<&str> {
        match self {
            Value::Text(text) => Some(text),
            Value::Def(id) => Some(id.as_str()),
            _ => None,
        }
    }

    /// As [`Value::as_str`], but as an interned name.
    pub fn as_name(&self) -> Option<Name> {
        if let Value::Def(id) = self { Some(*id) } else { self.as_str().map(Name::from) }
    }

    /// The square, or `None` for any other sort of value, even a list of two numbers.
    pub fn as_square(&self) -> Option<Square> {
        if let Value::Square(square) = self { Some(*square) } else { None }
    }

    pub(crate) fn as_function(&self) -> Option<FunctionId> {
        if let Value::Function(function) = self { Some(*function) } else { None }
    }

    /// The items of a list; anything else has none.
    pub fn items(&self) -> &[Value] {
        if let Value::List(items) = self { items } else { &[] }
    }

    /// The entries of a map; anything else has none.
    pub fn fields(&self) -> &Fields {
        static EMPTY: Fields = Fields::new();
        if let Value::Map(fields) = self { fields } else { &EMPTY }
    }

    /// One entry of a map. Nil if there is no such key, or if this is not a map.
    pub fn get(&self, key: &str) -> &Value {
        match self.fields() {
            few if few.len() <= FEW => few.iter().find(|(known, _)| **known == key).map_or(&NIL, |(_, value)| value),
            many => field(many, key.into()),
        }
    }

    /// This value with each thing in it renumbered. One that has no new number is left out.
    pub fn with_things(&self, renumber: &impl Fn(ThingId) -> Option<ThingId>) -> Value {
        let kept = |value: &Value| Some(value.with_things(renumber)).filter(|value| !value.is_nil());
        match self {
            Value::Thing(thing) => renumber(*thing).into(),
            Value::List(items) => Value::list(items.iter().filter_map(kept)),
            Value::Map(fields) => {
                Value::Map(Arc::new(fields.iter().filter_map(|(key, item)| Some((*key, kept(item)?))).collect()))
            }
            Value::Pairs(pairs) => {
                Value::Pairs(Arc::new(pairs.iter().filter_map(|(key, item)| kept(key).zip(kept(item))).collect()))
            }
            plain => plain.clone(),
        }
    }

    /// Every definition that this value names, at any depth.
    pub fn visit_defs(&self, visit: &mut impl FnMut(Name)) {
        match self {
            Value::Def(id) => visit(*id),
            Value::List(items) => {
                for item in items.iter() {
                    item.visit_defs(visit);
                }
            }
            Value::Map(fields) => {
                for item in fields.values() {
                    item.visit_defs(visit);
                }
            }
            Value::Pairs(pairs) => {
                for it in pairs.iter().flat_map(|(key, item)| [key, item]) {
                    it.visit_defs(visit);
                }
            }
            _ => {}
        }
    }
}

/// Rounds down as on paper. In binary 90 × 0.7 is a hair under 63, and that hair must not cost a whole point.
pub fn round_down(number: f64) -> f64 {
    (number + number.abs() * 1e-13).floor()
}

/// One field, or nil.
pub fn field(fields: &Fields, key: Name) -> &Value {
    find(fields, key).unwrap_or(&NIL)
}

/// Names sort by their letters but compare by pointer, so a short map is quicker to walk than to search.
pub fn find(fields: &Fields, key: Name) -> Option<&Value> {
    match fields.len() {
        0 => None,
        1..=FEW => fields.iter().find(|(known, _)| **known == key).map(|(_, value)| value),
        _ => fields.get(&key),
    }
}

/// Lays `over` on `base`: tags add up, maps merge key by key, nil erases and all else replaces.
pub fn overlay(base: &mut Fields, over: &Fields) {
    for (key, value) in over {
        match (base.get_mut(key), value) {
            (Some(Value::List(old)), Value::List(new)) if *key == "tags" => {
                Arc::make_mut(old).extend(new.iter().cloned());
            }
            (Some(Value::Map(old)), Value::Map(new)) => overlay(Arc::make_mut(old), new),
            (_, Value::Nil) => drop(base.remove(key)),
            _ => drop(base.insert(*key, value.clone())),
        }
    }
}

impl std::fmt::Display for Value {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let join = |parts: Vec<String>| parts.join(", ");
        match self {
            Value::Nil => write!(out, "nil"),
            Value::Flag(flag) => write!(out, "{flag}"),
            // Adding zero turns -0 into 0.
            Value::Number(number) => write!(out, "{}", number + 0.0),
            Value::Text(text) => write!(out, "{text}"),
            Value::Def(id) => write!(out, "{id}"),
            Value::Square(square) => write!(out, "{square}"),
            Value::Thing(_) => write!(out, "a thing"),
            Value::Function(_) => write!(out, "a function"),
            Value::List(items) => write!(out, "[{}]", join(items.iter().map(Value::to_string).collect())),
            Value::Map(fields) => {
                write!(out, "{{{}}}", join(fields.iter().map(|(k, v)| format!("{k}: {v}")).collect()))
            }
            Value::Pairs(pairs) => {
                write!(out, "{{{}}}", join(pairs.iter().map(|(k, v)| format!("{k}: {v}")).collect()))
            }
        }
    }
}

macro_rules! into_value {
    ($($from:ty => $convert:expr),+ $(,)?) => {$(
        impl From<$from> for Value {
            fn from(plain: $from) -> Value {
                $convert(plain)
            }
        }
    )+};
}

into_value! {
    bool => Value::Flag,
    f64 => Value::Number,
    i32 => |number: i32| Value::Number(number.into()),
    u32 => |number: u32| Value::Number(number.into()),
    i64 => |number: i64| Value::Number(number as f64),
    Square => Value::Square,
    ThingId => Value::Thing,
    &str => Value::text,
}

impl<T: Into<Value>> From<Option<T>> for Value {
    fn from(maybe: Option<T>) -> Value {
        maybe.map_or(Value::Nil, Into::into)
    }
}
