//! Writes a dungeon as YAML that a person would be glad to edit.

use crate::name::Name;
use crate::value::{Fields, Value};

const WIDTH: usize = 120;

/// Keys come in this order, with all others in their own order at the `*`.
const ORDER: [&str; 24] = [
    "id",
    "is",
    "name",
    "at",
    "description",
    "requires",
    "set",
    "when",
    "if",
    "text",
    "label",
    "who",
    "from",
    "*",
    "map",
    "legend",
    "regions",
    "party",
    "things",
    "puzzles",
    "triggers",
    "then",
    "else",
    "run",
];

/// The text of a file with these fields. A value that YAML cannot hold, such as a function, is an error.
pub fn to_yaml(fields: &Fields) -> Result<String, String> {
    let mut text = String::new();
    let mut after_block = false;
    // What packs have added to a dungeon is easiest to find at the top if it is short, and at the end if not.
    let mut ordered = in_order(fields);
    ordered.sort_by_key(|(key, value)| !ORDER.contains(&key.as_str()) && matches!(value, Value::Map(_)));
    for (key, value) in ordered {
        let entry = entry(&key, value, 0)?;
        let is_block = entry.lines().count() > 1;
        if !text.is_empty() && (is_block || after_block) {
            text.push('\n');
        }
        text += &entry;
        after_block = is_block;
    }
    Ok(text)
}

fn in_order(fields: &Fields) -> Vec<(Name, &Value)> {
    let rank = |key: &str| ORDER.iter().position(|known| *known == key);
    let mut entries: Vec<(Name, &Value)> = fields.iter().map(|(key, value)| (*key, value)).collect();
    entries.sort_by_key(|(key, _)| rank(key).or(rank("*")));
    entries
}

/// `key: value` and its line's end, on one line if it fits.
fn entry(key: &str, value: &Value, indent: usize) -> Result<String, String> {
    let (head, inner) = (format!("{:indent$}{}:", "", scalar(key, true)), indent + 2);
    let line = format!("{head} {}\n", if let Value::Text(text) = value { scalar(text, false) } else { inline(value)? });
    let is_table = indent == 0 && value.items().iter().any(|item| matches!(item, Value::Map(_)));
    Ok(match value {
        Value::Text(text) if is_picture(text) => {
            // A first row that starts with a space would otherwise set the indentation.
            let sign = if text.starts_with([' ', '\n']) { "|2" } else { "|" };
            let rows = text.lines().map(|row| format!("{:inner$}{row}", "").trim_end().to_owned() + "\n");
            format!("{head} {sign}\n{}", rows.collect::<String>())
        }
        _ if line.chars().count() <= WIDTH && !is_table => line,
        Value::Text(text) if is_prose(text) => format!("{head} >-\n{}", fold(text, inner)),
        Value::List(items) => {
            format!("{head}\n{}", items.iter().map(|one| item(one, inner)).collect::<Result<String, _>>()?)
        }
        Value::Map(fields) => format!("{head}\n{}", entries(fields, inner)?),
        _ => line,
    })
}

fn entries(fields: &Fields, indent: usize) -> Result<String, String> {
    in_order(fields).into_iter().map(|(key, value)| entry(&key, value, indent)).collect()
}

fn item(value: &Value, indent: usize) -> Result<String, String> {
    let line = format!("{:indent$}- {}\n", "", inline(value)?);
    match value {
        Value::Map(fields) if fields.len() == 1 || line.chars().count() > WIDTH => {
            Ok(format!("{:indent$}- {}", "", entries(fields, indent + 2)?.trim_start_matches(' ')))
        }
        _ => Ok(line),
    }
}

