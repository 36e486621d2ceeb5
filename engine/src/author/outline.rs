//! A new dungeon file for a pack: where it goes, and what it holds.

use std::path::PathBuf;

use serde::Serialize;

use crate::name::{is_id, name};
use crate::pack::{Content, Dungeon, Mentioned, Pack, Placement, Trigger};
use crate::problem::Problem;
use crate::value::Value;

/// The size and contents of a dungeon file that has been written.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Outline {
    /// Where it is.
    pub file: PathBuf,
    /// Columns of its map.
    pub width: i32,
    /// Rows of its map.
    pub height: i32,
    /// Open squares, doorways included.
    pub floor: usize,
    /// Doors, the secret ones included.
    pub doors: usize,
    /// Doors that start hidden.
    pub secret_doors: usize,
    /// Triggers that wait for the party to reach a place.
    pub notes: usize,
    /// What its maker should know.
    pub warnings: Vec<String>,
}

impl Outline {
    pub(super) fn of(file: PathBuf, dungeon: &Dungeon, content: &Content) -> Outline {
        let get = |thing: &Placement, key| {
            thing.fields.get(&key).or_else(|| content.def(thing.is)?.fields.get(&key)).cloned().unwrap_or_default()
        };
        let is_door = |thing: &&Placement| get(thing, name!("roles")).items().contains(&Value::text("door"));
        let is_note = |trigger: &&Trigger| {
            trigger.waits_on.iter().any(|on| matches!(on.what, Mentioned::Region(_) | Mentioned::Squares(_)))
        };
        let (bounds, doors) = (dungeon.layout.terrain.bounds(), dungeon.things.iter().filter(is_door));
        Outline {
            file,
            width: bounds.width(),
            height: bounds.height(),
            floor: bounds.squares().filter(|square| dungeon.is_floor(*square, content)).count(),
            doors: doors.clone().count(),
            secret_doors: doors.filter(|door| get(door, name!("hidden")).is_true()).count(),
            notes: dungeon.triggers.iter().filter(is_note).count(),
            warnings: Vec::new(),
        }
    }
}

/// The path within a pack for a dungeon of this id. One that is there already is an error, unless it may be replaced.
pub(super) fn vacancy(pack: &Pack, id: &str, replace: bool) -> Result<String, Box<Problem>> {
    let taken = |(other, _): &(&str, &str)| *other == id;
    let clash = |path: &str, cause: &str| Err(Problem::new(cause).in_file(pack.files.shown(path)).into());
    if pack.files.built_in || !pack.files.root.is_dir() {
        let advice = "is not a folder, so no dungeon can be added to it; start a pack of your own with `delvekit new`";
        return Err(Problem::new(format!("the pack `{}` {advice}", pack.id)).into());
    }
    match (pack.dungeons().find(taken), pack.campaigns().find(taken)) {
        _ if !is_id(id) => Err(Problem::new(format!("`{id}` cannot be an id; use letters, digits and dashes")).into()),
        (_, Some((_, path))) => clash(path, "a campaign has this name; choose another"),
        (Some((_, path)), _) if replace => Ok(path.to_owned()),
        (Some((_, path)), _) => clash(path, "this dungeon exists; choose another name, or replace it with --force"),
        (None, None) => Ok(format!("dungeons/{id}.yaml")),
    }
}
