//! Whether a value that is being edited has the shape that a field wants.

use super::{Field, Schema, Type, Yaml, number};

/// Whether a record is written with its keys, and not as its short field alone.
pub fn is_spelled_out(value: &Yaml, fields: &Schema) -> bool {
    value.entries().iter().any(|(key, _)| fields.contains_key(&(*key).into())) || value.items().next().is_none()
}

impl Field {
    /// The fields of a record; anything else has none.
    pub fn fields(&self) -> &Schema {
        static NONE: Schema = Schema::new();
        if let Type::Record { fields, .. } = &self.kind { fields } else { &NONE }
    }

    /// This field, made required or optional.
    #[must_use]
    pub fn needed(self, required: bool) -> Field {
        Field { required, ..self }
    }

    /// Its default as written, or an empty value if it has none.
    pub fn default_value(&self) -> Yaml {
        self.default.clone().unwrap_or_default()
    }

    /// Whether a value has this field's shape. It may still be wrong.
    pub fn fits(&self, value: &Yaml) -> bool {
        match &self.kind {
            Type::Number | Type::Whole => number(value.word()).is_some(),
            Type::Flag => value.as_flag().is_some(),
            Type::Choice(options) => options.iter().any(|option| option.eq_ignore_ascii_case(value.word())),
            Type::Square => value.as_square().is_some(),
            Type::Text
            | Type::Dice
            | Type::Word
            | Type::Thing
            | Type::Puzzle
            | Type::Art
            | Type::Sound
            | Type::Color
            | Type::Id(_) => value.as_str().is_some(),
            Type::Record { fields, short } => match short.and_then(|short| fields.get(&short)) {
                Some(short) if !is_spelled_out(value, fields) => short.fits(value),
                _ => value.is_map(),
            },
            Type::Placement(_) => !value.is_list(),
            Type::Map(_) | Type::Modifiers => value.is_map(),
            Type::Either(all) => all.iter().any(|one| one.fits(value)),
            _ => true,
        }
    }

    /// Whether a value of a simple type can stand alone as this field's.
    pub fn takes(&self, wanted: &Type) -> bool {
        match &self.kind {
            Type::Either(all) => all.iter().any(|one| one.takes(wanted)),
            Type::Record { fields, short } => {
                short.and_then(|short| fields.get(&short)).is_some_and(|one| one.takes(wanted))
            }
            kind => std::mem::discriminant(kind) == std::mem::discriminant(wanted),
        }
    }
}
