//! Reading and writing whole files. Every file of the user's goes through here.

use std::fmt::Display;
use std::fs::File;
use std::io::{Error, ErrorKind, Read, Write};
use std::path::{Component, Path, PathBuf};

use tempfile::NamedTempFile;

use super::decode;
use crate::problem::Problem;

/// A plain file of at most so many bytes. A device or a pipe might never end.
pub fn read_bytes(file: &Path, most: u64) -> std::io::Result<Vec<u8>> {
    let (about, mut bytes) = (file.metadata()?, Vec::new());
    if !about.is_file() {
        return Err(Error::other("it is not a file"));
    }
    if about.len() > most || File::open(file)?.take(most + 1).read_to_end(&mut bytes)? as u64 > most {
        return Err(Error::new(ErrorKind::FileTooLarge, format!("it is larger than {} MB", most >> 20)));
    }
    Ok(bytes)
}

/// In whatever encoding and line ends it was saved with.
pub fn read_text(file: &Path, most: u64) -> std::io::Result<String> {
    read_bytes(file, most).map(|bytes| decode(&bytes))
}

/// A file that is being written beside its place. Until it is finished, whatever is in that place stays as it was.
pub struct Draft {
    /// The path as it was given, for messages.
    shown: PathBuf,
    place: PathBuf,
    written: NamedTempFile,
}

pub(super) fn unwritable(file: &Path, cause: impl Display) -> Box<Problem> {
    Problem::new(format!("cannot write this file: {cause}")).in_file(file.display()).into()
}

pub(super) fn folder_of(file: &Path) -> &Path {
    file.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

impl Draft {
    /// Starts an empty temporary file that will become `file`.
    /// It fails if `file` is read-only or is not a plain file, or if nothing can be written beside it.
    pub fn begin(file: &Path) -> Result<Draft, Box<Problem>> {
        let begin = || -> std::io::Result<Draft> {
            // A link stays a link, and the file keeps its permissions.
            let place = dunce::canonicalize(file).unwrap_or_else(|_| file.to_owned());
            let old = place.metadata().ok();
            if old.as_ref().is_some_and(|old| !old.is_file()) {
                return Err(Error::other("something other than a file has its name"));
            }
            if old.as_ref().is_some_and(|old| old.permissions().readonly()) {
                return Err(Error::other("it is read-only"));
            }
            // Folders that are missing are made only once the file is whole.
            let nearest = folder_of(&place).ancestors().find(|folder| folder.exists()).unwrap_or(Path::new("."));
            if !nearest.is_dir() {
                return Err(Error::other(format!("{} is not a folder", nearest.display())));
            }
            let written = tempfile::Builder::new().make_in(nearest, |path| File::create_new(path))?;
            if let Some(old) = old {
                written.as_file().set_permissions(old.permissions())?;
            }
            Ok(Draft { shown: file.to_owned(), place, written })
        };
        begin().map_err(|error| unwritable(file, error))
    }

    /// One that has all its bytes safely on the disk.
    pub fn of(file: &Path, bytes: &[u8]) -> Result<Draft, Box<Problem>> {
        let mut draft = Draft::begin(file)?;
        draft.write_all(bytes).and_then(|()| draft.flush()).map_err(|error| unwritable(file, error))?;
        Ok(draft)
    }

    /// Puts it in its place. Flush it first.
    pub fn finish(self) -> Result<(), Box<Problem>> {
        let folder = folder_of(&self.place);
        std::fs::create_dir_all(folder).map_err(|error| unwritable(&self.shown, error))?;
        self.written.persist(&self.place).map_err(|failed| unwritable(&self.shown, failed.error))?;
        // So that the new name outlasts a power cut. Not every system lets a folder be opened.
        File::open(folder).and_then(|folder| folder.sync_all()).ok();
        Ok(())
    }
}

impl Write for Draft {
    fn write(&mut self, bytes: &[u8]) -> std::io::Result<usize> {
        self.written.as_file_mut().write(bytes)
    }

    fn flush(&mut self) -> std::io::Result<()> {
        self.written.as_file().sync_all()
    }
}

/// Writes a whole file or nothing. For a file that a user has named, there is [`Output`](super::Output).
pub fn store(file: &Path, bytes: &[u8]) -> Result<(), Box<Problem>> {
    Draft::of(file, bytes)?.finish()
}

/// Writes several files in their order, and none until all of them have found room.
pub fn store_all<B: AsRef<[u8]>>(files: impl IntoIterator<Item = (PathBuf, B)>) -> Result<(), Box<Problem>> {
    let drafts = files.into_iter().map(|(file, bytes)| Draft::of(&file, bytes.as_ref()));
    drafts.collect::<Result<Vec<Draft>, _>>()?.into_iter().try_for_each(Draft::finish)
}

/// A full path with no `.` or `..`. It does not look at the disk: on Windows that could reach out to another machine.
pub fn plain(path: &Path) -> PathBuf {
    let mut plain = PathBuf::new();
    for part in std::path::absolute(path).unwrap_or_default().components() {
        match part {
            Component::ParentDir => _ = plain.pop(),
            Component::CurDir => {}
            part => plain.push(part),
        }
    }
    plain
}

/// Moves a file or a folder into another folder, under a name that nothing there has. Gives where it now is.
pub fn move_into(folder: &Path, from: &Path) -> Result<PathBuf, Box<Problem>> {
    let name = from.file_name().unwrap_or_default();
    let mut to = folder.join(name);
    let mut number = 1;
    while to.exists() {
        number += 1;
        let stem = from.file_stem().unwrap_or_default().to_string_lossy();
        let ending = from.extension().map(|ending| format!(".{}", ending.to_string_lossy())).unwrap_or_default();
        to = folder.join(format!("{stem} ({number}){ending}"));
    }
    match std::fs::create_dir_all(folder).and_then(|()| std::fs::rename(from, &to)) {
        Ok(()) => Ok(to),
        Err(error) => Err(Problem::new(format!("cannot move this: {error}")).in_file(from.display()).into()),
    }
}

/// A path as people type or paste one: perhaps in quotes, or from `~`.
pub fn typed_path(typed: &str) -> PathBuf {
    let path = typed.trim().trim_matches(['"', '\'']);
    let path = path.strip_prefix("file://").unwrap_or(path);
    match path.strip_prefix("~/").zip(std::env::home_dir()) {
        Some((rest, home)) => home.join(rest),
        None => path.into(),
    }
}
