//! A pack as a zip. The same files always give the same bytes.

use std::collections::{BTreeMap, BTreeSet};
use std::io::{Cursor, Write};
use std::sync::Arc;

use aho_corasick::AhoCorasick;
use delvekit_game::game::{Request, Save, SaveInternals};
use delvekit_game::limits;
use delvekit_game::pack::{
    Files, Library, LibraryInternals, MAKER, OutputKind, Pack, decode, folded, is_litter, is_picture, is_sound,
    yaml_stem,
};
use delvekit_game::problem::{Problem, Problems};
use zip::write::SimpleFileOptions;

use crate::check::files::FOLDERS;

/// A pack that has been checked and zipped in memory, and has yet to be written.
pub struct Archive {
    /// The pack's id, from its manifest.
    pub id: String,
    /// The pack's version, such as `1.2.0`.
    pub version: String,
    /// The whole zip file.
    pub bytes: Vec<u8>,
    /// How many files are in the zip.
    pub files: usize,
    /// The files of its folder that are no part of a pack.
    pub left_out: Vec<String>,
    /// What `check` warns of.
    pub warnings: Vec<Problem>,
    pub(super) pack: Arc<Pack>,
}

impl Archive {
    /// Recognises a zip that Delvekit made, and so may overwrite, by the comment at its end.
    pub const OUTPUT: OutputKind =
        OutputKind { name: "a zip that Delvekit made", recognises: |_, _, last| last.ends_with(MAKER.as_bytes()) };

    /// The version that follows this one, for changes that break nothing.
    pub fn next_version(&self) -> String {
        format!("{}.{}.{}", self.pack.version.major, self.pack.version.minor, self.pack.version.patch + 1)
    }

    /// The name that the zip is given by default: `ID-VERSION.zip`.
    pub fn file_name(&self) -> String {
        format!("{}-{}.zip", self.id, self.version)
    }
}

/// Zips the pack that `request` names, if it has no error.
pub fn archive(library: &Library, request: &Request) -> Result<Archive, Problems> {
    let pack = library.pack_index()?.named(&request.target)?;
    let (errors, warnings): (Vec<_>, _) =
        crate::check::check(library, request).into_iter().partition(Problem::is_error);
    if !errors.is_empty() {
        return Err(Problems(errors));
    }
    let Zip { bytes, files, left_out } = zipped(&pack.files)?;
    let id = pack.id.to_string();
    let version = pack.version.to_string();
    Ok(Archive { id, version, bytes, files, left_out, warnings, pack })
}

pub(super) struct Zip {
    pub bytes: Vec<u8>,
    files: usize,
    left_out: Vec<String>,
}

/// Whether the engine may read a file of this name.
fn is_played(path: &str) -> bool {
    yaml_stem(path).is_some() || path.ends_with(".lua") || is_picture(path)
}

/// Whether a file is for a pack's players to read.
fn is_document(path: &str) -> bool {
    let name = path.rsplit('/').next().unwrap_or_default().to_lowercase();
    match name.rsplit_once('.') {
        Some((_, ending)) => ["md", "txt", "pdf"].contains(&ending),
        None => ["readme", "licen", "copying", "notice", "authors", "credits"].iter().any(|it| name.starts_with(it)),
    }
}

/// What a pack is made of: what is in its place, and the pictures, sounds and documents elsewhere that those name.
fn contents(files: &Files) -> BTreeSet<&str> {
    let is_within = |path: &str, folders: &[&str]| folders.iter().any(|folder| path.starts_with(folder));
    let is_in_place = |path: &&str| match yaml_stem(path) {
        Some(stem) => stem == "pack" || is_within(path, &FOLDERS),
        None if is_picture(path) => is_within(path, &["art/", "docs/"]),
        None if is_document(path) => !path.contains('/') || is_within(path, &["art/", "docs/"]),
        None if is_sound(path) => is_within(path, &["sounds/"]),
        None => path.ends_with(".lua") || is_within(path, &["lang/"]) && path.to_lowercase().ends_with(".po"),
    };
    let (mut contents, mut elsewhere): (BTreeSet<_>, BTreeSet<_>) = files.paths().partition(is_in_place);
    elsewhere.retain(|path| is_picture(path) || is_sound(path) || is_document(path));
    let mut texts = String::new();
    contents.retain(|path| {
        let is_text = !is_picture(path) && !is_sound(path) && !path.ends_with(".pdf");
        let Some(bytes) = is_text.then(|| files.bytes(path, limits::SAVE_BYTES).ok()).flatten() else { return true };
        let is_a_save = is_document(path) && (Save::OUTPUT.recognises)(&files.root.join(path), &bytes, &bytes);
        if !is_a_save && !elsewhere.is_empty() {
            texts += &folded(&decode(&bytes).replace("%20", " ").replace('\\', "/"));
        }
        !is_a_save
    });
    // A script may put a picture's path together, and name only its folder.
    let names = |path: &str| [folded(path), folded(path.rfind('/').map_or(path, |end| &path[..=end]))];
    let sought = Vec::from_iter(BTreeSet::from_iter(elsewhere.iter().flat_map(|path| names(path))));
    let found = AhoCorasick::new(&sought)
        .map(|all| all.find_overlapping_iter(&texts).map(|at| &sought[at.pattern()]).collect());
    let found: BTreeSet<&String> = found.unwrap_or_else(|_| sought.iter().collect());
    contents.extend(elsewhere.into_iter().filter(|path| names(path).iter().any(|name| found.contains(name))));
    contents
}

/// A folder gathers backups, saves and reports, so only what a pack is made of goes in. A zip is taken as it was shared.
pub(super) fn zipped(files: &Files) -> Result<Zip, Box<Problem>> {
    let fail =
        |cause: String| Box::new(Problem::new(format!("cannot zip this pack: {cause}")).in_file(files.root.display()));
    let belongs = |path: &str| !path.split('/').any(is_litter) && (is_played(path) || is_document(path));
    let options = SimpleFileOptions::DEFAULT.compression_method(zip::CompressionMethod::Deflated);
    let options = options.system(zip::System::Unix).unix_permissions(0o644);
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    let mut room = limits::ARCHIVE_BYTES;
    let mut names = BTreeMap::new();
    let mut left_out = Vec::new();
    let contents = files.root.is_dir().then(|| contents(files));
    for path in files.paths() {
        let private = files.link_target(path).filter(|target| !belongs(target));
        if let Some(target) = private.as_ref().filter(|_| is_played(path)) {
            return Err(fail(format!(
                "`{path}` is a link to `{target}`, which is not shared; put a copy in its place"
            )));
        }
        if private.is_some() || contents.as_ref().is_some_and(|contents| !contents.contains(path)) {
            left_out.push(path.to_owned());
            continue;
        }
        if let Some(twin) = names.insert(folded(path), path) {
            let cause = format!("`{twin}` and `{path}` differ only by case, which many systems cannot tell apart");
            return Err(fail(cause));
        }
        let bytes = files.bytes(path, limits::ARCHIVE_BYTES)?;
        let too_large = || fail(format!("it is over {} MB", limits::ARCHIVE_BYTES >> 20));
        room = room.checked_sub(bytes.len() as u64).ok_or_else(too_large)?;
        zip.start_file(path, options).map_err(|error| fail(error.to_string()))?;
        zip.write_all(&bytes).map_err(|error| fail(error.to_string()))?;
    }
    let finished = zip.set_comment(MAKER).and_then(|()| zip.finish()).map_err(|error| fail(error.to_string()))?;
    Ok(Zip { bytes: finished.into_inner(), files: names.len(), left_out })
}
