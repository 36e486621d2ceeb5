//! The small parts that the panels are made of.

use delvekit_engine::{Adjustment, Problem, Token};
use eframe::egui::{
    self, Align2, Color32, FontId, Painter, Pos2, Rect, Response, RichText, Sense, Stroke, StrokeKind, Ui, Vec2, vec2,
};

use crate::pictures::{self, Art};
use crate::theme;

pub fn text(ui: &mut Ui, words: impl Into<String>, font: FontId, color: Color32) -> Response {
    ui.label(RichText::new(words).font(font).color(color))
}

pub fn heading(ui: &mut Ui, words: &str) {
    ui.add_space(4.0);
    text(ui, words.to_uppercase(), theme::bold(11.0), theme::MUTED);
}

pub fn card(fill: Color32) -> egui::Frame {
    egui::Frame::new().fill(fill).corner_radius(theme::CORNER).inner_margin(egui::Margin::symmetric(14, 10))
}

pub fn panel(margin: i8) -> egui::Frame {
    egui::Frame::new().fill(theme::PANEL).inner_margin(margin)
}

/// A clickable area that screen readers and tests know by its label.
pub fn pressable(ui: &mut Ui, size: Vec2, label: &str, enabled: bool) -> Response {
    let (_, response) = ui.allocate_exact_size(size, if enabled { Sense::click() } else { Sense::hover() });
    response.widget_info(|| egui::WidgetInfo::labeled(egui::Role::Button, enabled, label));
    if enabled { response.on_hover_cursor(egui::CursorIcon::PointingHand) } else { response }
}

/// The fill of a card that can be pressed.
pub fn fill_of(response: &Response) -> Color32 {
    if response.sense.senses_click() && (response.hovered() || response.has_focus()) {
        theme::CARD_HOVER
    } else {
        theme::CARD
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Weight {
    Plain,
    /// The one to press next.
    Primary,
    Disabled,
}

impl Weight {
    pub fn or_disabled(self, enabled: bool) -> Weight {
        if enabled { self } else { Weight::Disabled }
    }
}

pub fn button(ui: &mut Ui, icon: &str, label: &str, weight: Weight) -> Response {
    let ink = match weight {
        Weight::Plain => theme::TEXT,
        Weight::Primary => theme::INK,
        Weight::Disabled => theme::MUTED,
    };
    let words = ui.painter().layout_no_wrap(label.to_owned(), theme::regular(14.0), ink);
    let height = if weight == Weight::Primary { 40.0 } else { 32.0 };
    let response = pressable(ui, vec2(words.size().x + 52.0, height), label, weight != Weight::Disabled);
    let (rect, painter) = (response.rect, ui.painter());
    let gold = theme::GOLD.lerp_to_gamma(theme::TEXT, if response.hovered() { 0.2 } else { 0.0 });
    painter.rect_filled(rect, theme::CORNER, if weight == Weight::Primary { gold } else { fill_of(&response) });
    pictures::icon(painter, icon, Rect::from_center_size(rect.left_center() + vec2(20.0, 0.0), Vec2::splat(18.0)), ink);
    painter.galley(rect.left_center() + vec2(36.0, -words.size().y / 2.0), words, ink);
    response
}

/// A full-width button with a label, and a remark at its right.
pub fn row_button(ui: &mut Ui, label: &str, remark: &str) -> Response {
    let remark = ui.painter().layout_no_wrap(remark.to_owned(), theme::bold(13.0), theme::GOLD);
    let words = ui.painter().layout(
        label.to_owned(),
        theme::regular(14.0),
        theme::TEXT,
        ui.available_width() - remark.size().x - 32.0,
    );
    let response = pressable(ui, vec2(ui.available_width(), words.size().y + 16.0), label, true);
    let (rect, painter) = (response.rect, ui.painter());
    painter.rect_filled(rect, theme::CORNER, fill_of(&response));
    painter.galley(rect.min + vec2(12.0, 8.0), words, theme::TEXT);
    painter.galley(rect.right_center() - vec2(12.0 + remark.size().x, remark.size().y / 2.0), remark, theme::GOLD);
    response
}

pub fn side_color(token: &Token) -> Color32 {
    match token.side.as_deref() {
        _ if token.in_party() => theme::HERO,
        Some("neutral") | None => theme::NEUTRAL,
        Some(_) => theme::BAD,
    }
}

/// A creature's round token, with a gold ring if it is its turn.
pub fn portrait(painter: &Painter, art: Art, token: &Token, centre: Pos2, radius: f32, current: bool) {
    let fade = if token.standing && !token.hidden { 1.0 } else { 0.45 };
    let color = side_color(token).gamma_multiply(fade);
    painter.circle(centre, radius, theme::TOKEN.gamma_multiply(fade), Stroke::new(radius * 0.13, color));
    if current {
        painter.circle_stroke(centre, radius * 1.2, Stroke::new(radius * 0.12, theme::GOLD));
    }
    let ink = token.look.color.map_or(color, |own| theme::rgb(own).gamma_multiply(fade));
    art.paint(painter, &token.look, &token.name, Rect::from_center_size(centre, Vec2::splat(radius * 1.2)), ink);
}

pub fn health_bar(painter: &Painter, rect: Rect, token: &Token) {
    let Some((hp, max)) = token.hp.zip(token.max_hp) else { return };
    let share = hp as f32 / max as f32;
    painter.rect_filled(rect, rect.height(), theme::BACKDROP);
    let full = Rect::from_min_size(rect.min, vec2(rect.width() * share, rect.height()));
    painter.rect_filled(full, rect.height(), if share > 1.0 / 3.0 { theme::GOOD } else { theme::BAD });
}

pub fn outline(painter: &Painter, rect: Rect, color: Color32) {
    painter.rect_stroke(rect, theme::CORNER, Stroke::new(1.5, color), StrokeKind::Inside);
}

/// One line of a sum: a figure, what it is, and where it came from.
pub fn sum_line(ui: &mut Ui, (figure, color): (&str, Color32), label: &str, source: &str) -> Response {
    let source = ui.painter().layout_no_wrap(source.to_owned(), theme::regular(11.0), theme::MUTED);
    let words = ui.painter().layout(
        label.to_owned(),
        theme::regular(13.0),
        theme::TEXT,
        ui.available_width() - source.size().x - 52.0,
    );
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width(), words.size().y), Sense::hover());
    response.widget_info(|| egui::WidgetInfo::labeled(egui::Role::Label, true, format!("{figure} {label}")));
    let painter = ui.painter();
    painter.text(
        rect.left_top() + vec2(34.0, 0.0),
        Align2::RIGHT_TOP,
        figure.replace('-', "\u{2212}"),
        theme::bold(13.0),
        color,
    );
    painter.galley(rect.left_top() + vec2(44.0, 0.0), words, theme::TEXT);
    painter.galley(rect.right_top() + vec2(-source.size().x, 2.0), source, theme::MUTED);
    response
}

