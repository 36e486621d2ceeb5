//! The menu rows and buttons that stand for the editor's actions.

use delvekit_game::language::translate_own;
use eframe::egui::Ui;

use crate::edit::state::actions::{self, Action, Listed};
use crate::edit::state::command::Command;
use crate::edit::state::scene::Scene;
use crate::theme;
use crate::widgets::{self, Weight};

impl Listed {
    /// Its line in a menu.
    pub fn row(&self, ui: &mut Ui, scene: &mut Scene) {
        let icon = (if self.icon.is_empty() { " " } else { self.icon }, theme::MUTED);
        let row = |ui: &mut Ui| widgets::list_row(ui, icon, &translate_own(self.label), &self.keys(ui.ctx()), false);
        if ui.add_enabled_ui(scene.enabled.contains(&self.action), row).inner.clicked() {
            scene.ask(Command::Do(self.action));
            ui.close();
        }
    }
}

pub fn icon(ui: &mut Ui, scene: &mut Scene, action: Action, weight: Weight) {
    let Some(listed) = actions::listed().find(|listed| listed.action == action) else { return };
    let step = matches!(action, Action::Undo | Action::Redo)
        .then(|| scene.open_pack.project.next_step(action == Action::Undo))
        .flatten();
    let (label, weight) = (translate_own(listed.label), weight.or_disabled(scene.enabled.contains(&action)));
    let button = widgets::bare_icon_button(ui, listed.icon, &label, 32.0, weight);
    let tip = |ui: &mut Ui| {
        let more = step.map(|step| format!("{step}   ")).unwrap_or_default() + &listed.keys(ui.ctx());
        ui.horizontal(|ui| {
            ui.label(&label);
            widgets::text(ui, more, theme::regular(12.0), theme::MUTED);
        });
    };
    if button.on_hover_ui(tip).clicked() {
        scene.ask(Command::Do(action));
    }
}
