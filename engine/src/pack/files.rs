//! The files of one pack, read alike from a folder, a zip or the program itself.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::{Source, decode, read_bytes};
use crate::limits;
use crate::name::Name;
use crate::problem::Problem;

/// The folder in a pack of what `delvekit refresh` writes for text editors.
pub const AIDS: &str = ".delvekit";

#[derive(Clone, Debug)]
enum Stored {
    Disk(PathBuf),
    Memory(Cow<'static, [u8]>),
    Draft(Arc<[u8]>),
}

/// Files of one pack's folder that are changed but not saved. One with no bytes is deleted.
#[derive(Clone, Debug, Default)]
pub struct Drafts {
    pub root: PathBuf,
    pub files: BTreeMap<String, Option<Arc<[u8]>>>,
}

#[derive(Clone, Debug, Default)]
pub struct Files {
    /// The folder or zip, or for a built-in pack its id.
    pub root: PathBuf,
    pub built_in: bool,
    by_path: BTreeMap<String, Stored>,
}

/// Whether a file is an editor's or an archiver's, and no part of the pack.
pub fn is_litter(name: &str) -> bool {
    name.starts_with(['.', '#', '~']) || name.ends_with('~') || name == "__MACOSX"
}

/// A YAML file's path without its ending.
pub fn yaml_stem(path: &str) -> Option<&str> {
    let (stem, ending) = path.rsplit_once('.')?;
    (ending.eq_ignore_ascii_case("yaml") || ending.eq_ignore_ascii_case("yml")).then_some(stem)
}

pub fn is_picture(path: &str) -> bool {
    path.rsplit_once('.')
        .is_some_and(|(_, ending)| ["svg", "png", "jpg", "jpeg", "webp"].contains(&&*ending.to_lowercase()))
}

impl Files {
    pub fn built_in(id: &str, all: &[(&str, &'static [u8])]) -> Files {
        let own = all.iter().filter_map(|(path, bytes)| Some((path.strip_prefix(id)?.strip_prefix('/')?, *bytes)));
        let by_path = own.map(|(path, bytes)| (path.to_owned(), Stored::Memory(bytes.into()))).collect();
        Files { root: id.into(), built_in: true, by_path }
    }

    pub fn open(root: &Path) -> Result<Files, Box<Problem>> {
        let mut files = Files { root: root.to_owned(), ..Files::default() };
        let listed = if root.is_dir() { files.list_folder(root, "") } else { files.unzip() };
        listed.map_err(|cause| Problem::new(format!("cannot read this pack: {cause}")).in_file(root.display()))?;
        Ok(files)
    }

    /// These files with the drafts over them, if those are this pack's.
    pub fn under(mut self, drafts: &Drafts) -> Files {
        if !drafts.files.is_empty() && self.root.canonicalize().is_ok_and(|root| root == drafts.root) {
            for (path, bytes) in &drafts.files {
                self.by_path.remove(path);
                self.by_path.extend(bytes.clone().map(|bytes| (path.clone(), Stored::Draft(bytes))));
            }
        }
        self
    }

    fn add(&mut self, path: String, stored: Stored) -> Result<(), Box<dyn std::error::Error>> {
        self.by_path.insert(path, stored);
        if self.by_path.len() > limits::FILES {
            return Err(format!("it has more than {} files", limits::FILES).into());
        }
        Ok(())
    }

    fn list_folder(&mut self, folder: &Path, prefix: &str) -> Result<(), Box<dyn std::error::Error>> {
        for entry in std::fs::read_dir(folder)? {
            let entry = entry?;
            let name = entry.file_name().to_string_lossy().into_owned();
            let (kind, path) = (entry.file_type()?, format!("{prefix}{name}"));
            if is_litter(&name) {
                continue;
            }
            if kind.is_dir() {
                self.list_folder(&entry.path(), &format!("{path}/"))?;
            } else if kind.is_symlink() && !entry.path().canonicalize()?.starts_with(self.root.canonicalize()?) {
                return Err(format!("`{path}` is a link that leads out of the pack").into());
            } else if entry.path().is_file() {
                self.add(path, Stored::Disk(entry.path()))?;
            }
        }
        Ok(())
    }

    fn unzip(&mut self) -> Result<(), Box<dyn std::error::Error>> {
        let mut archive = zip::ZipArchive::new(std::fs::File::open(&self.root)?)?;
        let too_large = || format!("it unpacks to more than {} MB", limits::ARCHIVE_BYTES >> 20);
        if archive.has_duplicate_names() {
            return Err("two of its entries have the same name".into());
        } else if archive.decompressed_size().is_some_and(|size| size > limits::ARCHIVE_BYTES.into()) {
            return Err(too_large().into());
        }
        // An archive's own figures may be absent or false, so what comes out is counted too.
        let (mut room, mut folded) = (limits::ARCHIVE_BYTES, BTreeMap::new());
        for index in 0..archive.len() {
            let entry = archive.by_index(index)?;
            let path = entry.name()?.replace('\\', "/");
            let escapes = |part: &str| part == ".." || matches!(part.as_bytes(), [_, b':', ..]);
            if entry.is_symlink() || path.starts_with('/') || path.split('/').any(escapes) {
                return Err(format!("the entry `{path}` leads out of the pack").into());
            }
            let path = path.trim_start_matches("./").to_owned();
            if entry.is_dir() || path.split('/').any(is_litter) {
                continue;
            }
            if let Some(twin) = folded.insert(path.to_lowercase(), path.clone()) {
                return Err(format!("the entries `{twin}` and `{path}` differ only by case").into());
            }
            let mut bytes = Vec::new();
            let size = entry.take(room + 1).read_to_end(&mut bytes)? as u64;
            room = room.checked_sub(size).ok_or_else(too_large)?;
            self.add(path, Stored::Memory(bytes.into()))?;
        }
        // Archivers often wrap the pack in a folder.
        let manifests = self.paths().filter_map(|path| yaml_stem(path)?.strip_suffix("pack"));
        let mut folders: Vec<&str> = manifests.filter(|folder| folder.is_empty() || folder.ends_with('/')).collect();
        folders.sort_by_key(|folder| folder.matches('/').count());
        let wrapper = folders.first().copied().unwrap_or_default().to_owned();
        if let Some(other) = folders.iter().find(|folder| !folder.starts_with(&wrapper)) {
            let cause =
                format!("it holds more than one pack, `{wrapper}` and `{other}`; unzip it, and use each folder");
            return Err(cause.into());
        }
        let inside = |(path, stored): (String, Stored)| Some((path.strip_prefix(&wrapper)?.to_owned(), stored));
        self.by_path = std::mem::take(&mut self.by_path).into_iter().filter_map(inside).collect();
        Ok(())
    }

    /// Every path, sorted.
    pub fn paths(&self) -> impl Iterator<Item = &str> {
        self.by_path.keys().map(String::as_str)
    }

    pub fn has(&self, path: &str) -> bool {
        self.by_path.contains_key(path)
    }

    /// The YAML files in a folder, each with its path below that folder and without its ending.
    pub fn yaml_in<'a>(&'a self, folder: &'a str) -> impl Iterator<Item = (&'a str, &'a str)> {
        self.paths().filter_map(move |path| Some((yaml_stem(path)?.strip_prefix(folder)?, path)))
    }

    pub fn shown(&self, path: &str) -> String {
        self.root.join(path).display().to_string()
    }

    pub fn bytes(&self, path: &str, most: u64) -> Result<Cow<'_, [u8]>, Box<Problem>> {
        let fail = |cause: String| Problem::new(format!("cannot read this file: {cause}")).in_file(self.shown(path));
        let bytes = match self.by_path.get(path).ok_or_else(|| fail("it is not there".into()))? {
            Stored::Memory(bytes) => Cow::Borrowed(&**bytes),
            Stored::Draft(bytes) => Cow::Borrowed(&**bytes),
            Stored::Disk(file) => Cow::Owned(read_bytes(file, most).map_err(|error| fail(error.to_string()))?),
        };
        if bytes.len() as u64 > most {
            return Err(fail(format!("it is larger than {} MB", most >> 20)).into());
        }
        Ok(bytes)
    }

    pub fn source(&self, pack: Name, path: &str) -> Result<Arc<Source>, Box<Problem>> {
        let text = decode(&self.bytes(path, limits::FILE_BYTES)?);
        Source { pack, path: path.to_owned(), shown: self.shown(path), text }.checked()
    }
}
