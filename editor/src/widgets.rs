//! The small parts that the panels are made of.

use delvekit_engine::{Adjustment, Problem, Token};
use delvekit_game::tr;
use eframe::egui::{
    self, Align2, Color32, FontId, Painter, Pos2, Rect, Response, RichText, Sense, Stroke, StrokeKind, Ui, Vec2, vec2,
};

use crate::board::Figure;
use crate::pictures::{self, Art};
use crate::theme;

const SMALLEST_TEXT: f32 = 10.0;

/// What a button takes besides its words, with its icon.
const BUTTON_MARGINS: f32 = 52.0;

pub fn text(ui: &mut Ui, words: impl Into<String>, font: FontId, color: Color32) -> Response {
    ui.label(RichText::new(words).font(font).color(color))
}

/// Has a screen reader say this whenever it changes.
pub fn announce(response: &Response) {
    response.ctx.accesskit_node_builder(response.id, |node| node.set_live(egui::accesskit::Live::Polite));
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
    if response.has_focus() {
        ui.painter().rect_stroke(response.rect, theme::CORNER, Stroke::new(2.0, theme::TEXT), StrokeKind::Outside);
    }
    if response.gained_focus() {
        response.scroll_to_me(None);
    }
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

pub fn button_width(ui: &Ui, label: &str) -> f32 {
    ui.painter().layout_no_wrap(label.to_owned(), theme::regular(14.0), theme::TEXT).size().x + BUTTON_MARGINS
}

pub fn button(ui: &mut Ui, icon: &str, label: &str, weight: Weight) -> Response {
    let ink = match weight {
        Weight::Plain => theme::TEXT,
        Weight::Primary => theme::INK,
        Weight::Disabled => theme::MUTED,
    };
    let words = ui.painter().layout_no_wrap(label.to_owned(), theme::regular(14.0), ink);
    let height = if weight == Weight::Primary { ui.available_height().clamp(32.0, 40.0) } else { 32.0 };
    let response = pressable(ui, vec2(words.size().x + BUTTON_MARGINS, height), label, weight != Weight::Disabled);
    let (rect, painter) = (response.rect, ui.painter());
    let gold = theme::GOLD.lerp_to_gamma(theme::TEXT, if response.hovered() { 0.2 } else { 0.0 });
    painter.rect_filled(rect, theme::CORNER, if weight == Weight::Primary { gold } else { fill_of(&response) });
    pictures::icon(painter, icon, Rect::from_center_size(rect.left_center() + vec2(20.0, 0.0), Vec2::splat(18.0)), ink);
    painter.galley(rect.left_center() + vec2(36.0, -words.size().y / 2.0), words, ink);
    response
}

/// A square button with only an icon. Its label is its tooltip.
pub fn icon_button(ui: &mut Ui, icon: &str, label: &str, size: f32, weight: Weight) -> Response {
    bare_icon_button(ui, icon, label, size, weight).on_hover_text(label)
}

/// The same with no tooltip, for a caller that has more to say in one.
pub fn bare_icon_button(ui: &mut Ui, icon: &str, label: &str, size: f32, weight: Weight) -> Response {
    let response = pressable(ui, Vec2::splat(size), label, weight != Weight::Disabled);
    let rect = response.rect;
    let is_small = size < 28.0;
    let lit = fill_of(&response) == theme::CARD_HOVER;
    let (fill, ink) = match weight {
        Weight::Primary => (theme::GOLD, theme::INK),
        Weight::Disabled => (if is_small { Color32::TRANSPARENT } else { theme::CARD }, theme::RULE),
        Weight::Plain if is_small && !lit => (Color32::TRANSPARENT, theme::MUTED),
        Weight::Plain => (fill_of(&response), theme::TEXT),
    };
    ui.painter().rect_filled(rect, 6, fill);
    pictures::icon(
        ui.painter(),
        icon,
        Rect::from_center_size(rect.center(), Vec2::splat(if is_small { 16.0 } else { 20.0 })),
        ink,
    );
    response
}

/// One line of text. If it is wider than this it is set smaller, and only then cut short with an ellipsis.
pub fn clipped(ui: &Ui, words: &str, font: FontId, color: Color32, width: f32) -> std::sync::Arc<egui::Galley> {
    let mut job = egui::text::LayoutJob::simple_singleline(words.replace('\n', " "), font, color);
    job.wrap = egui::text::TextWrapping::truncate_at_width(width.max(1.0));
    fitted(ui, job)
}

/// Text on so many lines at most, likewise.
pub fn wrapped(
    ui: &Ui,
    words: &str,
    (font, color): (FontId, Color32),
    width: f32,
    rows: usize,
) -> std::sync::Arc<egui::Galley> {
    let mut job = egui::text::LayoutJob::simple(words.replace('\n', " "), font, color, width.max(1.0));
    job.wrap.max_rows = rows;
    fitted(ui, job)
}

/// Text that would be cut short is set smaller, if it then fits. A translation is often longer than its source.
pub fn fitted(ui: &Ui, job: egui::text::LayoutJob) -> std::sync::Arc<egui::Galley> {
    let whole = ui.painter().layout_job(job);
    let smaller = |share: f32| {
        let mut job = egui::text::LayoutJob::clone(&whole.job);
        for font in job.sections.iter_mut().map(|section| &mut section.format.font_id) {
            font.size = (font.size * share).round().max(font.size.min(SMALLEST_TEXT));
        }
        Some(ui.painter().layout_job(job)).filter(|smaller| !smaller.elided)
    };
    whole.elided.then(|| smaller(0.87).or_else(|| smaller(0.75))).flatten().unwrap_or(whole)
}

/// One row of a list: an icon, a label, and a remark at its right. A long label takes more lines.
pub fn list_row(ui: &mut Ui, (icon, color): (&str, Color32), label: &str, remark: &str, chosen: bool) -> Response {
    let (width, left) = (ui.available_width(), if icon.is_empty() { 8.0 } else { 30.0 });
    let remark = wrapped(ui, remark, (theme::regular(12.0), theme::MUTED), width * 0.4, 2);
    let ink = if chosen { theme::GOLD } else { theme::TEXT };
    let words = wrapped(ui, label, (theme::regular(13.0), ink), width - left - remark.size().x - 14.0, 4);
    let response = pressable(ui, vec2(width, (words.size().y.max(remark.size().y) + 8.0).max(26.0)), label, true);
    let rect = response.rect;
    if ui.is_rect_visible(rect) {
        if chosen || fill_of(&response) == theme::CARD_HOVER {
            ui.painter().rect_filled(rect, 6, theme::CARD_HOVER);
        }
        pictures::icon(
            ui.painter(),
            icon,
            Rect::from_center_size(rect.min + vec2(15.0, 13.0), Vec2::splat(16.0)),
            color,
        );
        ui.painter().galley(rect.left_center() + vec2(left, -words.size().y / 2.0), words, theme::TEXT);
        ui.painter().galley(
            rect.right_center() - vec2(8.0 + remark.size().x, remark.size().y / 2.0),
            remark,
            theme::MUTED,
        );
    }
    response
}

/// A large button with a name, a line about it, and a remark at its right.
pub fn entry(ui: &mut Ui, icon: &str, name: &str, line: &str, remark: &str) -> Response {
    let width = ui.available_width();
    let line = ui.painter().layout(line.to_owned(), theme::regular(13.0), theme::MUTED, width - 96.0);
    let response = pressable(ui, vec2(width, 56.0 + line.size().y), name, true);
    let rect = response.rect;
    let painter = ui.painter_at(response.rect);
    painter.rect_filled(rect, theme::CORNER, fill_of(&response));
    pictures::icon(
        &painter,
        icon,
        Rect::from_center_size(rect.left_center() + vec2(36.0, 0.0), Vec2::splat(32.0)),
        theme::GOLD,
    );
    painter.text(rect.min + vec2(72.0, 14.0), Align2::LEFT_TOP, name, theme::bold(17.0), theme::TEXT);
    painter.text(rect.right_top() + vec2(-16.0, 18.0), Align2::RIGHT_TOP, remark, theme::regular(12.0), theme::MUTED);
    painter.galley(rect.min + vec2(72.0, 40.0), line, theme::MUTED);
    response
}

/// A page that is one column down the middle of the window, under an emblem and a title.
pub fn front_page(ui: &mut Ui, (icon, title, motto): (&str, &str, &str), contents: impl FnOnce(&mut Ui)) {
    egui::CentralPanel::default().frame(egui::Frame::new().fill(theme::BACKDROP)).show(ui, |ui| {
        egui::ScrollArea::vertical().id_salt(icon).auto_shrink(false).show(ui, |ui| {
            let column = Rect::from_center_size(ui.max_rect().center(), vec2(640.0, ui.max_rect().height()));
            ui.scope_builder(egui::UiBuilder::new().max_rect(column), |ui| {
                ui.add_space(48.0);
                ui.horizontal(|ui| {
                    let (_, emblem) = ui.allocate_space(Vec2::splat(56.0));
                    pictures::icon(ui.painter(), icon, emblem, theme::GOLD);
                    text(ui, title, theme::bold(44.0), theme::TEXT);
                });
                text(ui, motto, theme::story(18.0), theme::MUTED);
                ui.add_space(20.0);
                contents(ui);
                ui.add_space(32.0);
            });
        });
    });
}

/// A row of tabs. Gives the place of one that is pressed.
pub fn tabs(ui: &mut Ui, labels: &[&str], current: Option<usize>) -> Option<usize> {
    let tab = |ui: &mut Ui, (index, label): (usize, &&str)| {
        let chosen = current == Some(index);
        let words = ui.painter().layout_no_wrap((*label).to_owned(), theme::regular(14.0), Color32::PLACEHOLDER);
        let response = pressable(ui, vec2(words.size().x + 14.0, 28.0), label, true);
        let rect = response.rect;
        let lit = fill_of(&response) == theme::CARD_HOVER;
        ui.painter().galley(
            rect.min + vec2(7.0, 3.0),
            words,
            if chosen {
                theme::GOLD
            } else if lit {
                theme::TEXT
            } else {
                theme::MUTED
            },
        );
        if chosen {
            ui.painter().hline(rect.shrink(7.0).x_range(), rect.bottom() - 1.0, Stroke::new(2.0, theme::GOLD));
        }
        response.clicked().then_some(index)
    };
    labels.iter().enumerate().fold(None, |pressed, one| tab(ui, one).or(pressed))
}

pub fn side_color(side: Option<&str>) -> Color32 {
    match side {
        Some("heroes") => theme::HERO,
        Some("neutral") | None => theme::NEUTRAL,
        Some(_) => theme::BAD,
    }
}

pub fn figure(token: &Token) -> Figure<'_> {
    let color = if token.creature { side_color(token.side.as_deref()) } else { theme::GOLD };
    Figure { look: &token.look, name: &token.name, color, faint: token.hidden || token.spent || !token.standing }
}

