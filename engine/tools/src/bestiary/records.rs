//! The records of a bestiary: the objects of a JSON list, or the rows of a spreadsheet.

use std::io::Read;
use std::path::Path;
use std::sync::Arc;

use delvekit_game::limits;
use delvekit_game::name::{Name, id_from};
use delvekit_game::pack::{Source, decode};
use delvekit_game::problem::Problem;
use delvekit_game::value::{Fields, Value};
use serde_json::Value as Json;
use serde_json::value::RawValue;

/// So much of a file is enough to tell what it is.
const GLANCE: u64 = 64 << 10;
const SHEETS: [&str; 2] = ["csv", "tsv"];
/// The header is among so many first rows.
const ABOVE_THE_HEADER: usize = 50;
/// What people call the column of names.
const NAMES: [&str; 6] = ["name", "monster", "creature", "monster_name", "creature_name", "id"];
/// What people put in a cell that has nothing to say.
const DASHES: [&str; 5] = ["", "-", "--", "\u{2013}", "\u{2014}"];

#[derive(Clone, Copy)]
pub enum Format {
    Json,
    Csv,
}

impl Format {
    pub fn word(self) -> &'static str {
        ["json", "csv"][self as usize]
    }
}

pub struct Record {
    pub line: u32,
    /// Or why they cannot be read.
    pub fields: Result<Fields, String>,
}

fn has_ending(file: &Path, endings: &[&str]) -> bool {
    file.extension().is_some_and(|own| endings.iter().any(|ending| own.eq_ignore_ascii_case(ending)))
}

pub fn is_a_workbook(file: &Path) -> bool {
    has_ending(file, &["xlsx", "xls", "ods", "numbers"])
}

/// Whether a file is meant as a bestiary, and not as a map.
pub fn is_bestiary(file: &Path) -> bool {
    let mut start = Vec::new();
    if file.is_file() {
        std::fs::File::open(file).and_then(|file| file.take(GLANCE).read_to_end(&mut start)).ok();
    }
    let start = decode(&start);
    let is_one_monster = |json: Json| json["name"].is_string() && json.get("tilewidth").is_none();
    match start.trim_start().chars().next() {
        _ if has_ending(file, &SHEETS) || is_a_workbook(file) => true,
        Some('[') => true,
        Some('{') => serde_json::from_str(&start).is_ok_and(is_one_monster),
        Some('<') | None => false,
        Some(_) => header(&start).is_some(),
    }
}

pub fn read(source: &Arc<Source>) -> Result<(Format, Vec<Record>), Box<Problem>> {
    let is_json = source.text.trim_start().starts_with(['[', '{']) && !has_ending(source.shown.as_ref(), &SHEETS);
    let (format, records) = if is_json { (Format::Json, objects(source)?) } else { (Format::Csv, rows(source)?) };
    let cause = match records.len() {
        0 => "this bestiary has nobody in it".to_owned(),
        count if count > limits::RECORDS => format!("a bestiary has at most {} records; split it", limits::RECORDS),
        _ => return Ok((format, records)),
    };
    Err(Problem::new(cause).in_file(&source.shown).into())
}

/// Counts lines up to each of some places in a text, which must come in order.
fn line_counter(text: &str) -> impl FnMut(usize) -> u32 {
    let (mut line, mut counted) = (1, 0);
    move |place| {
        line += text.as_bytes()[counted..place].iter().filter(|byte| **byte == b'\n').count() as u32;
        counted = place;
        line
    }
}

fn objects(source: &Arc<Source>) -> Result<Vec<Record>, Box<Problem>> {
    let text = &source.text;
    let all: serde_json::Result<Vec<&RawValue>> = match text.trim_start().starts_with('[') {
        true => serde_json::from_str(text),
        false => serde_json::from_str(text).map(|one| vec![one]),
    };
    let all =
        all.map_err(|error| source.at(error.line() as u32).problem(format!("this is not sound JSON: {error}")))?;
    let mut line_of = line_counter(text);
    let record = |raw: &RawValue| Record {
        line: line_of(raw.get().as_ptr().addr() - text.as_ptr().addr()),
        fields: match serde_json::from_str(raw.get()).map_err(|error| error.to_string()).and_then(value_of) {
            Ok(Value::Map(fields)) => Ok(Arc::unwrap_or_clone(fields)),
            Ok(_) => Err("each entry of a bestiary is an object, with a `name`".into()),
            Err(cause) => Err(cause),
        },
    };
    Ok(all.into_iter().take(limits::RECORDS + 1).map(record).collect())
}

