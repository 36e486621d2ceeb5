//! The right panel: the story, and every roll with its reasons.

use delvekit_engine::{Event, Rolled, Style, View};
use delvekit_game::language::listed;
use delvekit_game::tr;
use eframe::egui::{self, Rect, Sense, Ui, Vec2, vec2};

use super::board::dice;
use super::faces;
use super::scene::{Page, Request, Scene};
use crate::{pictures, theme, widgets};

/// How many of the latest events the log holds.
const MOST_TOLD: usize = 200;

fn is_a_hit(event: &Event) -> bool {
    event.roll.is_some() && event.health.is_some()
}

fn is_a_check(event: &Event) -> bool {
    event.roll.is_some() && !is_a_hit(event)
}

fn is_a_line(event: &Event) -> bool {
    !matches!(event.style, Style::Turn | Style::Detail | Style::Silent)
}

/// The newest line alone, for a window with no room for more.
pub fn latest(ui: &mut Ui, scene: &mut Scene) {
    let story = scene.table.story(scene.reader).iter().enumerate().rev();
    let mut told = story
        .filter(|(place, event)| is_a_line(event) && event.style != Style::Round && scene.timeline.has_told(*place));
    if let Some((_, event)) = told.next() {
        let row = widgets::list_row(ui, ("", theme::TEXT), &scene.update.view.reading(event), "", false);
        widgets::announce(&row);
        scene.requests.extend(row.clicked().then_some(Request::Page(Some(Page::Log))));
    }
}

pub fn show(ui: &mut Ui, scene: &Scene) {
    widgets::heading(ui, &tr!("Story and rolls"));
    let latest = scene.table.story(scene.reader).iter().enumerate().rev().filter(|(_, event)| is_a_line(event));
    let mut told: Vec<(usize, &Event)> =
        latest.take(MOST_TOLD).filter(|(place, _)| scene.timeline.has_told(*place)).collect();
    told.reverse();
    // A hit belongs on the card of the check that it follows from, and rounds in which nothing happened are one line.
    let one_entry = |(_, a): &(usize, &Event), (_, b): &(usize, &Event)| {
        is_a_check(a) && is_a_hit(b) && a.target.is_some() && (&a.actor, &a.target) == (&b.actor, &b.target)
            || a.style == Style::Round && b.style == Style::Round
    };
    let entries: Vec<_> = told.chunk_by(one_entry).collect();
    let latest_roll = entries.iter().rposition(|entry| entry[0].1.roll.is_some());
    egui::ScrollArea::vertical().auto_shrink(false).stick_to_bottom(true).show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 6.0;
        for (index, entry) in entries.iter().enumerate() {
            let (place, first) = entry[0];
            let last = entry[entry.len() - 1].1;
            let id = egui::Id::unique(("log", place, &first.text));
            let latest = latest_roll == Some(index);
            // An entry that is out of view is only the room that it last took.
            let key = id.with((ui.available_width() as i32, entry.len(), latest));
            let top = ui.cursor().top();
            match ui.data(|data| data.get_temp::<f32>(key)) {
                Some(height) if top + height < ui.clip_rect().top() || top > ui.clip_rect().bottom() => {
                    ui.add_space(height)
                }
                _ => {
                    ui.scope_builder(egui::UiBuilder::new().scope_id(id), |ui| match first.roll {
                        Some(_) => rolls(ui, scene, entry, id, latest),
                        None => line(ui, &scene.update.view, last),
                    });
                    let height = ui.cursor().top() - top;
                    ui.data_mut(|data| data.insert_temp(key, height));
                }
            }
        }
    });
    let newest = ui.interact(
        Rect::from_min_size(ui.min_rect().min, Vec2::splat(1.0)),
        egui::Id::unique("newest"),
        Sense::hover(),
    );
    let words = || {
        told.iter()
            .rfind(|(_, event)| event.style != Style::Round)
            .map(|(_, event)| event.text.as_str())
            .unwrap_or_default()
    };
    newest.widget_info(|| egui::WidgetInfo::labeled(egui::Role::Status, true, tr!("Latest: %s", words())));
    widgets::announce(&newest);
}

/// An event that has no dice.
pub fn line(ui: &mut Ui, view: &View, event: &Event) {
    match event.style {
        Style::Story => drop(widgets::card(theme::PARCHMENT).show(ui, |ui| {
            ui.set_width(ui.available_width());
            ui.label(
                egui::RichText::new(&event.text).font(theme::story(15.0)).color(theme::INK).line_height(Some(21.0)),
            );
        })),
        Style::Title => drop(ui.vertical_centered(|ui| widgets::text(ui, &event.text, theme::bold(17.0), theme::GOLD))),
        Style::Round => drop(
            ui.vertical_centered(|ui| widgets::text(ui, event.text.to_uppercase(), theme::bold(10.0), theme::MUTED)),
        ),
        style => drop(egui::Frame::new().inner_margin(egui::Margin::symmetric(14, 0)).show(ui, |ui| {
            let color = match style {
                _ if event.secret => theme::MAGIC,
                Style::Bad => theme::BAD,
                Style::Reward => theme::GOLD,
                Style::Good => theme::GOOD,
                _ => theme::TEXT,
            };
            let words = view.reading(event);
            widgets::text(ui, if event.secret { tr!("Secret: %s", words) } else { words }, theme::regular(13.0), color);
        })),
    }
}

