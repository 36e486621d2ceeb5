//! Installs a pack, checked first and whole or not at all, and takes one out again. No version is ever deleted.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde::Serialize;

use super::archive::{archive, zipped};
use super::inventory::kept_versions;
use crate::game::Request;
use crate::pack::{KEPT, Library, Pack, Shelf, is_pack, store};
use crate::problem::{Problem, Problems, suggest};

#[derive(Clone, Debug, Serialize)]
pub struct Installed {
    pub id: String,
    pub name: String,
    pub version: String,
    pub file: PathBuf,
    /// The version that it took the place of.
    pub replaced: Option<String>,
    /// False if it was there already.
    pub changed: bool,
    pub warnings: Vec<String>,
}

#[derive(Clone, Debug, Serialize)]
pub struct Uninstalled {
    pub id: String,
    /// Where each of its versions now is.
    pub files: Vec<PathBuf>,
}

/// The installed and built-in packs.
fn shelf_of(library: &Library, home: &Path) -> Result<Shelf, Box<Problem>> {
    library.built_in().installed_in(home).shelf()
}

/// The packs that require this one, each with the versions that it takes.
fn dependents<'a>(shelf: &'a Shelf, id: &'a str) -> impl Iterator<Item = (&'a Arc<Pack>, &'a semver::VersionReq)> {
    let packs = shelf.all().iter().filter_map(|(_, pack)| pack.as_ref().ok());
    packs.filter_map(move |pack| Some((pack, &pack.requires.iter().find(|needed| needed.id == id)?.range)))
}

/// With `force`, other files may replace those of the same version.
pub fn install(library: &Library, home: &Path, source: &Path, force: bool) -> Result<Installed, Problems> {
    let fail = |cause: String| Err(Problem::new(cause).in_file(source.display()).into());
    match source.try_exists() {
        Ok(false) => return fail("there is no such file or folder".into()),
        _ if !is_pack(source) => {
            return fail("only a pack's zip, or a folder with a pack.yaml, can be installed".into());
        }
        _ => {}
    }
    let new = archive(library, &Request::new(source.to_string_lossy()))?;
    let (shelf, packs, id) = (shelf_of(library, home)?, home.join("packs"), &new.id);
    let mut done = Installed {
        id: id.clone(),
        name: new.pack.name.clone(),
        version: new.version.clone(),
        file: packs.join(format!("{id}.zip")),
        replaced: None,
        changed: true,
        warnings: Vec::new(),
    };
    match shelf.find(id) {
        Some(Ok(old)) if old.files.built_in => return fail(format!("`{id}` is the id of a built-in pack")),
        Some(Ok(old)) if old.files.root.is_dir() => {
            return fail(format!("`{id}` is already among your packs, as the folder {}", old.files.root.display()));
        }
        Some(Ok(old)) => {
            let (bytes, _) = zipped(&old)?;
            (done.file, done.changed) = (old.files.root.clone(), bytes != new.bytes);
            let name = format!("{id}-{}.zip", old.version);
            match old.version == new.pack.version {
                _ if !done.changed => return Ok(done),
                true if force => store(&vacant(&home.join("removed"), name.as_ref()), &bytes)?,
                true => {
                    let advice = "its maker should raise `version`, or `delvekit install --force` replaces them";
                    return fail(format!("`{id}` {} is already installed, with other files; {advice}", old.version));
                }
                false => store(&packs.join(KEPT).join(name), &bytes)?,
            }
            done.replaced = Some(old.version.to_string());
            let is_older = new.pack.version < old.version;
            done.warnings.extend(is_older.then(|| format!("this is older than {}, which it replaces", old.version)));
        }
        _ if done.file.exists() => {
            return fail(format!("{} is in the way, and is not this pack; move it first", done.file.display()));
        }
        _ => {}
    }
    store(&done.file, &new.bytes)?;
    // Saves of this version now use the installed one.
    std::fs::remove_file(packs.join(KEPT).join(new.file_name())).ok();
    let broken = dependents(&shelf, id).filter(|(_, range)| !range.matches(&new.pack.version));
    done.warnings.extend(
        broken.map(|(pack, range)| format!("`{}` needs `{id}` {range}, so it cannot start a new game", pack.id)),
    );
    let borrowed = new.pack.requires.iter().filter(|needed| shelf.find(&needed.id).is_none());
    done.warnings.extend(borrowed.map(|needed| format!("it needs `{}`, which is not installed yet", needed.id)));
    Ok(done)
}

/// A path in the folder that nothing has.
fn vacant(folder: &Path, name: &std::ffi::OsStr) -> PathBuf {
    let numbered = (2..).map(|number: u32| folder.join(format!("{number}-{}", name.to_string_lossy())));
    [folder.join(name)].into_iter().chain(numbered).find(|path| !path.exists()).unwrap_or_default()
}

/// Moves a pack and its kept versions to `removed/`. With `force`, even if another pack needs it.
pub fn uninstall(library: &Library, home: &Path, id: &str, force: bool) -> Result<Uninstalled, Box<Problem>> {
    let (shelf, packs, removed) = (shelf_of(library, home)?, home.join("packs"), home.join("removed"));
    let place = |(known, pack): &(String, crate::pack::Opened)| match pack {
        _ if known != id => None,
        Ok(pack) => Some(pack.files.root.clone()).filter(|_| !pack.files.built_in),
        Err(_) => [packs.join(format!("{id}.zip")), packs.join(id)].into_iter().find(|path| path.exists()),
    };
    let kept = kept_versions(home, id).into_iter().map(|(_, zip)| zip);
    let places: Vec<PathBuf> = shelf.all().iter().filter_map(place).chain(kept).collect();
    let users: Vec<String> = dependents(&shelf, id).map(|(pack, _)| format!("`{}`", pack.id)).collect();
    let refusal = match places.is_empty() {
        true if shelf.find(id).is_some() => Some(format!("`{id}` is built in, and cannot be uninstalled")),
        true => {
            let own =
                shelf.ids().filter(|id| !shelf.find(id).is_some_and(|pack| pack.is_ok_and(|pack| pack.files.built_in)));
            Some(format!("no pack `{id}` is installed{}", suggest(id, own)))
        }
        false if !users.is_empty() && !force => {
            Some(format!("`{id}` is needed by {}; --force uninstalls it all the same", users.join(", ")))
        }
        false => None,
    };
    refusal.map_or(Ok(()), |cause| Err(Box::new(Problem::new(cause))))?;
    let set_aside = |from: &PathBuf| {
        let to = vacant(&removed, from.file_name().unwrap_or_default());
        let moved = std::fs::create_dir_all(&removed).and_then(|()| std::fs::rename(from, &to));
        moved
            .map(|()| to)
            .map_err(|error| Problem::new(format!("cannot move this: {error}")).in_file(from.display()).into())
    };
    Ok(Uninstalled { id: id.to_owned(), files: places.iter().map(set_aside).collect::<Result<_, Box<Problem>>>()? })
}
