//! JSON Schemas (draft 7, which editors read best) from the declarations that the validator goes by.

use std::collections::BTreeMap;

use delvekit_game::name::Name;
use delvekit_game::pack::yaml::untyped;
use delvekit_game::pack::{Content, Field, Schema, Type, Words, format};
use serde_json::{Map, Value, json};

use crate::formats::Formats;

/// A schema for each sort of file of the pack `own`.
pub fn all(content: &Content, own: Name) -> Vec<(&'static str, Value)> {
    let whole = |body: &dyn Fn(&mut Writer) -> Value| {
        let mut writer = Writer { content, own, shared: BTreeMap::new() };
        let mut schema = nullable(body(&mut writer));
        (schema["$schema"], schema["definitions"]) =
            (json!("http://json-schema.org/draft-07/schema#"), json!(writer.shared));
        schema
    };
    let files = Formats::new(content).files().map(|(name, _, field)| (name, whole(&|writer| writer.of(&field))));
    files.into_iter().chain([("content", whole(&|writer| writer.content_file()))]).collect()
}

struct Writer<'a> {
    content: &'a Content,
    own: Name,
    /// The parts that are used twice, or within themselves.
    shared: BTreeMap<String, Value>,
}

fn object(properties: Map<String, Value>) -> Value {
    json!({ "type": "object", "properties": properties, "additionalProperties": false })
}

/// A list of one may be written as that one.
fn list(item: &Value) -> Value {
    json!({ "anyOf": [{ "type": "array", "items": item }, item] })
}

/// An empty field erases what is inherited.
fn nullable(mut schema: Value) -> Value {
    match (schema.get("type").cloned(), schema.get_mut("anyOf").and_then(Value::as_array_mut)) {
        (Some(Value::String(kind)), _) => schema["type"] = json!([kind, "null"]),
        (_, Some(all)) => all.push(json!({ "type": "null" })),
        _ => schema = json!({ "anyOf": [schema, { "type": "null" }] }),
    }
    schema
}

fn described(mut schema: Value, help: Option<&str>) -> Value {
    if let Some(help) = help {
        schema["description"] = json!(help);
    }
    schema
}