fn inline(value: &Value) -> Result<String, String> {
    let pair = |(key, value): (Name, &Value)| Ok(format!("{}: {}", scalar(&key, true), inline(value)?));
    Ok(match value {
        Value::Nil => "null".to_owned(),
        Value::Text(text) => scalar(text, true),
        Value::Flag(_) | Value::Number(_) | Value::Square(_) | Value::Def(_) => value.to_string(),
        Value::List(items) => format!("[{}]", items.iter().map(inline).collect::<Result<Vec<_>, _>>()?.join(", ")),
        Value::Map(fields) => {
            format!("{{ {} }}", in_order(fields).into_iter().map(pair).collect::<Result<Vec<_>, String>>()?.join(", "))
        }
        Value::Pairs(_) => return Err("a dungeon cannot hold a table that is neither a list nor a map".to_owned()),
        Value::Thing(_) | Value::Function(_) => return Err(format!("a dungeon cannot hold {value}")),
    })
}

/// Text as it stands if YAML would read it back so, and otherwise in quotes.
fn scalar(text: &str, in_brackets: bool) -> String {
    let is_word = ["true", "false", "null", "yes", "no", "on", "off"].contains(&text.to_lowercase().as_str());
    let plain = text.starts_with(|first: char| first.is_alphabetic() || first == '^')
        && is_prose(text)
        && !(is_word || text.contains(": ") || text.contains(" #") || text.ends_with(':'))
        && !(in_brackets && text.contains([',', '[', ']', '{', '}', '?']));
    match text {
        _ if plain => text.to_owned(),
        _ if text.contains('"') && is_prose(text) => format!("'{}'", text.replace('\'', "''")),
        _ => serde_json::Value::from(text).to_string(),
    }
}

/// Words with one space between them.
fn is_prose(text: &str) -> bool {
    text.split(' ').all(|word| !word.is_empty() && !word.contains(|one: char| one.is_whitespace() || one.is_control()))
}

/// Whole lines, which a literal block keeps as they are.
fn is_picture(text: &str) -> bool {
    let ends_once = text.strip_suffix('\n').is_some_and(|rest| !rest.is_empty() && !rest.ends_with('\n'));
    ends_once
        && text.lines().all(|row| !row.ends_with(' '))
        && !text.contains(|one: char| one.is_control() && one != '\n')
}

fn fold(text: &str, indent: usize) -> String {
    let mut lines: Vec<String> = Vec::new();
    for word in text.split(' ') {
        match lines.last_mut().filter(|line| line.chars().count() + word.chars().count() < WIDTH) {
            Some(line) => *line += &format!(" {word}"),
            None => lines.push(format!("{:indent$}{word}", "")),
        }
    }
    lines.join("\n") + "\n"
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::grid::Square;
    use crate::pack::{Node, Source};

    fn read_back(value: &Value) -> Node {
        let (text, mut problems) = (to_yaml(value.fields()).unwrap(), Vec::new());
        let root = Node::parse(&Source::loose("pack".into(), &text), &mut problems);
        assert_eq!(problems, [], "{text}");
        root.unwrap()
    }

    #[test]
    fn a_dungeon_reads_as_one_written_by_hand() {
        let door = Value::map([("at", Square::new(2, 1).into()), ("is", "core:door".into()), ("id", "way".into())]);
        let file = Value::map([("things", Value::list([door])), ("map", " #\n#.\n".into()), ("name", "No: 1".into())]);
        let expected =
            "name: \"No: 1\"\n\nmap: |2\n   #\n  #.\n\nthings:\n  - { id: way, is: core:door, at: [2, 1] }\n";
        assert_eq!(to_yaml(file.fields()).unwrap(), expected);
    }

    proptest! {
        #[test]
        fn any_text_reads_back_unchanged(words in prop::collection::vec("[a-zé#:,'\"\\[{?\\\\ \n\t-]{1,9}|no|null", 1..40)) {
            let text = words.join(" ") + if words.len() % 2 == 0 { "\n" } else { "" };
            let step = Value::map([("say", text.as_str().into())]);
            let root = read_back(&Value::map([("a", text.as_str().into()), ("b", Value::list([step, text.as_str().into()]))]));
            let list = root.get("b").unwrap().items();
            for node in [root.get("a").unwrap(), list[0].get("say").unwrap(), &list[1]] {
                prop_assert_eq!(node.text(), Some(text.as_str()));
            }
        }
    }
}
