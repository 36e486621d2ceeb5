//! The open pack, and all that follows from its files: the catalogue, the plan of the dungeon, and the problems.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver};
use std::sync::{Arc, Mutex};

use delvekit_document::{
    Blueprint, Body, Catalogue, Change, Clip, DungeonEdit, Finding, Project, Recovery, Selection, UnsavedPack,
};
use delvekit_engine::{Adventure, Problem, Problems, Square, Watcher};
use delvekit_game::language::{self, Language};
use delvekit_game::name::Name;
use delvekit_game::pack::Yaml;
use delvekit_game::rules::SourceLine;
use eframe::egui;

use super::stat_blocks::StatBlocks;
use crate::pictures::next_edition;
use crate::setup::Setup;
use crate::worker::Worker;

struct Job {
    snapshot: UnsavedPack,
    /// The file whose packs are wanted, if the catalogue is out of date.
    catalogue: Option<String>,
    play: Option<(UnsavedPack, String)>,
}

struct Loaded {
    catalogue: Option<(Catalogue, bool)>,
    adventure: Option<Result<Adventure, Problems>>,
    unkept: Option<Box<Problem>>,
}

/// What is being played: a file, and where its party starts if not as written.
#[derive(Clone, PartialEq)]
pub struct PlayTarget {
    pub path: String,
    pub from: Option<Square>,
}

#[derive(Default)]
pub struct News {
    /// The names of files that another program has saved, and whether the packs are sound with them.
    pub reloaded: Option<(String, bool)>,
    pub adventure: Option<Result<Adventure, Problems>>,
    pub trouble: Option<Box<Problem>>,
}

pub struct OpenPack {
    setup: Setup,
    pub context: egui::Context,
    pub project: Project,
    /// The dungeon on the map.
    pub path: Option<String>,
    pub catalogue: Arc<Catalogue>,
    /// What the palette offers besides the catalogue's entries.
    pub tiles: Vec<Clip>,
    pub kits: Vec<Clip>,
    pub rooms: Vec<Clip>,
    pub edition: u64,
    /// Goes up whenever a file of the active packs may have changed.
    pub revision: u64,
    sound: bool,
    stale: bool,
    /// While the dungeon's file is not YAML, this is the last plan that it had.
    pub blueprint: Arc<Blueprint>,
    pub unreadable: bool,
    pub findings: Vec<Finding>,
    /// Another file that the inspector shows.
    pub beside: Option<(String, Body)>,
    pub play_target: Option<PlayTarget>,
    pub stat_blocks: StatBlocks,
    /// The ids that have changed since the game that is being tried last heard: each new one by its old.
    pub renamed: BTreeMap<Name, Name>,
    loader: Worker<Job, Loaded>,
    checker: Worker<UnsavedPack, Vec<Finding>>,
    recovery: Arc<Mutex<Option<Recovery>>>,
    watching: Option<(Watcher, Receiver<Vec<PathBuf>>)>,
    outside: Vec<String>,
    trouble: Option<Box<Problem>>,
}

impl OpenPack {
    pub fn open(context: &egui::Context, setup: &Setup, project: Project, path: Option<String>) -> OpenPack {
        let path = path.or_else(|| project.yaml_in("dungeons/").first().map(|(_, path)| (*path).to_owned()));
        let (catalogue, sound) =
            project.snapshot(&setup.library, &setup.request).review().catalogue(path.as_deref().unwrap_or_default());
        let begun = setup.home.as_ref().map(|home| Recovery::begin(home, project.root())).transpose();
        let trouble = begun.as_ref().err().cloned();
        let recovery = Arc::new(Mutex::new(begun.ok().flatten()));
        let copy = recovery.clone();
        let load = move |job: Job| {
            let review = job.snapshot.review();
            Loaded {
                unkept: copy.lock().ok().and_then(|mut copy| copy.as_mut()?.keep(&review).err()),
                catalogue: job.catalogue.map(|path| review.catalogue(&path)),
                adventure: job.play.map(|(snapshot, path)| snapshot.review().adventure(&path)),
            }
        };
        let mut open_pack = OpenPack {
            setup: setup.clone(),
            context: context.clone(),
            project,
            path,
            tiles: Clip::tiles(&catalogue),
            kits: Clip::kits(&catalogue),
            rooms: Clip::rooms(&catalogue),
            catalogue: Arc::new(catalogue),
            edition: next_edition(),
            revision: 0,
            sound,
            stale: false,
            blueprint: Arc::default(),
            unreadable: false,
            findings: Vec::new(),
            beside: None,
            play_target: None,
            stat_blocks: StatBlocks::new(context),
            renamed: BTreeMap::new(),
            loader: Worker::new(context, load),
            checker: Worker::new(context, |snapshot: UnsavedPack| snapshot.review().findings()),
            recovery,
            watching: None,
            outside: Vec::new(),
            trouble,
        };
        open_pack.watch();
        open_pack.redraw(false);
        open_pack.review();
        open_pack
    }

