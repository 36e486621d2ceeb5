//! Where packs are looked for.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::Pack;
use super::file_names::{is_litter, yaml_stem};
use super::files::{Drafts, Files};
use crate::problem::Problem;

/// The folder, among the installed packs, of the versions that others have replaced.
pub const KEPT: &str = ".versions";

/// The places to find packs in. The first that has a pack's id wins, and built-in packs come last.
#[derive(Clone, Debug, Default)]
pub struct Library {
    folders: Vec<PathBuf>,
    /// Searched if they exist.
    fallbacks: Vec<PathBuf>,
    built_in: &'static [(&'static str, &'static [u8])],
    /// A pack's name is its id, even if a folder here has that name too.
    by_id: bool,
    drafts: Drafts,
}

/// A dungeon or a campaign, as a menu shows it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Listing {
    /// What to give [`Request::new`](crate::game::Request::new).
    pub target: String,
    /// Its name.
    pub name: String,
    /// A line about it.
    pub description: Option<String>,
    /// The name of its pack.
    pub pack: String,
    /// A campaign, and not one dungeon.
    pub campaign: bool,
    /// The targets of a campaign's dungeons.
    pub parts: Vec<String>,
    /// Its picture, named as a [`Look`](crate::game::Look) names one.
    pub cover: Option<String>,
}

impl Library {
    /// A library of packs held in the program: each file as `pack-id/path` with its bytes.
    pub fn new(built_in: &'static [(&'static str, &'static [u8])]) -> Library {
        Library { built_in, ..Library::default() }
    }

    /// Adds a folder of packs, or one pack's own folder.
    #[must_use]
    pub fn folder(mut self, folder: impl Into<PathBuf>) -> Library {
        self.folders.push(folder.into());
        self
    }

    /// Adds the packs that the user has installed, after every folder.
    #[must_use]
    pub fn installed(self) -> Library {
        Library::home().iter().fold(self, |library, home| library.installed_in(home))
    }

    /// As [`Library::installed`], for another data folder.
    #[must_use]
    pub fn installed_in(mut self, home: &Path) -> Library {
        self.fallbacks.push(home.join("packs"));
        self
    }

    /// The built-in packs alone.
    pub fn built_in(&self) -> Library {
        Library::new(self.built_in)
    }

    /// The user's data folder: `DELVEKIT_HOME`, or else the system's place for such things.
    pub fn home() -> Option<PathBuf> {
        let chosen = std::env::var_os("DELVEKIT_HOME").filter(|home| !home.is_empty()).map(PathBuf::from);
        chosen.or_else(|| Some(directories::ProjectDirs::from("", "", "delvekit")?.data_dir().to_owned()))
    }

    /// Every campaign and dungeon on offer, by pack and then by id. It is not loaded, so it may yet prove broken.
    pub fn dungeons(&self) -> Vec<Listing> {
        let pack_index = self.pack_index().unwrap_or_default();
        let ids: BTreeSet<&str> = pack_index.ids().collect();
        let mut listings = Vec::new();
        for pack in ids.into_iter().filter_map(|id| pack_index.find(id)?.ok()) {
            listings.extend(pack.campaigns().chain(pack.dungeons()).map(|(id, path)| {
                let root = pack.yaml(path, &mut Vec::new());
                let text = |key: &str| Some(root.as_ref()?.find(key)?.as_str()?.trim().to_owned());
                let name = text("name").unwrap_or_else(|| crate::name::title(id));
                let parts = root.iter().filter(|_| path.starts_with("campaigns/")).flat_map(super::Campaign::dungeons);
                Listing {
                    cover: text("cover").map(|path| format!("{}:{path}", pack.id)),
                    parts: parts.map(|(id, _)| id).collect(),
                    target: format!("{}:{id}", pack.id),
                    name,
                    description: text("description"),
                    pack: pack.name.clone(),
                    campaign: path.starts_with("campaigns/"),
                }
            }));
        }
        listings
    }
}

/// What the tools need of a library, and other programs may not rely on. `delvekit-engine` does not export it.
pub trait LibraryInternals {
    /// For a save: it names packs by id, and the places where they were last seen come after every folder.
    fn with_last_seen(&self, packs: impl Iterator<Item = PathBuf>) -> Library;
    /// The zip of one version of a pack, if an install has set it aside.
    fn kept(&self, id: &str, version: &str) -> Option<PathBuf>;
    /// For the editor: a pack is read as it would be once these were saved.
    fn with_drafts(&self, drafts: Drafts) -> Library;
    /// Likewise, over any drafts that it has of that pack.
    fn with_draft(&self, draft: Drafts) -> Library;
    /// Reads the manifest of every pack on offer, best first. One that cannot be opened harms no other.
    fn pack_index(&self) -> Result<PackIndex, Box<Problem>>;
}

impl LibraryInternals for Library {
    fn with_last_seen(&self, packs: impl Iterator<Item = PathBuf>) -> Library {
        Library { fallbacks: packs.chain(self.fallbacks.clone()).collect(), by_id: true, ..self.clone() }
    }

