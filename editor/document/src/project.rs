//! A pack's files while it is being edited: what they are now, what is on disk, and every step between.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use delvekit_game::language::translate_own;
use delvekit_game::limits;
use delvekit_game::pack::{Draft, Files, Yaml, decode, folded, read_bytes, yaml_stem};
use delvekit_game::problem::Problem;
use delvekit_game::{tr, translatable};

use crate::body::Body;
use crate::{Change, Document, Earlier};

#[derive(Default)]
struct File {
    now: Body,
    /// What was last read from the disk or written to it, and its bytes there.
    saved: Body,
    disk: Option<Arc<[u8]>>,
}

/// Doing it and undoing it are the same: each file changes places with the body kept here.
struct Step {
    label: String,
    /// Steps that follow each other with one key are one step, as the letters of a word are.
    key: Option<u64>,
    bodies: Vec<(String, Body)>,
}

/// What to do with a file that has changed on disk under unsaved edits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Resolution {
    /// Keep the editor's version, which the next save writes over the one on disk.
    Mine,
    /// Take the version on disk.
    Theirs,
    /// Merge the two, or keep the editor's if they cannot be merged.
    Both,
}

const OUTSIDE: &str = translatable!("Change from outside");

/// A pack's folder, open for editing, with one undo history for all its files. Edits stay in memory until saved.
pub struct Project {
    root: PathBuf,
    files: BTreeMap<String, File>,
    on_disk: BTreeSet<String>,
    /// The bytes on disk of each file that has changed under unsaved edits.
    conflicts: BTreeMap<String, Option<Arc<[u8]>>>,
    undo: Vec<Step>,
    redo: Vec<Step>,
}

impl Project {
    /// Opens a pack, whose files are read as they are needed. Fails unless it is a readable folder with a manifest.
    pub fn open(folder: &Path) -> Result<Project, Box<Problem>> {
        let fail = |cause: String| Problem::new(cause).in_file(folder.display());
        let root = dunce::canonicalize(folder).map_err(|error| fail(format!("cannot open this pack: {error}")))?;
        if !root.is_dir() || !delvekit_game::pack::is_pack(&root) {
            return Err(fail("this is not a pack's folder: it has no pack.yaml".into()).into());
        }
        let on_disk = Files::open(&root)?.paths().map(str::to_owned).collect();
        Ok(Project {
            root,
            files: BTreeMap::new(),
            on_disk,
            conflicts: BTreeMap::new(),
            undo: Vec::new(),
            redo: Vec::new(),
        })
    }

    /// The pack's folder, as an absolute path with links resolved.
    pub fn root(&self) -> &Path {
        &self.root
    }

    /// Every path in the pack, as it would be once saved.
    pub fn paths(&self) -> BTreeSet<&str> {
        let all = self.on_disk.iter().chain(self.files.keys()).map(String::as_str);
        all.filter(|path| self.has(path)).collect()
    }

    /// The YAML files in a folder, each as its id and its path.
    pub fn yaml_in(&self, folder: &str) -> Vec<(&str, &str)> {
        self.paths().into_iter().filter_map(|path| Some((yaml_stem(path)?.strip_prefix(folder)?, path))).collect()
    }

    /// The paths that a new file may not take, as [`folded`] gives them. One that is deleted keeps its name until the save.
    pub(super) fn taken(&self) -> BTreeSet<String> {
        self.paths().into_iter().chain(self.on_disk.iter().map(String::as_str)).map(folded).collect()
    }

    /// The path of a YAML file, with the ending that it has or would get.
    pub fn path_of(&self, stem: &str) -> String {
        self.paths()
            .into_iter()
            .find(|path| yaml_stem(path).is_some_and(|own| folded(own) == folded(stem)))
            .map_or_else(|| format!("{stem}.yaml"), str::to_owned)
    }

    fn read(&self, path: &str) -> std::io::Result<Option<Arc<[u8]>>> {
        let most = if delvekit_game::pack::is_picture(path) { limits::PICTURE_BYTES } else { limits::FILE_BYTES };
        match read_bytes(&self.root.join(path), most) {
            Err(error) if error.kind() == std::io::ErrorKind::NotFound => Ok(None),
            read => Ok(Some(read?.into())),
        }
    }