    fn watch(&mut self) {
        let (sender, receiver) = mpsc::channel();
        let context = self.context.clone();
        let wake = move |paths| {
            sender.send(paths).ok();
            context.request_repaint();
        };
        match self.project.watch(&self.catalogue, wake) {
            Ok(watcher) => self.watching = Some((watcher, receiver)),
            Err(problem) => self.trouble = Some(problem),
        }
    }

    /// Makes the plan again. With the same catalogue, ground that is unchanged is kept.
    fn redraw(&mut self, same_catalogue: bool) {
        let body = self.path.as_ref().map(|path| self.project.body(path).clone()).unwrap_or_default();
        self.unreadable = matches!(body, Body::Bytes(_));
        let root = if self.unreadable { &self.blueprint.root } else { body.root().unwrap_or(Yaml::nothing()) };
        self.stale |= root.get("requires") != self.blueprint.root.get("requires");
        if !same_catalogue || !root.is(&self.blueprint.root) {
            let new = Blueprint::of(&self.catalogue, root, Some(&*self.blueprint).filter(|_| same_catalogue));
            for (old, new) in self.play_target.iter().flat_map(|_| new.renamed_since(&self.blueprint)) {
                let first = self.renamed.iter().find(|(_, now)| **now == old).map_or(old, |(first, _)| *first);
                self.renamed.insert(first, new);
            }
            self.blueprint = Arc::new(new);
        }
        self.read_beside(self.beside.as_ref().map(|(path, _)| path.clone()));
    }

    pub fn read_beside(&mut self, path: Option<String>) {
        self.beside = path.map(|path| (path.clone(), self.project.body(&path).clone()));
    }

    pub fn library(&self) -> &delvekit_engine::Library {
        &self.setup.library
    }

    pub fn snapshot(&self) -> UnsavedPack {
        self.project.snapshot(&self.setup.library, &self.setup.request)
    }

    /// Has the files as they now are loaded and checked.
    pub fn review(&mut self) {
        let snapshot = self.snapshot();
        let play = self.play_target.clone().map(|PlayTarget { path, from }| {
            let mut edit = DungeonEdit::new(&self.catalogue, &self.blueprint, Selection::default());
            let moved = from.filter(|from| self.path.as_ref() == Some(&path) && edit.gather_party(*from));
            let file = moved.and_then(|_| self.project.rewritten(&path, |_| edit.root).ok());
            (file.into_iter().fold(snapshot.clone(), UnsavedPack::with), path)
        });
        let catalogue = self.stale.then(|| self.path.clone().unwrap_or_default());
        self.loader.ask(Job { snapshot, catalogue, play });
    }

    /// Follows a change to these files.
    pub fn changed(&mut self, paths: &[String]) {
        self.stale |= paths.iter().any(|path| Some(path) != self.path.as_ref());
        self.revision += u64::from(!paths.is_empty());
        self.redraw(true);
        self.review();
    }

    pub fn apply(&mut self, step: (&str, Option<u64>), change: Change) {
        let paths: Vec<String> = change.iter().map(|(path, _)| path.clone()).collect();
        self.project.apply(step, change);
        self.changed(&paths);
    }

    pub fn turn_to(&mut self, path: Option<String>) {
        self.path = path;
        self.blueprint = Arc::default();
        self.stale = true;
        self.redraw(false);
        self.review();
    }

    /// Whether there is a dungeon on the map that can be edited.
    pub fn has_map(&self) -> bool {
        !self.unreadable && self.path.as_deref().is_some_and(|path| self.project.has(path))
    }

