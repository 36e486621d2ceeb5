//! One pack: its id, version, dependencies, settings and files.

use semver::{Version, VersionReq};

use super::fields::Schema;
use super::files::Files;
use super::{Origin, Yaml};
use crate::name::Name;
use crate::problem::Problem;

/// Another pack, and the versions of it that are meant.
#[derive(Clone, Debug)]
pub struct Dependency {
    /// The other pack's id.
    pub id: Name,
    /// The versions that are meant: all of them, if no range is written.
    pub range: VersionReq,
    /// The line that names the other pack.
    pub at: Origin,
}

impl Dependency {
    /// A pre-release counts as the release that it leads to, except beside another pre-release of the same.
    pub fn takes(&self, version: &Version) -> bool {
        let release = Version::new(version.major, version.minor, version.patch);
        self.range.comparators.iter().all(|bound| {
            let is_beside = !bound.pre.is_empty()
                && (bound.major, bound.minor, bound.patch) == (version.major, Some(version.minor), Some(version.patch));
            bound.matches(if is_beside { version } else { &release })
        })
    }
}

/// A pack's manifest and the list of its files. Making one runs no script and reads no content.
#[derive(Clone, Debug)]
pub struct Pack {
    /// What other packs and commands call it. If the manifest gives none, the name of its folder or zip stands in.
    pub id: Name,
    /// What people call it. If the manifest gives no name, it is made from the id.
    pub name: String,
    /// The manifest's version, or 0.0.0 if that is missing or cannot be read.
    pub version: Version,
    /// The manifest's plain fields, such as its description.
    pub fields: crate::value::Fields,
    /// The packs that it needs, and loads after, sorted by id.
    pub requires: Vec<Dependency>,
    /// Packs that it loads after if they are active. Their versions must then be in range.
    pub optional: Vec<Dependency>,
    /// The packs, and versions of them, that it cannot be used with.
    pub conflicts: Vec<Dependency>,
    /// What players may change, each declared as a field with a default.
    pub settings: Schema,
    /// It is a whole game. At most one such pack may be active.
    pub ruleset: bool,
    /// The heroes who take a dungeon's bare start squares, as written. Only a rule set's are used.
    pub party: Option<Yaml>,
    /// The path of the picture that stands for it, as written and not yet checked.
    pub cover: Option<Yaml>,
    /// The map from its old ids to their new ones, as written, so that a problem can name its line.
    pub aliases: Option<Yaml>,
    /// The manifest's `id` line, or its first line if it has none.
    pub at: Origin,
    /// All its files, the manifest included.
    pub files: Files,
    /// What is wrong with the manifest. It matters only if the pack is wanted.
    pub problems: Vec<Problem>,
}

impl Pack {
    /// Reads one of the pack's YAML files.
    pub fn yaml(&self, path: &str, problems: &mut Vec<Problem>) -> Option<Yaml> {
        let source = self.files.source(self.id, path).map_err(|problem| problems.push(*problem)).ok()?;
        Yaml::read(&source, problems)
    }

    /// The ids and paths of its dungeons.
    pub fn dungeons(&self) -> impl Iterator<Item = (&str, &str)> {
        self.files.yaml_in("dungeons/")
    }

    /// The ids and paths of its campaigns.
    pub fn campaigns(&self) -> impl Iterator<Item = (&str, &str)> {
        self.files.yaml_in("campaigns/")
    }
}
