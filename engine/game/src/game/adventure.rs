//! What to play, and that dungeon or campaign once it has loaded.

use std::path::Path;
use std::sync::Arc;

use super::loader::{Chapter, Loader};
use super::request::Request;
use crate::name::{Name, name};
use crate::pack::stages::DUNGEON_RECRUIT;
use crate::pack::{
    Campaign, Content, Library, LibraryInternals, Needs, Pack, PackIndex, Translations, Watcher, yaml_stem,
};
use crate::problem::{Problem, Problems, suggest};

/// A dungeon or a campaign with its packs, loaded and found sound. Cheap to clone, and to send to another thread.
#[derive(Clone, Debug)]
pub struct Adventure {
    /// Never empty.
    pub(crate) chapters: Arc<[Chapter]>,
    pub(crate) campaign: Option<Arc<Campaign>>,
    pub(crate) library: Library,
    /// With ids for paths, so that it means the same from any folder.
    pub(crate) request: Request,
    /// The request as it was given.
    pub(super) given: Request,
    /// Those who go in place of its own party, if any do.
    pub(super) heroes: Arc<[super::Hero]>,
}

impl Adventure {
    /// Loads a dungeon or a campaign, and all that it needs.
    ///
    /// # Errors
    /// Every error in the active packs and in the dungeons to be played.
    pub fn load(library: &Library, request: &Request) -> Result<Adventure, Problems> {
        let mut pack_index = library.pack_index()?;
        let (pack, id, path) = find_target(&mut pack_index, &request.target)?;
        let mut loader = Loader::new(pack_index, pack.clone(), request);
        let mut problems = Vec::new();
        let id = Name::from(&format!("{}:{id}", pack.id));
        let loaded = match pack.yaml(&path, &mut problems) {
            Some(root) if path.starts_with("campaigns/") => {
                loader.campaign(id, &root, &mut problems).map(|(campaign, chapters)| (Some(campaign), chapters))
            }
            Some(root) => loader.dungeon(id, &root, &mut problems).map(|chapter| (None, vec![chapter])),
            None => loader.packs(&Needs::default(), &mut problems).and(None),
        };
        if loader.loaded().any(|packs| !packs.content.packs.iter().any(|pack| pack.ruleset)) {
            problems
                .push(pack.at.problem("none of the active packs is a rule set; require one, or add one with --with"));
        }
        problems.retain(Problem::is_error);
        let (Some((campaign, chapters)), []) = (loaded, &problems[..]) else { return Err(Problems::sorted(problems)) };
        let with =
            request.with.iter().filter_map(|name| Some(loader.pack_index.named(name).ok()?.id.to_string())).collect();
        Ok(Adventure {
            chapters: chapters.into(),
            campaign: campaign.map(Arc::new),
            library: library.clone(),
            request: Request { target: id.to_string(), with, settings: request.settings.clone() },
            given: request.clone(),
            heroes: Arc::default(),
        })
    }

    /// Loads the same request again, from the files as they now are.
    pub(crate) fn reloaded(&self) -> Result<Adventure, Problems> {
        Adventure::load(&self.library, &self.given)
    }

    /// Its id, as `pack:id`.
    pub fn id(&self) -> &str {
        self.campaign.as_ref().map_or(&self.chapters[0].dungeon.id, |campaign| &campaign.id)
    }

    /// Its name.
    pub fn name(&self) -> &str {
        self.campaign.as_ref().map_or(&self.chapters[0].dungeon.name, |campaign| &campaign.name)
    }

    /// Every dungeon of a campaign has the same packs.
    fn content(&self) -> &Content {
        &self.chapters[0].packs.content
    }

    /// Changes when its dungeons do, or its packs' Lua or content. Take it straight after loading, since it reads files.
    pub fn fingerprint(&self) -> u64 {
        let mut hasher = xxhash_rust::xxh3::Xxh3::new();
        for chapter in self.chapters.iter() {
            hasher.update(chapter.dungeon.origin.source.text.as_bytes());
        }
        let counts =
            |path: &&str| path.ends_with(".lua") || yaml_stem(path).is_some() && !path.starts_with("dungeons/");
        for pack in &self.content().packs {
            for path in pack.files.paths().filter(counts) {
                hasher.update(path.as_bytes());
                hasher.update(&pack.files.bytes(path, crate::limits::FILE_BYTES).unwrap_or_default());
            }
        }
        hasher.digest()
    }

    /// Each active pack's id, name and version, in load order.
    pub fn packs(&self) -> impl Iterator<Item = (&str, &str, String)> {
        self.content().packs.iter().map(|pack| (pack.id.as_str(), pack.name.as_str(), pack.version.to_string()))
    }