    pub fn dungeon_id(&self) -> Option<String> {
        let (stem, _) = self.path.as_ref()?.strip_prefix("dungeons/")?.rsplit_once('.')?;
        Some(format!("{}:{stem}", self.catalogue.pack))
    }

    /// A finding's message. One about the dungeon on the map calls its things by their names.
    pub fn words_of(&self, Finding { problem, path, .. }: &Finding) -> String {
        let is_here = path.is_some() && *path == self.path;
        delvekit_document::in_names(&problem.message, |id| {
            self.blueprint.label(id).filter(|_| is_here).or_else(|| self.catalogue.pack_name(id).map(str::to_owned))
        })
    }

    pub fn is_unsaved(&self) -> bool {
        self.project.unsaved().next().is_some()
    }

    pub fn is_busy(&self) -> bool {
        self.loader.is_busy() || self.checker.is_busy() || self.stat_blocks.is_busy()
    }

    /// Takes in what the disk and the workers have to say.
    pub fn poll(&mut self) -> News {
        let saved: Vec<PathBuf> = self.watching.iter().flat_map(|(_, saved)| saved.try_iter()).flatten().collect();
        if !saved.is_empty() {
            self.look_at_disk(&saved);
        }
        if self.stat_blocks.language != Language::spoken() {
            self.stat_blocks = StatBlocks::new(&self.context);
        }
        self.stat_blocks.poll();
        if let Some(findings) = self.checker.take() {
            self.findings = findings;
        }
        let Some(loaded) = self.loader.take() else { return News { trouble: self.trouble.take(), ..News::default() } };
        // Only now, so that the check does not take a core from a reload that someone is waiting to see.
        self.checker.ask(self.snapshot());
        let mut news = News { adventure: loaded.adventure, trouble: loaded.unkept, reloaded: None };
        if let Some((catalogue, sound)) = loaded.catalogue {
            if sound || !self.sound {
                let same_packs = catalogue.packs().eq(self.catalogue.packs());
                self.tiles = Clip::tiles(&catalogue);
                self.kits = Clip::kits(&catalogue);
                self.rooms = Clip::rooms(&catalogue);
                self.catalogue = Arc::new(catalogue);
                self.sound = sound;
                self.stat_blocks = StatBlocks::new(&self.context);
                self.edition = next_edition();
                self.redraw(false);
                if !same_packs {
                    self.watch();
                }
            }
            self.stale = false;
            let names = std::mem::take(&mut self.outside);
            news.reloaded = (!names.is_empty()).then(|| (language::listed(&names), sound && !self.unreadable));
        }
        news
    }

    fn look_at_disk(&mut self, saved: &[PathBuf]) {
        let listing = |project: &Project| Vec::from_iter(project.paths().into_iter().map(str::to_owned));
        let listed_before = listing(&self.project);
        let taken = self.project.refresh();
        for file in saved.iter().filter(|file| !file.is_dir()) {
            let inside =
                file.strip_prefix(self.project.root()).ok().map(|path| path.to_string_lossy().replace('\\', "/"));
            let name = file.file_name().unwrap_or_default().to_string_lossy().into_owned();
            // Otherwise it is the editor's own save that has come back.
            if inside.is_none_or(|path| taken.contains(&path) || !self.project.follows(&path))
                && !self.outside.contains(&name)
            {
                self.outside.push(name);
            }
        }
        if !taken.is_empty() || !self.outside.is_empty() || listing(&self.project) != listed_before {
            self.stale = true;
            self.revision += 1;
            self.changed(&taken);
        }
    }

    /// Writes the copy of unsaved work without waiting for the worker. Gives whether there now is one.
    pub fn keep_copy(&self) -> bool {
        self.recovery
            .lock()
            .is_ok_and(|mut copy| copy.as_mut().is_some_and(|copy| copy.keep(&self.snapshot().review()).is_ok()))
    }

    /// Gives up the copy of unsaved work.
    pub fn close(&mut self) {
        self.recovery.lock().ok().and_then(|mut copy| copy.take()).into_iter().for_each(Recovery::end);
    }
}

pub fn position_of(problem: &Problem) -> Option<SourceLine> {
    Some(SourceLine {
        pack: problem.pack.clone().unwrap_or_default(),
        file: problem.file.clone()?,
        line: problem.line.unwrap_or(1),
    })
}