pub fn adjustment(ui: &mut Ui, adjustment: &Adjustment, rolled: bool) {
    let neutral = if adjustment.change == "multiply" { 1.0 } else { 0.0 };
    let color = if adjustment.value < neutral || adjustment.change == "immune" { theme::BAD } else { theme::GOOD };
    let (figure, label) = match &adjustment.dice {
        Some(dice) if rolled && adjustment.change == "add" => {
            (format!("{:+}", adjustment.value), format!("{} ({dice})", adjustment.label))
        }
        _ => (adjustment.figure(), adjustment.label.clone()),
    };
    sum_line(ui, (&figure, color), &label, &adjustment.pack)
        .on_hover_text(format!("{}:{}", adjustment.file, adjustment.line));
}

pub fn problem(ui: &mut Ui, problem: &Problem) {
    text(ui, &problem.message, theme::regular(14.0), theme::TEXT);
    if let Some(file) = &problem.file {
        text(
            ui,
            format!("{file}{}", problem.line.map(|line| format!(":{line}")).unwrap_or_default()),
            theme::regular(12.0),
            theme::BAD,
        );
    }
    if let Some(line) = &problem.text {
        text(ui, line, FontId::monospace(12.0), theme::MUTED);
    }
}

/// Problems in a red card. Gives whether the user has dismissed them.
pub fn problems(ui: &mut Ui, title: &str, problems: &[Problem]) -> bool {
    let shown = card(theme::PANEL).stroke(Stroke::new(1.5, theme::BAD)).show(ui, |ui| {
        ui.set_width(ui.available_width());
        text(ui, title, theme::bold(15.0), theme::BAD);
        egui::ScrollArea::vertical().max_height(220.0).show(ui, |ui| problems.iter().for_each(|one| problem(ui, one)));
        button(ui, "close", "Dismiss", Weight::Plain).clicked()
    });
    shown.inner
}
