//! Every pack on offer, and where it is from.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use delvekit_game::pack::{KEPT, Library};
use delvekit_game::problem::Problem;
use semver::Version;
use serde::Serialize;

#[derive(Clone, Debug, Default, Serialize)]
pub struct InstalledPack {
    pub id: String,
    pub name: Option<String>,
    pub version: Option<String>,
    /// `built-in`, `installed` or `mods`.
    pub source: &'static str,
    pub path: Option<PathBuf>,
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
