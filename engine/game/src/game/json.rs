//! Reads the JSON of a save or a hero, which nests as deep as the tables that scripts may keep.

use serde::de::{DeserializeOwned, Error as _};

use crate::large_stack::on_large_stack;
use crate::limits;

/// A kept table may hold a definition's, and each level of either takes up to three of JSON.
const DEEPEST: usize = 8 * limits::NESTING;

pub fn read<T: DeserializeOwned + Send>(text: &str) -> Result<T, serde_json::Error> {
    if depth(text) > DEEPEST {
        return Err(serde_json::Error::custom(format!("it is nested more than {DEEPEST} deep")));
    }
    let read = || {
        let mut reader = serde_json::Deserializer::from_str(text);
        reader.disable_recursion_limit();
        let value = T::deserialize(&mut reader)?;
        reader.end().map(|()| value)
    };
    on_large_stack(read).map_err(serde_json::Error::io)?
}

fn depth(text: &str) -> usize {
    let mut open = 0_usize;
    let mut deepest = 0;
    let mut is_quoted = false;
    let mut bytes = text.bytes();
    while let Some(byte) = bytes.next() {
        match byte {
            b'"' => is_quoted = !is_quoted,
            b'\\' => _ = bytes.next(),
            b'[' | b'{' if !is_quoted => open += 1,
            b']' | b'}' if !is_quoted => open = open.saturating_sub(1),
            _ => {}
        }
        deepest = deepest.max(open);
    }
    deepest
}
