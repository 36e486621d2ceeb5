//! Loading: manifests and order, then Lua, then the YAML that the Lua has declared.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::limits;
use crate::pack::{
    Content, Dependency, Dungeon, Library, Node, Pack, Shelf, Watcher, activate, settle_settings, yaml_stem,
};
use crate::problem::{Problem, Problems, suggest};
use crate::script::{Program, Vm};

/// What to load: a target, any further packs, and settings.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Request {
    pub(crate) target: String,
    pub(crate) with: Vec<String>,
    pub(crate) settings: BTreeMap<String, String>,
}

impl Request {
    /// For a game, `pack:id` or the path of a dungeon file. For checks and tests, a pack's id, folder or zip.
    pub fn new(target: impl Into<String>) -> Request {
        Request { target: target.into(), ..Request::default() }
    }

    /// The same packs and settings, for another target.
    #[must_use]
    pub fn at(self, target: impl Into<String>) -> Request {
        Request { target: target.into(), ..self }
    }

    /// Adds one more pack, by its id, folder or zip.
    #[must_use]
    pub fn with(mut self, pack: impl Into<String>) -> Request {
        self.with.push(pack.into());
        self
    }

    /// Gives `pack.setting` a value, written as it would be in YAML.
    #[must_use]
    pub fn set(mut self, setting: impl Into<String>, value: impl Into<String>) -> Request {
        self.settings.insert(setting.into(), value.into());
        self
    }
}

/// A set of active packs, loaded.
#[derive(Clone, Debug)]
pub struct Packs {
    pub program: Arc<Program>,
    pub content: Arc<Content>,
}

impl Packs {
    /// Loads as much as it can, so that every problem is found in one go. Gives `None` only if nothing could be.
    pub fn load(
        shelf: &mut Shelf,
        root: &Arc<Pack>,
        request: &Request,
        extra: &[Dependency],
        problems: &mut Vec<Problem>,
    ) -> Option<Packs> {
        let mut wanted = vec![root.clone()];
        for name in &request.with {
            wanted.push(shelf.named(name).map_err(|problem| problems.push(*problem)).ok()?);
        }
        let active = activate(shelf, &wanted, extra, problems)?;
        let settings = settle_settings(&active, &request.settings, problems);
        let program = Arc::new(Program::compile(active.clone(), settings, problems));
        let loaded = Vm::discover(&program, problems);
        let content = Arc::new(Content::read(active, loaded.declared, loaded.unread, problems));
        Some(Packs { program, content })
    }
}

/// A dungeon and its packs, loaded and found sound. Cheap to clone, and to send to another thread.
#[derive(Clone, Debug)]
pub struct Adventure {
    pub(crate) packs: Packs,
    pub(crate) dungeon: Arc<Dungeon>,
    pub(crate) library: Library,
    /// With ids for paths, so that it means the same from any folder.
    pub(crate) request: Request,
    /// The request as it was given.
    given: Request,
}

impl Adventure {
    /// Loads a dungeon and all that it needs.
    ///
    /// # Errors
    /// Every error in the active packs and in that dungeon.
    pub fn load(library: &Library, request: &Request) -> Result<Adventure, Problems> {
        let mut shelf = library.shelf()?;
        let (pack, id, path) = find_dungeon(&mut shelf, &request.target)?;
        let mut problems = Vec::new();
        let root = pack.yaml(&path, &mut problems);
        let extra = root.as_ref().map(|root| Pack::dungeon_requires(root, &mut problems)).unwrap_or_default();
        let packs = Packs::load(&mut shelf, &pack, request, &extra, &mut problems);
        let full_id = format!("{}:{id}", pack.id);
        let dungeon = root
            .zip(packs.as_ref())
            .and_then(|(root, packs)| Dungeon::read(full_id.as_str().into(), &root, &packs.content, &mut problems));
        if packs.as_ref().is_some_and(|packs| !packs.content.packs.iter().any(|pack| pack.ruleset)) {
            problems
                .push(pack.at.problem("none of the active packs is a rule set; require one, or add one with --with"));
        }
        problems.retain(Problem::is_error);
        let (Some(packs), Some(dungeon), []) = (packs, dungeon, &problems[..]) else {
            return Err(Problems::sorted(problems));
        };
        let with = request.with.iter().filter_map(|name| Some(shelf.named(name).ok()?.id.to_string())).collect();
        let by_id = Request { target: full_id, with, settings: request.settings.clone() };
        Ok(Adventure {
            packs,
            dungeon: Arc::new(dungeon),
            library: library.clone(),
            request: by_id,
            given: request.clone(),
        })
    }

