//! Notices when another program saves a pack's files.

use std::path::{Path, PathBuf};
use std::sync::mpsc;
use std::time::Duration;

use notify::Watcher as _;

use super::files::{AIDS, is_litter, is_picture};
use super::library::is_pack;
use crate::problem::Problem;

/// How long the files must rest before a change is reported, so that one save is one change.
const SETTLE: Duration = Duration::from_millis(40);

/// Watches packs for as long as it lives.
pub struct Watcher {
    _watcher: notify::RecommendedWatcher,
}

impl Watcher {
    pub(crate) fn new(
        folders: &[PathBuf],
        wanted: fn(&Path) -> bool,
        changed: impl Fn(Vec<PathBuf>) + Send + 'static,
    ) -> Result<Watcher, Box<Problem>> {
        let fail = |error: notify::Error| Problem::new(format!("cannot watch the packs for changes: {error}"));
        let (sender, receiver) = mpsc::channel();
        let notice = move |event: notify::Result<notify::Event>| {
            let paths = event.into_iter().filter(|event| !event.kind.is_access()).flat_map(|event| event.paths);
            paths.filter(|path| is_content(path) && wanted(path)).for_each(|path| drop(sender.send(path)));
        };
        let mut watcher = notify::recommended_watcher(notice).map_err(fail)?;
        // Folders, not files: many editors save by writing a new file and renaming it.
        for folder in folders {
            watcher.watch(folder, notify::RecursiveMode::Recursive).map_err(fail)?;
        }
        std::thread::spawn(move || {
            while let Ok(first) = receiver.recv() {
                changed([first].into_iter().chain(std::iter::from_fn(|| receiver.recv_timeout(SETTLE).ok())).collect());
            }
        });
        Ok(Watcher { _watcher: watcher })
    }
}

fn is_content(path: &Path) -> bool {
    let ending = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    let content =
        matches!(ending.as_str(), "lua" | "yaml" | "yml") || is_picture(&path.to_string_lossy()) || path.is_dir();
    let is_aid = path.components().any(|part| part.as_os_str() == AIDS);
    content && !is_aid && !is_litter(&path.file_name().unwrap_or_default().to_string_lossy())
}

/// No game reads a pack's tests. A pack may itself be named `tests`.
pub fn is_for_play(path: &Path) -> bool {
    let in_tests = path.parent().is_some_and(|folder| folder.ends_with("tests") && !is_pack(folder));
    !(in_tests && path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("lua")))
}
