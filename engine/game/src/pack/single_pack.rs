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
    pub id: Name,
    pub range: VersionReq,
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

#[derive(Clone, Debug)]
pub struct Pack {
    pub id: Name,
    pub name: String,
    pub version: Version,
    /// The manifest's plain fields, such as its description.
    pub fields: crate::value::Fields,
    pub requires: Vec<Dependency>,
    pub optional: Vec<Dependency>,
    pub conflicts: Vec<Dependency>,
    pub settings: Schema,
    pub ruleset: bool,
    pub party: Option<Yaml>,
    pub cover: Option<Yaml>,
    pub aliases: Option<Yaml>,
    pub at: Origin,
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
