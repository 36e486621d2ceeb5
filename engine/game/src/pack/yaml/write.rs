//! Lays out new YAML as a person would be glad to edit it.

use saphyr_parser::ScalarStyle;

use super::tree::{Shape, Yaml};
use crate::value::{Fields, Value};

/// The number of columns that a line should stay within. A longer value is spread over several lines if it can be.
pub const WIDTH: usize = 120;

/// Keys come in this order, with all others in their own order at the `*`.
const ORDER: &str = "id is extends name version api at description authors license cover requires set when if text \
    label who from * origin map legend tiles walls links regions rooms party things puzzles triggers options then else success \
    failure run";

/// Where a key goes among the others of its map.
pub fn rank(key: &str) -> usize {
    let find = |key: &str| ORDER.split(' ').position(|known| known == key);
    find(key).or_else(|| find("*")).unwrap_or_default()
}

/// The text of a file with these fields. A value that YAML cannot hold, such as a function, is an error.
pub fn to_yaml(fields: &Fields) -> Result<String, String> {
    let root = Yaml::try_from(&Value::Map(fields.clone().into()))?;
    let mut entries = root.entries();
    // What packs have added to a dungeon is easiest to find at the top if it is short, and at the end if not.
    entries.sort_by_key(|(key, value)| rank(key) == rank("*") && value.is_map());
    Ok(file(&Yaml::map(entries.into_iter().map(|(key, value)| (key, value.clone())))))
}

impl TryFrom<&Value> for Yaml {
    type Error = String;

    fn try_from(value: &Value) -> Result<Yaml, String> {
        Ok(match value {
            Value::Nil => Yaml::empty(),
            Value::Text(text) => Yaml::text(text),
            Value::Square(square) => Yaml::from(*square),
            Value::Flag(_) | Value::Number(_) | Value::Def(_) => Yaml::bare(value),
            Value::List(items) => Yaml::list(items.iter().map(Yaml::try_from).collect::<Result<Vec<_>, _>>()?),
            Value::Map(fields) => {
                let entries = fields.iter().map(|(key, value)| Ok((key.as_str(), Yaml::try_from(value)?)));
                let mut entries = entries.collect::<Result<Vec<_>, String>>()?;
                entries.sort_by_key(|(key, _)| rank(key));
                Yaml::map(entries)
            }
            Value::Pairs(_) => return Err("a dungeon cannot hold a table that is neither a list nor a map".to_owned()),
            Value::Thing(_) | Value::Function(_) => return Err(format!("a dungeon cannot hold {value}")),
        })
    }
}

/// A whole file, with a blank line around each key that takes several.
pub fn file(root: &Yaml) -> String {
    let (mut text, mut after_block) = (String::new(), false);
    for entry in root.children().iter().map(|entry| child(root.is_map().then_some(entry.name()), &entry.value, 0)) {
        let is_block = entry.contains('\n');
        if !text.is_empty() && (is_block || after_block) {
            text.push('\n');
        }
        text.extend([&entry, "\n"]);
        after_block = is_block;
    }
    if text.is_empty() { format!("{root}\n") } else { text }
}

/// An entry with its key, or an item with its dash, that starts at the column `indent`.
pub fn child(key: Option<&str>, value: &Yaml, indent: usize) -> String {
    let head = key.map_or("-".to_owned(), |key| word(key) + ":");
    let body = after_mark(value, indent, key.map(|_| head.len()), false);
    head + &body
}

/// What follows a dash, or the colon of a key that is so wide: one line if it fits.
pub fn after_mark(value: &Yaml, indent: usize, key_width: Option<usize>, anchored: bool) -> String {
    let line = on_one_line(value, key_width.is_none());
    let inner = indent + 2;
    let fits = indent + key_width.unwrap_or(1) + line.chars().count() + 1 < WIDTH;
    let is_table = indent == 0
        && (value.is_list() && value.items().any(Yaml::is_map)
            || value.is_map() && value.children().iter().all(|entry| entry.value.is_map()));
    // Brackets within brackets within brackets are hard to read.
    let fits = fits && depth(value) <= 3;
    let is_phrase = key_width.is_none() && value.is_map() && value.children().len() == 1;
    let below = |rows: Vec<String>| -> String {
        rows.iter().map(|row| if row.is_empty() { "\n".to_owned() } else { format!("\n{:inner$}{row}", "") }).collect()
    };
    match value.as_str() {
        Some(text) if is_block(text) && text.ends_with('\n') => {
            format!(
                " |{}{}",
                if needs_depth(text) { "2" } else { "" },
                below(text.lines().map(str::to_owned).collect())
            )
        }
        Some(text) if !fits && is_prose(text) => format!(" >-{}", below(fold(text, WIDTH.saturating_sub(inner)))),
        _ if fits && !is_table && !is_phrase || value.children().is_empty() => format!(" {line}"),
        _ => {
            let children =
                value.children().iter().map(|one| child(value.is_map().then_some(one.name()), &one.value, inner));
            let block = below(children.collect());
            if key_width.is_none() && !anchored { format!(" {}", block.trim_start()) } else { block }
        }
    }
}

