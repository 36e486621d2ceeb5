//! The Playtest panel's bars, columns and curve.

use delvekit_document::Figure;
use delvekit_game::tr;
use delvekit_tools::playtest::{Bar, Rate, percent};
use eframe::egui::{self, Align2, Color32, Rect, Response, Sense, Shape, Stroke, Ui, pos2, vec2};

use crate::{theme, widgets};

fn labelled(response: &Response, words: &str) {
    response.widget_info(|| egui::WidgetInfo::labeled(egui::Role::Label, true, words));
}

/// One row: a name, a bar and a figure.
pub fn bar(ui: &mut Ui, Bar { label, length, figure }: &Bar, color: Color32) {
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), 18.0), Sense::hover());
    labelled(&response, &format!("{label}: {figure}"));
    let room = rect.width() * 0.45;
    let name = widgets::clipped(ui, label, theme::regular(13.0), theme::TEXT, room - 6.0);
    if name.elided {
        response.on_hover_text(label);
    }
    ui.painter().galley(rect.left_center() - vec2(0.0, name.size().y / 2.0), name, theme::TEXT);
    let filled = Rect::from_min_size(
        rect.min + vec2(room, 3.0),
        vec2((rect.width() - room - 52.0).max(0.0) * *length as f32, 12.0),
    );
    ui.painter().rect_filled(filled, 3, color);
    ui.painter().text(
        filled.right_center() + vec2(6.0, 0.0),
        Align2::LEFT_CENTER,
        figure,
        theme::regular(12.0),
        theme::MUTED,
    );
}

pub fn columns(ui: &mut Ui, bars: &[Bar], height: f32) {
    let (_, rect) = ui.allocate_space(vec2(ui.available_width(), height));
    let step = (rect.width() / bars.len() as f32).min(44.0);
    let font = theme::regular(11.0);
    let widest =
        bars.iter().map(|bar| ui.painter().layout_no_wrap(bar.label.clone(), font.clone(), theme::MUTED).size().x);
    let every = ((widest.fold(0.0, f32::max) + 4.0) / step).ceil().max(1.0) as usize;
    for (index, Bar { label, length, figure }) in bars.iter().enumerate() {
        let place = Rect::from_min_size(rect.min + vec2(step * index as f32, 0.0), vec2(step - 4.0, height - 18.0));
        let words = tr!("%s rounds: %s", label, figure);
        labelled(&ui.interact(place, ui.scope_id().with(index), Sense::hover()).on_hover_text(&words), &words);
        let top = place.bottom() - (place.height() * *length as f32).max(1.0);
        ui.painter().rect_filled(place.with_min_y(top), 3, theme::HERO);
        if index % every == 0 {
            ui.painter().text(
                place.center_bottom() + vec2(0.0, 4.0),
                Align2::CENTER_TOP,
                label,
                font.clone(),
                theme::MUTED,
            );
        }
    }
}

/// The win rate at each of `values` that has one, with its interval, under a line at the rate that is wanted.
pub fn curve(
    ui: &mut Ui,
    (figure, values, points): (&Figure, &[i32], &[(i32, Rate)]),
    want: f64,
    best: Option<i32>,
    height: f32,
) {
    let (_, whole) = ui.allocate_space(vec2(ui.available_width(), height));
    let rect = Rect::from_min_max(whole.min + vec2(36.0, 6.0), whole.max - vec2(8.0, 18.0));
    let painter = ui.painter();
    let [least, most] = [values.first(), values.last()].map(|value| value.map_or(0.0, |value| *value as f32));
    let x = |value: i32| rect.left() + 10.0 + (rect.width() - 20.0) * (value as f32 - least) / (most - least).max(1.0);
    let y = |share: f64| rect.bottom() - rect.height() * share as f32;
    let write = |at, anchor, words: String| painter.text(at, anchor, words, theme::regular(11.0), theme::MUTED);
    for share in [0.0, 0.5, 1.0] {
        painter.hline(rect.x_range(), y(share), Stroke::new(1.0, theme::RULE));
        write(pos2(rect.left() - 4.0, y(share)), Align2::RIGHT_CENTER, format!("{:.0}%", 100.0 * share));
    }
    let wanted = [pos2(rect.left(), y(want)), pos2(rect.right(), y(want))];
    painter.extend(Shape::dashed_line(&wanted, Stroke::new(1.0, theme::GOLD), 5.0, 4.0));
    values
        .iter()
        .for_each(|value| _ = write(pos2(x(*value), rect.bottom() + 5.0), Align2::CENTER_TOP, figure.show(*value)));
    let pen = Stroke::new(2.0, theme::HERO);
    painter.line(points.iter().map(|(value, rate)| pos2(x(*value), y(rate.share))).collect(), pen);
    for (value, rate) in points {
        let at = pos2(x(*value), y(rate.share));
        painter.vline(at.x, y(rate.interval[1])..=y(rate.interval[0]), pen);
        painter.circle_filled(at, 4.0, if best == Some(*value) { theme::GOLD } else { theme::HERO });
        let words = tr!("At %s: %s (%s)", figure.show(*value), percent(rate.share), rate.range());
        let near = Rect::from_center_size(at, vec2(20.0, 20.0));
        labelled(&ui.interact(near, ui.scope_id().with(value), Sense::hover()).on_hover_text(&words), &words);
    }
}
