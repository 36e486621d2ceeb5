//! Draws the panels that packs describe: figures, meters, tracks and piles.

use std::sync::Arc;

use delvekit_engine::{Card, Gauge, Panel, PanelPart};
use delvekit_game::language::listed;
use eframe::egui::Galley;
use eframe::egui::{self, Align2, Color32, Rect, Sense, Stroke, StrokeKind, Ui, Vec2, vec2};

use crate::pictures::Art;
use crate::{theme, widgets};

/// A meter that goes higher than this is one bar, and not a row of pips.
const MOST_PIPS: i32 = 12;
/// How many cards of a pile its tooltip spells out.
const MOST_TOLD: usize = 12;

pub fn panel(ui: &mut Ui, art: Art, panel: &Panel) {
    widgets::heading(ui, &panel.title);
    let is_a_pile = |part: &PanelPart| matches!(part.gauge, Gauge::Cards { .. });
    for parts in panel.parts.chunk_by(|a, b| is_a_pile(a) && is_a_pile(b)) {
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing.x = 2.0;
            for part in parts {
                show(ui, art, part);
            }
        });
    }
}

fn show(ui: &mut Ui, art: Art, part: &PanelPart) {
    let color = part.color.map_or(theme::GOLD, theme::rgb);
    let caption = caption(ui, part, color);
    let high = caption.iter().flatten().map(|words| words.size().y + 2.0).fold(18.0, f32::max);
    let size = match part.gauge {
        Gauge::Cards { .. } => vec2(52.0, 62.0),
        Gauge::Figure { .. } => vec2(ui.available_width(), high),
        _ => vec2(ui.available_width(), high + 12.0),
    };
    let (rect, response) = ui.allocate_exact_size(size, Sense::hover());
    response
        .widget_info(|| egui::WidgetInfo::labeled(egui::Role::Label, true, format!("{} {}", part.label, part.gauge)));
    let mut tip: Vec<String> = part.help.iter().cloned().collect();
    let row = Rect::from_min_size(rect.min + vec2(0.0, high + 2.0), vec2(rect.width(), 8.0));
    if let Some([label, reading]) = caption {
        ui.painter().galley(rect.min, label, theme::TEXT);
        ui.painter().galley(rect.right_top() - vec2(reading.size().x, 0.0), reading, color);
    }
    match &part.gauge {
        Gauge::Cards { count, cards, .. } => {
            pile(ui, art, rect, &part.label, *count, cards.last());
            tip.insert(0, format!("{}: {count}", part.label));
            let told =
                |card: &Card| card.description.iter().fold(card.name.clone(), |name, it| format!("{name}: {it}"));
            match cards.len() {
                ..=MOST_TOLD => tip.extend(cards.iter().map(told)),
                _ => tip.push(part.gauge.to_string()),
            }
        }
        Gauge::Figure { .. } => {}
        Gauge::Meter { value, max } => {
            if (1..=MOST_PIPS).contains(max) {
                pips(ui, row, *max as usize, |place| (place as i32) < *value, color);
            } else {
                ui.painter().rect_filled(row, 3, theme::RULE);
                let share = (*value as f32 / (*max).max(1) as f32).clamp(0.0, 1.0);
                ui.painter().rect_filled(row.with_max_x(row.left() + share * row.width()), 3, color);
            }
        }
        Gauge::Track { value, steps } => {
            pips(ui, row, steps.len(), |place| place + 1 == *value, color);
            tip.push(listed(steps));
        }
    }
    if !tip.is_empty() {
        response.on_hover_text(tip.join("\n"));
    }
}

/// A part's label, and its reading to the right of that. A pile has none.
fn caption(ui: &Ui, part: &PanelPart, color: Color32) -> Option<[Arc<Galley>; 2]> {
    let reading = match &part.gauge {
        Gauge::Cards { .. } => return None,
        Gauge::Track { value, steps } => value.checked_sub(1).and_then(|at| steps.get(at)).cloned().unwrap_or_default(),
        other => other.to_string(),
    };
    let reading = widgets::wrapped(ui, &reading, (theme::bold(13.0), color), ui.available_width() * 0.6, 2);
    let room = ui.available_width() - reading.size().x - 8.0;
    Some([widgets::wrapped(ui, &part.label, (theme::regular(13.0), theme::TEXT), room, 3), reading])
}

fn pips(ui: &Ui, row: Rect, count: usize, is_lit: impl Fn(usize) -> bool, color: Color32) {
    let step = (row.width() + 3.0) / count as f32;
    for place in 0..count {
        let pip =
            Rect::from_min_size(row.min + vec2(place as f32 * step, 0.0), vec2((step - 3.0).max(1.0), row.height()));
        ui.painter().rect_filled(pip, 3, if is_lit(place) { color } else { theme::RULE });
    }
}

/// A little stack that shows its top card, or else a back, with its count.
fn pile(ui: &Ui, art: Art, rect: Rect, label: &str, count: usize, top: Option<&Card>) {
    let painter = ui.painter();
    let card = Rect::from_center_size(rect.center_top() + vec2(-2.0, 22.0), vec2(30.0, 40.0));
    painter.rect_stroke(card, 3, Stroke::new(1.0, theme::RULE), StrokeKind::Inside);
    let (fill, rim) = if top.is_some() { (theme::TOKEN, theme::PARCHMENT) } else { (theme::COUNTER, theme::GOLD) };
    for depth in (0..count.min(3)).rev() {
        painter.rect(
            card.translate(Vec2::splat(2.0 * depth as f32)),
            3,
            fill,
            Stroke::new(1.0, rim),
            StrokeKind::Inside,
        );
    }
    let mut figure = card.center();
    if let Some(top) = top {
        let ink = top.look.color.map_or(theme::GOLD, theme::rgb);
        art.paint(
            painter,
            &top.look,
            &top.name,
            Rect::from_center_size(figure - vec2(0.0, 7.0), Vec2::splat(16.0)),
            ink,
        );
        figure.y += 10.0;
    }
    painter.text(
        figure,
        Align2::CENTER_CENTER,
        count,
        theme::bold(13.0),
        if count == 0 { theme::MUTED } else { theme::TEXT },
    );
    let label = widgets::clipped(ui, label, theme::regular(11.0), theme::MUTED, rect.width());
    painter.galley(rect.center_bottom() - vec2(label.size().x / 2.0, label.size().y), label, theme::MUTED);
}
