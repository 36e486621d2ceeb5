//! Installs a pack, checked first and whole or not at all, and takes one out again. No version is ever deleted.

use std::fs::File;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use delvekit_game::game::Request;
use delvekit_game::pack::{
    Dependency, Files, KEPT, Library, LibraryInternals, Pack, PackIndex, is_pack, move_into, store,
};
use delvekit_game::problem::{Problem, Problems, suggest};
use serde::Serialize;

use super::archive::{archive, zipped};
use super::inventory::kept_versions;

/// What came of installing a pack.
#[derive(Clone, Debug, Serialize)]
pub struct Installed {
    /// The pack's id, from its manifest.
    pub id: String,
    /// The name that people see.
    pub name: String,
    /// The version that is now installed.
    pub version: String,
    /// Where its zip is, among the user's packs.
    pub file: PathBuf,
    /// The version that it took the place of.
    pub replaced: Option<String>,
    /// False if it was there already.
    pub changed: bool,
    /// What the user should know, such as files left out, a downgrade, or a required pack that is missing.
    pub warnings: Vec<String>,
}

/// What came of uninstalling a pack.
#[derive(Clone, Debug, Serialize)]
pub struct Uninstalled {
    /// The id of the pack that was taken out.
    pub id: String,
    /// Where each of its versions now is.
    pub files: Vec<PathBuf>,
}

/// The installed and built-in packs.
fn shelf_of(library: &Library, home: &Path) -> Result<PackIndex, Box<Problem>> {
    library.built_in().installed_in(home).pack_index()
}

/// The packs that require this one, each with the versions that it takes.
fn dependents<'a>(pack_index: &'a PackIndex, id: &'a str) -> impl Iterator<Item = (&'a Arc<Pack>, &'a Dependency)> {
    let packs = pack_index.all().iter().filter_map(|(_, pack)| pack.as_ref().ok());
    packs.filter_map(move |pack| Some((pack, pack.requires.iter().find(|needed| needed.id == id)?)))
}

/// Waits until no other program is installing or uninstalling, and keeps them out until it is dropped.
fn take_turn(home: &Path) -> Result<File, Box<Problem>> {
    let packs = home.join("packs");
    let lock = || -> std::io::Result<File> {
        std::fs::create_dir_all(&packs)?;
        let file = File::options().create(true).append(true).read(true).open(packs.join(".lock"))?;
        file.lock()?;
        Ok(file)
    };
    lock().map_err(|error| Problem::new(format!("cannot change your packs: {error}")).in_file(packs.display()).into())
}

/// What installing a pack would take the place of.
#[derive(Clone, Debug)]
pub struct Replacement {
    /// The pack's name.
    pub name: String,
    /// The version that is installed.
    pub old: semver::Version,
    /// The version that is offered, which may be the same one with other files.
    pub new: semver::Version,
}

