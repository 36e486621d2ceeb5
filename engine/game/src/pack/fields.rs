//! Typed fields: the one description of a value that validation, forms and references all go by.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::Yaml;
use crate::name::Name;
use crate::problem::{Problem, suggest};

/// The fields that a kind, a record or a file may have, by name.
pub type Schema = BTreeMap<Name, Field>;

/// What sort of value a field holds, which decides how it is checked and how the editor shows it.
#[derive(Clone, Debug, Default)]
pub enum Type {
    /// A finite number, which may have a fraction.
    Number,
    /// A number with no fraction.
    Whole,
    /// Any text. Space at either end is dropped.
    Text,
    /// True or false, which may also be written as `yes` and `no`, or `on` and `off`.
    Flag,
    /// Dice notation such as `2d6+1`, or a plain number.
    Dice,
    /// Letters, digits and dashes.
    Word,
    /// A list of words that rules look for. A word may have parts joined by colons.
    Tags,
    /// A place on the map, written as `[column, row]`.
    Square,
    /// A region's name, a square, a rectangle, or a list of squares and rectangles.
    Area,
    /// The id of a thing in the dungeon.
    Thing,
    /// The id of a puzzle in the dungeon.
    Puzzle,
    /// The path of a picture in the pack that names it, or `pack:path`, as it always is once checked.
    Art,
    /// The path of a sound file, likewise.
    Sound,
    /// A colour, written as `#rrggbb`.
    Color,
    /// One of these words, in capitals or not.
    Choice(Vec<Name>),
    /// A definition of this kind or base.
    Id(Name),
    /// A definition of this kind or base, with any of its fields overridden.
    Placement(Name),
    /// A list of the steps that packs have declared, to be run in order.
    Steps,
    /// A list of the conditions that packs have declared, all of which must hold.
    Conditions,
    /// What a trigger waits for.
    TriggerEvent,
    /// A map from the names of numeric stats to the whole numbers that are added to them.
    Modifiers,
    /// A list whose items each fit this field. A single item may be written without its list.
    List(Box<Field>),
    /// A map with any keys, whose values each fit this field.
    Map(Box<Field>),
    /// Named fields. Where `short` names one, it may be written alone.
    Record {
        /// The keys that it may have.
        fields: Schema,
        /// The field that a value is taken for when it is written with none of the keys.
        short: Option<Name>,
    },
    /// The first of these that fits.
    Either(Vec<Field>),
    /// A Lua function, which only a script can give.
    Function,
    /// Any value, unchecked, and read by YAML's own rules.
    #[default]
    Any,
}

/// The declaration of one value: its type, its limits, its default and its help.
#[derive(Clone, Debug, Default)]
pub struct Field {
    /// Its type, which a declaration writes as `type`.
    pub kind: Type,
    /// What it means, for the editor's forms and the reference.
    pub help: Option<Arc<str>>,
    /// The value that it has when it is left out, as written and not yet checked.
    pub default: Option<Yaml>,
    /// Leaving it out is an error.
    pub required: bool,
    /// The least that a number may be. With `None`, only the engine's limit applies.
    pub min: Option<f64>,
    /// The most that a number may be. With `None`, only the engine's limit applies.
    pub max: Option<f64>,
    /// What it means to the linter, such as `ends-game`.
    pub role: Option<Name>,
    /// How it reads as a sentence, or for steps the words above them.
    pub wording: Option<Arc<str>>,
    /// What the editor puts in it when it is added.
    pub example: Option<Yaml>,
    /// Tags, roles or fields. If its values name things or definitions, the editor offers those that have one.
    /// Otherwise it shows the field from the start on things that have one.
    pub suits: Vec<Name>,
}

const SIMPLE: [(&str, Type); 19] = [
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
    ("sound", Type::Sound),
    ("color", Type::Color),
    ("steps", Type::Steps),
    ("conditions", Type::Conditions),
    ("modifiers", Type::Modifiers),
    ("function", Type::Function),
    ("any", Type::Any),
];
const COMPOUND: [&str; 7] = ["choice", "id", "placement", "list", "map", "record", "either"];
const KEYS: [&str; 15] = [
    "wording", "example", "suits", "type", "help", "default", "required", "min", "max", "role", "options", "kind",
    "of", "fields", "short",
];

impl From<Type> for Field {
    fn from(kind: Type) -> Field {
        Field { kind, ..Field::default() }
    }
}

impl Field {
    /// Whether its type is `number` or `whole`. Dice do not count.
    pub fn is_number(&self) -> bool {
        matches!(self.kind, Type::Number | Type::Whole)
    }

    /// Whether `modifiers` may name it: a number, or a flag that they switch.
    pub fn takes_modifiers(&self) -> bool {
        self.is_number() || self.role.is_some_and(|role| role == "switch")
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
        Field::with_options(Field::read_type(node, problems), node)
    }

    /// A field of a type that is already known, with the other options that a file gives it.
    pub(super) fn with_options(kind: Type, node: &Yaml) -> Field {
        let word = |key: &str| node.find(key).and_then(Yaml::as_str);
        let number = |key: &str| word(key).and_then(|text| text.parse().ok());
        Field {
            kind,
            help: word("help").map(Arc::from),
            default: node.find("default").cloned(),
            required: node.get("required").as_flag() == Some(true),
            min: number("min"),
            max: number("max"),
            role: word("role").map(Name::from),
            wording: word("wording").map(Arc::from),
            example: node.find("example").cloned(),
            suits: node.get("suits").items().map(|one| one.word().into()).collect(),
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
