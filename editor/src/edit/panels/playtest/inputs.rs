//! The small parts of the Playtest panel's forms.

use delvekit_game::language::translate_own;
use delvekit_game::{tr, translatable};
use eframe::egui::{Align, Id, Layout, Ui, vec2};

use crate::controls::{self, Choice, TextBox};
use crate::edit::state::scene::Scene;
use crate::{theme, widgets};

pub fn remark(ui: &mut Ui, words: &str) {
    widgets::text(ui, words, theme::regular(13.0), theme::MUTED);
}

/// A labelled box with a list under it. Gives the value that is chosen.
/// The label is its id too, so it is translated here.
pub fn pick(
    ui: &mut Ui,
    scene: &Scene,
    (label, now): (&str, &str),
    choices: impl FnOnce() -> Vec<Choice>,
) -> Option<String> {
    let shown = translate_own(label);
    field(ui, &shown, |ui| {
        let button = controls::choice_box(ui, &shown, (now, theme::TEXT), None);
        controls::choose(&button, Id::unique(("playtest", label)), scene.art, choices)
    })
}

pub fn field<T>(ui: &mut Ui, label: &str, control: impl FnOnce(&mut Ui) -> T) -> T {
    let row = ui.horizontal(|ui| {
        ui.allocate_ui_with_layout(vec2(74.0, 26.0), Layout::left_to_right(Align::Center), |ui| {
            ui.set_width(74.0);
            remark(ui, label);
        });
        control(ui)
    });
    row.inner
}

/// The label is its id too, so it is translated here.
pub fn number(ui: &mut Ui, label: &str, value: &mut i32) {
    let typed = ui.allocate_ui(vec2(58.0, 26.0), |ui| {
        TextBox::new(Id::unique(("sweep", label)), &translate_own(label)).over(ui, &value.to_string())
    });
    *value = typed.inner.and_then(|typed| typed.trim().parse().ok()).unwrap_or(*value);
}

/// In percent.
pub fn wanted_rate(ui: &mut Ui, want: &mut i32) {
    field(ui, &tr!("Want"), |ui| {
        number(ui, translatable!("Wanted win rate"), want);
        remark(ui, &tr!("%% won"));
    });
}