/// One card for a check, a hit, or both. The latest is open until the player says otherwise.
fn rolls(ui: &mut Ui, scene: &Scene, entry: &[(usize, &Event)], id: egui::Id, latest: bool) {
    let open = ui.data(|data| data.get_temp(id)).unwrap_or(latest);
    let dealt = entry.get(1).and_then(|(_, hit)| hit.roll.as_ref()?.total);
    let reading = scene.update.view.reading(entry[0].1);
    let title = dealt.map(|total| tr!("%s for %s", reading, total)).unwrap_or(reading);
    widgets::card(theme::CARD).show(ui, |ui| {
        ui.spacing_mut().item_spacing.y = 5.0;
        let font = if open { theme::bold(14.0) } else { theme::regular(13.0) };
        let words = ui.painter().layout(title.clone(), font, theme::TEXT, ui.available_width() - 20.0);
        let header = widgets::pressable(ui, vec2(ui.available_width(), words.size().y), &title, true);
        let chevron = Rect::from_center_size(header.rect.right_center() - vec2(6.0, 0.0), Vec2::splat(18.0));
        pictures::icon(ui.painter(), if open { "chevron-up" } else { "chevron-down" }, chevron, theme::MUTED);
        ui.painter().galley(header.rect.min, words, theme::TEXT);
        if header.clicked() {
            ui.data_mut(|data| data.insert_temp(id, !open));
        }
        for (event, roll) in entry.iter().filter(|_| open).filter_map(|(_, event)| Some((event, event.roll.as_ref()?)))
        {
            ui.add_space(3.0);
            faces::row(ui, scene.art, &roll.shown);
            if is_a_check(event) {
                check(ui, event, roll)
            } else {
                hit(ui, event, roll)
            }
            faces::row(ui, scene.art, &roll.opposing);
        }
    });
}

fn check(ui: &mut Ui, event: &Event, roll: &Rolled) {
    let result = roll.result.unwrap_or(0);
    let total = roll.total.unwrap_or(0);
    let sum = if roll.counted && !roll.shown.is_empty() {
        tr!("counts as %s", total)
    } else if roll.counted {
        tr!("[%s] counts as %s", listed(&roll.faces), total)
    } else if result == total {
        format!("{total}")
    } else {
        format!("{result} {} {} = {total}", if total < result { '\u{2212}' } else { '+' }, (total - result).abs())
    };
    ui.horizontal(|ui| {
        let (rect, _) = ui.allocate_exact_size(vec2(36.0, 24.0), Sense::hover());
        if let ([face], true) = (&roll.faces[..], roll.shown.is_empty()) {
            let place = (rect.center() + vec2(6.0, 0.0), 12.0);
            dice::solid(ui.painter(), place, dice::sides(roll), 0.0, &face.to_string(), [theme::GOLD, theme::INK]);
        } else {
            let words =
                ui.painter().layout(roll.dice.clone(), theme::bold(12.0), theme::GOLD, ui.available_width() / 2.0);
            ui.allocate_exact_size(vec2((words.size().x - 44.0).max(0.0), words.size().y), Sense::hover());
            let left = (rect.right() - words.size().x).max(rect.left());
            ui.painter().galley(egui::pos2(left, rect.center().y - words.size().y / 2.0), words, theme::GOLD);
        }
        widgets::text(
            ui,
            roll.against.map(|against| tr!("%s against %s", sum, against)).unwrap_or(sum),
            theme::regular(13.0),
            theme::TEXT,
        );
    });
    for adjustment in &event.adjustments {
        widgets::adjustment(ui, adjustment, true);
    }
}

fn hit(ui: &mut Ui, event: &Event, roll: &Rolled) {
    let dice = Some(&roll.dice).filter(|_| !roll.faces.is_empty());
    let label: Vec<&str> = dice.into_iter().chain(&roll.label).map(String::as_str).collect();
    widgets::sum_line(ui, (&roll.result.unwrap_or(0).to_string(), theme::TEXT), &listed(label), "");
    for adjustment in &event.adjustments {
        widgets::adjustment(ui, adjustment, true);
    }
    ui.separator();
    widgets::sum_line(ui, (&roll.total.unwrap_or(0).to_string(), theme::GOLD), &tr!("damage"), "");
}
