//! The files that a map refers to. A map is a stranger's, so it gets only those in its own folder, or in one that the
//! user has allowed: any other picture would be copied into a pack that is then shared.

use std::cell::RefCell;
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use delvekit_game::limits;
use delvekit_game::pack::{plain, read_bytes};

/// The folders from which one map may read files, and a record of the files that it was refused.
pub struct Folders {
    /// The map's own.
    pub own: PathBuf,
    /// Each as it is written, and as it is once links are followed.
    allowed: Vec<PathBuf>,
    /// The files that were asked for and not given.
    withheld: RefCell<BTreeSet<PathBuf>>,
}

impl Folders {
    /// Allows the folder of the file `map` and each of `allowed`, with all that is below them.
    pub fn new(map: &Path, allowed: &[PathBuf]) -> Folders {
        let own = plain(map).parent().map(Path::to_owned).unwrap_or_default();
        let written = allowed.iter().map(|folder| plain(folder)).chain([own.clone()]);
        let allowed = written.flat_map(|folder| [dunce::canonicalize(&folder).ok(), Some(folder)]).flatten().collect();
        Folders { own, allowed, withheld: RefCell::default() }
    }

    /// Where a file is that another, in `folder`, names.
    pub fn locate(folder: &Path, name: &str) -> PathBuf {
        plain(&folder.join(name.replace('\\', "/")))
    }

    /// Gives why it cannot be had, to follow the file's name.
    pub fn read(&self, file: &Path) -> Result<Vec<u8>, String> {
        let unreadable = |error: std::io::Error| format!("cannot be read: {error}");
        self.admit(file)?;
        let real = dunce::canonicalize(file).map_err(unreadable)?;
        self.admit(&real)?;
        read_bytes(&real, limits::MAP_BYTES).map_err(unreadable)
    }

    fn admit(&self, file: &Path) -> Result<(), String> {
        if self.allowed.iter().any(|folder| file.starts_with(folder)) {
            return Ok(());
        }
        let folder = file.parent().unwrap_or(file);
        self.withheld.borrow_mut().insert(file.to_owned());
        Err(format!("lies outside the map's folder; `--allow {}` lets the map use it", folder.display()))
    }

    pub(crate) fn withheld(&self) -> Vec<PathBuf> {
        self.withheld.borrow().iter().cloned().collect()
    }
}