/// A creature's round token, with a gold ring if it is its turn.
pub fn portrait(painter: &Painter, art: Art, token: &Token, centre: Pos2, radius: f32, current: bool) {
    figure(token).disc(painter, art, centre, radius);
    if current {
        painter.circle_stroke(centre, radius * 1.2, Stroke::new(radius * 0.12, theme::GOLD));
    }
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
    let is_bad = adjustment.value < neutral || matches!(adjustment.change.as_str(), "immune" | "oppose");
    let color = if is_bad { theme::BAD } else { theme::GOOD };
    let (figure, label) = match &adjustment.dice {
        Some(dice) if rolled && adjustment.change == "add" => {
            (format!("{:+}", adjustment.value), format!("{} ({dice})", adjustment.label))
        }
        Some(dice) if adjustment.change == "oppose" => (tr!("vs"), format!("{} ({dice})", adjustment.label)),
        // The column of figures has room for a few letters.
        Some(dice) if dice.len() > 5 && adjustment.change != "replace" => {
            let (sign, dice) = dice.strip_prefix('-').map_or(("+", dice.as_str()), |rest| ("-", rest));
            (sign.to_owned(), format!("{} ({dice})", adjustment.label))
        }
        _ => (adjustment.figure(), adjustment.label.clone()),
    };
    sum_line(ui, (&figure, color), &label, &adjustment.pack_name)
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
    problems_and(ui, title, problems, |_| {})
}

