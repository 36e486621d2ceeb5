//! A campaign file: its dungeons in order, and the steps that come between them.

use super::formats::format;
use super::validate::Validator;
use super::{Content, Mention, Origin, Yaml};
use crate::name::{Name, qualify, title};
use crate::problem::Problem;
use crate::value::Value;

/// A campaign file, read and checked. Its list of dungeons is read separately, by `Campaign::dungeons`.
#[derive(Debug)]
pub struct Campaign {
    /// Its full id, as `pack:name`.
    pub id: Name,
    /// What players call it. If the file gives no name, it is made from the id.
    pub name: String,
    /// Its picture in the launcher, as `pack:path`, or nil if it has none.
    pub cover: Value,
    /// What comes before the first dungeon begins.
    pub opening: Value,
    /// What follows a victory in each dungeon.
    pub interludes: Vec<Value>,
    /// The things, regions and puzzles that its steps refer to, which only a dungeon can check.
    pub mentions: Vec<Mention>,
    /// Where the file's contents begin.
    pub origin: Origin,
}

impl Campaign {
    /// The full id of each dungeon, and where it is named. It is needed before any pack has loaded.
    pub fn dungeons(root: &Yaml) -> Vec<(String, Origin)> {
        let entries = root.find("dungeons").into_iter().flat_map(Yaml::items);
        let named = entries.map(|entry| entry.find("is").unwrap_or(entry));
        named.filter_map(|id| Some((qualify(&id.at.pack(), id.as_str()?.trim()), id.at.clone()))).collect()
    }

    /// Checks a campaign file. What is wrong is added to `problems` and left out of the result.
    pub fn read(id: Name, root: &Yaml, content: &Content, problems: &mut Vec<Problem>) -> Campaign {
        let mut validator = Validator::new(content, problems);
        let fields = Value::Map(validator.record(root, format("campaign"), "campaign").into());
        let dungeons = fields.get("dungeons").items();
        let interlude = |(number, entry): (usize, &Value)| {
            let between = if number < dungeons.len() { fields.get("between").items() } else { &[] };
            Value::list(entry.get("after").items().iter().chain(between).cloned())
        };
        Campaign {
            id,
            name: fields.get("name").as_str().map_or_else(|| title(&id), str::to_owned),
            cover: fields.get("cover").clone(),
            opening: fields.get("opening").clone(),
            interludes: (1..).zip(dungeons).map(interlude).collect(),
            mentions: validator.mentions,
            origin: root.at.clone(),
        }
    }
}
