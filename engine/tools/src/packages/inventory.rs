//! Every pack on offer, and where it is from.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use delvekit_game::pack::{KEPT, Library, LibraryInternals};
use delvekit_game::problem::Problem;
use semver::Version;
use serde::Serialize;

/// One pack that the library offers, whether it is installed, built in or in a folder of mods.
#[derive(Clone, Debug, Default, Serialize)]
pub struct InstalledPack {
    /// The id that it is found by, which a hidden pack shares with an earlier one.
    pub id: String,
    /// The name that people see. None if the pack cannot be opened.
    pub name: Option<String>,
    /// Its version, such as `1.2.0`. None if the pack cannot be opened.
    pub version: Option<String>,
    /// `built-in`, `installed` or `mods`.
    pub source: &'static str,
    /// Its folder or zip, or the file at fault if it cannot be opened. None if it is built in.
    pub path: Option<PathBuf>,
    /// Whether it is a rule set. False if the pack cannot be opened.
    pub ruleset: bool,
    /// Its campaigns and dungeons.
    pub targets: Vec<String>,
    /// Other versions, kept for the saves that use them.
    pub kept: Vec<String>,
    /// Another pack of the same id is found first.
    pub hidden: bool,
    /// Why it cannot be opened.
    pub problem: Option<Problem>,
}

/// Oldest first, each with its zip.
pub(super) fn kept_versions(home: &Path, id: &str) -> Vec<(Version, PathBuf)> {
    let version = |zip: PathBuf| {
        let name = zip.file_name()?.to_str()?.strip_prefix(id)?.strip_prefix('-')?;
        Some((name.strip_suffix(".zip")?.parse().ok()?, zip))
    };
    let files = home.join("packs").join(KEPT).read_dir().into_iter().flatten().flatten();
    files.filter_map(|file| version(file.path())).collect::<BTreeSet<_>>().into_iter().collect()
}

/// In the order that they are searched.
pub fn inventory(library: &Library, home: Option<&Path>) -> Result<Vec<InstalledPack>, Box<Problem>> {
    let pack_index = library.pack_index()?;
    let mut met = BTreeSet::new();
    let mut all = Vec::new();
    for (id, opened) in pack_index.all() {
        let mut one = InstalledPack { id: id.clone(), hidden: !met.insert(id), ..InstalledPack::default() };
        match opened {
            Ok(pack) => {
                one.name = Some(pack.name.clone());
                one.version = Some(pack.version.to_string());
                one.ruleset = pack.ruleset;
                one.targets = pack.campaigns().chain(pack.dungeons()).map(|(name, _)| format!("{id}:{name}")).collect();
                one.problem = pack.problems.iter().find(|problem| problem.is_error()).cloned();
                one.path = (!pack.files.built_in).then(|| pack.files.root.clone());
            }
            Err(problem) => {
                one.path = problem.file.as_ref().map(PathBuf::from);
                one.problem = Some(*problem.clone());
            }
        }
        let home = home.filter(|home| one.path.as_ref().is_some_and(|path| path.starts_with(home.join("packs"))));
        one.kept =
            home.iter().flat_map(|home| kept_versions(home, id)).map(|(version, _)| version.to_string()).collect();
        one.source = match (home, &one.path) {
            (Some(_), _) => "installed",
            (None, Some(_)) => "mods",
            (None, None) => "built-in",
        };
        all.push(one);
    }
    Ok(all)
}
