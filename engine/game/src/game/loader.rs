//! Loading: manifests and order, then Lua, then the YAML that the Lua has declared.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::Request;
use crate::name::Name;
use crate::pack::{
    Campaign, Content, Dungeon, Library, LibraryInternals, Needs, Origin, Pack, PackIndex, Yaml, activate,
    settle_settings,
};
use crate::problem::{Problem, Problems, suggest};
use crate::script::{Program, Vm};

/// A set of active packs, loaded.
#[derive(Clone, Debug)]
pub struct Packs {
    /// Their compiled Lua, and the settings that it runs under.
    pub program: Arc<Program>,
    /// What their Lua has declared and their YAML defines.
    pub content: Arc<Content>,
}

/// A dungeon, and the packs under its settings.
#[derive(Clone, Debug)]
pub struct Chapter {
    /// The packs that the dungeon is played with.
    pub packs: Packs,
    /// The dungeon, as read against those packs.
    pub dungeon: Arc<Dungeon>,
}

/// Loads what one pack offers. It goes as far as it can, so that every problem is found in one go.
pub struct Loader<'a> {
    /// Every pack that can be found, whether or not it is active.
    pub pack_index: PackIndex,
    pack: Arc<Pack>,
    request: &'a Request,
    /// Dungeons with the same needs share one load of the packs.
    loaded: BTreeMap<String, Option<Packs>>,
}

