//! The top bar: the dungeon and round, the order of turns, and undo, save and packs.

use eframe::egui::{self, Align, Layout, Rect, Sense, Ui, Vec2, vec2};

use super::{Command, Scene};
use crate::theme;
use crate::widgets::{self, Weight};

const SPACING: f32 = 44.0;
const MOST_SHOWN: usize = 10;

pub fn show(ui: &mut Ui, scene: &mut Scene) {
    let (bar, view) = (ui.max_rect(), &scene.shown.view);
    ui.horizontal_centered(|ui| {
        ui.add_space(10.0);
        widgets::text(ui, &view.title, theme::bold(17.0), theme::TEXT);
        ui.add_space(8.0);
        widgets::text(ui, format!("Round {}", view.round), theme::regular(14.0), theme::MUTED);
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| buttons(ui, scene));
    });

    let current = view.order.iter().position(|id| view.current.as_ref() == Some(id)).unwrap_or(0);
    let order: Vec<_> = view
        .order
        .iter()
        .skip((current + 1).saturating_sub(MOST_SHOWN))
        .take(MOST_SHOWN)
        .filter_map(|id| view.thing(id))
        .collect();
    for (index, token) in order.iter().enumerate() {
        let centre = bar.center() + vec2((index as f32 + 0.5 - order.len() as f32 / 2.0) * SPACING - 40.0, 0.0);
        let painter = ui.painter().with_clip_rect(bar.expand(8.0));
        widgets::portrait(&painter, scene.art, token, centre, 15.0, view.current.as_ref() == Some(&token.id));
        ui.interact(
            Rect::from_center_size(centre, Vec2::splat(32.0)),
            egui::Id::unique(("order", &token.id)),
            Sense::hover(),
        )
        .on_hover_text(&token.name);
    }
}

fn buttons(ui: &mut Ui, scene: &mut Scene) {
    let packs: Vec<_> = scene.game.adventure().packs().collect();
    let listed = widgets::button(ui, "puzzle", &format!("Packs {}", packs.len()), Weight::Plain);
    egui::Popup::from_toggle_button_response(&listed).show(|ui| {
        widgets::heading(ui, "In load order");
        for (id, name, version) in &packs {
            ui.horizontal(|ui| {
                widgets::text(ui, *name, theme::bold(14.0), theme::TEXT);
                widgets::text(ui, format!("{id} {version}"), theme::regular(12.0), theme::MUTED);
            });
        }
        widgets::text(ui, format!("Seed {}", scene.game.seed()), theme::regular(12.0), theme::MUTED);
    });
    if !scene.in_editor && widgets::button(ui, "content-save", "Save", Weight::Plain).on_hover_text("Ctrl+S").clicked()
    {
        scene.commands.push(Command::Save);
    }
    if widgets::button(ui, "undo", "Undo", Weight::Plain.or_disabled(scene.game.can_undo()))
        .on_hover_text("Ctrl+Z")
        .clicked()
    {
        scene.commands.push(Command::Undo);
    }
}
