//! The files of one pack, read alike from a folder, a zip or the program itself.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use unicode_normalization::UnicodeNormalization;

use super::file_names::{is_litter, yaml_stem};
use super::zipped::Zipped;
use super::{Source, decode, read_bytes};
use crate::limits;
use crate::name::Name;
use crate::problem::Problem;

#[derive(Clone, Debug)]
enum Stored {
    Disk(PathBuf),
    Zipped(Zipped),
    BuiltIn(&'static [u8]),
    Draft(Arc<[u8]>),
}

/// Files of one pack's folder that are changed but not saved. One with no bytes is deleted.
#[derive(Clone, Debug, Default)]
pub struct Drafts {
    /// The pack's folder. It must be the canonical path, or the drafts will match no pack.
    pub root: PathBuf,
    /// The new bytes of each file, by its path inside the pack.
    pub files: BTreeMap<String, Option<Arc<[u8]>>>,
}

/// The files of one pack, by their paths inside it, with forward slashes. Each is read only when it is asked for.
#[derive(Clone, Debug, Default)]
pub struct Files {
    /// The folder or zip, or for a built-in pack its id.
    pub root: PathBuf,
    /// The pack is compiled into the program, so `root` is no place on the disk.
    pub built_in: bool,
    by_path: BTreeMap<String, Stored>,
}

impl Files {
    /// The files of a pack that is compiled into the program: those in `all` whose paths start with `id/`.
    pub fn built_in(id: &str, all: &[(&str, &'static [u8])]) -> Files {
        let own = all.iter().filter_map(|(path, bytes)| Some((path.strip_prefix(id)?.strip_prefix('/')?, *bytes)));
        let by_path = own.map(|(path, bytes)| (path.to_owned(), Stored::BuiltIn(bytes))).collect();
        Files { root: id.into(), built_in: true, by_path }
    }

    /// Lists the files of a folder, or else of a zip.
    /// It fails if that cannot be read, holds too many files, or has a link that leads out of it or in a circle.
    pub fn open(root: &Path) -> Result<Files, Box<Problem>> {
        let mut files = Files { root: root.to_owned(), ..Files::default() };
        let listed = if root.is_dir() { files.list_folder(root, "", &mut Vec::new()) } else { files.list_zip() };
        listed.map_err(|cause| Problem::new(format!("cannot read this pack: {cause}")).in_file(root.display()))?;
        Ok(files)
    }

    /// These files with the drafts over them, if those are this pack's.
    pub fn under(mut self, drafts: &Drafts) -> Files {
        if !drafts.files.is_empty() && dunce::canonicalize(&self.root).is_ok_and(|root| root == drafts.root) {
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

    /// `followed` holds the folders that links have led to, so that a circle of links comes to an end.
    fn list_folder(
        &mut self,
        folder: &Path,
        prefix: &str,
        followed: &mut Vec<PathBuf>,
    ) -> Result<(), Box<dyn std::error::Error>> {
        for entry in std::fs::read_dir(folder)? {
            let entry = entry?;
            let name = entry.file_name().to_string_lossy().into_owned();
            let (place, path) = (entry.path(), format!("{prefix}{name}"));
            if is_litter(&name) {
                continue;
            }
            // A link that leads nowhere is listed, so that whatever reads it says so.
            if let Some(target) = entry.file_type()?.is_symlink().then(|| dunce::canonicalize(&place).ok()).flatten() {
                if !target.starts_with(dunce::canonicalize(&self.root)?) {
                    return Err(format!("`{path}` is a link that leads out of the pack").into());
                }
                if target.is_dir() && (followed.contains(&target) || dunce::canonicalize(folder)?.starts_with(&target))
                {
                    return Err(format!("`{path}` is a link to a folder that has been reached already").into());
                }
                followed.extend(target.is_dir().then_some(target));
            }
            if place.is_dir() {
                self.list_folder(&place, &format!("{path}/"), followed)?;
            } else if place.is_file() || !place.exists() {
                self.add(path, Stored::Disk(place))?;
            }
        }
        Ok(())
    }

    fn list_zip(&mut self) -> Result<(), Box<dyn std::error::Error>> {
        Zipped::list(&self.root)?.into_iter().try_for_each(|(path, file)| self.add(path, Stored::Zipped(file)))
    }

    /// For a pack that may never be read again.
    pub(super) fn close(&self) {
        if let Some(Stored::Zipped(file)) = self.by_path.values().next() {
            file.close();
        }
    }

    /// The path within the pack that a file really has, if it is reached through a link.
    pub fn link_target(&self, path: &str) -> Option<String> {
        let Stored::Disk(file) = self.by_path.get(path)? else { return None };
        let real = dunce::canonicalize(file).ok()?;
        let root = dunce::canonicalize(&self.root).ok()?;
        let target = real.strip_prefix(root).ok()?.to_string_lossy().replace('\\', "/");
        (target != path).then_some(target)
    }

    /// The path as the pack has it. Its accents may be written apart from their letters, as macOS does.
    pub fn find(&self, path: &str) -> Option<&str> {
        let exact = self.by_path.get_key_value(path).map(|(own, _)| own.as_str());
        exact.or_else(|| self.paths().find(|own| own.nfc().eq(path.nfc())))
    }

    /// Every path, sorted.
    pub fn paths(&self) -> impl Iterator<Item = &str> {
        self.by_path.keys().map(String::as_str)
    }

    /// Whether the pack has a file with exactly this path. `find` also allows for how accents are written.
    pub fn has(&self, path: &str) -> bool {
        self.by_path.contains_key(path)
    }

    /// The YAML files in a folder, each with its path below that folder and without its ending.
    pub fn yaml_in<'a>(&'a self, folder: &'a str) -> impl Iterator<Item = (&'a str, &'a str)> {
        self.paths().filter_map(move |path| Some((yaml_stem(path)?.strip_prefix(folder)?, path)))
    }

    /// The path to show a user for one of the pack's files: `root` with `path` joined to it.
    pub fn shown(&self, path: &str) -> String {
        self.root.join(path).display().to_string()
    }

    /// Reads a whole file. It fails if the file is missing, cannot be read, or is longer than `most` bytes.
    pub fn bytes(&self, path: &str, most: u64) -> Result<Cow<'_, [u8]>, Box<Problem>> {
        let fail = |cause: String| Problem::new(format!("cannot read this file: {cause}")).in_file(self.shown(path));
        let too_large = || fail(format!("it is larger than {} MB", most >> 20));
        let bytes = match self.by_path.get(path).ok_or_else(|| fail("it is not there".into()))? {
            Stored::BuiltIn(bytes) => Cow::Borrowed(*bytes),
            Stored::Draft(bytes) => Cow::Borrowed(&**bytes),
            Stored::Zipped(file) if file.size > most => return Err(too_large().into()),
            Stored::Zipped(file) => Cow::Owned(file.read().map_err(|error| fail(error.to_string()))?),
            Stored::Disk(file) if file.is_symlink() && !file.exists() => {
                return Err(fail("it is a link that leads nowhere".into()).into());
            }
            Stored::Disk(file) => Cow::Owned(read_bytes(file, most).map_err(|error| fail(error.to_string()))?),
        };
        if bytes.len() as u64 > most {
            return Err(too_large().into());
        }
        Ok(bytes)
    }

    /// Reads a file as text of the pack `pack`, whatever its encoding.
    /// It fails if the file cannot be read, is too large, or holds a zero byte.
    pub fn source(&self, pack: Name, path: &str) -> Result<Arc<Source>, Box<Problem>> {
        let text = decode(&self.bytes(path, limits::FILE_BYTES)?);
        Source { pack, path: path.to_owned(), shown: self.shown(path), text }.checked()
    }
}
