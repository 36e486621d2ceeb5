//! Reads the text of a cell by the type of its field, as people write it in a spreadsheet.

use std::collections::BTreeMap;

use delvekit_game::name::{Name, id_from};
use delvekit_game::pack::{Content, Field, Type, Yaml};
use delvekit_game::value::Value;

use crate::known_as::KnownAs;

const FRACTIONS: [(&str, &str); 4] = [("½", "1/2"), ("¼", "1/4"), ("⅛", "1/8"), ("\u{2044}", "/")];

pub struct Cells<'a> {
    content: &'a Content,
    pack: Name,
    kind: Name,
    known: BTreeMap<Name, KnownAs>,
}

impl<'a> Cells<'a> {
    pub fn new(content: &'a Content, pack: Name, kind: Name) -> Cells<'a> {
        Cells { content, pack, kind, known: BTreeMap::new() }
    }

    /// `None` if there is no such field. What cannot be made out is left as it is, for the pack's own check to refuse.
    pub fn read(&mut self, key: Name, value: &Value) -> Result<Option<Yaml>, String> {
        let parent = Field::from(Type::Id(self.kind));
        let fields = &self.content.declared.kinds[&self.kind].fields;
        let Some(field) = fields.get(&key).or((key == "extends").then_some(&parent)) else { return Ok(None) };
        match value.as_str() {
            Some(text) => self.cell(text.trim(), field).map_err(|cause| format!("`{key}` is `{text}`, {cause}")),
            None => Yaml::try_from(value),
        }
        .map(Some)
    }

    fn cell(&mut self, text: &str, field: &Field) -> Result<Yaml, &'static str> {
        let is_text = |field: &Field| matches!(field.kind, Type::Text);
        if text.starts_with(['[', '{']) && !is_text(field) {
            return Yaml::parse(text).ok_or("which begins as YAML does, and is not sound");
        }
        let parts = |marks: &'static [char]| text.split(marks).map(str::trim).filter(|part| !part.is_empty());
        Ok(match &field.kind {
            Type::Number | Type::Whole => number(without_remark(text))?.map_or_else(|| Yaml::text(text), Yaml::bare),
            Type::Dice => Yaml::text(dice(text)),
            Type::Flag if ["true", "yes", "x", "y", "1", "✓"].contains(&&*text.to_lowercase()) => Yaml::bare(true),
            Type::Flag if ["false", "no", "n", "0"].contains(&&*text.to_lowercase()) => Yaml::bare(false),
            Type::Word | Type::Choice(_) => Yaml::text(word(text)),
            Type::Tags => Yaml::list(parts(&[',', ';']).map(|tag| Yaml::text(word(tag)))),
            Type::Id(kind) | Type::Placement(kind) => {
                let known = self.known.entry(*kind).or_insert_with(|| KnownAs::of(self.content, *kind, self.pack));
                known.find(text).map_or_else(|| Yaml::text(word(text)), Yaml::text)
            }
            Type::List(item) => {
                let items = parts(if is_text(item) { &[';', '\n'] } else { &[',', ';', '\n'] });
                Yaml::list(items.map(|part| self.cell(part, item)).collect::<Result<Vec<_>, _>>()?)
            }
            Type::Record { fields, short: Some(short) } if fields.contains_key(short) => {
                self.cell(text, &fields[short])?
            }
            Type::Map(_) | Type::Record { .. } | Type::Modifiers => {
                Yaml::parse(&format!("{{ {text} }}")).unwrap_or_else(|| Yaml::text(text))
            }
            _ => Yaml::text(text),
        })
    }
}

fn word(text: &str) -> String {
    if text.contains(':') { text.to_owned() } else { id_from(text, text) }
}

/// The `13` of `13 (natural armor)`.
fn without_remark(text: &str) -> &str {
    text.split_once('(').filter(|_| text.ends_with(')')).map_or(text, |(figure, _)| figure.trim())
}

/// The dice of `7 (2d6)`, or of `2d6 (slashing)`.
fn dice(text: &str) -> &str {
    let figure = without_remark(text);
    let remark = text[figure.len()..].trim().trim_start_matches('(').trim_end_matches(')');
    match figure.parse::<u32>() {
        Ok(_) if remark.contains(['d', 'D']) && remark.contains(|letter: char| letter.is_ascii_digit()) => remark,
        _ if figure.is_empty() || figure.ends_with(['*', '+', '-']) => text,
        _ => figure,
    }
}

/// A number as it may be written: `+4`, `1/2`, `0,5` or `1,100`.
fn number(text: &str) -> Result<Option<f64>, &'static str> {
    let text = FRACTIONS.iter().fold(text.to_owned(), |text, (sign, plain)| text.replace(sign, plain));
    let text = text.trim_start_matches('\'').replace(['\u{2212}', '\u{2013}'], "-").replace(['\u{a0}', '\u{202f}'], "");
    let plain = |text: &str| text.trim().parse::<f64>().ok().filter(|number| number.is_finite());
    let parts: Vec<&str> = text.split(['/', '-', '.', ' ']).filter(|part| !part.is_empty()).collect();
    let is_month =
        |part: &&str| (3..=4).contains(&part.len()) && part.chars().all(char::is_alphabetic) && !text.contains(' ');
    let figures = parts.iter().filter(|part| plain(part).is_some()).count();
    if figures == 3 && parts.len() == 3 || figures == 1 && parts.len() == 2 && parts.iter().any(is_month) {
        return Err("which looks like a date: the spreadsheet may have taken a fraction for one, so write 0.5 for 1/2");
    }
    Ok(match (text.split_once('/'), text.split_once(',')) {
        (Some((top, bottom)), _) => {
            plain(top).zip(plain(bottom)).map(|(top, bottom)| top / bottom).filter(|it| it.is_finite())
        }
        (_, Some((whole, rest))) if whole != "0" && rest.split(',').all(|group| group.len() == 3) => {
            plain(&text.replace(',', ""))
        }
        _ => plain(&text.replace(',', ".")),
    })
}
