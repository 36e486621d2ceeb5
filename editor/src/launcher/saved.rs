//! The saved games in the data folder, latest first.

use std::path::{Path, PathBuf};

use delvekit_game::game::Caption;

use crate::widgets;

/// Older ones than these are listed by their files' names alone, so that the launcher need not read them.
const CAPTIONED: usize = 40;

pub struct Saved {
    pub path: PathBuf,
    pub caption: Caption,
    pub name: String,
    pub line: String,
    pub tag: String,
}

pub fn deleted_folder(home: &Path) -> PathBuf {
    home.join("removed").join("saves")
}

/// Latest first.
fn files_in(folders: &[&Path]) -> Vec<PathBuf> {
    let files = folders.iter().filter_map(|folder| folder.read_dir().ok()).flatten().flatten();
    let mut paths: Vec<PathBuf> = files
        .map(|entry| entry.path())
        .filter(|path| path.extension().is_some_and(|ending| ending == "json"))
        .collect();
    paths.sort_by_cached_key(|path| std::cmp::Reverse(path.metadata().and_then(|file| file.modified()).ok()));
    paths
}

pub fn deleted(home: &Path) -> Vec<PathBuf> {
    files_in(&[&deleted_folder(home)])
}

pub fn all(home: &Path) -> Vec<Saved> {
    let named = home.join("saves");
    let automatic = home.join("saves").join("auto");
    let paths = files_in(&[&named, &automatic]);
    let read = |(place, path): (usize, PathBuf)| {
        let caption = if place < CAPTIONED { Caption::read(&path) } else { Caption::default() };
        let is_automatic = path.starts_with(&automatic);
        let stem = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
        let place = if caption.place == caption.title && is_automatic {
            "Round".into()
        } else {
            format!("{}, round", caption.place)
        };
        Saved {
            name: if is_automatic && !caption.title.is_empty() { caption.title.clone() } else { stem },
            line: if caption.title.is_empty() {
                String::new()
            } else {
                format!("{place} {}. {}.", caption.round, caption.party.join(", "))
            },
            tag: format!(
                "{} · {}",
                caption.outcome.map_or(if is_automatic { "autosave" } else { "saved" }, |outcome| outcome.word()),
                widgets::age(&path)
            ),
            path,
            caption,
        }
    };
    paths.into_iter().enumerate().map(read).collect()
}