impl Writer<'_> {
    fn shared(&mut self, name: String, make: impl FnOnce(&mut Self) -> Value) -> Value {
        // A pack's own word may hold anything, and a reference is a URL.
        let name = name.replace(|letter: char| !letter.is_ascii_alphanumeric() && letter != '-', "_");
        let reference = json!({ "$ref": format!("#/definitions/{name}") });
        if !self.shared.contains_key(&name) {
            self.shared.insert(name.clone(), Value::Null);
            let made = make(self);
            self.shared.insert(name, made);
        }
        reference
    }

    fn of(&mut self, field: &Field) -> Value {
        let declared = &self.content.declared;
        match &field.kind {
            Type::Number | Type::Whole => {
                let mut schema =
                    json!({ "type": if matches!(field.kind, Type::Whole) { "integer" } else { "number" } });
                let bounds = [("minimum", field.min), ("maximum", field.max)];
                for (key, bound) in bounds.into_iter().filter(|(_, bound)| bound.is_some()) {
                    schema[key] = json!(bound);
                }
                schema
            }
            Type::Text | Type::Word | Type::Thing | Type::Puzzle => json!({ "type": ["string", "number", "boolean"] }),
            Type::Flag => {
                json!({ "anyOf": [{ "type": "boolean" }, { "type": "string", "pattern": "^(yes|no|on|off)$" }] })
            }
            Type::Dice => json!({ "type": ["string", "integer"] }),
            Type::Art | Type::Sound => json!({ "type": "string" }),
            Type::Color => json!({ "type": "string", "pattern": "^#[0-9a-fA-F]{6}$" }),
            Type::Tags => list(&self.of(&Type::Word.into())),
            Type::Square => json!({ "type": "array", "items": { "type": "integer" }, "minItems": 2, "maxItems": 2 }),
            Type::Area => self.shared("area".into(), |this| {
                let part = json!({ "anyOf": [this.of(&Type::Square.into()), this.record(format("rectangle"))] });
                json!({ "anyOf": [{ "type": "string" }, list(&part)] })
            }),
            Type::Choice(options) => {
                // YAML reads `90` and `true` as no text.
                let bare = options.iter().filter_map(|option| serde_json::from_str(option).ok());
                json!({ "enum": options.iter().map(|option| json!(option.as_str())).chain(bare).collect::<Vec<Value>>() })
            }
            Type::Id(kind) => self.id(*kind),
            Type::Placement(kind) => self.shared(format!("placed-{kind}"), |this| {
                let mut fields = this.fields_of_any(*kind);
                let id = this.of(&Type::Word.into());
                let at = this.of(&Type::Square.into());
                fields.insert("is".into(), described(this.id(*kind), Some("What stands here.")));
                fields.insert("id".into(), described(id, Some("What triggers call it.")));
                fields.insert("at".into(), described(at, Some("Its square: [column, row].")));
                let mut placed = object(fields);
                placed["required"] = json!(["is"]);
                json!({ "anyOf": [this.id(*kind), placed] })
            }),
            Type::Steps => list(&self.phrase("step", &declared.steps)),
            Type::Conditions => list(&self.phrase("condition", &declared.conditions)),
            Type::TriggerEvent => self.phrase("event", &declared.trigger_events),
            Type::Modifiers => self.shared("modifiers".into(), |this| {
                let figures = this
                    .content
                    .declared
                    .kinds
                    .values()
                    .flat_map(|kind| &kind.fields)
                    .filter(|(_, field)| field.takes_modifiers());
                let figure = |field: &Field| described(json!({ "type": "integer" }), field.help.as_deref());
                object(figures.map(|(name, field)| (name.to_string(), figure(field))).collect())
            }),
            Type::List(item) => list(&self.of(item)),
            Type::Map(item) => json!({ "type": "object", "additionalProperties": nullable(self.of(item)) }),
            Type::Record { fields, short } => match short.and_then(|short| fields.get(&short)) {
                Some(short) => json!({ "anyOf": [self.record(fields), self.of(short)] }),
                None => self.record(fields),
            },
            Type::Either(all) => json!({ "anyOf": all.iter().map(|one| self.of(one)).collect::<Vec<_>>() }),
            Type::Function | Type::Any => json!({}),
        }
    }

    fn property(&mut self, field: &Field) -> Value {
        let mut schema = described(nullable(self.of(field)), field.help.as_deref());
        let default = field.default.as_ref().filter(|node| node.as_str().is_some()).map(untyped);
        if let Some(default) = default.and_then(|default| serde_json::from_str(&default.to_string()).ok()) {
            schema["default"] = default;
        }
        schema
    }

    fn properties(&mut self, fields: &Schema) -> Map<String, Value> {
        fields.iter().map(|(name, field)| (name.to_string(), self.property(field))).collect()
    }

    fn record(&mut self, fields: &Schema) -> Value {
        let mut schema = object(self.properties(fields));
        schema["required"] = fields.iter().filter(|(_, field)| field.required).map(|(name, _)| name.as_str()).collect();
        schema
    }

    /// The known ids are offered, and any other is allowed: it may be newer than the schema.
    fn id(&mut self, wanted: Name) -> Value {
        self.shared(format!("id-{wanted}"), |this| {
            let (content, own) = (this.content, format!("{}:", this.own));
            let fitting = content.kinds_by_id.iter().filter(|(_, kind)| content.declared.kind_is(**kind, wanted));
            let ids: Vec<&str> = fitting.map(|(id, _)| id.strip_prefix(&own).unwrap_or(id)).collect();
            if ids.is_empty() {
                json!({ "type": "string" })
            } else {
                json!({ "anyOf": [{ "enum": ids }, { "type": "string" }] })
            }
        })
    }

    /// The fields of every kind that is, or has the base, `wanted`.
    fn fields_of_any(&mut self, wanted: Name) -> Map<String, Value> {
        let declared = &self.content.declared;
        let mut all = BTreeMap::<String, Vec<Value>>::new();
        for (_, kind) in declared.kinds.iter().filter(|(name, _)| declared.kind_is(**name, wanted)) {
            for (name, schema) in self.properties(&kind.fields) {
                let known = all.entry(name).or_default();
                known.extend(Some(schema).filter(|schema| !known.contains(schema)));
            }
        }
        let merged = |mut all: Vec<Value>| if all.len() == 1 { all.remove(0) } else { json!({ "anyOf": all }) };
        all.into_iter().map(|(name, all)| (name, merged(all))).collect()
    }

    /// A name alone, or a name with its value.
    fn phrase(&mut self, sort: &str, words: &Words) -> Value {
        self.shared(sort.to_owned(), |this| {
            let mut valued = Map::new();
            for (name, word) in words {
                let value =
                    word.value.as_ref().map_or_else(|| json!({ "type": "null" }), |field| nullable(this.of(field)));
                valued.insert(name.to_string(), described(value, word.help.as_deref()));
            }
            let mut valued = object(valued);
            valued["minProperties"] = json!(1);
            valued["maxProperties"] = json!(1);
            let alone =
                words.iter().map(|(name, word)| described(json!({ "const": name.as_str() }), word.help.as_deref()));
            json!({ "anyOf": alone.chain([valued]).collect::<Vec<_>>() })
        })
    }

    fn content_file(&mut self) -> Value {
        let by_id = |fields, help| {
            described(nullable(json!({ "type": "object", "additionalProperties": nullable(object(fields)) })), help)
        };
        let (content, mut kinds) = (self.content, Map::new());
        for (name, kind) in &content.declared.kinds {
            let mut fields = self.properties(&kind.fields);
            fields.insert(
                "extends".into(),
                described(json!({ "anyOf": [self.id(*name)] }), Some("The definition that it inherits from.")),
            );
            kinds.insert(name.to_string(), by_id(fields, kind.help.as_deref()));
        }
        // A patch may be of a pack that is not active, and so of fields that are not known.
        let patch = json!({ "type": "object", "properties": self.fields_of_any("definition".into()) });
        let patches = json!({ "type": ["object", "null"], "additionalProperties": patch });
        kinds.insert("patches".into(), described(patches, Some("Changes to other packs' definitions, by id.")));
        object(kinds)
    }
}
