//! The launcher's cards: a picture, a name and a line, in as many columns as fit.

use eframe::egui::{self, Align2, Rect, Ui, Vec2, vec2};

use crate::pictures::{self, Art};
use crate::{theme, widgets};

const GAP: f32 = 16.0;

#[derive(Default)]
pub struct Tile<'a> {
    pub name: String,
    pub line: String,
    pub cover: Option<&'a str>,
    /// A word or two, in a corner of the picture.
    pub tag: String,
    /// What a screen reader says, if that is more than its name.
    pub label: Option<String>,
}

/// Gives the place of one that is pressed. No tile is narrower than `least`.
pub fn grid(ui: &mut Ui, art: Art, least: f32, tiles: &[Tile]) -> Option<usize> {
    let columns = (((ui.available_width() + GAP) / (least + GAP)) as usize).max(1);
    let width = ((ui.available_width() + GAP) / columns as f32 - GAP).floor();
    let mut pressed = None;
    for (row, tiles) in tiles.chunks(columns).enumerate() {
        ui.horizontal(|ui| {
            ui.spacing_mut().item_spacing.x = GAP;
            for (place, tile) in (row * columns..).zip(tiles) {
                pressed = tile.show(ui, art, width).then_some(place).or(pressed);
            }
        });
        ui.add_space(GAP - 8.0);
    }
    pressed
}

/// A cover, or for want of one an emblem.
pub fn picture(ui: &Ui, art: Art, cover: Option<&str>, rect: Rect) {
    if !cover.is_some_and(|cover| art.cover(ui.painter(), cover, rect)) {
        ui.painter().rect_filled(rect, theme::CORNER, theme::COUNTER);
        pictures::icon(
            ui.painter(),
            "door-open",
            Rect::from_center_size(rect.center(), Vec2::splat(rect.height() * 0.4)),
            theme::GOLD,
        );
    }
}

impl Tile<'_> {
    fn show(&self, ui: &mut Ui, art: Art, width: f32) -> bool {
        let tall = (width * 0.46).round();
        let response =
            widgets::pressable(ui, vec2(width, tall + 80.0), self.label.as_ref().unwrap_or(&self.name), true);
        ui.ctx().accesskit_node_builder(response.id, |node| node.set_description(self.line.as_str()));
        let (rect, painter) = (response.rect, ui.painter());
        if ui.is_rect_visible(rect) {
            painter.rect_filled(rect, theme::CORNER, widgets::fill_of(&response));
            picture(ui, art, self.cover, rect.with_max_y(rect.top() + tall));
            let name = widgets::clipped(
                ui,
                &self.name,
                theme::bold(if width < 220.0 { 13.5 } else { 16.0 }),
                theme::TEXT,
                width - 24.0,
            );
            let is_name_cut_short = name.elided;
            painter.galley(rect.min + vec2(12.0, tall + 10.0), name, theme::TEXT);
            let mut line =
                egui::text::LayoutJob::simple(self.line.clone(), theme::regular(13.0), theme::MUTED, width - 24.0);
            line.wrap.max_rows = 2;
            let line = painter.layout_job(line);
            let is_cut_short = line.elided;
            painter.galley(rect.min + vec2(12.0, tall + 35.0), line, theme::MUTED);
            if !self.tag.is_empty() {
                let words =
                    widgets::clipped(ui, &self.tag.to_uppercase(), theme::bold(10.0), theme::GOLD, width - 40.0);
                let pill = Align2::LEFT_TOP.anchor_size(rect.min + Vec2::splat(8.0), words.size() + vec2(14.0, 8.0));
                painter.rect_filled(pill, 10, theme::BACKDROP.gamma_multiply(0.85));
                painter.galley(pill.min + vec2(7.0, 4.0), words, theme::GOLD);
            }
            if response.hovered() {
                widgets::outline(painter, rect, theme::GOLD);
            }
            if is_name_cut_short {
                return response.on_hover_text(format!("{}\n{}", self.name, self.line).trim_end()).clicked();
            } else if is_cut_short {
                return response.on_hover_text(&self.line).clicked();
            }
        }
        response.clicked()
    }
}