/// None if no such pack is installed, if it is there just as it is, or if it cannot be installed at all.
pub fn replacement(library: &Library, home: &Path, source: &Path) -> Option<Replacement> {
    let new = archive(library, &Request::new(source.to_string_lossy())).ok()?;
    let old = shelf_of(library, home).ok()?.find(&new.id)?.ok().filter(|old| old.files.root.is_file())?;
    let differs = zipped(&old.files).is_ok_and(|zipped| zipped.bytes != new.bytes);
    differs.then(|| Replacement {
        name: new.pack.name.clone(),
        old: old.version.clone(),
        new: new.pack.version.clone(),
    })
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
    let _turn = take_turn(home)?;
    let pack_index = shelf_of(library, home)?;
    let packs = home.join("packs");
    let id = &new.id;
    let mut done = Installed {
        id: id.clone(),
        name: new.pack.name.clone(),
        version: new.version.clone(),
        file: packs.join(format!("{id}.zip")),
        replaced: None,
        changed: true,
        warnings: Vec::new(),
    };
    done.warnings.extend(new.left_out.iter().map(|path| format!("left out: {path}")));
    let old = match pack_index.find(id) {
        Some(Ok(old)) if old.files.built_in => return fail(format!("`{id}` is the id of a built-in pack")),
        Some(Ok(old)) if old.files.root.is_dir() => {
            return fail(format!("`{id}` is already among your packs, as the folder {}", old.files.root.display()));
        }
        Some(Ok(old)) => Some(old),
        _ if done.file.exists() => {
            return fail(format!("{} is in the way, and is not this pack; move it first", done.file.display()));
        }
        _ => None,
    };
    // This version may be here already: installed, or kept for saves.
    let kept = packs.join(KEPT).join(new.file_name());
    let installed = old.as_ref().filter(|old| old.version == new.pack.version);
    let is_same = |files: &Files| zipped(files).is_ok_and(|zipped| zipped.bytes == new.bytes);
    let kept_differs = kept.exists() && !Files::open(&kept).is_ok_and(|files| is_same(&files));
    if let Some(old) = &old {
        done.file = old.files.root.clone();
    }
    if installed.is_some_and(|old| is_same(&old.files)) {
        return Ok(Installed { changed: false, ..done });
    }
    if (installed.is_some() || kept_differs) && !force {
        let advice = "its maker should raise `version`, or `delvekit install --force` replaces them";
        return fail(format!("`{id}` {} is already installed, with other files; {advice}", new.version));
    }
    let removed = home.join("removed");
    if let Some(old) = &old {
        let copy = packs.join(KEPT).join(format!("{id}-{}.zip", old.version));
        if copy.exists() {
            move_into(&removed, &copy)?;
        }
        store(&copy, &zipped(&old.files)?.bytes)?;
        done.replaced = Some(old.version.to_string());
        if new.pack.version < old.version {
            done.warnings.push(format!("this is older than {}, which it replaces", old.version));
        }
    }
    store(&done.file, &new.bytes)?;
    // Saves of this version now use the installed one.
    if installed.is_some() || kept_differs {
        move_into(&removed, &kept)?;
    } else {
        std::fs::remove_file(&kept).ok();
    }
    for (pack, needed) in dependents(&pack_index, id).filter(|(_, needed)| !needed.takes(&new.pack.version)) {
        done.warnings.push(format!("`{}` needs `{id}` {}, so it cannot start a new game", pack.id, needed.range));
    }
    let borrowed = new.pack.requires.iter().filter(|needed| pack_index.find(&needed.id).is_none());
    done.warnings.extend(borrowed.map(|needed| format!("it needs `{}`, which is not installed yet", needed.id)));
    Ok(done)
}

/// Moves a pack and its kept versions to `removed/`. With `force`, even if another pack needs it.
pub fn uninstall(library: &Library, home: &Path, id: &str, force: bool) -> Result<Uninstalled, Box<Problem>> {
    let _turn = take_turn(home)?;
    let pack_index = shelf_of(library, home)?;
    let packs = home.join("packs");
    let removed = home.join("removed");
    let place = |(known, pack): &(String, delvekit_game::pack::Opened)| match pack {
        _ if known != id => None,
        Ok(pack) => Some(pack.files.root.clone()).filter(|_| !pack.files.built_in),
        Err(_) => [packs.join(format!("{id}.zip")), packs.join(id)].into_iter().find(|path| path.exists()),
    };
    let kept = kept_versions(home, id).into_iter().map(|(_, zip)| zip);
    let places: Vec<PathBuf> = pack_index.all().iter().filter_map(place).chain(kept).collect();
    let users: Vec<String> = dependents(&pack_index, id).map(|(pack, _)| format!("`{}`", pack.id)).collect();
    let refusal = match places.is_empty() {
        true if pack_index.find(id).is_some() => Some(format!("`{id}` is built in, and cannot be uninstalled")),
        true => {
            let own = pack_index
                .ids()
                .filter(|id| !pack_index.find(id).is_some_and(|pack| pack.is_ok_and(|pack| pack.files.built_in)));
            Some(format!("no pack `{id}` is installed{}", suggest(id, own)))
        }
        false if !users.is_empty() && !force => {
            Some(format!("`{id}` is needed by {}; --force uninstalls it all the same", users.join(", ")))
        }
        false => None,
    };
    refusal.map_or(Ok(()), |cause| Err(Box::new(Problem::new(cause))))?;
    let files = places.iter().map(|from| move_into(&removed, from)).collect::<Result<_, _>>()?;
    Ok(Uninstalled { id: id.to_owned(), files })
}
