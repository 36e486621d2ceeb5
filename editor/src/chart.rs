//! A question whose options are rows and columns, such as a shop.

use delvekit_engine::{Chart, ChartCell, Heading};
use delvekit_game::tr;
use eframe::egui::{self, Align2, Id, Rect, Sense, Ui, Vec2, vec2};

use crate::pictures::Art;
use crate::{theme, widgets};

const ROW: f32 = 40.0;
const GAP: f32 = 4.0;
/// With more rows than these it has a search box, and a tab for each section.
const UNSEARCHED: usize = 12;

/// How wide it would like to be.
pub fn width(chart: &Chart) -> f32 {
    let is_terse = chart.rows.iter().flat_map(|row| &row.cells).all(|cell| cell.text.chars().count() <= 3);
    let has_help = chart.rows.iter().any(|row| row.heading.help.is_some());
    (if has_help { 360.0 } else { 200.0 }) + chart.columns.len() as f32 * if is_terse { 56.0 } else { 112.0 }
}

/// Gives the id of the option that is clicked. `room` is the height that it may take.
pub fn show(ui: &mut Ui, art: Art, id: Id, chart: &Chart, room: f32) -> Option<String> {
    let top = ui.cursor().top();
    let mut filter: Filter = ui.data(|data| data.get_temp(id.with("filter"))).unwrap_or_default();
    let is_long = chart.rows.len() > UNSEARCHED;
    match (is_long, ui.ctx().content_rect().height() > 500.0) {
        (true, true) => filter.tabs(ui, chart),
        (true, false) => filter.section = None,
        (false, _) => filter = Filter::default(),
    }
    let count = chart.columns.len().max(1) as f32;
    let whole = ui.available_width() - 10.0;
    let cell = (whole * 0.62 / count - GAP).min(108.0);
    let lead = whole - count * (cell + GAP);
    ui.spacing_mut().item_spacing = Vec2::splat(GAP);
    ui.horizontal(|ui| {
        ui.allocate_ui(vec2(lead, ROW), |ui| {
            ui.set_width(lead);
            if is_long {
                crate::question::search_box(ui, id, &mut filter.words);
            }
        });
        for column in &chart.columns {
            over(ui, art, column, cell);
        }
    });
    let (mut chosen, mut section) = (None, None);
    let room = (room - (ui.cursor().top() - top)).max(2.0 * ROW);
    egui::ScrollArea::vertical()
        .id_salt((id, &filter.section, &filter.words))
        .max_height(room)
        .min_scrolled_height(room)
        .show(ui, |ui| {
            for row in chart.rows.iter().filter(|row| filter.passes(&row.heading, row.section.as_deref())) {
                if let Some(new) = row.section.as_ref().filter(|new| section.replace(*new) != Some(new)) {
                    widgets::heading(ui, new);
                }
                ui.horizontal(|ui| {
                    beside(ui, art, &row.heading, lead, row.cells.iter().any(|it| it.option.is_some() || it.marked));
                    for (one, column) in row.cells.iter().zip(&chart.columns) {
                        let label = format!("{}, {}: {}", row.heading.label, column.label, one.text);
                        chosen = button(ui, one, &label, cell).or(chosen.take());
                    }
                });
            }
        });
    ui.data_mut(|data| data.insert_temp(id.with("filter"), filter));
    chosen
}

#[derive(Clone, Default)]
struct Filter {
    words: String,
    section: Option<String>,
}

impl Filter {
    fn tabs(&mut self, ui: &mut Ui, chart: &Chart) {
        let all = tr!("All");
        let mut sections = vec![all.as_str()];
        for section in chart.rows.iter().filter_map(|row| row.section.as_deref()) {
            sections.extend((!sections.contains(&section)).then_some(section));
        }
        let mut tab = sections.iter().position(|it| Some(*it) == self.section.as_deref()).unwrap_or(0);
        if sections.len() > 2 {
            tab = ui.horizontal_wrapped(|ui| widgets::tabs(ui, &sections, Some(tab))).inner.unwrap_or(tab);
        }
        self.section = (tab > 0).then(|| sections[tab].to_owned());
    }

    fn passes(&self, heading: &Heading, section: Option<&str>) -> bool {
        heading.label.to_lowercase().contains(&self.words.trim().to_lowercase())
            && self.section.as_deref().is_none_or(|only| section == Some(only))
    }
}

