//! A character sheet: the lines that the packs write, and the effects and belongings that the engine knows of.

use delvekit_engine::{Badge, Panel, Seat};
use delvekit_game::rules::SheetLine;
use eframe::egui::{self, Key, Ui, Vec2, vec2};

use super::scene::{Page, Request, Scene};
use crate::{question, theme, widgets};

pub fn show(ui: &mut Ui, scene: &mut Scene, id: &str, (lines, panels): &(Vec<SheetLine>, Vec<Panel>)) {
    let view = &scene.update.view;
    let Some(token) = view.thing(id) else { return };
    let readable = |other: &&delvekit_engine::Token| {
        other.creature
            && other.side == token.side
            && (token.in_party() || scene.update.seat == Seat::Referee && other.id == id)
    };
    let all: Vec<_> = view.things.iter().filter(readable).collect();
    let (names, place): (Vec<&str>, _) =
        (all.iter().map(|other| &*other.name).collect(), all.iter().position(|other| other.id == id));
    let next = question::pressed(ui, Key::C).then(|| place.map(|place| (place + 1) % all.len())).flatten();
    let turned = ui.horizontal_wrapped(|ui| widgets::tabs(ui, &names, place)).inner.or(next);
    scene.requests.extend(turned.map(|place| Request::Page(Some(Page::Sheet(all[place].id.clone(), None)))));
    ui.horizontal_top(|ui| {
        let (_, place) = ui.allocate_space(Vec2::splat(84.0));
        widgets::portrait(ui.painter(), scene.art, token, place.center(), 34.0, false);
        ui.vertical(|ui| {
            ui.spacing_mut().item_spacing.y = 4.0;
            widgets::text(ui, &token.name, theme::bold(22.0), theme::TEXT);
            if let Some(line) = &token.description {
                widgets::text(ui, line, theme::story(15.0), theme::MUTED);
            }
            if let Some((hp, most)) = token.hp.zip(token.max_hp) {
                ui.horizontal(|ui| {
                    let (_, bar) = ui.allocate_space(vec2(180.0, 8.0));
                    widgets::health_bar(ui.painter(), bar, token);
                    widgets::text(ui, format!("{hp} of {most} hit points"), theme::regular(13.0), theme::TEXT);
                });
            }
            widgets::text(ui, token.status.join(" · "), theme::regular(12.0), theme::MUTED);
        });
    });
    ui.spacing_mut().item_spacing = vec2(20.0, 4.0);
    ui.columns(3, |columns| {
        let mut heights = [0, 0];
        for section in lines.chunk_by(|a, b| a.section == b.section) {
            let shorter = usize::from(heights[1] < heights[0]);
            heights[shorter] += section.len() + 2;
            widgets::heading(&mut columns[shorter], &section[0].section);
            for line in section.iter() {
                figure(&mut columns[shorter], line);
            }
        }
        for panel in panels {
            let shorter = usize::from(heights[1] < heights[0]);
            heights[shorter] += panel.parts.len() + 3;
            super::gauges::panel(&mut columns[shorter], scene.art, panel);
        }
        let ui = &mut columns[2];
        ui.spacing_mut().item_spacing.x = 6.0;
        for (title, all) in [("Effects", &token.effects), ("Own gear", &token.gear), ("Carries", &token.inventory)] {
            if !all.is_empty() {
                widgets::heading(ui, title);
            }
            badges(ui, scene, all);
        }
    });
}

fn figure(ui: &mut Ui, line: &SheetLine) {
    let value = ui.painter().layout_no_wrap(line.value.clone(), theme::bold(13.0), theme::GOLD);
    let label = ui.painter().layout(
        line.label.clone(),
        theme::regular(13.0),
        theme::TEXT,
        ui.available_width() - value.size().x - 8.0,
    );
    let (rect, response) =
        ui.allocate_exact_size(vec2(ui.available_width(), label.size().y + 2.0), egui::Sense::hover());
    response
        .widget_info(|| egui::WidgetInfo::labeled(egui::Role::Label, true, format!("{} {}", line.label, line.value)));
    ui.painter().galley(rect.min, label, theme::TEXT);
    ui.painter().galley(rect.right_top() - vec2(value.size().x, 0.0), value, theme::GOLD);
    line.help.iter().fold(response, |response, help| response.on_hover_text(help));
}

/// Effects or items, one of each sort to a row.
pub fn badges(ui: &mut Ui, scene: &Scene, all: &[Badge]) {
    for (index, item) in
        all.iter().enumerate().filter(|(index, item)| all[..*index].iter().all(|other| other.name != item.name))
    {
        let row = ui.horizontal(|ui| {
            let (_, icon) = ui.allocate_space(Vec2::splat(18.0));
            scene.art.paint(ui.painter(), &item.look, &item.name, icon, theme::GOLD);
            let name = match (all[index..].iter().filter(|other| other.name == item.name).count(), &item.remaining) {
                (_, Some(remaining)) => format!("{} ({remaining})", item.name),
                (1, None) => item.name.clone(),
                (count, None) => format!("{} × {count}", item.name),
            };
            ui.add(egui::Label::new(egui::RichText::new(name).font(theme::regular(13.0))).wrap())
        });
        item.description.iter().fold(row.inner, |row, line| row.on_hover_text(line));
    }
}
