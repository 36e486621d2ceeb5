//! What an event says, kept as a template and its arguments until someone reads it.

use serde::{Deserialize, Serialize, Serializer};

use crate::grid::Square;
use crate::value::Value;

/// A sentence with its blanks still to be filled.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Message {
    /// `%s` stands for the next argument, `%1` to `%9` pick one, and `%%` is a per cent sign.
    pub template: String,
    /// What fills the blanks.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub arguments: Vec<Part>,
}

/// One argument of a [`Message`].
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Part {
    /// Something in play.
    Thing {
        /// Its id in this dungeon.
        id: String,
        /// What it was called at the time.
        name: String,
    },
    /// A sort of thing, such as a spell.
    Definition {
        /// Its id, as `pack:id`.
        id: String,
        /// What it is called.
        name: String,
    },
    /// A figure.
    Number(#[serde(serialize_with = "plain_number")] f64),
    /// A place.
    Square(Square),
    /// A pack's own words.
    Text(String),
    /// A thing that the reader does not know of, or nothing at all.
    Unknown,
    /// A place that the reader has not seen.
    Unseen,
}

impl Message {
    /// Words that are the whole message.
    pub(crate) fn saying(words: impl Into<String>) -> Message {
        Message { template: "%s".to_owned(), arguments: vec![Part::Text(words.into())] }
    }

    /// The sentence, with its blanks filled.
    pub fn text(&self) -> String {
        let word = |index: usize| self.arguments.get(index).unwrap_or(&Part::Unknown).to_string();
        let mut text = String::new();
        let mut next = 0..;
        let mut letters = self.template.chars().peekable();
        while let Some(letter) = letters.next().filter(|_| text.len() <= crate::limits::STORY_BYTES) {
            match letters.next_if(|mark| letter == '%' && matches!(mark, 's' | '%' | '1'..='9')) {
                Some('s') => text += &word(next.next().unwrap_or_default()),
                Some(digit @ '1'..='9') => text += &word(digit as usize - '1' as usize),
                _ => text.push(letter),
            }
        }
        text
    }
}

impl std::fmt::Display for Part {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Part::Thing { name: words, .. } | Part::Definition { name: words, .. } | Part::Text(words) => {
                out.write_str(words)
            }
            Part::Number(number) => Value::Number(*number).fmt(out),
            Part::Square(square) => square.fmt(out),
            Part::Unknown => out.write_str("Something"),
            Part::Unseen => out.write_str("somewhere unseen"),
        }
    }
}

pub(super) fn plain_number<S: Serializer>(number: &f64, out: S) -> Result<S::Ok, S::Error> {
    if number.fract() == 0.0 { out.serialize_i64(*number as i64) } else { out.serialize_f64(*number) }
}
