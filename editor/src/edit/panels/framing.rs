//! Choosing the square of a picture that a token shows.

use delvekit_game::tr;
use eframe::egui::{self, Color32, Rect, Sense, Stroke, Ui, Vec2, vec2};

use crate::edit::state::dialog::Framing;
use crate::modal::explain;
use crate::pictures::{Art, WHOLE};
use crate::theme;

const ZOOMS: std::ops::RangeInclusive<f32> = 1.0..=8.0;

pub fn show(ui: &mut Ui, art: Art, framing: &mut Framing) {
    let Some(texture) = art.backdrop(ui.ctx(), &framing.art) else {
        return explain(ui, tr!("This picture cannot be read."));
    };
    explain(ui, tr!("Drag the circle over what the token should show. The first picture is kept."));
    let (room, response) = ui.allocate_exact_size(vec2(ui.available_width(), 300.0), Sense::click_and_drag());
    response.widget_info(|| egui::WidgetInfo::labeled(egui::Role::Canvas, true, tr!("Picture")));
    let whole = texture.resolution_vec2();
    let shown = Rect::from_center_size(room.center(), whole * (room.size() / whole).min_elem());
    if let Some(at) = response.interact_pointer_pos() {
        framing.middle = ((at - shown.min) / shown.size()).into();
    }
    let [left, top, side] = framing.square(shown.size().into());
    let square = Rect::from_min_size(shown.min + vec2(left, top), Vec2::splat(side));
    ui.painter().image(texture.id(), shown, WHOLE, Color32::from_gray(90));
    ui.painter_at(square).image(texture.id(), shown, WHOLE, Color32::WHITE);
    ui.painter().circle_stroke(square.center(), side / 2.0, Stroke::new(2.0, theme::GOLD));
    ui.spacing_mut().slider_width = 300.0;
    ui.add(egui::Slider::new(&mut framing.zoom, ZOOMS).logarithmic(true).show_value(false).text(tr!("Zoom")));
}