/// Likewise, with more buttons.
pub fn problems_and(ui: &mut Ui, title: &str, problems: &[Problem], more: impl FnOnce(&mut Ui)) -> bool {
    let shown = card(theme::PANEL).stroke(Stroke::new(1.5, theme::BAD)).show(ui, |ui| {
        ui.set_width(ui.available_width());
        text(ui, title, theme::bold(15.0), theme::BAD);
        egui::ScrollArea::vertical().max_height(220.0).show(ui, |ui| problems.iter().for_each(|one| problem(ui, one)));
        let buttons = |ui: &mut Ui| {
            more(ui);
            button(ui, "close", &tr!("Dismiss"), Weight::Plain).clicked()
        };
        ui.horizontal_wrapped(buttons).inner
    });
    shown.inner
}

/// How long ago a file was written, roughly.
pub fn age(path: &std::path::Path) -> String {
    time_since(path.metadata().and_then(|file| file.modified()).ok())
}

/// How long ago that was, roughly.
pub fn time_since(then: Option<std::time::SystemTime>) -> String {
    let minutes = then.and_then(|then| then.elapsed().ok()).unwrap_or_default().as_secs() / 60;
    match (minutes / (60 * 24), minutes / 60, minutes) {
        (days @ 2.., ..) => tr!("%s {day|days} ago", days),
        (_, hours @ 2.., _) => tr!("%s {hour|hours} ago", hours),
        (.., 2..) => tr!("%s {minute|minutes} ago", minutes),
        _ => tr!("just now"),
    }
}
