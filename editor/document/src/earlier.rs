//! The versions of a pack's files that the editor has saved over or deleted. They are plain files in the data folder:
//! those of `dungeons/cellar.yaml` are `earlier/PACK/dungeons/cellar.yaml/1`, `2`, and so on.

use std::path::{Path, PathBuf};

use delvekit_game::limits;
use delvekit_game::pack::{Files, read_bytes, store};
use delvekit_game::problem::Problem;
use delvekit_game::tr;

use crate::{Body, Change};

/// How many of a file's latest versions are kept.
const KEPT: u64 = 50;

/// The folder that keeps one pack's earlier versions, up to 50 of each file.
pub struct Earlier {
    folder: PathBuf,
}

/// One file as it was before a save replaced or deleted it.
#[derive(Clone, Debug)]
pub struct Version {
    /// The file's path within its pack.
    pub path: String,
    /// Counted from 1.
    pub number: u64,
    /// Where this version is kept.
    pub file: PathBuf,
}

impl Earlier {
    /// With no data folder they are hidden in the pack's own.
    pub fn of(home: Option<&Path>, pack: &Path) -> Earlier {
        // Two packs' folders may have one name.
        let digest = xxhash_rust::xxh3::xxh3_64(pack.as_os_str().as_encoded_bytes()) as u32;
        let name = format!("{}-{digest:08x}", pack.file_name().unwrap_or_default().to_string_lossy());
        Earlier { folder: home.map_or_else(|| pack.join(".earlier"), |home| home.join("earlier").join(name)) }
    }

    pub(super) fn keep(&self, path: &str, bytes: &[u8]) -> Result<(), Box<Problem>> {
        let folder = self.folder.join(path);
        let names = folder.read_dir().into_iter().flatten().flatten().map(|entry| entry.file_name());
        let number = 1 + names.filter_map(|name| name.to_str()?.parse::<u64>().ok()).max().unwrap_or(0);
        store(&folder.join(number.to_string()), bytes)?;
        if number > KEPT {
            std::fs::remove_file(folder.join((number - KEPT).to_string())).ok();
        }
        Ok(())
    }

    /// Latest first.
    pub fn all(&self) -> Vec<Version> {
        let files = Files::open(&self.folder).unwrap_or_default();
        let version = |kept: &str| {
            let (path, number) = kept.rsplit_once('/')?;
            let file = self.folder.join(kept);
            let order = (file.metadata().ok()?.modified().ok(), number.parse::<u64>().ok()?);
            Some((std::cmp::Reverse(order), Version { path: path.to_owned(), number: order.1, file }))
        };
        let mut all: Vec<_> = files.paths().filter_map(version).collect();
        all.sort_by_key(|(order, _)| *order);
        all.into_iter().map(|(_, version)| version).collect()
    }
}

impl Version {
    /// Brings it back, as one step for a project.
    pub fn change(&self) -> Result<Change, String> {
        let bytes = read_bytes(&self.file, limits::PICTURE_BYTES)
            .map_err(|error| tr!("cannot bring back %s: %s", self.path, error))?;
        Ok(vec![(self.path.clone(), Body::of(&self.path, Some(bytes.into())))])
    }
}
