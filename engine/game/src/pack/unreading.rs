//! Turns checked values back into what a file would say.

use super::{Content, Field, Schema, Type, Vocabulary, Yaml, area_rects, format, yaml};
use crate::name::Name;
use crate::value::{Fields, Value};

impl Content {
    /// Fields as `pack` would write them.
    pub fn unread_fields(&self, fields: &Fields, schema: &Schema, pack: Name) -> Yaml {
        let plain = Field::default();
        let mut entries: Vec<_> = fields.iter().collect();
        entries.sort_by_key(|(key, _)| yaml::rank(key));
        Yaml::map(
            entries.into_iter().map(|(key, value)| (key, self.unread(value, schema.get(key).unwrap_or(&plain), pack))),
        )
    }

    /// Undoes what the validator did to a value.
    pub fn unread(&self, value: &Value, field: &Field, pack: Name) -> Yaml {
        let phrase = |which: Vocabulary, phrase: &Value| {
            let name = phrase.get("name").as_str().unwrap_or_default();
            let field = self.declared.words(which).get(&name.into()).and_then(|word| word.value.as_ref());
            Yaml::phrase(name, field.map(|field| self.unread(phrase.get("value"), field, pack)).unwrap_or_default())
        };
        let phrases = |which: Vocabulary| Yaml::list(value.items().iter().map(|one| phrase(which, one)));
        match (&field.kind, value) {
            (_, Value::Nil) => Yaml::empty(),
            (Type::Steps, _) => phrases(Vocabulary::Steps),
            (Type::Conditions, _) => phrases(Vocabulary::Conditions),
            (Type::TriggerEvent, _) => phrase(Vocabulary::Events, value),
            (Type::Area, Value::List(_)) => Yaml::area(&area_rects(value).collect::<Vec<_>>()),
            (Type::List(item), _) => Yaml::list(value.items().iter().map(|one| self.unread(one, item, pack))),
            (Type::Map(item), _) => {
                Yaml::map(value.fields().iter().map(|(key, one)| (key, self.unread(one, item, pack))))
            }
            (Type::Record { fields, .. }, Value::Map(given)) => self.unread_fields(given, fields, pack),
            (Type::Placement(_), Value::Map(placed)) => {
                let def = value.get("is").as_name().and_then(|is| self.def(is));
                let schema =
                    def.and_then(|def| self.declared.kinds.get(&def.kind)).map_or(format(""), |kind| &kind.fields);
                let whole = self.unread_fields(placed, schema, pack);
                if placed.len() == 1 { whole.get("is").clone() } else { whole }
            }
            (Type::Either(all), Value::List(_) | Value::Map(_)) => {
                let tried = all.iter().map(|one| (one, self.unread(value, one, pack)));
                tried.into_iter().find(|(one, yaml)| one.fits(yaml)).map(|(_, yaml)| yaml).unwrap_or_default()
            }
            (_, Value::Def(id)) => {
                Yaml::text(id.strip_prefix(pack.as_str()).and_then(|rest| rest.strip_prefix(':')).unwrap_or(id))
            }
            (Type::Dice, Value::Text(dice)) => Yaml::bare(dice),
            _ => Yaml::try_from(value).unwrap_or_default(),
        }
    }
}