    /// The bytes of a picture that a [`Look`](super::Look) names.
    pub fn art(&self, art: &str) -> Option<Vec<u8>> {
        self.content().file(art)
    }

    /// The translations of its packs and of the program, as the files now are.
    pub(super) fn translations(&self) -> Translations {
        Translations::of(&self.library, &self.content().packs)
    }

    /// Calls `changed`, on another thread, after any file of a pack that is a folder has been saved.
    ///
    /// # Errors
    /// When the system will not watch them.
    pub fn watch(&self, changed: impl Fn() + Send + 'static) -> Result<Watcher, Box<Problem>> {
        Watcher::new(&self.content().folders(), crate::pack::is_for_play, move |_| changed())
    }
}

/// The pack, id and path of what a target names. A pack with one campaign, or else one dungeon, may stand for it.
pub fn find_target(pack_index: &mut PackIndex, target: &str) -> Result<(Arc<Pack>, String, String), Problems> {
    let (pack, id) = match target.rsplit_once(':') {
        _ if yaml_stem(target).is_some() => locate_file(Path::new(target))?,
        Some((pack, id)) if !Path::new(target).exists() => (pack.to_owned(), Some(id.to_owned())),
        _ => (target.to_owned(), None),
    };
    let pack = pack_index.named(&pack)?;
    let all: Vec<(&str, &str)> = pack.campaigns().chain(pack.dungeons()).collect();
    let found = match (&id, &all[..]) {
        (None, [first, rest @ ..]) if rest.is_empty() || pack.campaigns().count() == 1 => Some(first),
        _ => all.iter().find(|(known, _)| Some(*known) == id.as_deref()),
    };
    let full_ids = || all.iter().map(|(id, _)| format!("{}:{id}", pack.id));
    match (found, id) {
        (Some((id, path)), _) => Ok((pack.clone(), (*id).to_owned(), (*path).to_owned())),
        (None, _) if all.is_empty() => Err(Problem::new(format!("the pack `{}` has no dungeons", pack.id)).into()),
        (None, Some(id)) => Err(Problem::new(format!(
            "the pack `{}` has no dungeon or campaign `{id}`{}",
            pack.id,
            suggest(&id, full_ids())
        ))
        .into()),
        (None, None) => {
            Err(Problem::new(format!("name one of its dungeons: {}", full_ids().collect::<Vec<_>>().join(", "))).into())
        }
    }
}

/// The folder of the pack that a dungeon file is in, and the dungeon's id.
fn locate_file(file: &Path) -> Result<(String, Option<String>), Box<Problem>> {
    let fail = |cause: String| Problem::new(cause).in_file(file.display());
    let whole = dunce::canonicalize(file).map_err(|error| fail(format!("cannot read this dungeon: {error}")))?;
    let locate = |file: &Path| {
        let folder = file.ancestors().find(|folder| folder.ends_with("dungeons") || folder.ends_with("campaigns"))?;
        let below = file.strip_prefix(folder).ok()?.to_string_lossy().replace('\\', "/");
        let pack = folder.parent().filter(|pack| !pack.as_os_str().is_empty()).unwrap_or(Path::new("."));
        Some((pack.display().to_string(), Some(yaml_stem(&below)?.to_owned())))
    };
    Ok(locate(file)
        .or_else(|| locate(&whole))
        .ok_or_else(|| fail("a dungeon file must be in the `dungeons` folder of a pack".into()))?)
}

impl Adventure {
    /// The id of its rule set.
    pub fn rules(&self) -> &str {
        self.chapters[0].packs.content.packs.iter().find(|pack| pack.ruleset).map_or("", |pack| &pack.id)
    }

    /// The picture of its campaign, or else of its dungeon.
    pub fn cover(&self) -> Option<&str> {
        let own = crate::value::field(&self.chapters[0].dungeon.fields, name!("cover"));
        self.campaign.as_ref().and_then(|campaign| campaign.cover.as_str()).or(own.as_str())
    }

    /// The values that a `pack.setting` has in its dungeons, in order and without repeats.
    pub fn setting(&self, key: &str) -> Vec<String> {
        let value = |chapter: &Chapter| {
            let (pack, name) = key.split_once('.')?;
            let program = &chapter.packs.program;
            let settings = program.settings.get(program.packs.iter().position(|known| known.id == pack)?)?;
            Some(crate::value::field(settings, name.into()).to_string())
        };
        let mut values: Vec<String> = self.chapters.iter().filter_map(value).collect();
        values.dedup();
        values
    }

    /// Whether its rule set can make new heroes.
    pub fn can_recruit(&self) -> bool {
        self.chapters[0].packs.content.declared.hooks.stage(DUNGEON_RECRUIT).standing().next().is_some()
    }
}
