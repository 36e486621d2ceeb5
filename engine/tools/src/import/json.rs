//! Reads other tools' JSON into types. They write a number as text or a float, and we take those; a `null` is no number.

use std::fmt;
use std::marker::PhantomData;

use delvekit_game::grid::Square;
use delvekit_game::limits;
use delvekit_game::problem::Problem;
use serde::Deserialize;
use serde::de::value::{MapAccessDeserializer, SeqAccessDeserializer, StrDeserializer};
use serde::de::{Deserializer, Error, MapAccess, SeqAccess, Unexpected, Visitor};
use serde_json::Value as Json;

use super::lines::Point;

pub const TOOLS: &str = "One Page Dungeon, donjon, a Universal VTT exporter or Tiled";

pub fn at_line(line: usize, cause: String) -> Box<Problem> {
    Box::new(Problem::new(cause).on_line(line as u32))
}

/// A finite number.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Number(pub f64);

impl<'de> Deserialize<'de> for Number {
    fn deserialize<D: Deserializer<'de>>(given: D) -> Result<Number, D::Error> {
        let value = Json::deserialize(given)?;
        let number = value.as_f64().or_else(|| value.as_str()?.trim().parse().ok());
        number.filter(|number| number.is_finite()).map(Number).ok_or_else(|| unwanted(&value, "a number"))
    }
}

fn unwanted<E: Error>(value: &Json, wanted: &str) -> E {
    let shown: String = value.to_string().chars().take(40).collect();
    E::custom(format!("it is {shown}, where {wanted} belongs"))
}

/// A whole number that is not negative.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Count(pub u32);

impl<'de> Deserialize<'de> for Count {
    fn deserialize<D: Deserializer<'de>>(given: D) -> Result<Count, D::Error> {
        match Number::deserialize(given)? {
            Number(number) if number == f64::from(number as u32) => Ok(Count(number as u32)),
            Number(number) => Err(Error::invalid_value(Unexpected::Float(number), &"a whole number, 0 or more")),
        }
    }
}

/// True or false, which may be written as 1 or 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Flag(pub bool);

impl Flag {
    pub fn of(value: &Json) -> Option<Flag> {
        let spelled = |text: &str| text.parse().ok().or_else(|| Some(text.parse::<f64>().ok()? != 0.0));
        value.as_bool().or(value.as_f64().map(|number| number != 0.0)).or_else(|| spelled(value.as_str()?)).map(Flag)
    }
}

impl<'de> Deserialize<'de> for Flag {
    fn deserialize<D: Deserializer<'de>>(given: D) -> Result<Flag, D::Error> {
        let value = Json::deserialize(given)?;
        Flag::of(&value).ok_or_else(|| unwanted(&value, "true or false"))
    }
}

/// Whether a flag is there, and true.
pub fn is_set(flag: Option<Flag>) -> bool {
    flag == Some(Flag(true))
}

/// Prose, on one line. None if it is blank or absent.
#[derive(Clone, Debug, Default, Deserialize)]
#[serde(from = "Json")]
pub struct Words(pub Option<String>);

impl From<Json> for Words {
    fn from(value: Json) -> Words {
        match value {
            Json::String(text) => Words::of(&text),
            Json::Number(number) => Words(Some(number.to_string())),
            _ => Words(None),
        }
    }
}

impl Words {
    pub fn of(text: &str) -> Words {
        let words = text.split(|letter: char| letter.is_whitespace() || letter.is_control());
        let line = words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ");
        Words((!line.is_empty()).then(|| line.chars().take(limits::TEXT_BYTES / 8).collect()))
    }
}

#[derive(Clone, Copy, Debug, Default, Deserialize)]
pub struct JsonPoint {
    pub x: Number,
    pub y: Number,
}

impl JsonPoint {
    pub fn point(self) -> Point {
        [self.x.0, self.y.0]
    }
}

/// For a list that may be `null` when it is empty.
pub fn or_empty<'de, D: Deserializer<'de>, T: Deserialize<'de> + Default>(given: D) -> Result<T, D::Error> {
    Ok(Option::deserialize(given)?.unwrap_or_default())
}

/// What one version of a format writes as a list, and another in some other way.
#[derive(Clone, Debug)]
pub enum ListOr<Item, Other> {
    List(Vec<Item>),
    Other(Other),
}

impl<Item, Other> Default for ListOr<Item, Other> {
    fn default() -> Self {
        ListOr::List(Vec::new())
    }
}

/// Unlike an untagged enum, this keeps the place and cause of an error inside it.
impl<'de, Item: Deserialize<'de>, Other: Deserialize<'de>> Deserialize<'de> for ListOr<Item, Other> {
    fn deserialize<D: Deserializer<'de>>(given: D) -> Result<Self, D::Error> {
        struct Either<Item, Other>(PhantomData<(Item, Other)>);

        impl<'de, Item: Deserialize<'de>, Other: Deserialize<'de>> Visitor<'de> for Either<Item, Other> {
            type Value = ListOr<Item, Other>;

            fn expecting(&self, out: &mut fmt::Formatter) -> fmt::Result {
                out.write_str("a list")
            }

            fn visit_seq<A: SeqAccess<'de>>(self, items: A) -> Result<Self::Value, A::Error> {
                Vec::deserialize(SeqAccessDeserializer::new(items)).map(ListOr::List)
            }

            fn visit_map<A: MapAccess<'de>>(self, entries: A) -> Result<Self::Value, A::Error> {
                Other::deserialize(MapAccessDeserializer::new(entries)).map(ListOr::Other)
            }

            fn visit_str<E: Error>(self, text: &str) -> Result<Self::Value, E> {
                Other::deserialize(StrDeserializer::new(text)).map(ListOr::Other)
            }
        }
        given.deserialize_any(Either(PhantomData))
    }
}

/// The square that a point is in, if it is within the limits of any map.
pub fn square([x, y]: Point) -> Option<Square> {
    (x.abs().max(y.abs()) < f64::from(limits::COORDINATE)).then(|| Square::new(x.floor() as i32, y.floor() as i32))
}