fn depth(value: &Yaml) -> usize {
    value.children().iter().map(|child| 1 + depth(&child.value)).max().unwrap_or(0)
}

/// An entry as it is written inside braces: `key: value` on one line.
pub fn pair(key: &str, value: &Yaml) -> String {
    format!("{}: {}", word(key), on_one_line(value, true))
}

/// A value on one line, however long, with lists in brackets and maps in braces.
/// Set `in_brackets` if it will stand inside those, where text with a comma or a bracket needs quotes.
pub fn on_one_line(value: &Yaml, in_brackets: bool) -> String {
    let parts = value.children().iter();
    match &value.shape {
        Shape::Empty | Shape::Given(_) => "null".to_owned(),
        Shape::Scalar { text, style } => scalar(text, *style == ScalarStyle::Plain, in_brackets),
        Shape::List(_) => {
            format!("[{}]", parts.map(|item| on_one_line(&item.value, true)).collect::<Vec<_>>().join(", "))
        }
        Shape::Map(_) if value.children().is_empty() => "{}".to_owned(),
        Shape::Map(_) => {
            format!("{{ {} }}", parts.map(|entry| pair(entry.name(), &entry.value)).collect::<Vec<_>>().join(", "))
        }
    }
}

/// A map's key as it is written: bare if YAML would read it back as the same text, and otherwise in quotes.
pub fn word(key: &str) -> String {
    if key == "<<" { key.to_owned() } else { scalar(key, false, true) }
}

/// Text as it stands if YAML would read it back so, and otherwise in quotes.
fn scalar(text: &str, bare: bool, in_brackets: bool) -> String {
    let is_flag = crate::pack::flag(text).is_some();
    let is_figure = text.trim_start_matches(['-', '+']).starts_with(|first: char| first.is_ascii_digit())
        && !text.starts_with("--");
    let plain = (text.starts_with(|first: char| first.is_alphabetic() || first == '^') || bare && is_figure)
        && is_prose(text)
        && !(is_flag && !bare || text.eq_ignore_ascii_case("null"))
        && !(text.contains(": ") || text.contains(" #") || text.ends_with(':'))
        && !(in_brackets && (text.contains([',', '[', ']', '{', '}', '?']) || text.ends_with('-')));
    match text {
        _ if plain => text.to_owned(),
        _ if text.contains('"') && is_prose(text) => format!("'{}'", text.replace('\'', "''")),
        _ => {
            let escape = |one: char| if is_unprintable(one) { format!("\\u{:04x}", one as u32) } else { one.into() };
            serde_json::Value::from(text).to_string().chars().map(escape).collect()
        }
    }
}

/// YAML has these only as escapes, and JSON leaves some of them as they are.
fn is_unprintable(letter: char) -> bool {
    letter.is_control() || matches!(letter, '\u{feff}' | '\u{fffe}' | '\u{ffff}')
}

/// Words with one space between them.
fn is_prose(text: &str) -> bool {
    text.split(' ')
        .all(|word| !word.is_empty() && !word.contains(|one: char| one.is_whitespace() || is_unprintable(one)))
}

/// Rows that a `|` block keeps as they are.
pub fn is_block(text: &str) -> bool {
    text.lines().last().is_some_and(|last| !last.trim().is_empty())
        && !text.contains(|one: char| one.is_control() && one != '\n')
}

/// A first row that starts with a space would set the block's depth, unless its heading does.
pub fn needs_depth(text: &str) -> bool {
    text.starts_with([' ', '\n'])
}

fn fold(text: &str, width: usize) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in text.split(' ') {
        match lines.last_mut().filter(|line| line.chars().count() + word.chars().count() < width) {
            Some(line) => line.extend([" ", word]),
            None => lines.push(word.to_owned()),
        }
    }
    lines
}

/// On one line, as it would be written after a key.
impl std::fmt::Display for Yaml {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        out.write_str(&on_one_line(self, false))
    }
}