    /// A dungeon that a test has written out.
    pub(crate) fn of_scene(packs: Packs, id: &str, root: &Node) -> Result<Adventure, Problems> {
        let mut problems = Vec::new();
        match Dungeon::read(id.into(), root, &packs.content, &mut problems).filter(|_| problems.is_empty()) {
            Some(dungeon) => {
                let request = Request::new(id);
                Ok(Adventure {
                    packs,
                    dungeon: Arc::new(dungeon),
                    library: Library::default(),
                    given: request.clone(),
                    request,
                })
            }
            None => Err(Problems::sorted(problems)),
        }
    }

    /// Loads the same request again, from the files as they now are.
    pub(crate) fn reloaded(&self) -> Result<Adventure, Problems> {
        Adventure::load(&self.library, &self.given)
    }

    /// The dungeon's id, as `pack:id`.
    pub fn id(&self) -> &str {
        &self.dungeon.id
    }

    /// The dungeon's name.
    pub fn name(&self) -> &str {
        &self.dungeon.name
    }

    /// Each active pack's id, name and version, in load order.
    pub fn packs(&self) -> impl Iterator<Item = (&str, &str, String)> {
        self.packs.content.packs.iter().map(|pack| (pack.id.as_str(), pack.name.as_str(), pack.version.to_string()))
    }

    /// The bytes of a picture that a [`Look`](crate::Look) names.
    pub fn art(&self, art: &str) -> Option<Vec<u8>> {
        let (pack, path) = art.split_once(':')?;
        Some(self.packs.content.pack(pack.into())?.files.bytes(path, limits::FILE_BYTES).ok()?.into_owned())
    }

    /// Calls `changed`, on another thread, after any file of a pack that is a folder has been saved.
    ///
    /// # Errors
    /// When the system will not watch them.
    pub fn watch(&self, changed: impl Fn() + Send + 'static) -> Result<Watcher, Box<Problem>> {
        let on_disk = self.packs.content.packs.iter().filter(|pack| !pack.files.built_in && pack.files.root.is_dir());
        Watcher::new(&on_disk.map(|pack| pack.files.root.clone()).collect::<Vec<PathBuf>>(), changed)
    }
}

/// The pack, id and path of the dungeon that a target names. A pack with one dungeon may stand for it.
fn find_dungeon(shelf: &mut Shelf, target: &str) -> Result<(Arc<Pack>, String, String), Problems> {
    let (pack, id) = match target.rsplit_once(':') {
        _ if yaml_stem(target).is_some() => locate_file(Path::new(target))?,
        Some((pack, id)) if !Path::new(target).exists() => (pack.to_owned(), Some(id.to_owned())),
        _ => (target.to_owned(), None),
    };
    let pack = shelf.named(&pack)?;
    let all: Vec<(&str, &str)> = pack.dungeons().collect();
    let found = match (&id, &all[..]) {
        (None, [only]) => Some(only),
        _ => all.iter().find(|(known, _)| Some(*known) == id.as_deref()),
    };
    let full_ids = || all.iter().map(|(id, _)| format!("{}:{id}", pack.id));
    match (found, id) {
        (Some((id, path)), _) => Ok((pack.clone(), (*id).to_owned(), (*path).to_owned())),
        (None, _) if all.is_empty() => Err(Problem::new(format!("the pack `{}` has no dungeons", pack.id)).into()),
        (None, Some(id)) => {
            Err(Problem::new(format!("the pack `{}` has no dungeon `{id}`{}", pack.id, suggest(&id, full_ids())))
                .into())
        }
        (None, None) => {
            Err(Problem::new(format!("name one of its dungeons: {}", full_ids().collect::<Vec<_>>().join(", "))).into())
        }
    }
}

/// The folder of the pack that a dungeon file is in, and the dungeon's id.
fn locate_file(file: &Path) -> Result<(String, Option<String>), Box<Problem>> {
    let fail = |cause: String| Problem::new(cause).in_file(file.display());
    let whole = file.canonicalize().map_err(|error| fail(format!("cannot read this dungeon: {error}")))?;
    let locate = |file: &Path| {
        let folder = file.ancestors().find(|folder| folder.ends_with("dungeons"))?;
        let below = file.strip_prefix(folder).ok()?.to_string_lossy().replace('\\', "/");
        let pack = folder.parent().filter(|pack| !pack.as_os_str().is_empty()).unwrap_or(Path::new("."));
        Some((pack.display().to_string(), Some(yaml_stem(&below)?.to_owned())))
    };
    Ok(locate(file)
        .or_else(|| locate(&whole))
        .ok_or_else(|| fail("a dungeon file must be in the `dungeons` folder of a pack".into()))?)
}
