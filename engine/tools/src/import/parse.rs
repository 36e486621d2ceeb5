//! Parses another tool's file, JSON or XML, into a type.

use delvekit_game::problem::Problem;
use serde::de::DeserializeOwned;

use super::json::{TOOLS, at_line};

/// Reads JSON, or Tiled's XML as if it were Tiled's JSON.
pub fn parse<T: DeserializeOwned>(text: &str) -> Result<T, Box<Problem>> {
    match text.trim_start().chars().next() {
        Some('<') => super::tiled::xml::parse(text),
        Some('{') => {
            serde_path_to_error::deserialize(&mut serde_json::Deserializer::from_str(text)).map_err(|failed| {
                let error = failed.inner();
                let cause = match error.classify() {
                    serde_json::error::Category::Eof => "this map is cut short".to_owned(),
                    serde_json::error::Category::Data => format!("`{}` cannot be read: {error}", failed.path()),
                    _ => format!("this is not sound JSON: {error}"),
                };
                at_line(error.line(), cause)
            })
        }
        Some(_) => Err(Problem::new(format!("this is neither JSON nor XML, so it is not a map from {TOOLS}")).into()),
        None => Err(Problem::new("this file is empty").into()),
    }
}
