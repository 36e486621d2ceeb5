//! Digests that stand for a situation, so that what was learned of it can be found again.

use xxhash_rust::xxh3::xxh3_64;

use crate::name::Name;
use crate::value::{Fields, Value};

/// Nothing is ever ordered or rolled by one, since a name's digest may differ between processes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Key(u64);

impl Key {
    /// Keys of different sorts begin differently.
    pub const fn sort(letter: char) -> Key {
        Key((letter as u64).wrapping_mul(0xd6e8_feb8_6659_fd93))
    }

    #[inline]
    pub fn number(self, number: u64) -> Key {
        let wide = u128::from(self.0.rotate_left(29) ^ number ^ 0x243f_6a88_85a3_08d3) * 0x9e37_79b9_7f4a_7c15;
        Key(wide as u64 ^ (wide >> 64) as u64)
    }

    #[inline]
    pub fn and(self, other: Key) -> Key {
        self.number(other.0)
    }

    #[inline]
    pub fn name(self, name: Name) -> Key {
        self.number(name.precomputed_hash())
    }

    pub fn fields(self, fields: &Fields) -> Key {
        fields.iter().fold(self, |key, (name, value)| key.name(*name).value(value)).number(0)
    }

    pub fn value(self, value: &Value) -> Key {
        match value {
            Value::Nil => self.number(1),
            Value::Flag(flag) => self.number(2 + u64::from(*flag)),
            Value::Number(number) => self.number(4).number(number.to_bits()),
            Value::Text(text) => self.number(xxh3_64(text.as_bytes())),
            Value::Def(id) => self.name(*id),
            Value::Thing(thing) => self.number(5).number(thing.0.into()),
            Value::Function(function) => self.number(6).number(function.0.into()),
            Value::Square(square) => self.number(7).number(square.x as u64).number(square.y as u64),
            Value::List(items) => items.iter().fold(self.number(8), Key::value).number(0),
            Value::Map(fields) => self.number(9).fields(fields),
            Value::Pairs(pairs) => pairs.iter().fold(self.number(10), |key, (a, b)| key.value(a).value(b)).number(0),
        }
    }
}