    fn kept(&self, id: &str, version: &str) -> Option<PathBuf> {
        let version: semver::Version = version.parse().ok().filter(|_| crate::name::is_id(id))?;
        self.fallbacks
            .iter()
            .map(|folder| folder.join(KEPT).join(format!("{id}-{version}.zip")))
            .find(|zip| zip.is_file())
    }

    fn with_drafts(&self, drafts: Drafts) -> Library {
        Library { drafts, ..self.clone() }
    }

    fn with_draft(&self, Drafts { root, files }: Drafts) -> Library {
        let earlier = self.drafts.files.clone().into_iter().filter(|_| self.drafts.root == root);
        self.with_drafts(Drafts { files: earlier.chain(files).collect(), root })
    }

    fn pack_index(&self) -> Result<PackIndex, Box<Problem>> {
        let mut pack_index = PackIndex { packs: Vec::new(), by_id: self.by_id, drafts: self.drafts.clone() };
        for folder in self.folders.iter().chain(self.fallbacks.iter().filter(|folder| folder.exists())) {
            if is_pack(folder) {
                pack_index.add(folder, Files::open(folder));
                continue;
            }
            let unreadable =
                |error| Problem::new(format!("cannot read this folder of packs: {error}")).in_file(folder.display());
            let listing = std::fs::read_dir(folder).map_err(unreadable)?.flatten();
            let paths: BTreeSet<_> = listing
                .filter(|entry| !is_litter(&entry.file_name().to_string_lossy()))
                .map(|entry| entry.path())
                .collect();
            for path in paths.iter().filter(|path| is_pack(path)) {
                pack_index.add(path, Files::open(path));
            }
        }
        let ids: BTreeSet<&str> = self.built_in.iter().filter_map(|(path, _)| path.split('/').next()).collect();
        for id in ids {
            pack_index.add(Path::new(id), Ok(Files::built_in(id, self.built_in)));
        }
        Ok(pack_index)
    }
}

/// Whether a path is a zip file, or a folder with a `pack.yaml` or `pack.yml`. Neither is opened.
pub fn is_pack(path: &Path) -> bool {
    let zipped = path.is_file() && path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("zip"));
    let is_manifest = |entry: std::fs::DirEntry| entry.file_name().to_str().and_then(yaml_stem) == Some("pack");
    zipped || path.join(".").read_dir().is_ok_and(|entries| entries.flatten().any(is_manifest))
}

/// The packs on offer at one moment, each under its id, or under its folder's name if it could not be opened.
#[derive(Default)]
pub struct PackIndex {
    packs: Vec<(String, Opened)>,
    by_id: bool,
    drafts: Drafts,
}

/// A pack whose manifest has been read, or the reason why it could not be opened.
pub type Opened = Result<Arc<Pack>, Box<Problem>>;

impl PackIndex {
    fn add(&mut self, path: &Path, files: Result<Files, Box<Problem>>) {
        let pack = files.and_then(|files| Pack::read(files.under(&self.drafts))).map(Arc::new);
        if let Ok(pack) = &pack {
            pack.files.close();
        }
        let folder = || path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
        self.packs.push((pack.as_ref().map_or_else(|_| folder(), |pack| pack.id.to_string()), pack));
    }

    /// The pack with this id, or `None` if there is none. Of several, the first hides the others.
    pub fn find(&self, id: &str) -> Option<Opened> {
        self.packs.iter().find(|(known, _)| known == id).map(|(_, pack)| pack.clone())
    }

    /// Each under its id, those that others hide included.
    pub fn all(&self) -> &[(String, Opened)] {
        &self.packs
    }

    /// The id of every pack on offer, best first. An id comes once for each pack that has it.
    pub fn ids(&self) -> impl Iterator<Item = &str> {
        self.packs.iter().map(|(id, _)| id.as_str())
    }

    /// The pack that a user names by its id, folder or zip. One named by its path hides any other of its id.
    pub fn named(&mut self, name: &str) -> Opened {
        let path = Path::new(name);
        match self.find(name) {
            Some(found) if self.by_id || !is_pack(path) => found,
            _ if path.is_file() && name.ends_with(".json") => {
                let advice = "this is no pack; open a save with `play --load`, or bring in a map with `import`";
                Err(Problem::new(advice).in_file(name).into())
            }
            _ if path.is_file() && (yaml_stem(name).is_some() || name.ends_with(".lua")) => {
                Err(Problem::new("this is one file of a pack; name the pack's folder").in_file(name).into())
            }
            _ if path.exists() => {
                let pack = Arc::new(Pack::read(Files::open(path)?.under(&self.drafts))?);
                self.packs.insert(0, (pack.id.to_string(), Ok(pack.clone())));
                Ok(pack)
            }
            _ => Err(Problem::new(format!(
                "there is no pack, folder or zip `{name}`{}",
                crate::problem::suggest(name, self.ids())
            ))
            .into()),
        }
    }
}
