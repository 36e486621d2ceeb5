//! Installs a zipped pack: checked first, and then all of it or nothing.

use std::path::Path;

use crate::game::Request;
use crate::pack::{Files, Library, Pack, store};
use crate::problem::{Problem, Problems};

/// Gives the pack's id. A version that it replaces is kept in `replaced/` of the data folder.
pub fn install(library: &Library, home: &Path, zip: &Path) -> Result<String, Problems> {
    let fail = |cause: String| Problems::from(Problem::new(cause).in_file(zip.display()));
    if !zip.is_file() || !crate::pack::is_pack(zip) {
        return Err(fail("only a pack's zip can be installed".into()));
    }
    let pack = Pack::read(Files::open(zip)?)?;
    let errors: Vec<Problem> =
        crate::check(library, &Request::new(zip.to_string_lossy())).into_iter().filter(Problem::is_error).collect();
    if !errors.is_empty() {
        return Err(Problems(errors));
    }
    let (packs, mut place) = (home.join("packs"), home.join("packs").join(format!("{}.zip", pack.id)));
    let read =
        |path: &Path| std::fs::read(path).map_err(|error| fail(format!("cannot read {}: {error}", path.display())));
    let bytes = read(zip)?;
    match library.shelf()?.find(&pack.id).and_then(Result::ok) {
        Some(old) if old.files.built_in => return Err(fail(format!("`{}` is the id of a built-in pack", pack.id))),
        Some(old) if old.files.root.is_dir() || !old.files.root.starts_with(&packs) => {
            return Err(fail(format!(
                "the pack `{}` is already at {}, which is left alone",
                pack.id,
                old.files.root.display()
            )));
        }
        Some(old) => {
            place = old.files.root.clone();
            store(&home.join("replaced").join(format!("{}-{}.zip", old.id, old.version)), &read(&place)?)?;
        }
        None => {}
    }
    store(&place, &bytes)?;
    Ok(pack.id.to_string())
}
