//! A zipped pack. Its files are unpacked one at a time, when they are read, so a pack that is not played costs little.

use std::collections::BTreeMap;
use std::error::Error;
use std::fs::File;
use std::io::{BufReader, Read};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use unicode_normalization::UnicodeNormalization;
use zip::ZipArchive;

use super::file_names::{folded, is_litter, yaml_stem};
use crate::limits;

type Archive = ZipArchive<BufReader<File>>;

#[derive(Debug)]
struct Zip {
    file: PathBuf,
    /// Kept open once a file has been read, so that a game goes on under the version that it began with.
    archive: Mutex<Option<Archive>>,
}

/// One file in a zip.
#[derive(Clone, Debug)]
pub struct Zipped {
    zip: Arc<Zip>,
    index: usize,
    checksum: u32,
    /// As the zip states it.
    pub size: u64,
}

fn open(file: &Path) -> Result<Archive, Box<dyn Error>> {
    Ok(ZipArchive::new(BufReader::new(File::open(file)?))?)
}

impl Zipped {
    /// The files of the pack in a zip, by their paths within that pack.
    pub fn list(file: &Path) -> Result<BTreeMap<String, Zipped>, Box<dyn Error>> {
        let mut archive = open(file)?;
        if archive.has_duplicate_names() {
            return Err("two of its entries have the same name".into());
        }
        let zip = Arc::new(Zip { file: file.to_owned(), archive: Mutex::default() });
        let mut all = BTreeMap::new();
        let mut names = BTreeMap::new();
        let mut room = limits::ARCHIVE_BYTES;
        for index in 0..archive.len() {
            let entry = archive.by_index_raw(index)?;
            // macOS writes an accent apart from its letter.
            let path: String = entry.name()?.replace('\\', "/").nfc().collect();
            let escapes = |part: &str| part == ".." || matches!(part.as_bytes(), [_, b':', ..]);
            if entry.is_symlink() || path.starts_with('/') || path.split('/').any(escapes) {
                return Err(format!("the entry `{path}` leads out of the pack").into());
            }
            let path = path.trim_start_matches("./").to_owned();
            if entry.is_dir() || path.split('/').any(is_litter) {
                continue;
            }
            if let Some(twin) = names.insert(folded(&path), path.clone()) {
                return Err(format!("the entries `{twin}` and `{path}` differ only by case").into());
            }
            let too_large = || format!("it unpacks to more than {} MB", limits::ARCHIVE_BYTES >> 20);
            room = room.checked_sub(entry.size()).ok_or_else(too_large)?;
            all.insert(path, Zipped { zip: zip.clone(), index, checksum: entry.crc32(), size: entry.size() });
        }
        let wrapper = wrapper(all.keys())?;
        Ok(all.into_iter().filter_map(|(path, file)| Some((path.strip_prefix(&wrapper)?.to_owned(), file))).collect())
    }

    pub fn read(&self) -> Result<Vec<u8>, Box<dyn Error>> {
        let mut kept = self.zip.archive.lock().unwrap_or_else(PoisonError::into_inner);
        let archive = match &mut *kept {
            Some(archive) => archive,
            closed => closed.insert(open(&self.zip.file)?),
        };
        let entry = archive.by_index(self.index)?;
        if entry.crc32() != self.checksum {
            return Err("its zip has changed since it was opened".into());
        }
        let mut bytes = Vec::new();
        // The limits were held against the stated size, which may be false.
        if entry.take(self.size + 1).read_to_end(&mut bytes)? as u64 > self.size {
            return Err("it unpacks to more than its zip says".into());
        }
        Ok(bytes)
    }

    /// Lets go of the zip until it is next read. A system allows only so many open files.
    pub fn close(&self) {
        self.zip.archive.lock().unwrap_or_else(PoisonError::into_inner).take();
    }
}

/// Archivers often wrap the pack in a folder.
fn wrapper<'a>(paths: impl Iterator<Item = &'a String>) -> Result<String, String> {
    let manifests = paths.filter_map(|path| yaml_stem(path)?.strip_suffix("pack"));
    let mut folders: Vec<&str> = manifests.filter(|folder| folder.is_empty() || folder.ends_with('/')).collect();
    folders.sort_by_key(|folder| folder.matches('/').count());
    let wrapper = folders.first().copied().unwrap_or_default();
    match folders.iter().find(|folder| !folder.starts_with(wrapper)) {
        Some(other) => {
            Err(format!("it holds more than one pack, `{wrapper}` and `{other}`; unzip it, and use each folder"))
        }
        None => Ok(wrapper.to_owned()),
    }
}