impl<'a> Loader<'a> {
    /// A loader for `pack`, with the extra packs and settings that `request` asks for. Nothing is loaded yet.
    pub fn new(pack_index: PackIndex, pack: Arc<Pack>, request: &'a Request) -> Loader<'a> {
        Loader { pack_index, pack, request, loaded: BTreeMap::new() }
    }

    /// The pack that `request` names, and all that is active with it. It may have errors, so long as it loads.
    pub fn content(library: &Library, request: &Request) -> Result<(Arc<Pack>, Arc<Content>), Problems> {
        let mut pack_index = library.pack_index()?;
        let mut problems = Vec::new();
        let pack = pack_index.named(&request.target)?;
        let packs = Loader::new(pack_index, pack.clone(), request).packs(&Needs::default(), &mut problems);
        Ok((pack, packs.ok_or_else(|| Problems::sorted(problems))?.content))
    }

    /// Likewise, with the packs that any of its dungeons requires, if those can be used together.
    pub fn widest_content(library: &Library, request: &Request) -> Result<(Arc<Pack>, Arc<Content>), Problems> {
        let mut pack_index = library.pack_index()?;
        let unheeded = &mut Vec::new();
        let pack = pack_index.named(&request.target)?;
        let roots: Vec<Yaml> =
            pack.campaigns().chain(pack.dungeons()).filter_map(|(_, path)| pack.yaml(path, unheeded)).collect();
        let requires = roots.iter().flat_map(|root| Needs::of(root, unheeded).requires).collect();
        match Loader::new(pack_index, pack.clone(), request).packs(&Needs { requires, set: Vec::new() }, unheeded) {
            Some(packs) => Ok((pack, packs.content)),
            None => Loader::content(library, request),
        }
    }

    /// Each set of packs that has been loaded so far, leaving out those that could not be.
    pub fn loaded(&self) -> impl Iterator<Item = &Packs> {
        self.loaded.values().flatten()
    }

    /// The active packs under these needs, or `None` if one is missing or they cannot be used together.
    /// They are loaded once, so only the first call with the same needs adds to `problems`.
    pub fn packs(&mut self, needs: &Needs, problems: &mut Vec<Problem>) -> Option<Packs> {
        let packs = self.loaded.get(&needs.key()).cloned().unwrap_or_else(|| self.load(needs, problems));
        self.loaded.insert(needs.key(), packs.clone());
        packs
    }

    /// The pack and what it needs, if they have no error.
    pub fn sound_packs(&mut self) -> Result<Packs, Problems> {
        let mut problems = Vec::new();
        let packs = self.packs(&Needs::default(), &mut problems);
        problems.retain(Problem::is_error);
        packs.filter(|_| problems.is_empty()).ok_or_else(|| Problems::sorted(problems))
    }

    fn load(&mut self, needs: &Needs, problems: &mut Vec<Problem>) -> Option<Packs> {
        let mut wanted = vec![self.pack.clone()];
        for name in &self.request.with {
            wanted.push(self.pack_index.named(name).map_err(|problem| problems.push(*problem)).ok()?);
        }
        let active = activate(&self.pack_index, &wanted, &needs.requires, problems)?;
        let settings = settle_settings(&active, &needs.set, &self.request.settings, problems);
        let program = Arc::new(Program::compile(active.clone(), settings, problems));
        let loaded = Vm::discover(&program, problems);
        let content = Arc::new(Content::read(active, loaded.declared, loaded.unread, problems));
        Some(Packs { program, content })
    }

    /// Reads a dungeon from its file's YAML, with the packs that it needs. `None` if either cannot be loaded.
    pub fn dungeon(&mut self, id: Name, root: &Yaml, problems: &mut Vec<Problem>) -> Option<Chapter> {
        let needs = Needs::of(root, problems);
        self.chapter(id, root, &needs, problems)
    }

    fn chapter(&mut self, id: Name, root: &Yaml, needs: &Needs, problems: &mut Vec<Problem>) -> Option<Chapter> {
        let packs = self.packs(needs, problems)?;
        Some(Chapter { dungeon: Arc::new(Dungeon::read(id, root, &packs.content, problems)?), packs })
    }

    /// Every dungeon is played with the packs that any of them requires, so that nothing carried loses its definition.
    pub fn campaign(&mut self, id: Name, root: &Yaml, problems: &mut Vec<Problem>) -> Option<(Campaign, Vec<Chapter>)> {
        let mut shared = Needs { requires: Needs::of(root, problems).requires, set: Vec::new() };
        let content = self.packs(&shared, problems)?.content;
        let campaign = Campaign::read(id, root, &content, problems);
        let mut files: Vec<(Name, Yaml, Needs)> = Vec::new();
        for (id, at) in Campaign::dungeons(root) {
            if files.iter().any(|(earlier, ..)| *earlier == id) {
                problems.push(at.problem(format!("`{id}` is in this campaign twice")));
            } else if let Some(root) = dungeon_file(&content, &id, &at, problems) {
                let needs = Needs::of(&root, problems);
                shared.requires.extend(needs.requires.iter().cloned());
                files.push((id.as_str().into(), root, needs));
            }
        }
        if root.find("dungeons").is_some_and(|dungeons| dungeons.items().next().is_none()) {
            problems.push(root.at.problem("a campaign needs at least one dungeon"));
        }
        let read = |(id, root, needs): (Name, Yaml, Needs)| {
            self.chapter(id, &root, &Needs { requires: shared.requires.clone(), ..needs }, problems)
        };
        let chapters: Vec<Chapter> = files.into_iter().filter_map(read).collect();
        // Its steps run on the board of whichever dungeon has just been won.
        let things = chapters.iter().flat_map(|chapter| chapter.dungeon.ids()).collect();
        for mention in &campaign.mentions {
            let faults = chapters.iter().map(|chapter| chapter.dungeon.fault_in(mention, &things, &content));
            if let Some(fault) = faults.collect::<Option<Vec<String>>>().and_then(|mut all| all.pop()) {
                problems.push(mention.at.problem(fault.replace("this dungeon", "this campaign")));
            }
        }
        (!chapters.is_empty() && chapters.len() == campaign.interludes.len()).then_some((campaign, chapters))
    }
}

fn dungeon_file(content: &Content, id: &str, at: &Origin, problems: &mut Vec<Problem>) -> Option<Yaml> {
    let known = || {
        let packs = content.packs.iter();
        packs.flat_map(|pack| pack.dungeons().map(move |(name, path)| (format!("{}:{name}", pack.id), pack, path)))
    };
    let Some((_, pack, path)) = known().find(|(known, ..)| known == id) else {
        problems.push(at.problem(format!("unknown dungeon `{id}`{}", suggest(id, known().map(|(id, ..)| id)))));
        return None;
    };
    pack.yaml(path, problems)
}
