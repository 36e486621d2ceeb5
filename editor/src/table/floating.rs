//! Boxes that float over the board.

use eframe::egui::{self, Align2, Context, Pos2, Stroke, Ui};

use crate::{theme, widgets};

pub fn float(context: &Context, name: &str, (pivot, at): (Align2, Pos2), width: f32, contents: impl FnOnce(&mut Ui)) {
    let area = egui::Area::new(egui::Id::unique(name)).order(egui::Order::Foreground).pivot(pivot).fixed_pos(at);
    area.show(context, |ui| {
        ui.set_width(width.min(context.content_rect().width() - 24.0));
        contents(ui);
    });
}

pub fn boxed(ui: &mut Ui, contents: impl FnOnce(&mut Ui)) {
    let frame = widgets::card(theme::PANEL).inner_margin(12).stroke(Stroke::new(1.0, theme::RULE));
    frame.shadow(ui.visuals().popup_shadow).show(ui, |ui| {
        ui.set_width(ui.available_width());
        contents(ui);
    });
}
