//! The engine's own formats, read from `formats.yaml`.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use super::fields::{Field, Schema};
use super::{Source, Yaml};
use crate::problem::Problem;

fn read(problems: &mut Vec<Problem>) -> BTreeMap<String, Schema> {
    let root = Yaml::read(&Source::loose("".into(), include_str!("formats.yaml")), problems);
    let formats = root.iter().flat_map(Yaml::pairs);
    formats.map(|(name, fields)| (name.as_written().to_owned(), Field::read_all(fields, problems))).collect()
}

/// The fields of one format; none for a name that has no entry.
pub fn format(name: &str) -> &'static Schema {
    static FORMATS: LazyLock<BTreeMap<String, Schema>> = LazyLock::new(|| read(&mut Vec::new()));
    static EMPTY: Schema = Schema::new();
    FORMATS.get(name).unwrap_or(&EMPTY)
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_formats_are_sound() {
        let mut problems = Vec::new();
        assert!(super::read(&mut problems).contains_key("dungeon"));
        assert_eq!(problems, []);
    }
}
