//! Typed fields: the one description of a value that validation, forms and references all go by.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::Yaml;
use crate::name::Name;
use crate::problem::{Problem, suggest};

pub type Schema = BTreeMap<Name, Field>;

#[derive(Clone, Debug, Default)]
pub enum Type {
    Number,
    Whole,
    Text,
    Flag,
    Dice,
    /// Letters, digits and dashes.
    Word,
    Tags,
    Square,
    /// A region's name, a square, a rectangle, or a list of squares and rectangles.
    Area,
    /// The id of a thing in the dungeon.
    Thing,
    Puzzle,
    Art,
    Color,
    Choice(Vec<Name>),
    /// A definition of this kind or base.
    Id(Name),
    /// A definition of this kind or base, with any of its fields overridden.
    Placement(Name),
    Steps,
    Conditions,
    /// What a trigger waits for.
    TriggerEvent,
    Modifiers,
    List(Box<Field>),
    Map(Box<Field>),
    /// Named fields. Where `short` names one, it may be written alone.
    Record {
        fields: Schema,
        short: Option<Name>,
    },
    /// The first of these that fits.
    Either(Vec<Field>),
    Function,
    #[default]
    Any,
}

#[derive(Clone, Debug, Default)]
pub struct Field {
    pub kind: Type,
    pub help: Option<Arc<str>>,
    pub default: Option<Yaml>,
    pub required: bool,
    pub min: Option<f64>,
    pub max: Option<f64>,
    /// What it means to the linter, such as `ends-game`.
    pub role: Option<Name>,
}

const SIMPLE: [(&str, Type); 18] = [
    ("number", Type::Number),
    ("whole", Type::Whole),
    ("text", Type::Text),
    ("flag", Type::Flag),
    ("dice", Type::Dice),
    ("word", Type::Word),
    ("tags", Type::Tags),
    ("square", Type::Square),
    ("area", Type::Area),
    ("thing", Type::Thing),
    ("puzzle", Type::Puzzle),
    ("art", Type::Art),
    ("color", Type::Color),
    ("steps", Type::Steps),
    ("conditions", Type::Conditions),
    ("modifiers", Type::Modifiers),
    ("function", Type::Function),
    ("any", Type::Any),
];
const COMPOUND: [&str; 7] = ["choice", "id", "placement", "list", "map", "record", "either"];
const KEYS: [&str; 12] =
    ["type", "help", "default", "required", "min", "max", "role", "options", "kind", "of", "fields", "short"];

impl From<Type> for Field {
    fn from(kind: Type) -> Field {
        Field { kind, ..Field::default() }
    }
}

impl Field {
    pub fn is_number(&self) -> bool {
        matches!(self.kind, Type::Number | Type::Whole)
    }

    /// Reads a declaration: a type's name, or a map with `type` and its options.
    pub fn read(node: &Yaml, problems: &mut Vec<Problem>) -> Field {
        for (key, _) in node.pairs().iter().filter(|(key, _)| !KEYS.contains(&key.as_written())) {
            problems.push(key.at.problem(format!(
                "a field has no option `{}`{}",
                key.as_written(),
                suggest(key.as_written(), KEYS)
            )));
        }
        let word = |key: &str| node.find(key).and_then(Yaml::as_str);
        let number = |key: &str| word(key).and_then(|text| text.parse().ok());
        Field {
            kind: Field::read_type(node, problems),
            help: word("help").map(Arc::from),
            default: node.find("default").cloned(),
            required: word("required") == Some("true"),
            min: number("min"),
            max: number("max"),
            role: word("role").map(Name::from),
        }
    }

    pub(crate) fn read_all(node: &Yaml, problems: &mut Vec<Problem>) -> Schema {
        if !node.is_map() && !node.is_empty() {
            problems.push(node.at.problem(format!("expected fields by name, not {}", node.describe())));
        }
        node.pairs().iter().map(|(key, field)| (key.as_written().into(), Field::read(field, problems))).collect()
    }

    fn read_type(node: &Yaml, problems: &mut Vec<Problem>) -> Type {
        let written = node.as_str().or_else(|| node.find("type")?.as_str());
        let word = written.unwrap_or(if node.find("options").is_some() { "choice" } else { "" });
        let needs = |key: &str| node.find(key).ok_or_else(|| format!("a field of type `{word}` needs `{key}`"));
        let mut inner = |node: &Yaml| Field::read(node, problems);
        let read = match word {
            "" => Err("this field needs a `type`, such as whole, text or flag".to_owned()),
            "choice" => {
                needs("options").map(|all| Type::Choice(all.items().map(|one| one.as_written().into()).collect()))
            }
            "id" => needs("kind").map(|kind| Type::Id(kind.as_written().into())),
            "placement" => Ok(Type::Placement(node.find("kind").map_or("thing", Yaml::as_written).into())),
            "list" => needs("of").map(|item| Type::List(Box::new(inner(item)))),
            "map" => needs("of").map(|item| Type::Map(Box::new(inner(item)))),
            "either" => needs("of").map(|all| Type::Either(all.items().map(inner).collect())),
            "record" => needs("fields").map(|fields| Type::Record {
                fields: Field::read_all(fields, problems),
                short: node.find("short").map(|short| short.as_written().into()),
            }),
            _ => SIMPLE.into_iter().find(|(name, _)| *name == word).map(|(_, kind)| kind).ok_or_else(|| {
                let known = SIMPLE.map(|(name, _)| name).into_iter().chain(COMPOUND);
                format!("unknown type `{word}`{}", suggest(word, known))
            }),
        };
        read.unwrap_or_else(|message| {
            problems.push(node.at.problem(message));
            Type::Any
        })
    }
}