    fn file(&mut self, path: &str) -> &mut File {
        // A file that cannot be read counts as absent, and saving over it fails when it is read again.
        let disk = if self.files.contains_key(path) { None } else { self.read(path).ok().flatten() };
        self.files.entry(path.to_owned()).or_insert_with(|| {
            let body = Body::of(path, disk.clone());
            File { now: body.clone(), saved: body, disk }
        })
    }

    /// A file as it now is. From now on it is followed.
    pub fn body(&mut self, path: &str) -> &Body {
        &self.file(path).now
    }

    /// The `name` in a YAML file, if that has been read and has one.
    pub fn name_in(&self, path: &str) -> Option<&str> {
        self.files.get(path)?.now.root()?.get("name").as_str()
    }

    /// Whether a file has been read or edited, so that `refresh` looks for changes to it on disk.
    pub fn follows(&self, path: &str) -> bool {
        self.files.contains_key(path)
    }

    /// Whether the pack would have this file once saved.
    pub fn has(&self, path: &str) -> bool {
        self.files.get(path).map_or(self.on_disk.contains(path), |file| file.now != Body::Absent)
    }

    /// A YAML file with other contents, or a new one.
    pub fn rewritten(&mut self, path: &str, edit: impl FnOnce(&Yaml) -> Yaml) -> Result<(String, Body), String> {
        let document = match self.body(path) {
            Body::Yaml(document) => document.with(edit(&document.root)),
            Body::Absent => Document::new(edit(Yaml::nothing())),
            Body::Bytes(_) => return Err(tr!("%s cannot be edited until its YAML is mended", path)),
        };
        Ok((path.to_owned(), Body::Yaml(document)))
    }

    /// Makes one step of the history, unless it changes nothing.
    pub fn apply(&mut self, (label, key): (&str, Option<u64>), mut bodies: Change) {
        bodies.retain(|(path, body)| self.body(path) != body);
        if bodies.is_empty() {
            return;
        }
        self.swap(&mut bodies);
        match self.undo.last_mut().filter(|last| key.is_some() && last.key == key && self.redo.is_empty()) {
            Some(last) => {
                bodies.retain(|(path, _)| last.bodies.iter().all(|(known, _)| known != path));
                last.bodies.append(&mut bodies);
            }
            None => self.undo.push(Step { label: label.to_owned(), key, bodies }),
        }
        self.redo.clear();
    }

    fn swap(&mut self, bodies: &mut Change) {
        for (path, body) in bodies.iter_mut() {
            std::mem::swap(&mut self.file(path).now, body);
        }
    }

    /// Takes a step back, or forward again. Gives its label and the files that it changed.
    pub fn travel(&mut self, back: bool) -> Option<(String, Vec<String>)> {
        let mut step = if back { self.undo.pop() } else { self.redo.pop() }?;
        self.swap(&mut step.bodies);
        let told = (step.label.clone(), step.bodies.iter().map(|(path, _)| path.clone()).collect());
        if back { &mut self.redo } else { &mut self.undo }.push(Step { key: None, ..step });
        Some(told)
    }

    /// The label of the step that is next, backward or forward.
    pub fn next_step(&self, back: bool) -> Option<&str> {
        if back { &self.undo } else { &self.redo }.last().map(|step| step.label.as_str())
    }

    /// The path and present body of each file that a save would write or delete.
    pub fn unsaved(&self) -> impl Iterator<Item = (&str, &Body)> {
        self.files.iter().filter(|(_, file)| file.now != file.saved).map(|(path, file)| (path.as_str(), &file.now))
    }

    /// Looks at the disk. A changed file with no unsaved edits is taken in, as a step that can be undone;
    /// one with them becomes a conflict. Gives the paths that were taken in.
    pub fn refresh(&mut self) -> Vec<String> {
        if let Ok(files) = Files::open(&self.root) {
            self.on_disk = files.paths().map(str::to_owned).collect();
        }
        let changed = self.files.iter().filter_map(|(path, file)| {
            Some((path.clone(), self.read(path).ok().filter(|disk| *disk != file.disk)?, file.now != file.saved))
        });
        let (clashing, quiet): (Vec<_>, Vec<_>) = changed.partition(|(.., edited)| *edited);
        self.conflicts = clashing.into_iter().map(|(path, disk, _)| (path, disk)).collect();
        quiet
            .into_iter()
            .filter_map(|(path, disk, _)| self.take_in(&path, disk, (&translate_own(OUTSIDE), Some(0))).then_some(path))
            .collect()
    }

