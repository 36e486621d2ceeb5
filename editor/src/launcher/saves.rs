//! The page of saved games.

use delvekit_game::pack::move_into;
use delvekit_game::{tr, translatable};
use eframe::egui::Ui;

use super::parts::title;
use super::saved::{Saved, deleted_folder};
use super::scene::{Catalog, Command, Scene};
use super::tiles::Tile;
use crate::widgets::{self, Weight};
use crate::{modal, question};

pub fn show(ui: &mut Ui, scene: &mut Scene) {
    title(ui, &tr!("Saved games"));
    modal::explain(ui, tr!("Every game saves itself after each turn. A finished one can be stepped through."));
    if scene.catalog.saves.is_empty() {
        modal::explain(ui, tr!("There are none yet."));
    }
    let (catalog, Some(home)) = (scene.catalog, scene.setup.home.as_deref()) else { return };
    let mut moving = None;
    for save in &catalog.saves {
        ui.horizontal(|ui| {
            let (name, tag, line) = (save.name(), save.tag(), save.line());
            let row = question::Row { label: &name, remark: &tag, help: &line, ..Default::default() };
            scene.commands.extend(
                row.show(ui, scene.art, ui.available_width() - 44.0).1.then(|| Command::Open(save.path.clone())),
            );
            if widgets::icon_button(ui, "delete", &tr!("Delete %s", name), 34.0, Weight::Plain).clicked() {
                moving = Some((&save.path, deleted_folder(home)));
            }
        });
    }
    if !catalog.deleted_saves.is_empty() {
        widgets::heading(ui, &tr!("Deleted"));
        modal::explain(ui, tr!("These are in %s, until you empty that folder.", deleted_folder(home).display()));
    }
    for path in &catalog.deleted_saves {
        let label = tr!("Bring back %s", path.file_stem().unwrap_or_default().to_string_lossy());
        if widgets::button(ui, "restore", &label, Weight::Plain).clicked() {
            moving = Some((path, home.join("saves")));
        }
    }
    if let Some((path, folder)) = moving {
        let failed = |problem: Box<_>| Command::Trouble(translatable!("It is where it was"), vec![*problem]);
        scene.commands.push(move_into(&folder, path).map_or_else(failed, |_| Command::Refresh));
    }
}

impl Saved {
    pub fn tile<'a>(&self, catalog: &'a Catalog) -> Tile<'a> {
        Tile {
            name: self.name(),
            line: self.line(),
            cover: catalog.cover(&self.caption.target),
            tag: self.tag(),
            label: Some(tr!("Continue %s", self.name())),
        }
    }
}
