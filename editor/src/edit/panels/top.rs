//! The top bar: the menu, the file's name, the tools, and undo, save and play.

use delvekit_game::language::translate_own;
use delvekit_game::tr;
use eframe::egui::{self, Align, Layout, Ui, vec2};

use super::buttons::icon;
use crate::edit::state::actions::{Action, MENUS, TOOLS};
use crate::edit::state::command::Command;
use crate::edit::state::scene::Scene;
use crate::edit::state::test_play::TestPlay;
use crate::theme;
use crate::widgets::{self, Weight};

pub fn show(ui: &mut Ui, scene: &mut Scene, test_play: &TestPlay) {
    ui.horizontal_centered(|ui| {
        ui.spacing_mut().item_spacing.x = 6.0;
        let button = widgets::icon_button(ui, "menu", &tr!("Menu"), 32.0, Weight::Plain);
        egui::Popup::menu(&button).show(|ui| menu(ui, scene));
        let (catalogue, name) = (&scene.open_pack.catalogue, scene.open_pack.blueprint.root.get("name").as_str());
        let pack =
            catalogue.packs().find(|(id, _)| catalogue.pack == *id).map_or(catalogue.pack.as_str(), |(_, name)| name);
        let title = format!("{}{}", name.unwrap_or(pack), if scene.open_pack.is_unsaved() { " •" } else { "" });
        let (_, place) = ui.allocate_space(vec2((ui.available_width() - 1016.0).clamp(100.0, 300.0), 32.0));
        let words = widgets::clipped(ui, &title, theme::bold(14.0), theme::TEXT, place.width() - 12.0);
        ui.painter().galley(place.left_center() + vec2(6.0, -words.size().y / 2.0), words, theme::TEXT);
        for tool in TOOLS.iter().filter(|_| !test_play.showing) {
            let in_use = tool.action == Action::Use(scene.tool) && scene.held.is_none();
            icon(ui, scene, tool.action, if in_use { Weight::Primary } else { Weight::Plain });
        }
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| buttons(ui, scene, test_play));
    });
}

fn buttons(ui: &mut Ui, scene: &mut Scene, test_play: &TestPlay) {
    let (symbol, label) = match test_play.paused() {
        _ if test_play.showing => ("pencil", tr!("Edit")),
        Some(round) => ("play", tr!("Resume round %s", round)),
        None => ("play", tr!("Play")),
    };
    let weight = Weight::Primary.or_disabled(scene.enabled.contains(&Action::Play) && !test_play.starting);
    if widgets::button(ui, symbol, &label, weight).on_hover_text("F5").clicked() {
        scene.ask(Command::Do(Action::Play));
    }
    if test_play.showing || test_play.paused().is_some() {
        icon(ui, scene, Action::Restart, Weight::Plain);
    }
    let weight = Weight::Plain.or_disabled(scene.enabled.contains(&Action::Playtest));
    if !test_play.showing && widgets::button(ui, "chart-bar", &tr!("Playtest"), weight).on_hover_text("F7").clicked() {
        scene.ask(Command::Do(Action::Playtest));
    }
    if widgets::button(ui, "content-save", &tr!("Save"), Weight::Plain.or_disabled(scene.open_pack.is_unsaved()))
        .clicked()
    {
        scene.ask(Command::Do(Action::Save));
    }
    for action in [Action::Zip, Action::Print, Action::Redo, Action::Undo].into_iter().filter(|_| !test_play.showing) {
        icon(ui, scene, action, Weight::Plain);
    }
}

fn menu(ui: &mut Ui, scene: &mut Scene) {
    ui.horizontal_top(|ui| {
        for column in MENUS.chunks(2) {
            ui.vertical(|ui| {
                ui.set_width(if column[0].0 == "Tools" { 250.0 } else { 320.0 });
                ui.spacing_mut().item_spacing.y = 1.0;
                for (title, actions) in column {
                    widgets::heading(ui, &translate_own(title));
                    for listed in actions.iter() {
                        listed.row(ui, scene);
                    }
                }
            });
        }
    });
}