fn key_of(text: &str) -> Result<Name, String> {
    let cause = || format!("a key or a heading has at most {} bytes", limits::NAME_BYTES);
    if text.len() <= limits::NAME_BYTES { Ok(text.into()) } else { Err(cause()) }
}

fn value_of(json: Json) -> Result<Value, String> {
    Ok(match json {
        Json::Null => Value::Nil,
        Json::Bool(flag) => Value::Flag(flag),
        Json::Number(number) => number.as_f64().map_or(Value::Nil, Value::Number),
        Json::String(text) => Value::text(text),
        Json::Array(items) => Value::list(items.into_iter().map(value_of).collect::<Result<Vec<_>, _>>()?),
        Json::Object(entries) => {
            let given = entries.into_iter().filter(|(_, value)| !value.is_null());
            let fields = given.map(|(key, value)| Ok((key_of(&key)?, value_of(value)?)));
            Value::Map(Arc::new(fields.collect::<Result<_, String>>()?))
        }
    })
}

fn reader(text: &str, delimiter: u8) -> csv::StringRecordsIntoIter<&[u8]> {
    let mut builder = csv::ReaderBuilder::new();
    builder.delimiter(delimiter).has_headers(false).flexible(true).trim(csv::Trim::All);
    builder.from_reader(text.as_bytes()).into_records()
}

/// A heading as a field is written: `Hit Points` is `hit_points`.
fn key_from(heading: &str) -> String {
    id_from(heading, "").replace('-', "_")
}

/// The widest of the first rows that has a column of names, with its delimiter and how many rows it has above it.
fn header(text: &str) -> Option<(u8, usize, Vec<String>)> {
    let headers = [b'\t', b';', b','].into_iter().flat_map(|delimiter| {
        let rows = reader(text, delimiter).take(ABOVE_THE_HEADER).map_while(Result::ok).enumerate();
        rows.map(move |(above, row)| (delimiter, above, row.iter().map(key_from).collect::<Vec<_>>()))
    });
    let headers = headers.filter(|(.., keys)| keys.iter().any(|key| NAMES.contains(&key.as_str())));
    headers.max_by_key(|(_, above, keys)| {
        (keys.iter().filter(|key| !key.is_empty()).count() > 1, std::cmp::Reverse(*above), keys.len())
    })
}

fn rows(source: &Arc<Source>) -> Result<Vec<Record>, Box<Problem>> {
    let text = &source.text;
    let headless = || source.at(1).problem("no row of headings has a column `Name`");
    let (delimiter, above, headings) = header(text).ok_or_else(headless)?;
    let mut line_of = line_counter(text);
    let mut rows = reader(text, delimiter).skip(above).map_while(Result::ok).map(|row| {
        // A row's place is that of any empty lines before it.
        let place = row.position().map_or(0, |position| position.byte() as usize);
        (line_of(text.len() - text[place..].trim_start_matches('\n').len()), row)
    });
    let at = source.at(rows.next().map_or(1, |(line, _)| line));
    let names = NAMES.iter().find_map(|name| headings.iter().position(|heading| heading == name));
    let mut keys = Vec::new();
    for (column, heading) in headings.iter().enumerate() {
        let key = key_of(if names == Some(column) && heading != "id" { "name" } else { heading });
        let key = key.map_err(|cause| at.problem(cause))?;
        if !key.is_empty() && keys.contains(&key) {
            return Err(at.problem(format!("two columns are headed `{key}`; rename one")).into());
        }
        keys.push(key);
    }
    let is_header = |row: &csv::StringRecord| row.iter().map(key_from).eq(headings.iter().cloned());
    let record = |(line, row): (u32, csv::StringRecord)| {
        let cells = row.iter().enumerate().filter(|(_, cell)| !DASHES.contains(cell));
        let field = |(column, cell): (usize, &str)| match keys.get(column).filter(|key| !key.is_empty()) {
            _ if cell.contains('\n') && cell.matches(char::from(delimiter)).count() >= keys.len().max(3) => {
                Err("a quotation mark is opened here and never closed".to_owned())
            }
            Some(key) => Ok((*key, Value::text(cell))),
            None => Err(format!("`{cell}` is in column {}, which has no heading", column + 1)),
        };
        let fields: Result<Fields, String> = cells.map(field).collect();
        (!fields.as_ref().is_ok_and(Fields::is_empty) && !is_header(&row)).then_some(Record { line, fields })
    };
    Ok(rows.filter_map(record).take(limits::RECORDS + 1).collect())
}
