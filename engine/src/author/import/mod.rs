//! Turns another tool's map into a dungeon.
//!
//! Each format's reader makes a `survey`, which knows no game. The packs' own importer then furnishes it.

mod donjon;
mod json;
mod lines;
mod survey;
mod tiled;
mod vtt;
mod watabou;

use std::collections::BTreeMap;
use std::path::Path;

use super::lint::lint;
use super::outline::{Outline, Workshop, vacancy};
use super::text::to_yaml;
use crate::game::Request;
use crate::limits;
use crate::name::{counted, id_from, name, title};
use crate::pack::{Library, Node, Source, decode, read_bytes, store};
use crate::problem::{Problem, Problems};
use crate::value::Value;
use survey::Survey;

/// What is to be made of a map.
#[derive(Clone, Debug, Default)]
pub struct Importing {
    /// The dungeon's id. Left out, it is made from the file's name.
    pub name: Option<String>,
    /// For Tiled: what a layer, a class or a tile's number stands for.
    pub meanings: BTreeMap<String, String>,
    /// A dungeon of the same name may be overwritten.
    pub replace: bool,
}

/// A dungeon that is sound, and has yet to be written.
pub struct Imported {
    pub outline: Outline,
    /// The tool that the map came from.
    pub format: &'static str,
    /// Paths within the pack, with their bytes. The dungeon is first.
    pub files: Vec<(String, Vec<u8>)>,
    root: std::path::PathBuf,
}

impl Imported {
    pub fn summary(&self) -> String {
        let Outline { width, height, floor, doors, secret_doors, notes, .. } = self.outline;
        let (doors, notes) = (counted(doors, "door"), counted(notes, "note"));
        format!("{width} by {height} squares, {floor} of them open; {doors}, {secret_doors} of them secret; {notes}")
    }

    /// The dungeon goes last, so that it never names a picture that is not there.
    pub fn write(&self) -> Result<(), Box<Problem>> {
        self.files.iter().rev().try_for_each(|(path, bytes)| store(&self.root.join(path), bytes))
    }
}

/// A map, or a file that one refers to.
fn read_file(file: &Path) -> Result<Vec<u8>, String> {
    read_bytes(file, limits::MAP_BYTES).map_err(|error| error.to_string())
}

/// The format is told from the content.
fn survey(file: &Path, wanted: &Importing) -> Result<(&'static str, Survey), Box<Problem>> {
    let bytes = read_file(file).map_err(|cause| Problem::new(format!("cannot read this map: {cause}")))?;
    survey_of(bytes, file.parent().unwrap_or(Path::new(".")), wanted)
}

pub(super) fn survey_of(
    bytes: Vec<u8>,
    folder: &Path,
    wanted: &Importing,
) -> Result<(&'static str, Survey), Box<Problem>> {
    let root = json::parse(&decode(&bytes))?;
    drop(bytes);
    let has = |key: &str| !root[key].is_null();
    let read = match () {
        () if has("layers") && has("tilewidth") => {
            tiled::read(&root, folder, &wanted.meanings).map(|one| ("Tiled", one))
        }
        () if has("cells") => donjon::read(&root).map(|one| ("donjon", one)),
        () if has("rects") => watabou::read(&root).map(|one| ("One Page Dungeon", one)),
        () if has("resolution") || has("line_of_sight") => vtt::read(&root, folder).map(|one| ("Universal VTT", one)),
        () => Err(format!("this is not a map from {}", json::TOOLS)),
    };
    let (format, mut survey) = read.map_err(Problem::new)?;
    if format != "Tiled" && !wanted.meanings.is_empty() {
        survey.warn("--map is only for Tiled maps, and was not used");
    }
    Ok((format, survey))
}

/// Makes a dungeon for the pack that `request` names. Nothing is written.
pub fn import(library: &Library, request: &Request, file: &Path, wanted: &Importing) -> Result<Imported, Problems> {
    let in_map = |problem: Box<Problem>| problem.in_file(file.display());
    let stem = file.file_stem().unwrap_or_default().to_string_lossy();
    let id = wanted.name.clone().unwrap_or_else(|| id_from(&stem, "imported"));
    let (mut workshop, pack) = Workshop::open(library, request)?;
    let path = vacancy(&pack, &id, wanted.replace)?;
    let (format, mut survey) = survey(file, wanted).map_err(in_map)?;
    let packs = workshop.packs()?;
    let party = packs.content.packs.iter().filter(|pack| pack.ruleset).find_map(|pack| pack.party.as_ref());
    survey.settle(party.map_or(0, |party| party.items().len())).map_err(|cause| in_map(Problem::new(cause).into()))?;

    let nobody = || pack.at.problem("no active pack declares an importer; require `core`, or call `rules.importer`");
    let furnish = packs.content.declared.importer.ok_or_else(nobody)?;
    let furnished = Workshop::call(&packs, furnish, &[survey.for_scripts()], 0)?.into_iter().next().unwrap_or_default();
    let mut fields = furnished.fields().clone();
    survey.warnings.extend(fields.remove(&name!("warnings")).iter().flat_map(Value::items).map(Value::to_string));
    fields.insert(name!("name"), Value::text(survey.title.take().unwrap_or_else(|| title(&id))));
    fields.extend(survey.layout());
    workshop.add_needs(&mut fields);
    // The picture is not in the pack yet, so the dungeon is checked without it.
    let text = to_yaml(&fields).map_err(Problem::new)?;
    let source = Source { pack: pack.id, shown: pack.files.shown(&path), path: path.clone(), text };
    let mut problems = Vec::new();
    let root = Node::parse(&source.checked()?, &mut problems);
    let chapter = root
        .and_then(|root| workshop.loader.dungeon(format!("{}:{id}", pack.id).as_str().into(), &root, &mut problems));
    problems.retain(Problem::is_error);
    let (Some(chapter), []) = (chapter, &problems[..]) else {
        let unsound = |problem: Problem| {
            in_map(Problem::new(format!("this map makes no sound dungeon: {}", problem.message)).into())
        };
        return Err(Problems(problems.into_iter().map(unsound).collect()));
    };
    survey.warn_of(lint(&chapter.dungeon, &chapter.packs.content).into_iter().map(|problem| problem.message));

    let mut files = Vec::new();
    if let Some(picture) = survey.picture.take() {
        let is_free = |path: &String| {
            let same = pack.files.paths().find(|other| other.eq_ignore_ascii_case(path));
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
    let outline = Outline { notes: survey.notes.len(), warnings: survey.warnings, ..outline };
    Ok(Imported { outline, format, files, root: pack.files.root.clone() })
}
