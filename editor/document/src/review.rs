//! Loads and checks a pack as it would be if it were saved now. Meant for a thread of its own.

use std::path::PathBuf;
use std::sync::Arc;

use delvekit_game::game::{Adventure, AdventureInternals, Loader, Request};
use delvekit_game::name::Name;
use delvekit_game::pack::{Drafts, Library, LibraryInternals, Needs, Watcher, yaml_stem};
use delvekit_game::problem::{Problem, Problems};

use crate::{Body, Catalogue, Change, Document, Item, Project, Section};

/// A project's unsaved work at one moment. Cheap to take.
#[derive(Clone)]
pub struct UnsavedPack {
    library: Library,
    request: Request,
    root: PathBuf,
    unsaved: Change,
}

/// A problem, with the place in the pack being edited that it is about.
#[derive(Clone, Debug)]
pub struct Finding {
    /// The error or warning, as `check` gives it.
    pub problem: Problem,
    /// The path within the pack.
    pub path: Option<String>,
    /// The entry of a dungeon that its line belongs to. None if it is about anything else.
    pub item: Option<Item>,
}

impl Project {
    /// The unsaved work as it is now, to load on another thread. The target of `request` is replaced by this pack.
    pub fn snapshot(&self, library: &Library, request: &Request) -> UnsavedPack {
        let unsaved = self.unsaved().map(|(path, body)| (path.to_owned(), body.clone())).collect();
        UnsavedPack { library: library.clone(), request: request.clone(), root: self.root().to_owned(), unsaved }
    }

    /// Watches this pack and the others of a catalogue that are folders.
    pub fn watch(
        &self,
        catalogue: &Catalogue,
        changed: impl Fn(Vec<PathBuf>) + Send + 'static,
    ) -> Result<Watcher, Box<Problem>> {
        let others = catalogue.content.folders().into_iter().filter(|folder| folder != self.root());
        Watcher::new(
            &others.chain([self.root().to_owned()]).collect::<Vec<_>>(),
            delvekit_game::pack::is_for_play,
            changed,
        )
    }
}

impl UnsavedPack {
    /// With one file different, as when the party starts somewhere else.
    #[must_use]
    pub fn with(mut self, file: (String, Body)) -> UnsavedPack {
        self.unsaved.push(file);
        self
    }

    /// Writes the files out, in memory.
    pub fn review(&self) -> Review {
        let mut drafts = Drafts { root: self.root.clone(), ..Drafts::default() };
        let mut unwritten = Vec::new();
        for (path, body) in &self.unsaved {
            match body.bytes() {
                Ok(bytes) => drop(drafts.files.insert(path.clone(), bytes)),
                Err(cause) => unwritten.push(Problem::new(cause).in_file(self.root.join(path).display())),
            }
        }
        let request = self.request.clone().at(self.root.to_string_lossy());
        Review { library: self.library.with_drafts(drafts.clone()), request, drafts, unwritten }
    }
}

/// A pack with its unsaved edits laid over its files, ready to be loaded, played or checked.
pub struct Review {
    /// The packs on offer, in which this pack's unsaved files take the place of those on disk.
    pub library: Library,
    /// Its target is the pack.
    pub request: Request,
    pub(super) drafts: Drafts,
    unwritten: Vec<Problem>,
}

impl Review {
    /// What the packs of one file offer, and whether they loaded with no error. Even then it holds all that it can.
    pub fn catalogue(&self, path: &str) -> (Catalogue, bool) {
        let opened = self
            .library
            .pack_index()
            .and_then(|mut pack_index| Ok((pack_index.named(&self.request.target)?, pack_index)));
        let Ok((pack, pack_index)) = opened else { return (Catalogue::empty(Name::default()), false) };
        let mut problems = Vec::new();
        let file = pack
            .yaml(path, &mut Vec::new())
            .filter(|_| path.starts_with("dungeons/") || path.starts_with("campaigns/"));
        let mut needs = file.map(|root| Needs::of(&root, &mut Vec::new())).unwrap_or_default();
        // A wrong setting is the dungeon's own problem, and no reason to go without its packs.
        needs.set.clear();
        let mut loader = Loader::new(pack_index, pack.clone(), &self.request);
        let packs = loader.packs(&needs, &mut problems);
        let sound = packs.is_some() && !problems.iter().any(Problem::is_error);
        let packs = packs.or_else(|| {
            let wanted = pack.requires.iter().chain(&needs.requires);
            let present = wanted.filter(|one| {
                loader.pack_index.find(&one.id).is_some_and(|found| found.is_ok_and(|found| one.takes(&found.version)))
            });
            let lesser = delvekit_game::pack::Pack {
                requires: present.cloned().collect(),
                problems: Vec::new(),
                ..(*pack).clone()
            };
            Loader::new(loader.pack_index, Arc::new(lesser), &Request::default())
                .packs(&Needs::default(), &mut problems)
        });
        let Some(packs) = packs else { return (Catalogue::empty(pack.id), sound) };
        let mut catalogue = Catalogue::new(packs.content.clone(), pack.id);
        catalogue.loaded = Some(packs);
        (catalogue, sound)
    }

    /// The dungeon or campaign at a path, ready to play.
    pub fn adventure(&self, path: &str) -> Result<Adventure, Problems> {
        let id = yaml_stem(path).and_then(|stem| stem.split_once('/')).map_or(path, |(_, id)| id);
        let adventure =
            Adventure::load(&self.library, &self.request.clone().at(format!("{}:{id}", self.request.target)))?;
        let first = &adventure.chapters()[0];
        Ok(delvekit_tools::check::lint::missing_party(&first.dungeon, &first.packs.content)
            .map_or(Ok(adventure.clone()), Err)?)
    }

    /// What `check` would say.
    pub fn findings(&self) -> Vec<Finding> {
        let problems = self.unwritten.iter().cloned().chain(delvekit_tools::check::check(&self.library, &self.request));
        let mut last: Option<(String, Option<Document>)> = None;
        let mut find = |problem: Problem| {
            let inside =
                problem.file.as_ref().and_then(|file| std::path::Path::new(file).strip_prefix(&self.drafts.root).ok());
            let path = inside.map(|path| path.to_string_lossy().replace('\\', "/"));
            let item = path.as_ref().filter(|path| path.starts_with("dungeons/")).zip(problem.line).and_then(
                |(path, line)| {
                    last.take_if(|(known, _)| known != path);
                    let (key, index) =
                        last.get_or_insert_with(|| (path.clone(), self.document(path))).1.as_ref()?.locate(line)?;
                    Some(Item::new(Section::LISTED.into_iter().find(|section| section.key() == key)?, index))
                },
            );
            Finding { problem, path, item }
        };
        let mut findings: Vec<Finding> = problems.map(&mut find).collect();
        findings.sort_by_key(|finding| finding.problem.severity);
        findings
    }

    fn document(&self, path: &str) -> Option<Document> {
        let on_disk = || std::fs::read(self.drafts.root.join(path)).ok().map(Arc::from);
        Document::read(self.drafts.files.get(path).cloned().unwrap_or_else(on_disk)?, "", "").ok()
    }
}