    fn take_in(&mut self, path: &str, disk: Option<Arc<[u8]>>, step: (&str, Option<u64>)) -> bool {
        let body = Body::of(path, disk.clone());
        let file = self.file(path);
        file.saved = body.clone();
        file.disk = disk;
        let differs = file.now != body;
        self.apply(step, vec![(path.to_owned(), body)]);
        differs
    }

    /// Says what a recovered file was edited from. If that has changed since, it is a conflict like any other.
    pub fn rebase(&mut self, path: &str, base: Arc<[u8]>) {
        let file = self.file(path);
        file.saved = Body::of(path, Some(base.clone()));
        file.disk = Some(base);
        self.refresh();
    }

    /// The path of the first file that has changed on disk under unsaved edits, as of the last `refresh`.
    pub fn conflict(&self) -> Option<&str> {
        self.conflicts.keys().next().map(String::as_str)
    }

    /// Both sides' changes to a file in conflict, if they touch no line in common and still make YAML.
    pub fn merged(&self, path: &str) -> Option<Body> {
        let file = self.files.get(path)?;
        let theirs = self.conflicts.get(path)?.clone()?;
        let (Body::Yaml(mine), Body::Yaml(other)) = (&file.now, Body::of(path, Some(theirs.clone()))) else {
            return None;
        };
        let text = diffy::merge(&decode(file.disk.as_ref()?), &mine.text().ok()?, &decode(&theirs)).ok()?;
        Some(Body::of(path, Some(other.encode(&text)))).filter(|body| body.root().is_some())
    }

    /// Whichever is chosen, the other version is in the history.
    pub fn resolve(&mut self, path: &str, resolution: Resolution) {
        let mine = self.body(path).clone();
        let both = self.merged(path);
        let Some(disk) = self.conflicts.remove(path) else { return };
        self.take_in(path, disk, (&translate_own(OUTSIDE), None));
        match resolution {
            Resolution::Theirs => {}
            Resolution::Mine => self.apply((&tr!("Keep my version"), None), vec![(path.to_owned(), mine)]),
            Resolution::Both => {
                self.apply((&tr!("Keep both changes"), None), vec![(path.to_owned(), both.unwrap_or(mine))])
            }
        }
    }

    /// Writes every changed file, or none if any cannot be written, and keeps what they replace.
    /// Gives false, and writes nothing, while there is a conflict.
    pub fn save(&mut self, earlier: &Earlier) -> Result<bool, Box<Problem>> {
        self.refresh();
        if self.conflict().is_some() {
            return Ok(false);
        }
        let mut ready = Vec::new();
        for (path, body) in self.unsaved() {
            let old = self.read(path).map_err(|error| self.unwritable(path, error))?;
            let bytes = body.bytes().map_err(|cause| self.unwritable(path, cause))?;
            let draft = bytes.as_ref().map(|bytes| Draft::of(&self.root.join(path), bytes)).transpose()?;
            ready.push((path.to_owned(), old, bytes, draft));
        }
        for (path, old, ..) in &ready {
            old.iter().try_for_each(|bytes| earlier.keep(path, bytes))?;
        }
        for (path, _, bytes, draft) in ready {
            match draft {
                Some(draft) => draft.finish()?,
                None => std::fs::remove_file(self.root.join(&path)).map_err(|error| self.unwritable(&path, error))?,
            }
            let file = self.file(&path);
            file.saved = file.now.clone();
            file.disk = bytes;
        }
        self.refresh();
        if let Some(last) = self.undo.last_mut() {
            last.key = None;
        }
        Ok(true)
    }

    fn unwritable(&self, path: &str, cause: impl std::fmt::Display) -> Problem {
        Problem::new(format!("cannot write this file: {cause}")).in_file(self.root.join(path).display())
    }
}
