//! The saved games, latest first.

use std::path::{Path, PathBuf};

use delvekit_engine::Problem;
use delvekit_engine::host::Caption;
use eframe::egui::{Id, Ui};

use super::tiles::Tile;
use super::{Command, Scene, Stock, title};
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

/// How long ago a file was written, roughly.
fn age(path: &Path) -> String {
    let since = path.metadata().and_then(|file| file.modified()).ok().and_then(|written| written.elapsed().ok());
    let minutes = since.unwrap_or_default().as_secs() / 60;
    let units = [(minutes / (60 * 24), "days"), (minutes / 60, "hours"), (minutes, "minutes")];
    units
        .into_iter()
        .find(|(count, _)| *count > 1)
        .map_or("just now".into(), |(count, unit)| format!("{count} {unit} ago"))
}

pub fn all(home: &Path) -> Vec<Saved> {
    let (named, automatic) = (home.join("saves"), home.join("saves").join("auto"));
    let files = [&named, &automatic].into_iter().filter_map(|folder| folder.read_dir().ok()).flatten().flatten();
    let mut paths: Vec<PathBuf> = files
        .map(|entry| entry.path())
        .filter(|path| path.extension().is_some_and(|ending| ending == "json"))
        .collect();
    paths.sort_by_cached_key(|path| std::cmp::Reverse(path.metadata().and_then(|file| file.modified()).ok()));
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
                age(&path)
            ),
            path,
            caption,
        }
    };
    paths.into_iter().enumerate().map(read).collect()
}

impl Saved {
    pub fn tile<'a>(&'a self, stock: &'a Stock) -> Tile<'a> {
        Tile {
            name: &self.name,
            line: &self.line,
            cover: stock.cover(&self.caption.target),
            tag: &self.tag,
            verb: "Continue",
        }
    }
}

pub fn show(ui: &mut Ui, scene: &mut Scene) {
    title(ui, "Saved games");
    modal::explain(ui, "Every game saves itself after each turn. A finished one can be stepped through.");
    if scene.stock.saves.is_empty() {
        modal::explain(ui, "There are none yet.");
    }
    let (key, stock) = (Id::unique("doomed save"), scene.stock);
    for save in &stock.saves {
        ui.horizontal(|ui| {
            let row = question::Row { label: &save.name, remark: &save.tag, help: &save.line, ..Default::default() };
            scene.commands.extend(
                row.show(ui, scene.art, ui.available_width() - 44.0).1.then(|| Command::Open(save.path.clone())),
            );
            if widgets::icon_button(ui, "delete", &format!("Delete {}", save.name), 34.0, Weight::Plain).clicked() {
                ui.data_mut(|data| data.insert_temp(key, save.path.clone()));
            }
        });
    }
    let Some(doomed) = ui.data(|data| data.get_temp::<PathBuf>(key)) else { return };
    let mut pressed = None;
    let dismissed = modal::show(ui.ctx(), "Delete this save for good?", |ui| {
        modal::explain(ui, doomed.to_string_lossy());
        pressed = modal::buttons(ui, &[("delete", "Delete it"), ("close", "Keep it")], true);
    });
    if pressed == Some(0) {
        let failed = |error: std::io::Error| {
            Command::Trouble("It was not deleted", vec![Problem::new(format!("{}: {error}", doomed.display()))])
        };
        scene.commands.push(std::fs::remove_file(&doomed).map_or_else(failed, |()| Command::Refresh));
    }
    if dismissed || pressed.is_some() {
        ui.data_mut(|data| data.remove::<PathBuf>(key));
    }
}
