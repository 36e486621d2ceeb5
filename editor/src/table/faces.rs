//! Draws the faces of a pack's own dice.

use delvekit_engine::{Face, Look};
use eframe::egui::{self, Align2, Color32, Painter, Rect, Sense, Stroke, Ui, Vec2, vec2};

use crate::pictures::Art;
use crate::theme;

/// The most symbols that there is room for on a face.
const MOST_MARKS: usize = 4;

/// A face has its picture, or else its value and the icon of each symbol.
pub fn paint(painter: &Painter, art: Art, face: &Face, rect: Rect, fade: f32) {
    let fill = face.color.map_or(theme::PARCHMENT, |[red, green, blue]| Color32::from_rgb(red, green, blue));
    let ink = if fill.intensity() > 0.5 { theme::INK } else { theme::TEXT }.gamma_multiply(fade);
    let rim = Stroke::new(1.0, theme::MUTED.gamma_multiply(fade));
    painter.rect(rect, rect.width() / 5.0, fill.gamma_multiply(fade), rim, egui::StrokeKind::Inside);
    let inside = rect.shrink(rect.width() * 0.14);
    if face.art.is_some() || face.icon.is_some() {
        let mut look = Look::default();
        look.icon.clone_from(&face.icon);
        look.art.clone_from(&face.art);
        let room = if face.art.is_some() { inside.shrink(inside.width() * 0.12) } else { inside };
        return art.paint(painter, &look, &face.name, room, ink);
    }
    let value = (face.value != 0).then_some(None);
    let marks: Vec<_> = value.into_iter().chain(face.symbols.iter().map(Some)).take(MOST_MARKS).collect();
    for (place, mark) in marks.iter().enumerate() {
        let room = match marks.len() {
            1 => inside,
            _ => {
                let size = inside.width() * if marks.len() == 2 { 0.62 } else { 0.52 };
                let corner = [Align2::LEFT_TOP, Align2::RIGHT_BOTTOM, Align2::RIGHT_TOP, Align2::LEFT_BOTTOM][place];
                corner.align_size_within_rect(Vec2::splat(size), inside)
            }
        };
        match mark {
            Some(symbol) => art.paint(painter, &Look::of_icon(symbol), &symbol.to_uppercase(), room, ink),
            None => {
                painter.text(room.center(), Align2::CENTER_CENTER, face.value, theme::bold(room.height()), ink);
            }
        }
    }
}

/// Faces side by side, in as many rows as they need.
pub fn row(ui: &mut Ui, art: Art, faces: &[Face]) {
    if faces.is_empty() {
        return;
    }
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = vec2(4.0, 4.0);
        for face in faces {
            let (rect, response) = ui.allocate_exact_size(Vec2::splat(28.0), Sense::hover());
            response.widget_info(|| egui::WidgetInfo::labeled(egui::Role::Image, true, &face.name));
            paint(ui.painter(), art, face, rect, 1.0);
            response.on_hover_text(&face.name);
        }
    });
}
