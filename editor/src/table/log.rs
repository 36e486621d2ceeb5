//! The right panel: the story, and every roll with its reasons.

use delvekit_engine::{Event, Rolled};
use eframe::egui::{self, Rect, Sense, Ui, Vec2, vec2};

use super::Scene;
use crate::{pictures, theme, widgets};

/// How many of the latest events are drawn.
const MOST_SHOWN: usize = 300;

pub fn show(ui: &mut Ui, scene: &Scene) {
    widgets::heading(ui, "Story and rolls");
    let story = &scene.shown.story;
    let told: Vec<(usize, &Event)> =
        story.iter().enumerate().filter(|(_, event)| !matches!(event.kind.as_str(), "turn" | "move")).collect();
    // A hit belongs on the card of the check that it follows from.
    let one_deed = |(_, a): &(usize, &Event), (_, b): &(usize, &Event)| {
        a.kind == "check" && b.kind == "damage" && a.target.is_some() && (&a.actor, &a.target) == (&b.actor, &b.target)
    };
    let entries: Vec<_> = told[told.len().saturating_sub(MOST_SHOWN)..].chunk_by(one_deed).collect();
    let latest_roll = entries.iter().rposition(|entry| entry[0].1.roll.is_some());
    egui::ScrollArea::vertical().auto_shrink(false).stick_to_bottom(true).show(ui, |ui| {
        for (index, entry) in entries.iter().enumerate() {
            let (number, event) = entry[0];
            match event.kind.as_str() {
                _ if event.roll.is_some() => {
                    rolls(ui, entry, egui::Id::unique(("log", number)), latest_roll == Some(index))
                }
                "story" => drop(widgets::card(theme::PARCHMENT).show(ui, |ui| {
                    ui.set_width(ui.available_width());
                    ui.label(
                        egui::RichText::new(&event.text)
                            .font(theme::story(15.0))
                            .color(theme::INK)
                            .line_height(Some(21.0)),
                    );
                })),
                "dungeon" => {
                    drop(ui.vertical_centered(|ui| widgets::text(ui, &event.text, theme::bold(17.0), theme::GOLD)))
                }
                "round" => drop(ui.vertical_centered(|ui| {
                    widgets::text(ui, event.text.to_uppercase(), theme::bold(10.0), theme::MUTED)
                })),
                kind => drop(egui::Frame::new().inner_margin(egui::Margin::symmetric(14, 0)).show(ui, |ui| {
                    let color = match kind {
                        "defeat" | "trap" | "fight" => theme::BAD,
                        "reward" | "item" | "puzzle" => theme::GOLD,
                        "heal" => theme::GOOD,
                        _ => theme::TEXT,
                    };
                    widgets::text(ui, &event.text, theme::regular(13.0), color);
                })),
            }
        }
    });
}

/// One card for a check, a hit, or both. The latest is open until the player says otherwise.
fn rolls(ui: &mut Ui, entry: &[(usize, &Event)], id: egui::Id, latest: bool) {
    let open = ui.data(|data| data.get_temp(id)).unwrap_or(latest);
    let dealt = entry.get(1).and_then(|(_, hit)| hit.roll.as_ref()?.total).map(|total| format!(" for {total}"));
    let title = format!("{}{}", entry[0].1.text, dealt.unwrap_or_default());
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
            if event.kind == "check" { check(ui, event, roll) } else { hit(ui, event, roll) }
        }
    });
}

fn check(ui: &mut Ui, event: &Event, roll: &Rolled) {
    let (result, total) = (roll.result.unwrap_or(0), roll.total.unwrap_or(0));
    let sum = if roll.counted {
        format!("{:?} counts as {total}", roll.faces)
    } else if result == total {
        format!("{total}")
    } else {
        format!("{result} {} {} = {total}", if total < result { '\u{2212}' } else { '+' }, (total - result).abs())
    };
    ui.horizontal(|ui| {
        let (rect, _) = ui.allocate_exact_size(vec2(36.0, 24.0), Sense::hover());
        let die = Rect::from_center_size(rect.center() + vec2(6.0, 0.0), Vec2::splat(24.0));
        if !pictures::icon(ui.painter(), &format!("dice-{}", roll.dice), die, theme::GOLD) {
            ui.painter().text(
                rect.right_center(),
                egui::Align2::RIGHT_CENTER,
                &roll.dice,
                theme::bold(12.0),
                theme::GOLD,
            );
        }
        widgets::text(
            ui,
            format!("{sum}{}", roll.against.map(|against| format!(" against {against}")).unwrap_or_default()),
            theme::regular(13.0),
            theme::TEXT,
        );
    });
    event.adjustments.iter().for_each(|adjustment| widgets::adjustment(ui, adjustment, true));
}

fn hit(ui: &mut Ui, event: &Event, roll: &Rolled) {
    let dice = Some(&roll.dice).filter(|_| !roll.faces.is_empty());
    let label: Vec<&str> = dice.into_iter().chain(&roll.label).map(String::as_str).collect();
    widgets::sum_line(ui, (&roll.result.unwrap_or(0).to_string(), theme::TEXT), &label.join(", "), "");
    event.adjustments.iter().for_each(|adjustment| widgets::adjustment(ui, adjustment, true));
    ui.separator();
    widgets::sum_line(ui, (&roll.total.unwrap_or(0).to_string(), theme::GOLD), "damage", "");
}
