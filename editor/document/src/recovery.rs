//! A copy of unsaved work, kept as plain files in the user's data folder, for after a crash.
//!
//! Each editor has a folder of its own and holds a lock in it, so a folder whose lock is free has been abandoned.

use std::collections::BTreeMap;
use std::fs::File;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use delvekit_game::pack::{Files, store};
use delvekit_game::problem::Problem;
use delvekit_game::tr;

use crate::{Body, Change, Review};

/// One running editor's copy of its unsaved work, which is locked for as long as this lives.
pub struct Recovery {
    folder: PathBuf,
    lock: File,
    kept: BTreeMap<String, Arc<[u8]>>,
}

impl Recovery {
    /// Makes and locks a new folder under `recovery` in the data folder `home`. Fails if that cannot be written.
    pub fn begin(home: &Path, pack: &Path) -> Result<Recovery, Box<Problem>> {
        let all = home.join("recovery");
        let begin = || -> std::io::Result<Recovery> {
            std::fs::create_dir_all(&all)?;
            let folder = tempfile::Builder::new().prefix("edits-").tempdir_in(&all)?.keep();
            let lock = File::create(folder.join("lock"))?;
            lock.lock()?;
            std::fs::write(folder.join("pack"), pack.to_string_lossy().as_bytes())?;
            Ok(Recovery { folder, lock, kept: BTreeMap::new() })
        };
        Ok(begin().map_err(|error| {
            Problem::new(format!("cannot keep a copy of unsaved work: {error}")).in_file(all.display())
        })?)
    }

    /// Brings the copy into line with what is unsaved.
    pub fn keep(&mut self, review: &Review) -> Result<(), Box<Problem>> {
        let place = |path: &str| self.folder.join("files").join(path);
        let unsaved = review.drafts.files.iter().filter_map(|(path, bytes)| Some((path.clone(), bytes.clone()?)));
        let unsaved: BTreeMap<String, Arc<[u8]>> = unsaved.collect();
        for (path, bytes) in unsaved.iter().filter(|(path, bytes)| self.kept.get(*path) != Some(bytes)) {
            store(&place(path), bytes)?;
            if let Ok(base) = std::fs::read(review.drafts.root.join(path)) {
                store(&self.folder.join("bases").join(path), &base)?;
            }
        }
        for path in self.kept.keys().filter(|path| !unsaved.contains_key(*path)) {
            std::fs::remove_file(place(path)).ok();
        }
        self.kept = unsaved;
        Ok(())
    }

    /// For when the work has been saved or given up. Merely dropping this leaves the copy.
    pub fn end(self) {
        drop(self.lock);
        std::fs::remove_dir_all(self.folder).ok();
    }
}

/// Unsaved work that an editor left behind.
#[derive(Clone, Debug)]
pub struct Abandoned {
    folder: PathBuf,
    /// The folder of the pack that was being edited.
    pub pack: PathBuf,
    /// Each path, and whether the pack's own file has been saved since.
    pub files: Vec<(String, bool)>,
}

impl Abandoned {
    /// All the work left in the data folder by editors that are no longer running.
    /// A copy in which nothing differs from its pack is deleted instead.
    pub fn all(home: &Path) -> Vec<Abandoned> {
        let folders = std::fs::read_dir(home.join("recovery")).into_iter().flatten().flatten();
        let mut all: Vec<Abandoned> = folders.filter_map(|folder| Abandoned::read(folder.path())).collect();
        all.extract_if(.., |one| one.files.is_empty()).for_each(Abandoned::discard);
        all.sort_by(|a, b| a.folder.cmp(&b.folder));
        all
    }

    fn read(folder: PathBuf) -> Option<Abandoned> {
        let pack = PathBuf::from(std::fs::read_to_string(folder.join("pack")).ok()?);
        File::open(folder.join("lock")).ok()?.try_lock().ok()?;
        let copies = folder.join("files");
        let listed = if copies.exists() { Files::open(&copies).ok()? } else { Files::default() };
        let changed = |file: PathBuf| file.metadata().and_then(|file| file.modified()).ok();
        let differs = |path: &&str| std::fs::read(pack.join(path)).ok() != std::fs::read(copies.join(path)).ok();
        let files = listed
            .paths()
            .filter(differs)
            .map(|path| (path.to_owned(), changed(pack.join(path)) > changed(copies.join(path))));
        Some(Abandoned { files: files.collect(), folder, pack })
    }

    /// The files, as one step for a project.
    pub fn change(&self) -> Result<Change, String> {
        let read = |(path, _): &(String, bool)| {
            let bytes = std::fs::read(self.folder.join("files").join(path))
                .map_err(|error| tr!("cannot recover %s: %s", path, error))?;
            Ok((path.clone(), Body::of(path, Some(bytes.into()))))
        };
        self.files.iter().map(read).collect()
    }

    /// What each file that has been saved since was, when the work on it was done.
    pub fn bases(&self) -> impl Iterator<Item = (&str, Arc<[u8]>)> {
        let outdated = self.files.iter().filter(|(_, outdated)| *outdated);
        outdated
            .filter_map(|(path, _)| Some((&**path, std::fs::read(self.folder.join("bases").join(path)).ok()?.into())))
    }

    /// Deletes the copy for good, if it can. The pack itself is not touched.
    pub fn discard(self) {
        std::fs::remove_dir_all(self.folder).ok();
    }
}
