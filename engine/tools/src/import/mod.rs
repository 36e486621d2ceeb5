//! Turns another tool's map into a dungeon.
//!
//! Each format's reader makes an `ImportedMap`, which knows no game. The packs' own importer then furnishes it.

mod donjon;
mod floor;
mod folders;
mod gaps;
mod imported_map;
mod json;
mod lines;
mod outlines;
mod parse;
mod tiled;
mod vtt;
mod watabou;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use delvekit_game::game::Request;
use delvekit_game::limits;
use delvekit_game::name::{counted, id_from, name, title};
use delvekit_game::pack::yaml::to_yaml;
use delvekit_game::pack::{Library, Source, Yaml, folded, read_text, store_all};
use delvekit_game::problem::{Problem, Problems};
use delvekit_game::value::Value;
use serde::Deserialize;
use serde::de::IgnoredAny;

use crate::check::lint::lint;
use crate::new_dungeon::{Outline, TargetPack, vacancy};
pub use folders::Folders;
use imported_map::ImportedMap;
use parse::parse;
pub use tiled::meanings;

/// What is to be made of a map.
#[derive(Clone, Debug, Default)]
pub struct Importing {
    /// The dungeon's id. Left out, it is made from the file's name.
    pub name: Option<String>,
    /// For Tiled: what a layer, a class or a tile's number stands for.
    pub meanings: BTreeMap<String, String>,
    /// The folders, besides its own, from which the map may take tilesets and pictures.
    pub allowed: Vec<PathBuf>,
    /// A dungeon of the same name may be overwritten.
    pub replace: bool,
}

/// A dungeon that is sound, and has yet to be written.
pub struct Imported {
    /// The dungeon's file, size and counts, with the warnings from importing it.
    pub outline: Outline,
    /// The tool that the map came from.
    pub format: &'static str,
    /// Paths within the pack, with their bytes. The dungeon is first.
    pub files: Vec<(String, Vec<u8>)>,
    root: PathBuf,
}

impl Imported {
    /// One line for people, with the map's size and how many open squares, doors and notes it has.
    pub fn summary(&self) -> String {
        let Outline { width, height, floor, doors, secret_doors, notes, .. } = self.outline;
        let doors = counted(doors, "door");
        let notes = counted(notes, "note");
        format!("{width} by {height} squares, {floor} of them open; {doors}, {secret_doors} of them secret; {notes}")
    }

    /// The dungeon goes last, so that it never names a picture that is not there.
    pub fn write(&self) -> Result<(), Box<Problem>> {
        store_all(self.files.iter().rev().map(|(path, bytes)| (self.root.join(path), bytes)))
    }
}

/// The keys by which a map's format is told.
#[derive(Deserialize)]
struct Keys {
    layers: Option<IgnoredAny>,
    tilewidth: Option<IgnoredAny>,
    cells: Option<IgnoredAny>,
    rects: Option<IgnoredAny>,
    resolution: Option<IgnoredAny>,
    line_of_sight: Option<IgnoredAny>,
}

fn imported_map(
    file: &Path,
    folders: &Folders,
    wanted: &Importing,
) -> Result<(&'static str, ImportedMap), Box<Problem>> {
    let unreadable = |error| Problem::new(format!("cannot read this map: {error}"));
    read_map(&read_text(file, limits::MAP_BYTES).map_err(unreadable)?, folders, wanted)
}

/// The files that a map wants from folders that it has not been allowed.
#[derive(Clone, Debug)]
pub struct Withheld {
    /// Their absolute paths, sorted. There is at least one.
    pub files: Vec<PathBuf>,
    /// It cannot be imported without them.
    pub are_needed: bool,
}

/// Allowing those may bring more to light.
pub fn withheld_from(file: &Path, wanted: &Importing) -> Option<Withheld> {
    let folders = Folders::new(file, &wanted.allowed);
    let are_needed = imported_map(file, &folders, wanted).is_err();
    Some(Withheld { files: folders.withheld(), are_needed }).filter(|withheld| !withheld.files.is_empty())
}

/// The named layers of a map that has any, each with what it is taken for. None for a map that cannot be read.
pub fn layers_of(file: &Path, wanted: &Importing) -> Vec<(String, Option<String>)> {
    let read = imported_map(file, &Folders::new(file, &wanted.allowed), wanted);
    let (mut layers, mut met) =
        (read.map(|(_, map)| map.layers).unwrap_or_default(), std::collections::BTreeSet::new());
    layers.retain(|(name, _)| met.insert(name.clone()));
    layers
}

