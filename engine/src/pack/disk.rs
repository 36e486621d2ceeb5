//! Reading and writing whole files. Every file of the user's goes through here.

use std::io::{Error, ErrorKind, Read, Write};
use std::path::Path;

use super::decode;
use crate::problem::Problem;

/// A plain file of at most so many bytes. A device or a pipe might never end.
pub fn read_bytes(file: &Path, most: u64) -> std::io::Result<Vec<u8>> {
    let (about, mut bytes) = (file.metadata()?, Vec::new());
    if !about.is_file() {
        return Err(Error::other("it is not a file"));
    }
    if about.len() > most || std::fs::File::open(file)?.take(most + 1).read_to_end(&mut bytes)? as u64 > most {
        return Err(Error::new(ErrorKind::FileTooLarge, format!("it is larger than {} MB", most >> 20)));
    }
    Ok(bytes)
}

/// In whatever encoding and line ends it was saved with.
pub fn read_text(file: &Path, most: u64) -> std::io::Result<String> {
    read_bytes(file, most).map(|bytes| decode(&bytes))
}

/// Writes a whole file or nothing.
#[doc(hidden)]
pub fn store(file: &Path, bytes: &[u8]) -> Result<(), Box<Problem>> {
    let write = || -> std::io::Result<()> {
        // A link stays a link, and the file keeps its permissions.
        let file = file.canonicalize().unwrap_or_else(|_| file.to_owned());
        let folder = file.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
        std::fs::create_dir_all(folder)?;
        let mut draft = tempfile::Builder::new().make_in(folder, |path| std::fs::File::create_new(path))?;
        draft.write_all(bytes)?;
        if let Ok(old) = file.metadata() {
            draft.as_file().set_permissions(old.permissions())?;
        }
        draft.as_file().sync_all()?;
        draft.persist(&file).map_err(|failed| failed.error)?;
        // So that the new name outlasts a power cut. Not every system lets a folder be opened.
        std::fs::File::open(folder).and_then(|folder| folder.sync_all()).ok();
        Ok(())
    };
    write().map_err(|error| Problem::new(format!("cannot write this file: {error}")).in_file(file.display()).into())
}
