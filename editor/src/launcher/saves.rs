//! The saved games, latest first.

use std::path::{Path, PathBuf};

use delvekit_game::game::Caption;
use delvekit_game::pack::move_into;
use eframe::egui::Ui;

use super::tiles::Tile;
use super::{Catalog, Command, Scene, title};
use crate::widgets::{self, Weight};
use crate::{modal, question};

/// Older ones than these are listed by their files' names alone, so that the launcher need not read them.
const CAPTIONED: usize = 40;

pub struct Saved {
    pub path: PathBuf,
    pub caption: Caption,
    name: String,
    line: String,
    tag: String,
}

fn deleted_folder(home: &Path) -> PathBuf {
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
    let (named, automatic) = (home.join("saves"), home.join("saves").join("auto"));
    let paths = files_in(&[&named, &automatic]);
    let read = |(place, path): (usize, PathBuf)| {
        let (caption, is_automatic) =
            (if place < CAPTIONED { Caption::read(&path) } else { Caption::default() }, path.starts_with(&automatic));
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

impl Saved {
    pub fn tile<'a>(&'a self, catalog: &'a Catalog) -> Tile<'a> {
        Tile {
            name: &self.name,
            line: &self.line,
            cover: catalog.cover(&self.caption.target),
            tag: &self.tag,
            verb: "Continue",
        }
    }
}

pub fn show(ui: &mut Ui, scene: &mut Scene) {
    title(ui, "Saved games");
    modal::explain(ui, "Every game saves itself after each turn. A finished one can be stepped through.");
    if scene.catalog.saves.is_empty() {
        modal::explain(ui, "There are none yet.");
    }
    let (catalog, Some(home)) = (scene.catalog, scene.setup.home.as_deref()) else { return };
    let mut moving = None;
    for save in &catalog.saves {
        ui.horizontal(|ui| {
            let row = question::Row { label: &save.name, remark: &save.tag, help: &save.line, ..Default::default() };
            scene.commands.extend(
                row.show(ui, scene.art, ui.available_width() - 44.0).1.then(|| Command::Open(save.path.clone())),
            );
            if widgets::icon_button(ui, "delete", &format!("Delete {}", save.name), 34.0, Weight::Plain).clicked() {
                moving = Some((&save.path, deleted_folder(home)));
            }
        });
    }
    if !catalog.deleted_saves.is_empty() {
        widgets::heading(ui, "Deleted");
        modal::explain(ui, format!("These are in {}, until you empty that folder.", deleted_folder(home).display()));
    }
    for path in &catalog.deleted_saves {
        let label = format!("Bring back {}", path.file_stem().unwrap_or_default().to_string_lossy());
        if widgets::button(ui, "restore", &label, Weight::Plain).clicked() {
            moving = Some((path, home.join("saves")));
        }
    }
    if let Some((path, folder)) = moving {
        let failed = |problem: Box<_>| Command::Trouble("It is where it was", vec![*problem]);
        scene.commands.push(move_into(&folder, path).map_or_else(failed, |_| Command::Refresh));
    }
}