fn over(ui: &mut Ui, art: Art, column: &Heading, width: f32) {
    let picture = if column.look.is_some() { 36.0 } else { 0.0 };
    let height = picture + 18.0 + if column.remark.is_some() { 16.0 } else { 0.0 };
    let (rect, response) = ui.allocate_exact_size(vec2(width, height), Sense::hover());
    let words = format!("{} {}", column.label, column.remark.as_deref().unwrap_or_default());
    response.widget_info(|| egui::WidgetInfo::labeled(egui::Role::Label, true, words.trim_end()));
    if let Some(look) = &column.look {
        let figure = crate::board::Figure { look, name: &column.label, color: theme::HERO, faint: false };
        figure.disc(ui.painter(), art, rect.center_top() + vec2(0.0, 17.0), 16.0);
    }
    let lines = [(Some(&column.label), theme::TEXT, picture), (column.remark.as_ref(), theme::GOLD, picture + 16.0)];
    for (words, color, top) in lines.into_iter().filter_map(|(words, color, top)| Some((words?, color, top))) {
        let words = widgets::clipped(ui, words, theme::bold(12.0), color, width);
        ui.painter().galley(rect.center_top() + vec2(-words.size().x / 2.0, top), words, color);
    }
}

fn beside(ui: &mut Ui, art: Art, heading: &Heading, width: f32, is_open: bool) {
    let (remark, help) = (heading.remark.as_deref().unwrap_or_default(), heading.help.as_deref().unwrap_or_default());
    let left = if heading.look.is_some() { 34.0 } else { 4.0 };
    let line = widgets::wrapped(ui, help, (theme::regular(12.0), theme::MUTED), width - left - 6.0, 3);
    let (rect, response) = ui.allocate_exact_size(vec2(width, ROW.max(line.size().y + 25.0)), Sense::hover());
    response.widget_info(|| egui::WidgetInfo::labeled(egui::Role::Label, true, format!("{} {remark}", heading.label)));
    if !ui.is_rect_visible(rect) {
        return;
    }
    if let Some(look) = &heading.look {
        let place = Rect::from_center_size(rect.left_center() + vec2(15.0, 0.0), Vec2::splat(22.0));
        art.paint(ui.painter(), look, &heading.label, place, look.color.map_or(theme::GOLD, theme::rgb));
    }
    let top = if help.is_empty() { 12.0 } else { 4.0 };
    let remark = ui.painter().text(
        rect.right_top() + vec2(-6.0, top),
        Align2::RIGHT_TOP,
        remark,
        theme::bold(13.0),
        theme::GOLD,
    );
    let ink = if is_open { theme::TEXT } else { theme::MUTED };
    let label =
        widgets::clipped(ui, &heading.label, theme::regular(14.0), ink, remark.left() - rect.left() - left - 6.0);
    ui.painter().galley(rect.min + vec2(left, top), label, ink);
    ui.painter().galley(rect.min + vec2(left, 22.0), line, theme::MUTED);
    if !help.is_empty() {
        response.on_hover_text(format!("{}\n{help}", heading.label));
    }
}

fn button(ui: &mut Ui, cell: &ChartCell, label: &str, width: f32) -> Option<String> {
    let response = widgets::pressable(ui, vec2(width, ROW), label, cell.option.is_some());
    let rect = response.rect.shrink2(vec2(0.0, 3.0));
    let ink = match (&cell.option, cell.marked) {
        (_, true) => theme::GOLD,
        (Some(_), _) => theme::TEXT,
        (None, _) => theme::MUTED,
    };
    if ui.is_rect_visible(rect) {
        if cell.option.is_some() {
            ui.painter().rect_filled(rect, 6, widgets::fill_of(&response));
        }
        if cell.marked {
            widgets::outline(ui.painter(), rect, theme::GOLD);
        }
        let font = if cell.option.is_some() { theme::bold(13.0) } else { theme::regular(11.0) };
        let mut words = egui::text::LayoutJob::simple(cell.text.clone(), font, ink, width - 6.0);
        (words.halign, words.wrap.max_rows) = (egui::Align::Center, 2);
        let words = ui.painter().layout_job(words);
        ui.painter().galley(rect.center() - vec2(0.0, words.size().y / 2.0), words, ink);
    }
    cell.option.clone().filter(|_| response.clicked())
}
