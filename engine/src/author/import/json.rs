//! Reads JSON as other tools write it: a number may be text or a float, and anything may be missing.

use serde_json::Value as Json;

use crate::grid::Square;
use crate::limits;
use crate::problem::Problem;

pub const TOOLS: &str = "One Page Dungeon, donjon, a Universal VTT exporter or Tiled";

/// Tiled's XML is given in the shape of its JSON.
pub fn parse(text: &str) -> Result<Json, Box<Problem>> {
    let at = |line: usize, cause: String| Problem { line: Some(line.max(1) as u32), ..Problem::new(cause) }.into();
    match text.trim_start().chars().next() {
        Some('<') => super::tiled::xml::parse(text).map_err(|(line, cause)| at(line, cause)),
        Some('{' | '[') => serde_json::from_str(text).map_err(|error| match error.is_eof() {
            true => at(error.line(), "this map is cut short".to_owned()),
            false => at(error.line(), format!("this is not sound JSON: {error}")),
        }),
        Some(_) => Err(Problem::new(format!("this is not a map from {TOOLS}: it is neither JSON nor XML")).into()),
        None => Err(Problem::new("this file is empty").into()),
    }
}

pub fn number(value: &Json) -> Option<f64> {
    value.as_f64().or_else(|| value.as_str()?.trim().parse().ok()).filter(|number| number.is_finite())
}

pub fn list(value: &Json) -> &[Json] {
    value.as_array().map_or(&[], Vec::as_slice)
}

/// On one line, and none if it is blank.
pub fn words(value: &Json) -> Option<String> {
    let words = value.as_str()?.split(|letter: char| letter.is_whitespace() || letter.is_control());
    let line = words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join(" ");
    (!line.is_empty()).then(|| line.chars().take(limits::TEXT_BYTES / 8).collect())
}

pub fn is_true(value: &Json) -> bool {
    value.as_bool().unwrap_or_else(|| value == "true" || number(value).is_some_and(|number| number != 0.0))
}

pub fn point(value: &Json) -> Option<[f64; 2]> {
    Some([number(&value["x"])?, number(&value["y"])?])
}

/// The square that a point is in, if it is within the limits of any map.
pub fn square([x, y]: [f64; 2]) -> Option<Square> {
    (x.abs().max(y.abs()) < f64::from(limits::COORDINATE)).then(|| Square::new(x.floor() as i32, y.floor() as i32))
}
