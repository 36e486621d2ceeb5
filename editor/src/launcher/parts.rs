//! What the launcher's pages have in common.

use delvekit_game::tr;
use eframe::egui::{self, Ui};

use super::scene::{Command, Scene, Section};
use crate::theme;
use crate::widgets::{self, Weight};

pub fn scrolled(ui: &mut Ui, name: &str, widest: f32, contents: impl FnOnce(&mut Ui)) {
    egui::ScrollArea::vertical().id_salt(name).auto_shrink(false).show(ui, |ui| {
        ui.set_max_width((ui.available_width() - 20.0).min(widest));
        ui.add_space(20.0);
        contents(ui);
        ui.add_space(24.0);
    });
}

pub fn title(ui: &mut Ui, words: &str) {
    widgets::text(ui, words, theme::bold(22.0), theme::TEXT);
}

/// The way back from a page that is not in the rail.
pub fn back(ui: &mut Ui, scene: &mut Scene) {
    scene.commands.extend(
        widgets::button(ui, "arrow-left", &tr!("Back"), Weight::Plain)
            .clicked()
            .then_some(Command::Show(Section::Home)),
    );
}
