//! Notices when another program saves a pack's files.

use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, Weak, mpsc};
use std::time::Duration;

use notify::EventKind::{Modify, Remove};
use notify::event::{ModifyKind, RemoveKind};
use notify::{RecommendedWatcher, RecursiveMode, Watcher as _};

use super::file_names::{is_litter, is_picture};
use super::library::is_pack;
use crate::problem::Problem;

/// How long the files must rest before a change is reported, so that one save is one change.
const SETTLE: Duration = Duration::from_millis(40);

/// Watches packs for as long as it lives.
pub struct Watcher {
    _watcher: Arc<Mutex<RecommendedWatcher>>,
}

impl Watcher {
    /// Calls `changed`, on another thread, with the changed paths in `folders` that `wanted` accepts, once they rest.
    /// Only Lua, YAML, translations, pictures and folders are noticed. It fails if a folder cannot be watched.
    pub fn new(
        folders: &[PathBuf],
        wanted: fn(&Path) -> bool,
        changed: impl Fn(Vec<PathBuf>) + Send + 'static,
    ) -> Result<Watcher, Box<Problem>> {
        let fail = |error: notify::Error| Problem::new(format!("cannot watch the packs for changes: {error}"));
        let (sender, receiver) = mpsc::channel();
        let roots = folders
            .iter()
            .flat_map(|folder| [std::path::absolute(folder), dunce::canonicalize(folder), Ok(folder.clone())]);
        let roots: Vec<PathBuf> = roots.flatten().collect();
        let own = roots.clone();
        let notice = move |event: notify::Result<notify::Event>| {
            let paths = match event {
                Ok(event) if event.kind.is_access() => Vec::new(),
                Ok(event) if !event.need_rescan() => {
                    let is_gone = matches!(event.kind, Remove(RemoveKind::Folder) | Modify(ModifyKind::Name(_)));
                    event.paths.into_iter().filter(|path| is_content(path, &roots, is_gone) && wanted(path)).collect()
                }
                // The system has lost track, so anything may have changed.
                _ => roots.clone(),
            };
            for path in paths {
                drop(sender.send(path));
            }
        };
        let config = notify::Config::default().with_follow_symlinks(false);
        let mut watcher = RecommendedWatcher::new(notice, config).map_err(fail)?;
        // Folders, not files: many editors save by writing a new file and renaming it.
        for folder in folders {
            watcher.watch(folder, RecursiveMode::Recursive).map_err(fail)?;
        }
        let watcher = Arc::new(Mutex::new(watcher));
        let weak = Arc::downgrade(&watcher);
        std::thread::spawn(move || report(&receiver, &weak, &own, changed));
        Ok(Watcher { _watcher: watcher })
    }
}

/// Runs until the watcher is dropped. A watch ends with its folder, so one that goes is looked for until it is back.
fn report(
    receiver: &mpsc::Receiver<PathBuf>,
    watcher: &Weak<Mutex<RecommendedWatcher>>,
    roots: &[PathBuf],
    changed: impl Fn(Vec<PathBuf>),
) -> Option<()> {
    let mut lost = Vec::new();
    loop {
        let mut paths = Vec::from_iter(if lost.is_empty() { Some(receiver.recv().ok()?) } else { None });
        paths.extend(std::iter::from_fn(|| receiver.recv_timeout(SETTLE).ok()));
        lost.extend(roots.iter().filter(|root| paths.contains(root)).cloned());
        {
            let watcher = watcher.upgrade()?;
            let mut watcher = watcher.lock().ok()?;
            paths.extend(lost.extract_if(.., |root| watcher.watch(root, RecursiveMode::Recursive).is_ok()));
        }
        if !paths.is_empty() {
            changed(paths);
        }
    }
}

/// A folder that has been moved or removed can be told only by its name.
fn is_content(path: &Path, roots: &[PathBuf], may_be_gone: bool) -> bool {
    let ending = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    let is_folder = path.is_dir() || may_be_gone && (ending.is_empty() || roots.iter().any(|root| root == path));
    let within = roots.iter().find_map(|root| path.strip_prefix(root).ok()).or(path.file_name().map(Path::new));
    let is_littered = within.is_some_and(|path| path.iter().any(|part| is_litter(&part.to_string_lossy())));
    (matches!(ending.as_str(), "lua" | "yaml" | "yml" | "po") || is_picture(&path.to_string_lossy()) || is_folder)
        && !is_littered
}

/// Whether a path is a PO file, or a folder that holds only those.
pub fn is_translation(path: &Path) -> bool {
    let is_theirs = |folder: &Path| folder.ends_with("lang") && folder.parent().is_some_and(is_pack);
    path.ancestors().take(3).any(is_theirs) && path.extension().is_none_or(|ending| ending.eq_ignore_ascii_case("po"))
}

/// No game reads a pack's tests or its translations. A pack may itself be named `tests`.
pub fn is_for_play(path: &Path) -> bool {
    let in_tests = path.parent().is_some_and(|folder| folder.ends_with("tests") && !is_pack(folder));
    !(is_translation(path) || in_tests && path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("lua")))
}