/// Reads a map's text in whichever format it is, and gives the format's name with the map.
/// Fails if the format is unknown, or the map is malformed or needs a file that it cannot have.
pub fn read_map(
    text: &str,
    folders: &Folders,
    wanted: &Importing,
) -> Result<(&'static str, ImportedMap), Box<Problem>> {
    let (format, read) = match parse(text)? {
        Keys { layers: Some(_), tilewidth: Some(_), .. } => {
            ("Tiled", tiled::read(parse(text)?, folders, &wanted.meanings))
        }
        Keys { cells: Some(_), .. } => ("donjon", donjon::read(&parse(text)?)),
        Keys { rects: Some(_), .. } => ("One Page Dungeon", watabou::read(&parse(text)?)),
        Keys { resolution: Some(_), .. } | Keys { line_of_sight: Some(_), .. } => {
            ("Universal VTT", vtt::read(&parse(text)?, folders))
        }
        _ => return Err(Problem::new(format!("this is not a map from {}", json::TOOLS)).into()),
    };
    let mut imported_map = read.map_err(Problem::new)?;
    if format != "Tiled" && !wanted.meanings.is_empty() {
        imported_map.warn("--map is only for Tiled maps, and was not used");
    }
    Ok((format, imported_map))
}

/// Makes a dungeon for the pack that `request` names. Nothing is written.
pub fn import(library: &Library, request: &Request, file: &Path, wanted: &Importing) -> Result<Imported, Problems> {
    let in_map = |problem: Box<Problem>| problem.in_file(file.display());
    let stem = file.file_stem().unwrap_or_default().to_string_lossy();
    let id = wanted.name.clone().unwrap_or_else(|| id_from(&stem, "imported"));
    let (mut target_pack, pack) = TargetPack::open(library, request)?;
    let path = vacancy(&pack, &id, wanted.replace)?;
    let (format, mut imported_map) =
        imported_map(file, &Folders::new(file, &wanted.allowed), wanted).map_err(in_map)?;
    let packs = target_pack.packs()?;
    let party = packs.content.packs.iter().filter(|pack| pack.ruleset).find_map(|pack| pack.party.as_ref());
    imported_map
        .settle(party.map_or(0, |party| party.items().count()))
        .map_err(|cause| in_map(Problem::new(cause).into()))?;

    let nobody = || pack.at.problem("no active pack declares an importer; require `core`, or call `rules.importer`");
    let furnish = packs.content.declared.importer.ok_or_else(nobody)?;
    let furnished =
        TargetPack::call(&packs, furnish, &[imported_map.for_scripts()], 0)?.into_iter().next().unwrap_or_default();
    let mut fields = furnished.fields().clone();
    imported_map.warnings.extend(fields.remove(&name!("warnings")).iter().flat_map(Value::items).map(Value::to_string));
    fields.insert(name!("name"), Value::text(imported_map.title.take().unwrap_or_else(|| title(&id))));
    fields.extend(imported_map.layout());
    target_pack.add_needs(&mut fields);
    // The picture is not in the pack yet, so the dungeon is checked without it.
    let text = to_yaml(&fields).map_err(Problem::new)?;
    let source = Source { pack: pack.id, shown: pack.files.shown(&path), path: path.clone(), text };
    let mut problems = Vec::new();
    let root = Yaml::read(&source.checked()?, &mut problems);
    let chapter = root
        .and_then(|root| target_pack.loader.dungeon(format!("{}:{id}", pack.id).as_str().into(), &root, &mut problems));
    problems.retain(Problem::is_error);
    let (Some(chapter), []) = (chapter, &problems[..]) else {
        let unsound = |problem: Problem| {
            in_map(Problem::new(format!("this map makes no sound dungeon: {}", problem.message)).into())
        };
        return Err(Problems(problems.into_iter().map(unsound).collect()));
    };
    imported_map.warn_of(lint(&chapter.dungeon, &chapter.packs.content).into_iter().map(|problem| problem.message));

    let mut files = Vec::new();
    if let Some(picture) = imported_map.picture.take() {
        let is_free = |path: &String| {
            let same = pack.files.paths().find(|other| folded(other) == folded(path));
            same.is_none_or(|other| {
                other == path && pack.files.bytes(other, limits::PICTURE_BYTES).is_ok_and(|old| *old == picture.bytes)
            })
        };
        let suffixes = [String::new()].into_iter().chain((2..).map(|number| format!("-{number}")));
        let art =
            suffixes.map(|suffix| format!("art/{id}{suffix}.{}", picture.ending)).find(is_free).unwrap_or_default();
        let background =
            [("art", Value::text(&art)), ("from", picture.area.min.into()), ("to", picture.area.max.into())];
        fields.insert(name!("background"), Value::map(background));
        files.push((art, picture.bytes));
    }
    files.insert(0, (path.clone(), to_yaml(&fields).map_err(Problem::new)?.into_bytes()));
    let outline = Outline::of(pack.files.root.join(&path), &chapter.dungeon, &chapter.packs.content);
    let outline = Outline { notes: imported_map.notes.len(), warnings: imported_map.warnings, ..outline };
    Ok(Imported { outline, format, files, root: pack.files.root.clone() })
}
