//! The saved games in the data folder, latest first.

use std::path::{Path, PathBuf};
use std::time::SystemTime;

use delvekit_engine::Outcome;
use delvekit_game::game::Caption;
use delvekit_game::language::{listed, translate_name};
use delvekit_game::tr;

use crate::widgets;

/// Older ones than these are listed by their files' names alone, so that the launcher need not read them.
const CAPTIONED: usize = 40;

pub struct Saved {
    pub path: PathBuf,
    pub caption: Caption,
    is_automatic: bool,
    written: Option<SystemTime>,
}

impl Saved {
    pub fn name(&self) -> String {
        match self.is_automatic && !self.caption.title.is_empty() {
            true => translate_name(&self.caption.title),
            false => self.path.file_stem().unwrap_or_default().to_string_lossy().into_owned(),
        }
    }

    /// How far the game has got, and who is in it.
    pub fn line(&self) -> String {
        let Caption { title, place, round, party, .. } = &self.caption;
        let party = listed(party.iter().map(|name| translate_name(name)));
        if title.is_empty() {
            String::new()
        } else if place == title && self.is_automatic {
            tr!("Round %s. %s.", round, party)
        } else {
            tr!("%s, round %s. %s.", translate_name(place), round, party)
        }
    }

    /// How it stands, and how old it is.
    pub fn tag(&self) -> String {
        let state = match self.caption.outcome {
            Some(Outcome::Victory) => tr!("victory"),
            Some(Outcome::Defeat) => tr!("defeat"),
            Some(_) => tr!("stalled"),
            None if self.is_automatic => tr!("autosave"),
            None => tr!("saved"),
        };
        format!("{state} · {}", widgets::time_since(self.written))
    }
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
        let written = path.metadata().and_then(|file| file.modified()).ok();
        Saved { is_automatic: path.starts_with(&automatic), path, caption, written }
    };
    paths.into_iter().enumerate().map(read).collect()
}
