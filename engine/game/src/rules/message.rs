//! What an event says, kept as a template and its arguments until someone reads it.

use serde::{Deserialize, Serialize, Serializer};

use crate::grid::Square;
use crate::language::{Template, joined, pack_text, translate, translate_name};
use crate::tr;
use crate::value::Value;

/// A sentence with its blanks still to be filled.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Message {
    /// `%s` stands for the next argument, `%1` to `%9` pick one, and `%%` is a per cent sign. `{one|several}` goes by
    /// the number before it. It is always in the source language.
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
        /// What readers are shown, if that name is not one of a pack's.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        shown: Option<Box<Part>>,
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
    /// What a pack calls something.
    Name(String),
    /// A name that a player has made up, which is never translated.
    Typed(String),
    /// Words with blanks of their own.
    Phrase(Message),
    /// Several in a row. The template says what stands between each two.
    List(Message),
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

    /// The sentence, with its blanks filled, in the language that is being spoken.
    pub fn text(&self) -> String {
        self.text_with(Part::to_string)
    }

    /// Likewise, where `word` gives the words for each argument.
    pub(crate) fn text_with(&self, word: impl Fn(&Part) -> String) -> String {
        let missing = std::iter::repeat_n(&Part::Unknown, Template::new(&self.template).wanted());
        let arguments = self.arguments.iter().chain(missing.skip(self.arguments.len()));
        pack_text(&self.template, &arguments.map(word).collect::<Vec<_>>())
    }
}

impl std::fmt::Display for Part {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Part::Thing { shown: Some(shown), .. } => shown.fmt(out),
            Part::Thing { name, .. } | Part::Definition { name, .. } | Part::Name(name) => {
                out.write_str(&translate_name(name))
            }
            Part::Text(words) => out.write_str(&translate(words)),
            Part::Typed(words) => out.write_str(words),
            Part::Phrase(phrase) => out.write_str(&phrase.text()),
            Part::List(list) => out.write_str(&joined(&list.template, &list.arguments)),
            Part::Number(number) => Value::Number(*number).fmt(out),
            Part::Square(square) => square.fmt(out),
            Part::Unknown => out.write_str(&tr!("Something")),
            Part::Unseen => out.write_str(&tr!("somewhere unseen")),
        }
    }
}

pub(super) fn plain_number<S: Serializer>(number: &f64, out: S) -> Result<S::Ok, S::Error> {
    if number.fract() == 0.0 { out.serialize_i64(*number as i64) } else { out.serialize_f64(*number) }
}
